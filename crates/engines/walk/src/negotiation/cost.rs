//! The unit of prices.

/// A price, or a sum of prices. Whole numbers compare without a branch, and alike on any machine.
pub(super) type Cost = u32;

/// What it costs to share a cell that has never been disputed.
pub(super) const SHARING: Cost = 1 << 10;
/// No cell costs more, so that the cost of a whole stretch cannot overflow.
pub(super) const HIGHEST_PRICE: Cost = 1 << 20;
