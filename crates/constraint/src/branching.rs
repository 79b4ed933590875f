//! Which position to fill next, and with which cell.

use fastrand::Rng;
use wordsearch_deduce::{Layers, Spot};

#[derive(Debug)]
pub(crate) struct Chooser {
    /// One more than the dead ends met at each position. It outlives restarts, which is how the
    /// search comes to start at the hard part of the word.
    weights: Vec<u64>,
    rng: Rng,
}

impl Chooser {
    pub(crate) fn new(length: usize) -> Self {
        Self { weights: vec![1; length], rng: Rng::with_seed(1) }
    }

    pub(crate) fn blame(&mut self, position: usize) {
        self.weights[position] += 1;
    }

    /// The open position with the fewest cells for its weight, and one of its cells at random.
    /// `None` means that every position is filled.
    pub(crate) fn choose(&mut self, layers: &Layers) -> Option<(usize, Spot)> {
        let mut best: Option<(usize, u64, u64)> = None;
        for (position, &weight) in self.weights.iter().enumerate() {
            let size = layers.size(position) as u64;
            if size > 1
                && best.is_none_or(|(_, best_size, best_weight)| {
                    size * best_weight < best_size * weight
                })
            {
                best = Some((position, size, weight));
            }
        }
        let (position, size, _) = best?;
        Some((position, layers.spots(position).nth(self.rng.u64(..size) as usize)?))
    }
}
