//! Every path of a word, as an iterator that holds only some of them at a time.

use std::collections::VecDeque;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;

use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyList, PyTuple};
use wordsearch::{Board, Cancellation, Cell, GaveUp, Meter, SolverExt};

use crate::interrupt::{TIME_BETWEEN_SIGNAL_CHECKS, watch_while};
use crate::search::{Search, undecided};

/// The search runs about this far ahead of its reader.
const CELLS_IN_A_BATCH: usize = 1 << 16;

type Queue = Mutex<VecDeque<Vec<Cell>>>;

pub(crate) fn iterator<'py>(
    py: Python<'py>,
    search: Search,
    word: &str,
) -> PyResult<Bound<'py, PyIterator>> {
    let (mut places, found) = (Places::new(&search.board), Queue::default());
    let first_try = |meter: &mut Meter| fill(&found, &search, word, meter, || false);
    if let Some((Ok(true), _)) = py.detach(|| search.limits.first_try(first_try)) {
        return places.lists(py, &found.lock().unwrap())?.try_iter();
    }
    let (shared, switch) = (Arc::new((Queue::default(), OnceLock::new())), Cancellation::new());
    let (wait_for_reader, batch_is_full) = mpsc::sync_channel(0);
    let (sent, word, mut meter) =
        (Arc::clone(&shared), word.to_owned(), search.limits.start(&switch));
    thread::Builder::new().spawn(move || {
        sent.1.set(fill(&sent.0, &search, &word, &mut meter, || wait_for_reader.send(()).is_ok()))
    })?;
    let (ready, batch_is_full) = (VecDeque::new(), batch_is_full.into());
    Bound::new(py, Paths { places, ready, shared, batch_is_full, switch })?.try_iter()
}

/// Adds paths to `found`, and asks `goes_on` after each batch. False if that said no.
fn fill(
    found: &Queue,
    search: &Search,
    word: &str,
    meter: &mut Meter,
    goes_on: impl Fn() -> bool,
) -> Result<bool, GaveUp> {
    let mut cells = 0;
    search.solver().for_each_path(&search.board, word, meter, |path| {
        found.lock().unwrap().push_back(path.to_vec());
        cells += path.len();
        if cells >= CELLS_IN_A_BATCH && goes_on() {
            cells = 0;
        }
        if cells < CELLS_IN_A_BATCH { Continue(()) } else { Break(()) }
    })?;
    Ok(cells < CELLS_IN_A_BATCH)
}

/// The paths of a search on another thread. Pickling or copying it finds all those that are left.
#[pyclass(module = "wordsearch._native")]
struct Paths {
    places: Places,
    ready: VecDeque<Vec<Cell>>,
    /// The paths not yet taken, and how the search ended.
    shared: Arc<(Queue, OnceLock<Result<bool, GaveUp>>)>,
    batch_is_full: Mutex<Receiver<()>>,
    switch: Cancellation,
}

#[pymethods]
impl Paths {
    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyList>>> {
        if self.ready.is_empty() {
            self.receive(py)?;
        }
        self.ready.pop_front().map(|path| self.places.list(py, &path)).transpose()
    }

    fn __reduce__<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        while self.receive(py)? {}
        self.places.lists(py, &self.ready)?.try_iter()?.call_method0("__reduce__")
    }
}

impl Paths {
    /// Waits for more paths, but not for a full batch, which may never come. False at the end.
    fn receive(&mut self, py: Python<'_>) -> PyResult<bool> {
        py.check_signals()?;
        let (before, (found, ending)) = (self.ready.len(), &*self.shared);
        py.detach(|| {
            watch_while(|| {
                let news =
                    self.batch_is_full.lock().unwrap().recv_timeout(TIME_BETWEEN_SIGNAL_CHECKS);
                self.ready.append(&mut found.lock().unwrap());
                self.ready.len() == before && news != Err(RecvTimeoutError::Disconnected)
            })
        })?;
        if self.ready.len() == before {
            ending.get().expect("the search has panicked").map_err(undecided)?;
        }
        Ok(self.ready.len() > before)
    }
}

impl Drop for Paths {
    fn drop(&mut self) {
        self.switch.cancel();
    }
}

/// Turns paths into lists of `(row, column)`. Paths near each other share those tuples, since
/// making one costs more than finding it.
pub(crate) struct Places {
    board: Board,
    recent: Vec<Option<(Cell, Py<PyTuple>)>>,
}

impl Places {
    pub(crate) fn new(board: &Board) -> Self {
        let slots = board.cell_count().next_power_of_two().min(1024);
        Self { board: board.clone(), recent: (0..slots).map(|_| None).collect() }
    }

    pub(crate) fn list<'py>(
        &mut self,
        py: Python<'py>,
        path: &[Cell],
    ) -> PyResult<Bound<'py, PyList>> {
        let (list, last) = (PyList::empty(py), self.recent.len() - 1);
        for &cell in path {
            let slot = &mut self.recent[cell.index() & last];
            let (_, place) = match slot {
                Some(known) if known.0 == cell => known,
                _ => slot.insert((cell, self.board.coordinates(cell).into_pyobject(py)?.unbind())),
            };
            list.append(&*place)?;
        }
        Ok(list)
    }

    fn lists<'py>(
        &mut self,
        py: Python<'py>,
        paths: &VecDeque<Vec<Cell>>,
    ) -> PyResult<Bound<'py, PyList>> {
        PyList::new(py, paths.iter().map(|path| self.list(py, path)).collect::<PyResult<Vec<_>>>()?)
    }
}
