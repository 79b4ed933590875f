//! What `find` returns.

use std::borrow::Cow;
use std::fmt::Display;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use pyo3::prelude::*;
use pyo3::types::PyTuple;
use wordsearch::Board;
use wordsearch::Outcome::{self as Ending, Absent, Found, Undecided};

use crate::text::Object;
use crate::{boards, search};

type Path = Vec<(usize, usize)>;
/// The steps, the seconds and the method.
type Effort = (u64, f64, Cow<'static, str>);
/// The word, `found`, `path` and `reason`.
type Answer = (String, Option<bool>, Option<Path>, Option<String>);

/// How a search for one word ended. A notebook shows it as the board with the path marked.
///
/// As a condition it is `found`, but raises `Undecided` if the search gave up. Outcomes are equal
/// if they give the same answer for the same tiles and word, whatever effort it took.
///
/// >>> outcome = find(["AB"], "ABB")
/// >>> outcome.found, outcome.reason
/// (False, "the word needs 2 of 'B' and the board has 1")
#[pyclass(frozen, module = "wordsearch")]
pub(crate) struct Outcome {
    board: Board,
    word: String,
    /// `True`, `False`, or `None` if the search gave up.
    #[pyo3(get)]
    found: Option<bool>,
    /// The `(row, column)` of each tile of the word, from 0, or `None` if it was not found.
    #[pyo3(get)]
    path: Option<Path>,
    /// Put into words only if it is asked for.
    reason: Option<Box<dyn Display + Send + Sync>>,
    /// The work done. A step means different work in different solvers.
    #[pyo3(get)]
    steps: u64,
    /// The time of the search, without that of reading the board.
    #[pyo3(get)]
    seconds: f64,
    /// The solver that answered, or its part that did.
    #[pyo3(get)]
    method: Cow<'static, str>,
}

#[pymethods]
impl Outcome {
    /// Why the word is absent or the search gave up, or `None` if it was found.
    #[getter]
    fn reason(&self) -> Option<String> {
        self.reason.as_ref().map(ToString::to_string)
    }

    fn __bool__(&self) -> PyResult<bool> {
        self.found.ok_or_else(|| search::Undecided::new_err(self.reason()))
    }

    fn __repr__(&self) -> String {
        format!("<Outcome: {}>", self.summary())
    }

    fn _repr_html_<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let arguments = (self.summary(), boards::tiles(&self.board), &self.path);
        py.import("wordsearch._html")?.call_method1("render", arguments)
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }

    fn __hash__(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::new().hash_one(self.identity())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let (tiles, answer) = self.identity();
        let state = (tiles, answer, (self.steps, self.seconds, &self.method));
        (py.get_type::<Self>().getattr("_unpickle")?, state).into_pyobject(py)
    }

    #[staticmethod]
    fn _unpickle(tiles: &Object<'_>, answer: Answer, effort: (u64, f64, String)) -> PyResult<Self> {
        let ((word, found, path, reason), (steps, seconds, method)) = (answer, effort);
        let (board, reason) = (boards::read(tiles)?, reason.map(|reason| Box::new(reason) as _));
        Ok(Self { board, word, found, path, reason, steps, seconds, method: method.into() })
    }
}

impl Outcome {
    pub(crate) fn of(ending: Ending, board: Board, word: &str, effort: Effort) -> Self {
        let (steps, seconds, method) = effort;
        let path = ending.path().map(|path| path.iter().map(|&at| board.coordinates(at)).collect());
        let (found, reason) = match ending {
            Found(_) => (Some(true), None),
            Absent(reason) => (Some(false), Some(Box::new(reason) as _)),
            Undecided(why) => (None, Some(Box::new(why) as _)),
        };
        Self { board, word: word.to_owned(), found, path, reason, steps, seconds, method }
    }

    fn identity(&self) -> (Vec<Vec<&str>>, Answer) {
        let answer = (self.word.clone(), self.found, self.path.clone(), self.reason());
        (boards::tiles(&self.board), answer)
    }

    fn summary(&self) -> String {
        let (word, reason) = (&self.word, self.reason().unwrap_or_default());
        match self.found {
            Some(true) => format!("{word:?} is found"),
            Some(false) => format!("{word:?} is absent: {reason}"),
            None => format!("{word:?} is undecided: {reason}"),
        }
    }
}
