//! One timed search, as `find`, `words` and `solve` run it.

use std::time::{Duration, Instant};

use wordsearch::{Meter, Solution, Solver};
use wordsearch_formats::{AnswerLine, Case};

pub(crate) struct Search<'a> {
    pub(crate) solution: Solution,
    solver: &'static dyn Solver,
    meter: &'a Meter,
    time: Duration,
}

impl<'a> Search<'a> {
    /// The clock starts once the case has been read.
    pub(crate) fn run(case: &Case, solver: &'static dyn Solver, meter: &'a mut Meter) -> Self {
        let start = Instant::now();
        let solution = case.problem.solve(solver, meter);
        Self { time: start.elapsed(), solution, solver, meter }
    }

    /// Restarts `meter` for a search that ends within `steps`, or else gives `None`. Unless it
    /// `is_timed`, its time is given as zero, which saves a tenth of an easy case.
    pub(crate) fn briefly(
        case: &Case,
        solver: &'static dyn Solver,
        meter: &'a mut Meter,
        steps: u64,
        is_timed: bool,
    ) -> Option<Self> {
        meter.restart();
        let (start, mut solution) = (is_timed.then(Instant::now), None);
        let ending = meter.ration(steps, |meter| {
            solution = Some(case.problem.solve(solver, meter));
            Ok(())
        });
        let time = start.map_or(Duration::ZERO, |start| start.elapsed());
        // `Err` is the end of the whole budget, and so the final word on the case.
        let solution = solution.filter(|_| !matches!(ending, Ok(None)))?;
        Some(Self { solution, solver, meter, time })
    }

    pub(crate) fn paths_reached(&self) -> u64 {
        self.meter.paths_reached()
    }

    pub(crate) fn answer_line(&self, case: &Case) -> AnswerLine {
        AnswerLine::new(case, self.solver.about().name(), &self.solution, self.meter, self.time)
    }
}
