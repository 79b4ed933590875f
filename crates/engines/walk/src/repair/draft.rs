//! A path whose runs may be too short, and the edits that keep each run connected.

use std::ops::Range;
use std::sync::Arc;

use fastrand::Rng;
use wordsearch_core::{Meter, Stop};
use wordsearch_deduce::tables::Spot;

use crate::chance::below;
use crate::runs::{Run, Runs};
use crate::space::Space;
use crate::walker::PartialPath;

const FREE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Front,
    Back,
}

/// One end of one run.
#[derive(Clone, Copy, Debug)]
pub(super) struct End {
    pub(super) run: usize,
    pub(super) side: Side,
}

impl End {
    pub(super) fn either(run: usize, rng: &mut Rng) -> Self {
        Self { run, side: if rng.bool() { Side::Front } else { Side::Back } }
    }
}

pub(super) struct Draft<'a> {
    pub(super) space: Space<'a>,
    pub(super) runs: Arc<Runs>,
    /// For each run, the positions that have a cell. Only the runs at either end of
    /// the word may have none.
    filled: Vec<Range<usize>>,
    /// The cell at each filled position.
    spots: Vec<Spot>,
    position_at: Vec<u32>,
    /// Cells moved and not yet charged for.
    work: u64,
}

/// A run's cells, to put back if a repair fails.
pub(super) struct Saved {
    run: usize,
    start: usize,
    spots: Vec<Spot>,
}

impl<'a> Draft<'a> {
    pub(super) fn new(space: Space<'a>) -> Self {
        let runs = Arc::clone(&space.runs);
        let (spots, position_at) =
            (vec![Spot::default(); space.word.len()], vec![FREE; space.symbols.len()]);
        Self { filled: vec![0..0; runs.len()], space, runs, spots, position_at, work: 0 }
    }

    /// Gives cells to runs that have none.
    pub(super) fn fill(&mut self, partial: &PartialPath) {
        let runs = Arc::clone(&self.runs);
        for cells in partial.chunk_by(|a, b| runs.containing(a.0) == runs.containing(b.0)) {
            let (start, spots) = (cells[0].0, cells.iter().map(|&(_, spot)| spot).collect());
            self.place(&Saved { run: runs.containing(start), start, spots });
        }
    }

    /// Another run that lies next to this one on the board, if a few tries meet one.
    pub(super) fn neighbouring_run(&self, run: usize, rng: &mut Rng) -> Option<usize> {
        let (grid, filled) = (&self.space.grid, self.filled(run));
        (0..8).find_map(|_| {
            let own = self.spot(filled.start + below(filled.len(), rng));
            let position = self.position_at(grid.step(own, below(grid.directions(), rng)))?;
            Some(self.runs.containing(position)).filter(|&other| other != run)
        })
    }

    pub(super) fn used_spots(&self) -> impl Iterator<Item = Spot> {
        self.filled.iter().flat_map(|filled| &self.spots[filled.clone()]).copied()
    }

    pub(super) fn total_lack(&self) -> usize {
        (0..self.runs.len()).map(|run| self.lack(run)).sum()
    }

    /// The end that this one is joined to, unless it is an end of the path.
    pub(super) fn partner(&self, end: End) -> Option<End> {
        let partner = match end.side {
            Side::Front => End { run: end.run.checked_sub(1)?, side: Side::Back },
            Side::Back => End { run: end.run + 1, side: Side::Front },
        };
        self.filled.get(partner.run).is_some_and(|filled| !filled.is_empty()).then_some(partner)
    }

    /// Counts `steps`, and the cells moved since the last charge.
    #[inline]
    pub(super) fn charge(&mut self, steps: u64, meter: &mut Meter) -> Result<(), Stop> {
        meter.spend(steps + std::mem::take(&mut self.work) / 8)
    }

    /// Whether the run has cells, but too few.
    pub(super) fn is_short(&self, run: usize) -> bool {
        !self.filled[run].is_empty() && self.lack(run) > 0
    }

    /// Whether the end's position keeps every letter and colour right if it joins its partner.
    pub(super) fn is_in_step(&self, end: End) -> bool {
        self.room(end).is_multiple_of(self.runs[end.run].period)
    }

    pub(super) fn tip_spot(&self, end: End) -> Spot {
        self.spots[self.tip(end)]
    }

    /// Each position that has a cell, with that cell.
    pub(super) fn placed(&self) -> impl Iterator<Item = (usize, Spot)> {
        self.filled.iter().cloned().flatten().map(|position| (position, self.spots[position]))
    }

    pub(super) fn filled(&self, run: usize) -> Range<usize> {
        self.filled[run].clone()
    }

