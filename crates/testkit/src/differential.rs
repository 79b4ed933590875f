//! Differential tests: every solver against the oracle, on many inputs.

use std::cell::RefCell;

use proptest::test_runner::{Config, RngSeed, TestCaseError, TestError, TestRunner};
use wordsearch_core::{Adjacency, Solver};
use wordsearch_families::{oracle, pitfalls};
use wordsearch_formats::Case;

use crate::agreement::{Fault, check_answer, check_thoroughly};
use crate::mix::Mix;
use crate::{counts, edges, large, problems};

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
            check_answer(&self.solvers, &problem, &expected)
                .map_err(|fault| self.disagreement(fault))?;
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
                    check_answer(&self.solvers, &problem, &expected)
                        .map_err(|fault| self.disagreement(fault))?;
                    mix.add(&expected);
                }
            }
        }
        Ok(mix)
    }

    /// Words at the ends of rows and boards, and where one vector of cells meets the next, in many
    /// alphabets. Each board is built by every constructor, and its tiles must be those that the
    /// Unicode crates give. Finding, counting, every path and a short list must be the oracle's.
    pub fn edges(&self, cases: u32) -> Result<Mix, Disagreement> {
        edges::check(&self.solvers, cases, self.seed).map_err(|fault| self.disagreement(fault))
    }

    /// Words beyond brute force, from the hard [families](wordsearch_families::families). Solvers may run out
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

    fn disagreement(&self, fault: Box<Fault>) -> Disagreement {
        Disagreement { fault, seed: self.seed }
    }
}

/// A solver's wrong reply. It prints with the seed and a case line that repeats it.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{} {} (seed {seed})\n{}", fault.culprit, fault.complaint, fault.case.to_line())]
pub struct Disagreement {
    fault: Box<Fault>,
    seed: u64,
}

impl Disagreement {
    /// The name of the solver at fault.
    pub fn solver(&self) -> &str {
        &self.fault.culprit
    }

    /// The problem, with its right answer.
    pub fn case(&self) -> &Case {
        &self.fault.case
    }
}
