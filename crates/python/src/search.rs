//! Running a search without the interpreter's lock, so that Ctrl-C can stop it.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{panic, thread};

use pyo3::exceptions::{PyException, PyOverflowError};
use pyo3::prelude::*;
use wordsearch::{Adjacency, Board, Budget, Cancellation, Folding, GaveUp, Meter, Solver};

use crate::text::value_error;

/// About a millisecond, beside which starting a thread costs little.
const STEPS_ON_THE_CALLERS_THREAD: u64 = 200_000;
const TIME_BETWEEN_SIGNAL_CHECKS: Duration = Duration::from_millis(20);

pyo3::create_exception!(
    wordsearch,
    Undecided,
    PyException,
    "The search gave up, so the answer is not known. The message says why."
);

pub(crate) fn undecided(why: GaveUp) -> PyErr {
    Undecided::new_err(why.to_string())
}

/// A board, and what the keywords say about searching it.
pub(crate) struct Search<'py> {
    pub(crate) py: Python<'py>,
    pub(crate) board: Board,
    pub(crate) solver: &'static dyn Solver,
    pub(crate) budget: Budget,
}

impl Search<'_> {
    pub(crate) fn run<T: Send>(
        &self,
        ask: impl Fn(&dyn Solver, &Board, &mut Meter) -> T + Sync,
    ) -> PyResult<(T, Meter)> {
        let Self { py, board, solver, budget } = self;
        interruptibly(*py, budget, |meter| ask(*solver, board, meter))
    }
}

/// Gives the result of `work` and the meter that it ran against, or what a signal handler raised.
///
/// Python runs those handlers only on its own main thread. So work that proves long is called a
/// second time on a new thread, while the caller's thread watches for signals.
pub(crate) fn interruptibly<T: Send>(
    py: Python<'_>,
    budget: &Budget,
    mut work: impl FnMut(&mut Meter) -> T + Send,
) -> PyResult<(T, Meter)> {
    py.detach(|| {
        let mut meter = budget.clone().with_steps(STEPS_ON_THE_CALLERS_THREAD).start();
        let result = work(&mut meter);
        if meter.gave_up() != Some(GaveUp::OutOfSteps) {
            return Ok((result, meter));
        }
        let switch = Cancellation::new();
        let mut meter = budget.clone().with_cancellation(switch.clone()).start();
        thread::scope(|scope| {
            let (running, ended) = mpsc::channel::<()>();
            let worker = thread::Builder::new().spawn_scoped(scope, move || {
                let _running = running;
                (work(&mut meter), meter)
            })?;
            while ended.recv_timeout(TIME_BETWEEN_SIGNAL_CHECKS) == Err(RecvTimeoutError::Timeout) {
                Python::try_attach(|py| py.check_signals())
                    .transpose()
                    .inspect_err(|_| switch.cancel())?;
            }
            Ok(worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
        })
    })
}

pub(crate) fn budget(timeout: Option<f64>) -> PyResult<Budget> {
    let Some(seconds) = timeout else { return Ok(Budget::unlimited()) };
    if seconds.is_nan() || seconds < 0.0 {
        return Err(value_error(format!("timeout must be 0 or more seconds, not {seconds}")));
    }
    let timeout = Duration::try_from_secs_f64(seconds.abs()).unwrap_or(Duration::MAX);
    Ok(Budget::unlimited().with_timeout(timeout))
}

pub(crate) fn read_seed(seed: &Bound<'_, PyAny>) -> PyResult<u64> {
    seed.extract().map_err(|error: PyErr| {
        match error.is_instance_of::<PyOverflowError>(seed.py()) {
            true => value_error(format!("seed must be from 0 to 2**64 - 1, not {seed}")),
            false => error,
        }
    })
}

pub(crate) fn folding(ignore_case: bool) -> Folding {
    Folding::EXACT.ignore_case(ignore_case)
}

pub(crate) fn adjacency(diagonal: bool) -> Adjacency {
    if diagonal { Adjacency::King } else { Adjacency::Orthogonal }
}
