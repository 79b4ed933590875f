//! Why a word is absent, in terms that a person can check.

use std::fmt;

/// A proof that a word is not on a board. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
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
    /// A stretch of the word uses only a few letters, and the cells with those letters hold no
    /// path that long.
    RunTooLong {
        /// The letters of the stretch.
        letters: Vec<String>,
        /// The cells that the stretch needs.
        needed: usize,
        /// No path through those letters has more cells than this.
        fits: usize,
    },
    /// A piece of the word is not on the board, even on its own.
    PieceAbsent {
        /// Where the piece starts in the word, in tiles from 0.
        position: usize,
        /// The piece.
        piece: String,
    },
    /// Striking out the cells that cannot continue the word leaves none for one of its letters.
    NoCellLeft {
        /// The letter's place in the word, in tiles from 0.
        position: usize,
        /// The letter.
        letter: String,
    },
    /// Some places in the word share fewer possible cells than there are places.
    Crowded {
        /// The letter that all those places hold.
        letter: String,
        /// How many places there are.
        needed: usize,
        /// How many cells they can use between them.
        available: usize,
    },
    /// With four neighbours a path alternates between the colours of a chessboard. These are
    /// the reasons against starting on the top-left cell's colour, and against the other.
    EitherColour(Box<[Reason; 2]>),
    /// A room can be entered and left only by its doors, once each. That is too seldom for the
    /// letters that must lie on each side, or it leaves more of the word on one side than fits.
    TooFewDoors {
        /// The row and column of a cell in the room, from 0.
        inside: (usize, usize),
        /// How many cells of the room the word can use.
        cells: usize,
        /// The row and column of each door.
        doors: Vec<(usize, usize)>,
    },
    /// Some cells seem to continue the word only by way of a short loop, which uses a cell twice.
    /// Without them, the other rules leave no path.
    Loops,
    /// Searches of parts of the word struck out the cells that lead nowhere, and then the other
    /// rules left no path.
    DeadEnds,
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
            Self::RunTooLong { letters, needed, fits } => {
                let quoted: Vec<String> =
                    letters.iter().map(|letter| format!("'{}'", letter.escape_debug())).collect();
                write!(
                    f,
                    "the longest run of {} that fits is at most {fits} and the word needs {needed}",
                    quoted.join(" or ")
                )
            }
            Self::PieceAbsent { position, piece } => write!(
                f,
                "the piece '{}', from letter {} of the word, is not on the board",
                piece.escape_debug(),
                position + 1
            ),
            Self::NoCellLeft { position, letter } => write!(
                f,
                "no '{}' can be letter {} of the word: none joins up with the letters around it",
                letter.escape_debug(),
                position + 1
            ),
            Self::Crowded { letter, needed, available } => write!(
                f,
                "{needed} places in the word need '{}' and can use at most {available} between them",
                letter.escape_debug()
            ),
            Self::EitherColour(reasons) => write!(
                f,
                "colour the board like a chessboard; starting on the top-left colour, {}; starting on the other, {}",
                reasons[0], reasons[1]
            ),
            Self::TooFewDoors { inside, cells, doors } => {
                let name = |&(row, column)| format!("({row},{column})");
                write!(
                    f,
                    "the room of {cells} cells around {} opens only at {}, and the word cannot be \
                     divided between the two sides without passing a door twice",
                    name(inside),
                    doors.iter().map(name).collect::<Vec<_>>().join(" and ")
                )
            }
            Self::Loops => f.write_str(
                "no way to spell the word is left once the routes that loop back onto a cell are \
                 ruled out",
            ),
            Self::DeadEnds => f.write_str(
                "no way to spell the word is left once the cells that lead only to dead ends are \
                 ruled out",
            ),
        }
    }
}
