//! One list of words for many boards.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashSet};
use std::sync::{Arc, Mutex};

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyIterator, PyTuple};
use wordsearch::{Board, Boggle, Folding, GaveUp, Meter, Score, Scratch, WordList};

use crate::interrupt::Limits;
use crate::search::{adjacency, folding, limits, not_negative, undecided};
use crate::text::{self, Object, arrays, value_error};
use crate::{boards, boggle, words};

thread_local! {
    static SCRATCH: RefCell<Scratch> = RefCell::default();
}

type Prepared = Arc<wordsearch::Dictionary>;
/// How letters are compared, and Boggle's rules if they leave out more words than usual.
type Rules = (Folding, Option<Boggle>);

/// A set of words, prepared once for any number of boards and threads.
///
/// Unless `ignore_case` is given, the methods for Boggle ignore case and the others do not. A
/// search raises `Undecided` if it passes its `timeout` in seconds.
///
/// >>> dictionary = Dictionary(["quit", "quite", "tie"])
/// >>> len(dictionary), "tie" in dictionary, dictionary.score("QITE")
/// (3, True, 4)
#[pyclass(frozen, module = "wordsearch")]
pub(crate) struct Dictionary {
    list: Arc<WordList>,
    ignore_case: Option<bool>,
    /// The list as prepared for each of the rules that have been asked for.
    prepared: Mutex<Vec<(Rules, Prepared)>>,
    distinct: PyOnceLock<Py<PyTuple>>,
}

#[pymethods]
impl Dictionary {
    #[new]
    #[pyo3(signature = (words, *, ignore_case = None, ignore_accents = false))]
    fn new(words: &Object<'_>, ignore_case: Option<bool>, ignore_accents: bool) -> PyResult<Self> {
        let list = words::read(words, folding(ignore_case == Some(true), ignore_accents), 0)?;
        Ok(Self::of(list, ignore_case))
    }

    /// The built-in list of common English words, in lower case. `wordsearch notice` has its terms.
    ///
    /// >>> "plastering" in Dictionary.english()
    /// True
    #[staticmethod]
    #[pyo3(signature = (*, ignore_case = None, ignore_accents = false))]
    fn english(ignore_case: Option<bool>, ignore_accents: bool) -> Self {
        let folding = folding(ignore_case == Some(true), ignore_accents);
        Self::of(WordList::new(wordsearch_english::words(), folding), ignore_case)
    }

    /// Whether some word starts with `prefix`, or is `prefix`.
    ///
    /// >>> Dictionary(["tea", "to"]).has_prefix("te")
    /// True
    fn has_prefix(&self, py: Python<'_>, prefix: &str) -> PyResult<bool> {
        Ok(self.plain(py)?.has_prefix(prefix))
    }

