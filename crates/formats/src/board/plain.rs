//! A board that is no literal.
//!
//! ```text
//! board = [size line] (one line | a row on each line)
//! ```

use std::borrow::Cow;

use wordsearch_core::{Board, letters};

use super::shape::{Shape, fit};
use super::{doubts, grid};
use crate::bounded::Rows;
use crate::escape::quoted;
use crate::fields::Separator::{self, Mark};
use crate::fields::{unquote, whole_quote, without_ending};
use crate::limits::{MAX_CELLS, too_many_cells};
use crate::text::{self, Line, is_integer};
use crate::{ReadError, Reading, Remedy};

/// What parts the rows on one line, strongest first: in `A,B/C,D` it is the slash.
const BETWEEN_ROWS: [Separator; 5] =
    [Mark('/'), Mark(';'), Mark('|'), Mark(','), Separator::Spaces];

/// Takes out what a web page leaves in a paste, and refuses control characters.
pub(super) fn clean(text: &str) -> Result<Cow<'_, str>, ReadError> {
    let text = text::without_debris(text);
    let is_control = |c: char| c.is_control() && !matches!(c, '\t' | '\n' | '\r');
    let Some((at, control)) = text.match_indices(is_control).next() else { return Ok(text) };
    let cause = format!("{} is a control character, not a letter", quoted(control));
    Err(ReadError::new(cause).at(text::line_at(&text, at)))
}

pub(super) fn read(text: &str, shape: Option<Shape>) -> Result<Reading<Board>, ReadError> {
    let filled = text::lines(text).filter(|line| !line.text.trim().is_empty());
    // Two lines may give the size, and one more is enough to pass the limit.
    let lines: Vec<Line> = filled.take(MAX_CELLS + 3).collect();
    if lines.len() > MAX_CELLS + 2 {
        return Err(too_many_cells());
    }
    read_sized(&lines, shape).map_err(|error| match stray_numbers(&lines) {
        Some(line) => ReadError::unknown_form(line.text).at(line.number),
        None => error,
    })
}

/// A line of numbers that is not the size, among rows of letters. A contest's input has such lines
/// for its number of tests.
fn stray_numbers<'l, 'a>(lines: &'l [Line<'a>]) -> Option<&'l Line<'a>> {
    let below = size_line(lines).map_or(lines, |(.., below)| below);
    let numbers = below.iter().find(|line| line.text.split_whitespace().all(is_integer));
    let has_letters = || below.iter().any(|line| line.text.contains(char::is_alphabetic));
    numbers.filter(|_| has_letters())
}

/// A first line of numbers is a size or a row, whichever gives a board.
fn read_sized(lines: &[Line<'_>], shape: Option<Shape>) -> Result<Reading<Board>, ReadError> {
    let Some((stated, is_one_number, below)) = size_line(lines) else {
        return read_lines(lines, shape);
    };
    // One number is the count of rows, or else the side of a square.
    let counts_rows = is_one_number && stated.rows() == below.len();
    let sized =
        read_lines(below, (!counts_rows).then_some(stated)).and_then(|rows| fit(rows, shape));
    let has_digits = below.iter().any(|line| line.text.contains(|c: char| c.is_ascii_digit()));
    let may_be_a_row = has_digits || shape.is_some() || (is_one_number && sized.is_err());
    match (sized, may_be_a_row.then(|| read_lines(lines, shape))) {
        // Hardly anyone states the size of a single row, and many write `1 2` above `3 4`.
        (Ok(_), Some(Ok(mut whole))) if stated.rows() == 1 => {
            whole.notes.push(lines[0].note("read as a row of digits, not as a size"));
            Ok(whole)
        }
        (Ok(sized), Some(Ok(whole))) => {
            let (text, sized, whole) =
                (quoted(lines[0].text.trim()), Shape::of(&sized.value), Shape::of(&whole.value));
            let cause =
                format!("{text} may be a size or a row, so the board is {sized} or {whole}");
            Err(ReadError::new(cause).at(lines[0].number).mended_by(Remedy::Shape))
        }
        (Ok(reading), _) | (_, Some(Ok(reading))) => Ok(reading),
        (_, Some(Err(error))) if is_one_number && has_digits => Err(error),
        _ if stated.cells() > MAX_CELLS => Err(too_many_cells().at(lines[0].number)),
        (Err(error), _) => Err(error.at(lines[0].number)),
    }
}

/// The size in `2 3`, in the same on two lines, or in one number; which of those; and the rest.
fn size_line<'l, 'a>(lines: &'l [Line<'a>]) -> Option<(Shape, bool, &'l [Line<'a>])> {
    let [first, second, rest @ ..] = lines else { return None };
    let shape = Shape::parse(first.text)?;
    let is_number = |line: &Line| is_integer(without_ending(line.text.trim()));
    if is_number(first) && is_number(second) && rest.first().is_some_and(|row| !is_number(row)) {
        return Some((Shape::new(shape.rows(), Shape::parse(second.text)?.rows()), false, rest));
    }
    Some((shape, is_number(first), &lines[1..]))
}

