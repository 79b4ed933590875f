//! The plain baselines that the solvers are measured against, and what the benchmarks share.

#![forbid(unsafe_code)]

pub mod array_trie;
pub mod checked;
pub mod estimates;
pub mod plain_lists;
pub mod textbook;

/// A board of ASCII letters as the baselines take it.
pub fn letters_of(board: &wordsearch::Board) -> array_trie::Letters {
    board.tile_rows().map(|row| row.flat_map(str::bytes).collect()).collect()
}
