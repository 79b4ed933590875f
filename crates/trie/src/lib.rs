//! Finds every word of a list in one pass over the board.
//!
//! The words are merged into a tree of their prefixes, a *trie*. One depth-first search then
//! moves over the board and down the tree together, and turns back as soon as no word begins
//! with the letters of its path. Time is O(letters of the list) to build and, at worst,
//! O(cells · 3^length) to search with four neighbours, however many words there are.
//!
//! [`Trie`] is the solver for a list that is used once. A [`Dictionary`] is built once, and then
//! searches or scores any number of boards on any number of threads.
//!
//! To learn the method, read `textbook.rs`, which is [`TextbookTrie`] and needs no other file.
//! The rest makes it fast. Start from `tree.rs` and `depth_first.rs`; `batches.rs` and `small/`
//! make the same search in vectors.

#![forbid(unsafe_code)]

mod alphabet;
mod batches;
mod boggle;
mod characters;
mod coded_board;
mod depth_first;
mod dictionary;
mod keys;
mod sieve;
mod small;
mod solver;
mod textbook;
mod tree;
mod triage;
mod vectors;
mod wanted;

pub use boggle::{Boggle, Score};
pub use dictionary::{Dictionary, Scratch};
pub use solver::Trie;
pub use textbook::TextbookTrie;
