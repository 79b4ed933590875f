//! One list of words for many boards.

use std::cell::RefCell;
use std::sync::Arc;

use pyo3::prelude::*;
use wordsearch::{Budget, GaveUp, Meter, Score, Scratch};

use crate::boards::{self, ByteArray};
use crate::search::{budget, folding, interruptibly, undecided};
use crate::text::{self, value_error};

thread_local! {
    static SCRATCH: RefCell<Scratch> = RefCell::default();
}

/// A list of words, prepared once for any number of boards and threads.
///
/// Its methods raise `Undecided` if they take more than `timeout` seconds.
///
/// >>> Dictionary(["quit", "quite", "tie"], ignore_case=True).score("QITE")
/// 4
#[pyclass(frozen, module = "wordsearch")]
pub(crate) struct Dictionary(wordsearch::Dictionary);

#[pymethods]
impl Dictionary {
    #[new]
    #[pyo3(signature = (words, *, ignore_case = false))]
    fn new(words: &Bound<'_, PyAny>, ignore_case: bool) -> PyResult<Self> {
        let list = Arc::new(text::word_list(words, folding(ignore_case))?);
        let build = |meter: &mut Meter| wordsearch::Dictionary::build(list.clone(), meter);
        let (built, _) = interruptibly(words.py(), &Budget::unlimited(), build)?;
        built.map(Self).map_err(value_error)
    }

    /// The words that are on the board, each once, sorted, as `find_words` gives them.
    ///
    /// >>> Dictionary(["tie", "tee", "it"]).words(["ti", "xe"])
    /// ['it', 'tie']
    #[pyo3(signature = (board, *, diagonal = false, timeout = None))]
    fn words(
        &self,
        board: &Bound<'_, PyAny>,
        diagonal: bool,
        timeout: Option<f64>,
    ) -> PyResult<Vec<&str>> {
        let (py, board) = (board.py(), boards::read(board, diagonal)?);
        run(py, timeout, |scratch, meter| {
            let mut words: Vec<&str> = self.0.words(&board, scratch, meter)?.collect();
            words.sort_unstable();
            words.dedup();
            Ok(words)
        })
    }

    /// The board's points in Boggle. A square board may be given as one run of letters.
    ///
    /// The tile `q` is `qu`. Words of 3 or 4 letters score 1, of 5 score 2, of 6 score 3, of 7
    /// score 5, and longer ones 11.
    ///
    /// >>> Dictionary(["quit", "quite", "tie"]).score(["qi", "te"])
    /// 4
    #[pyo3(signature = (board, *, diagonal = true, timeout = None))]
    fn score(
        &self,
        board: &Bound<'_, PyAny>,
        diagonal: bool,
        timeout: Option<f64>,
    ) -> PyResult<u64> {
        let (py, board) = (board.py(), boards::read_boggle(board, diagonal)?);
        run(py, timeout, |scratch, meter| Ok(self.0.score(&board, scratch, meter)?.points))
    }

    /// The `score` of each board, as a list. The timeout is for all of them together.
    ///
    /// It is quickest on a NumPy array of `uint8` or `S1` whose shape is (boards, rows, columns),
    /// or (boards, cells) for square boards.
    ///
    /// >>> Dictionary(["quit", "quite", "tie"]).score_many(["qite", ["xt", "ie"]])
    /// [4, 1]
    #[pyo3(signature = (boards, *, diagonal = true, timeout = None))]
    fn score_many(
        &self,
        boards: &Bound<'_, PyAny>,
        diagonal: bool,
        timeout: Option<f64>,
    ) -> PyResult<Vec<u64>> {
        let py = boards.py();
        if let Some(array) = ByteArray::of(boards)?
            && diagonal
            && !array.text.is_empty()
        {
            let ByteArray { text, shape } = &array;
            let (cells, columns) = match shape[..] {
                [_, cells] => (cells, boards::side(text, cells)?),
                [_, rows, columns] => (rows * columns, columns),
                _ => return Err(array.wrong_axes("2 or 3")),
            };
            return score_each(py, shape[0], timeout, |index, scratch, meter| {
                self.0.score_boggle(&text[index * cells..][..cells], columns, scratch, meter)
            });
        }
        let mut read = Vec::new();
        for (number, board) in (1..).zip(text::items(boards, "boards")?) {
            py.check_signals()?;
            read.push(boards::read_boggle(&board, diagonal).map_err(|error| {
                PyErr::from_type(error.get_type(py), format!("board {number}: {}", error.value(py)))
            })?);
        }
        score_each(py, read.len(), timeout, |index, scratch, meter| {
            self.0.score(&read[index], scratch, meter)
        })
    }
}

fn run<T: Send>(
    py: Python<'_>,
    timeout: Option<f64>,
    mut work: impl FnMut(&mut Scratch, &mut Meter) -> Result<T, GaveUp> + Send,
) -> PyResult<T> {
    let work = |meter: &mut Meter| SCRATCH.with_borrow_mut(|scratch| work(scratch, meter));
    interruptibly(py, &budget(timeout)?, work)?.0.map_err(undecided)
}

fn score_each(
    py: Python<'_>,
    count: usize,
    timeout: Option<f64>,
    score: impl Fn(usize, &mut Scratch, &mut Meter) -> Result<Score, GaveUp> + Sync,
) -> PyResult<Vec<u64>> {
    let mut points = Vec::with_capacity(count);
    // If this is called again, it goes on where it stopped.
    run(py, timeout, |scratch, meter| {
        while points.len() < count {
            points.push(score(points.len(), scratch, meter)?.points);
        }
        Ok(())
    })?;
    Ok(points)
}
