//! Testing someone's solver: small cases for wrong answers, then a ladder of slow ones.

mod allowance;
mod evidence;
mod examiner;
mod ladder;
mod puzzle;
mod report;
mod shrink;
mod suite;

use std::path::Path;
use std::time::{Duration, Instant};

use wordsearch::Adjacency;

use self::allowance::Allowance;
use self::examiner::{Examiner, Failure};
pub use self::puzzle::is_within_leetcode_limits;
use self::puzzle::{Puzzle, Rules};
pub use self::report::{CheckReport, Grade};
use crate::OutsideSolver;
use crate::outside::{Method, Profile};
use crate::reply::Miss;
use wordsearch_formats::prose::counted;

const RANDOM_CASES: usize = 5000;
/// The small cases end after this many timeouts. One must not hide a wrong answer further on.
const MOST_TIMEOUTS: usize = 2;

/// A test of an outside solver. By default it asks LeetCode 79: one word, four neighbours, and
/// English letters in both cases.
#[derive(Clone, Debug)]
pub struct Check {
    rules: Rules,
    timeout: Option<Duration>,
    seed: u64,
    random_cases: Option<usize>,
    keeps_to_judge: bool,
}

/// Small cases of one kind.
struct Stage<'a> {
    name: &'static str,
    puzzles: Box<dyn Iterator<Item = Puzzle> + 'a>,
    is_timed: bool,
}

impl Check {
    /// The classic problem, with one second for each case and seed 0.
    pub fn new() -> Self {
        let timeout = Some(Duration::from_secs(1));
        Self {
            rules: Rules::default(),
            timeout,
            seed: 0,
            random_cases: None,
            keeps_to_judge: false,
        }
    }

    /// Asks for lists of lower-case words, as LeetCode 212 does.
    #[must_use]
    pub fn with_lists(self, lists: bool) -> Self {
        Self { rules: Rules { lists, ..self.rules }, ..self }
    }

    /// Asks only what LeetCode may: 6×6 and 15 letters, or for lists 12×12 and 10 letters.
    #[must_use]
    pub fn with_leetcode_limits(self, keeps_to_judge: bool) -> Self {
        Self { keeps_to_judge, ..self }
    }

    /// Sets the moves that the solver is meant to allow.
    #[must_use]
    pub fn with_adjacency(self, adjacency: Adjacency) -> Self {
        Self { rules: Rules { adjacency, ..self.rules }, ..self }
    }

    /// Sets the limit for each case, or with `None` lifts it.
    #[must_use]
    pub fn with_timeout(self, timeout: Option<Duration>) -> Self {
        Self { timeout, ..self }
    }

    /// Chooses the random cases.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Asks this many random cases, or with `None` up to 5,000 if the solver is quick.
    #[must_use]
    pub fn with_random_cases(self, random_cases: Option<usize>) -> Self {
        Self { random_cases, ..self }
    }

    /// Tests `solver`, and gives `on_progress` a line of text as each stage or rung is passed.
    ///
    /// A solution file that has `findWords` is asked for lists in any case. If it also has `exist`,
    /// the lists are small ones only.
    pub fn run(&self, mut solver: OutsideSolver, mut on_progress: impl FnMut(&str)) -> CheckReport {
        let mut rules = self.rules;
        match solver.methods().as_deref() {
            Some([Method::FindWords]) => rules.lists = true,
            Some([Method::Exist]) if rules.lists => return CheckReport::lacks_find_words(),
            _ => {}
        }
        if rules.adjacency.has_diagonals() {
            solver.expect_diagonals();
        }
        solver.forgive_stalls();
        let sanitizers = solver.switch_to(Profile::Correctness);
        let mut examiner = Examiner::new(solver, rules, self.timeout.unwrap_or(Duration::MAX));
        let failure = Self::ask_small_cases(&mut examiner, self.stages(rules), &mut on_progress);
        let report = match failure.or_else(|| self.ask_lists_too(&mut examiner, &mut on_progress)) {
            Some(failure) => CheckReport::of_failure(&failure, &examiner),
            None => match examiner.solver.switch_to(Profile::Timing) {
                Ok(()) => self.climb(&mut examiner, on_progress),
                Err(error) => CheckReport::unloadable(&error),
            },
        };
        match (examiner.solver.load_error(), sanitizers) {
            (Some(error), _) => CheckReport::unloadable(error),
            (None, Err(error)) => report.with_note(format!(
                "The sanitizers do not work here, so a bad read may have gone unseen: {error}"
            )),
            (None, Ok(())) => report,
        }
    }

    /// Loads a solution file and tests it. One that does not load is [`Grade::Unloadable`].
    pub fn run_file(&self, path: &Path, on_progress: impl FnMut(&str)) -> CheckReport {
        match OutsideSolver::from_solution(path, Profile::Correctness) {
            Ok(solver) => self.run(solver, on_progress),
            Err(error) => CheckReport::unloadable(&error),
        }
    }

