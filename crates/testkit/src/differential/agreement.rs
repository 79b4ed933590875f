//! What it means for a solver to be right about one problem.

use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};

use wordsearch_core::{
    Answer, Budget, Cell, GaveUp, Meter, Problem, Question, Solution, Solver, SolverExt,
};
use wordsearch_formats::Case;

use super::labelled;
use super::rewriting::{relabelled, reversed};
use crate::{Symmetry, oracle, verify_solution};

#[derive(Clone, Debug)]
pub(super) struct Fault {
    pub(super) solver: String,
    pub(super) complaint: String,
    pub(super) case: Case,
}

impl Fault {
    pub(super) fn new(
        solver: &dyn Solver,
        complaint: String,
        problem: &Problem,
        expected: Option<&Answer>,
    ) -> Box<Self> {
        Box::new(Self {
            solver: solver.about().name().to_owned(),
            complaint,
            case: labelled(problem, expected),
        })
    }
}

/// Checks the problem and its disguises on every solver, and returns its answer.
pub(super) fn check_thoroughly(
    solvers: &[&dyn Solver],
    problem: &Problem,
) -> Result<Answer, Box<Fault>> {
    let expected = oracle::solve(problem);
    let mut variants: Vec<(Problem, Answer)> =
        Symmetry::ALL.iter().map(|symmetry| (symmetry.apply(problem), expected.clone())).collect();
    for rewritten in [relabelled(problem), reversed(problem)] {
        // A list's answer is made of words, which the rewriting changes.
        let answer = if matches!(expected, Answer::Words(_)) {
            oracle::solve(&rewritten)
        } else {
            expected.clone()
        };
        variants.push((rewritten, answer));
    }
    for &solver in solvers {
        for (variant, answer) in &variants {
            check_answer(solver, variant, answer)?;
        }
    }
    if let Question::Count(word) = problem.question() {
        #[cfg(feature = "sat")]
        super::counts::check_formula(problem, &expected)?;
        let paths = oracle::paths(problem.board(), word);
        for &solver in solvers.iter().filter(|solver| solver.about().enumerates()) {
            check_listing(solver, problem, word, &paths)
                .map_err(|complaint| Fault::new(solver, complaint, problem, Some(&expected)))?;
        }
    }
    Ok(expected)
}

pub(super) fn check_answer(
    solver: &dyn Solver,
    problem: &Problem,
    expected: &Answer,
) -> Result<(), Box<Fault>> {
    let judge = |solution: Solution| match (solution.answer(), &solution, expected) {
        (Ok(answer), ..) if answer == *expected => Ok(()),
        (Ok(answer), ..) => Err(format!("answered {answer:?}, not {expected:?}")),
        (Err(_), Solution::Words(partial), Answer::Words(words))
            if partial.words.iter().any(|found| !words.contains(&found.word)) =>
        {
            Err("found a word that is not on the list".to_owned())
        }
        (Err(_), ..) if !solver.about().is_complete() => Ok(()),
        (Err(why), ..) if may_decline(solver, why) => Ok(()),
        (Err(_), Solution::Count(_), _) if !solver.about().enumerates() => Ok(()),
        (Err(why), ..) => Err(format!("was undecided: {why}")),
    };
    solve_with_valid_paths(solver, problem, &mut meter_for(solver))
        .and_then(judge)
        .map_err(|complaint| Fault::new(solver, complaint, problem, Some(expected)))
}

pub(super) fn solve_with_valid_paths(
    solver: &dyn Solver,
    problem: &Problem,
    meter: &mut Meter,
) -> Result<Solution, String> {
    let solution = without_panicking(|| problem.solve(solver, meter))?;
    verify_solution(problem, &solution).map_err(|fault| format!("broke the rules: {fault}"))?;
    Ok(solution)
}

fn check_listing(
    solver: &dyn Solver,
    problem: &Problem,
    word: &str,
    expected: &[Vec<Cell>],
) -> Result<(), String> {
    let mut listed = Vec::new();
    let ending = without_panicking(|| {
        solver.for_each_path(problem.board(), word, &mut meter_for(solver), |path| {
            listed.push(path.to_vec());
            if listed.len() > expected.len() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })
    })?;
    listed.sort();
    match ending {
        Ok(()) if listed != expected => {
            Err(format!("listed the paths {listed:?}, not {expected:?}"))
        }
        Err(why) if solver.about().is_complete() && !may_decline(solver, why) => {
            Err(format!("stopped listing paths: {why}"))
        }
        _ => Ok(()),
    }
}

fn may_decline(solver: &dyn Solver, why: GaveUp) -> bool {
    solver.about().is_specialised() && matches!(why, GaveUp::Unsupported(_))
}

/// A complete solver gets far more steps than it can need; the limit only ends a runaway.
/// An incomplete one may use all it is given on every absent word, so it gets few.
fn meter_for(solver: &dyn Solver) -> Meter {
    Budget::unlimited()
        .with_steps(if solver.about().is_complete() { 200_000_000 } else { 8_000 })
        .start()
}

fn without_panicking<T>(call: impl FnOnce() -> T) -> Result<T, String> {
    catch_unwind(AssertUnwindSafe(call)).map_err(|_| "panicked".to_owned())
}
