//! Finds words along paths in a grid of letters.

#![forbid(unsafe_code)]

mod auto;
mod prune;
mod registry;

pub use auto::Auto;
pub use prune::Prune;
pub use registry::{UnknownSolver, solver, solvers};
pub use wordsearch_core::*;
pub use wordsearch_trie::{Dictionary, Score, Scratch};
