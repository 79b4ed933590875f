//! One timed search, as `find`, `words` and `solve` run it.

use std::time::{Duration, Instant};

use wordsearch::{Meter, Solution, Solver};
use wordsearch_formats::{AnswerLine, Case};

pub(crate) struct Search<'a> {
    pub(crate) solution: Solution,
    solver: &'static dyn Solver,
    pub(crate) meter: &'a Meter,
    time: Duration,
}

impl<'a> Search<'a> {
    /// The clock starts once the case has been read.
    pub(crate) fn run(case: &Case, solver: &'static dyn Solver, meter: &'a mut Meter) -> Self {
        let start = Instant::now();
        let solution = case.problem.solve(solver, meter);
        Self { time: start.elapsed(), solution, solver, meter }
    }

    /// A search that ends within `steps`, and within the budget of `meter`, or else `None`.
    ///
    /// Unless it `is_measured`, its time is given as zero and its steps are added to the meter's.
    /// That spares it the clock, which would be a tenth of an easy case.
    #[inline]
    pub(crate) fn briefly(
        case: &Case,
        solver: &'static dyn Solver,
        meter: &'a mut Meter,
        steps: u64,
        is_measured: bool,
    ) -> Option<Self> {
        let start = is_measured.then(|| meter.restart()).map(|()| Instant::now());
        let solution =
            meter.ration(steps, |meter| Ok(case.problem.solve(solver, meter))).ok()??;
        let time = start.map_or(Duration::ZERO, |start| start.elapsed());
        Some(Self { solution, solver, meter, time })
    }

    pub(crate) fn answer_line(&self, case: &Case) -> AnswerLine {
        AnswerLine::new(case, self.solver.about().name(), &self.solution, self.meter, self.time)
    }
}
