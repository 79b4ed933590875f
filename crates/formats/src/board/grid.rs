//! A board with a row on each line.
//!
//! Rules and empty rows are left out, and quotes or bars around every row are taken off. Then the
//! first separator that divides every row parts the tiles. If none does, each letter is a tile.

use std::borrow::Cow;

use wordsearch_core::Board;

use super::doubts::{self, not_tiles};
use crate::bounded::Rows;
use crate::escape::quoted;
use crate::fields::{BARS, Separator, whole_quote, without_ending};
use crate::limits::MAX_CELLS;
use crate::reading::Kind;
use crate::text::Line;
use crate::{ReadError, Reading};

pub(super) fn read(lines: &[Line<'_>]) -> Result<Reading<Board>, ReadError> {
    let mut notes = Vec::new();
    let rows = without_ruling(lines, &mut notes);
    let board = read_rows(&rows, lines, &mut notes).map_err(|error| with_advice(error, &rows))?;
    if board.rows() == rows.len() {
        notes.extend(doubts::heading(&board, &rows)?);
        notes.extend(doubts::about_layout(&board, lines, &rows));
    }
    let reading = doubts::with_odd_tile(board, false);
    Ok(Reading { notes: [notes, reading.notes].concat(), ..reading })
}

/// The lines that hold tiles, trimmed.
fn without_ruling<'a>(lines: &[Line<'a>], notes: &mut Vec<String>) -> Vec<Line<'a>> {
    let mut rows =
        Vec::from_iter(lines.iter().map(|line| Line { text: line.text.trim(), ..*line }));
    // Excel names its separator on a line of its own.
    rows.retain(|row| row.text.len() > 6 || !row.text.starts_with("sep="));
    let is_table =
        rows.iter().all(|row| is_rule(row) || row.text.contains(BARS)) && !rows.iter().all(is_rule);
    // Cells of a single `-` are holes, except where Markdown has its rule.
    let is_holes =
        |row: &Line| !row.text.contains(|c| !"|-, ".contains(c)) && !row.text.contains("--");
    if is_table && rows.get(1).is_some_and(|row| is_rule(row) && is_holes(row)) {
        notes.push(rows.remove(1).note("read as the table's rule, not as a row"));
    }
    rows.retain(|row| !is_table || !is_rule(row) || is_holes(row));

    let is_filler = |c| Separator::Any.matches(c) || (is_table && BARS.contains(&c));
    let is_empty = |row: &Line| row.text.split("\"\"").all(|rest| rest.chars().all(is_filler));
    // A spreadsheet's empty row is shorter than its others. One that is not may be meant as tiles.
    if let Some(empty) = rows.iter().find(|row| is_empty(row) && !row.text.contains(' '))
        && rows.iter().all(|row| row.text.len() == empty.text.len())
    {
        notes.push(empty.note("read as an empty row, not as tiles"));
    }
    rows.retain(|row| !is_empty(row));
    rows
}

fn is_rule(line: &Line<'_>) -> bool {
    let is_stroke = |c| "|+-=: ".contains(c) || matches!(c, '\u{2500}'..='\u{257f}');
    line.text.contains(['-', '=', '─', '═', '━'])
        && without_ending(line.text).chars().all(is_stroke)
}

