//! Which position to fill next, and with which cell.

use fastrand::Rng;
use wordsearch_deduce::tables::{Layers, Spot};

/// Up to this many cells lie beside a filled position, and are worth ranking. More are scattered.
const MOST_CELLS_RANKED: u64 = 8;

#[derive(Debug)]
pub(crate) struct Chooser {
    /// One more than the dead ends met at each position. It outlives restarts, which is how the
    /// search comes to start at the hard part of the word.
    weights: Vec<u64>,
    rng: Rng,
}

impl Chooser {
    pub(crate) fn new(length: usize, seed: u64) -> Self {
        Self { weights: vec![1; length], rng: Rng::with_seed(seed) }
    }

    pub(crate) fn blame(&mut self, position: usize) {
        self.weights[position] += 1;
    }

    /// The open position with the fewest cells for its weight, and the cell to try it in.
    /// `None` means that every position is filled.
    pub(crate) fn choose(&mut self, layers: &Layers) -> Option<(usize, Spot)> {
        let mut best: Option<(usize, u64, u64)> = None;
        for (position, &weight) in self.weights.iter().enumerate() {
            let size = layers.size(position) as u64;
            let is_better = |(_, best_size, best_weight)| size * best_weight < best_size * weight;
            if size > 1 && best.is_none_or(is_better) {
                best = Some((position, size, weight));
            }
        }
        let (position, size, _) = best?;
        let mut spots = layers.spots(position);
        let spot = if size <= MOST_CELLS_RANKED {
            // Warnsdorff's rule: the cell with the fewest exits is the likeliest to be stranded.
            spots.min_by_key(|&spot| (exits(layers, position, spot), self.rng.u32(..)))
        } else {
            spots.nth(self.rng.u64(..size) as usize)
        };
        Some((position, spot?))
    }
}

/// How many neighbours of `spot` can hold the letter before `position` or the one after.
fn exits(layers: &Layers, position: usize, spot: Spot) -> usize {
    let beside = [position.checked_sub(1), Some(position + 1).filter(|&at| at < layers.length())];
    let continues = |&next: &Spot| beside.into_iter().flatten().any(|at| layers.contains(at, next));
    layers.grid().around(spot).filter(continues).count()
}
