//! Why some rows are not a board.

use std::fmt;

use super::Board;

/// Why some rows are not a board. Fields count from 0; messages count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BoardError {
    /// There are no tiles.
    Empty,
    /// A row is not as long as those above it.
    Ragged {
        /// The row at fault.
        row: usize,
        /// Its number of tiles.
        found: usize,
        /// The number of tiles in each row above it.
        expected: usize,
    },
    /// A tile has no letters.
    EmptyTile {
        /// The tile's row.
        row: usize,
        /// The tile's column.
        column: usize,
    },
    /// There are more than [`Board::MAX_CELLS`] tiles.
    TooLarge,
    /// In a board's text, a double quote is not closed, or does not enclose a whole tile.
    StrayQuote {
        /// The tile's row.
        row: usize,
        /// The tile's column.
        column: usize,
    },
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Empty => write!(f, "the board is empty"),
            Self::Ragged { row, found, expected } => {
                let tiles = if found == 1 { "tile" } else { "tiles" };
                let others = if row == 1 { "row 1 has" } else { "the rows above have" };
                write!(f, "row {} has {found} {tiles}, {others} {expected}", row + 1)
            }
            Self::EmptyTile { row, column } => {
                write!(f, "the tile in row {}, column {} is empty", row + 1, column + 1)
            }
            Self::StrayQuote { row, column } => {
                write!(f, "the tile in row {}, column {} has a stray quote", row + 1, column + 1)
            }
            Self::TooLarge => write!(f, "the board has more than {} cells", Board::MAX_CELLS),
        }
    }
}

impl std::error::Error for BoardError {}