    /// A fault on a case that the judge could ask is the more useful one, so those come first.
    fn stages(&self, rules: Rules) -> Vec<Stage<'_>> {
        let (within, beyond): (Vec<_>, Vec<_>) =
            suite::pitfall_puzzles(rules).into_iter().partition(|it| it.is_judge_size(rules));
        let mut random = fastrand::Rng::with_seed(self.seed);
        let numbers = 0..self.random_cases.unwrap_or(RANDOM_CASES);
        let drawn = numbers.map(move |_| suite::random_puzzle(rules, &mut random));
        let stage = |name, puzzles| Stage { name, puzzles, is_timed: true };
        let mut stages = vec![
            stage("pitfalls", Box::new(within.into_iter())),
            stage("marks", Box::new(suite::marker_puzzles(rules))),
            Stage { is_timed: self.random_cases.is_none(), ..stage("random", Box::new(drawn)) },
        ];
        if !self.keeps_to_judge {
            stages.push(stage("larger", Box::new(beyond.into_iter())));
        }
        stages
    }

    /// The first fault, narrowed down, or else the first case that got no answer.
    fn ask_small_cases(
        examiner: &mut Examiner,
        stages: Vec<Stage>,
        mut on_progress: impl FnMut(&str),
    ) -> Option<Failure> {
        let (mut first_unanswered, mut timeouts) = (None, 0);
        for Stage { name, puzzles, is_timed } in stages {
            let mut allowance = Allowance::new();
            let (mut right, mut missed, mut remark) = (0, 0, String::new());
            for puzzle in puzzles {
                if is_timed && allowance.is_spent() {
                    remark = ", and no time for more".into();
                    break;
                }
                let Some(answer) = puzzle.answer(examiner.rules) else { continue };
                let start = Instant::now();
                let mut outcome = examiner.ask(&puzzle, answer.clone());
                // One hiccup, such as a pause to collect garbage, must not decide the grade.
                if first_unanswered.is_none()
                    && outcome.as_ref().is_err_and(|it| it.miss == Miss::TimedOut)
                {
                    outcome = examiner.ask(&puzzle, answer);
                }
                match outcome {
                    Ok(reply) => {
                        right += 1;
                        allowance.charge(reply.seconds, start.elapsed());
                    }
                    Err(fault) if fault.is_fault() => return Some(examiner.narrow_down(*fault)),
                    Err(failure) => {
                        missed += 1;
                        timeouts += usize::from(failure.miss == Miss::TimedOut);
                        first_unanswered.get_or_insert(*failure);
                        if timeouts == MOST_TIMEOUTS {
                            return first_unanswered;
                        }
                    }
                }
            }
            if missed > 0 {
                remark.insert_str(0, &format!(", {missed} not answered"));
            }
            on_progress(&format!("{name:9} {} right{remark}", counted(right, "case")));
            if right == 0 && missed > 0 {
                break;
            }
        }
        first_unanswered
    }

    /// A solution to the list problem may have `exist` only as a helper.
    fn ask_lists_too(
        &self,
        examiner: &mut Examiner,
        mut on_progress: impl FnMut(&str),
    ) -> Option<Failure> {
        if examiner.rules.lists || !examiner.solver.methods()?.contains(&Method::FindWords) {
            return None;
        }
        examiner.solver.stop();
        let for_one_word = examiner.rules;
        examiner.rules.lists = true;
        // `findWords` may call an `exist` that relies on its own, smaller limits.
        let stages = self.stages(examiner.rules).into_iter().map(|stage| Stage {
            puzzles: Box::new(stage.puzzles.filter(move |it| it.is_judge_size(for_one_word))),
            ..stage
        });
        let show = |line: &str| on_progress(&format!("{line} (lists)"));
        let failure = Self::ask_small_cases(examiner, stages.collect(), show);
        let fault = failure.filter(Failure::is_fault);
        examiner.rules.lists = fault.is_some();
        examiner.solver.stop();
        fault
    }

    fn climb(&self, examiner: &mut Examiner, mut on_progress: impl FnMut(&str)) -> CheckReport {
        let rules = examiner.rules;
        let mut rungs = ladder::rungs(rules);
        rungs.retain(|rung| !self.keeps_to_judge || rung.puzzle.is_judge_size(rules));
        for (climbed, rung) in rungs.iter().enumerate() {
            let report = match examiner.ask(&rung.puzzle, rung.answer(rules)) {
                Ok(reply) => {
                    let time = Duration::from_secs_f64(reply.seconds);
                    on_progress(&format!("ladder    {} ({time:.1?})", rung.name));
                    continue;
                }
                Err(fault) if fault.is_fault() => {
                    let fault = examiner.narrow_down(*fault);
                    CheckReport::of_failure(&fault, examiner)
                }
                Err(failure) => CheckReport::of_fall(&failure, &rungs, climbed, examiner),
            };
            return report.with_height(climbed, rungs.len());
        }
        CheckReport::passed().with_height(rungs.len(), rungs.len())
    }
}

impl Default for Check {
    fn default() -> Self {
        Self::new()
    }
}
