//! Finds words along paths in a grid of letters.
//!
//! ```
//! let outcome = wordsearch::find(["ABCE", "SFCS", "ADEE"], "ABCCED")?;
//! assert_eq!(outcome.path().map(<[_]>::len), Some(6));
//! # Ok::<(), wordsearch::BoardError>(())
//! ```
//!
//! | to | use |
//! |---|---|
//! | answer LeetCode 79 or 212 | [`find`], [`find_words`] |
//! | set the rules or a time limit, or count paths | a [`Board`], a [`Budget`], and [`Auto`] through [`SolverExt`] |
//! | count beyond 64 bits, or estimate a count | [`SolverExt::big_count`], [`estimate_count`] |
//! | try one list on many boards, or score Boggle | a [`Dictionary`] |
//! | check a player's word and path | [`Dictionary::contains`], [`Dictionary::verify_path`]; `examples/word_game.rs` is a whole game |
//! | compare strategies | [`solvers`], or one by type, such as [`Bitboard`] |
//! | write a strategy | [`Solver`] |
//! | change a solver's settings, or add to `auto` | [`SolverExt::configured`], [`Auto::with_engine`] |
//!
//! The feature `serde` lets boards, paths and answers be serialised. A [`Board`] that is
//! deserialised is checked like any other.

#![forbid(unsafe_code)]

mod auto;
mod effort;
mod prune;
mod registry;
mod simple;

pub use auto::Auto;
pub use effort::estimate_steps;
pub use prune::Prune;
pub use registry::{SolverEntry, UnknownSolver, solver, solvers, techniques};
pub use simple::{find, find_words};
pub use wordsearch_bitboard::Bitboard;
pub use wordsearch_constraint::Constraint;
pub use wordsearch_core::*;
pub use wordsearch_deduce::{Candidates, Rule, Rules};
pub use wordsearch_estimate::{Estimate, estimate_count};
pub use wordsearch_frontier::Frontier;
pub use wordsearch_iterative::Iterative;
pub use wordsearch_recursive::{Recursive, RecursiveInPlace};
pub use wordsearch_scan::Scan;
pub use wordsearch_schedule::{Engine, Schedule, Share};
pub use wordsearch_trie::{Boggle, Dictionary, Score, Scratch, TextbookTrie, Trie};
pub use wordsearch_walk::Walk;

/// Runs the README's examples. Cargo gives its path, which differs once the crate is packaged.
#[cfg(doctest)]
#[doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
struct Readme;
