//! Randomised search for long words.
//!
//! Three techniques take turns, each good where the others are poor:
//!
//! - **Retreat**: depth-first search that drops a tail of random length when it is trapped.
//!   Best on large, loose boards.
//! - **Repair**: lays the word with its runs cut short, then lengthens them in place. Best on
//!   words with long runs.
//! - **Beam**: grows many paths side by side, steered by belief propagation. Best when the word
//!   fills most of the board.
//!
//! They only find. A word is called absent only when [`wordsearch_deduce`] proves it. The
//! randomness has a fixed seed, so the same input always gives the same path and step count.

#![forbid(unsafe_code)]

mod chance;
mod guided;
mod repair;
mod retreat;
mod runs;
mod search;
mod terrain;
mod walker;

#[doc(hidden)]
pub use search::WalkSearch;
use wordsearch_core::{About, Board, GaveUp, Meter, OnPath, Solver, Stop, Verdict, Word};
use wordsearch_deduce::{Deduction, Rules, deduce};

/// The steps of the first turn, beside a few for each letter. Each turn is half as long again.
const FIRST_TURN: u64 = 2000;

/// Randomised search with retreats and repairs. It may search an absent word for ever.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Walk {}

impl Walk {
    /// The solver.
    pub fn new() -> Self {
        Self::default()
    }
}

impl Solver for Walk {
    fn about(&self) -> About {
        About::new("walk", "randomised search with retreats and repairs")
            .with_limits("proves absence only by deduction, and otherwise runs until stopped")
            .incomplete()
            .first_path_only()
    }

    fn search(
        &self,
        board: &Board,
        word: Word<'_>,
        meter: &mut Meter,
        on_path: &mut OnPath<'_>,
    ) -> Result<(), Stop> {
        let Verdict::Found(path) = self.search_first(board, word, meter)? else { return Ok(()) };
        on_path(&path)?;
        Err(meter
            .give_up(GaveUp::Unsupported("walk finds one path, and cannot count or list them")))
    }

    fn search_first(
        &self,
        board: &Board,
        word: Word<'_>,
        meter: &mut Meter,
    ) -> Result<Verdict, Stop> {
        let candidates = match deduce(board, word, Rules::all(), meter)? {
            Deduction::Absent(reason) => return Ok(Verdict::Absent(reason)),
            Deduction::Candidates(candidates) => Some(candidates),
            Deduction::TooLarge => None,
        };
        let mut search = WalkSearch::new(board, word, candidates.as_deref(), meter)?;
        let mut turn = FIRST_TURN + 64 * word.len() as u64;
        loop {
            if let Some(path) = search.try_for(turn, meter)? {
                return Ok(Verdict::Found(path));
            }
            turn = turn.saturating_add(turn / 2);
        }
    }
}
