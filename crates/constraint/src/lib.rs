//! Exact search with propagation and restarts.
//!
//! Backtracking fills the word from one end and learns of a dead end only on reaching it. This
//! keeps the candidate cells of every position, fills whichever position is most
//! constrained, and after each choice strikes out all that the choice rules out. Each step costs
//! far more, and far fewer are needed. Given time, it always decides.

#![forbid(unsafe_code)]

mod branching;
mod tree;

use wordsearch_core::{
    About, Board, Cell, GaveUp, Meter, OnPath, Reason, Solver, Stop, Verdict, Word,
};
use wordsearch_deduce::{Deduction, Layers, Rules, deduce};

use crate::tree::{Progress, Tree};

/// The dead ends allowed before the first restart. Each restart allows an eighth more, so one
/// attempt is eventually long enough to finish.
const FIRST_PATIENCE: u64 = 32;

/// Exact search with propagation and restarts.
#[derive(Clone, Copy, Debug, Default)]
pub struct Constraint {
    rules: Rules,
}

impl Constraint {
    /// With every rule of deduction.
    pub fn new() -> Self {
        Self::default()
    }

    /// With only these rules, and the two that define a path.
    pub fn with_rules(rules: Rules) -> Self {
        Self { rules }
    }
}

impl Solver for Constraint {
    fn about(&self) -> About {
        About::new("constraint", "exact search that propagates each choice and restarts")
            .with_limits("undecided when a bit for each cell and letter passes an eighth of the memory limit")
    }

    fn search(
        &self,
        board: &Board,
        word: Word<'_>,
        meter: &mut Meter,
        on_path: &mut OnPath<'_>,
    ) -> Result<(), Stop> {
        let candidates = match deduce(board, word, self.rules, meter)? {
            Deduction::Absent(_) => return Ok(()),
            Deduction::Candidates(candidates) => candidates,
            Deduction::TooLarge => return Err(meter.give_up(GaveUp::OutOfMemory)),
        };
        for layers in &candidates {
            let mut tree = Tree::new(layers, u64::MAX);
            while let Progress::Found(path) = tree.advance(meter)? {
                on_path(&path)?;
            }
        }
        Ok(())
    }

    fn search_first(
        &self,
        board: &Board,
        word: Word<'_>,
        meter: &mut Meter,
    ) -> Result<Verdict, Stop> {
        match deduce(board, word, self.rules, meter)? {
            Deduction::Absent(reason) => Ok(Verdict::Absent(reason)),
            Deduction::Candidates(candidates) => ConstraintSearch::new(&candidates).resume(meter),
            Deduction::TooLarge => Err(meter.give_up(GaveUp::OutOfMemory)),
        }
    }
}

/// A search for one path that can be stopped and resumed, to take turns with other methods.
#[doc(hidden)]
#[derive(Debug)]
pub struct ConstraintSearch<'a> {
    /// One tree for each set of layers that is not yet refuted. The first is at work.
    trees: Vec<Tree<'a>>,
    patience: u64,
    /// Kept because the trees would go on to other paths, and in the end call the word absent.
    found: Option<Vec<Cell>>,
}

impl<'a> ConstraintSearch<'a> {
    /// A search in the candidates that [`deduce`] left.
    pub fn new(candidates: &'a [Layers]) -> Self {
        let trees = candidates.iter().map(|layers| Tree::new(layers, FIRST_PATIENCE)).collect();
        Self { trees, patience: FIRST_PATIENCE, found: None }
    }

    /// Carries on from where it was stopped, until it decides.
    pub fn resume(&mut self, meter: &mut Meter) -> Result<Verdict, Stop> {
        while let (None, Some(tree)) = (&self.found, self.trees.first_mut()) {
            match tree.advance(meter)? {
                Progress::Found(path) => self.found = Some(path),
                Progress::Exhausted => _ = self.trees.remove(0),
                Progress::OutOfPatience => {
                    self.patience = self.patience.saturating_add(self.patience / 8);
                    tree.restart(self.patience);
                    self.trees.rotate_left(1);
                }
            }
        }
        Ok(self.found.clone().map_or(Verdict::Absent(Reason::Exhausted), Verdict::Found))
    }
}

#[cfg(test)]
mod tests {
    use wordsearch_core::{Budget, SolverExt};

    use super::*;

    struct ResumesTwice;

    impl Solver for ResumesTwice {
        fn search(
            &self,
            board: &Board,
            word: Word<'_>,
            meter: &mut Meter,
            on_path: &mut OnPath<'_>,
        ) -> Result<(), Stop> {
            let Deduction::Candidates(layers) = deduce(board, word, Rules::all(), meter)? else {
                return Ok(());
            };
            let mut search = ConstraintSearch::new(&layers);
            search.resume(meter)?;
            match search.resume(meter)? {
                Verdict::Found(path) => on_path(&path),
                Verdict::Absent(_) => Ok(()),
            }
        }
    }

    #[test]
    fn a_word_that_was_found_stays_found() {
        let board = Board::from_rows(["ab"]).unwrap();
        let outcome = ResumesTwice.find(&board, "ab", &mut Budget::unlimited().start());
        assert_eq!(outcome.is_present(), Some(true));
    }
}
