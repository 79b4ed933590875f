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

use std::path::Path;
use std::time::{Duration, Instant};

use wordsearch::Adjacency;
use wordsearch_draw::prose::counted;

use self::cautions::Caution;
pub use self::puzzle::is_within_leetcode_limits;
use self::puzzle::{MOST_WORDS, Puzzle, Variant};
pub use self::report::{CheckReport, Grade};
use self::stage_limit::StageLimit;
use self::tester::{Failure, Tester};
use crate::outside::{BuildKind, Keep, Method, OutsideSolver};
use crate::reply::Miss;

const RANDOM_CASES: usize = 5000;
/// The small cases end after this many timeouts. One must not hide a wrong answer further on.
const MOST_TIMEOUTS: usize = 2;
/// The largest lists are asked for the sake of the answer, and with sanitizers, so they get longer.
const TIMEOUTS_FOR_LARGEST_LIST: u32 = 5;

/// A test of an outside solver. By default it asks LeetCode 79: one word, four neighbours, and
/// English letters in both cases.
#[derive(Clone, Debug)]
pub struct Check {
    variant: Variant,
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
            variant: Variant::default(),
            timeout,
            seed: 0,
            random_cases: None,
            keeps_to_judge: false,
        }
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
    /// A solution file is asked for what it defines: lists if it has `findWords`, and single words
    /// if it has an `exist` that is no helper. If it has both, the worse report stands.
    pub fn run(&self, mut solver: OutsideSolver, mut on_progress: impl FnMut(&str)) -> CheckReport {
        let methods = match &mut solver.solution {
            Some(file) if self.variant.lists && !file.methods().contains(&Method::FindWords) => {
                return CheckReport::lacks_find_words();
            }
            Some(file) => {
                file.takes_diagonals = self.variant.adjacency.has_diagonals();
                if self.variant.lists { vec![Method::FindWords] } else { file.main_methods() }
            }
            None => vec![self.variant.method()],
        };
        solver.forgives_stalls = true;
        let mut tester = Tester::new(solver, self.variant, self.timeout.unwrap_or(Duration::MAX));
        let (mut worst, mut cautions) = (None::<CheckReport>, Vec::new());
        for method in methods {
            tester.variant.lists = method == Method::FindWords;
            let (number, name) =
                if tester.variant.lists { (212, "lists") } else { (79, "one word") };
            on_progress(&format!("problem   {number}: {name}"));
            let mut report = self.run_one_problem(&mut tester, &mut cautions, &mut on_progress);
            report.problem = Some(number);
            worst.take_if(|worst| worst.grade() < report.grade());
            if worst.get_or_insert(report).grade() >= Grade::Wrong {
                break;
            }
            tester.solver.stop();
        }
        let mut worst = worst.expect("a solution that has loaded has a method");
        cautions.into_iter().for_each(|caution| worst.add_caution(caution));
        worst
    }

    fn run_one_problem(
        &self,
        tester: &mut Tester,
        cautions: &mut Vec<Caution>,
        on_progress: &mut dyn FnMut(&str),
    ) -> CheckReport {
        let (sanitizers, variant) =
            (tester.solver.switch_to(BuildKind::Correctness), tester.variant);
        let mut missed = Self::ask_small_cases(tester, self.stages(variant), on_progress);
        if !self.keeps_to_judge && !missed.as_ref().is_some_and(Failure::is_fault) {
            missed = Self::ask_large_boards(tester, on_progress).or(missed);
        }
        // Beside a fault that the judge would see, a caution is only a distraction.
        if !missed
            .as_ref()
            .is_some_and(|miss| miss.is_fault() && miss.puzzle.is_judge_size(variant))
        {
            cautions.extend(cautions::find(tester));
        }
        let largest =
            missed.is_none().then(|| Self::ask_largest_lists(tester, on_progress)).flatten();
        let report = match (missed, largest) {
            (Some(failure), _) => CheckReport::of_failure(&failure, tester),
            (_, Some(fault)) if fault.is_fault() => CheckReport::of_failure(&fault, tester),
            (_, unanswered) => match tester.solver.switch_to(BuildKind::Timing) {
                Ok(()) => self.climb(tester, unanswered.is_some(), on_progress),
                Err(error) => CheckReport::unloadable(&error),
            },
        };
        let late_error = tester.solver.solution.as_ref().and_then(|file| file.late_error.as_ref());
        match (late_error, sanitizers) {
            (Some(error), _) => CheckReport::unloadable(error),
            (None, Err(error)) => report.with_note(format!(
                "The sanitizers do not work here, so a bad read may have gone unseen: {error}"
            )),
            (None, Ok(())) => report,
        }
    }

    /// Loads a solution file and tests it. One that does not load is [`Grade::Unloadable`].
    pub fn run_file(&self, path: &Path, on_progress: impl FnMut(&str)) -> CheckReport {
        match OutsideSolver::from_solution(path, BuildKind::Correctness) {
            Ok(solver) => self.run(solver, on_progress),
            Err(error) => CheckReport::unloadable(&error),
        }
    }

    /// A fault on a case that the judge could ask is the more useful one, so those come first.
    fn stages(&self, variant: Variant) -> Vec<Stage<'_>> {
        let (within, beyond): (Vec<_>, Vec<_>) = suite::pitfall_puzzles(variant)
            .into_iter()
            .partition(|puzzle| puzzle.is_judge_size(variant));
        let mut random = fastrand::Rng::with_seed(self.seed);
        let numbers = 0..self.random_cases.unwrap_or(RANDOM_CASES);
        let drawn = numbers.map(move |_| suite::random_puzzle(variant, &mut random));
        let stage = |name, puzzles| Stage { name, puzzles, is_timed: true };
        let mut stages = vec![
            stage("pitfalls", Box::new(within.into_iter())),
            stage("marks", Box::new(suite::marker_puzzles(variant))),
            Stage { is_timed: self.random_cases.is_none(), ..stage("random", Box::new(drawn)) },
        ];
        if !self.keeps_to_judge {
            stages.push(stage("larger", Box::new(beyond.into_iter())));
        }
        stages
    }

    /// The first fault, narrowed down, or else the first case that got no answer.
    fn ask_small_cases(
        tester: &mut Tester,
        stages: Vec<Stage>,
        on_progress: &mut dyn FnMut(&str),
    ) -> Option<Failure> {
        let (mut first_unanswered, mut timeouts) = (None, 0);
        for Stage { name, puzzles, is_timed } in stages {
            let mut limit = StageLimit::new();
            let (mut right, mut missed, mut remark) = (0, 0, String::new());
            for puzzle in puzzles {
                if is_timed && limit.is_spent() {
                    remark = ", and no time for more".into();
                    break;
                }
                let Some(answer) = puzzle.answer(tester.variant) else { continue };
                let start = Instant::now();
                let mut outcome = tester.ask(&puzzle, answer.clone(), Keep::Nothing);
                // One hiccup, such as a pause to collect garbage, must not decide the grade.
                if first_unanswered.is_none()
                    && outcome.as_ref().is_err_and(|failure| failure.miss == Miss::TimedOut)
                {
                    outcome = tester.ask(&puzzle, answer, Keep::Nothing);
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

    /// The first fault on a large board. Lack of time is for the ladder to judge.
    fn ask_large_boards(tester: &mut Tester, on_progress: &mut dyn FnMut(&str)) -> Option<Failure> {
        let mut puzzles = suite::large_boards(tester.variant);
        match puzzles.find_map(|puzzle| tester.ask_keeping(&puzzle, Keep::Nothing)?.err()) {
            Some(fault) if fault.is_fault() => return Some(tester.narrow_down(*fault)),
            Some(_) => on_progress("boards    not all answered"),
            None => on_progress("boards    easy words right up to 200×200"),
        }
        None
    }

    /// The first fault on the largest lists that the judge allows, or one that got no answer.
    fn ask_largest_lists(
        tester: &mut Tester,
        on_progress: &mut dyn FnMut(&str),
    ) -> Option<Failure> {
        if !tester.variant.lists {
            return None;
        }
        let timeout = tester.timeout;
        tester.timeout = timeout.saturating_mul(TIMEOUTS_FOR_LARGEST_LIST);
        let failure = suite::largest_lists()
            .iter()
            .find_map(|puzzle| tester.ask_keeping(puzzle, Keep::Nothing)?.err());
        tester.timeout = timeout;
        match &failure {
            Some(fault) if fault.is_fault() => {}
            Some(_) => on_progress("limits    not answered"),
            None => on_progress(&format!("limits    lists of {MOST_WORDS} words right")),
        }
        failure.map(|failure| tester.narrow_down(*failure))
    }

    /// A rung says more than a large list that got no answer, so that counts only at the top. It is
    /// asked again there, since the sanitizers may have been what made it slow.
    fn climb(
        &self,
        tester: &mut Tester,
        owes_largest_lists: bool,
        on_progress: &mut dyn FnMut(&str),
    ) -> CheckReport {
        let variant = tester.variant;
        let mut rungs = ladder::rungs(variant);
        rungs.retain(|rung| !self.keeps_to_judge || rung.puzzle.is_judge_size(variant));
        let mut climbed = 0;
        let missed = rungs.iter().find_map(|rung| {
            let mut seconds = 0.0;
            for puzzle in rung.puzzles() {
                match tester.ask(&puzzle, rung.answer(variant), Keep::Nothing) {
                    Ok(reply) => seconds = reply.seconds.max(seconds),
                    Err(failure) => return Some(tester.narrow_down(*failure)),
                }
            }
            on_progress(&format!(
                "ladder    {} ({:.1?})",
                rung.name,
                Duration::from_secs_f64(seconds)
            ));
            climbed += 1;
            None
        });
        let asks_again = missed.is_none() && owes_largest_lists;
        let list = asks_again.then(|| Self::ask_largest_lists(tester, on_progress)).flatten();
        let mut report = match missed.or(list) {
            Some(fault) if fault.is_fault() => CheckReport::of_failure(&fault, tester),
            Some(failure) if asks_again => CheckReport::of_unanswered_list(&failure, tester),
            Some(failure) => CheckReport::of_missed_rung(&failure, &rungs, climbed, tester),
            None => CheckReport::passed(),
        };
        (report.rungs_passed, report.rungs) = (Some(climbed), Some(rungs.len()));
        report
    }
}

impl Default for Check {
    fn default() -> Self {
        Self::new()
    }
}
