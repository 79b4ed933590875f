//! The solver that chooses among the others.

mod lists;

use wordsearch_core::{About, Board, Meter, OnPath, OnWord, Solver, Stop, Verdict, Word, WordList};
use wordsearch_iterative::Iterative;

use crate::Prune;

/// Picks a method to suit the input. [`Meter::method`] says which one answered.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Auto {}

impl Auto {
    /// The solver with every method switched on.
    pub fn new() -> Self {
        Self::default()
    }
}

impl Solver for Auto {
    fn about(&self) -> About {
        About::new("auto", "cheap search, then deductions, then each engine in turn")
    }

    fn search(
        &self,
        board: &Board,
        word: Word<'_>,
        meter: &mut Meter,
        on_path: &mut OnPath<'_>,
    ) -> Result<(), Stop> {
        Prune(Iterative).search(board, word, meter, on_path)
    }

    fn search_first(
        &self,
        board: &Board,
        word: Word<'_>,
        meter: &mut Meter,
    ) -> Result<Verdict, Stop> {
        meter.set_method("iterative+prune");
        Prune(Iterative).search_first(board, word, meter)
    }

    fn search_list(
        &self,
        board: &Board,
        list: &WordList,
        meter: &mut Meter,
        on_word: &mut OnWord<'_>,
    ) -> Result<(), Stop> {
        lists::search(self, board, list, meter, on_word)
    }
}
