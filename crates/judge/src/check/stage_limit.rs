//! How long a stage of small cases may go on.
//!
//! The clock on the wall would give a busy machine fewer cases, and so other grades. This counts
//! the solver's work instead.

use std::time::{Duration, Instant};

const WORK_SECONDS: f64 = 1.5;
/// For a solver whose work cannot be told, since it reports false times.
const WALL_TIME: Duration = Duration::from_secs(20);

pub(super) struct StageLimit {
    start: Instant,
    cases: u32,
    reported_seconds: f64,
    /// What every case costs, whether or not the solver's own clock sees it.
    quickest_round_trip: Duration,
}

impl StageLimit {
    pub(super) fn new() -> Self {
        let quickest_round_trip = WALL_TIME;
        Self { start: Instant::now(), cases: 0, reported_seconds: 0.0, quickest_round_trip }
    }

    pub(super) fn charge(&mut self, reported_seconds: f64, round_trip: Duration) {
        self.cases += 1;
        self.reported_seconds += reported_seconds;
        self.quickest_round_trip = self.quickest_round_trip.min(round_trip);
    }

    pub(super) fn is_spent(&self) -> bool {
        let fixed_cost = (self.quickest_round_trip * self.cases).as_secs_f64();
        // A first case may include a start, and says little.
        self.cases > 1 && self.reported_seconds.max(fixed_cost) > WORK_SECONDS
            || self.start.elapsed() > WALL_TIME
    }
}
