//! The largest inputs that the readers take.

use wordsearch_core::letters;

use crate::ReadError;

/// The most bytes in a board, a word list or one case: 128 MiB. A stream of cases has no limit.
pub const MAX_BYTES: usize = 128 << 20;

/// The most cells in a board, of any shape.
pub const MAX_CELLS: usize = 5_000_000;

/// The most letters in a word or a tile.
pub const MAX_WORD_LETTERS: usize = 2_000_000;

/// The most words in a list.
pub const MAX_WORDS: usize = 6_000_000;

/// The most cases in one JSON array or on one line. A stream of case lines has no limit.
pub const MAX_CASES_TOGETHER: usize = 100_000;

/// The most names in the `params` of one case.
pub const MAX_PARAMS: usize = 1000;

/// The deepest that brackets may nest.
pub const MAX_NESTING: usize = 64;

/// Refuses a word of more than [`MAX_WORD_LETTERS`].
#[inline]
pub fn check_word(word: &str) -> Result<(), ReadError> {
    if word.len() > MAX_WORD_LETTERS && letters(word).nth(MAX_WORD_LETTERS).is_some() {
        return Err(past_limit("a word or tile", MAX_WORD_LETTERS, "letters"));
    }
    Ok(())
}

#[inline]
pub(crate) fn check_bytes(length: usize) -> Result<(), ReadError> {
    if length > MAX_BYTES { Err(past_limit("the text", MAX_BYTES >> 20, "MiB")) } else { Ok(()) }
}

pub(crate) fn too_many_cells() -> ReadError {
    past_limit("the board", MAX_CELLS, "cells")
}

pub(crate) fn too_many_cases() -> ReadError {
    past_limit("one array or line", MAX_CASES_TOGETHER, "cases")
        .advising("write a case on each line")
}

#[cold]
pub(crate) fn past_limit(what: &str, limit: usize, unit: &str) -> ReadError {
    ReadError::new(format!("{what} is over the limit of {limit} {unit}"))
}