    /// The words that start with `prefix`, sorted.
    ///
    /// >>> Dictionary(["team", "tea", "to"]).words_with_prefix("te")
    /// ['tea', 'team']
    fn words_with_prefix<'py>(&self, py: Python<'py>, prefix: &str) -> PyResult<Bound<'py, PyAny>> {
        sorted(self.plain(py)?.words_with_prefix(prefix)).into_pyobject(py)
    }

    /// The words that are on the board, each once, sorted, as `find_words` gives them.
    ///
    /// >>> Dictionary(["tie", "tee", "it"]).words(["ti", "xe"])
    /// ['it', 'tie']
    #[pyo3(signature = (board, *, diagonal = false, min_length = 0, timeout = None, max_steps = None))]
    fn words<'py>(
        &self,
        board: &Bound<'py, PyAny>,
        diagonal: bool,
        min_length: i64,
        timeout: Option<f64>,
        max_steps: Option<f64>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (py, board) = (board.py(), boards::read(board)?.with_adjacency(adjacency(diagonal)));
        let (prepared, least) = (self.plain(py)?, not_negative("min_length", min_length)?);
        let words = run(py, limits(timeout, max_steps)?, |scratch, meter| {
            let words = prepared.words(&board, scratch, meter)?;
            Ok(sorted(words.filter(|word| words::is_long_enough(word, least))))
        })?;
        words.into_pyobject(py)
    }

    /// The board's points in Boggle. A square board may be one run of letters, as a string, a
    /// list or an array.
    ///
    /// The tile `q` is `qu`. Words of 3 or 4 letters score 1, of 5 score 2, of 6 score 3, of 7
    /// score 5, and longer ones 11. Big Boggle has `min_length=4`.
    ///
    /// >>> Dictionary(["quit", "quite", "tie"]).score(["qi", "te"])
    /// 4
    #[pyo3(signature = (board, *, diagonal = true, min_length = 3, timeout = None))]
    fn score(
        &self,
        board: &Bound<'_, PyAny>,
        diagonal: bool,
        min_length: i64,
        timeout: Option<f64>,
    ) -> PyResult<u64> {
        let (py, board) = (board.py(), boggle::read(board)?);
        let prepared = self.for_boggle(py, min_length)?;
        run(py, limits(timeout, None)?, |scratch, meter| {
            Ok(score(&prepared, &board, diagonal, scratch, meter)?.points)
        })
    }

    /// The words behind the board's `score`, sorted, each with its points.
    ///
    /// >>> Dictionary(["quit", "quite", "tie", "it"]).boggle_words("qite")
    /// {'quit': 1, 'quite': 2, 'tie': 1}
    #[pyo3(signature = (board, *, diagonal = true, min_length = 3, timeout = None))]
    fn boggle_words(
        &self,
        board: &Bound<'_, PyAny>,
        diagonal: bool,
        min_length: i64,
        timeout: Option<f64>,
    ) -> PyResult<BTreeMap<String, u64>> {
        let (py, board) = (board.py(), with_boggle_tiles(&boggle::read(board)?, diagonal));
        let prepared = self.for_boggle(py, min_length)?;
        run(py, limits(timeout, None)?, |scratch, meter| {
            let mut words = sorted(prepared.words(&board, scratch, meter)?);
            // Words that fold alike score once, and are shown in lower case if the list has them so.
            let (folding, mut seen) = (prepared.list().folding(), HashSet::new());
            words.sort_by_key(|word| word.contains(char::is_uppercase));
            let points = |word: &str| Boggle::new().points(word, folding);
            words.retain(|word| seen.insert(folding.apply(word)) && points(word) > 0);
            Ok(words.into_iter().map(|word| (word.into(), points(word))).collect())
        })
    }

    /// The `score` of each board, as a list. The timeout is for all of them together.
    ///
    /// It is quickest on a NumPy array of `uint8` or `S1` whose shape is (boards, rows, columns),
    /// or (boards, cells) for square boards.
    ///
    /// >>> Dictionary(["quit", "quite", "tie"]).score_many(["qite", ["xt", "ie"]])
    /// [4, 1]
    #[pyo3(signature = (boards, *, diagonal = true, min_length = 3, timeout = None))]
    fn score_many(
        &self,
        boards: &Bound<'_, PyAny>,
        diagonal: bool,
        min_length: i64,
        timeout: Option<f64>,
    ) -> PyResult<Vec<u64>> {
        let (py, arrays) = (boards.py(), arrays(boards.py())?);
        let prepared = self.for_boggle(py, min_length)?;
        let boards = arrays.call_method1("without_labels", (boards,))?;
        let letters = arrays.call_method1("letters", (&boards, (2, 3)))?;
        let text = letters.extract::<Option<&str>>()?.unwrap_or_default();
        if diagonal && !text.is_empty() {
            let shape: Vec<usize> = boards.getattr("shape")?.extract()?;
            let cells = text.len() / shape[0];
            let columns = if shape.len() == 3 { shape[2] } else { boggle::side(cells)? };
            return score_each(py, shape[0], timeout, |index, scratch, meter| {
                prepared.score_boggle(&text[index * cells..][..cells], columns, scratch, meter)
            });
        }
        let mut read = Vec::new();
        for (number, board) in (1..).zip(text::items(&boards, "boards")?) {
            py.check_signals()?;
            read.push(boggle::read(&board).map_err(|error| {
                PyErr::from_type(error.get_type(py), format!("board {number}: {}", error.value(py)))
            })?);
        }
        score_each(py, read.len(), timeout, |index, scratch, meter| {
            score(&prepared, &read[index], diagonal, scratch, meter)
        })
    }

    fn __contains__(&self, word: &Object<'_>) -> PyResult<bool> {
        Ok(text::is_text(word) && self.plain(word.py())?.contains(text::word(word)?))
    }

    fn __len__(&self, py: Python<'_>) -> PyResult<usize> {
        Ok(self.distinct(py)?.len())
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        self.distinct(py)?.try_iter()
    }

    fn __eq__(&self, py: Python<'_>, other: &Self) -> PyResult<bool> {
        let [own, others] = [self, other].map(|side| (side.ignore_case, side.list.folding()));
        Ok(own == others && self.distinct(py)?.eq(other.distinct(py)?)?)
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<usize> {
        self.__len__(py)
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!("<Dictionary of length {}>", self.__len__(py)?))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let (case, accents) = (self.ignore_case, Some(self.list.folding().ignores_accents()));
        let keywords = BTreeMap::from([("ignore_case", case), ("ignore_accents", accents)]);
        let new = py.import("copyreg")?.getattr("__newobj_ex__")?;
        (new, (py.get_type::<Self>(), (self.distinct(py)?,), keywords)).into_pyobject(py)
    }
}

