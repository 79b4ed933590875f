//! Applying the rules to the layers that changed, until nothing more follows.

use std::ops::Range;

use wordsearch_core::{Meter, Reason, Stop, Word};

use super::Layers;
use crate::rules::Rule;

/// Before a search, this many rounds get nearly all there is. More can take very long, as when
/// each round shortens every dead end by one cell.
const ROUNDS_BEFORE_SEARCH: usize = 24;

/// A proof that the layers hold no path.
#[derive(Clone, Copy, Debug)]
pub struct Conflict {
    /// A position of the word that is involved.
    pub position: usize,
    /// How many positions share how few cells, unless one layer simply has none.
    crowding: Option<(usize, usize)>,
}

impl Conflict {
    pub(crate) fn reason(self, word: Word<'_>) -> Reason {
        let letter = word.text_of(word[self.position]).to_owned();
        match self.crowding {
            Some((needed, available)) => Reason::Crowded { letter, needed, available },
            None => Reason::NoCellLeft { position: self.position, letter },
        }
    }
}

/// The work that changes have left to do.
#[derive(Clone, Debug, Default)]
pub(super) struct PendingWork {
    pub(super) stale: StaleLayers,
    /// Positions that are down to one cell, which the others have not yet given up.
    newly_fixed: Vec<u32>,
    /// The groups that have changed since they were last counted.
    uncounted: Vec<u32>,
    is_uncounted: Vec<bool>,
    pub(super) conflict: Option<Conflict>,
}

/// The layers next to one that changed.
#[derive(Clone, Debug, Default)]
pub(super) struct StaleLayers {
    is_stale: Vec<bool>,
    /// No layer outside this range is stale.
    range: Range<usize>,
}

impl PendingWork {
    pub(super) fn new(length: usize, group_count: usize) -> Self {
        let stale = StaleLayers { is_stale: vec![false; length], range: 0..0 };
        Self { stale, is_uncounted: vec![false; group_count], ..Self::default() }
    }

    #[inline]
    pub(super) fn note_change(&mut self, position: usize, group: u32, size: u32) {
        let StaleLayers { is_stale, range } = &mut self.stale;
        let (before, after) = (position.saturating_sub(1), (position + 1).min(is_stale.len() - 1));
        (is_stale[before], is_stale[after]) = (true, true);
        *range = if range.start == range.end {
            before..after + 1
        } else {
            range.start.min(before)..range.end.max(after + 1)
        };
        if !std::mem::replace(&mut self.is_uncounted[group as usize], true) {
            self.uncounted.push(group);
        }
        match size {
            0 => _ = self.conflict.get_or_insert(Conflict { position, crowding: None }),
            1 => self.newly_fixed.push(position as u32),
            _ => {}
        }
    }

    pub(super) fn clear(&mut self) {
        self.stale.is_stale[std::mem::take(&mut self.stale.range)].fill(false);
        self.uncounted.drain(..).for_each(|group| self.is_uncounted[group as usize] = false);
        self.newly_fixed.clear();
        self.conflict = None;
    }

    pub(super) fn note_crowding(&mut self, position: usize, needed: usize, available: usize) {
        self.conflict = Some(Conflict { position, crowding: Some((needed, available)) });
    }
}

impl Layers {
    /// Applies the rules until nothing changes, or until they show that no path is left.
    ///
    /// If it is stopped, calling it again carries on.
    pub fn propagate(&mut self, meter: &mut Meter) -> Result<Option<Conflict>, Stop> {
        self.run_rounds(usize::MAX, meter)
    }

    pub(crate) fn settle(&mut self, meter: &mut Meter) -> Result<Option<Conflict>, Stop> {
        self.run_rounds(ROUNDS_BEFORE_SEARCH, meter)
    }

    fn run_rounds(&mut self, rounds: usize, meter: &mut Meter) -> Result<Option<Conflict>, Stop> {
        self.rules.cpu.run(
            #[inline(always)]
            || {
                for round in 0..rounds {
                    self.take_fixed_cells(meter)?;
                    // Counting is the dearest rule, so it waits until the others have finished.
                    if self.pending.stale.range.is_empty() || round + 1 == rounds {
                        self.count_changed_groups(meter)?;
                    }
                    if self.pending.conflict.is_some() || self.pending.stale.range.is_empty() {
                        break;
                    }
                    self.sweep_both_ways(meter)?;
                }
                Ok(self.pending.conflict)
            },
        )
    }

    /// A change travels along the word in the direction of the sweep, so two sweeps carry most
    /// of its effects all the way.
    #[inline(always)]
    fn sweep_both_ways(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        let mut position = self.pending.stale.range.start;
        let mut is_going_back = false;
        while self.pending.conflict.is_none() {
            if self.pending.stale.is_stale[position] {
                let shifts = self.words(position).len() * self.grid.directions();
                meter.spend(6 + shifts as u64 / 8)?;
                self.pending.stale.is_stale[position] = false;
                if self.rules.has(Rule::Neighbours) {
                    self.keep_supported(position);
                }
            }
            let StaleLayers { is_stale, range } = &mut self.pending.stale;
            is_going_back |= position + 1 == range.end;
            if is_going_back && position == range.start {
                let first = range.clone().find(|&position| is_stale[position]);
                let last = range.clone().rfind(|&position| is_stale[position]);
                *range = first.zip(last).map_or(0..0, |(first, last)| first..last + 1);
                break;
            }
            position = if is_going_back { position - 1 } else { position + 1 };
        }
        Ok(())
    }

    #[inline(always)]
    fn take_fixed_cells(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        while let (None, Some(&fixed)) = (self.pending.conflict, self.pending.newly_fixed.last()) {
            let group = self.summaries[fixed as usize].group as usize;
            meter.spend(1 + self.groups[group].len() as u64 / 2)?;
            self.pending.newly_fixed.pop();
            let spot = self.spots(fixed as usize).next();
            let Some(spot) = spot.filter(|_| self.rules.has(Rule::Taken)) else { continue };
            for index in 0..self.groups[group].len() {
                let rival = self.groups[group][index];
                if rival != fixed && self.contains(rival as usize, spot) {
                    self.exclude(rival as usize, spot);
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn count_changed_groups(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        while let (None, Some(&group)) = (self.pending.conflict, self.pending.uncounted.last()) {
            if self.rules.has(Rule::Counting) {
                self.count_group(group as usize, meter)?;
            }
            // Counting narrows only its own group, so that is still the last on the list.
            self.pending.uncounted.pop();
            self.pending.is_uncounted[group as usize] = false;
        }
        Ok(())
    }
}
