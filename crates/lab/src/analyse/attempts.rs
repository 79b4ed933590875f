//! One solver on one case, with its seeds pooled. A seed is not a choice that a user can make.

use crate::groups::sorted;
use crate::measure::{CaseFacts, Measurement};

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
        let all =
            sorted(all, |seed| [f64::from(seed.is_fault()), seed.seconds().unwrap_or(f64::MAX)]);
        let (lower, upper, last) =
            (all[(all.len() - 1) / 2], all[all.len() / 2], all[all.len() - 1]);
        let typical = if last.is_fault() { last } else { upper };
        let seconds = lower.seconds().zip(typical.seconds());
        Self {
            seconds: seconds.map(|(a, b)| if a == b { a } else { (a * b).sqrt() }),
            cost: all.iter().map(|seed| seed.seconds().unwrap_or(charge)).sum::<f64>()
                / all.len() as f64,
            typical,
            all,
        }
    }

    pub(crate) fn case(&self) -> &'a CaseFacts {
        &self.typical.case
    }

    /// The median by steps, so that a figure in steps does not depend on the clock.
    pub(super) fn typical_by_steps(&self) -> &'a Measurement {
        let order = |seed: &&Measurement| {
            [f64::from(seed.seconds().is_none()), seed.steps.map_or(f64::MAX, |steps| steps as f64)]
        };
        let median = sorted(self.all.clone(), order)[self.all.len() / 2];
        if self.typical.is_fault() { self.typical } else { median }
    }

    /// The share of the seeds that answered.
    pub(crate) fn share_answered(&self) -> f64 {
        self.all.iter().filter(|seed| seed.seconds().is_some()).count() as f64
            / self.all.len() as f64
    }

    /// How uncertain the seeds leave the logarithm of the median time: about two standard errors.
    pub(super) fn seed_noise(&self) -> f64 {
        let (count, quarter) = (self.all.len(), self.all.len() / 4);
        let quartiles =
            self.all[quarter].seconds_spent().zip(self.all[count - 1 - quarter].seconds_spent());
        quartiles.map_or(0.0, |(low, high)| 2.0 * (high / low).ln() / (count as f64).sqrt())
    }
}
