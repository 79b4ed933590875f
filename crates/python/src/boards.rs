//! Python's sequences and NumPy's arrays as boards. Messages count from 1, as the library's do.

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyList, PySequence, PyTuple};
use wordsearch::{Board, BoardBuilder};

use crate::arrays::{self, ByteArray};
use crate::characters;
use crate::text::{self, value_error, wrong_type};

/// A sequence of strings, a sequence of sequences of tiles, or an array.
pub(crate) fn read(board: &Bound<'_, PyAny>) -> PyResult<Board> {
    from_rows(&rows(board)?)
}

pub(crate) fn rows<'py>(board: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyTuple>> {
    sequence(board, 2)?.ok_or_else(|| wrong_type("the board", "a list of rows", board))
}

pub(crate) fn from_rows(rows: &Bound<'_, PyTuple>) -> PyResult<Board> {
    if let Some((cells, columns)) = characters::read(rows) {
        return Board::from_chars(cells.chunks(columns)).map_err(value_error);
    }
    let mut builder = BoardBuilder::new();
    for (number, row) in (1..).zip(rows.iter_borrowed()) {
        let place = || format!("row {number}");
        let pushed = if text::is_text(&row) {
            builder.push_letters(text::read(&row, place)?).map(drop)
        } else {
            let refusal = || wrong_type(&place(), "a string or a list of tiles", &row);
            let tiles = Vec::from_iter(sequence(&row, 1)?.ok_or_else(refusal)?);
            let texts = (1..).zip(&tiles).map(|(column, tile)| {
                text::read(tile, || format!("the tile in row {number}, column {column}"))
            });
            builder.push_row(texts.collect::<PyResult<Vec<_>>>()?)
        };
        pushed.map_err(value_error)?;
    }
    builder.build().map_err(value_error)
}

/// The tiles as they were written, row by row.
pub(crate) fn tiles(board: &Board) -> Vec<Vec<&str>> {
    board.tile_rows().map(Vec::from_iter).collect()
}

/// The items of any sequence but a string. An array of bytes must have this many `axes`.
fn sequence<'py>(value: &Bound<'py, PyAny>, axes: usize) -> PyResult<Option<Bound<'py, PyTuple>>> {
    if value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>() {
        return value.cast::<PySequence>()?.to_tuple().map(Some);
    }
    let value = arrays::without_labels(value)?;
    let items = match ByteArray::of(&value)? {
        Some(bytes) if bytes.shape.len() != axes => return Err(bytes.wrong_axes(axes)),
        Some(_) => value.call_method1("view", ("S1",))?.call_method0("tolist")?,
        None if value.hasattr(intern!(value.py(), "dtype"))? => value.call_method0("tolist")?,
        None => value,
    };
    let sequence = items.cast::<PySequence>().ok().filter(|_| !text::is_text(&items));
    sequence.map(PySequenceMethods::to_tuple).transpose()
}
