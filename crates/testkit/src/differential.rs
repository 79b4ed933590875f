//! Differential tests: every solver against the oracle, on many inputs.

use std::cell::RefCell;

use fastrand::Rng;
use proptest::test_runner::{Config, RngSeed, TestCaseError, TestError, TestRunner};
use wordsearch_core::Solver;
use wordsearch_families::{families, oracle, pitfalls};

use crate::agreement::{Checked, Disagreement, answered, check_answer, check_thoroughly};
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
        self.each(pitfalls().into_iter().filter(|pitfall| !pitfall.is_slow()), |pitfall, _, mix| {
            mix.add(&pitfall.case);
            check_answer(&self.solvers, &pitfall.case)
        })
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
            let case = check_thoroughly(&self.solvers, problem).map_err(|fault| {
                // Shrinking ends on the last input that failed.
                last_fault.replace(Some(fault));
                TestCaseError::fail("a solver disagrees")
            })?;
            mix.borrow_mut().add(&case);
            Ok(())
        });
        match (run, last_fault.into_inner()) {
            (Ok(()), _) => Ok(mix.into_inner()),
            (Err(TestError::Fail(..)), Some(fault)) => Err(fault.with_seed(self.seed)),
            (Err(error), _) => panic!("the checks themselves failed: {error}"),
        }
    }

    /// Every board of two letters up to this size, either way up, with every word up to its
    /// cell count, with four neighbours and with eight. 3×3 is over a million problems.
    pub fn exhaustive(&self, rows: usize, columns: usize) -> Result<Mix, Disagreement> {
        self.each(problems::every_two_letter_problem(rows, columns), |problem, _, mix| {
            let case = answered(oracle::solve(&problem), problem);
            mix.add(&case);
            check_answer(&self.solvers, &case)
        })
    }

    /// Words at the ends of rows and boards, and where one vector of cells meets the next, in many
    /// alphabets. Each board is built by every constructor, and its tiles must be those that the
    /// Unicode crates give. Finding, counting, every path and a short list must be the oracle's.
    pub fn edges(&self, cases: u32) -> Result<Mix, Disagreement> {
        self.each(0..cases, |_, rng, mix| edges::check(&self.solvers, rng, mix))
    }

    /// Words beyond brute force, from the hard [`families`]. Solvers may run out of steps here.
    /// A planted word must never be absent, nor one that another solver finds; with the `sat`
    /// feature, other absences go to a SAT solver.
    pub fn large(&self, cases: u32) -> Result<Mix, Disagreement> {
        let hard = families().iter().filter(|family| family.is_hard()).cycle().take(cases as usize);
        self.each(hard, |family, rng, mix| large::check(&self.solvers, family, rng, mix))
    }

    /// Counts of a run of one letter, on boards with holes. Most are small, and are checked against
    /// the oracle; with the `sat` feature, so are the models of their formulas. One in twenty is
    /// mostly beyond 64 bits, and a solver may run out of steps on it.
    pub fn counts(&self, cases: u32) -> Result<Mix, Disagreement> {
        let mut counters = self.solvers.clone();
        counters.retain(|solver| solver.about().enumerates());
        self.each(1..=cases, |number, rng, mix| match number % 20 {
            0 => counts::check_rooms(&counters, rng, mix),
            _ => counts::check_small_run(&counters, rng, mix),
        })
    }

    fn each<T>(
        &self,
        inputs: impl Iterator<Item = T>,
        check: impl Fn(T, &mut Rng, &mut Mix) -> Checked,
    ) -> Result<Mix, Disagreement> {
        let (mut rng, mut mix) = (Rng::with_seed(self.seed), Mix::default());
        for input in inputs {
            check(input, &mut rng, &mut mix).map_err(|fault| fault.with_seed(self.seed))?;
        }
        Ok(mix)
    }
}
