//! What the keywords of a search mean.

use std::num::NonZeroUsize;
use std::sync::LazyLock;
use std::thread;
use std::time::Duration;

use pyo3::exceptions::{PyException, PyOverflowError};
use pyo3::prelude::*;
use wordsearch::{Adjacency, Auto, Board, Budget, Folding, GaveUp, Solver, SolverExt};

use crate::interrupt::Limits;
use crate::text::value_error;

pyo3::create_exception!(
    wordsearch,
    Undecided,
    PyException,
    "The search gave up, so the answer is not known. The message says why."
);

pub(crate) fn undecided(why: GaveUp) -> PyErr {
    Undecided::new_err(why.to_string())
}

/// A board, and how to search it.
pub(crate) struct Search {
    pub(crate) board: Board,
    pub(crate) limits: Limits,
    named: &'static dyn Solver,
    configured: Option<Box<dyn Solver>>,
}

impl Search {
    /// `solver` is a name with any settings, as in `auto:without=regions`.
    pub(crate) fn new(board: Board, limits: Limits, solver: &str, without: &str) -> PyResult<Self> {
        // Looking the default up by name would add a tenth to a small search.
        static AUTO: LazyLock<Auto> = LazyLock::new(Auto::new);
        if solver == "auto" && without.is_empty() {
            return Ok(Self { board, limits, named: &*AUTO, configured: None });
        }
        let mut parts = solver.split(':');
        let named = wordsearch::solver(parts.next().unwrap_or_default()).map_err(value_error)?;
        let mut search = Self { board, limits, named, configured: None };
        let settings = parts.map(|part| part.split_once('=').unwrap_or((part, "")));
        for (name, value) in settings.chain((!without.is_empty()).then_some(("without", without))) {
            let configured = search.solver().configured(name, &value.replace(',', "+"));
            search.configured = Some(configured.map_err(value_error)?);
        }
        Ok(search)
    }

    pub(crate) fn solver(&self) -> &dyn Solver {
        self.configured.as_deref().unwrap_or(self.named)
    }
}

/// Steps are a `float` so that they can be written as `1e8`.
pub(crate) fn limits(timeout: Option<f64>, max_steps: Option<f64>) -> PyResult<Limits> {
    if let Some(steps) = max_steps.filter(|steps| *steps < 0.0 || steps.fract() != 0.0) {
        return Err(value_error(format!("max_steps must be a whole number from 0, not {steps}")));
    }
    if let Some(seconds) = timeout.filter(|seconds| seconds.is_nan() || *seconds < 0.0) {
        return Err(value_error(format!("timeout must be 0 or more seconds, not {seconds}")));
    }
    let timeout = timeout.and_then(|seconds| Duration::try_from_secs_f64(seconds.abs()).ok());
    let budget = timeout.into_iter().fold(Budget::unlimited(), Budget::with_timeout);
    Ok(Limits { budget, max_steps: max_steps.map(|steps| steps as u64) })
}

pub(crate) fn read_seed(seed: &Bound<'_, PyAny>) -> PyResult<u64> {
    let is_overflow = |error: &PyErr| error.is_instance_of::<PyOverflowError>(seed.py());
    let refusal = || value_error(format!("seed must be from 0 to 2**64 - 1, not {seed}"));
    seed.extract().map_err(|error| if is_overflow(&error) { refusal() } else { error })
}

pub(crate) fn not_negative(name: &str, value: i64) -> PyResult<usize> {
    value.try_into().map_err(|_| value_error(format!("{name} must be 0 or more, not {value}")))
}

pub(crate) fn thread_count(threads: i64) -> PyResult<NonZeroUsize> {
    let one_for_each_core = || Ok(thread::available_parallelism()?);
    NonZeroUsize::new(not_negative("threads", threads)?).map_or_else(one_for_each_core, Ok)
}

pub(crate) fn folding(ignore_case: bool, ignore_accents: bool) -> Folding {
    Folding::EXACT.ignore_case(ignore_case).ignore_accents(ignore_accents)
}

pub(crate) fn adjacency(diagonal: bool) -> Adjacency {
    if diagonal { Adjacency::King } else { Adjacency::Orthogonal }
}
