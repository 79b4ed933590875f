//! The task of one round.

use wordsearch_deduce::tables::Spot;

use super::cost::Cost;

/// A stretch of the word to be laid, and what it must join.
pub(super) struct Span {
    /// The cell beside one end of the stretch. Distances along the word count from there.
    pub(super) anchor: Spot,
    pub(super) anchor_position: usize,
    pub(super) is_forwards: bool,
    pub(super) length: usize,
    /// The cell beside the other end, unless that end is free.
    pub(super) goal: Option<Spot>,
    /// The most that the stretch may cost.
    pub(super) limit: Cost,
}

impl Span {
    #[inline]
    pub(super) fn position(&self, distance: usize) -> usize {
        if self.is_forwards {
            self.anchor_position + distance
        } else {
            self.anchor_position - distance
        }
    }
}
