//! One solver on one case, with its seeds pooled. A seed is not a choice that a user can make.

use crate::groups::sorted;
use crate::results::{CaseFacts, CaseStatus, Measurement};

/// The measurements on one case of entrants that differ only in their seed.
pub(crate) struct Attempts<'a> {
    /// The quickest first, then the misses, and last the faults. There is at least one.
    pub(crate) all: Vec<&'a Measurement>,
    /// The one that stands for all: a fault if there is one, or else the median.
    pub(crate) typical: &'a Measurement,
    /// The median time, if more than half of the seeds answered and none had a fault.
    pub(crate) seconds: Option<f64>,
    /// The mean time over the seeds, where a miss counts as the charge for one.
    pub(crate) cost: f64,
}

impl<'a> Attempts<'a> {
    pub(super) fn new(all: Vec<&'a Measurement>, charge: f64) -> Self {
        let all = sorted(all, |seed| (seed.is_fault(), seed.seconds().unwrap_or(f64::MAX)));
        let last = all.len() - 1;
        let typical = if all[last].is_fault() { all[last] } else { all[all.len() / 2] };
        let middle = all[last / 2].seconds().zip(typical.seconds());
        let seconds = middle.map(|(a, b)| if a == b { a } else { (a * b).sqrt() });
        let total: f64 = all.iter().map(|seed| seed.seconds().unwrap_or(charge)).sum();
        Self { cost: total / all.len() as f64, all, typical, seconds }
    }

    pub(crate) fn case(&self) -> &'a CaseFacts {
        &self.typical.case
    }

    /// The seeds that ended so.
    pub(crate) fn count(&self, status: CaseStatus) -> usize {
        self.all.iter().filter(|seed| seed.status == status).count()
    }

    /// The median by steps, so that a figure in steps does not depend on the clock.
    pub(super) fn typical_by_steps(&self) -> &'a Measurement {
        let order =
            |seed: &&Measurement| (seed.seconds().is_none(), seed.steps.unwrap_or(u64::MAX));
        let median = sorted(self.all.clone(), order)[self.all.len() / 2];
        if self.typical.is_fault() { self.typical } else { median }
    }

    /// The steps to a right answer, shifted by one, since a case can take no steps.
    pub(crate) fn shifted_steps(&self) -> Option<f64> {
        let median = self.typical_by_steps();
        Some(median.steps.filter(|_| median.status == CaseStatus::Answered)? as f64 + 1.0)
    }

    /// How uncertain the seeds leave the logarithm of the median time: about two standard errors.
    pub(super) fn seed_noise(&self) -> f64 {
        let count = self.all.len();
        let [low, high] = [count / 4, count - 1 - count / 4].map(|at| self.all[at].seconds_spent());
        low.zip(high).map_or(0.0, |(low, high)| 2.0 * (high / low).ln() / (count as f64).sqrt())
    }
}
