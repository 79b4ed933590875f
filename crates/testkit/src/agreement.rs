//! What it means for a solver to be right about one problem.

use std::ops::ControlFlow::{Break, Continue};
use std::panic::{AssertUnwindSafe, catch_unwind};

use wordsearch_core::{
    Answer, Board, Budget, Cell, GaveUp, Meter, Problem, Question, Solution, Solver, SolverExt,
};
use wordsearch_families::{Symmetry, oracle, verify_solution};
use wordsearch_formats::Case;

use crate::rewriting::{relabelled, reversed, rewritten};

pub(crate) type Checked<T = ()> = Result<T, Disagreement>;
type Reply = Result<Answer, GaveUp>;
pub(crate) type Solvers<'a> = &'a [&'a dyn Solver];

/// A solver's wrong reply. It prints with the seed and a case line that repeats it.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{culprit} {complaint} (seed {seed})\n{}", case.to_line())]
pub struct Disagreement {
    culprit: String,
    pub(crate) complaint: String,
    case: Box<Case>,
    seed: u64,
}

impl Disagreement {
    pub(crate) fn new(culprit: &str, complaint: String, case: &Case) -> Self {
        Self { culprit: culprit.to_owned(), complaint, case: Box::new(case.clone()), seed: 0 }
    }

    pub(crate) fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The name of the solver at fault.
    pub fn solver(&self) -> &str {
        &self.culprit
    }

    /// The problem, with its right answer.
    pub fn case(&self) -> &Case {
        &self.case
    }
}

pub(crate) fn answered(expected: Answer, problem: Problem) -> Case {
    let mut case = Case::new(problem);
    case.expected = Some(expected);
    case
}

/// Checks the problem and its disguises on every solver, and returns it with its answer.
pub(crate) fn check_thoroughly(solvers: Solvers, problem: Problem) -> Checked<Case> {
    let expected = oracle::solve(&problem);
    for symmetry in Symmetry::ALL {
        check_answer(solvers, &answered(expected.clone(), symmetry.apply(&problem)))?;
    }
    for rewritten in [relabelled, reversed].map(|rewrite| rewritten(&problem, rewrite)) {
        // A list's answer is made of words, which the rewriting changes.
        let is_list = matches!(expected, Answer::Words(_));
        let expected = if is_list { oracle::solve(&rewritten) } else { expected.clone() };
        check_answer(solvers, &answered(expected, rewritten))?;
    }
    if let Question::Count(word) = problem.question() {
        let paths = oracle::paths(problem.board(), word);
        check_listing(solvers, problem.board(), word, &paths)?;
        #[cfg(feature = "sat")]
        check_formula(problem.board(), word, paths.len())?;
    }
    Ok(answered(expected, problem))
}

/// Each solver must give the answer to this small case, unless it has said that it may not.
pub(crate) fn check_answer(solvers: Solvers, case: &Case) -> Checked {
    for &solver in solvers {
        let Err(why) = checked_answer(solver, case, meter_for(solver))? else { continue };
        let is_excused =
            matches!(case.expected, Some(Answer::Count(_))) && !solver.about().enumerates();
        if !is_excused && !may_give_up(solver, why) {
            let complaint = format!("was undecided: {why}");
            return Err(Disagreement::new(solver.about().name(), complaint, case));
        }
    }
    Ok(())
}

/// The solver's reply. It may be undecided, but nothing that it says may be wrong.
pub(crate) fn checked_answer(solver: &dyn Solver, case: &Case, mut meter: Meter) -> Checked<Reply> {
    let Case { problem, expected, .. } = case;
    let fault = |complaint| Disagreement::new(solver.about().name(), complaint, case);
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
        (reply, ..) => Ok(reply),
    }
}

/// Each solver that lists paths must list these, which are sorted, once each.
pub(crate) fn check_listing(
    solvers: Solvers,
    board: &Board,
    word: &str,
    expected: &[Vec<Cell>],
) -> Checked {
    for &solver in solvers.iter().filter(|solver| solver.about().enumerates()) {
        let mut listed = Vec::new();
        let ending = without_panicking(|| {
            solver.for_each_path(board, word, &mut meter_for(solver), |path| {
                listed.push(path.to_vec());
                if listed.len() > expected.len() { Break(()) } else { Continue(()) }
            })
        });
        listed.sort();
        let complaint = match ending {
            Err(complaint) => complaint,
            Ok(Ok(())) if listed != expected => format!("listed {listed:?}, not {expected:?}"),
            Ok(Err(why)) if !may_give_up(solver, why) => format!("stopped listing: {why}"),
            Ok(_) => continue,
        };
        let case = counting(board, word, expected.len());
        return Err(Disagreement::new(solver.about().name(), complaint, &case));
    }
    Ok(())
}

/// The word's formula must have a model for each path, and no other.
#[cfg(feature = "sat")]
pub(crate) fn check_formula(board: &Board, word: &str, paths: usize) -> Checked {
    // Models are found one by one, so only a few hundred are quick to count.
    let models = (paths < 300).then(|| crate::sat::count_models(board, word, 10_000_000));
    let Some(models) = models.filter(|&models| models != Some(paths as u64)) else { return Ok(()) };
    let complaint = format!("has {models:?} models, not {paths}");
    Err(Disagreement::new("the CNF formula", complaint, &counting(board, word, paths)))
}

/// The case of counting the paths of `word`.
pub(crate) fn counting(board: &Board, word: &str, paths: usize) -> Case {
    let problem = Problem::unprepared(board.clone(), Question::Count(word.to_owned()));
    answered(Answer::Count((paths as u64).into()), problem)
}

fn may_give_up(solver: &dyn Solver, why: GaveUp) -> bool {
    let about = solver.about();
    !about.is_complete() || about.is_specialised() && matches!(why, GaveUp::Unsupported(_))
}

/// A complete solver gets far more steps than it can need; the limit only ends a runaway.
/// An incomplete one may use all it is given on every absent word, so it gets few.
fn meter_for(solver: &dyn Solver) -> Meter {
    let steps = if solver.about().is_complete() { 200_000_000 } else { 8_000 };
    Budget::unlimited().with_steps(steps).start()
}

fn without_panicking<T>(call: impl FnOnce() -> T) -> Result<T, String> {
    catch_unwind(AssertUnwindSafe(call)).map_err(|_| "panicked".to_owned())
}
