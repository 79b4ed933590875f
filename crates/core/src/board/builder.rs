//! Building a board, and the checks that make one valid.

use std::borrow::Borrow;
use std::sync::Arc;

use super::tiling::Tiling;
use super::{Board, BoardError};
use crate::letters::{is_one_byte_a_letter, is_plain, push_plain};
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
        if next
            .as_ref()
            .is_some_and(|row| row.as_ref().bytes().next().is_some_and(|byte| byte.is_ascii()))
        {
            joined = String::with_capacity(room_for(length, 1 + rows.size_hint().0));
            let fits = |row: &str, count| row.len() == length && count * length < MOST_JOINED_BYTES;
            while let Some(row) = next.take_if(|row| fits(row.as_ref(), count)) {
                joined.push_str(row.as_ref());
                (next, count) = (rows.next(), count + 1);
            }
            if next.is_none() && joined.len() <= Self::MAX_CELLS && is_one_byte_a_letter(&joined) {
                return Ok(Self::new(Tiling::narrow(joined.into_bytes()), count, length));
            }
        }
        let mut builder = BoardBuilder::expecting(count + 1 + rows.size_hint().0);
        for row in 0..count {
            builder.push_letters(&joined[row * length..][..length])?;
        }
        // A finished iterator is not asked again.
        for row in next.map(|row| [row].into_iter().chain(rows)).into_iter().flatten() {
            builder.push_letters(row.as_ref())?;
        }
        builder.build()
    }

    /// A board from rows of characters, one for each cell, such as LeetCode's `Vec<Vec<char>>`.
    ///
    /// ```
    /// use wordsearch_core::Board;
    ///
    /// let rows = vec![vec!['A', 'B'], vec!['C', 'Д']];
    /// assert_eq!(Board::from_chars(&rows), Board::from_rows(["AB", "CД"]));
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`from_rows`](Self::from_rows).
    #[inline]
    pub fn from_chars(
        rows: impl IntoIterator<Item = impl IntoIterator<Item = impl Borrow<char>>>,
    ) -> Result<Self, BoardError> {
        let rows = rows.into_iter();
        let mut builder = BoardBuilder::expecting(rows.size_hint().0);
        for row in rows {
            builder.append_chars(row.into_iter().map(|c| *c.borrow()))?;
        }
        builder.build()
    }

    /// A board from rows of tiles, each of one letter or several.
    ///
    /// # Errors
    ///
    /// As for [`from_rows`](Self::from_rows), or if a tile is empty.
    pub fn from_tiles(
        rows: impl IntoIterator<Item = impl IntoIterator<Item = impl AsRef<str>>>,
    ) -> Result<Self, BoardError> {
        let rows = rows.into_iter();
        let mut builder = BoardBuilder::expecting(rows.size_hint().0);
        for row in rows {
            builder.append_tiles(row.into_iter())?;
        }
        builder.build()
    }

    #[inline(always)]
    fn new(written: Tiling, rows: usize, columns: usize) -> Self {
        let (adjacency, folding) = (Adjacency::Orthogonal, Folding::EXACT);
        // Even exact matching composes a letter with its accent.
        let folded = if written.may_compose { written.folded(folding).map(Arc::new) } else { None };
        Self { rows, columns, adjacency, folding, written: Arc::new(written), folded }
    }
}

/// Rows beyond this are taken one by one, so that an endless board is refused.
const MOST_JOINED_BYTES: usize = 1 << 20;

/// The cells to set aside after the first row. If the number of rows is not known, a small square
/// is assumed.
#[inline]
fn room_for(columns: usize, expected_rows: usize) -> usize {
    let rows = if expected_rows > 1 { expected_rows } else { columns.min(256) };
    columns.saturating_mul(rows).min(MOST_JOINED_BYTES)
}

/// Builds a [`Board`] a row at a time, so that a reader can say which line was at fault.
#[derive(Clone, Debug, Default)]
pub struct BoardBuilder {
    tiling: Tiling,
    rows: usize,
    columns: usize,
    expected_rows: usize,
    /// The first fault, kept so that a half-pushed row can never become a board.
    fault: Option<BoardError>,
}

impl BoardBuilder {
    /// A builder with no rows.
    #[inline]
    pub fn new() -> Self {
        Self::default()
    }

    #[inline]
    fn expecting(expected_rows: usize) -> Self {
        Self { expected_rows, ..Self::new() }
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
        self.unless_refused(|builder| builder.append_tiles(tiles.into_iter()))
    }

    /// Adds a row with one letter in each cell, and gives its number of cells. This is the
    /// quickest way to add a row.
    ///
    /// # Errors
    ///
    /// As for [`push_row`](Self::push_row).
    #[inline(always)]
    pub fn push_letters(&mut self, row: &str) -> Result<usize, BoardError> {
        self.unless_refused(|builder| {
            if !builder.tiling.wide.is_empty() || !is_one_byte_a_letter(row) {
                return builder.append_letters(row);
            }
            builder.count_row(row.len())?;
            builder.narrow_codes().extend_from_slice(row.as_bytes());
            Ok(())
        })?;
        Ok(self.columns)
    }

    #[inline(always)]
    fn unless_refused(
        &mut self,
        append: impl FnOnce(&mut Self) -> Result<(), BoardError>,
    ) -> Result<(), BoardError> {
        match &self.fault {
            Some(fault) => Err(fault.clone()),
            None => append(self).inspect_err(|fault| self.fault = Some(fault.clone())),
        }
    }

    #[inline(never)]
    fn append_letters(&mut self, row: &str) -> Result<(), BoardError> {
        let start = self.begin_row(row.len());
        if push_plain(row, &mut self.tiling.wide) {
            return self.end_row(start);
        }
        self.tiling.wide.truncate(start);
        self.append_tiles(letters(row))
    }

