//! One way of asking and timing, for solvers that are linked in and for outside ones.

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::{Duration, Instant};

use wordsearch::{
    Answer, Auto, Budget, Cancellation, GaveUp, Meter, Outcome, Problem, Question, Reason,
    Solution, Solver, SolverEntry,
};
use wordsearch_families::verify_solution;

use super::memory::with_peak_bytes;
use super::results::{EntrantFacts, Labels, RunFacts};
use wordsearch_judge::OutsideSolver;
use wordsearch_judge::reply::{Clock, Miss, Reply, describe_mistake, first_missing};

/// A busy machine can hold a process back for this long, which says nothing about a solver.
const LONGEST_STALL: Duration = Duration::from_millis(50);

/// In a race that is limited by steps, the fallback still gets about a second's worth.
const FEWEST_STEPS_OF_THE_FALLBACK: u64 = 100_000_000;

pub(super) enum Program<'a> {
    Linked(Linked<'a>),
    Outside(Box<OutsideSolver>),
}

pub(super) enum Linked<'a> {
    Borrowed(&'a dyn Solver),
    Owned(Box<dyn Solver>),
}

impl Linked<'_> {
    pub(super) fn get(&self) -> &dyn Solver {
        match self {
            Self::Borrowed(solver) => *solver,
            Self::Owned(solver) => &**solver,
        }
    }
}

/// A runner's answer to a case as it was given.
#[derive(Clone)]
pub(super) struct Vote {
    pub(super) answer: Arc<Answer>,
    /// Whether every word that the answer calls present has a verified path.
    pub(super) has_paths: bool,
    /// The code that did the work. Votes from one engine count once.
    pub(super) engine: String,
    pub(super) is_linked: bool,
}

impl Vote {
    /// Whether this has a path for a word that `answer` calls absent.
    pub(super) fn refutes(&self, answer: &Answer) -> bool {
        self.has_paths
            && match (&*self.answer, answer) {
                (Answer::Words(found), Answer::Words(listed)) => {
                    first_missing(found, listed).is_some()
                }
                (ours, theirs) => ours != theirs,
            }
    }
}

/// An entrant in a race that is under way.
pub(super) struct Runner<'a> {
    pub(super) labels: Labels,
    pub(super) facts: Arc<EntrantFacts>,
    program: Program<'a>,
    /// With the seed, the threads, the step limit and the interrupt, but no timeout.
    budget: Budget,
    last: LastSearch,
}

/// What is known of a linked solver's last search, beyond its reply.
#[derive(Default)]
struct LastSearch {
    steps: Option<u64>,
    method: Option<&'static str>,
    was_deduced: bool,
    /// The seconds that it took, if it ran into the step limit.
    seconds_at_step_limit: Option<f64>,
}

impl<'a> Runner<'a> {
    pub(super) fn new(
        labels: Labels,
        facts: EntrantFacts,
        program: Program<'a>,
        interrupt: &Cancellation,
    ) -> Self {
        let program = match program {
            Program::Outside(solver) => Program::Outside(Box::new(solver.with_seed(facts.seed))),
            linked => linked,
        };
        let budget = Budget::unlimited()
            .with_seed(facts.seed)
            .with_steps(facts.max_steps.unwrap_or(u64::MAX))
            .with_threads(NonZeroUsize::new(facts.threads).unwrap_or(NonZeroUsize::MIN))
            .with_cancellation(interrupt.clone());
        Self { labels, facts: Arc::new(facts), program, budget, last: LastSearch::default() }
    }

    /// The solver that is asked when the entrants leave a doubt.
    pub(super) fn fallback(run: &RunFacts, interrupt: &Cancellation) -> Self {
        let max_steps = run.max_steps.map(|steps| steps.max(FEWEST_STEPS_OF_THE_FALLBACK));
        let facts = EntrantFacts { max_steps, ..EntrantFacts::plain("auto", run.timeout) };
        Self::new(
            Labels::default(),
            facts,
            Program::Linked(Linked::Owned(Box::new(Auto::new()))),
            interrupt,
        )
    }

