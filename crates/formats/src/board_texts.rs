//! Cutting a file of Boggle boards into the text of each.

use std::collections::VecDeque;
use std::io::Read;

use wordsearch_core::letters;

use crate::board::{Shape, read_board};
use crate::boggle::BoggleReader;
use crate::limits::{MAX_BYTES, MAX_CELLS};
use crate::lines::Lines;
use crate::reading::ReadError;

/// This many lines that are no boards are the rows of one.
const TELLING_ROWS: usize = 100;

/// The texts of the boards in a stream, for a [`BoggleReader`].
///
/// A board is one line, unless the stream opens with the rows of a board. Then blank lines part the
/// boards. A first line that can only be a board is given at once. One that may be a row, such as
/// `pers`, waits for the lines that tell, so the result never depends on how the bytes arrive.
#[derive(Debug)]
pub struct BoardTexts<R> {
    source: Lookahead<R>,
    shape: Option<Shape>,
    text: String,
    has_rows: Option<bool>,
    /// The line before which the opening boards would end if they were the rows of a square.
    end_of_square: Option<usize>,
    doubt: Option<&'static str>,
}

/// Lines, of which some have been read before their turn.
#[derive(Debug)]
struct Lookahead<R> {
    lines: Lines<R>,
    waiting: VecDeque<Result<String, ReadError>>,
    current: String,
}

impl<R: Read> Lookahead<R> {
    fn next_line(&mut self) -> Option<Result<&str, ReadError>> {
        let Some(line) = self.waiting.pop_front() else { return self.lines.next_line() };
        Some(line.map(|line| {
            self.current = line;
            &*self.current
        }))
    }

    /// Reads one more line ahead, and gives it unless it is blank or unreadable.
    fn peek_further(&mut self) -> Option<&str> {
        self.waiting.push_back(self.lines.next_line()?.map(|line| line.trim().to_owned()));
        self.waiting.back()?.as_deref().ok().filter(|line| !line.is_empty())
    }
}

const AS_ROWS: &str = "the lines up to a blank one were read as the rows of one board";
const AS_BOARDS: &str = "each line was read as a whole board, not as a row";

impl<R: Read> BoardTexts<R> {
    /// The boards in `lines`, which have this `shape` or any.
    pub fn new(lines: Lines<R>, shape: Option<Shape>) -> Self {
        let source = Lookahead { lines, waiting: VecDeque::new(), current: String::new() };
        Self {
            source,
            shape,
            text: String::new(),
            has_rows: None,
            end_of_square: None,
            doubt: None,
        }
    }

    /// The number of the next line, and the board that starts there: none, for a comment or a blank.
    pub fn next_text(&mut self) -> Option<Result<(usize, &str), ReadError>> {
        let number = self.source.lines.number() - self.source.waiting.len() + 1;
        let line = self.source.next_line().map(|line| line.map(str::trim));
        if matches!(line, None | Some(Ok(""))) && self.end_of_square.take() == Some(number) {
            self.doubt = Some(AS_BOARDS);
        }
        match line? {
            Ok(line) if line.is_empty() || is_comment(line) => return Some(Ok((number, ""))),
            Ok(line) => line.clone_into(&mut self.text),
            Err(error) => return Some(Err(error)),
        }
        self.has_rows = self.has_rows.or_else(|| Some(self.opens_with_rows(number)));
        while self.has_rows == Some(true) && self.text.len() <= MAX_BYTES {
            match self.source.next_line() {
                Some(Ok(row)) if !row.trim().is_empty() => self.text.extend(["\n", row.trim()]),
                Some(Err(error)) => return Some(Err(error)),
                _ => break,
            }
        }
        Some(Ok((number, &self.text)))
    }

    /// Whether another line has arrived.
    pub fn has_line_ready(&self) -> bool {
        !self.source.waiting.is_empty() || self.source.lines.has_line_ready()
    }

    /// How the lines were read, if they may have been meant otherwise. It is given only once.
    pub fn take_doubt(&mut self) -> Option<&'static str> {
        self.doubt.take().filter(|_| self.shape.is_none())
    }

    /// Whether the line in `text`, which has this `number`, is the first row of a board.
    fn opens_with_rows(&mut self, number: usize) -> bool {
        let (shape, width) = (self.shape, letters(&self.text).count());
        let is_run = shape.is_none() && self.text.chars().all(|c| c.is_alphabetic() || c == '.');
        // Runs of letters are rows only if they make a square, and one line more tells.
        let enough = if is_run { width.min(MAX_CELLS.isqrt()) + 1 } else { TELLING_ROWS };
        let (mut rows, mut bytes, mut has_board) = (1, 0, is_board(&self.text, shape));
        while self.text != "{" && !has_board && rows < enough && bytes <= MAX_BYTES {
            let Some(row) = self.source.peek_further() else { break };
            (rows, bytes, has_board) = (rows + 1, bytes + row.len(), is_board(row, shape));
        }
        let has_rows = self.text == "{" || !has_board && rows > 1 && (!is_run || rows == width);
        match has_rows {
            true => self.doubt = Some(AS_ROWS),
            false if is_run && width == 4 => self.doubt = Some(AS_BOARDS),
            false => self.end_of_square = (is_run && width > 4).then_some(number + width),
        }
        has_rows
    }
}

/// Whether `line` is a whole board. Four tiles on one line are more often a row than a 2x2 board.
fn is_board(line: &str, shape: Option<Shape>) -> bool {
    let Ok(reading) = BoggleReader::new(shape).read(line) else { return line.contains('/') };
    let is_four_in_a_row =
        || read_board(line, None).is_ok_and(|it| Shape::of(&it.value) == Shape::new(1, 4));
    shape.is_some() || reading.value.rows().min(reading.value.columns()) > 1 && !is_four_in_a_row()
}

/// `# a/. b` is a board with a hole.
fn is_comment(line: &str) -> bool {
    line.starts_with(['#', '/'])
        && (line == "#" || line.trim_start_matches(['#', '/']).starts_with(' '))
        && !(line.contains('/') && BoggleReader::default().read(line).is_ok())
}
