//! Signs that a board was not read as its writer meant.

use unicode_width::UnicodeWidthStr;
use wordsearch_core::{Board, letters};

use super::shape::Shape;
use crate::escape::quoted;
use crate::fields::BARS;
use crate::text::{self, Line, is_integer};
use crate::{ReadError, Reading};

/// Characters that some form uses as syntax. `.`, `#` and `-` are common holes, so not these.
const SYNTAX: &str = ",;:=|/\\\"'“”‘’`[]{}()<>&│";

/// Characters that stand for any letter, or for extra points, in other games.
const SPECIAL: &str = "*?_+!^@$%~□★";

/// Adds to a `doubt` the one form in which every character is a tile.
pub(super) fn not_tiles(doubt: &str) -> String {
    format!(r#"{doubt}; if they are tiles, quote them: [["a",","],["qu","1"]]"#)
}

/// Whether `text` would also be a board of several rows if every character were a tile.
pub(super) fn is_rectangle(text: &str) -> bool {
    let mut widths = text::lines(text.trim()).map(|line| letters(line.text.trim()).count());
    let (first, second) = (widths.next(), widths.next());
    first == second && widths.all(|width| Some(width) == first)
}

/// The board, with a note on the first tile that may not have been meant as it was read.
pub(super) fn with_odd_tile(board: Board, is_quoted: bool) -> Reading<Board> {
    let note = misplaced_tile(&board, is_quoted).or_else(|| special_tile(&board));
    Reading { value: board, notes: Vec::from_iter(note) }
}

/// A mark among letters that games use for a blank or a bonus.
fn special_tile(board: &Board) -> Option<String> {
    let tile = board.symbol_texts().find(|tile| tile.contains(|c| SPECIAL.contains(c)))?;
    let has_letters = board.symbol_texts().any(|tile| tile.contains(char::is_alphabetic));
    has_letters.then(|| {
        format!("the tile {} matches only itself: there are no blanks or bonuses", quoted(tile))
    })
}

/// A tile that is more likely a separator, or a whole row. In quotes, little is odd.
fn misplaced_tile(board: &Board, is_quoted: bool) -> Option<String> {
    let all_are_long = board.symbol_texts().all(is_long);
    let is_odd = |tile: &&str| match letters(tile).take(3).count() {
        1 => !is_quoted && tile.contains(|c: char| SYNTAX.contains(c) || c.is_whitespace()),
        // Splitting `A, B` at its commas leaves a space in the tile.
        _ if is_quoted && board.columns() > 1 => tile.trim() != *tile,
        2 => all_are_long || tile.contains(|c: char| c.is_ascii() && !c.is_ascii_alphabetic()),
        _ => true,
    };
    let tile = board.symbol_texts().find(is_odd).or_else(|| regular_mark(board))?;
    Some(format!("{} was read as one tile of a {} board", quoted(tile), Shape::of(board)))
}

/// A mark that stands between all the tiles, as in `A-B-C`, or cuts one row evenly: `ABC-DEF`.
fn regular_mark(board: &Board) -> Option<&str> {
    let mut top = board.tile_rows().next()?.enumerate();
    let (width, mark) = top.find(|(_, tile)| !tile.contains(char::is_alphanumeric))?;
    let is_in_place = |(at, tile)| (tile == mark) == (at % (width + 1) == width);
    let is_regular = (width == 1 || width > 1 && board.rows() == 1)
        && board.columns() > 2 * width
        && board.tile_rows().all(|row| row.enumerate().all(is_in_place));
    is_regular.then_some(mark)
}

/// A title or a row of column names that happens to be as wide as the board.
pub(super) fn heading(board: &Board, rows: &[Line<'_>]) -> Result<Option<String>, ReadError> {
    let [first, second, ..] = rows else { return Ok(None) };
    let top = || board.tile_rows().take(1).flatten();
    let only_on_top = |test: fn(&str) -> bool| {
        let count = top().filter(|tile| test(tile)).count();
        if count > 0 && !board.tile_rows().skip(1).flatten().any(test) { count } else { 0 }
    };
    if only_on_top(|tile| letters(tile).nth(3).is_some()) > 0 {
        let cause = format!("{} looks like a title, not a row; remove it", quoted(first.text));
        return Err(ReadError::new(not_tiles(&cause)).at(first.number));
    }
    let columns = board.columns();
    let upper = only_on_top(|tile| tile.starts_with(char::is_uppercase));
    let lower = only_on_top(|tile| tile.starts_with(char::is_lowercase));
    let differs_in_case = upper == 1 || lower == columns - 1 || upper == columns && rows.len() > 2;
    let stands_out = only_on_top(is_long) == columns
        || only_on_top(is_integer) == columns
        || differs_in_case && columns > 2 && !board.has_long_tiles();
    let note = || first.note("read as a row; remove it if it is a title");
    Ok((stands_out && first.number != second.number).then(note))
}

/// What a board with a row on each of its `lines` may hold that is no part of it.
pub(super) fn about_layout(board: &Board, lines: &[Line<'_>], rows: &[Line<'_>]) -> Vec<String> {
    let is_dashes =
        |row: &&Line| row.text.len() > 2 && row.text.chars().all(|c| "-=_─".contains(c));
    let rule = rows.iter().find(is_dashes);
    let step = |pair: &[Line]| pair[1].number - pair[0].number;
    let usual_step = lines.windows(2).map(step).min();
    let after_gap = lines.windows(2).find(|pair| Some(step(pair)) > usual_step);
    let margin = |line: &Line| line.text.len() - line.text.trim_start().len();
    let shifted = lines.iter().find(|line| margin(line) != margin(&lines[0]));
    let is_numbered = board.rows().min(board.columns()) > 1
        && board
            .tile_rows()
            .all(|row| row.enumerate().all(|(at, tile)| is_integer(tile) == (at == 0)));
    let doubts = [
        (rule, "read as a row; remove it if it is a rule"),
        (after_gap.map(|pair| &pair[1]), "read as the next row, despite the gap above it"),
        (shifted, "read without its indentation, which differs, and not as having holes"),
        (rows.first().filter(|_| is_numbered), "read with its row number as a tile"),
    ];
    let notes = doubts.into_iter().filter_map(|(line, fate)| Some(line?.note(fate)));
    notes.chain(wide_gap(board, rows.iter().copied())).collect()
}

/// A row whose gaps differ by more than it takes to line up the board's longest tile.
pub(super) fn wide_gap<'a>(
    board: &Board,
    mut rows: impl Iterator<Item = Line<'a>>,
) -> Option<String> {
    let longest_tile = board.symbol_texts().map(|tile| letters(tile).count()).max()?;
    let is_uneven = |row: &str| {
        let gaps = row.split(|c: char| !c.is_whitespace()).map(str::width).filter(|&gap| gap > 0);
        let usual = if row.contains("][") { Some(0) } else { gaps.clone().min() };
        gaps.max() > usual.map(|gap| gap + longest_tile - 1)
    };
    let may_be_uneven = |row: &str| {
        ["  ", "\u{a0}", "\u{3000}"].iter().any(|gap| row.contains(gap)) && !row.contains(BARS)
    };
    let row = rows.find(|row| may_be_uneven(row.text) && is_uneven(row.text.trim()))?;
    Some(row.note("read as one row, despite the wider gap in it"))
}

fn is_long(tile: &str) -> bool {
    letters(tile).nth(1).is_some()
}
