//! What the rules leave for an engine to search.

use wordsearch_core::{Board, Meter, Reason, Stop, Word};

use crate::stages::{Conclusion, apply_rules};
use crate::{Layers, Rules};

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
    board: &'a Board,
    word: Word<'a>,
    layers: Option<Vec<Layers>>,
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

/// Applies `rules` to the word, the cheapest first.
pub fn deduce<'a>(
    board: &'a Board,
    word: Word<'a>,
    rules: Rules,
    meter: &mut Meter,
) -> Result<Deduction<'a>, Stop> {
    let layers = match apply_rules(board, word, rules, meter)? {
        Conclusion::Absent(reason) => return Ok(Deduction::Absent(reason)),
        Conclusion::Layers(layers) => Some(layers),
        Conclusion::TooLarge => None,
    };
    Ok(Deduction::Open(Candidates { board, word, layers }))
}
