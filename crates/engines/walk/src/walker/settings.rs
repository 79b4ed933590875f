//! What one walk must do, and how it goes about it.

use std::ops::Range;

use fastrand::Rng;
use wordsearch_core::{Meter, Stop};
use wordsearch_deduce::tables::Spot;

use crate::space::Space;

/// Part of the word to walk, and the cells that it must join at either end.
#[derive(Clone, Debug)]
pub(crate) struct Stretch {
    pub(crate) positions: Range<usize>,
    pub(crate) before: Option<Spot>,
    pub(crate) after: Option<Spot>,
}

impl Stretch {
    pub(crate) fn whole(length: usize) -> Self {
        Self { positions: 0..length, before: None, after: None }
    }
}

/// The settings of one walk. Most of these are drawn at random, since no one set suits every board.
pub(super) struct Settings {
    pub(super) positions: Range<usize>,
    pub(super) is_backwards: bool,
    pub(super) starts: Vec<Spot>,
    pub(super) goal: Option<Spot>,
    /// The dead ends to put up with, since the path last gained ground, before retreating.
    pub(super) dead_ends_before_retreat: u32,
    /// The worth of each contact with the path so far, against noise of up to 255. Keeping close
    /// leaves fewer useless holes.
    pub(super) contact_bonus: usize,
    /// How much of a run may be skipped.
    pub(super) skippable_fraction: f32,
    /// The chance of skipping some of a run although the path is not stuck.
    pub(super) early_skip_chance: f32,
}

impl Settings {
    pub(super) fn new(
        space: &Space<'_>,
        stretch: &Stretch,
        rng: &mut Rng,
        meter: &mut Meter,
    ) -> Result<Self, Stop> {
        let Stretch { positions, before, after } = stretch.clone();
        let is_backwards =
            if before.is_some() == after.is_some() { rng.bool() } else { after.is_some() };
        let (origin, goal, first) = match is_backwards {
            true => (after, before, positions.end - 1),
            false => (before, after, positions.start),
        };
        let starts = match origin {
            Some(origin) => {
                space.grid.around(origin).filter(|&spot| space.allows(first, spot)).collect()
            }
            None => space.candidates(first, meter)?,
        };
        Ok(Self {
            positions,
            is_backwards,
            starts,
            goal,
            // From 16 to 512: the fewer ways on a word has, the more a pocket is worth searching.
            dead_ends_before_retreat: 16 << rng.u32(..6),
            // Contacts count for nothing, for about as much as the noise, or for everything.
            contact_bonus: [0, 128, 256][rng.u32(..3) as usize],
            skippable_fraction: (0.3 + rng.f32()).min(1.0),
            early_skip_chance: if rng.bool() { rng.f32() } else { 0.0 },
        })
    }

    #[inline]
    pub(super) fn position(&self, progress: u32) -> usize {
        if self.is_backwards {
            self.positions.end - 1 - progress as usize
        } else {
            self.positions.start + progress as usize
        }
    }

    #[inline]
    pub(super) fn remaining(&self, progress: u32) -> usize {
        self.positions.len() - 1 - progress as usize
    }
}
