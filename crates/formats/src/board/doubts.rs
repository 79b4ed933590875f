//! Signs that a board was not read as its writer meant. Each gives a note or an error.

use wordsearch_core::{Board, letters};

use super::{EXACT_FORM, Shape};
use crate::ReadError;
use crate::escape::quoted;
use crate::fields::Separator;
use crate::text::{Line, is_integer};

/// Characters that some form uses as syntax. `.`, `#`, `*` and `-` are common holes, so not these.
const SYNTAX: &str = ",;:=|/\\\"'“”‘’`[]{}()<>&│";

const TITLE_LINES: usize = 3;

/// The notes that the tiles of an unquoted board call for.
pub(super) fn about_tiles(board: &Board) -> Vec<String> {
    syntax_as_tile(board)
        .or_else(|| long_tiles(board))
        .or_else(|| separated_rows(board))
        .or_else(|| joined_rows(board))
        .into_iter()
        .collect()
}

fn syntax_as_tile(board: &Board) -> Option<String> {
    let is_syntax = |c: char| SYNTAX.contains(c) || c.is_whitespace();
    let tile = board.symbol_texts().find(|tile| tile.contains(is_syntax))?;
    Some(taken_as_tile(board, tile))
}

/// Tiles such as `Qu` are usual. Longer ones, or nothing but long ones, are more often rows.
pub(crate) fn long_tiles(board: &Board) -> Option<String> {
    let is_odd = |tile: &&str| match letters(tile).take(3).count() {
        1 => false,
        2 => tile.contains(|c: char| c.is_ascii() && !c.is_ascii_alphabetic()),
        _ => true,
    };
    let mut tiles = board.symbol_texts();
    let all_are_long = board.symbol_texts().all(is_long);
    let tile = if all_are_long { tiles.next() } else { tiles.find(is_odd) }?;
    Some(taken_as_tile(board, tile))
}

/// Rows such as `A-B-C`, where every second tile is the same mark.
pub(crate) fn separated_rows(board: &Board) -> Option<String> {
    let mark =
        board.tile_rows().next()?.nth(1).filter(|tile| !tile.contains(char::is_alphanumeric))?;
    let alternates = board
        .tile_rows()
        .all(|row| row.enumerate().all(|(column, tile)| (tile == mark) == (column % 2 == 1)));
    (alternates && board.columns() > 2).then(|| taken_as_tile(board, mark))
}

/// A single row such as `ABC-DEF`, which a mark cuts into equal parts.
fn joined_rows(board: &Board) -> Option<String> {
    if board.rows() > 1 {
        return None;
    }
    let tiles = || board.tile_rows().flatten().enumerate();
    let (width, mark) = tiles().find(|(_, tile)| !tile.contains(char::is_alphanumeric))?;
    let is_regular = width > 0
        && board.columns() > 2 * width
        && tiles().all(|(at, tile)| (tile == mark) == (at % (width + 1) == width));
    is_regular.then(|| taken_as_tile(board, mark))
}

/// A tile such as `" B"`, as splitting `A, B` at its commas leaves it.
pub(crate) fn padded_tile(board: &Board) -> Option<String> {
    let tile = board.symbol_texts().find(|tile| is_long(tile) && tile.trim() != *tile)?;
    Some(taken_as_tile(board, tile))
}

/// A list of single letters is more often a flat board than a column.
pub(crate) fn one_column(board: &Board) -> Option<String> {
    (board.columns() == 1 && board.rows() > 1)
        .then(|| format!("each letter was read as a row, giving a {} board", Shape::of(board)))
}

