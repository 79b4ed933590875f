//! Building a board, and the checks that make one valid.
//!
//! For an everyday search, this is much of the time.

use std::borrow::Borrow;

use super::store::{Store, append};
use super::tiling::Tiling;
use super::{Board, BoardError, heap};
use crate::letters::{is_one_byte_a_letter, is_plain, letters};
use crate::{Adjacency, Cpu, Folding};

impl Board {
    /// A board with one letter in each cell.
    ///
    /// # Errors
    ///
    /// If the rows differ in length, or hold no letters or too many.
    #[inline(always)]
    pub fn from_rows(rows: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, BoardError> {
        let mut rows = rows.into_iter();
        let (expected, mut next) = (rows.size_hint().0, rows.next());
        let top = next.as_ref().map_or("", AsRef::as_ref);
        let seems_even = |first: &char| {
            ('\u{100}'..='\u{ffff}').contains(first) || is_one_byte_a_letter(top.as_bytes())
        };
        let (Some(first), width) = (top.chars().next().filter(seems_even), top.len()) else {
            return Rows::expecting(expected).finish_with(next.into_iter().chain(rows));
        };
        // Rows with as many bytes as the first are copied unread, and then decoded all at once.
        let room = Store::room_for(expected.saturating_mul(width));
        let (mut text, mut count) = (Vec::with_capacity(room), 0);
        while let Some(row) =
            next.take_if(|row| row.as_ref().len() == width && text.len() + width <= Self::MAX_CELLS)
        {
            append(&mut text, row.as_ref().as_bytes());
            (count, next) = (count + 1, rows.next());
        }
        let board = match Store::of_even_text(text, first) {
            Ok(store) => {
                let columns = width / first.len_utf8();
                Rows { tiling: Tiling::of(count * columns, store), count, columns, expected }
            }
            Err(text) => {
                let mut board = Rows::expecting(expected);
                for row in text.chunks(width) {
                    board.push_letters(str::from_utf8(row).expect("it was text"))?;
                }
                board
            }
        };
        if next.is_none() {
            board.finish()
        } else {
            board.finish_with(next.into_iter().chain(rows))
        }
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
    #[inline(always)]
    pub fn from_chars(
        rows: impl IntoIterator<Item = impl IntoIterator<Item = impl Borrow<char>, IntoIter: Clone>>,
    ) -> Result<Self, BoardError> {
        let rows = rows.into_iter();
        let mut board = Rows::expecting(rows.size_hint().0);
        Cpu::detect().run(
            #[inline(always)]
            || {
                for row in rows {
                    board.push_chars(row.into_iter().map(|c| *c.borrow()))?;
                }
                Ok(())
            },
        )?;
        board.finish()
    }

    /// A board from rows of tiles, each of one letter or several.
    ///
    /// # Errors
    ///
    /// As for [`from_rows`](Self::from_rows), or if a tile is empty.
    pub fn from_tiles(
        rows: impl IntoIterator<Item = impl IntoIterator<Item = impl AsRef<str>>>,
    ) -> Result<Self, BoardError> {
        let mut rows = rows.into_iter();
        let mut board = Rows::expecting(rows.size_hint().0);
        rows.try_for_each(|row| board.push_tiles(row.into_iter()))?;
        board.finish()
    }
}

/// Builds a [`Board`] a row at a time, so that a reader can say which line was at fault.
#[derive(Clone, Debug, Default)]
pub struct BoardBuilder {
    rows: Rows,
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
        self.fault.clone().map_or(Ok(()), Err)?;
        self.rows
            .push_tiles(tiles.into_iter())
            .inspect_err(|fault| self.fault = Some(fault.clone()))
    }

    /// Adds a row with one letter in each cell, and gives its number of cells. This is the
    /// quickest way to add a row.
    ///
    /// # Errors
    ///
    /// As for [`push_row`](Self::push_row).
    #[inline(always)]
    pub fn push_letters(&mut self, row: &str) -> Result<usize, BoardError> {
        self.fault.clone().map_or(Ok(()), Err)?;
        self.rows.push_letters(row).inspect_err(|fault| self.fault = Some(fault.clone()))?;
        Ok(self.rows.columns)
    }

    /// The board, with four neighbours and exact matching.
    ///
    /// # Errors
    ///
    /// If there are no tiles, or a row was refused.
    #[inline(always)]
    pub fn build(self) -> Result<Board, BoardError> {
        self.fault.map_or(Ok(()), Err)?;
        self.rows.finish()
    }
}

#[derive(Clone, Debug, Default)]
struct Rows {
    tiling: Tiling,
    count: usize,
    columns: usize,
    expected: usize,
}

impl Rows {
    #[inline(always)]
    fn expecting(expected: usize) -> Self {
        Self { expected, ..Self::default() }
    }

    /// Makes room for the board. If its number of rows is not known, a small square is assumed.
    #[inline(always)]
    fn begin(&mut self, first: Option<char>, columns: usize) {
        let rows = if self.expected > 1 { self.expected } else { columns.min(256) };
        self.tiling.store =
            Store::starting_with(first.map_or(0, u32::from), columns.saturating_mul(rows));
    }

    #[inline(always)]
    fn push_letters(&mut self, row: &str) -> Result<(), BoardError> {
        if self.count == 0 {
            let first = row.chars().next();
            self.begin(first, row.len() / first.map_or(1, char::len_utf8));
        }
        if self.tiling.store.push_plain(row) {
            self.end_row()
        } else {
            self.push_tiles(letters(row))
        }
    }

