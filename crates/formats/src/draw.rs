//! Drawing a board, and a path on it, as text.

use std::collections::HashMap;
use std::fmt::{self, Write};
use std::ops::Range;

use itertools::{Itertools, iproduct};
use unicode_width::UnicodeWidthStr;
use wordsearch_core::{Board, Cell};

use crate::{Shape, excerpt};

/// A board with more rows or columns than this is cropped to its path.
const WHOLE_SIDE: usize = 24;

/// A path that spans more rows or columns than this is listed, not drawn.
const DRAWN_SIDE: usize = 256;

const TILE_LETTERS: usize = 12;
const HIGHLIGHT: (&str, &str) = ("\x1b[1;32m", "\x1b[0m");

/// A row and a column.
type Place = (usize, usize);

/// A board as lines of text, safe for a terminal. Each cell of a path gets its number and an arrow.
///
/// ```
/// use wordsearch_core::{Board, Cell};
///
/// let board = Board::from_rows(["AB", "CD"])?;
/// let path = [0, 1, 3].map(Cell::new);
/// let drawing = wordsearch_formats::Drawing::new(&board).with_path(&path);
/// assert_eq!(drawing.to_string(), "A1 → B2\n     ↓\nC    D3\n");
/// # Ok::<(), wordsearch_core::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Drawing<'a> {
    board: &'a Board,
    path: &'a [Cell],
    is_coloured: bool,
}

impl<'a> Drawing<'a> {
    /// The whole board, a row on each line.
    pub fn new(board: &'a Board) -> Self {
        Self { board, path: &[], is_coloured: false }
    }

    /// Marks `path`. A large board is cropped to it, and a path too large to draw is listed.
    #[must_use]
    pub fn with_path(self, path: &'a [Cell]) -> Self {
        Self { path, ..self }
    }

    /// Also marks the path with ANSI colour.
    #[must_use]
    pub fn with_colour(self, is_coloured: bool) -> Self {
        Self { is_coloured, ..self }
    }

    /// The path as `(row,column)` pairs from 0, on one line.
    pub fn coordinates(&self) -> impl fmt::Display {
        fmt::from_fn(|f| {
            let pairs = self.places().format_with(" ", |(r, c), f| f(&format_args!("({r},{c})")));
            write!(f, "{pairs}")
        })
    }

    fn places(&self) -> impl Iterator<Item = Place> {
        self.path.iter().map(|&cell| self.board.coordinates(cell))
    }

    /// The rows or columns to show: all of a small board, or the path's and one either side.
    fn window(&self, side: usize, place: fn(Place) -> usize) -> Range<usize> {
        let span = self.places().map(place).minmax().into_option().filter(|_| side > WHOLE_SIDE);
        span.map_or(0..side, |(first, last)| first.saturating_sub(1)..side.min(last + 2))
    }

    /// A tile, with its number if it is a `step` of the path.
    fn label(&self, (row, column): Place, step: Option<&usize>) -> String {
        let tile = self.board.cell_at(row, column).map_or("", |cell| self.board.tile(cell));
        let mut label = excerpt(tile, TILE_LETTERS);
        if label.contains(char::is_whitespace) || label.width() == 0 {
            label = format!("'{label}'");
        }
        match step {
            Some(step) if label.ends_with(char::is_numeric) => format!("{label}:{step}"),
            Some(step) => format!("{label}{step}"),
            None => label,
        }
    }

    /// Writes this part of the board, in columns of one width.
    fn draw(&self, rows: Range<usize>, columns: Range<usize>, f: &mut impl Write) -> fmt::Result {
        let steps: HashMap<Place, usize> = self.places().zip(1..).collect();
        let label = |place| self.label(place, steps.get(&place));
        // The first mark if the path steps from `a` to `b`, and the second if from `b` to `a`.
        let arrow = |a, b, marks: [char; 2]| {
            let (a, b) = (*steps.get(&a)?, *steps.get(&b)?);
            (a.abs_diff(b) == 1).then(|| marks[usize::from(b < a)])
        };
        let widths = iproduct!(rows.clone(), columns.clone()).map(|place| label(place).width());
        let width = widths.max().unwrap_or(0);
        for row in rows.clone() {
            let (mut tiles, mut arrows) = (String::new(), String::new());
            for column in columns.clone() {
                let (here, right, below) = ((row, column), (row, column + 1), (row + 1, column));
                let (label, is_lit) = (label(here), self.is_coloured && steps.contains_key(&here));
                let (on, off) = if is_lit { HIGHLIGHT } else { ("", "") };
                write!(tiles, "{on}{label}{off}{:1$} ", "", width - label.width())?;
                if !steps.is_empty() {
                    write!(tiles, "{} ", arrow(here, right, ['→', '←']).unwrap_or(' '))?;
                    let vertical = arrow(here, below, ['↓', '↑']).unwrap_or(' ');
                    let falling = arrow(here, (row + 1, column + 1), ['↘', '↖']);
                    let rising = arrow(below, right, ['↗', '↙']);
                    let diagonal = falling.and(rising).map(|_| '╳').or(falling).or(rising);
                    write!(arrows, "{vertical:width$} {} ", diagonal.unwrap_or(' '))?;
                }
            }
            writeln!(f, "{}", tiles.trim_end())?;
            if !steps.is_empty() && row + 1 < rows.end {
                writeln!(f, "{}", arrows.trim_end())?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for Drawing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self.window(self.board.rows(), |(row, _)| row);
        let columns = self.window(self.board.columns(), |(_, column)| column);
        if !self.path.is_empty() && rows.len().max(columns.len()) > DRAWN_SIDE {
            return writeln!(f, "too large to draw; (row,column) from 0: {}", self.coordinates());
        }
        if rows.len() * columns.len() < self.board.cell_count() {
            let span = |range: &Range<usize>| format!("{} to {}", range.start, range.end - 1);
            let shape = Shape::of(self.board);
            writeln!(f, "rows {} and columns {} of {shape}, from 0:", span(&rows), span(&columns))?;
        }
        self.draw(rows, columns, f)
    }
}
