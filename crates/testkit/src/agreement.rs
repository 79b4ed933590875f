//! What it means for a solver to be right about one problem.

use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};

use wordsearch_core::{
    Answer, Board, Budget, Cell, GaveUp, Meter, Problem, Question, Solution, Solver, SolverExt,
};
use wordsearch_families::{Symmetry, oracle, verify_solution};
use wordsearch_formats::Case;

use crate::rewriting::{relabelled, reversed, rewritten};

pub(crate) type Checked<T = ()> = Result<T, Box<Fault>>;

#[derive(Clone, Debug)]
pub(crate) struct Fault {
    pub(crate) culprit: String,
    pub(crate) complaint: String,
    pub(crate) case: Case,
}

impl Fault {
    pub(crate) fn new(
        culprit: &str,
        complaint: String,
        problem: &Problem,
        expected: Option<&Answer>,
    ) -> Box<Self> {
        let mut case = Case::new(problem.clone());
        case.expected = expected.cloned();
        Box::new(Self { culprit: culprit.to_owned(), complaint, case })
    }
}

/// Checks the problem and its disguises on every solver, and returns its answer.
pub(crate) fn check_thoroughly(solvers: &[&dyn Solver], problem: &Problem) -> Checked<Answer> {
    let expected = oracle::solve(problem);
    for symmetry in Symmetry::ALL {
        check_answer(solvers, &symmetry.apply(problem), &expected)?;
    }
    for rewritten in [relabelled, reversed].map(|rewrite| rewritten(problem, rewrite)) {
        match expected {
            // A list's answer is made of words, which the rewriting changes.
            Answer::Words(_) => check_answer(solvers, &rewritten, &oracle::solve(&rewritten))?,
            _ => check_answer(solvers, &rewritten, &expected)?,
        }
    }
    if let Question::Count(word) = problem.question() {
        let paths = oracle::paths(problem.board(), word);
        check_listing(solvers, problem.board(), word, &paths)?;
        #[cfg(feature = "sat")]
        check_formula(problem.board(), word, paths.len() as u64)?;
    }
    Ok(expected)
}

/// Each solver must give the answer to this small problem, unless it has said that it may not.
pub(crate) fn check_answer(
    solvers: &[&dyn Solver],
    problem: &Problem,
    expected: &Answer,
) -> Checked {
    for &solver in solvers {
        let solution = checked_solution(solver, problem, Some(expected), meter_for(solver))?;
        let is_excused = matches!(solution, Solution::Count(_)) && !solver.about().enumerates();
        if let Err(why) = solution.answer()
            && !(is_excused || may_give_up(solver, why))
        {
            let complaint = format!("was undecided: {why}");
            return Err(Fault::new(solver.about().name(), complaint, problem, Some(expected)));
        }
    }
    Ok(())
}

/// The solver's reply. It may be undecided, but nothing that it says may be wrong.
pub(crate) fn checked_solution(
    solver: &dyn Solver,
    problem: &Problem,
    expected: Option<&Answer>,
    mut meter: Meter,
) -> Checked<Solution> {
    let fault = |complaint| Fault::new(solver.about().name(), complaint, problem, expected);
    let solution = without_panicking(|| problem.solve(solver, &mut meter)).map_err(fault)?;
    verify_solution(problem, &solution).map_err(|bad| fault(format!("broke the rules: {bad}")))?;
    match (solution.answer(), &solution, expected) {
        (Ok(answer), _, Some(expected)) if answer != *expected => {
            Err(fault(format!("answered {answer:?}, not {expected:?}")))
        }
        (Err(_), Solution::Words(partial), Some(Answer::Words(words)))
            if partial.words.iter().any(|found| !words.contains(&found.word)) =>
        {
            Err(fault("found a word that is not on the list".to_owned()))
        }
        _ => Ok(solution),
    }
}

/// Each solver that lists paths must list these, which are sorted, once each.
pub(crate) fn check_listing(
    solvers: &[&dyn Solver],
    board: &Board,
    word: &str,
    expected: &[Vec<Cell>],
) -> Checked {
    for &solver in solvers.iter().filter(|solver| solver.about().enumerates()) {
        let mut listed = Vec::new();
        let ending = without_panicking(|| {
            solver.for_each_path(board, word, &mut meter_for(solver), |path| {
                listed.push(path.to_vec());
                match listed.len() > expected.len() {
                    true => ControlFlow::Break(()),
                    false => ControlFlow::Continue(()),
                }
            })
        });
        listed.sort();
        let complaint = match ending {
            Err(complaint) => complaint,
            Ok(Ok(())) if listed != expected => format!("listed {listed:?}, not {expected:?}"),
            Ok(Err(why)) if !may_give_up(solver, why) => format!("stopped listing: {why}"),
            Ok(_) => continue,
        };
        let (problem, count) = counting(board, word, expected.len() as u64);
        return Err(Fault::new(solver.about().name(), complaint, &problem, Some(&count)));
    }
    Ok(())
}

/// The word's formula must have a model for each path, and no other.
#[cfg(feature = "sat")]
pub(crate) fn check_formula(board: &Board, word: &str, paths: u64) -> Checked {
    // Models are found one by one, so only a few hundred are quick to count.
    match (paths < 300).then(|| crate::sat::count_models(board, word, 10_000_000)) {
        Some(models) if models != Some(paths) => {
            let (problem, count) = counting(board, word, paths);
            let complaint = format!("has {models:?} models, not {paths}");
            Err(Fault::new("the CNF formula", complaint, &problem, Some(&count)))
        }
        _ => Ok(()),
    }
}

/// The problem of counting the paths of `word`, and its answer.
pub(crate) fn counting(board: &Board, word: &str, paths: u64) -> (Problem, Answer) {
    let problem = Problem::unprepared(board.clone(), Question::Count(word.to_owned()));
    (problem, Answer::Count(paths.into()))
}

fn may_give_up(solver: &dyn Solver, why: GaveUp) -> bool {
    let about = solver.about();
    !about.is_complete() || about.is_specialised() && matches!(why, GaveUp::Unsupported(_))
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
