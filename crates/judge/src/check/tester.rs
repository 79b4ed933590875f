//! Putting cases to the solver under test, and narrowing down a failure.

use std::mem::discriminant;
use std::time::{Duration, Instant};

use itertools::Itertools;
use wordsearch::Answer;

use super::puzzle::{Puzzle, Variant};
use super::shrink::shrink;
use crate::outside::{Keep, OutsideSolver};
use crate::reply::{Miss, Reply, describe_mistake, disputed_word};

/// Shrinking gets this many timeouts, each counted as from one second to one minute.
const TIMEOUTS_FOR_SHRINKING: u32 = 3;
/// More cases than a default check asks, and few enough that a long one stays small.
const MOST_REMEMBERED: usize = 20_000;

type Verdict = Result<Reply, Box<Failure>>;

pub(super) struct Tester {
    pub(super) solver: OutsideSolver,
    pub(super) variant: Variant,
    pub(super) timeout: Duration,
    /// What the running process has been asked.
    pub(super) history: Vec<Puzzle>,
}

/// A case that the solver did not answer rightly.
pub(super) struct Failure {
    /// What the same process must be asked first for the fault to show.
    pub(super) earlier: Vec<Puzzle>,
    pub(super) puzzle: Puzzle,
    pub(super) right: Answer,
    pub(super) miss: Miss,
    /// The word of a list that the mistake is about.
    pub(super) word: Option<String>,
    /// Whether asking again gave the same fault.
    pub(super) repeats: bool,
}

impl Failure {
    pub(super) fn is_fault(&self) -> bool {
        matches!(self.miss, Miss::Wrong(_) | Miss::Failed(_))
    }
}

impl Tester {
    /// Asks a puzzle, unless its answer is too hard to find.
    pub(super) fn ask(&mut self, puzzle: &Puzzle, keep: Keep) -> Option<Verdict> {
        Some(self.expect(puzzle, puzzle.answer(self.variant)?, keep))
    }

    /// Asks a puzzle whose `right` answer is known.
    pub(super) fn expect(&mut self, puzzle: &Puzzle, right: Answer, keep: Keep) -> Verdict {
        if self.solver.is_fresh() {
            self.history.clear();
        } else if self.history.len() == MOST_REMEMBERED {
            self.history.drain(..MOST_REMEMBERED / 2);
        }
        self.history.push(puzzle.clone());
        let (problem, puzzle) = (puzzle.problem(self.variant), puzzle.clone());
        let (miss, word) = match self.solver.ask_keeping(&problem, self.timeout, keep) {
            Ok(reply) if reply.answer == right => return Ok(reply),
            Ok(Reply { answer, .. }) => {
                let word = disputed_word(&answer, &right).map(|(word, _)| word.clone());
                (Miss::Wrong(describe_mistake(&answer, &right)), word)
            }
            Err(miss) => (miss, None),
        };
        Err(Box::new(Failure { earlier: Vec::new(), puzzle, right, miss, word, repeats: false }))
    }

    /// The smallest form of `failure`, which was the last thing asked, that a new process repeats.
    /// One that is no fault stays as it is.
    pub(super) fn narrow_down(&mut self, failure: Failure) -> Failure {
        if !failure.is_fault() {
            return failure;
        }
        let timeout = self.timeout.clamp(Duration::from_secs(1), Duration::from_secs(60));
        let deadline = Instant::now() + timeout * TIMEOUTS_FOR_SHRINKING;
        let (history, miss) = (std::mem::take(&mut self.history), &failure.miss);
        // A fault shows by itself, or because state leaks from the last call or from any before it.
        let starts = [history.len() - 1, history.len().saturating_sub(2), 0];
        let mut tails = starts.into_iter().dedup().map(|start| &history[start..]);
        let repeated = tails.find_map(|calls| Some((calls, self.replay(calls, miss)?)));
        let Some((calls, mut least)) = repeated else { return failure };
        if calls.len() == 1 {
            // Reusing one process is far quicker, and sound unless state leaks as well.
            let small = shrink(calls, deadline, |calls| self.play(calls, miss).is_some());
            if let Some(small) = self.replay(&small, miss) {
                return small;
            }
        }
        let mut fails = |calls: &[Puzzle]| self.replay(calls, miss).map(|less| least = less);
        shrink(calls, deadline, |calls| fails(calls).is_some());
        least
    }

    /// Plays `calls` to a new process.
    fn replay(&mut self, calls: &[Puzzle], like: &Miss) -> Option<Failure> {
        self.solver.stop();
        self.play(calls, like)
    }

    /// Asks each of `calls`, to see if the last fails in the way of `like`.
    fn play(&mut self, calls: &[Puzzle], like: &Miss) -> Option<Failure> {
        let (last, earlier) = calls.split_last()?;
        for puzzle in earlier {
            _ = self.solver.ask(&puzzle.problem(self.variant), self.timeout);
        }
        let failure = self.ask(last, Keep::Nothing)?.err()?;
        let is_alike = discriminant(&failure.miss) == discriminant(like);
        is_alike.then(|| Failure { earlier: earlier.to_vec(), repeats: true, ..*failure })
    }
}
