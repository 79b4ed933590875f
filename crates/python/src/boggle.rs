//! Boggle boards, which may also be one run of letters that fills a square.

use pyo3::prelude::*;
use wordsearch::{Board, letters};

use crate::boards;
use crate::text::{self, Object, value_error};

/// The board with its tiles as they are written.
pub(crate) fn read(board: &Object<'_>) -> PyResult<Board> {
    if text::is_text(board) {
        return from_text(text::read(board, || "the board".to_owned())?.trim());
    }
    let items = boards::rows(board, &[1, 2])?;
    from_flat(&Vec::from_iter(&items)).unwrap_or_else(|| boards::from_rows(&items))
}

fn from_text(line: &str) -> PyResult<Board> {
    if let Some(mark) = line.chars().find(|&c| c.is_whitespace() || ",;|[".contains(c)) {
        return Err(value_error(format!(
            "the board has {mark:?}; split rows with / or give a list"
        )));
    }
    match line.contains('/') {
        true => Board::from_rows(line.trim_end_matches('/').split('/')).map_err(value_error),
        false => square(&Vec::from_iter(letters(line))),
    }
}

/// `None` unless the items are single letters, among which `qu` may stand.
fn from_flat(items: &[Object<'_>]) -> Option<PyResult<Board>> {
    let is_letter = |tile: &str| tile.len() == 1 || letters(tile).take(2).count() == 1;
    let is_tile = |tile: &&str| is_letter(tile) || tile.eq_ignore_ascii_case("qu");
    let texts = items.iter().map(|item| text::is_text(item).then(|| text::word(item).ok())?);
    let tiles: Vec<&str> = texts.map(|text| text.filter(is_tile)).collect::<Option<_>>()?;
    tiles.iter().any(|tile| is_letter(tile)).then(|| square(&tiles))
}

fn square(tiles: &[&str]) -> PyResult<Board> {
    Board::from_tiles(tiles.chunks(side(tiles.len())?)).map_err(value_error)
}

/// The side of the square that this many `cells` fill.
pub(crate) fn side(cells: usize) -> PyResult<usize> {
    match cells.isqrt() {
        side @ 1.. if side * side == cells => Ok(side),
        _ => Err(value_error(format!("{cells} letters do not make a square; give a list of rows"))),
    }
}
