//! Timing the solvers that a recording has shown to finish. The clock starts once the board is read.

use std::hint::black_box;
use std::time::Duration;

use wordsearch::{Budget, Problem, Solver};

use crate::input::{Input, Refusal};

/// A browser rounds its clock to as much as a millisecond, so a sample repeats a short search.
const SHORTEST_SAMPLE: Duration = Duration::from_millis(20);
const MOST_SAMPLES: usize = 5;
/// A solver gets no more samples once they add up to this.
const ENOUGH: Duration = Duration::from_millis(500);

struct Run<'a> {
    solver: &'a dyn Solver,
    repeats: u32,
    samples: Vec<Duration>,
}

/// The median seconds of each solver.
pub(crate) fn race(input: &Input, now: fn() -> Duration) -> Result<Vec<f64>, Refusal> {
    let room = &mut Vec::new();
    let (problem, solvers) = (input.read(&mut Vec::new())?.problem, input.solvers(room)?);
    let run = |solver| Run { solver, repeats: 1, samples: Vec::new() };
    let mut runs = Vec::from_iter(solvers.into_iter().map(run));
    // Taking turns spreads a passing disturbance over all the solvers.
    for _ in 0..MOST_SAMPLES {
        let wants_more = |run: &&mut Run| run.samples.iter().sum::<Duration>() < ENOUGH;
        runs.iter_mut().filter(wants_more).for_each(|run| run.sample(&problem, now));
    }
    Ok(runs.into_iter().map(Run::median_seconds).collect())
}

impl Run<'_> {
    /// The search is known to end, so it runs with no timeout, whose clock would be timed too.
    fn sample(&mut self, problem: &Problem, now: fn() -> Duration) {
        let solve = || black_box(problem).solve(self.solver, &mut Budget::unlimited().start());
        loop {
            let start = now();
            (0..self.repeats).for_each(|_| _ = black_box(solve()));
            let sample = now() - start;
            if sample >= SHORTEST_SAMPLE / 2 && !self.samples.is_empty()
                || sample >= SHORTEST_SAMPLE
            {
                return self.samples.push(sample);
            }
            // The browser has optimised the code since any earlier samples.
            self.samples.clear();
            self.repeats *= 2;
        }
    }

    fn median_seconds(mut self) -> f64 {
        self.samples.sort_unstable();
        self.samples[self.samples.len() / 2].as_secs_f64() / f64::from(self.repeats)
    }
}