fn read_lines(lines: &[Line<'_>], shape: Option<Shape>) -> Result<Reading<Board>, ReadError> {
    let [line] = lines else { return fit(grid::read(lines)?, shape) };
    let text = line.text.trim();
    let named =
        text.strip_prefix("board").and_then(|rest| rest.trim_start().strip_prefix(['=', ':']));
    let text = named.map_or(text, str::trim_start);
    let reading = one_line(text).map_err(ReadError::unplaced).and_then(|rows| fit(rows, shape));
    // With the size known, a flat run may have long tiles, or tiles that look like separators.
    let fields = Separator::Any.split(text);
    let board = match shape.filter(|_| reading.is_err()) {
        Some(shape) if fields.clone().count() == shape.cells() => shape.cut(fields)?,
        Some(shape) if letters(text).count() == shape.cells() => shape.cut(letters(text))?,
        _ => return reading,
    };
    Ok(doubts::with_odd_tile(board, false))
}

/// Separated letters are one row, and longer pieces are rows.
fn one_line(text: &str) -> Result<Reading<Board>, ReadError> {
    // A shell leaves `\n` as it was typed.
    let text = without_ending(whole_quote(text).as_deref().unwrap_or(text)).replace(r"\n", "/");
    let table_row = text.strip_prefix('|').filter(|inside| inside.ends_with('|'));
    let text = table_row.unwrap_or(&text);
    let Some(separator) = row_separator(text) else { return one_row(text, || letters(text)) };
    let pieces = separator.split(text);
    if table_row.is_some() {
        return one_row(text, || pieces.clone());
    }
    let mut reading = if pieces.clone().all(|piece| letters(&piece).nth(1).is_none()) {
        one_row(text, || pieces.clone())?
    } else {
        let rows: Vec<_> = pieces.take(MAX_CELLS + 1).collect();
        if let Some(empty) = rows.iter().position(|row| row.is_empty()) {
            return Err(ReadError::new(format!("row {} is empty", empty + 1)));
        } else if rows.len() > MAX_CELLS {
            return Err(too_many_cells());
        }
        grid::read(&Vec::from_iter(rows.iter().map(|text| Line { number: 1, text })))?
    };
    if text.ends_with(|c| separator.matches(c)) {
        reading.notes.push(doubts::not_tiles("the last mark was read as the end of a row"));
    }
    Ok(reading)
}

fn row_separator(text: &str) -> Option<Separator> {
    // In `A,B C,D` the space parts the rows, since no comma touches it.
    let mut groups = text.split_whitespace();
    let is_group = |group: &str| group.contains(',') && group.trim_matches(',') == group;
    if groups.clone().nth(1).is_some() && groups.all(is_group) && !text.contains(['/', ';', '|']) {
        return Some(Separator::Spaces);
    }
    let divides = |separator: &Separator| separator.split(text).nth(1).is_some();
    // A first field in quotes may hold any separator; the one that counts comes right after it.
    let after_quotes = unquote(text).and_then(|(_, after)| after.chars().next());
    let follows = |separator: &Separator| after_quotes.is_some_and(|c| separator.matches(c));
    BETWEEN_ROWS.into_iter().find(follows).or_else(|| BETWEEN_ROWS.into_iter().find(divides))
}

fn one_row<Tiles: Iterator<Item: AsRef<str>>>(
    text: &str,
    tiles: impl Fn() -> Tiles,
) -> Result<Reading<Board>, ReadError> {
    let board = Rows::build(text.len(), |rows| rows.push(tiles().map(Ok)))?;
    Ok(doubts::with_odd_tile(board, false))
}
