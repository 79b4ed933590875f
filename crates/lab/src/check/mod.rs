//! Testing someone's solver: pitfalls, then random cases, then a ladder of slow ones.

mod evidence;
mod examiner;
mod puzzle;
mod shrink;
mod suite;

use std::fmt;
use std::time::{Duration, Instant};

use wordsearch::{Adjacency, Answer};

use self::examiner::{Examiner, Failure};
use self::puzzle::{Puzzle, Rules};
use self::suite::Rung;
use crate::OutsideSolver;
use crate::reply::Miss;
use crate::text::{counted, time};

const RANDOM_CASES: usize = 5000;
/// Unless their number is given, random cases stop after this long.
const RANDOM_TIME: Duration = Duration::from_secs(3);
/// A stage ends after this many timeouts. One alone must not hide a wrong answer further on.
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

/// How a [`Check`] ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Grade {
    /// Every answer was right and in time.
    Passed,
    /// No answer was wrong, but a case timed out or was left undecided.
    Slow,
    /// An answer was wrong, or the solver crashed or printed rubbish.
    Wrong,
}

/// What a [`Check`] found. It prints as text for a terminal, with any failing case shrunk.
#[derive(Clone, Debug)]
pub struct CheckReport {
    grade: Grade,
    paragraphs: Vec<String>,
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

    /// Asks this many random cases, or with `None` up to 5,000 in three seconds.
    #[must_use]
    pub fn with_random_cases(self, random_cases: Option<usize>) -> Self {
        Self { random_cases, ..self }
    }

    /// Tests `solver`, and gives `on_progress` a line of text as each stage or rung is passed.
    pub fn run(&self, mut solver: OutsideSolver, mut on_progress: impl FnMut(&str)) -> CheckReport {
        if self.rules.adjacency.has_diagonals() {
            solver.expect_diagonals();
        }
        let mut examiner = Examiner::new(solver, self.rules, self.timeout.unwrap_or(Duration::MAX));
        let pitfalls = suite::pitfall_puzzles(self.rules).into_iter().filter(|it| self.asks(it));
        let mut unanswered = Vec::new();
        let stages: [(_, Box<dyn Iterator<Item = Puzzle>>); 2] =
            [("pitfalls", Box::new(pitfalls)), ("random", Box::new(self.random_puzzles()))];
        for (name, puzzles) in stages {
            let (right, failures) = run_stage(&mut examiner, puzzles);
            let missed = failures.len();
            unanswered.extend(failures);
            if let Some(fault) = unanswered.pop_if(|failure| failure.is_fault()) {
                return self.report(&examiner.narrow_down(fault));
            }
            let missed =
                if missed > 0 { format!(", {missed} not answered") } else { String::new() };
            on_progress(&format!("{name:9} {} right{missed}", counted(right, "case")));
            if right == 0 && !unanswered.is_empty() {
                break;
            }
        }
        match unanswered.first() {
            Some(failure) => self.report(failure),
            None => self.climb(&mut examiner, on_progress),
        }
    }

    fn asks(&self, puzzle: &Puzzle) -> bool {
        !self.keeps_to_judge || puzzle.is_judge_size(self.rules)
    }

    fn random_puzzles(&self) -> impl Iterator<Item = Puzzle> {
        let (mut random, mut start) = (fastrand::Rng::with_seed(self.seed), None);
        let has_time = move |_: &usize| {
            self.random_cases.is_some()
                || start.get_or_insert_with(Instant::now).elapsed() < RANDOM_TIME
        };
        let numbers = (0..self.random_cases.unwrap_or(RANDOM_CASES)).take_while(has_time);
        numbers.map(move |_| suite::random_puzzle(self.rules, &mut random))
    }

    fn climb(&self, examiner: &mut Examiner, mut on_progress: impl FnMut(&str)) -> CheckReport {
        for rung in suite::ladder(self.rules).into_iter().filter(|rung| self.asks(&rung.puzzle)) {
            let found = rung.puzzle.texts().filter(|_| rung.is_present);
            let right = match self.rules.lists {
                true => Answer::Words(found.collect()),
                false => Answer::Present(rung.is_present),
            };
            match examiner.ask(&rung.puzzle, right) {
                Ok(reply) => {
                    on_progress(&format!("ladder    {} ({})", rung.name, time(reply.seconds)))
                }
                Err(fault) if fault.is_fault() => {
                    return self.report(&examiner.narrow_down(*fault));
                }
                Err(failure) => return self.report_fall(&rung, &failure),
            }
        }
        let verdict = "passed: every answer was right and in time.".into();
        CheckReport { grade: Grade::Passed, paragraphs: vec![verdict] }
    }

    fn report(&self, failure: &Failure) -> CheckReport {
        let grade = if failure.is_fault() { Grade::Wrong } else { Grade::Slow };
        let paragraphs = [vec![failure.headline() + "."], failure.evidence(self.rules)].concat();
        CheckReport { grade, paragraphs }
    }

    fn report_fall(&self, rung: &Rung, failure: &Failure) -> CheckReport {
        let how = match (&failure.miss, self.timeout) {
            (Miss::TimedOut, Some(limit)) => {
                format!("slow: the solver took over {}", time(limit.as_secs_f64()))
            }
            _ => failure.headline(),
        };
        let size = match rung.puzzle.is_judge_size(self.rules) {
            true => "That size is within LeetCode's limits.",
            false => {
                "That size is beyond LeetCode's limits, and everything within them was in time."
            }
        };
        let verdict =
            format!("{how} on {}.\nEvery answer that it gave was right. {size}", rung.name);
        let listings = failure.listings(self.rules).into_iter().take(1);
        CheckReport {
            grade: Grade::Slow,
            paragraphs: [verdict].into_iter().chain(listings).collect(),
        }
    }
}

/// The number of right answers, and the failures. Only the last of those can be a fault.
fn run_stage(
    examiner: &mut Examiner,
    puzzles: impl Iterator<Item = Puzzle>,
) -> (usize, Vec<Failure>) {
    let (mut right, mut timeouts, mut failures) = (0, 0, Vec::new());
    for puzzle in puzzles {
        let Some(answer) = puzzle.answer(examiner.rules) else { continue };
        let Err(failure) = examiner.ask(&puzzle, answer) else {
            right += 1;
            continue;
        };
        timeouts += usize::from(failure.miss == Miss::TimedOut);
        let must_stop = failure.is_fault() || timeouts == MOST_TIMEOUTS;
        failures.push(*failure);
        if must_stop {
            break;
        }
    }
    (right, failures)
}

impl Default for Check {
    fn default() -> Self {
        Self::new()
    }
}

impl CheckReport {
    /// The outcome in a word.
    pub fn grade(&self) -> Grade {
        self.grade
    }
}

impl fmt::Display for CheckReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let paragraphs: Vec<&str> = self.paragraphs.iter().map(|it| it.trim_end()).collect();
        writeln!(f, "{}", paragraphs.join("\n\n"))
    }
}
