//! Proofs that a word is absent, and the cells that each of its letters can take.
//!
//! [`Deduce`] applies cheap [`Rule`]s and never looks for the whole word. It may end with a
//! reason that a person can check. Otherwise the rules leave layers of candidate cells, which
//! our engines search in. Every rule only discards what no path can use, so no path is ever lost.
//!
//! ```
//! use wordsearch_core::*;
//! use wordsearch_deduce::Deduce;
//!
//! let board = Board::from_rows(["aab", "abb", "bba"])?;
//! let Outcome::Absent(reason) = Deduce::new().find(&board, "aaaa", &mut Budget::unlimited().start()) else {
//!     panic!("the fourth 'a' is cut off");
//! };
//! assert_eq!(reason.to_string(), "the longest run of 'a' that fits is at most 3 and the word needs 4");
//! # Ok::<(), BoardError>(())
//! ```

#![forbid(unsafe_code)]

mod blocks;
mod candidates;
mod dead_ends;
mod doors;
mod grid;
mod layers;
mod pieces;
mod reach;
mod regions;
mod rules;
mod spot_set;
mod stages;
mod states;
mod supply;

pub use candidates::{Candidates, Deduction};
pub use dead_ends::DeadEnds;
pub use rules::{Rule, Rules};
pub use stages::deduce;
use wordsearch_core::{About, Board, GaveUp, Meter, OnPath, Solver, Stop, Verdict, Word};

/// The tables in which the engines of this workspace search. They change with the engines.
#[doc(hidden)]
pub mod tables {
    pub use crate::candidates::layers_of;
    pub use crate::grid::{Grid, Spot};
    pub use crate::layers::{Checkpoint, Conflict, Layers};
    pub use crate::states::{Index, Link, Part, States, Walks};
    pub use crate::supply::{LetterSupply, tally};
}

/// The rules on their own, as a solver that says "absent" or nothing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Deduce {
    rules: Rules,
}

impl Deduce {
    /// With every rule.
    pub fn new() -> Self {
        Self::default()
    }

    /// With only these rules, to measure their worth.
    pub fn with_rules(rules: Rules) -> Self {
        Self { rules }
    }
}

impl Solver for Deduce {
    fn about(&self) -> About {
        About::new("deduce", "proofs of absence, with no search for the word")
            .with_limits("never finds a word")
            .incomplete()
            .first_path_only()
    }

    fn search(
        &self,
        board: &Board,
        word: Word<'_>,
        meter: &mut Meter,
        _: &mut OnPath<'_>,
    ) -> Result<(), Stop> {
        self.search_first(board, word, meter).map(drop)
    }

    fn search_first(
        &self,
        board: &Board,
        word: Word<'_>,
        meter: &mut Meter,
    ) -> Result<Verdict, Stop> {
        let why = match deduce(board, word, self.rules, meter)? {
            Deduction::Absent(reason) => return Ok(Verdict::Absent(reason)),
            Deduction::Open(Candidates { layers: None, .. }) => GaveUp::OutOfMemory,
            Deduction::Open(_) => GaveUp::Unsupported("no rule refutes the word"),
        };
        Err(meter.give_up(why))
    }
}
