//! Testing someone's solver: small cases for wrong answers, then a ladder of slow ones.

mod cautions;
mod evidence;
mod ladder;
mod puzzle;
mod report;
mod shrink;
mod stage_limit;
mod suite;
mod tester;

use std::cmp::max_by_key;
use std::path::Path;
use std::time::{Duration, Instant};

use itertools::Itertools;
use wordsearch::Adjacency;
use wordsearch_draw::prose::counted;

pub use self::puzzle::is_within_leetcode_limits;
use self::puzzle::{MOST_WORDS, Puzzle, Variant};
pub use self::report::{CheckReport, Grade};
use self::stage_limit::StageLimit;
use self::tester::{Failure, Tester};
use crate::outside::{BuildKind, Keep, Method, OutsideSolver};
use crate::reply::Miss;

const USUAL_TIMEOUT: Duration = Duration::from_secs(1);
const RANDOM_CASES: usize = 5000;
/// The small cases end after this many timeouts. One must not hide a wrong answer further on.
const MOST_TIMEOUTS: usize = 2;
/// The largest lists are asked for the sake of the answer, and with sanitizers, so they get longer.
const TIMEOUTS_FOR_LARGEST_LIST: u32 = 5;

/// A test of an outside solver. By default it asks LeetCode 79: one word, four neighbours, and
/// English letters in both cases.
#[derive(Clone, Debug, Default)]
pub struct Check {
    variant: Variant,
    /// If it is not `USUAL_TIMEOUT`.
    timeout: Option<Duration>,
    seed: u64,
    random_cases: Option<usize>,
    keeps_to_judge: bool,
}

impl Check {
    /// The classic problem, with one second for each case and seed 0.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks for lists of lower-case words, as LeetCode 212 does.
    #[must_use]
    pub fn with_lists(self, lists: bool) -> Self {
        Self { variant: Variant { lists, ..self.variant }, ..self }
    }

    /// Asks only what LeetCode may: 6×6 and 15 letters, or for lists 12×12 and 10 letters.
    #[must_use]
    pub fn with_leetcode_limits(self, keeps_to_judge: bool) -> Self {
        Self { keeps_to_judge, ..self }
    }

    /// Sets the moves that the solver is meant to allow.
    #[must_use]
    pub fn with_adjacency(self, adjacency: Adjacency) -> Self {
        Self { variant: Variant { adjacency, ..self.variant }, ..self }
    }

    /// Sets the limit for each case, or with `None` lifts it.
    #[must_use]
    pub fn with_timeout(self, timeout: Option<Duration>) -> Self {
        Self { timeout: timeout.or(Some(Duration::MAX)), ..self }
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
    /// A solution file is asked for what it defines: lists if it has `findWords`, and single words
    /// if it has an `exist` that is no helper. If it has both, the worse report stands.
    pub fn run(&self, mut solver: OutsideSolver, mut on_progress: impl FnMut(&str)) -> CheckReport {
        let (mut asks_words, mut asks_lists) = (!self.variant.lists, self.variant.lists);
        if let Some(file) = &mut solver.solution {
            if asks_lists && !file.has(Method::FindWords) {
                return CheckReport::lacks_find_words();
            }
            file.takes_diagonals = self.variant.adjacency.has_diagonals();
            asks_words &= file.answers_one_word();
            asks_lists = file.has(Method::FindWords);
        }
        solver.forgives_stalls = true;
        let timeout = self.timeout.unwrap_or(USUAL_TIMEOUT);
        let tester = Tester { solver, variant: self.variant, timeout, history: Vec::new() };
        let mut run = Run { check: self, tester, cautions: Vec::new(), say: &mut on_progress };
        let mut worst = run.grade(!asks_words);
        if asks_words && asks_lists && worst.grade() < Grade::Wrong {
            run.tester.solver.stop();
            worst = max_by_key(run.grade(true), worst, CheckReport::grade);
        }
        let cautions = run.cautions.into_iter().unique_by(|&(name, _)| name);
        (worst.cautions, worst.caution_proofs) = cautions.unzip();
        worst
    }

    /// Loads a solution file and tests it. One that does not load is [`Grade::Unloadable`].
    pub fn run_file(&self, path: &Path, on_progress: impl FnMut(&str)) -> CheckReport {
        match OutsideSolver::from_solution(path, BuildKind::Correctness) {
            Ok(solver) => self.run(solver, on_progress),
            Err(error) => CheckReport::unloadable(&error),
        }
    }
}

/// A check that is under way.
struct Run<'a> {
    check: &'a Check,
    tester: Tester,
    cautions: Vec<cautions::Caution>,
    /// Is told of each stage and rung.
    say: &'a mut dyn FnMut(&str),
}