    pub(super) fn is_outside(&self) -> bool {
        matches!(self.program, Program::Outside(_))
    }

    pub(super) fn timeout(&self) -> Duration {
        let timeout = self.facts.timeout.and_then(|it| Duration::try_from_secs_f64(it).ok());
        timeout.unwrap_or(Duration::MAX)
    }

    pub(super) fn last_steps(&self) -> Option<u64> {
        self.last.steps
    }

    /// The method that was at work last in a linked solver that has several.
    pub(super) fn last_method(&self) -> Option<&'static str> {
        self.last.method
    }

    /// The seconds that the last search took, if it ran into the step limit.
    pub(super) fn seconds_at_step_limit(&self) -> Option<f64> {
        self.last.seconds_at_step_limit
    }

    pub(super) fn ask(&mut self, problem: &Problem) -> Result<Reply, Miss> {
        match self.ask_within(problem, u64::MAX) {
            reply if self.may_have_stalled(&reply) => self.ask_within(problem, u64::MAX),
            reply => reply,
        }
    }

    /// Under a very short timeout, one stall would cost a linked solver an easy case.
    fn may_have_stalled(&self, reply: &Result<Reply, Miss>) -> bool {
        matches!(reply, Err(Miss::TimedOut)) && self.timeout() < LONGEST_STALL && !self.is_outside()
    }

    /// Asks, allowing a linked solver no more than `steps`.
    pub(super) fn ask_within(&mut self, problem: &Problem, steps: u64) -> Result<Reply, Miss> {
        let (timeout, steps) =
            (self.timeout(), steps.min(self.facts.max_steps.unwrap_or(u64::MAX)));
        let solver = match &mut self.program {
            Program::Linked(solver) => solver.get(),
            Program::Outside(solver) => return solver.ask(problem, timeout),
        };
        let mut meter = self.budget.clone().with_timeout(timeout).with_steps(steps).start();
        let start = Instant::now();
        let solution = problem.solve(solver, &mut meter);
        self.reply(problem, &solution, &meter, start.elapsed())
    }

    /// Asks with the memory counter on. The reply's time is not one to keep.
    pub(super) fn ask_for_memory(
        &mut self,
        problem: &Problem,
    ) -> (Result<Reply, Miss>, Option<u64>) {
        let Program::Linked(solver) = &self.program else { return (self.ask(problem), None) };
        let mut meter = self.budget.clone().with_timeout(self.timeout()).start();
        let start = Instant::now();
        let (solution, peak_bytes) =
            with_peak_bytes(self.facts.threads, || problem.solve(solver.get(), &mut meter));
        match self.reply(problem, &solution, &meter, start.elapsed()) {
            reply if self.may_have_stalled(&reply) => {
                (self.ask_within(problem, u64::MAX), peak_bytes)
            }
            reply => (reply, peak_bytes),
        }
    }

    /// The logarithm of the steps that trying every path would take, if that can be estimated.
    pub(super) fn estimate(&self, problem: &Problem) -> Option<f64> {
        let Program::Linked(solver) = &self.program else { return None };
        let mut meter = self.budget.clone().with_steps(u64::MAX).start();
        wordsearch::estimate_steps(solver.get(), problem, &mut meter)?.log10()
    }

    /// The reply that was given last, as a vote on the right answer.
    pub(super) fn vote(&self, problem: &Problem, reply: Reply) -> Vote {
        let is_linked = !self.is_outside();
        let method = self.last.method.unwrap_or(&self.facts.name);
        let engine = match is_linked {
            true if self.last.was_deduced => "deduce",
            true => SolverEntry::of_method(method).map_or(method, |entry| entry.basis()),
            false => method,
        };
        Vote {
            has_paths: reply.is_proven
                || (is_linked && lists_only_asked_words(problem, &reply.answer)),
            answer: Arc::new(reply.answer),
            engine: engine.into(),
            is_linked,
        }
    }

    /// The mean seconds for one of `problems`, all of which must get the answer `right`.
    pub(super) fn time_round(&mut self, problems: &[Problem], right: &Answer) -> Result<f64, Miss> {
        // These were all answered in time once. A busy moment must not turn that into a timeout.
        let patience = self.timeout().max(LONGEST_STALL).saturating_mul(4 * problems.len() as u32);
        let confirm = |answer: Answer| match answer == *right {
            true => Ok(()),
            false => Err(Miss::Wrong(describe_mistake(&answer, right) + ", when asked again")),
        };
        let mut seconds = 0.0;
        match &mut self.program {
            Program::Linked(solver) => {
                let budget = self.budget.clone().with_timeout(patience);
                let (solutions, elapsed) = solve_together(solver.get(), problems, &budget);
                seconds = elapsed.as_secs_f64();
                for (problem, solution) in problems.iter().zip(&solutions) {
                    confirm(verified_answer(problem, solution)?)?;
                }
            }
            Program::Outside(solver) => {
                for problem in problems {
                    let reply = solver.ask(problem, patience)?;
                    seconds += reply.seconds;
                    confirm(reply.answer)?;
                }
            }
        }
        Ok(seconds / problems.len() as f64)
    }

    /// The mean seconds until the first step, found by allowing no steps.
    pub(super) fn time_setup(&self, problems: &[Problem]) -> Option<f64> {
        let Program::Linked(solver) = &self.program else { return None };
        let patience = self.timeout().saturating_mul(problems.len() as u32);
        let budget = self.budget.clone().with_steps(0).with_timeout(patience);
        Some(
            solve_together(solver.get(), problems, &budget).1.as_secs_f64() / problems.len() as f64,
        )
    }

    fn reply(
        &mut self,
        problem: &Problem,
        solution: &Solution,
        meter: &Meter,
        elapsed: Duration,
    ) -> Result<Reply, Miss> {
        let was_deduced =
            matches!(solution, Solution::Find(Outcome::Absent(why)) if *why != Reason::Exhausted);
        let is_out_of_steps = meter.gave_up() == Some(GaveUp::OutOfSteps);
        self.last = LastSearch {
            steps: Some(meter.steps()),
            method: meter.method(),
            was_deduced,
            seconds_at_step_limit: is_out_of_steps.then_some(elapsed.as_secs_f64()),
        };
        let answer = verified_answer(problem, solution)?;
        if elapsed > self.timeout() {
            return Err(Miss::TimedOut);
        }
        Ok(Reply {
            is_proven: answer == Answer::Present(true),
            answer,
            seconds: elapsed.as_secs_f64(),
            clock: Clock::Call,
            steps: Some(meter.steps()),
        })
    }
}