    #[inline(always)]
    fn push_chars(&mut self, row: impl Iterator<Item = char> + Clone) -> Result<(), BoardError> {
        if self.count == 0 {
            self.begin(row.clone().next(), row.size_hint().0);
        }
        // An endless row is refused before it is read.
        if row.size_hint().1.is_none_or(|most| most > Board::MAX_CELLS)
            && row.clone().nth(Board::MAX_CELLS).is_some()
        {
            return Err(BoardError::TooLarge);
        }
        self.tiling.may_compose |= !self.tiling.store.push_chars(row);
        self.end_row()
    }

    #[inline(never)]
    fn push_tiles(&mut self, row: impl Iterator<Item = impl AsRef<str>>) -> Result<(), BoardError> {
        let length = row.size_hint().0;
        for (column, tile) in row.take(Board::MAX_CELLS + 1 - self.tiling.cell_count).enumerate() {
            let tile = tile.as_ref();
            if self.count + column == 0 {
                self.begin(tile.chars().next(), length);
            }
            let code = match *tile.as_bytes() {
                [] => return Err(BoardError::EmptyTile { row: self.count, column }),
                [byte] => byte.into(),
                _ => {
                    self.tiling.may_compose |= !tile.chars().all(is_plain);
                    self.tiling.insert(tile)
                }
            };
            self.tiling.store.push(code);
        }
        self.end_row()
    }

    /// Takes the cells that have been pushed since the last row as another.
    #[inline(always)]
    fn end_row(&mut self) -> Result<(), BoardError> {
        let cells = self.tiling.store.codes().len();
        let found = cells - self.tiling.cell_count;
        if cells > Board::MAX_CELLS {
            return Err(BoardError::TooLarge);
        }
        if found != self.columns && self.count > 0 {
            return Err(BoardError::Ragged { row: self.count, found, expected: self.columns });
        }
        (self.count, self.columns, self.tiling.cell_count) = (self.count + 1, found, cells);
        Ok(())
    }

    fn finish_with(
        mut self,
        mut rows: impl Iterator<Item = impl AsRef<str>>,
    ) -> Result<Board, BoardError> {
        rows.try_for_each(|row| self.push_letters(row.as_ref()))?;
        self.finish()
    }

    #[inline(always)]
    fn finish(self) -> Result<Board, BoardError> {
        let Self { tiling: mut compared, count: rows, columns, .. } = self;
        if columns == 0 {
            return Err(BoardError::Empty);
        }
        compared.store.pad();
        heap::keep_room_for(compared.cell_count);
        let (adjacency, folding) = (Adjacency::Orthogonal, Folding::EXACT);
        let board = Board { rows, columns, adjacency, folding, compared, written: None };
        Ok(if board.compared.may_compose { board.folded(folding) } else { board })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Codes, Folding};

    #[test]
    fn whole_rows_and_single_tiles_give_the_same_board_or_the_same_error() {
        let rows = [
            "",
            "a",
            "ab",
            "Ab",
            "é",
            "e\u{301}",
            "aé",
            "\r\n",
            "\n\r",
            "\0\t",
            "abc",
            "я",
            "яЖ",
            "яab",
            "яω",
            "и\u{306}",
        ];
        for (a, b) in rows.iter().flat_map(|&a| rows.map(|b| (a, b))) {
            for rows in [vec![a, b], vec![a, a, b, a]] {
                let by_tiles = Board::from_tiles(rows.iter().map(|row| letters(row)));
                assert_eq!(Board::from_rows(&rows), by_tiles, "{rows:?}");
                let Ok(board) = by_tiles else { continue };
                assert!(board.tile_rows().map(String::from_iter).eq(rows.iter().copied()));
                if board.tile_rows().flatten().all(|tile| tile.chars().count() == 1) {
                    assert_eq!(
                        Board::from_chars(rows.iter().map(|row| row.chars())),
                        Ok(board.clone())
                    );
                    let chars = Vec::from_iter(rows.iter().map(|row| Vec::from_iter(row.chars())));
                    assert_eq!(Board::from_chars(&chars), Ok(board));
                }
            }
        }
    }

    #[test]
    fn one_odd_letter_is_kept_wherever_it_stands() {
        let kinds = ["a", "é", "þ", "ÿ", "ą", "я", "Ѐ", "ґ", "я\u{483}", "ω", "語", "\t", "\r\n"];
        for (usual, odd) in kinds.iter().flat_map(|&usual| kinds.map(|odd| (usual, odd))) {
            for (before, after) in
                (0..35).flat_map(|before| [0, 1, 7, 16].map(|after| (before, after)))
            {
                let row = [vec![usual; before], vec![odd], vec![usual; after]].concat();
                let rows = [vec![usual; row.len()], row];
                let board = Board::from_rows(rows.iter().map(|row| row.concat())).unwrap();
                assert!(board.tile_rows().map(Vec::from_iter).eq(rows.clone()), "{rows:?}");
            }
        }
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

    #[test]
    fn the_bytes_and_the_symbols_are_both_folded() {
        let written = Board::from_rows(["aB", "bA"]).unwrap();
        let folded = written.clone().with_folding(Folding::EXACT.ignore_case(true));
        assert_eq!((written.symbol_count(), folded.codes()), (4, Codes::Narrow(b"abba")));
        assert!(folded.symbols().iter().map(|symbol| symbol.index()).eq([0, 1, 1, 0]));
        assert_eq!(folded.to_string(), "aB\nbA");
        assert_eq!(folded.with_folding(Folding::EXACT).codes(), Codes::Narrow(b"aBbA"));
    }
}
