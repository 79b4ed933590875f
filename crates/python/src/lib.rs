//! The library's functions for Python. The comments on what is exported are its docstrings.

mod boards;
mod dictionary;
mod outcome;
mod search;
mod text;

use std::time::Instant;

use pyo3::prelude::*;
use wordsearch::SolverExt;

use crate::outcome::Outcome;
use crate::search::{Search, folding, read_seed, undecided};

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        count, dictionary::Dictionary, exist, find, find_words, outcome::Outcome,
        search::Undecided, solvers,
    };
}

/// Defines a function of a board and one more argument, with the keywords that all searches take.
macro_rules! search_function {
    ($(#[$doc:meta])* fn $name:ident($search:ident, $input:ident) -> $result:ty $body:block) => {
        $(#[$doc])*
        #[pyfunction]
        #[pyo3(signature = (
            board, $input, *, solver = "auto", diagonal = false, ignore_case = false, timeout = None,
            seed = 0
        ))]
        fn $name<'py>(
            board: &Bound<'py, PyAny>,
            $input: &Bound<'py, PyAny>,
            solver: &str,
            diagonal: bool,
            ignore_case: bool,
            timeout: Option<f64>,
            #[pyo3(from_py_with = read_seed)] seed: u64,
        ) -> $result {
            let $search = Search {
                py: board.py(),
                board: boards::read(board, diagonal)?.with_folding(folding(ignore_case)),
                solver: wordsearch::solver(solver).map_err(text::value_error)?,
                budget: search::budget(timeout)?.with_seed(seed),
            };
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
        let word = text::word(word)?;
        let (outcome, _) = search.run(|solver, board, meter| solver.find(board, word, meter))?;
        outcome::is_present(&outcome)
    }
}

search_function! {
    /// Looks for one path that spells `word`, and returns an `Outcome` even if it gives up.
    ///
    /// >>> find(["AB", "DC"], "BCD").path
    /// [(0, 1), (1, 1), (1, 0)]
    fn find(search, word) -> PyResult<Outcome> {
        let word = text::word(word)?;
        let ((outcome, time), meter) = search.run(|solver, board, meter| {
            let start = Instant::now();
            (solver.find(board, word, meter), start.elapsed())
        })?;
        Ok(Outcome {
            outcome,
            word: word.to_owned(),
            steps: meter.steps(),
            seconds: time.as_secs_f64(),
            method: meter.method().map_or_else(|| search.solver.about().name().into(), Into::into),
            board: search.board,
        })
    }
}

search_function! {
    /// How many paths spell `word`. A path and its reverse are two. Raises `Undecided` if the
    /// count gives up.
    ///
    /// >>> count(["aaaaaaaa"] * 8, "a" * 64)
    /// 6046626568
    fn count(search, word) -> PyResult<Bound<'py, PyAny>> {
        let word = text::word(word)?;
        let (count, _) = search.run(|solver, board, meter| solver.big_count(board, word, meter))?;
        let count = count.map_err(undecided)?;
        if let Some(small) = count.to_u64() {
            return Ok(small.into_pyobject(search.py)?.into_any());
        }
        // `int` refuses text of more than 4,300 digits.
        let decimal = search.py.import("decimal")?.call_method1("Decimal", (count.to_string(),))?;
        decimal.call_method0("__int__")
    }
}

search_function! {
    /// Those of `words` that are on the board, each once, sorted (LeetCode 212). Raises `Undecided`
    /// if the search gives up. To try one list on many boards, make a `Dictionary`.
    ///
    /// >>> find_words(["oaan", "etae", "ihkr", "iflv"], ["oath", "pea", "eat"])
    /// ['eat', 'oath']
    fn find_words(search, words) -> PyResult<Vec<String>> {
        let list = text::word_list(words, search.board.folding())?;
        let (found, _) = search.run(|solver, board, meter| solver.find_words(board, &list, meter))?;
        match found.gave_up {
            Some(why) => Err(undecided(why)),
            None => Ok(found.words.into_iter().map(|found| found.word).collect()),
        }
    }
}

/// The names that the keyword `solver` takes.
///
/// >>> "bitboard" in solvers()
/// True
#[pyfunction]
fn solvers() -> Vec<String> {
    wordsearch::solvers().map(|solver| solver.about().name().to_owned()).collect()
}
