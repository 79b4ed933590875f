//! What a backtracking solver would need to try every path.

use wordsearch_bitboard::Bitboard;
use wordsearch_core::{Meter, Problem, Question, Solver, Spellings};
use wordsearch_deduce::tables::LetterSupply;
use wordsearch_estimate::{Estimate, estimate_prefixes};

use crate::SolverEntry;
use crate::prune::last_is_rarer;

/// Some tens of milliseconds, which gives the order of magnitude.
const EFFORT: u64 = 5_000_000;

/// Estimates the steps that `solver` needs to try every path: to finish a count, or to show that a
/// word is absent. A search that finds its word stops sooner.
///
/// It is `None` for a list of words, for a solver that does more than backtrack, and if `meter`
/// runs out.
///
/// ```
/// use wordsearch::*;
///
/// let board = Board::from_rows(["aaaaaaaaaa"; 10])?;
/// let problem = Problem::new(board, Question::Count("a".repeat(50)));
/// let steps = estimate_steps(&Recursive, &problem, &mut Budget::unlimited().start()).unwrap();
/// assert_eq!(steps.log10().map(f64::round), Some(19.0));
/// # Ok::<(), BoardError>(())
/// ```
pub fn estimate_steps(
    solver: &dyn Solver,
    problem: &Problem,
    meter: &mut Meter,
) -> Option<Estimate> {
    let (Question::Find(word) | Question::Count(word)) = problem.question() else { return None };
    let (about, board) = (solver.about(), problem.board());
    let name = about.name().strip_suffix("+prune").unwrap_or(about.name());
    if !SolverEntry::named(name)?.only_backtracks {
        return None;
    }
    let skips_the_ending = name == "bitboard" && matches!(problem.question(), Question::Count(_));
    let sampling = meter.supervise(|meter| {
        let Spellings { mut splits, paths } = Spellings::new(board, word, meter)?;
        for split in &mut splits {
            if name != about.name() && last_is_rarer(&LetterSupply::new(board), split) {
                split.reverse();
            }
            if skips_the_ending {
                split.truncate(Bitboard::letters_walked(board, split.len()));
            }
        }
        // Paths that the tiles alone have settled were not the solver's work.
        (paths == 0).then(|| estimate_prefixes(board, &splits, EFFORT, meter)).transpose()
    });
    sampling.ok()?
}