    pub(super) fn spot(&self, position: usize) -> Spot {
        self.spots[position]
    }

    pub(super) fn lack(&self, run: usize) -> usize {
        self.runs[run].positions.len() - self.filled[run].len()
    }

    pub(super) fn position_at(&self, spot: Spot) -> Option<usize> {
        let position = self.position_at[spot.index()];
        (position != FREE).then_some(position as usize)
    }

    /// Whether `spot` holds the letter that `run` would have at `position`, even beyond its end.
    #[inline]
    pub(super) fn suits(&self, run: usize, position: usize, spot: Spot) -> bool {
        let positions = &self.runs[run].positions;
        let alike = positions.start + (position ^ positions.start) % 2;
        self.space.spells(alike.min(positions.end - 1), spot)
    }

    pub(super) fn tip(&self, end: End) -> usize {
        match end.side {
            Side::Front => self.filled[end.run].start,
            Side::Back => self.filled[end.run].end - 1,
        }
    }

    /// The run's empty positions beyond this end.
    pub(super) fn room(&self, end: End) -> usize {
        let (all, filled) = (&self.runs[end.run].positions, &self.filled[end.run]);
        match end.side {
            Side::Front => filled.start - all.start,
            Side::Back => all.end - filled.end,
        }
    }

    /// Shifts the run away from `end` if it must and can, and says whether there is then room.
    pub(super) fn make_room(&mut self, end: End) -> bool {
        if self.room(end) > 0 {
            return true;
        }
        let (lack, period, filled) =
            (self.lack(end.run), self.runs[end.run].period, self.filled(end.run));
        let shift = lack - lack % period;
        if shift > 0 {
            let start =
                if end.side == Side::Front { filled.start + shift } else { filled.start - shift };
            self.spots.copy_within(filled.clone(), start);
            self.filled[end.run] = start..start + filled.len();
            self.index(self.filled(end.run));
        }
        shift > 0
    }

    /// Adds a cell at an end that has room.
    pub(super) fn extend(&mut self, end: End, spot: Spot) {
        match end.side {
            Side::Front => self.filled[end.run].start -= 1,
            Side::Back => self.filled[end.run].end += 1,
        }
        let tip = self.tip(end);
        self.spots[tip] = spot;
        self.index(tip..tip + 1);
    }

    pub(super) fn retract(&mut self, end: End) {
        let tip = self.spots[self.tip(end)];
        self.position_at[tip.index()] = FREE;
        match end.side {
            Side::Front => self.filled[end.run].start += 1,
            Side::Back => self.filled[end.run].end -= 1,
        }
    }

    /// Reverses the cells from `position` to the tip, so that the one at `position` is the tip.
    pub(super) fn rotate(&mut self, end: End, position: usize) {
        let reversed = position.min(self.tip(end))..position.max(self.tip(end)) + 1;
        self.spots[reversed.clone()].reverse();
        self.index(reversed);
    }

    pub(super) fn save(&mut self, run: usize) -> Saved {
        self.work += self.filled[run].len() as u64 / 4;
        Saved { run, start: self.filled[run].start, spots: self.spots[self.filled(run)].to_vec() }
    }

    pub(super) fn restore(&mut self, saved: &[Saved]) {
        saved.iter().for_each(|saved| self.release(saved.run));
        saved.iter().for_each(|saved| self.place(saved));
    }

    /// Replaces the cells at `positions`. The run's length may change by a multiple of its period.
    pub(super) fn splice(&mut self, run: usize, positions: Range<usize>, replacement: &[Spot]) {
        let mut edited = self.save(run);
        let replaced = positions.start - edited.start..positions.end - edited.start;
        edited.spots.splice(replaced, replacement.iter().copied());
        let Run { positions: all, period } = &self.runs[run];
        edited.start = all.start + (edited.start - all.start) % period;
        self.restore(&[edited]);
    }

    pub(super) fn release(&mut self, run: usize) {
        self.work += self.filled[run].len() as u64;
        for position in std::mem::take(&mut self.filled[run]) {
            self.position_at[self.spots[position].index()] = FREE;
        }
    }

    fn place(&mut self, saved: &Saved) {
        let filled = saved.start..saved.start + saved.spots.len();
        self.spots[filled.clone()].copy_from_slice(&saved.spots);
        self.filled[saved.run] = filled.clone();
        self.index(filled);
    }

    fn index(&mut self, positions: Range<usize>) {
        self.work += positions.len() as u64;
        for (spot, position) in self.spots[positions.clone()].iter().zip(positions) {
            self.position_at[spot.index()] = position as u32;
        }
    }
}
