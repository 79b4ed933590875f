//! Building a board a row at a time, and the checks that make one valid.

use super::tiling::Tiling;
use super::{Board, BoardError};
use crate::letters;
use crate::letters::{is_one_byte_a_letter, is_plain, push_plain};

/// The cells to set aside after the first row. If the number of rows is not known, a small square
/// is assumed.
#[inline]
pub(super) fn room_for(columns: usize, expected_rows: usize) -> usize {
    let rows = if expected_rows > 1 { expected_rows } else { columns.min(256) };
    columns.saturating_mul(rows).min(1 << 20)
}

/// Whether a row of `found` tiles can go below so many `rows` of so many `columns`.
#[inline(always)]
pub(super) fn check_row(rows: usize, columns: usize, found: usize) -> Result<(), BoardError> {
    if rows * columns + found > Board::MAX_CELLS {
        return Err(BoardError::TooLarge);
    }
    if rows > 0 && found != columns {
        return Err(BoardError::Ragged { row: rows, found, expected: columns });
    }
    Ok(())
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
    pub(super) fn expecting(expected_rows: usize) -> Self {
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
            if !builder.tiling.wide.is_empty() || !is_one_byte_a_letter(row.as_bytes()) {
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
    pub(super) fn append_tiles(
        &mut self,
        row: impl Iterator<Item = impl AsRef<str>>,
    ) -> Result<(), BoardError> {
        let start = self.begin_row(row.size_hint().0);
        for (column, tile) in row.take(Board::MAX_CELLS + 1 - self.rows * self.columns).enumerate()
        {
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
        check_row(self.rows, self.columns, found)?;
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
