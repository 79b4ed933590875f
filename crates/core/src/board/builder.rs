//! Building a board, and the checks that make one valid.

use std::fmt;
use std::sync::Arc;

use super::Board;
use super::tiling::{Numbered, Tiling};
use crate::letters::is_one_byte_a_letter;
use crate::{Adjacency, Folding, letters};

impl Board {
    /// A board with one letter in each cell.
    ///
    /// # Errors
    ///
    /// If the rows differ in length, or hold no letters or too many.
    #[inline]
    pub fn from_rows(rows: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, BoardError> {
        // Rows of one length are joined first, since one look at them all is quicker than one at each.
        let (mut rows, mut joined, mut count) = (rows.into_iter(), String::new(), 0);
        let mut next = rows.next();
        let length = next.as_ref().map_or(0, |row| row.as_ref().len());
        if length > 0 {
            joined = room_for_a_square(length);
            let fits = |row: &str, count| row.len() == length && count * length < MOST_JOINED_BYTES;
            while let Some(row) = next.take_if(|row| fits(row.as_ref(), count)) {
                joined.push_str(row.as_ref());
                (next, count) = (rows.next(), count + 1);
            }
            if next.is_none() && joined.len() <= Self::MAX_CELLS && is_one_byte_a_letter(&joined) {
                return Ok(Self::from_ascii(joined, count, length));
            }
        }
        let mut builder = BoardBuilder::new();
        for row in 0..count {
            builder.push_letters(&joined[row * length..][..length])?;
        }
        // A finished iterator is not asked again.
        for row in next.map(|row| [row].into_iter().chain(rows)).into_iter().flatten() {
            builder.push_letters(row.as_ref())?;
        }
        builder.build()
    }

    #[inline(always)]
    fn from_ascii(mut text: String, rows: usize, columns: usize) -> Self {
        text.shrink_to(RESERVED_CELLS.0 + 2 * text.len());
        let (adjacency, folding) = (Adjacency::Orthogonal, Folding::EXACT);
        let written = Arc::new(Tiling::from_ascii(text));
        Self { rows, columns, adjacency, folding, written, folded: None }
    }

    /// A board from rows of tiles, each of one letter or several.
    ///
    /// # Errors
    ///
    /// As for [`from_rows`](Self::from_rows), or if a tile is empty.
    pub fn from_tiles(
        rows: impl IntoIterator<Item = impl IntoIterator<Item = impl AsRef<str>>>,
    ) -> Result<Self, BoardError> {
        let mut builder = BoardBuilder::new();
        for row in rows {
            builder.push_row(row)?;
        }
        builder.build()
    }
}

/// Room for a square board is set aside after the first row, within these bounds.
const RESERVED_CELLS: (usize, usize) = (64, 1 << 16);
/// Rows beyond this are taken one by one, so that an endless board is refused.
const MOST_JOINED_BYTES: usize = 1 << 20;

#[inline]
fn room_for_a_square(side: usize) -> String {
    String::with_capacity(side.saturating_mul(side).clamp(RESERVED_CELLS.0, RESERVED_CELLS.1))
}

/// Builds a [`Board`] a row at a time, so that a reader can say which line was at fault.
#[derive(Clone, Debug, Default)]
pub struct BoardBuilder {
    /// The cells, for as long as each is one ASCII character.
    ascii: String,
    /// The cells, once one is not.
    numbered: Option<Numbered>,
    rows: usize,
    columns: usize,
    /// The first fault, kept so that a half-pushed row can never become a board.
    fault: Option<BoardError>,
}

impl BoardBuilder {
    /// A builder with no rows.
    #[inline]
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a row below the others.
    ///
    /// # Errors
    ///
    /// If the row is not as long as the others, has an empty tile, or makes the board too large.
    /// The builder then returns that error for good.
    pub fn push_row(
        &mut self,
        tiles: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<(), BoardError> {
        if self.fault.is_none() {
            self.fault = self.append(tiles).err();
        }
        self.fault.clone().map_or(Ok(()), Err)
    }

    /// Adds a row with one letter in each cell, and gives its number of cells. This is the
    /// quickest way to add a row.
    ///
    /// # Errors
    ///
    /// As for [`push_row`](Self::push_row).
    #[inline(always)]
    pub fn push_letters(&mut self, row: &str) -> Result<usize, BoardError> {
        let fits = (self.rows == 0 || row.len() == self.columns)
            && self.ascii.len() + row.len() <= Board::MAX_CELLS;
        if fits && self.numbered.is_none() && self.fault.is_none() && is_one_byte_a_letter(row) {
            if self.rows == 0 {
                self.ascii = room_for_a_square(row.len());
            }
            self.ascii.push_str(row);
            (self.rows, self.columns) = (self.rows + 1, row.len());
        } else {
            self.push_any_letters(row)?;
        }
        Ok(self.columns)
    }

    #[inline(never)]
    fn push_any_letters(&mut self, row: &str) -> Result<(), BoardError> {
        self.push_row(letters(row))
    }

    fn append(
        &mut self,
        tiles: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<(), BoardError> {
        let (row, room, mut found) = (self.rows, Board::MAX_CELLS - self.rows * self.columns, 0);
        for tile in tiles {
            match (tile.as_ref(), &mut self.numbered) {
                ("", _) => return Err(BoardError::EmptyTile { row, column: found }),
                _ if found == room => return Err(BoardError::TooLarge),
                (tile, Some(Numbered { cells, tiles })) => cells.push(tiles.insert(tile)),
                (tile, None) if tile.len() == 1 => self.ascii.push_str(tile),
                (tile, None) => self.push_first_other(tile),
            }
            found += 1;
        }
        if row > 0 && found != self.columns {
            return Err(BoardError::Ragged { row, found, expected: self.columns });
        }
        (self.rows, self.columns) = (row + 1, found);
        Ok(())
    }

    /// Takes the first tile that is not one ASCII character.
    fn push_first_other(&mut self, tile: &str) {
        let mut numbered = Numbered::from_ascii(&std::mem::take(&mut self.ascii));
        numbered.cells.push(numbered.tiles.insert(tile));
        self.numbered = Some(numbered);
    }

    /// The board, with four neighbours and exact matching.
    ///
    /// # Errors
    ///
    /// If there are no tiles, or a row was refused.
    #[inline(always)]
    pub fn build(self) -> Result<Board, BoardError> {
        let Self { ascii, numbered, rows, columns, fault } = self;
        if let Some(fault) = fault {
            return Err(fault);
        }
        if columns == 0 {
            return Err(BoardError::Empty);
        }
        let Some(written) = numbered.map(Tiling::from_numbered) else {
            return Ok(Board::from_ascii(ascii, rows, columns));
        };
        let (adjacency, folding) = (Adjacency::Orthogonal, Folding::EXACT);
        // Even exact matching composes a letter with its accent.
        let folded = written.folded(folding).map(Arc::new);
        Ok(Board { rows, columns, adjacency, folding, written: Arc::new(written), folded })
    }
}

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_rows_and_single_tiles_give_the_same_board_or_the_same_error() {
        let rows = ["", "a", "ab", "Ab", "é", "e\u{301}", "aé", "\r\n", "\n\r", "\0\t", "abc"];
        for (a, b) in rows.iter().flat_map(|&a| rows.map(|b| (a, b))) {
            for rows in [vec![a, b], vec![a, a, b, a]] {
                let by_tiles = Board::from_tiles(rows.iter().map(|row| letters(row)));
                assert_eq!(Board::from_rows(&rows), by_tiles, "{rows:?}");
                let Ok(board) = by_tiles else { continue };
                assert!(board.tile_rows().map(String::from_iter).eq(rows.iter().copied()));
                let is_ascii = board.tile_rows().flatten().all(|tile| tile.len() == 1);
                assert_eq!(board.ascii().is_some(), is_ascii, "{rows:?}");
            }
        }
    }

    #[test]
    fn rows_beyond_those_that_are_joined_are_kept() {
        let rows = vec!["ab".repeat(MOST_JOINED_BYTES / 4); 3];
        let board = Board::from_rows(&rows).unwrap();
        assert_eq!((board.rows(), board.ascii()), (3, Some(rows.concat().as_bytes())));
    }

    #[test]
    fn the_bytes_and_the_symbols_are_both_folded() {
        let written = Board::from_rows(["aB", "bA"]).unwrap();
        let folded = written.clone().with_folding(Folding::EXACT.ignore_case(true));
        assert_eq!((written.symbol_count(), folded.ascii()), (4, Some(&b"abba"[..])));
        assert!(folded.symbols().iter().map(|symbol| symbol.index()).eq([0, 1, 1, 0]));
        assert_eq!(folded.to_string(), "aB\nbA");
        assert_eq!(folded.with_folding(Folding::EXACT).ascii(), Some(&b"aBbA"[..]));
    }

    #[test]
    fn a_refused_row_is_refused_for_good() {
        let mut builder = BoardBuilder::new();
        let ragged = BoardError::Ragged { row: 1, found: 1, expected: 2 };
        assert_eq!(builder.push_letters("ab"), Ok(2));
        assert_eq!(builder.push_letters("c"), Err(ragged.clone()));
        assert_eq!(builder.push_letters("cd"), Err(ragged.clone()));
        assert_eq!(builder.build(), Err(ragged));
    }
}
