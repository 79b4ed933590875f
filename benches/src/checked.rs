//! Solving a case so that a wrong answer is never measured.

use wordsearch::{Meter, Solver};
use wordsearch_families::verify_solution;
use wordsearch_formats::Case;

/// Whether `solver` answers `case` before `meter` stops it. Panics on a wrong answer or path.
pub fn answers(solver: &dyn Solver, case: &Case, meter: &mut Meter) -> bool {
    let solution = case.problem.solve(solver, meter);
    verify_solution(&case.problem, &solution).expect("every path is valid");
    let Ok(answer) = solution.answer() else { return false };
    assert!(case.expected.as_ref().is_none_or(|expected| *expected == answer), "{:?}", case.id);
    true
}
