//! A board from all its rows at once.
//!
//! For an everyday search, building the board is much of the time. So the usual kinds of row take
//! short cuts here, and any other goes through a [`BoardBuilder`].

use std::borrow::Borrow;
use std::iter::Peekable;
use std::sync::Arc;

use super::builder::{check_row, room_for};
use super::cells::{Cells, FEW_CELLS, Stored};
use super::tiling::Tiling;
use super::{Board, BoardBuilder, BoardError};
use crate::letters::{are_plain, is_one_byte_a_letter, push_even, push_uneven};
use crate::{Adjacency, Cpu, Folding};

/// Rows beyond this are taken one by one, so that an endless board is refused.
const MOST_JOINED_BYTES: usize = 1 << 20;

impl Board {
    /// A board with one letter in each cell.
    ///
    /// # Errors
    ///
    /// If the rows differ in length, or hold no letters or too many.
    #[inline(always)]
    pub fn from_rows(rows: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, BoardError> {
        // Rows of one length are joined first, since one look at them all is quicker than one at each.
        let mut rows = rows.into_iter().fuse().peekable();
        let length = rows.peek().map_or(0, |row| row.as_ref().len());
        let (mut few, mut many, mut count) = ([b' '; FEW_CELLS], Vec::new(), 0);
        let fits = |row: &str, count| may_join(count, length) && row.len() == length;
        while let Some(place) = few.get_mut(count * length..(count + 1) * length)
            && let Some(row) = rows.next_if(|row| fits(row.as_ref(), count))
        {
            place.copy_from_slice(row.as_ref().as_bytes());
            count += 1;
        }
        if rows.peek().is_none() && count > 0 && is_one_byte_a_letter(&few) {
            return Ok(Self::of_few(few, count, length));
        }
        while let Some(row) = rows.next_if(|row| fits(row.as_ref(), count)) {
            if many.is_empty() {
                many = with_room(&few, count, rows.size_hint().0, length);
            }
            many.extend_from_slice(row.as_ref().as_bytes());
            count += 1;
        }
        if rows.peek().is_none()
            && many.first().is_some_and(u8::is_ascii)
            && is_one_byte_a_letter(&many)
        {
            return Ok(Self::new(Tiling::narrow(many), count, length));
        }
        let joined = if many.is_empty() { &few[..count * length] } else { &many };
        Cpu::detect().run(
            #[inline(always)]
            || Self::from_other_rows(joined, length, rows),
        )
    }

    /// Decodes rows for as long as they have as many characters as each other.
    #[inline(always)]
    fn from_other_rows(
        joined: &[u8],
        length: usize,
        mut rest: Peekable<impl Iterator<Item = impl AsRef<str>>>,
    ) -> Result<Self, BoardError> {
        let mut joined_rows = joined.chunks(length.max(1));
        let expected_rows = rest.size_hint().0.saturating_add(joined_rows.len());
        let mut codes = Vec::with_capacity(
            expected_rows.saturating_add(1).saturating_mul(length).min(MOST_JOINED_BYTES),
        );
        let (mut count, mut columns, mut is_regular) = (0, 0, true);
        if rest.peek().is_none() && push_even(joined, &mut codes) {
            count = joined_rows.by_ref().count();
            columns = codes.len() / count;
        }
        // A board too large to join is left to the builder, which keeps ASCII in bytes.
        let is_joinable = may_join(expected_rows, length);
        while is_joinable && is_regular && may_join(count, length) {
            match joined_rows.next() {
                Some(row) => push_uneven(row, &mut codes),
                None if let Some(row) = rest.next() => {
                    push_uneven(row.as_ref().as_bytes(), &mut codes)
                }
                None if are_plain(&codes) && codes.iter().any(|&code| code >= 0x80) => {
                    return Ok(Self::of_plain(codes, count, columns));
                }
                None => break,
            }
            (count, columns) = (count + 1, if count == 0 { codes.len() } else { columns });
            is_regular = codes.len() == count * columns;
        }

        let (mut builder, mut decoded) =
            (BoardBuilder::expecting(expected_rows), codes.into_iter());
        for row in 1..=count {
            let row = decoded.by_ref().take(if row < count { columns } else { usize::MAX });
            builder.push_letters(&String::from_iter(row.filter_map(char::from_u32)))?;
        }
        joined_rows.try_for_each(|row| {
            builder.push_letters(str::from_utf8(row).expect("it was text")).map(drop)
        })?;
        rest.try_for_each(|row| builder.push_letters(row.as_ref()).map(drop))?;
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
    #[inline(always)]
    pub fn from_chars(
        rows: impl IntoIterator<Item = impl IntoIterator<Item = impl Borrow<char>, IntoIter: Clone>>,
    ) -> Result<Self, BoardError> {
        let mut rows = rows
            .into_iter()
            .fuse()
            .map(|row| row.into_iter().map(|c| u32::from(*c.borrow())))
            .peekable();
        let length = rows.peek().map_or(0, |row| row.size_hint().0);
        let (mut few, mut many, mut count) = ([b' '; FEW_CELLS], Vec::new(), 0);
        while let Some(row) = rows.next_if(|row| {
            may_join(count, length)
                && row.size_hint() == (length, Some(length))
                && row.clone().fold(0, |bits, code| bits | code) < 0x80
        }) {
            if let Some(place) = few.get_mut(count * length..(count + 1) * length) {
                place.iter_mut().zip(row).for_each(|(byte, code)| *byte = code as u8);
            } else {
                if many.is_empty() {
                    many = with_room(&few, count, rows.size_hint().0, length);
                }
                many.extend(row.map(|code| code as u8));
            }
            count += 1;
        }
        if count > 0 && rows.peek().is_none() {
            return Ok(if many.is_empty() {
                Self::of_few(few, count, length)
            } else {
                Self::new(Tiling::narrow(many), count, length)
            });
        }
        let joined = if many.is_empty() { &few[..count * length] } else { &many };
        Cpu::detect().run(
            #[inline(always)]
            || Self::from_other_chars(joined, length, rows),
        )
    }

    #[inline(always)]
    fn from_other_chars(
        joined: &[u8],
        mut columns: usize,
        rest: impl Iterator<Item = impl Iterator<Item = u32>>,
    ) -> Result<Self, BoardError> {
        let mut count = joined.len() / columns.max(1);
        let mut codes =
            Vec::with_capacity(room_for(columns, rest.size_hint().0.saturating_add(count)));
        codes.extend(joined.iter().map(|&byte| u32::from(byte)));
        for row in rest {
            codes.extend(row.take(Self::MAX_CELLS + 1 - codes.len()));
            let found = codes.len() - count * columns;
            check_row(count, columns, found)?;
            (count, columns) = (count + 1, found);
        }
        if codes.is_empty() {
            Err(BoardError::Empty)
        } else if codes.iter().all(|&code| code < 0x80) {
            Ok(Self::new(
                Tiling::narrow(codes.iter().map(|&code| code as u8).collect()),
                count,
                columns,
            ))
        } else if are_plain(&codes) {
            Ok(Self::of_plain(codes, count, columns))
        } else {
            let mut tiling = Tiling::wide(codes);
            tiling.may_compose = true;
            Ok(Self::new(tiling, count, columns))
        }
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
    fn of_cells(cells: Cells, rows: usize, columns: usize) -> Self {
        Self { rows, columns, adjacency: Adjacency::Orthogonal, folding: Folding::EXACT, cells }
    }

    #[inline(always)]
    fn of_few(bytes: [u8; FEW_CELLS], rows: usize, columns: usize) -> Self {
        Self::of_cells(Cells::of_few(bytes, rows * columns, 0), rows, columns)
    }

    #[inline(always)]
    pub(super) fn new(written: Tiling, rows: usize, columns: usize) -> Self {
        Self::of_cells(Cells::Many(Stored::new(Arc::new(written), Folding::EXACT)), rows, columns)
    }

    /// The codes must be plain, and not all ASCII.
    #[inline(always)]
    fn of_plain(codes: Vec<u32>, rows: usize, columns: usize) -> Self {
        let page = codes[0] & !0xff;
        if codes.len() > FEW_CELLS || codes.iter().fold(0, |bits, code| bits | code ^ page) > 0xff {
            return Self::new(Tiling::wide(codes), rows, columns);
        }
        let mut bytes = [0; FEW_CELLS];
        bytes.iter_mut().zip(&codes).for_each(|(byte, &code)| *byte = code as u8);
        Self::of_cells(Cells::of_few(bytes, codes.len(), page), rows, columns)
    }
}

#[inline(always)]
fn may_join(count: usize, length: usize) -> bool {
    length > 0 && count.saturating_add(1).saturating_mul(length) <= MOST_JOINED_BYTES
}

/// The `count` rows that are in `few`, with room for the next one and `more_rows` after it.
#[inline(always)]
fn with_room(few: &[u8], count: usize, more_rows: usize, length: usize) -> Vec<u8> {
    let mut many = Vec::with_capacity(
        room_for(length, if more_rows > 0 { more_rows.saturating_add(count + 1) } else { 0 })
            .max(2 * FEW_CELLS),
    );
    many.extend_from_slice(&few[..count * length]);
    many
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Codes, letters};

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
}
