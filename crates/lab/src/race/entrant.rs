//! One way of asking and timing, for solvers that are linked in and for outside ones.

use std::time::{Duration, Instant};

use wordsearch::{Answer, Budget, GaveUp, Meter, Problem, Solution, Solver};
use wordsearch_testkit::verify_solution;

use crate::OutsideSolver;
use crate::memory::with_peak_bytes;
use crate::reply::{Clock, Miss, Reply, describe_mistake};

pub(super) enum Entrant<'a> {
    Linked(&'a dyn Solver),
    Outside(OutsideSolver),
}

impl Entrant<'_> {
    pub(super) fn ask(&mut self, problem: &Problem, timeout: Duration) -> Result<Reply, Miss> {
        let solver = match self {
            Self::Linked(solver) => *solver,
            Self::Outside(solver) => return solver.ask(problem, timeout),
        };
        let mut meter = Budget::unlimited().with_timeout(timeout).start();
        let start = Instant::now();
        let solution = problem.solve(solver, &mut meter);
        let elapsed = start.elapsed();
        to_reply(problem, &solution, &meter, elapsed, timeout)
    }

    /// Asks with the memory counter on. The reply's time is not one to keep.
    pub(super) fn ask_for_memory(
        &mut self,
        problem: &Problem,
        timeout: Duration,
    ) -> (Result<Reply, Miss>, Option<u64>) {
        let Self::Linked(solver) = self else { return (self.ask(problem, timeout), None) };
        let mut meter = Budget::unlimited().with_timeout(timeout).start();
        let start = Instant::now();
        let (solution, peak_bytes) = with_peak_bytes(|| problem.solve(*solver, &mut meter));
        (to_reply(problem, &solution, &meter, start.elapsed(), timeout), peak_bytes)
    }

    /// The mean seconds for one of `problems`, all of which must get the answer `right`.
    pub(super) fn time_round(
        &mut self,
        problems: &[Problem],
        right: &Answer,
        timeout: Duration,
    ) -> Result<f64, Miss> {
        // These were all answered in time once. A busy moment must not turn that into a timeout.
        let patience = timeout.saturating_mul(4 * problems.len() as u32);
        let confirm = |answer: Answer| match answer == *right {
            true => Ok(()),
            false => Err(Miss::Wrong(describe_mistake(&answer, right) + ", when asked again")),
        };
        let mut seconds = 0.0;
        match self {
            Self::Linked(solver) => {
                let budget = Budget::unlimited().with_timeout(patience);
                let (solutions, elapsed) = solve_together(*solver, problems, &budget);
                seconds = elapsed.as_secs_f64();
                for (problem, solution) in problems.iter().zip(&solutions) {
                    confirm(verified_answer(problem, solution)?)?;
                }
            }
            Self::Outside(solver) => {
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
    pub(super) fn time_setup(&self, problems: &[Problem], timeout: Duration) -> Option<f64> {
        let Self::Linked(solver) = self else { return None };
        let patience = timeout.saturating_mul(problems.len() as u32);
        let budget = Budget::unlimited().with_steps(0).with_timeout(patience);
        Some(solve_together(*solver, problems, &budget).1.as_secs_f64() / problems.len() as f64)
    }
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

fn to_reply(
    problem: &Problem,
    solution: &Solution,
    meter: &Meter,
    elapsed: Duration,
    timeout: Duration,
) -> Result<Reply, Miss> {
    let answer = verified_answer(problem, solution)?;
    if elapsed > timeout {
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

fn verified_answer(problem: &Problem, solution: &Solution) -> Result<Answer, Miss> {
    verify_solution(problem, solution)
        .map_err(|fault| Miss::Wrong(format!("gave a bad path: {fault}")))?;
    solution.answer().map_err(|why| match why {
        GaveUp::TimedOut(_) => Miss::TimedOut,
        why => Miss::Declined(why.to_string()),
    })
}