impl Dictionary {
    fn of(list: WordList, ignore_case: Option<bool>) -> Self {
        let (prepared, distinct) = (Mutex::default(), PyOnceLock::new());
        Self { list: list.into(), ignore_case, prepared, distinct }
    }

    fn distinct<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let make = || PyTuple::new(py, sorted(self.list.iter())).map(Bound::unbind);
        Ok(self.distinct.get_or_try_init(py, make)?.bind(py).clone())
    }

    fn plain(&self, py: Python<'_>) -> PyResult<Prepared> {
        self.prepared(py, (self.list.folding(), None))
    }

    fn for_boggle(&self, py: Python<'_>, min_length: i64) -> PyResult<Prepared> {
        let boggle = Boggle::new().with_min_length(not_negative("min_length", min_length)?);
        let folding = self.list.folding().ignore_case(self.ignore_case != Some(false));
        // Fewer than three letters never score, so most lists need no sifting.
        self.prepared(py, (folding, (min_length > 3).then_some(boggle)))
    }

    fn prepared(&self, py: Python<'_>, rules: Rules) -> PyResult<Prepared> {
        if let Some(known) = self.prepared.lock().unwrap().iter().find(|known| known.0 == rules) {
            return Ok(Arc::clone(&known.1));
        }
        let ((folding, boggle), mut list) = (rules, Arc::clone(&self.list));
        if folding != list.folding() {
            list = py.detach(|| WordList::new(list.iter(), folding)).into();
        }
        if let Some(boggle) = boggle {
            list = py.detach(|| boggle.words(&list)).into();
        }
        let build = |meter: &mut Meter| wordsearch::Dictionary::build(Arc::clone(&list), meter);
        let built = Arc::new(Limits::default().run(py, build)?.0.map_err(value_error)?);
        let mut known = self.prepared.lock().unwrap();
        // Another thread may have built the same meanwhile.
        known.retain(|known| known.0 != rules);
        known.push((rules, Arc::clone(&built)));
        Ok(built)
    }
}

fn sorted<'a>(words: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut words = Vec::from_iter(words);
    words.sort_unstable();
    words.dedup();
    words
}

fn with_boggle_tiles(board: &Board, diagonal: bool) -> Board {
    Boggle::new().board(board).with_adjacency(adjacency(diagonal))
}

fn score(
    prepared: &Prepared,
    board: &Board,
    diagonal: bool,
    scratch: &mut Scratch,
    meter: &mut Meter,
) -> Result<Score, GaveUp> {
    // The usual board is quicker as its letters, and these cannot join into one.
    let letters = String::from_iter(board.tile_rows().flatten());
    if diagonal && letters.len() == board.cell_count() && !letters.contains('\r') {
        return prepared.score_boggle(&letters, board.columns(), scratch, meter);
    }
    prepared.score(&with_boggle_tiles(board, diagonal), scratch, meter)
}

fn run<T: Send>(
    py: Python<'_>,
    limits: Limits,
    mut work: impl FnMut(&mut Scratch, &mut Meter) -> Result<T, GaveUp> + Send,
) -> PyResult<T> {
    let work = |meter: &mut Meter| SCRATCH.with_borrow_mut(|scratch| work(scratch, meter));
    limits.run(py, work)?.0.map_err(undecided)
}

fn score_each(
    py: Python<'_>,
    count: usize,
    timeout: Option<f64>,
    score: impl Fn(usize, &mut Scratch, &mut Meter) -> Result<Score, GaveUp> + Sync,
) -> PyResult<Vec<u64>> {
    let mut points = Vec::with_capacity(count);
    // If this is called again, it goes on where it stopped.
    run(py, limits(timeout, None)?, |scratch, meter| {
        while points.len() < count {
            points.push(score(points.len(), scratch, meter)?.points);
        }
        Ok(())
    })?;
    Ok(points)
}
