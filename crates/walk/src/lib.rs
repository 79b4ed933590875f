//! Randomised word search with retreats and repairs.

#![forbid(unsafe_code)]
