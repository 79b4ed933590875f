//! Python's sequences and NumPy's arrays as boards. Messages count from 1, as the library's do.

use pyo3::prelude::*;
use pyo3::types::{PyList, PySequence, PyTuple};
use wordsearch::{Board, BoardBuilder};

use crate::characters;
use crate::text::{self, Object, arrays, value_error, wrong_type};

/// A sequence of strings, a sequence of sequences of tiles, or an array.
pub(crate) fn read(board: &Object<'_>) -> PyResult<Board> {
    from_rows(&rows(board, &[2])?)
}

/// An array of bytes must have one of these numbers of `axes`.
pub(crate) fn rows<'py>(board: &Object<'py>, axes: &[usize]) -> PyResult<Bound<'py, PyTuple>> {
    sequence(board, axes)?.ok_or_else(|| wrong_type("the board", "a list of rows", board))
}

pub(crate) fn from_rows(rows: &Bound<'_, PyTuple>) -> PyResult<Board> {
    if let Some((cells, columns)) = characters::read(rows) {
        return Board::from_chars(cells.chunks(columns)).map_err(value_error);
    }
    let mut builder = BoardBuilder::new();
    for (number, row) in (1..).zip(rows.iter_borrowed()) {
        let place = || format!("row {number}");
        if text::is_text(&row) {
            builder.push_letters(text::read(&row, place)?).map_err(value_error)?;
            continue;
        }
        let refusal = || wrong_type(&place(), "a string or a list of tiles", &row);
        let tiles = Vec::from_iter(sequence(&row, &[1])?.ok_or_else(refusal)?);
        let texts = (1..).zip(&tiles).map(|(column, tile)| {
            text::read(tile, || format!("the tile in row {number}, column {column}"))
        });
        builder.push_row(texts.collect::<PyResult<Vec<_>>>()?).map_err(value_error)?;
    }
    builder.build().map_err(value_error)
}

/// The tiles as they were written, row by row.
pub(crate) fn tiles(board: &Board) -> Vec<Vec<&str>> {
    board.tile_rows().map(Vec::from_iter).collect()
}

fn sequence<'py>(value: &Object<'py>, axes: &[usize]) -> PyResult<Option<Bound<'py, PyTuple>>> {
    if value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>() {
        return value.cast::<PySequence>()?.to_tuple().map(Some);
    }
    Ok(arrays(value.py())?.call_method1("items", (value, axes))?.cast_into().ok())
}
