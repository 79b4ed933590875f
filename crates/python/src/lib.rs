//! The library's functions for Python. The comments on what is exported are its docstrings.

mod boards;
mod boggle;
mod characters;
mod dictionary;
mod interrupt;
mod outcome;
mod paths;
mod search;
mod text;
mod words;

use std::time::Instant;

use pyo3::prelude::*;
use pyo3::types::PyDict;
use wordsearch::{FoundWord, SolverExt};

use crate::outcome::Outcome;
use crate::paths::Places;
use crate::search::{Search, read_seed, undecided};

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        _tiles, count, dictionary::Dictionary, every_path, exist, find, find_words,
        interrupt::_count_ctrl_c, outcome::Outcome, search::Undecided, solvers, word_paths,
    };

    #[pymodule_export]
    #[allow(non_upper_case_globals)]
    const __version__: &str = env!("CARGO_PKG_VERSION");
}

/// Defines a function of a board and one more argument, with the keywords that all searches take.
macro_rules! search_function {
    (
        $(#[$doc:meta])*
        fn $name:ident($search:ident, $input:ident $(, $keyword:ident = $default:tt)?) -> $result:ty $body:block
    ) => {
        #[pyfunction]
        $(#[$doc])*
        #[pyo3(signature = (
            board, $input, *, solver = "auto", diagonal = false, ignore_case = false,
            ignore_accents = false, timeout = None, max_steps = None, seed = 0, threads = 1,
            without = "" $(, $keyword = $default)?
        ))]
        #[allow(clippy::too_many_arguments, reason = "Python passes them by name")]
        fn $name<'py>(
            board: &Bound<'py, PyAny>,
            $input: &Bound<'py, PyAny>,
            solver: &str,
            diagonal: bool,
            ignore_case: bool,
            ignore_accents: bool,
            timeout: Option<f64>,
            max_steps: Option<f64>,
            #[pyo3(from_py_with = read_seed)] seed: u64,
            threads: i64,
            without: &str,
            $($keyword: i64,)?
        ) -> $result {
            let mut limits = search::limits(timeout, max_steps)?;
            limits.budget = limits.budget.with_seed(seed).with_threads(search::thread_count(threads)?);
            let board = boards::read(board)?
                .with_adjacency(search::adjacency(diagonal))
                .with_folding(search::folding(ignore_case, ignore_accents));
            let $search = Search::new(board, limits, solver, without)?;
            $body
        }
    };
}

search_function! {
    /// Whether `word` is on the board (LeetCode 79). Raises `Undecided` if the search gives up.
    ///
    /// >>> exist([["A", "B"], ["D", "C"]], "ABCD")
    /// True
    fn exist(search, word) -> PyResult<bool> {
        let (py, word) = (word.py(), text::word(word)?);
        match search.limits.run(py, |meter| search.solver().find(&search.board, word, meter))?.0 {
            wordsearch::Outcome::Undecided(why) => Err(undecided(why)),
            outcome => Ok(outcome.path().is_some()),
        }
    }
}

search_function! {
    /// Looks for one path that spells `word`, and returns an `Outcome` even if it gives up.
    ///
    /// >>> find(["AB", "DC"], "BCD").path
    /// [(0, 1), (1, 1), (1, 0)]
    fn find(search, word) -> PyResult<Outcome> {
        let (py, word, start) = (word.py(), text::word(word)?, Instant::now());
        let (solver, board) = (search.solver(), &search.board);
        let (outcome, meter) = search.limits.run(py, |meter| solver.find(board, word, meter))?;
        let seconds = start.elapsed().as_secs_f64();
        let method = meter.method().map_or_else(|| solver.about().name().to_owned().into(), Into::into);
        Ok(Outcome::of(outcome, search.board, word, (meter.steps(), seconds, method)))
    }
}

search_function! {
    /// An iterator over every path that spells `word`, which finds them as they are asked for. It
    /// raises `Undecided` if the search gives up. A timeout counts from this call.
    ///
    /// >>> sorted(paths(["AB", "BA"], "ABA"))[0]
    /// [(0, 0), (0, 1), (1, 1)]
    #[pyo3(name = "paths")]
    fn every_path(search, word) -> PyResult<Bound<'py, PyAny>> {
        paths::iterator(word.py(), search, text::word(word)?)
    }
}

search_function! {
    /// How many paths spell `word`. A path and its reverse are two. Raises `Undecided` if the
    /// count gives up.
    ///
    /// >>> count(["aaaaaaaa"] * 8, "a" * 64)
    /// 6046626568
    fn count(search, word) -> PyResult<Bound<'py, PyAny>> {
        let (py, word) = (word.py(), text::word(word)?);
        let count = |meter: &mut _| search.solver().big_count(&search.board, word, meter);
        let count = search.limits.run(py, count)?.0.map_err(undecided)?;
        if let Some(small) = count.to_u64() {
            return Ok(small.into_pyobject(py)?.into_any());
        }
        // `int` refuses text of more than 4,300 digits.
        let decimal = py.import("decimal")?.call_method1("Decimal", (count.to_string(),))?;
        decimal.call_method0("__int__")
    }
}

search_function! {
    /// Those of `words` that are on the board, each once, sorted (LeetCode 212). Raises `Undecided`
    /// if the search gives up. To try one list on many boards, make a `Dictionary`.
    ///
    /// >>> find_words(["oaan", "etae", "ihkr", "iflv"], ["oath", "pea", "eat"])
    /// ['eat', 'oath']
    fn find_words(search, words, min_length = 0) -> PyResult<Vec<String>> {
        Ok(found_words(&search, words, min_length)?.into_iter().map(|found| found.word).collect())
    }
}

search_function! {
    /// A dict from each word that `find_words` gives to one path that spells it.
    ///
    /// >>> word_paths(["oaan", "etae", "ihkr", "iflv"], ["pea", "eat"])
    /// {'eat': [(1, 3), (1, 2), (1, 1)]}
    fn word_paths(search, words, min_length = 0) -> PyResult<Bound<'py, PyDict>> {
        let (paths, mut places) = (PyDict::new(words.py()), Places::new(&search.board));
        for found in found_words(&search, words, min_length)? {
            paths.set_item(found.word, places.list(words.py(), &found.path)?)?;
        }
        Ok(paths)
    }
}

fn found_words(search: &Search, words: &Bound<'_, PyAny>, least: i64) -> PyResult<Vec<FoundWord>> {
    let (board, min_length) = (&search.board, search::not_negative("min_length", least)?);
    let (py, list) = (words.py(), words::read(words, board.folding(), min_length)?);
    let found = search.limits.run(py, |meter| search.solver().find_words(board, &list, meter))?.0;
    found.gave_up.map_or(Ok(found.words), |why| Err(undecided(why)))
}

/// The names that the keyword `solver` takes.
///
/// >>> "bitboard" in solvers()
/// True
#[pyfunction]
fn solvers() -> Vec<String> {
    wordsearch::solvers().map(|solver| solver.about().name().to_owned()).collect()
}

/// A board in any form as lists of tiles.
#[pyfunction]
fn _tiles<'py>(board: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    boards::tiles(&boards::read(board)?).into_pyobject(board.py())
}
