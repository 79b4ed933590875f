//! Sizes that are stated, on a first line or by the caller. None is trusted with memory.

use std::fmt;
use std::str::FromStr;

use wordsearch_core::Board;

use super::{Rows, read_lines};
use crate::escape::quoted;
use crate::limits::{MAX_CELLS, too_many_cells};
use crate::text::{Line, is_integer};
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

    pub(super) fn cells(self) -> usize {
        self.rows.saturating_mul(self.columns)
    }

    /// Cuts a run of exactly [`Self::cells`] tiles into rows.
    pub(super) fn cut(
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
    fn parse(text: &str) -> Option<Self> {
        let is_separator = |c: char| c.is_whitespace() || "xX×*,;".contains(c);
        let text = text.trim().trim_end_matches([',', ';']);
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
        return Err(ReadError::new(format!(
            "the size is given as {shape} but the board is {found}"
        )));
    }
    Ok(Reading { value: shape.cut(reading.value.tile_rows().flatten())?, ..reading })
}

/// Reads lines of which the first may be a size, or a row of digits.
pub(super) fn read_sized(
    lines: &[Line<'_>],
    shape: Option<Shape>,
) -> Result<Reading<Board>, ReadError> {
    let [first, rest @ ..] = lines else { return read_lines(lines, shape) };
    let Some(stated) = Shape::parse(first.text).filter(|_| !rest.is_empty()) else {
        return read_lines(lines, shape);
    };
    let is_one_number = is_integer(first.text.trim());
    let below = if is_one_number && stated.rows == rest.len() && rest.len() > 1 {
        read_lines(rest, None)
    } else {
        read_lines(rest, Some(stated))
    };
    let below = below.and_then(|below| fit(below, shape));
    let has_digits = rest.iter().any(|line| line.text.contains(|c: char| c.is_ascii_digit()));
    let may_be_a_row = has_digits || shape.is_some() || (is_one_number && below.is_err());
    let whole = may_be_a_row.then(|| read_lines(lines, shape).ok()).flatten();
    match (below, whole) {
        (Ok(below), Some(whole)) => {
            let (below, whole) = (Shape::of(&below.value), Shape::of(&whole.value));
            let cause = format!(
                "{} may be a size or a row of tiles; choose with --size {below} or --size {whole}",
                quoted(first.text.trim())
            );
            Err(ReadError::new(cause).at(first.number))
        }
        (Ok(reading), None) | (Err(_), Some(reading)) => Ok(reading),
        (Err(_), None) if stated.cells() > MAX_CELLS && !is_one_number => {
            Err(too_many_cells().at(first.number))
        }
        (Err(error), None) => Err(error.at(first.number)),
    }
}