    #[inline]
    fn append_chars(&mut self, row: impl Iterator<Item = char>) -> Result<(), BoardError> {
        let start = self.begin_row(row.size_hint().0);
        self.tiling.wide.extend(row.take(self.room() + 1).map(u32::from));
        self.end_row(start)?;
        let added = &self.tiling.wide[self.tiling.wide.len().saturating_sub(self.columns)..];
        self.tiling.may_compose |=
            !added.iter().all(|&code| char::from_u32(code).is_some_and(is_plain));
        Ok(())
    }

    #[inline]
    fn append_tiles(
        &mut self,
        row: impl Iterator<Item = impl AsRef<str>>,
    ) -> Result<(), BoardError> {
        let start = self.begin_row(row.size_hint().0);
        for (column, tile) in row.take(self.room() + 1).enumerate() {
            let (tile, tiling) = (tile.as_ref(), &mut self.tiling);
            match tile.len() {
                0 => return Err(BoardError::EmptyTile { row: self.rows, column }),
                1 => {}
                _ => tiling.may_compose |= !tile.chars().all(is_plain),
            }
            tiling.wide.push(tiling.compounds.insert(tile));
        }
        self.end_row(start)
    }

    #[inline]
    fn room(&self) -> usize {
        Board::MAX_CELLS - self.rows * self.columns
    }

    /// Gets ready for a row of wide codes, of about this length, and says where it will start.
    #[inline]
    fn begin_row(&mut self, length: usize) -> usize {
        const SMALL_BOARD: usize = 256;
        if self.tiling.wide.capacity() == 0 {
            self.tiling.wide =
                Vec::with_capacity(room_for(length, self.expected_rows).min(SMALL_BOARD));
        }
        self.tiling.wide.len()
    }

    /// Takes the wide codes from `start` on as a row. They are narrowed for as long as all can be.
    #[inline]
    fn end_row(&mut self, start: usize) -> Result<(), BoardError> {
        self.count_row(self.tiling.wide.len() - start)?;
        if start > 0 {
            return Ok(());
        }
        let mut row = std::mem::take(&mut self.tiling.wide);
        if row.iter().fold(0, |bits, code| bits | code) < 0x80 {
            self.narrow_codes().extend(row.iter().map(|&code| code as u8));
            row.clear();
        } else {
            row.reserve(room_for(self.columns, self.expected_rows).saturating_sub(row.len()));
            row.splice(..0, std::mem::take(&mut self.tiling.narrow).into_iter().map(u32::from));
        }
        self.tiling.wide = row;
        Ok(())
    }

    #[inline(always)]
    fn narrow_codes(&mut self) -> &mut Vec<u8> {
        if self.rows == 1 {
            self.tiling.narrow = Vec::with_capacity(room_for(self.columns, self.expected_rows));
        }
        &mut self.tiling.narrow
    }

    #[inline(always)]
    fn count_row(&mut self, found: usize) -> Result<(), BoardError> {
        if found > self.room() {
            return Err(BoardError::TooLarge);
        }
        if self.rows > 0 && found != self.columns {
            return Err(BoardError::Ragged { row: self.rows, found, expected: self.columns });
        }
        (self.rows, self.columns) = (self.rows + 1, found);
        Ok(())
    }

    /// The board, with four neighbours and exact matching.
    ///
    /// # Errors
    ///
    /// If there are no tiles, or a row was refused.
    #[inline(always)]
    pub fn build(self) -> Result<Board, BoardError> {
        match self.fault {
            Some(fault) => Err(fault),
            None if self.columns == 0 => Err(BoardError::Empty),
            None => Ok(Board::new(self.tiling, self.rows, self.columns)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Codes;

    #[test]
    fn whole_rows_and_single_tiles_give_the_same_board_or_the_same_error() {
        let rows = ["", "a", "ab", "Ab", "é", "e\u{301}", "aé", "\r\n", "\n\r", "\0\t", "abc"];
        for (a, b) in rows.iter().flat_map(|&a| rows.map(|b| (a, b))) {
            for rows in [vec![a, b], vec![a, a, b, a]] {
                let by_tiles = Board::from_tiles(rows.iter().map(|row| letters(row)));
                assert_eq!(Board::from_rows(&rows), by_tiles, "{rows:?}");
                let Ok(board) = by_tiles else { continue };
                assert!(board.tile_rows().map(String::from_iter).eq(rows.iter().copied()));
                if board.tile_rows().flatten().all(|tile| tile.chars().count() == 1) {
                    assert_eq!(Board::from_chars(rows.iter().map(|row| row.chars())), Ok(board));
                }
            }
        }
    }

    #[test]
    fn rows_beyond_those_that_are_joined_are_kept() {
        let rows = vec!["ab".repeat(MOST_JOINED_BYTES / 4); 3];
        let board = Board::from_rows(&rows).unwrap();
        assert_eq!((board.rows(), board.codes()), (3, Codes::Narrow(rows.concat().as_bytes())));
    }

    #[test]
    fn the_bytes_and_the_symbols_are_both_folded() {
        let written = Board::from_rows(["aB", "bA"]).unwrap();
        let folded = written.clone().with_folding(Folding::EXACT.ignore_case(true));
        assert_eq!((written.symbol_count(), folded.codes()), (4, Codes::Narrow(b"abba")));
        assert!(folded.symbols().iter().map(|symbol| symbol.index()).eq([0, 1, 1, 0]));
        assert_eq!(folded.to_string(), "aB\nbA");
        assert_eq!(folded.with_folding(Folding::EXACT).codes(), Codes::Narrow(b"aBbA"));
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
