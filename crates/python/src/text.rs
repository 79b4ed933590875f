//! Python's strings as text, with errors that name the place.

use std::fmt::Display;

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBytes, PyString};

pub(crate) type Object<'py> = Bound<'py, PyAny>;

pub(crate) fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub(crate) fn wrong_type(place: &str, wanted: &str, value: &Bound<'_, PyAny>) -> PyErr {
    let refusal = |name| PyTypeError::new_err(format!("{place} must be {wanted}, not {name}"));
    value.get_type().name().map_or_else(|error| error, refusal)
}

pub(crate) fn is_text(value: &Bound<'_, PyAny>) -> bool {
    value.is_instance_of::<PyString>() || value.is_instance_of::<PyBytes>()
}

/// The text of a `str`, or of `bytes` in UTF-8.
pub(crate) fn read<'a>(value: &'a Object<'_>, place: impl Fn() -> String) -> PyResult<&'a str> {
    let invalid = |cause: &dyn Display| value_error(format!("{} is not text: {cause}", place()));
    if let Ok(string) = value.cast::<PyString>() {
        string.to_str().map_err(|error| invalid(error.value(value.py())))
    } else if let Ok(bytes) = value.cast::<PyBytes>() {
        str::from_utf8(bytes.as_bytes()).map_err(|error| invalid(&error))
    } else {
        Err(wrong_type(&place(), "a string", value))
    }
}

/// The items of any iterable but a string, which is more likely a mistake.
pub(crate) fn items<'py>(values: &Object<'py>, name: &str) -> PyResult<Vec<Object<'py>>> {
    let iterator = values.try_iter().ok().filter(|_| !is_text(values));
    iterator.ok_or_else(|| wrong_type(name, "a list or other iterable", values))?.collect()
}

/// Our module `_arrays`, which is loaded only for input other than lists and tuples.
pub(crate) fn arrays(py: Python<'_>) -> PyResult<&Object<'_>> {
    static MODULE: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
    Ok(MODULE.get_or_try_init(py, || py.import("wordsearch._arrays").map(Bound::unbind))?.bind(py))
}

pub(crate) fn word<'a>(word: &'a Object<'_>) -> PyResult<&'a str> {
    read(word, || "the word".to_owned())
}
