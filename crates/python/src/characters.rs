//! Reading a board of single characters, such as LeetCode's lists of lists.
//!
//! Reading is most of such a call. PyO3's safe way makes Python allocate the UTF-8 of each tile
//! that is not ASCII, and then `benches/speed.py` finds `exist` slower than plain Python.

#![allow(unsafe_code)]

use pyo3::ffi::{self, PyObject};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyList, PyString, PyTuple};

/// The cells and the number of columns, if the rows are equally long and hold single characters.
pub(crate) fn read(rows: &Bound<'_, PyTuple>) -> Option<(Vec<char>, usize)> {
    let (known, mut cells, mut columns) = (KnownLetters::get(rows.py()), Vec::new(), None);
    for row in rows.iter_borrowed() {
        let (length, item): (_, unsafe extern "C" fn(_, _) -> _) =
            if row.is_exact_instance_of::<PyList>() {
                (row.cast::<PyList>().ok()?.len(), ffi::PyList_GetItem)
            } else if row.is_exact_instance_of::<PyTuple>() {
                (row.cast::<PyTuple>().ok()?.len(), ffi::PyTuple_GetItem)
            } else {
                return None;
            };
        if columns.is_none() {
            cells.reserve(length.saturating_mul(rows.len()).min(1 << 20));
        }
        if *columns.get_or_insert(length) != length {
            return None;
        }
        let start = cells.len();
        cells.resize(start + length, '\0');
        for (index, cell) in (0..).zip(&mut cells[start..]) {
            // SAFETY: The index is within the row, which keeps its item alive. Nothing can change
            // the row, since we hold the interpreter's lock and run no Python code.
            *cell = unsafe {
                let tile = item(row.as_ptr(), index);
                known.letter(tile).or_else(|| character(tile))?
            };
        }
    }
    Some((cells, columns.filter(|&columns| columns > 0)?))
}

/// # Safety
///
/// `tile` must be alive, and the interpreter's lock held.
unsafe fn character(tile: *mut PyObject) -> Option<char> {
    // SAFETY: Its first character is read only if it is a string that has one.
    unsafe {
        let is_one = ffi::PyUnicode_CheckExact(tile) != 0 && ffi::PyUnicode_GetLength(tile) == 1;
        char::from_u32(is_one.then(|| ffi::PyUnicode_ReadChar(tile, 0))?)
    }
}

/// Python shares one object for each string of one Latin-1 character. Knowing those by their
/// addresses is twice as fast as asking.
struct KnownLetters {
    /// By [`Self::slot`]. A letter that loses its slot is only read more slowly.
    table: Box<[(usize, char); Self::SLOTS]>,
    /// While these live, no other object can have their addresses.
    _objects: Vec<Py<PyString>>,
}

impl KnownLetters {
    const SLOTS: usize = 1024;

    fn get(py: Python<'_>) -> &Self {
        static KNOWN: PyOnceLock<KnownLetters> = PyOnceLock::new();
        KNOWN.get_or_init(py, || {
            let mut table = Box::new([(0, '\0'); Self::SLOTS]);
            // ASCII comes last, and so keeps its slots.
            let objects = (' '..='ÿ').rev().map(|letter| {
                let object = PyString::new(py, letter.encode_utf8(&mut [0; 4]));
                table[Self::slot(object.as_ptr())] = (object.as_ptr().addr(), letter);
                object.unbind()
            });
            Self { _objects: objects.collect(), table }
        })
    }

    fn slot(object: *mut PyObject) -> usize {
        object.addr() / 16 % Self::SLOTS
    }

    fn letter(&self, object: *mut PyObject) -> Option<char> {
        let (address, letter) = self.table[Self::slot(object)];
        (address == object.addr()).then_some(letter)
    }
}
