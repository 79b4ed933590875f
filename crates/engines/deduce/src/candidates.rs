//! What the rules leave for an engine to search.

use wordsearch_core::{Board, Reason, Word};

use crate::layers::Layers;

/// What the rules conclude about one word.
#[derive(Clone, Debug)]
pub enum Deduction<'a> {
    /// The word is not on the board.
    Absent(Reason),
    /// No rule refutes the word.
    Open(Candidates<'a>),
}

/// A board and a word, with the cells that the rules have left for each letter. Engines share
/// one of these, so that the rules are applied once.
#[derive(Clone, Debug)]
pub struct Candidates<'a> {
    pub(crate) board: &'a Board,
    pub(crate) word: Word<'a>,
    pub(crate) layers: Option<Vec<Layers>>,
}

impl<'a> Candidates<'a> {
    /// The board.
    pub fn board(&self) -> &'a Board {
        self.board
    }

    /// The word.
    pub fn word(&self) -> Word<'a> {
        self.word
    }
}

/// Every path lies in exactly one of these sets of layers. There are two when the word may start
/// on either colour of the chessboard. `None` means that they would not fit the memory limit.
pub fn layers_of<'a>(candidates: &'a Candidates<'_>) -> Option<&'a [Layers]> {
    candidates.layers.as_deref()
}
