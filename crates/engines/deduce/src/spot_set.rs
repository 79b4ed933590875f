//! A set of cells, to lay over the layers.

use std::ops::Range;

use crate::grid::Spot;

/// Spots as bits, numbered as in a layer. Only the words between the first and last are stored.
#[derive(Clone, Debug, Default)]
pub(crate) struct SpotSet {
    first_word: usize,
    bits: Vec<u64>,
}

impl SpotSet {
    pub(crate) fn new(spots: &[Spot]) -> Self {
        let words = || spots.iter().map(|spot| spot.index() / 64);
        let (Some(first_word), Some(last_word)) = (words().min(), words().max()) else {
            return Self::default();
        };
        let mut bits = vec![0; last_word + 1 - first_word];
        for spot in spots {
            bits[spot.index() / 64 - first_word] |= 1 << (spot.index() % 64);
        }
        Self { first_word, bits }
    }

    /// The set with these words, from the first word of a layer on.
    pub(crate) fn from_words(bits: Vec<u64>) -> Self {
        Self { first_word: 0, bits }
    }

    /// No word outside this range has a bit set.
    pub(crate) fn words(&self) -> Range<usize> {
        self.first_word..self.first_word + self.bits.len()
    }

    #[inline]
    pub(crate) fn word(&self, index: usize) -> u64 {
        self.bits.get(index.wrapping_sub(self.first_word)).copied().unwrap_or(0)
    }

    #[inline]
    pub(crate) fn contains(&self, spot: Spot) -> bool {
        self.word(spot.index() / 64) >> (spot.index() % 64) & 1 != 0
    }

    pub(crate) fn len(&self) -> usize {
        self.bits.iter().map(|word| word.count_ones() as usize).sum()
    }
}
