//! Sizes that are stated, on a first line or by the caller. None is trusted with memory.

use std::fmt;
use std::str::FromStr;

use wordsearch_core::Board;

use super::{Rows, read_lines};
use crate::escape::quoted;
use crate::fields::without_ending;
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
    let Some(header) = Header::read(lines) else { return read_lines(lines, shape) };
    let Line { number, text } = lines[0];
    let below = header.read_below().and_then(|below| fit(below, shape));
    let has_digits =
        header.below.iter().any(|line| line.text.contains(|c: char| c.is_ascii_digit()));
    let may_be_a_row = has_digits || shape.is_some() || (header.is_one_number && below.is_err());
    let whole = may_be_a_row.then(|| read_lines(lines, shape));
    match (below, whole) {
        // Hardly anyone states the size of a single row, and many write `1 2` above `3 4`.
        (Ok(_), Some(Ok(mut whole))) if header.shape.rows == 1 => {
            whole.notes.push(format!("line {number}: read as a row of digits, not as a size"));
            Ok(whole)
        }
        (Ok(below), Some(Ok(whole))) => {
            let (below, whole) = (Shape::of(&below.value), Shape::of(&whole.value));
            let cause = format!("{} may be a size or a row of tiles", quoted(text.trim()));
            let advice = format!("choose with --size {below} or --size {whole}");
            Err(ReadError::new(cause).advising(&advice).at(number))
        }
        (Ok(reading), _) | (_, Some(Ok(reading))) => Ok(reading),
        (_, Some(Err(error))) if header.is_one_number && has_digits => Err(error),
        _ if header.shape.cells() > MAX_CELLS => Err(too_many_cells().at(number)),
        (Err(error), _) => Err(error.at(number)),
    }
}

/// A size at the top of a board: `2 3`, the same on two lines, or one number.
struct Header<'l, 'a> {
    shape: Shape,
    is_one_number: bool,
    below: &'l [Line<'a>],
}

impl<'l, 'a> Header<'l, 'a> {
    fn read(lines: &'l [Line<'a>]) -> Option<Self> {
        let [first, below @ ..] = lines else { return None };
        let shape = Shape::parse(first.text).filter(|_| !below.is_empty())?;
        let is_number = |line: &Line| is_integer(without_ending(line.text.trim()));
        match below {
            [second, below @ ..]
                if is_number(first)
                    && is_number(second)
                    && below.first().is_some_and(|row| !is_number(row)) =>
            {
                let columns = Shape::parse(second.text)?.columns;
                Some(Self { shape: Shape { columns, ..shape }, is_one_number: false, below })
            }
            _ => Some(Self { shape, is_one_number: is_number(first), below }),
        }
    }

    /// One number is the count of rows, or else the side of a square.
    fn read_below(&self) -> Result<Reading<Board>, ReadError> {
        let counts_rows = self.is_one_number && self.shape.rows == self.below.len();
        read_lines(self.below, (!counts_rows).then_some(self.shape))
    }
}
