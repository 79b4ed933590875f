//! Putting cases to the solver under test, and narrowing down a failure.

use std::mem::discriminant;
use std::time::{Duration, Instant};

use wordsearch::Answer;

use super::puzzle::{Puzzle, Variant};
use super::shrink::{cuts, shrink};
use crate::outside::{Keep, OutsideSolver};
use crate::reply::{Miss, Reply, describe_mistake, disputed_word};

/// Shrinking gets this many timeouts, each counted as from one second to one minute.
const TIMEOUTS_FOR_SHRINKING: u32 = 3;
/// More cases than a default check asks, and few enough that a long one stays small.
const MOST_REMEMBERED: usize = 20_000;

pub(super) struct Tester {
    pub(super) solver: OutsideSolver,
    pub(super) variant: Variant,
    pub(super) timeout: Duration,
    /// What the running process has been asked.
    history: Vec<Puzzle>,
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
    pub(super) fn new(solver: OutsideSolver, variant: Variant, timeout: Duration) -> Self {
        Self { solver, variant, timeout, history: Vec::new() }
    }

    /// Asks a puzzle, unless its answer is too hard to find.
    pub(super) fn ask_keeping(
        &mut self,
        puzzle: &Puzzle,
        keep: Keep,
    ) -> Option<Result<Reply, Box<Failure>>> {
        Some(self.ask(puzzle, puzzle.answer(self.variant)?, keep))
    }

    pub(super) fn ask(
        &mut self,
        puzzle: &Puzzle,
        right: Answer,
        keep: Keep,
    ) -> Result<Reply, Box<Failure>> {
        if self.solver.is_fresh() {
            self.history.clear();
        } else if self.history.len() == MOST_REMEMBERED {
            self.history.drain(..MOST_REMEMBERED / 2);
        }
        self.history.push(puzzle.clone());
        let (miss, word) =
            match self.solver.ask_keeping(&puzzle.problem(self.variant), self.timeout, keep) {
                Ok(reply) if reply.answer == right => return Ok(reply),
                Ok(Reply { answer, .. }) => {
                    let word = disputed_word(&answer, &right).map(|(word, _)| word.clone());
                    (Miss::Wrong(describe_mistake(&answer, &right)), word)
                }
                Err(miss) => (miss, None),
            };
        let puzzle = puzzle.clone();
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
        let mut history = std::mem::take(&mut self.history);
        history.pop();
        let (puzzle, miss) = (&failure.puzzle, &failure.miss);
        if let Some(alone) = self.replay(&[], puzzle, miss) {
            // Reusing one process is far quicker, and sound unless state leaks as well.
            let small =
                shrink(puzzle.clone(), deadline, |smaller| self.try_next(smaller, miss).is_some());
            return self
                .replay(&[], &small, miss)
                .unwrap_or_else(|| self.shrink_last(alone, deadline));
        }
        match self.find_cause(&history, &failure, deadline) {
            Some(leak) => self.shrink_leak(leak, deadline),
            None => failure,
        }
    }

    /// The fewest of the cases in `history` after which `failure` happens again.
    fn find_cause(
        &mut self,
        history: &[Puzzle],
        failure: &Failure,
        deadline: Instant,
    ) -> Option<Failure> {
        let (puzzle, miss) = (&failure.puzzle, &failure.miss);
        let last_case = &history[history.len().checked_sub(1)?..];
        let mut leak =
            [last_case, history].iter().find_map(|cases| self.replay(cases, puzzle, miss))?;
        loop {
            let in_time = cuts(leak.earlier.len()).take_while(|_| Instant::now() < deadline);
            let shorter = { in_time }.find_map(|cut| {
                let earlier = [&leak.earlier[..cut.start], &leak.earlier[cut.end..]].concat();
                self.replay(&earlier, puzzle, miss)
            });
            match shorter {
                Some(shorter) => leak = shorter,
                None => return Some(leak),
            }
        }
    }

    fn shrink_leak(&mut self, leak: Failure, deadline: Instant) -> Failure {
        let mut leak = self.shrink_last(leak, deadline);
        if let [cause] = &leak.earlier.clone()[..] {
            shrink(cause.clone(), deadline, |cause| {
                let again = self.replay(std::slice::from_ref(cause), &leak.puzzle, &leak.miss);
                again.map(|again| leak = again).is_some()
            });
        }
        leak
    }

    /// Shrinks the failing case, with a new process for each try.
    fn shrink_last(&mut self, mut failure: Failure, deadline: Instant) -> Failure {
        shrink(failure.puzzle.clone(), deadline, |puzzle| {
            let again = self.replay(&failure.earlier, puzzle, &failure.miss);
            again.map(|again| failure = again).is_some()
        });
        failure
    }

    /// Asks a new process `earlier` and then `puzzle`, to see if that fails in the way of `like`.
    fn replay(&mut self, earlier: &[Puzzle], puzzle: &Puzzle, like: &Miss) -> Option<Failure> {
        self.solver.stop();
        for case in earlier {
            _ = self.solver.ask(&case.problem(self.variant), self.timeout);
        }
        let failure = self.try_next(puzzle, like)?;
        Some(Failure { earlier: earlier.to_vec(), repeats: true, ..failure })
    }

    fn try_next(&mut self, puzzle: &Puzzle, like: &Miss) -> Option<Failure> {
        let failure = self.ask_keeping(puzzle, Keep::Nothing)?.err()?;
        (discriminant(&failure.miss) == discriminant(like)).then_some(*failure)
    }
}
