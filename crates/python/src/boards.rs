//! Python's lists and NumPy's arrays as boards. Messages count from 1, as the library's do.

use std::fmt::Display;
use std::ops::RangeInclusive;

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBytes, PyList, PyString, PyTuple};
use wordsearch::{Board, BoardBuilder, Boggle, letters};

use crate::search::adjacency;
use crate::text::{self, value_error, wrong_type};

const PRINTABLE: RangeInclusive<u8> = b' '..=b'~';

/// A list of strings, a list of lists of tiles, or an array.
pub(crate) fn read(board: &Bound<'_, PyAny>, diagonal: bool) -> PyResult<Board> {
    let rows = sequence(board, 2)?;
    let rows = rows.ok_or_else(|| wrong_type("the board", "a list of rows", board))?;
    let (mut builder, mut ascii) = (BoardBuilder::new(), Vec::new());
    let known = KnownLetters::get(board.py());
    for (number, row) in (1..).zip(rows.iter_borrowed()) {
        let place = || format!("row {number}");
        let pushed = match sequence(&row, 1)? {
            Some(tiles) => match known.spell(&tiles, &mut ascii) {
                Some(letters) => builder.push_letters(letters).map(drop),
                None => {
                    let tiles: Vec<_> = tiles.iter().collect();
                    let texts = (1..).zip(&tiles).map(|(column, tile)| {
                        text::read(tile, || format!("the tile in row {number}, column {column}"))
                    });
                    builder.push_row(texts.collect::<PyResult<Vec<_>>>()?)
                }
            },
            None if text::is_text(&row) => builder.push_letters(text::read(&row, place)?).map(drop),
            None => return Err(wrong_type(&place(), "a string or a list of tiles", &row)),
        };
        pushed.map_err(value_error)?;
    }
    Ok(builder.build().map_err(value_error)?.with_adjacency(adjacency(diagonal)))
}

/// The same under Boggle's rules, where a square board may also be one run of letters.
pub(crate) fn read_boggle(board: &Bound<'_, PyAny>, diagonal: bool) -> PyResult<Board> {
    let array;
    let run = if text::is_text(board) {
        Some(text::read(board, || "the board".to_owned())?)
    } else {
        array = ByteArray::of(board)?.filter(|array| array.shape.len() == 1);
        array.as_ref().map(|array| array.text.as_str())
    };
    let board = match run {
        Some(run) => {
            let tiles: Vec<&str> = letters(run).collect();
            Board::from_tiles(tiles.chunks(side(run, tiles.len())?)).map_err(value_error)?
        }
        None => read(board, diagonal)?,
    };
    Ok(Boggle::new().board(&board).with_adjacency(adjacency(diagonal)))
}

/// The side of the square that a run of this many `cells` fills.
pub(crate) fn side(run: &str, cells: usize) -> PyResult<usize> {
    if run.contains(['/', '\n']) {
        return Err(value_error("a run of letters has no separators; give a list of rows"));
    }
    match cells.isqrt() {
        side @ 1.. if side * side == cells => Ok(side),
        _ => Err(value_error(format!("{cells} letters do not make a square; give a list of rows"))),
    }
}

/// The items of a list, a tuple or an array. An array of bytes must have this many `axes`.
fn sequence<'py>(value: &Bound<'py, PyAny>, axes: usize) -> PyResult<Option<Bound<'py, PyTuple>>> {
    if let Ok(list) = value.cast::<PyList>() {
        Ok(Some(list.to_tuple()))
    } else if let Ok(tuple) = value.cast::<PyTuple>() {
        Ok(Some(tuple.clone()))
    } else if text::is_text(value) || !value.hasattr("dtype")? {
        Ok(None)
    } else {
        let array = match ByteArray::of(value)? {
            Some(bytes) if bytes.shape.len() != axes => return Err(bytes.wrong_axes(axes)),
            Some(_) => &value.call_method1("view", ("S1",))?,
            None => value,
        };
        Ok(array.call_method0("tolist")?.cast::<PyList>().ok().map(|list| list.to_tuple()))
    }
}

/// A copy of a NumPy array with one letter in each byte.
pub(crate) struct ByteArray {
    pub(crate) text: String,
    pub(crate) shape: Vec<usize>,
}

impl ByteArray {
    /// `None` unless `value` is an array of `uint8` or `S1`.
    pub(crate) fn of(value: &Bound<'_, PyAny>) -> PyResult<Option<Self>> {
        let Some(layout) = value.getattr_opt("__array_interface__")? else { return Ok(None) };
        if !["|u1", "|S1"].contains(&layout.get_item("typestr")?.extract()?) {
            return Ok(None);
        }
        let shape: Vec<usize> = layout.get_item("shape")?.extract()?;
        let bytes = value.call_method0("tobytes")?.cast_into::<PyBytes>()?;
        let bytes = bytes.as_bytes();
        let Some(mut offset) = bytes.iter().position(|byte| !PRINTABLE.contains(byte)) else {
            return Ok(Some(Self { text: String::from_utf8_lossy(bytes).into_owned(), shape }));
        };
        let (byte, mut index) = (bytes[offset], shape);
        for length in index.iter_mut().rev() {
            (offset, *length) = (offset / *length, offset % *length);
        }
        Err(value_error(format!("the byte at {index:?} is {byte}, which is not printable ASCII")))
    }

    pub(crate) fn wrong_axes(&self, wanted: impl Display) -> PyErr {
        let shape = &self.shape;
        value_error(format!(
            "the array of bytes has the shape {shape:?}, and must have {wanted} axes"
        ))
    }
}

/// Python shares one object for each string of one ASCII character. Knowing those by their
/// addresses is several times as fast as asking each tile for its text.
struct KnownLetters {
    /// By [`Self::slot`]. A letter that loses its slot is only read more slowly.
    table: Vec<(usize, u8)>,
    /// While these live, no other object can have their addresses.
    _objects: Vec<Py<PyString>>,
}

impl KnownLetters {
    const SLOTS: usize = 1024;

    fn get(py: Python<'_>) -> &Self {
        static KNOWN: PyOnceLock<KnownLetters> = PyOnceLock::new();
        KNOWN.get_or_init(py, || {
            let mut table = vec![(0, 0); Self::SLOTS];
            let objects = PRINTABLE.map(|byte| {
                let object = PyString::new(py, char::from(byte).encode_utf8(&mut [0; 4]));
                let address = object.as_ptr().addr();
                table[Self::slot(address)] = (address, byte);
                object.unbind()
            });
            Self { _objects: objects.collect(), table }
        })
    }

    fn slot(address: usize) -> usize {
        address / 16 % Self::SLOTS
    }

    /// The text of a row, if every tile is a known letter.
    fn spell<'a>(&self, tiles: &Bound<'_, PyTuple>, buffer: &'a mut Vec<u8>) -> Option<&'a str> {
        buffer.resize(tiles.len(), 0);
        for (letter, tile) in buffer.iter_mut().zip(tiles.iter_borrowed()) {
            let address = tile.as_ptr().addr();
            let (known, byte) = self.table[Self::slot(address)];
            *letter = (known == address).then_some(byte)?;
        }
        str::from_utf8(buffer).ok()
    }
}