impl Run<'_> {
    /// The report on one of LeetCode's two problems.
    fn grade(&mut self, lists: bool) -> CheckReport {
        let (number, name) = if lists { (212, "lists") } else { (79, "one word") };
        (self.say)(&format!("problem   {number}: {name}"));
        self.tester.variant.lists = lists;
        let sanitizers = self.tester.solver.switch_to(BuildKind::Correctness);
        let mut report = match self.ask_easy_cases() {
            Some(failure) => CheckReport::of_failure(&failure, &self.tester),
            None => self.climb(),
        };
        let solution = self.tester.solver.solution.as_ref();
        if let Some(error) = solution.and_then(|file| file.late_error.as_ref()) {
            report = CheckReport::unloadable(error);
        } else if let Err(error) = sanitizers {
            let note = "The sanitizers do not work here, so a bad read may have gone unseen";
            report.paragraphs.push(format!("{note}: {error}"));
        }
        report.problem = Some(number);
        report
    }

    /// The first fault, or else the first small case that got no answer.
    fn ask_easy_cases(&mut self) -> Option<Failure> {
        let (mut missed, variant) = (self.ask_small_cases(), self.tester.variant);
        if !self.check.keeps_to_judge && !missed.as_ref().is_some_and(Failure::is_fault) {
            // Lack of time on a large board is for the ladder to judge.
            let boards = suite::large_boards(variant);
            let large = self.ask_large("boards", boards, "easy words right up to 200×200");
            missed = large.filter(Failure::is_fault).or(missed);
        }
        // Beside a fault that the judge would see, a caution is only a distraction.
        let judge_sees = |miss: &Failure| miss.is_fault() && miss.puzzle.is_judge_size(variant);
        if !missed.as_ref().is_some_and(judge_sees) {
            self.cautions.extend(cautions::find(&mut self.tester));
        }
        missed
    }

    /// A fault on a case that the judge could ask is the more useful one, so those come first.
    fn ask_small_cases(&mut self) -> Option<Failure> {
        let Self { check, tester, say, .. } = self;
        let (variant, mut random) = (tester.variant, fastrand::Rng::with_seed(check.seed));
        let pitfalls = suite::pitfall_puzzles(variant).into_iter();
        let (within, beyond): (Vec<_>, _) = pitfalls.partition(|case| case.is_judge_size(variant));
        let numbers = 0..check.random_cases.unwrap_or(RANDOM_CASES);
        let mut drawn = numbers.map(|_| suite::random_puzzle(variant, &mut random));
        // Each has its name, whether its time is limited, and its cases.
        let stages: [(_, _, &mut dyn Iterator<Item = Puzzle>); _] = [
            ("pitfalls", true, &mut within.into_iter()),
            ("marks", true, &mut suite::marker_puzzles(variant)),
            ("random", check.random_cases.is_none(), &mut drawn),
            ("larger", true, &mut beyond.into_iter()),
        ];
        let (mut first_unanswered, mut timeouts) = (None, 0);
        let count = stages.len() - usize::from(check.keeps_to_judge);
        for (name, is_timed, puzzles) in stages.into_iter().take(count) {
            let (mut limit, mut right, mut missed, mut ending) = (StageLimit::new(), 0, 0, "");
            for puzzle in puzzles {
                if is_timed && limit.is_spent() {
                    ending = ", and no time for more";
                    break;
                }
                let Some(answer) = puzzle.answer(variant) else { continue };
                let start = Instant::now();
                let mut outcome = tester.expect(&puzzle, answer.clone(), Keep::Nothing);
                // One hiccup, such as a pause to collect garbage, must not decide the grade.
                let is_late = outcome.as_ref().is_err_and(|failure| failure.miss == Miss::TimedOut);
                if is_late && first_unanswered.is_none() {
                    outcome = tester.expect(&puzzle, answer, Keep::Nothing);
                }
                match outcome {
                    Ok(reply) => {
                        right += 1;
                        limit.charge(reply.seconds, start.elapsed());
                    }
                    Err(fault) if fault.is_fault() => return Some(tester.narrow_down(*fault)),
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
            let rest = if missed > 0 { format!(", {missed} not answered") } else { String::new() };
            say(&format!("{name:9} {} right{rest}{ending}", counted(right, "case")));
            if right == 0 && missed > 0 {
                break;
            }
        }
        first_unanswered
    }

    /// The first of `puzzles` that is missed. If there is none, it says `success`.
    fn ask_large(
        &mut self,
        name: &str,
        mut puzzles: impl Iterator<Item = Puzzle>,
        success: &str,
    ) -> Option<Failure> {
        let missed = puzzles.find_map(|puzzle| self.tester.ask(&puzzle, Keep::Nothing)?.err());
        match &missed {
            Some(fault) if fault.is_fault() => {}
            Some(_) => (self.say)(&format!("{name:9} not all answered")),
            None => (self.say)(&format!("{name:9} {success}")),
        }
        missed.map(|failure| self.tester.narrow_down(*failure))
    }

    /// The first that is missed of the largest lists that the judge allows.
    fn ask_largest_lists(&mut self) -> Option<Failure> {
        let lists = self.tester.variant.lists.then(suite::largest_lists)?.into_iter();
        let timeout = self.tester.timeout;
        self.tester.timeout = timeout.saturating_mul(TIMEOUTS_FOR_LARGEST_LIST);
        let missed = self.ask_large("limits", lists, &format!("lists of {MOST_WORDS} words right"));
        self.tester.timeout = timeout;
        missed
    }

    /// Asks the largest lists, and then the ladder's rungs. A rung says more than a list that got no
    /// answer, so that counts only at the top. It is asked again there, since the sanitizers may have
    /// been what made it slow.
    fn climb(&mut self) -> CheckReport {
        let list = self.ask_largest_lists();
        if let Some(fault) = list.as_ref().filter(|missed| missed.is_fault()) {
            return CheckReport::of_failure(fault, &self.tester);
        }
        if let Err(error) = self.tester.solver.switch_to(BuildKind::Timing) {
            return CheckReport::unloadable(&error);
        }
        let (variant, mut climbed) = (self.tester.variant, 0);
        let mut rungs = ladder::rungs(variant);
        rungs.retain(|rung| !self.check.keeps_to_judge || rung.puzzle.is_judge_size(variant));
        let missed = rungs.iter().find_map(|rung| {
            let mut time = Duration::ZERO;
            for puzzle in rung.puzzles() {
                match self.tester.expect(&puzzle, rung.answer(variant), Keep::Nothing) {
                    Ok(reply) => time = time.max(Duration::from_secs_f64(reply.seconds)),
                    Err(failure) => return Some(self.tester.narrow_down(*failure)),
                }
            }
            (self.say)(&format!("ladder    {} ({time:.1?})", rung.name));
            climbed += 1;
            None
        });
        let missed = missed.or_else(|| list.and_then(|_| self.ask_largest_lists()));
        let mut report = match missed {
            Some(fault) if fault.is_fault() => CheckReport::of_failure(&fault, &self.tester),
            Some(missed) => CheckReport::of_climb(&missed, &rungs, climbed, &self.tester),
            None => CheckReport::passed(),
        };
        (report.rungs_passed, report.rungs) = (Some(climbed), Some(rungs.len()));
        report
    }
}
