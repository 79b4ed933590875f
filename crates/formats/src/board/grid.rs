//! A board with a row on each line: packed, separated, or ruled as a table.

use wordsearch_core::{Board, letters};

use super::ruling::{BARS, rows_of};
use super::{EXACT_FORM, Rows, doubts};
use crate::fields::{Separator, whole_quote, without_ending};
use crate::limits::MAX_CELLS;
use crate::text::Line;
use crate::{ReadError, Reading};

/// The first of these that divides every row is the separator.
const SEPARATORS: [Separator; 9] = [
    Separator::Mark(BARS[0]),
    Separator::Mark(BARS[1]),
    Separator::Mark(BARS[2]),
    Separator::Mark(BARS[3]),
    Separator::Mark(';'),
    Separator::Mark(','),
    Separator::Mark('\t'),
    Separator::Spaces,
    Separator::Any,
];

pub(super) fn read(lines: &[Line<'_>]) -> Result<Reading<Board>, ReadError> {
    let mut notes = Vec::new();
    let rows = rows_of(lines, &mut notes);
    let board = read_rows(&rows, lines, &mut notes).map_err(|error| {
        doubts::blame_title(error, &rows, |rest| read_rows(rest, rest, &mut Vec::new()).is_ok())
    })?;
    if board.rows() == rows.len() {
        notes.extend(doubts::heading(&board, &rows)?);
        notes.extend(doubts::row_numbers(&board));
        notes.extend(doubts::dashes(&rows));
        notes.extend(doubts::gap(&rows, lines));
        notes.extend(doubts::uneven_margin(lines));
    }
    notes.extend(doubts::about_tiles(&board));
    Ok(Reading { value: board, notes })
}

fn read_rows(
    rows: &[Line<'_>],
    lines: &[Line<'_>],
    notes: &mut Vec<String>,
) -> Result<Board, ReadError> {
    match separator_of(rows) {
        Some(separator) => separated(rows, separator, notes),
        None => packed(rows, lines, notes),
    }
}

fn separator_of(rows: &[Line<'_>]) -> Option<Separator> {
    SEPARATORS.into_iter().find(|separator| {
        rows.iter().all(|row| {
            let is_one_quoted_field = whole_quote(row.text).is_some();
            let is_framed = matches!(*separator, Separator::Mark(bar) if is_framed(row.text, bar));
            is_framed
                || (!is_one_quoted_field
                    && separator.split(without_ending(row.text)).nth(1).is_some())
        })
    })
}

fn is_framed(row: &str, bar: char) -> bool {
    BARS.contains(&bar)
        && without_ending(row).strip_prefix(bar).is_some_and(|rest| rest.ends_with(bar))
}

fn separated(
    rows: &[Line<'_>],
    separator: Separator,
    notes: &mut Vec<String>,
) -> Result<Board, ReadError> {
    if separator == Separator::Any {
        notes.push(format!("the rows were split at different separators; {EXACT_FORM}"));
    }
    let fields = |row| separator.split(without_ending(row));
    let empty_columns =
        rows.iter().map(|row| fields(row.text).take_while(|field| field.is_empty()).count());
    let margin = empty_columns.min().unwrap_or(0);
    let is_table = rows.iter().all(|row| BARS.iter().any(|&bar| is_framed(row.text, bar)));
    if margin > usize::from(is_table) {
        notes.push(format!("the empty cells that start each row were left out; {EXACT_FORM}"));
    }
    // `|ABC|` is a row of letters in a frame, and not one tile.
    if is_table && rows.iter().all(|row| fields(row.text).count() == margin + 1) {
        let inside: Vec<_> = rows.iter().flat_map(|row| fields(row.text).last()).collect();
        let lines: Vec<Line> =
            rows.iter().zip(&inside).map(|(row, text)| Line { text, ..*row }).collect();
        let is_spaced = lines.iter().all(|line| line.text.contains(' '));
        return if is_spaced {
            build(&lines, |row| Separator::Spaces.split(row))
        } else {
            build(&lines, letters)
        };
    }
    build(rows, |row| {
        let mut tiles: Vec<_> = fields(row).skip(margin).take(MAX_CELLS + 1).collect();
        // A spreadsheet that quotes every field pads its rows with `""`.
        tiles.truncate(tiles.iter().rposition(|tile| !tile.is_empty()).map_or(0, |last| last + 1));
        tiles.into_iter()
    })
}

/// Rows with a tile for each letter.
fn packed(
    rows: &[Line<'_>],
    lines: &[Line<'_>],
    notes: &mut Vec<String>,
) -> Result<Board, ReadError> {
    if let Some(unquoted) = rows.iter().map(|row| whole_quote(row.text)).collect::<Option<Vec<_>>>()
    {
        let rows: Vec<Line> =
            rows.iter().zip(&unquoted).map(|(row, text)| Line { text, ..*row }).collect();
        return match separator_of(&rows) {
            Some(separator) => separated(&rows, separator, notes),
            None => build(&rows, letters),
        };
    }
    let every_character = || build(lines, |line| letters(line.trim()));
    // Among packed rows of the same length, a row of commas is a row of tiles.
    if rows.len() < lines.len()
        && let Ok(board) = every_character()
    {
        notes.clear();
        return Ok(board);
    }
    build(rows, |row| letters(without_ending(row)))
        .or_else(|error| every_character().map_err(|_| error))
}

fn build<'a, Tiles: Iterator<Item: AsRef<str>>>(
    lines: &[Line<'a>],
    tiles_of: impl Fn(&'a str) -> Tiles,
) -> Result<Board, ReadError> {
    let mut rows = Rows::default();
    for line in lines {
        rows.push(tiles_of(line.text).map(Ok)).map_err(|error| error.at(line.number))?;
    }
    rows.finish()
}
