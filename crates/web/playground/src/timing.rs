//! Timing the solvers, and checking what they answer. The clock starts once the board is read.

use std::hint::black_box;
use std::time::Duration;

use serde::Serialize;
use wordsearch::{Answer, Budget, Problem, Question, Solution, Solver, SolverEntry, verify_path};

use crate::input::{Input, Refusal};

/// A browser rounds its clock to as much as a millisecond, so a sample repeats a short search.
const SHORTEST_SAMPLE: Duration = Duration::from_millis(20);
const MOST_SAMPLES: usize = 5;
/// A solver gets no more samples once they add up to this.
const ENOUGH: Duration = Duration::from_millis(500);

#[derive(Serialize)]
pub(crate) struct Time {
    solver: String,
    /// The median of the samples. A wrong answer has no time, and nor has a search that gave up.
    seconds: Option<f64>,
    steps: u64,
    check: Check,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
enum Check {
    /// Its path spells the word.
    Verified,
    /// A solver that shares no search with it, or the pasted problem, has the same answer.
    Confirmed,
    Unconfirmed,
    /// Its answer differs from the pasted problem's, with no path to show for it.
    Unexpected,
    Wrong,
    Undecided,
}

struct Run<'a> {
    solver: &'a dyn Solver,
    solution: Solution,
    steps: u64,
    /// The code that its answer rests on.
    basis: Option<&'static str>,
    repeats: u32,
    samples: Vec<Duration>,
    is_repeatable: bool,
}

pub(crate) fn race(input: &Input, now: fn() -> Duration) -> Result<Vec<Time>, Refusal> {
    let (case, solvers, budget) = (input.read()?.case, input.solvers()?, input.budget()?);
    let runs = solvers.iter().map(|it| Run::first(it.as_solver(), &case.problem, &budget));
    let mut runs = Vec::from_iter(runs);
    // Taking turns spreads a passing disturbance over all the solvers.
    for _ in 0..MOST_SAMPLES {
        let wants_more = |run: &&mut Run| {
            run.solution.answer().is_ok() && run.samples.iter().sum::<Duration>() < ENOUGH
        };
        runs.iter_mut().filter(wants_more).for_each(|run| run.sample(&case.problem, now));
    }
    let times = runs.iter().map(|run| {
        let check = run.check(&runs, &case.problem, case.expected.as_ref());
        let mut samples = run.samples.clone();
        samples.sort_unstable();
        let median = samples.get(samples.len() / 2).filter(|_| check != Check::Wrong);
        let seconds = median.map(|sample| sample.as_secs_f64() / f64::from(run.repeats));
        Time { solver: run.solver.about().name().to_owned(), seconds, steps: run.steps, check }
    });
    Ok(times.collect())
}

impl<'a> Run<'a> {
    fn first(solver: &'a dyn Solver, problem: &Problem, budget: &Budget) -> Self {
        let (about, mut meter) = (solver.about(), budget.start());
        let solution = problem.solve(solver, &mut meter);
        let basis =
            SolverEntry::of_method(meter.method().unwrap_or(about.name())).map(SolverEntry::basis);
        Self {
            solver,
            solution,
            steps: meter.steps(),
            basis,
            repeats: 1,
            samples: Vec::new(),
            is_repeatable: true,
        }
    }

    /// The search is known to end, so it runs with no timeout, whose clock would be timed too.
    fn sample(&mut self, problem: &Problem, now: fn() -> Duration) {
        let solve = || black_box(problem).solve(self.solver, &mut Budget::unlimited().start());
        loop {
            let start = now();
            (1..self.repeats).for_each(|_| _ = black_box(solve()));
            let (last, sample) = (solve(), now() - start);
            self.is_repeatable &= last == self.solution;
            if sample >= SHORTEST_SAMPLE / 2 && !self.samples.is_empty()
                || sample >= SHORTEST_SAMPLE
            {
                return self.samples.push(sample);
            }
            // The browser has optimised the code since any earlier samples.
            self.samples.clear();
            self.repeats *= 2;
        }
    }

    /// The words that it found, or `None` if one has a bad path.
    fn verified_words<'s>(&'s self, problem: &'s Problem) -> Option<Vec<&'s str>> {
        let paths = match (&self.solution, problem.question()) {
            (Solution::Find(outcome), Question::Find(word)) => {
                Vec::from_iter(outcome.path().map(|path| (&**word, path)))
            }
            (Solution::Words(found), _) => {
                found.words.iter().map(|it| (&*it.word, &*it.path)).collect()
            }
            _ => Vec::new(),
        };
        let verified = |(word, path)| verify_path(problem.board(), word, path).ok().map(|()| word);
        paths.into_iter().map(verified).collect()
    }

    fn check(&self, all: &[Self], problem: &Problem, expected: Option<&Answer>) -> Check {
        let Ok(answer) = self.solution.answer() else { return Check::Undecided };
        let Some(own) = self.verified_words(problem).filter(|_| self.is_repeatable) else {
            return Check::Wrong;
        };
        let mut known = all.iter().filter_map(|other| other.verified_words(problem)).flatten();
        let confirms = |other: &Self| {
            other.basis != self.basis && other.solution.answer().as_ref() == Ok(&answer)
        };
        if known.any(|word| own.binary_search(&word).is_err()) {
            Check::Wrong
        } else if answer == Answer::Present(true) {
            Check::Verified
        } else if expected.is_some_and(|expected| *expected != answer) {
            Check::Unexpected
        } else if expected.is_some() || all.iter().any(confirms) {
            Check::Confirmed
        } else {
            Check::Unconfirmed
        }
    }
}

#[cfg(test)]
mod tests {
    use wordsearch::{Board, Cell, Outcome, Reason};

    use super::*;

    #[test]
    fn an_answer_is_checked_against_paths_and_independent_solvers() {
        let problem = |word: &str| {
            Problem::new(Board::from_rows(["ab"]).unwrap(), Question::Find(word.into()))
        };
        let run = |name, word| {
            Run::first(wordsearch::solver(name).unwrap(), &problem(word), &Budget::unlimited())
        };
        let claim = |outcome| Run { solution: Solution::Find(outcome), ..run("bitboard", "ab") };
        let checks = |runs: &[Run], word, expected: Option<Answer>| {
            Vec::from_iter(runs.iter().map(|it| it.check(runs, &problem(word), expected.as_ref())))
        };

        let (misses, misleads) =
            (Outcome::Absent(Reason::Exhausted), Outcome::Found(vec![Cell::new(0); 2]));
        let runs = [run("recursive", "ab"), claim(misses), claim(misleads)];
        assert_eq!(checks(&runs, "ab", None), [Check::Verified, Check::Wrong, Check::Wrong]);
        let runs = ["recursive", "recursive+prune", "iterative"].map(|name| run(name, "aa"));
        assert_eq!(checks(&runs, "aa", None), [Check::Confirmed; 3]);
        assert_eq!(checks(&runs[..2], "aa", None), [Check::Unconfirmed; 2]);
        assert_eq!(checks(&runs[..1], "aa", Some(Answer::Present(true))), [Check::Unexpected]);
    }
}
