//! One member of a population.

use wordsearch_deduce::tables::Spot;

use crate::free_space::Extent;

/// Every prefix that might finish must have some chance to stay.
pub(crate) const LEAST_WORTH: f64 = 1e-150;

/// A path that spells the start of the word.
#[derive(Clone, Copy, Default)]
pub(crate) struct Prefix {
    pub(crate) start: Spot,
    pub(crate) head: Spot,
    /// The direction of its last move.
    pub(crate) direction: u8,
    /// The prefixes that this one stands for, relative to the others.
    pub(crate) weight: f64,
    /// Its claim to be kept, relative to the others.
    pub(crate) worth: f64,
    /// What stands in for its weight when a population explores: its share of its group, which its
    /// children inherit. Two routes that join then count alike, however rare one was.
    pub(crate) route_share: f64,
    /// The guide's figure for its head, or 1.
    pub(crate) walks: f32,
    /// The chance that it was to be kept for its group's sake, and whether it is.
    pub(crate) chance_as_delegate: f64,
    pub(crate) is_delegate: bool,
    /// Which set of taken cells is its own, or its parent's until it has been kept.
    pub(crate) set: u32,
    /// Its head's bit in that set.
    pub(crate) bit: u32,
    /// What it leaves, and the free neighbours of its head, if the free space is measured.
    pub(crate) extent: Extent,
    pub(crate) exits: u8,
    /// Whether its last step may have left some free cells out of reach.
    pub(crate) may_be_parted: bool,
}
