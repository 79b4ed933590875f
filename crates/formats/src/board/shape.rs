//! A size that is stated, on a first line or by the caller. It is never trusted with memory.

use std::fmt;
use std::str::FromStr;

use wordsearch_core::Board;

use crate::bounded::Rows;
use crate::fields::without_ending;
use crate::limits::{MAX_CELLS, too_many_cells};
use crate::text::is_integer;
use crate::{ReadError, Reading};

/// A board's rows and columns, written `2x3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    rows: usize,
    columns: usize,
}

impl Shape {
    /// The number of rows.
    pub fn rows(self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn columns(self) -> usize {
        self.columns
    }

    /// The shape of `board`.
    pub fn of(board: &Board) -> Self {
        Self { rows: board.rows(), columns: board.columns() }
    }

    pub(crate) fn new(rows: usize, columns: usize) -> Self {
        Self { rows, columns }
    }

    pub(crate) fn cells(self) -> usize {
        self.rows.saturating_mul(self.columns)
    }

    /// Cuts a run of exactly [`Self::cells`] tiles into rows.
    pub(crate) fn cut(
        self,
        mut tiles: impl Iterator<Item = impl AsRef<str>>,
    ) -> Result<Board, ReadError> {
        let mut rows = Rows::default();
        for _ in 0..self.rows {
            rows.push(tiles.by_ref().take(self.columns).map(Ok))?;
        }
        rows.finish()
    }

    /// Reads `2 3`, `2x3` or `2,3`, or `3` for a square. The numbers may be absurd.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let is_separator = |c: char| c.is_whitespace() || "xX×*,;".contains(c);
        let text = without_ending(text.trim());
        let (rows, columns) = text.split_once(is_separator).unwrap_or((text, text));
        let number = |text: &str| is_integer(text).then(|| text.parse().unwrap_or(usize::MAX));
        let columns = columns.trim_start_matches(is_separator);
        Some(Self { rows: number(rows)?, columns: number(columns)? })
    }
}

impl FromStr for Shape {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        match Self::parse(text) {
            Some(shape) if shape.cells() > MAX_CELLS => Err(too_many_cells()),
            Some(shape) if shape.cells() > 0 => Ok(shape),
            _ => Err(ReadError::new("a size is rows by columns, such as 2x3")),
        }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}

/// Checks a board against a stated shape, cutting it into rows if it is flat.
pub(super) fn fit(
    reading: Reading<Board>,
    shape: Option<Shape>,
) -> Result<Reading<Board>, ReadError> {
    let found = Shape::of(&reading.value);
    let Some(shape) = shape.filter(|&shape| shape != found) else { return Ok(reading) };
    if found.rows.min(found.columns) > 1 || found.cells() != shape.cells() {
        let cause = format!("the size is given as {shape} but the board is {found}");
        return Err(ReadError::new(cause));
    }
    Ok(Reading { value: shape.cut(reading.value.tile_rows().flatten())?, ..reading })
}
