//! Differential tests: every solver against the oracle, on many inputs.

mod agreement;
mod counts;
mod edges;
mod large;
mod problems;
mod rewriting;

use std::cell::RefCell;
use std::fmt;

use proptest::test_runner::{Config, RngSeed, TestCaseError, TestError, TestRunner};
use wordsearch_core::{Adjacency, Answer, Problem, Solver};
use wordsearch_formats::Case;

use self::agreement::{Fault, check_answer, check_thoroughly};
use crate::{oracle, pitfalls};

/// Gives `solver` the pitfalls, a few hundred random problems and every tiny one.
///
/// Panics with a shrunk case line if it is wrong on any.
#[track_caller]
pub fn assert_conforms(solver: &dyn Solver) {
    let checks = Differential::new([solver]);
    let ran =
        checks.random(400).and_then(|_| checks.pitfalls()).and_then(|_| checks.exhaustive(2, 3));
    if let Err(disagreement) = ran {
        panic!("{disagreement}");
    }
}

/// A set of solvers under test, and the seed for their inputs.
#[derive(Clone)]
pub struct Differential<'a> {
    solvers: Vec<&'a dyn Solver>,
    seed: u64,
}

impl<'a> Differential<'a> {
    /// Tests these solvers, with seed 1.
    pub fn new(solvers: impl IntoIterator<Item = &'a dyn Solver>) -> Self {
        Self { solvers: solvers.into_iter().collect(), seed: 1 }
    }

    /// Draws the inputs from another seed.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The [`pitfalls`], less those that a textbook solver is slow on.
    pub fn pitfalls(&self) -> Result<Mix, Disagreement> {
        let mut mix = Mix::default();
        for pitfall in pitfalls().into_iter().filter(|pitfall| !pitfall.is_slow()) {
            let Case { problem, expected: Some(expected), .. } = pitfall.case else { continue };
            self.check_each_solver(&problem, &expected)?;
            mix.add(&expected);
        }
        Ok(mix)
    }

    /// Random small problems, each also turned, relabelled and reversed. Answers, counts and
    /// the full list of paths must be the oracle's. A failure is shrunk.
    pub fn random(&self, cases: u32) -> Result<Mix, Disagreement> {
        let config = Config {
            cases,
            rng_seed: RngSeed::Fixed(self.seed),
            failure_persistence: None,
            max_shrink_iters: 4000,
            ..Config::default()
        };
        let (mix, last_fault) = (RefCell::new(Mix::default()), RefCell::new(None));
        let run = TestRunner::new(config).run(&problems::small_problems(), |problem| {
            let expected = check_thoroughly(&self.solvers, &problem).map_err(|fault| {
                // Shrinking ends on the last input that failed.
                last_fault.replace(Some(fault));
                TestCaseError::fail("a solver disagrees")
            })?;
            mix.borrow_mut().add(&expected);
            Ok(())
        });
        match (run, last_fault.into_inner()) {
            (Ok(()), _) => Ok(mix.into_inner()),
            (Err(TestError::Fail(..)), Some(fault)) => Err(self.disagreement(fault)),
            (Err(error), _) => panic!("the checks themselves failed: {error}"),
        }
    }

    /// Every board of two letters up to this size, either way up, with every word up to its
    /// cell count, with four neighbours and with eight. 3×3 is over a million problems.
    pub fn exhaustive(&self, rows: usize, columns: usize) -> Result<Mix, Disagreement> {
        let side = rows.max(columns);
        let shapes = (1..=side).flat_map(|height| (1..=side).map(move |width| (height, width)));
        let mut mix = Mix::default();
        for (height, width) in
            shapes.filter(|&(height, width)| height.min(width) <= rows.min(columns))
        {
            for adjacency in [Adjacency::Orthogonal, Adjacency::King] {
                for problem in problems::every_two_letter_problem(height, width, adjacency) {
                    let expected = oracle::solve(&problem);
                    self.check_each_solver(&problem, &expected)?;
                    mix.add(&expected);
                }
            }
        }
        Ok(mix)
    }

    /// Short words at the ends of rows and boards, and where one vector of cells meets the next.
    /// Many run off the end of a row, and so are absent. They are checked as random problems are.
    pub fn edges(&self, cases: u32) -> Result<Mix, Disagreement> {
        let mut mix = Mix::default();
        for problem in edges::problems(self.seed).take(cases as usize) {
            let expected = check_thoroughly(&self.solvers, &problem);
            mix.add(&expected.map_err(|fault| self.disagreement(fault))?);
        }
        Ok(mix)
    }

    /// Words beyond brute force, from the hard [`families`](crate::families). Solvers may run out
    /// of steps here. A planted word must never be absent, nor one that another solver finds;
    /// with the `sat` feature, other absences go to a SAT solver.
    pub fn large(&self, cases: u32) -> Result<Mix, Disagreement> {
        large::check(&self.solvers, cases, self.seed).map_err(|fault| self.disagreement(fault))
    }

    /// Counts of a run of one letter, on boards with holes. Most are small, and are checked against
    /// the oracle; with the `sat` feature, so are the models of their formulas. One in twenty is
    /// mostly beyond 64 bits, and a solver may run out of steps on it.
    pub fn counts(&self, cases: u32) -> Result<Mix, Disagreement> {
        counts::check(&self.solvers, cases, self.seed).map_err(|fault| self.disagreement(fault))
    }

    fn check_each_solver(&self, problem: &Problem, expected: &Answer) -> Result<(), Disagreement> {
        for &solver in &self.solvers {
            check_answer(solver, problem, expected).map_err(|fault| self.disagreement(fault))?;
        }
        Ok(())
    }

    fn disagreement(&self, fault: Box<Fault>) -> Disagreement {
        Disagreement { fault, seed: self.seed }
    }
}

/// How the right answers of a run were divided, to show that it tested both kinds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mix {
    /// Problems with at least one path.
    pub found: u64,
    /// Problems with none.
    pub absent: u64,
    /// Large problems that nothing but the solvers under test could settle, or not even they.
    pub unconfirmed: u64,
    /// The times that a solver gave up on a large problem. `found` and `absent` count problems
    /// whose answer is known, so only this shows whether the solvers gave it.
    pub undecided: u64,
}

impl Mix {
    fn add(&mut self, answer: &Answer) {
        let is_absent = [Answer::Present(false), Answer::Count(0.into())].contains(answer)
            || matches!(answer, Answer::Words(words) if words.is_empty());
        *if is_absent { &mut self.absent } else { &mut self.found } += 1;
    }
}

impl fmt::Display for Mix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} found, {} absent", self.found, self.absent)?;
        if self.unconfirmed > 0 {
            write!(f, ", {} unconfirmed", self.unconfirmed)?;
        }
        if self.undecided > 0 {
            write!(f, "; a solver gave up {} times", self.undecided)?;
        }
        Ok(())
    }
}

/// A solver's wrong reply. It prints with the seed and a case line that repeats it.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{} {} (seed {seed})\n{}", fault.solver, fault.complaint, fault.case.to_line())]
pub struct Disagreement {
    fault: Box<Fault>,
    seed: u64,
}

impl Disagreement {
    /// The name of the solver at fault.
    pub fn solver(&self) -> &str {
        &self.fault.solver
    }

    /// The problem, with its right answer.
    pub fn case(&self) -> &Case {
        &self.fault.case
    }
}

fn labelled(problem: &Problem, expected: Option<&Answer>) -> Case {
    let mut case = Case::new(problem.clone());
    case.expected = expected.cloned();
    case
}
