//! Every path of a word, as an iterator that holds only some of them at a time.

use std::collections::VecDeque;
use std::iter::once;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;

use pyo3::prelude::*;
use pyo3::types::{PyList, PyTuple};
use wordsearch::{Board, Cancellation, Cell, GaveUp, Meter, SolverExt};

use crate::interrupt::{TIME_BETWEEN_SIGNAL_CHECKS, watch_while};
use crate::search::{Search, undecided};
use crate::text::Object;

/// The search runs about this far ahead of its reader.
const CELLS_AHEAD: usize = 1 << 16;

/// A path, or else how the search ended.
type Next = Result<Option<Vec<Cell>>, GaveUp>;

pub(crate) fn iterator<'py>(py: Python<'py>, search: Search, word: &str) -> PyResult<Object<'py>> {
    let (mut places, mut found) = (Places::new(&search.board), Vec::new());
    let ahead = 1 + CELLS_AHEAD / word.chars().count().max(1);
    let first_try = |meter: &mut Meter| {
        let ending = search.solver().for_each_path(&search.board, word, meter, |path| {
            found.push(path.to_vec());
            if found.len() < ahead { Continue(()) } else { Break(()) }
        });
        ending.is_ok() && found.len() < ahead
    };
    if let Some((true, _)) = py.detach(|| search.limits.first_try(first_try)) {
        let lists = found.iter().map(|path| places.list(py, path)).collect::<PyResult<Vec<_>>>()?;
        return Ok(PyList::new(py, lists)?.try_iter()?.into_any());
    }
    let ((sender, coming), switch) = (mpsc::sync_channel(ahead), Cancellation::new());
    let (word, mut meter) = (word.to_owned(), search.limits.start(&switch));
    thread::Builder::new().spawn(move || {
        let send = |path: &[Cell]| sender.send(Ok(Some(path.to_vec()))).map_or(Break(()), Continue);
        let ending = search.solver().for_each_path(&search.board, &word, &mut meter, send);
        _ = sender.send(ending.map(|()| None));
    })?;
    let paths = Paths { places, ready: VecDeque::new(), coming: coming.into(), ahead, switch };
    Ok(Bound::new(py, paths)?.into_any())
}

/// The paths of a search on another thread. Pickling or copying it finds all those that are left.
#[pyclass(module = "wordsearch._native")]
struct Paths {
    places: Places,
    /// The ending stays here once it has come.
    ready: VecDeque<Next>,
    coming: Mutex<Receiver<Next>>,
    ahead: usize,
    switch: Cancellation,
}

#[pymethods]
impl Paths {
    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        if self.ready.is_empty() {
            self.receive(py)?;
        }
        let next = self.ready.pop_front_if(|next| matches!(next, Ok(Some(_))));
        let path = next.unwrap_or_else(|| self.ready[0].clone()).map_err(undecided)?;
        path.map(|path| self.places.list(py, &path)).transpose()
    }

    fn __reduce__<'py>(&mut self, py: Python<'py>) -> PyResult<Object<'py>> {
        while self.ready.back().cloned().transpose().map_err(undecided)? != Some(None) {
            self.receive(py)?;
        }
        let lists = self.ready.iter().flatten().flatten().map(|path| self.places.list(py, path));
        PyList::new(py, lists.collect::<PyResult<Vec<_>>>()?)?
            .try_iter()?
            .call_method0("__reduce__")
    }
}

impl Paths {
    /// Waits for one more, and takes a batch if that has come, so that the search is seldom woken.
    fn receive(&mut self, py: Python<'_>) -> PyResult<()> {
        py.check_signals()?;
        let waits_in_vain = || {
            let coming = self.coming.get_mut().unwrap();
            let next = coming.recv_timeout(TIME_BETWEEN_SIGNAL_CHECKS);
            assert_ne!(next, Err(RecvTimeoutError::Disconnected), "the search has panicked");
            let batch = next.map(|next| once(next).chain(coming.try_iter().take(self.ahead)));
            batch.map(|batch| self.ready.extend(batch)).is_err()
        };
        py.detach(|| watch_while(waits_in_vain))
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

    pub(crate) fn list<'py>(&mut self, py: Python<'py>, path: &[Cell]) -> PyResult<Object<'py>> {
        let (list, last) = (PyList::empty(py), self.recent.len() - 1);
        for &cell in path {
            let slot = &mut self.recent[cell.index() & last];
            let (_, place) = match slot {
                Some(known) if known.0 == cell => known,
                _ => slot.insert((cell, self.board.coordinates(cell).into_pyobject(py)?.unbind())),
            };
            list.append(&*place)?;
        }
        Ok(list.into_any())
    }
}