fn read_rows(
    rows: &[Line<'_>],
    lines: &[Line<'_>],
    notes: &mut Vec<String>,
) -> Result<Board, ReadError> {
    if let Some(insides) = rows.iter().map(|row| unwrapped(row.text)).collect::<Option<Vec<_>>>() {
        let rows =
            Vec::from_iter(rows.iter().zip(&insides).map(|(row, text)| Line { text, ..*row }));
        return separated(&rows, notes).unwrap_or_else(|| build_packed(&rows, |row| row));
    }
    separated(rows, notes).unwrap_or_else(|| {
        // Among packed rows of one length, a comma is a tile, even at the end or in a row of them.
        let every_letter = || build_packed(lines, str::trim);
        if rows.len() < lines.len() && every_letter().is_ok() {
            notes.clear();
            return every_letter();
        }
        let packed = build_packed(rows, without_ending);
        packed.or_else(|fault| every_letter().map_err(|_| separated_fault(rows).unwrap_or(fault)))
    })
}

/// What a row holds between one pair of quotes or bars.
fn unwrapped(row: &str) -> Option<Cow<'_, str>> {
    let framed = without_ending(row).strip_prefix(BARS).and_then(|rest| rest.strip_suffix(BARS));
    let framed = framed.filter(|inside| !inside.contains(BARS));
    framed.map(|inside| inside.trim().into()).or_else(|| whole_quote(row))
}

fn separators() -> impl Iterator<Item = Separator> {
    let marks = BARS.into_iter().chain([';', ',', '\t']).map(Separator::Mark);
    marks.chain([Separator::Spaces, Separator::Any])
}

fn is_divided(row: &Line<'_>, separator: Separator) -> bool {
    separator.split(without_ending(row.text)).nth(1).is_some()
}

/// The fault of a table in which a few rows have one cell, so that its marks are not counted as tiles.
fn separated_fault(rows: &[Line<'_>]) -> Option<ReadError> {
    let divides_most = |mark: &Separator| {
        rows.iter().filter(|row| is_divided(row, *mark)).count() * 2 > rows.len()
    };
    let separator = separators().find(divides_most)?;
    let tiles = |row| separator.split(without_ending(row).trim_start_matches(BARS));
    build(rows, |board, row| board.push(tiles(row).map(Ok))).err()
}

fn separated(rows: &[Line<'_>], notes: &mut Vec<String>) -> Option<Result<Board, ReadError>> {
    let separator = separators().find(|&mark| rows.iter().all(|row| is_divided(row, mark)))?;
    if separator == Separator::Any {
        notes.push(not_tiles("the rows' different marks were read as separators"));
    }
    let fields = |row| separator.split(without_ending(row));
    let margins =
        rows.iter().map(|row| fields(row.text).take_while(|tile| tile.is_empty()).count());
    let margin = margins.min().unwrap_or(0);
    let is_framed =
        |row: &Line| row.text.starts_with(BARS) && without_ending(row.text).ends_with(BARS);
    if margin > usize::from(rows.iter().all(is_framed)) {
        notes.push(not_tiles("the marks that start each row were read as empty cells"));
    }
    Some(build(rows, |board, row| {
        let mut tiles: Vec<_> = fields(row).skip(margin).take(MAX_CELLS + 1).collect();
        // A spreadsheet that quotes every field pads its rows with `""`.
        tiles.truncate(tiles.iter().rposition(|tile| !tile.is_empty()).map_or(0, |last| last + 1));
        board.push(tiles.into_iter().map(Ok))
    }))
}

fn build<'a>(
    lines: &[Line<'a>],
    push: impl Fn(&mut Rows, &'a str) -> Result<(), ReadError>,
) -> Result<Board, ReadError> {
    Rows::build(lines.iter().map(|line| line.text.len()).sum(), |board| {
        lines
            .iter()
            .try_for_each(|line| push(board, line.text).map_err(|error| error.at(line.number)))
    })
}

/// The board with a tile for each letter in the `letters_of` each line.
fn build_packed(lines: &[Line<'_>], letters_of: fn(&str) -> &str) -> Result<Board, ReadError> {
    build(lines, |board, row| board.push_letters(letters_of(row)))
}

/// Names the first lines as a likely title if the rest is a board, and says how to write a hole.
fn with_advice(error: ReadError, rows: &[Line<'_>]) -> ReadError {
    if error.kind != Kind::Uneven {
        return error;
    }
    let leaves_a_board = |&count: &usize| match rows.get(count..) {
        Some(rest @ [next, _, ..]) if rows[0].number < next.number => {
            read_rows(rest, rest, &mut Vec::new()).is_ok()
        }
        _ => false,
    };
    let title = (1..=3).find(leaves_a_board).map(|count| {
        let (first, text, last) = (rows[0].number, quoted(rows[0].text), rows[count - 1].number);
        match count {
            1 => format!("if line {first} ({text}) is a title, remove it"),
            _ => format!("if lines {first} to {last} are a title, remove them"),
        }
    });
    let hole = "a space or an empty cell is no tile, so write a hole as `.`";
    title.as_deref().into_iter().chain([hole]).fold(error, ReadError::advising)
}
