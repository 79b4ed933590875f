//! A board on a single line: separated letters are one row, and longer pieces are rows.

use wordsearch_core::{Board, letters};

use super::{Rows, Shape, doubts, grid, shape};
use crate::fields::{Separator, unquote, whole_quote, without_ending};
use crate::limits::{MAX_CELLS, too_many_cells};
use crate::text::Line;
use crate::{ReadError, Reading};

/// In order of strength: in `A,B/C,D` the slash parts the rows.
const SEPARATORS: [Separator; 5] = [
    Separator::Mark('/'),
    Separator::Mark(';'),
    Separator::Mark('|'),
    Separator::Mark(','),
    Separator::Spaces,
];

pub(super) fn read(line: Line<'_>, shape: Option<Shape>) -> Result<Reading<Board>, ReadError> {
    let text = without_name(line.text.trim());
    let reading = read_pieces(text)
        .map_err(ReadError::unplaced)
        .and_then(|reading| shape::fit(reading, shape));
    let (Err(_), Some(shape)) = (&reading, shape) else { return reading };
    // With the size known, a flat run may have long tiles, or tiles that look like separators.
    let fields = Separator::Any.split(text);
    let board = if fields.clone().count() == shape.cells() {
        shape.cut(fields)?
    } else if letters(text).count() == shape.cells() {
        shape.cut(letters(text))?
    } else {
        return reading;
    };
    Ok(Reading { notes: doubts::about_tiles(&board), value: board })
}

fn without_name(text: &str) -> &str {
    let value =
        text.strip_prefix("board").and_then(|rest| rest.trim_start().strip_prefix(['=', ':']));
    value.map_or(text, str::trim_start)
}

fn read_pieces(text: &str) -> Result<Reading<Board>, ReadError> {
    let unquoted = whole_quote(text);
    // A shell leaves `\n` as it was typed.
    let text = without_ending(unquoted.as_deref().unwrap_or(text)).replace(r"\n", "/");
    let text = text.as_str();
    let table_row = text.strip_prefix('|').filter(|inside| inside.ends_with('|'));
    let text = table_row.unwrap_or(text);
    let Some(separator) = row_separator(text) else { return one_row(letters(text)) };
    let pieces = separator.split(text);
    if pieces.clone().all(|piece| letters(&piece).nth(1).is_none()) || table_row.is_some() {
        let mut reading = one_row(pieces)?;
        reading
            .notes
            .extend(doubts::last_separator(text, separator).filter(|_| table_row.is_none()));
        return Ok(reading);
    }
    let rows: Vec<_> = pieces.take(MAX_CELLS + 1).collect();
    if rows.len() > MAX_CELLS {
        return Err(too_many_cells());
    }
    if let Some(empty) = rows.iter().position(|row| row.is_empty()) {
        return Err(ReadError::new(format!("row {} is empty", empty + 1)));
    }
    let lines: Vec<Line> = rows.iter().map(|text| Line { number: 1, text }).collect();
    let mut reading = grid::read(&lines)?;
    reading.notes.extend(doubts::last_separator(text, separator));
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
    SEPARATORS.into_iter().find(follows).or_else(|| SEPARATORS.into_iter().find(divides))
}

fn one_row(tiles: impl Iterator<Item = impl AsRef<str>>) -> Result<Reading<Board>, ReadError> {
    let mut rows = Rows::default();
    rows.push(tiles.map(Ok))?;
    let board = rows.finish()?;
    Ok(Reading { notes: doubts::about_tiles(&board), value: board })
}
