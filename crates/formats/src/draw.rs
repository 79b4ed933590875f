//! Drawing a board, and a path on it, as text.

use std::collections::HashMap;
use std::fmt::{self, Write};
use std::ops::Range;

use unicode_width::UnicodeWidthStr;
use wordsearch_core::{Board, Cell};

use crate::{Shape, excerpt};

/// A board with more rows or columns than this is cropped to its path.
const WHOLE_SIDE: usize = 24;

/// A path that spans more rows or columns than this is listed, not drawn.
const DRAWN_SIDE: usize = 256;

const TILE_LETTERS: usize = 12;
const HIGHLIGHT: (&str, &str) = ("\x1b[1;32m", "\x1b[0m");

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
            self.path.iter().enumerate().try_for_each(|(step, &cell)| {
                let (row, column) = self.board.coordinates(cell);
                write!(f, "{}({row},{column})", if step == 0 { "" } else { " " })
            })
        })
    }

    /// The rows or columns to show: all of a small board, or the path's and one either side.
    fn window(&self, side: usize, place: fn((usize, usize)) -> usize) -> Range<usize> {
        let places = self.path.iter().map(|&cell| place(self.board.coordinates(cell)));
        match (places.clone().min(), places.max()) {
            (Some(first), Some(last)) if side > WHOLE_SIDE => {
                first.saturating_sub(1)..side.min(last + 2)
            }
            _ => 0..side,
        }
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
            let (last_row, last_column, shape) =
                (rows.end - 1, columns.end - 1, Shape::of(self.board));
            writeln!(
                f,
                "rows {} to {last_row} and columns {} to {last_column} of {shape}, from 0:",
                rows.start, columns.start
            )?;
        }
        let sheet = Sheet::new(*self, rows.clone(), columns);
        for row in rows.clone() {
            writeln!(f, "{}", sheet.tiles(row)?.trim_end())?;
            if !self.path.is_empty() && row + 1 < rows.end {
                writeln!(f, "{}", sheet.arrows_below(row)?.trim_end())?;
            }
        }
        Ok(())
    }
}

type Place = (usize, usize);

/// A drawing laid out in columns of one width.
struct Sheet<'a> {
    drawing: Drawing<'a>,
    columns: Range<usize>,
    /// The index in the path of each of its places.
    steps: HashMap<Place, usize>,
    width: usize,
}

impl<'a> Sheet<'a> {
    fn new(drawing: Drawing<'a>, rows: Range<usize>, columns: Range<usize>) -> Self {
        let steps =
            drawing.path.iter().map(|&cell| drawing.board.coordinates(cell)).zip(0..).collect();
        let mut sheet = Self { drawing, columns: columns.clone(), steps, width: 0 };
        let places = rows.flat_map(|row| columns.clone().map(move |column| (row, column)));
        sheet.width = places.map(|place| sheet.label(place).width()).max().unwrap_or(0);
        sheet
    }

    fn label(&self, (row, column): Place) -> String {
        let board = self.drawing.board;
        let tile = board.cell_at(row, column).map_or("", |cell| board.tile(cell));
        let mut label = excerpt(tile, TILE_LETTERS);
        if label.contains(char::is_whitespace) || label.width() == 0 {
            label = format!("'{label}'");
        }
        match self.steps.get(&(row, column)) {
            Some(step) if label.ends_with(|c: char| c.is_numeric()) => {
                format!("{label}:{}", step + 1)
            }
            Some(step) => format!("{label}{}", step + 1),
            None => label,
        }
    }

    /// The first mark if the path steps from `a` to `b`, and the second if from `b` to `a`.
    fn arrow(&self, a: Place, b: Place, marks: [char; 2]) -> Option<char> {
        let (a, b) = (*self.steps.get(&a)?, *self.steps.get(&b)?);
        (a.abs_diff(b) == 1).then(|| marks[usize::from(b < a)])
    }

    fn tiles(&self, row: usize) -> Result<String, fmt::Error> {
        let mut line = String::new();
        for column in self.columns.clone() {
            let label = self.label((row, column));
            let is_lit = self.drawing.is_coloured && self.steps.contains_key(&(row, column));
            let (on, off) = if is_lit { HIGHLIGHT } else { ("", "") };
            write!(line, "{on}{label}{off}{:1$} ", "", self.width - label.width())?;
            if !self.steps.is_empty() {
                write!(
                    line,
                    "{} ",
                    self.arrow((row, column), (row, column + 1), ['→', '←']).unwrap_or(' ')
                )?;
            }
        }
        Ok(line)
    }

    fn arrows_below(&self, row: usize) -> Result<String, fmt::Error> {
        let mut line = String::new();
        for column in self.columns.clone() {
            let vertical = self.arrow((row, column), (row + 1, column), ['↓', '↑']).unwrap_or(' ');
            let falling = self.arrow((row, column), (row + 1, column + 1), ['↘', '↖']);
            let rising = self.arrow((row + 1, column), (row, column + 1), ['↗', '↙']);
            let diagonal = falling.and(rising).map(|_| '╳').or(falling).or(rising).unwrap_or(' ');
            write!(line, "{vertical:0$} {diagonal} ", self.width)?;
        }
        Ok(line)
    }
}
