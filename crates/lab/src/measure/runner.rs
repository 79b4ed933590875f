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
use wordsearch_judge::OutsideSolver;
use wordsearch_judge::reply::{Clock, Miss, Reply, describe_mistake, first_missing};

use super::memory::with_peak_bytes;
use super::request::Request;
use super::results::{EntrantFacts, Labels, RunFacts};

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
}

/// What is known of a linked solver's search, beyond its reply.
#[derive(Clone, Copy, Default)]
pub(super) struct Effort {
    pub(super) steps: Option<u64>,
    /// The method that was at work last, in a solver that has several.
    pub(super) method: Option<&'static str>,
    /// The seconds that it took, if it ran into the step limit.
    pub(super) seconds_at_step_limit: Option<f64>,
    pub(super) peak_bytes: Option<u64>,
    was_deduced: bool,
}

/// What a solver is asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Time,
    /// The memory counter is on, so the reply's time is not one to keep.
    Memory,
    /// Its answer, if that takes no more than so many steps.
    AnswerWithin(u64),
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
        Self { labels, facts: Arc::new(facts), program, budget }
    }

    /// The solver that is asked when the entrants leave a doubt.
    pub(super) fn fallback(run: &RunFacts, interrupt: &Cancellation) -> Self {
        let max_steps = run.max_steps.map(|steps| steps.max(FEWEST_STEPS_OF_THE_FALLBACK));
        let facts = EntrantFacts { max_steps, ..EntrantFacts::plain("auto", run.timeout) };
        let program = Program::Linked(Linked::Owned(Box::new(Auto::new())));
        Self::new(Labels::default(), facts, program, interrupt)
    }

    pub(super) fn is_outside(&self) -> bool {
        matches!(self.program, Program::Outside(_))
    }

    pub(super) fn meter(&self) -> Meter {
        self.budget.clone().with_timeout(self.timeout()).start()
    }

    pub(super) fn timeout(&self) -> Duration {
        let timeout =
            self.facts.timeout.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        timeout.unwrap_or(Duration::MAX)
    }

    pub(super) fn ask(
        &mut self,
        request: &Request,
        purpose: Purpose,
    ) -> (Result<Reply, Miss>, Effort) {
        let (problem, timeout) = (&request.problem, self.timeout());
        let solver = match &mut self.program {
            Program::Linked(solver) => solver.get(),
            Program::Outside(solver) => return (solver.ask(problem, timeout), Effort::default()),
        };
        let mut budget = self.budget.clone().with_timeout(timeout);
        if let Purpose::AnswerWithin(steps) = purpose {
            budget = budget.with_steps(steps.min(self.facts.max_steps.unwrap_or(u64::MAX)));
        }
        let search = || {
            let (mut meter, start) = (budget.start(), Instant::now());
            let mut solve = || request.solve(solver, &mut meter);
            let (solution, peak_bytes) = match purpose {
                Purpose::Memory => with_peak_bytes(self.facts.threads, solve),
                _ => (solve(), None),
            };
            let elapsed = start.elapsed();
            let (reply, effort) = reply(problem, &solution, &meter, elapsed);
            let in_time = |reply| if elapsed > timeout { Err(Miss::TimedOut) } else { Ok(reply) };
            (reply.and_then(in_time), Effort { peak_bytes, ..effort })
        };
        match search() {
            // Under a very short timeout, one stall would cost the solver an easy case.
            (Err(Miss::TimedOut), _) if timeout < LONGEST_STALL => search(),
            outcome => outcome,
        }
    }

    /// The logarithm of the steps that trying every path would take, if that can be estimated.
    pub(super) fn estimate(&self, problem: &Problem) -> Option<f64> {
        let Program::Linked(solver) = &self.program else { return None };
        let mut meter = self.budget.clone().with_steps(u64::MAX).start();
        wordsearch::estimate_steps(solver.get(), problem, &mut meter)?.log10()
    }

    /// A reply as a vote on the right answer.
    pub(super) fn vote(&self, problem: &Problem, reply: Reply, effort: Effort) -> Vote {
        let is_linked = !self.is_outside();
        let method = effort.method.unwrap_or(&self.facts.name);
        let engine = match is_linked {
            true if effort.was_deduced => "deduce",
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

    /// Lets an outside solver that compiles as it goes reach its full speed.
    pub(super) fn warm_up(&mut self, problems: &[&Problem]) {
        let timeout = self.timeout();
        if let Program::Outside(solver) = &mut self.program {
            solver.warm_up(problems, timeout);
        }
    }

    /// The mean seconds for one of `requests`, all of which must get the answer `right`.
    pub(super) fn time_round(&mut self, requests: &[Request], right: &Answer) -> Result<f64, Miss> {
        // These were all answered in time once. A busy moment must not turn that into a timeout.
        let patience = self.timeout().max(LONGEST_STALL).saturating_mul(4 * requests.len() as u32);
        let confirm = |answer: Answer| match answer == *right {
            true => Ok(()),
            false => Err(Miss::Wrong(describe_mistake(&answer, right) + ", when asked again")),
        };
        let mut seconds = 0.0;
        match &mut self.program {
            Program::Linked(solver) => {
                let budget = self.budget.clone().with_timeout(patience);
                let (solutions, elapsed) = solve_together(solver.get(), requests, &budget);
                seconds = elapsed.as_secs_f64();
                for (Request { problem, .. }, solution) in requests.iter().zip(&solutions) {
                    confirm(verified_answer(problem, solution)?)?;
                }
            }
            Program::Outside(solver) => {
                for Request { problem, .. } in requests {
                    let reply = solver.ask(problem, patience)?;
                    seconds += reply.seconds;
                    confirm(reply.answer)?;
                }
            }
        }
        Ok(seconds / requests.len() as f64)
    }

    /// The mean seconds until the first step, found by allowing no steps.
    pub(super) fn time_setup(&self, requests: &[Request]) -> Option<f64> {
        let Program::Linked(solver) = &self.program else { return None };
        let patience = self.timeout().saturating_mul(requests.len() as u32);
        let budget = self.budget.clone().with_steps(0).with_timeout(patience);
        let (_, elapsed) = solve_together(solver.get(), requests, &budget);
        Some(elapsed.as_secs_f64() / requests.len() as f64)
    }
}

fn reply(
    problem: &Problem,
    solution: &Solution,
    meter: &Meter,
    elapsed: Duration,
) -> (Result<Reply, Miss>, Effort) {
    let (seconds, steps) = (elapsed.as_secs_f64(), Some(meter.steps()));
    let effort = Effort {
        steps,
        method: meter.method(),
        seconds_at_step_limit: (meter.gave_up() == Some(GaveUp::OutOfSteps)).then_some(seconds),
        peak_bytes: None,
        was_deduced: matches!(solution, Solution::Find(Outcome::Absent(why)) if *why != Reason::Exhausted),
    };
    let reply = verified_answer(problem, solution).map(|answer| {
        let is_proven = answer == Answer::Present(true);
        Reply { answer, is_proven, seconds, clock: Clock::Call, steps }
    });
    (reply, effort)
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
    requests: &[Request],
    budget: &Budget,
) -> (Vec<Solution>, Duration) {
    let mut meters: Vec<Meter> = requests.iter().map(|_| budget.start()).collect();
    let mut solutions = Vec::with_capacity(requests.len());
    let start = Instant::now();
    for (request, meter) in requests.iter().zip(&mut meters) {
        solutions.push(request.solve(solver, meter));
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
