//! Cutting a file of Boggle boards into the text of each.

use std::io::Read;

use crate::limits::{MAX_BYTES, MAX_CELLS};
use crate::{BoggleReader, Lines, ReadError, Shape, read_board};

/// This many lines that are no boards are the rows of one.
const TELLING_ROWS: usize = 100;

/// The most blank lines that may stand between every two rows of a board.
const MOST_SPACING: usize = 3;

const AS_ROWS: &str = "the opening lines were read as the rows of one board";
const AS_BOARDS: &str = "each line was read as a whole board, not as a row";

/// The texts of the boards in a stream, for a [`BoggleReader`].
///
/// A board is one line, unless the stream opens with the rows of a board. Then a wider gap than
/// that between the rows parts the boards. A first line that can only be a board is given at once.
/// One that may be a row, such as `pers`, waits for the lines that tell, so the result never
/// depends on how the bytes arrive.
pub struct BoardTexts<R> {
    lines: Lines<R>,
    shape: Option<Shape>,
    text: String,
    layout: Option<Layout>,
    /// How many more lines would make a square of the opening boards, were they rows.
    rest_of_square: Option<usize>,
    doubt: Option<&'static str>,
}

#[derive(Clone, Copy)]
enum Layout {
    Boards,
    /// Rows, with so many blank lines between them.
    Rows(usize),
}

impl<R: Read> BoardTexts<R> {
    /// The boards in `lines`, which have this `shape` or any.
    pub fn new(lines: Lines<R>, shape: Option<Shape>) -> Self {
        Self { lines, shape, text: String::new(), layout: None, rest_of_square: None, doubt: None }
    }

    /// The number of the next line, and the board that starts there: none, for a comment or a blank.
    pub fn next_text(&mut self) -> Option<Result<(usize, &str), ReadError>> {
        let number = self.lines.number() + 1;
        let line = self.lines.next_line().map(|line| line.map(str::trim));
        let is_at_a_gap = matches!(line, None | Some(Ok("")));
        if self.rest_of_square.take_if(|rest| *rest == 0).is_some() && is_at_a_gap {
            self.doubt = Some(AS_BOARDS);
        }
        match line? {
            Ok(line) if line.is_empty() || is_comment(line) => return Some(Ok((number, ""))),
            Ok(line) => line.clone_into(&mut self.text),
            Err(error) => return Some(Err(error)),
        }
        self.layout = self.layout.or_else(|| Some(self.opening_layout()));
        self.rest_of_square = self.rest_of_square.map(|rest| rest - 1);
        let Some(Layout::Rows(spacing)) = self.layout else {
            return Some(Ok((number, &self.text)));
        };
        let mut blanks = 0;
        while blanks <= spacing && self.text.len() <= MAX_BYTES {
            let row = match self.lines.next_line() {
                Some(Ok(row)) => row.trim(),
                Some(Err(error)) => return Some(Err(error)),
                None => break,
            };
            self.text.extend(["\n", row]);
            blanks = if row.is_empty() { blanks + 1 } else { 0 };
        }
        Some(Ok((number, self.text.trim_end())))
    }

    /// Whether another line has arrived.
    pub fn has_line_ready(&self) -> bool {
        self.lines.has_line_ready()
    }

    /// How the lines were read, if they may have been meant otherwise. It is given only once.
    pub fn take_doubt(&mut self) -> Option<&'static str> {
        self.doubt.take().filter(|_| self.shape.is_none())
    }

    /// Whether the line in `text` is a whole board or the first row of one.
    fn opening_layout(&mut self) -> Layout {
        if matches!(&*self.text, "{" | "[") {
            return Layout::Rows(0);
        }
        let (shape, width) = (self.shape, row_width(&self.text));
        let is_run = shape.is_none() && self.text.chars().all(|c| c.is_alphabetic() || c == '.');
        // Runs of letters are rows only if they make a square, and one line more tells.
        let enough = if is_run { width.min(MAX_CELLS.isqrt()) + 1 } else { TELLING_ROWS };
        let (mut rows, mut blanks, mut ahead, mut spacing) = (1, 0, 0, None);
        let mut may_be_rows = !is_board(&self.text, shape);
        while may_be_rows && rows < enough && ahead <= MAX_BYTES {
            match self.lines.peek(&mut ahead).map(str::trim) {
                Some("") if blanks < spacing.unwrap_or(MOST_SPACING) => blanks += 1,
                Some("") | None => break,
                Some(row) => {
                    may_be_rows = *spacing.get_or_insert(blanks) == blanks && !is_board(row, shape);
                    (rows, blanks) = (rows + 1, 0);
                }
            }
        }
        match spacing.filter(|_| may_be_rows && (!is_run || rows == width)) {
            Some(spacing) => {
                self.doubt = Some(AS_ROWS);
                return Layout::Rows(spacing);
            }
            None if width == 4 => self.doubt = Some(AS_BOARDS),
            None => self.rest_of_square = (width > 4).then_some(width),
        }
        Layout::Boards
    }
}

/// The number of tiles in `line`, if it can be one row, or else 0.
fn row_width(line: &str) -> usize {
    let row = read_board(line, None).ok().filter(|reading| reading.value.rows() == 1);
    row.map_or(0, |row| row.value.columns())
}

/// Whether `line` is a whole board. Four tiles on one line are more often a row than a 2x2 board.
fn is_board(line: &str, shape: Option<Shape>) -> bool {
    let Ok(reading) = BoggleReader::new(shape).read(line) else { return line.contains('/') };
    shape.is_some() || reading.value.rows().min(reading.value.columns()) > 1 && row_width(line) != 4
}

/// `# a/. b` is a board with a hole.
fn is_comment(line: &str) -> bool {
    line.starts_with(['#', '/'])
        && (line == "#" || line.trim_start_matches(['#', '/']).starts_with(' '))
        && !(line.contains('/') && BoggleReader::default().read(line).is_ok())
}
