//! The walks through the layers that have no short loop, as a graph of states.
//!
//! A *state* is a cell together with the last few moves that led to it, and it has no link to a
//! cell that those moves came through. Every path is a walk through the states, so if no walk
//! reaches the last position, there is no path.

mod explore;
mod filter;
mod numbering;
mod reduce;
mod tails;

use std::ops::Range;

use wordsearch_core::{Meter, Stop};

use crate::grid::Spot;
use crate::layers::Layers;

/// A state's number within its position, or a cell's among those of its position.
pub type Index = u16;

/// A move from a state of one position to a state of the next.
#[derive(Clone, Copy, Debug, Default)]
pub struct Link {
    /// The state that it leaves.
    pub from: Index,
    /// The state that it enters.
    pub to: Index,
}

/// The states of every position. Each lies on a walk from the first position to the last.
#[derive(Debug, Default)]
pub struct States {
    /// Each position's part of the tables below.
    pub parts: Vec<Part>,
    /// The cells that have a state.
    pub spots: Vec<Spot>,
    /// Which of its position's cells each state is in.
    pub cell_of: Vec<Index>,
    /// The moves to the next position.
    pub links: Vec<Link>,
    /// The direction of each link.
    pub directions: Vec<u8>,
}

/// Where one position lies in the tables of [`States`].
#[derive(Clone, Debug)]
pub struct Part {
    /// In `spots`.
    pub cells: Range<usize>,
    /// In `cell_of`.
    pub states: Range<usize>,
    /// In `links` and `directions`.
    pub links: Range<usize>,
}

/// The walks in which positions that lie close together never share a cell.
#[derive(Debug)]
pub enum Walks {
    /// They are the walks through these states.
    Through(States),
    /// There are none, so the layers hold no path.
    Impossible,
    /// They need too many links.
    TooMany,
}

impl Walks {
    /// Keeps apart the positions that differ by at most `memory`, which may be from 1 to 8, or to
    /// 5 with eight neighbours. It stops as soon as it is on course for more than `most_links`.
    pub fn of(
        layers: &Layers,
        memory: usize,
        most_links: usize,
        meter: &mut Meter,
    ) -> Result<Self, Stop> {
        Ok(match explore::explore(layers, memory, most_links, meter)? {
            None => Self::TooMany,
            Some(reached) if reached.iter().any(|position| position.spots.is_empty()) => {
                Self::Impossible
            }
            Some(reached) => Self::Through(reduce::reduce(reached, layers.grid(), meter)?),
        })
    }
}
