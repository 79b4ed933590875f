//! What `find` returns.

use pyo3::prelude::*;
use wordsearch::Board;
use wordsearch::Outcome::{Absent, Found, Undecided};

use crate::search::undecided;

/// How a search for one word ended. A notebook shows it as the board with the path marked.
///
/// As a condition it is `found`, but raises `Undecided` if the search gave up.
///
/// >>> outcome = find(["AB"], "ABB")
/// >>> outcome.found, outcome.reason
/// (False, "the word needs 2 of 'B' and the board has 1")
#[pyclass(frozen, module = "wordsearch")]
pub(crate) struct Outcome {
    pub(crate) outcome: wordsearch::Outcome,
    pub(crate) board: Board,
    pub(crate) word: String,
    /// The work done. A step means different work in different solvers.
    #[pyo3(get)]
    pub(crate) steps: u64,
    /// The time of the search, without that of reading the board.
    #[pyo3(get)]
    pub(crate) seconds: f64,
    /// The solver that answered, or its part that did.
    #[pyo3(get)]
    pub(crate) method: String,
}

#[pymethods]
impl Outcome {
    /// `True`, `False`, or `None` if the search gave up.
    #[getter]
    fn found(&self) -> Option<bool> {
        self.outcome.is_present()
    }

    /// The `(row, column)` of each tile of the word, from 0, or `None` if it was not found.
    #[getter]
    fn path(&self) -> Option<Vec<(usize, usize)>> {
        Some(self.outcome.path()?.iter().map(|&cell| self.board.coordinates(cell)).collect())
    }

    /// Why the word is absent or the search gave up, or `None` if it was found.
    #[getter]
    fn reason(&self) -> Option<String> {
        match &self.outcome {
            Found(_) => None,
            Absent(reason) => Some(reason.to_string()),
            Undecided(why) => Some(why.to_string()),
        }
    }

    fn __bool__(&self) -> PyResult<bool> {
        is_present(&self.outcome)
    }

    fn __repr__(&self) -> String {
        format!("<Outcome: {}>", self.summary())
    }

    fn _repr_html_<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let tiles: Vec<Vec<&str>> = self.board.tile_rows().map(Vec::from_iter).collect();
        let arguments = (self.summary(), tiles, self.path().unwrap_or_default());
        py.import("wordsearch._html")?.call_method1("render", arguments)
    }
}

impl Outcome {
    fn summary(&self) -> String {
        let word = &self.word;
        match &self.outcome {
            Found(_) => format!("{word:?} is found"),
            Absent(reason) => format!("{word:?} is absent: {reason}"),
            Undecided(why) => format!("{word:?} is undecided: {why}"),
        }
    }
}

pub(crate) fn is_present(outcome: &wordsearch::Outcome) -> PyResult<bool> {
    match outcome {
        Found(_) => Ok(true),
        Absent(_) => Ok(false),
        Undecided(why) => Err(undecided(*why)),
    }
}
