//! The cuts that can arise at one point of a sweep, and the moves that lead to the next.

use wordsearch_core::{Meter, Stop};

use crate::cut::{Cut, Part};
use crate::limits::copy;

/// A cut, with the numbers of swept cells that the fragments behind it can hold.
#[derive(Clone, Copy)]
pub(crate) struct State<C> {
    pub(crate) cut: C,
    pub(crate) lengths: Lengths,
}

/// A range of lengths, ends included. Not all those between its ends need occur.
#[derive(Clone, Copy)]
pub(crate) struct Lengths {
    pub(crate) least: u32,
    pub(crate) most: u32,
}

impl Lengths {
    pub(crate) const NONE: Self = Self { least: u32::MAX / 2, most: 0 };

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.least > self.most
    }

    #[inline]
    pub(crate) fn contains(self, length: u32) -> bool {
        (self.least..=self.most).contains(&length)
    }

    #[inline]
    pub(crate) fn plus(self, cells: u32) -> Self {
        Self { least: self.least + cells, most: self.most + cells }
    }

    /// Those that lie from `least` to `most`. With a `parity` of 1, odd ends stay odd.
    #[inline]
    pub(crate) fn within(self, least: u32, most: u32, parity: u32) -> Self {
        let round = |dropped: u32| dropped + (dropped & parity);
        let least = self.least + round(least.saturating_sub(self.least));
        let most = self.most.checked_sub(round(self.most.saturating_sub(most)));
        most.map_or(Self::NONE, |most| Self { least, most })
    }
}

impl<C: Cut> State<C> {
    pub(crate) fn before_the_sweep() -> Self {
        Self { cut: C::untouched(), lengths: Lengths { least: 0, most: 0 } }
    }
}

/// What is decided at a cell.
#[derive(Clone, Copy)]
pub(crate) struct Choice {
    pub(crate) part: Part,
    /// The later neighbours that the cell is joined to, as a bit for each of its neighbours.
    pub(crate) links: u8,
}

impl Choice {
    /// The cells that this adds to the length.
    #[inline]
    pub(crate) fn cells(self) -> u32 {
        u32::from(self.part != Part::Unused)
    }
}

/// A choice that leads from a state of one layer to a state of the next.
#[derive(Clone, Copy)]
pub(crate) struct Move {
    pub(crate) source: u32,
    pub(crate) target: u32,
    pub(crate) choice: Choice,
}

/// A choice that completes a path, from the fragments of `source` that hold `length` cells.
#[derive(Clone, Copy)]
pub(crate) struct Closing {
    pub(crate) source: u32,
    pub(crate) length: u32,
    pub(crate) choice: Choice,
}

/// What sweeping one cell gives.
#[derive(Default)]
pub(crate) struct Layer<C> {
    /// A state that cannot be completed keeps its place, with no lengths.
    pub(crate) states: Vec<State<C>>,
    pub(crate) moves: Vec<Move>,
    pub(crate) closings: Vec<Closing>,
    /// A hash table of places in `states`, with open addressing. It is kept only as a buffer.
    pub(crate) places: Vec<u32>,
}

impl<C: Cut> Layer<C> {
    /// The most that a move can add to the buffers, which grow by doubling.
    pub(crate) const BYTES_PER_MOVE: usize = 2 * (size_of::<State<C>>() + size_of::<Move>() + 12);

    /// A copy with no room to spare.
    pub(crate) fn copy(&self, meter: &mut Meter) -> Result<Self, Stop> {
        let (states, moves) = (copy(&self.states, meter)?, copy(&self.moves, meter)?);
        Ok(Self { states, moves, closings: copy(&self.closings, meter)?, places: Vec::new() })
    }
}