/// A line of dashes among rows of letters may be a rule.
pub(super) fn dashes(rows: &[Line<'_>]) -> Option<String> {
    let is_dashes =
        |row: &&Line| row.text.len() > 2 && row.text.chars().all(|c| "-=_─".contains(c));
    let Line { number, text } = rows.iter().find(is_dashes)?;
    Some(format!("line {number}: {} was read as a row; remove it if it is a rule", quoted(text)))
}

fn taken_as_tile(board: &Board, tile: &str) -> String {
    let (tile, shape) = (quoted(tile), Shape::of(board));
    format!("{tile} was read as one tile of a {shape} board; --show-board shows it all")
}

/// A `/` or `|` that ends a single line might be a tile.
pub(super) fn last_separator(text: &str, separator: Separator) -> Option<String> {
    let last =
        text.matches(|c| separator.matches(c)).next_back().filter(|&last| text.ends_with(last))?;
    Some(format!("the last {} was not read as a tile; {EXACT_FORM}", quoted(last)))
}

pub(super) fn flat_square(board: &Board) -> Option<String> {
    let (cells, side) = (board.cell_count(), board.cell_count().isqrt());
    let direction = if board.rows() == 1 { "row" } else { "column" };
    (side > 1 && side * side == cells && board.rows().min(board.columns()) == 1).then(|| {
        format!("read as one {direction} of {cells} tiles; for a square add --size {side}x{side}")
    })
}

/// Names the first lines as a likely title, if the rest `is_a_board` without them.
pub(super) fn blame_title(
    error: ReadError,
    rows: &[Line<'_>],
    is_a_board: impl Fn(&[Line<'_>]) -> bool,
) -> ReadError {
    let leaves_a_board = |&count: &usize| {
        rows.len() >= count + 2 && rows[0].number < rows[count].number && is_a_board(&rows[count..])
    };
    let Some(count) = (1..=TITLE_LINES).find(leaves_a_board) else { return error };
    let (first, text, last) = (rows[0].number, quoted(rows[0].text), rows[count - 1].number);
    error.advising(&match count {
        1 => format!("if line {first} ({text}) is a title, remove it"),
        _ => format!("if lines {first} to {last} are a title, remove them"),
    })
}

/// A title or a row of column names that happens to be as wide as the board.
pub(super) fn heading(board: &Board, rows: &[Line<'_>]) -> Result<Option<String>, ReadError> {
    let [first, second, ..] = rows else { return Ok(None) };
    let top = || board.tile_rows().take(1).flatten();
    let below = || board.tile_rows().skip(1).flatten();
    let is_word = |tile: &str| letters(tile).nth(3).is_some();
    if top().any(is_word) && !below().any(is_word) {
        let cause = format!("{} looks like a title, not a row; remove it", quoted(first.text));
        return Err(ReadError::new(cause).advising(&format!("or, {EXACT_FORM}")).at(first.number));
    }
    let only_on_top = |test: fn(&str) -> bool| top().all(test) && !below().any(test);
    let is_capital = |tile: &str| tile.starts_with(char::is_uppercase);
    let differs_in_case = (board.rows() > 2 && only_on_top(is_capital))
        || (is_capitalised(top()) && !board.tile_rows().skip(1).any(is_capitalised));
    let stands_out = only_on_top(is_long)
        || (is_numbering(top()) && only_on_top(is_integer))
        || (differs_in_case && board.columns() > 2 && !board.has_long_tiles());
    if stands_out && first.number != second.number {
        let (number, text) = (first.number, quoted(first.text));
        return Ok(Some(format!(
            "line {number}: {text} was read as a row; remove it if it is a title"
        )));
    }
    Ok(None)
}

/// A first column that counts the rows of a board of letters.
pub(super) fn row_numbers(board: &Board) -> Option<String> {
    let left = board.tile_rows().filter_map(|mut row| row.next());
    let mut right = board.tile_rows().flat_map(|row| row.skip(1));
    (board.rows().min(board.columns()) > 1 && is_numbering(left) && !right.any(is_integer))
        .then(|| "the numbers that start the rows were read as tiles".to_owned())
}

fn is_long(tile: &str) -> bool {
    letters(tile).nth(1).is_some()
}

/// Whether the tiles count up from 0 or 1.
fn is_numbering<'a>(tiles: impl Iterator<Item = &'a str>) -> bool {
    let mut numbers = tiles.map(|tile| tile.parse::<usize>().ok());
    let Some(Some(first @ (0 | 1))) = numbers.next() else { return false };
    numbers.zip(first + 1..).all(|(number, expected)| number == Some(expected))
}

/// Whether the tiles read like `Grid`.
fn is_capitalised<'a>(mut tiles: impl Iterator<Item = &'a str>) -> bool {
    tiles.next().is_some_and(|tile| tile.starts_with(char::is_uppercase))
        && tiles.all(|tile| !tile.starts_with(char::is_uppercase))
}

/// Blank lines between some rows and not others may part two boards, or a board from its title.
pub(super) fn gap(rows: &[Line<'_>], lines: &[Line<'_>]) -> Option<String> {
    let steps = || lines.windows(2).map(|pair| (pair[1].number, pair[1].number - pair[0].number));
    let usual = steps().map(|(_, step)| step).min()?;
    let (number, _) = steps().find(|&(_, step)| step > usual)?;
    let count = rows.len();
    Some(format!(
        "line {number}: read as the next row despite the gap above it, making {count} rows"
    ))
}

/// Lines of one length whose tiles start in different columns may use spaces as holes.
pub(super) fn uneven_margin(lines: &[Line<'_>]) -> Option<String> {
    let margin = |line: &Line| line.text.len() - line.text.trim_start().len();
    let first = lines.first()?;
    let shifted = lines.iter().find(|line| margin(line) != margin(first))?;
    Some(format!("line {}: its indentation differs, and was not read as holes", shifted.number))
}
