//! Striking out cells that seem possible only because a short loop uses a cell twice.
//!
//! The layers look one letter each way. To them `baaab` fits at every `b`, by going round a
//! square and back to the same one. [`States`](crate::states::States) see that too, but where one
//! letter dominates there are too many of them, and a few letters of backtracking cost far less.

use wordsearch_core::{Meter, Stop};

use super::Layers;
use crate::grid::Spot;

/// A cell must begin a path of this many more letters, each way.
const REACH: usize = 12;
/// A trial that takes more moves than this keeps its cell. Nearly all that fail take fewer.
const MOST_MOVES: u64 = 300;
/// About what the two trials of one cell cost.
const STEPS_PER_CANDIDATE: u64 = 30;
/// Enough for the tightest positions, which are tried first and matter most.
const MOST_STEPS: u64 = 1 << 20;

impl Layers {
    /// The steps that [`without_loops`](Self::without_loops) takes at most.
    pub fn steps_to_remove_loops(&self) -> u64 {
        (self.candidate_count() as u64 * STEPS_PER_CANDIDATE).min(MOST_STEPS)
    }

    /// A narrower copy that holds the same paths, or `None` if there are shown to be none.
    pub fn without_loops(&self, meter: &mut Meter) -> Result<Option<Self>, Stop> {
        meter.spend(self.bytes() as u64 / 32)?;
        let mut copy = self.for_search();
        let is_open = meter.ration(self.steps_to_remove_loops(), |meter| copy.try_cells(meter))?;
        let has_cells = (0..copy.length()).all(|position| copy.size(position) > 0);
        Ok((has_cells && is_open != Some(false)).then_some(copy))
    }

    /// Tries the cells of each position, and says whether a path may be left.
    fn try_cells(&mut self, meter: &mut Meter) -> Result<bool, Stop> {
        let mut trial = Trial { is_used: vec![false; self.grid.spot_limit()], moves_left: 0 };
        let (last, mut untried) = (self.length() - 1, Vec::from_iter(0..self.length()));
        while let Some(tightest) = (0..untried.len()).min_by_key(|&at| self.size(untried[at])) {
            let count = untried.len();
            let position = untried.swap_remove(tightest);
            meter.spend((count + self.size(position)) as u64 / 4)?;
            for spot in Vec::from_iter(self.spots(position)) {
                for end in [position.saturating_sub(REACH), last.min(position + REACH)] {
                    trial.moves_left = MOST_MOVES;
                    if !trial.may_reach(self, position, spot, end) {
                        self.exclude(position, spot);
                    }
                    meter.spend(1 + MOST_MOVES - trial.moves_left)?;
                }
            }
            if self.propagate(meter)?.is_some() {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// Backtracking through the layers, for a limited number of moves.
struct Trial {
    is_used: Vec<bool>,
    moves_left: u64,
}

impl Trial {
    fn may_reach(&mut self, layers: &Layers, position: usize, spot: Spot, end: usize) -> bool {
        if position == end || self.moves_left == 0 {
            return true;
        }
        self.moves_left -= 1;
        let next = if position < end { position + 1 } else { position - 1 };
        self.is_used[spot.index()] = true;
        let may_reach = layers.grid().around(spot).any(|neighbour| {
            layers.contains(next, neighbour)
                && !self.is_used[neighbour.index()]
                && self.may_reach(layers, next, neighbour, end)
        });
        self.is_used[spot.index()] = false;
        may_reach
    }
}
