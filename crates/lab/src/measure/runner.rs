//! One way of asking and timing, for solvers that are linked in and for outside ones.

use std::sync::Arc;
use std::time::{Duration, Instant};

use wordsearch::{Answer, Budget, GaveUp, Outcome, Problem, Reason, Solution, Solver, SolverEntry};
use wordsearch_families::verify_solution;
use wordsearch_judge::OutsideSolver;
use wordsearch_judge::reply::{Clock, Miss, Reply, describe_mistake};

use super::memory::with_peak_bytes;
use super::request::Request;
use crate::results::EntrantFacts;

/// A busy machine can hold a process back for this long, which says nothing about a solver.
const LONGEST_STALL: Duration = Duration::from_millis(50);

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

/// An entrant in a race that is under way.
pub(super) struct Runner<'a> {
    pub(super) facts: Arc<EntrantFacts>,
    pub(super) program: Program<'a>,
    /// With the seed, the threads, the step limit and the interrupt, but no timeout.
    pub(super) budget: Budget,
}

/// What is known of a linked solver's search, beyond its reply.
#[derive(Clone, Copy, Default)]
pub(super) struct Effort {
    pub(super) steps: Option<u64>,
    /// The method that was at work last, in a solver that has several.
    pub(super) method: Option<&'static str>,
    /// The seconds that it took, if it ran into the step limit.
    pub(super) at_step_limit: Option<f64>,
    pub(super) peak_bytes: Option<u64>,
    /// The code that did the work, if the library knows it.
    pub(super) engine: Option<&'static str>,
}

impl Runner<'_> {
    pub(super) fn is_outside(&self) -> bool {
        matches!(self.program, Program::Outside(_))
    }

    pub(super) fn meter(&self) -> wordsearch::Meter {
        self.budget.clone().with_timeout(self.timeout()).start()
    }

    pub(super) fn timeout(&self) -> Duration {
        let seconds = self.facts.timeout.unwrap_or(f64::INFINITY);
        Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)
    }

    /// If it `counts` the peak of memory, the reply's time is not one to keep.
    pub(super) fn ask(&mut self, request: &Request, counts: bool) -> (Result<Reply, Miss>, Effort) {
        let (problem, timeout) = (&request.problem, self.timeout());
        let solver = match &mut self.program {
            Program::Linked(solver) => solver.get(),
            Program::Outside(solver) => return (solver.ask(problem, timeout), Effort::default()),
        };
        let budget = self.budget.clone().with_timeout(timeout);
        let search = || {
            let (mut meter, start) = (budget.start(), Instant::now());
            let mut solve = || request.solve(solver, &mut meter);
            let (solution, peak_bytes) =
                if counts { with_peak_bytes(self.facts.threads, solve) } else { (solve(), None) };
            let seconds = start.elapsed().as_secs_f64();
            let (steps, method) = (Some(meter.steps()), meter.method());
            let reply = verified_answer(problem, &solution).and_then(|answer| {
                let is_proven = answer == Answer::Present(true);
                let reply = Reply { answer, is_proven, seconds, clock: Clock::Call, steps };
                if seconds > timeout.as_secs_f64() { Err(Miss::TimedOut) } else { Ok(reply) }
            });
            let entry = SolverEntry::of_method(method.unwrap_or(&self.facts.name));
            let engine = match solution {
                Solution::Find(Outcome::Absent(why)) if why != Reason::Exhausted => Some("deduce"),
                _ => entry.map(|entry| entry.basis()).or(method),
            };
            let at_step_limit = (meter.gave_up() == Some(GaveUp::OutOfSteps)).then_some(seconds);
            (reply, Effort { steps, method, at_step_limit, peak_bytes, engine })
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

    /// Lets an outside solver that compiles as it goes reach its full speed.
    pub(super) fn warm_up<'p>(&mut self, problems: impl Iterator<Item = &'p Problem>) {
        let timeout = self.timeout();
        if let Program::Outside(solver) = &mut self.program {
            solver.warm_up(&Vec::from_iter(problems), timeout);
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
        match &mut self.program {
            Program::Linked(solver) => {
                let budget = self.budget.clone().with_timeout(patience);
                let (solutions, seconds) = solve_together(solver.get(), requests, &budget);
                for (Request { problem, .. }, solution) in requests.iter().zip(&solutions) {
                    confirm(verified_answer(problem, solution)?)?;
                }
                Ok(seconds)
            }
            Program::Outside(solver) => requests.iter().try_fold(0.0, |sum, request| {
                let reply = solver.ask(&request.problem, patience)?;
                confirm(reply.answer).map(|()| sum + reply.seconds / requests.len() as f64)
            }),
        }
    }

    /// The mean seconds until the first step, found by allowing no steps.
    pub(super) fn time_setup(&self, requests: &[Request]) -> Option<f64> {
        let Program::Linked(solver) = &self.program else { return None };
        let patience = self.timeout().saturating_mul(requests.len() as u32);
        let budget = self.budget.clone().with_steps(0).with_timeout(patience);
        Some(solve_together(solver.get(), requests, &budget).1)
    }
}

/// Also gives the mean seconds. The clock is read once for all, as it costs as much as a small search.
fn solve_together(solver: &dyn Solver, all: &[Request], budget: &Budget) -> (Vec<Solution>, f64) {
    let mut meters = Vec::from_iter(all.iter().map(|_| budget.start()));
    let mut solutions = Vec::with_capacity(all.len());
    let start = Instant::now();
    solutions.extend(all.iter().zip(&mut meters).map(|(one, meter)| one.solve(solver, meter)));
    (solutions, start.elapsed().as_secs_f64() / all.len() as f64)
}

fn verified_answer(problem: &Problem, solution: &Solution) -> Result<Answer, Miss> {
    verify_solution(problem, solution)
        .map_err(|fault| Miss::Wrong(format!("gave a bad path: {fault}")))?;
    solution.answer().map_err(|why| match why {
        GaveUp::TimedOut(_) | GaveUp::OutOfSteps => Miss::TimedOut,
        why => Miss::Declined(why.to_string()),
    })
}