/// Whether `answer` is a list of words that are all in the problem's list.
fn lists_only_asked_words(problem: &Problem, answer: &Answer) -> bool {
    let (Question::Words(asked), Answer::Words(found)) = (problem.question(), answer) else {
        return false;
    };
    let mut strangers: HashSet<&str> = found.iter().map(String::as_str).collect();
    asked.iter().for_each(|word| _ = strangers.remove(word));
    strangers.is_empty()
}

/// Reading the clock costs as much as a small search, so it is read once for all of them.
fn solve_together(
    solver: &dyn Solver,
    problems: &[Problem],
    budget: &Budget,
) -> (Vec<Solution>, Duration) {
    let mut meters: Vec<Meter> = problems.iter().map(|_| budget.start()).collect();
    let mut solutions = Vec::with_capacity(problems.len());
    let start = Instant::now();
    for (problem, meter) in problems.iter().zip(&mut meters) {
        solutions.push(problem.solve(solver, meter));
    }
    let elapsed = start.elapsed();
    (solutions, elapsed)
}

fn verified_answer(problem: &Problem, solution: &Solution) -> Result<Answer, Miss> {
    verify_solution(problem, solution)
        .map_err(|fault| Miss::Wrong(format!("gave a bad path: {fault}")))?;
    solution.answer().map_err(|why| match why {
        GaveUp::TimedOut(_) | GaveUp::OutOfSteps => Miss::TimedOut,
        why => Miss::Declined(why.to_string()),
    })
}
