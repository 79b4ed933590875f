//! Why a word is absent, in terms that a person can check.

use std::fmt;

/// A proof that a word is not on a board. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// A complete search found no path.
    Exhausted,
    /// The board's tiles cannot be put in any order that spells the word.
    NoSpelling,
    /// The word needs more of a letter than the board has.
    TooFewLetters {
        /// The letter, or tile.
        letter: String,
        /// How many the word holds.
        needed: usize,
        /// How many the board holds.
        available: usize,
    },
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exhausted => f.write_str("every possible path was tried"),
            Self::NoSpelling => f.write_str("the board's tiles cannot spell the word in any order"),
            Self::TooFewLetters { letter, needed, available } => write!(
                f,
                "the word needs {needed} of '{}' and the board has {available}",
                letter.escape_debug()
            ),
        }
    }
}
