//! Finds every word of a dictionary on a board in one pass.

#![forbid(unsafe_code)]
