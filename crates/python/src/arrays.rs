//! NumPy's arrays and what converts to them, read without NumPy's own interface for C.

use std::fmt::Display;
use std::ops::RangeInclusive;

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::text::value_error;

const PRINTABLE: RangeInclusive<u8> = b' '..=b'~';

/// A `DataFrame` or a `Series` as an array of its values, and anything else as it is. A table of
/// one column is that column.
pub(crate) fn without_labels<'py>(value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    let py = value.py();
    if !value.hasattr(intern!(py, "__array__"))? || value.hasattr(intern!(py, "tobytes"))? {
        return Ok(value.clone());
    }
    let array = value.call_method0("__array__")?;
    match array.getattr("shape")?.extract::<Vec<usize>>()?[..] {
        [_, 1] => array.call_method0("ravel"),
        _ => Ok(array),
    }
}

/// A copy of an array with one letter in each byte.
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
