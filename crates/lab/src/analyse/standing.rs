//! How one solver did on a set of cases.

use super::attempts::Attempts;
use super::comparison::{Comparison, Pair};
use crate::groups::{Names, distinct, grouped};
use crate::measure::{CaseStatus, Measurement};
use crate::stats::{geometric_mean, mean};

/// A limit of this many steps, or fewer, is charged for as a timeout of one second is.
const STEPS_IN_A_SECOND: f64 = 1e7;

/// The seconds that any miss among `measurements` counts as: twice the longest limit.
///
/// With a charge of its own, a solver would gain by giving up sooner. It depends on no measured
/// time, so that it is the same on any machine.
pub(super) fn charge(measurements: &[&Measurement]) -> f64 {
    let limit = |result: &&Measurement| match (result.entrant.timeout, result.entrant.max_steps) {
        (Some(timeout), _) => timeout,
        (None, Some(steps)) => (steps as f64 / STEPS_IN_A_SECOND).max(1.0),
        (None, None) => result.missed_limit().unwrap_or(1.0),
    };
    2.0 * measurements.iter().map(limit).fold(0.0, f64::max)
}

/// A row of a ranking. Each case weighs the same in its figures, however many seeds it had.
pub(crate) struct Standing<'a> {
    pub(crate) solver: &'a str,
    pub(crate) cases: Vec<Attempts<'a>>,
    /// The fingerprints of `cases`, in their order.
    fingerprints: Names<'a>,
    /// The most seeds that one case had.
    pub(crate) seeds: usize,
    /// The cases that one seed answers on average.
    pub(crate) cases_answered: f64,
    /// The mean time, where each miss counts as the [`charge`].
    pub(crate) par2: f64,
    /// Whether it gave a wrong answer, even on a case that is left out of its ranking.
    pub(crate) has_erred: bool,
    /// Geometric means over the cases answered.
    pub(crate) seconds: Option<f64>,
    pub(crate) setup_seconds: Option<f64>,
    pub(crate) steps: Option<f64>,
    pub(crate) spread: Option<f64>,
    pub(crate) peak_bytes: Option<u64>,
    counts: [usize; CaseStatus::ALL.len()],
}

impl<'a> Standing<'a> {
    /// A standing for each solver among `measurements`, in the order in which they were entered.
    pub(crate) fn of_each(measurements: &[&'a Measurement]) -> Vec<Self> {
        let charge = charge(measurements);
        let solvers = grouped(measurements.iter().copied(), |result| &*result.pooled_label);
        solvers.iter().map(|all| Self::new(all, charge)).collect()
    }

    fn new(all: &[&'a Measurement], charge: f64) -> Self {
        let cases = grouped(all.iter().copied(), |result| &result.case.fingerprint);
        let cases: Vec<Attempts> =
            cases.into_iter().map(|seeds| Attempts::new(seeds, charge)).collect();
        let each = |figure: &dyn Fn(&Attempts) -> Option<f64>| -> Vec<f64> {
            cases.iter().filter_map(figure).collect()
        };
        // Shifted by one, since a case can take no steps.
        let steps = each(&|case| Some(case.typical_by_steps().steps_to_answer()? as f64 + 1.0));
        Self {
            solver: &all[0].pooled_label,
            fingerprints: distinct(cases.iter().map(|case| &case.case().fingerprint)),
            seeds: cases.iter().map(|case| case.all.len()).max().unwrap_or(1),
            cases_answered: cases.iter().map(Attempts::share_answered).sum(),
            par2: cases.iter().map(|case| case.cost).sum::<f64>() / cases.len() as f64,
            has_erred: all.iter().any(|result| result.status == CaseStatus::Wrong),
            seconds: geometric_mean(each(&|case| case.seconds)),
            setup_seconds: geometric_mean(each(&|case| {
                Some(case.typical.setup_seconds()?.max(1e-9))
            })),
            steps: geometric_mean(steps).map(|steps| (steps - 1.0).max(0.0)),
            spread: mean(each(&|case| case.typical.timing()?.spread())),
            peak_bytes: all.iter().filter_map(|result| result.peak_bytes).max(),
            counts: CaseStatus::ALL
                .map(|status| all.iter().filter(|result| result.status == status).count()),
            cases,
        }
    }

    /// One of its measurements, for what they all share.
    pub(crate) fn sample(&self) -> &'a Measurement {
        self.cases[0].typical
    }

    /// The attempts that ended so. Each seed on each case is one attempt.
    pub(crate) fn count(&self, status: CaseStatus) -> usize {
        self.counts[status as usize]
    }

    pub(crate) fn attempts(&self) -> usize {
        self.counts.iter().sum()
    }

    /// Whether it answered something, and nothing wrongly.
    pub(crate) fn is_contender(&self) -> bool {
        self.cases_answered > 0.0 && !self.has_erred
    }

    /// Whether there are cases that it cannot decide, however long it has.
    pub(crate) fn is_incomplete(&self) -> bool {
        let sample = self.sample();
        // Older files do not say, but the library knows its own solvers.
        sample.entrant.incomplete
            || sample.built_in().is_some_and(|about| !about.is_complete())
            || self.count(CaseStatus::Declined) > 0
    }

    pub(crate) fn on(&self, fingerprint: &str) -> Option<&Attempts<'a>> {
        Some(&self.cases[self.fingerprints.get_index_of(fingerprint)?])
    }

    /// The attempts of this and of `other`, for each case that both were given. There are none if
    /// their clocks started at different points.
    pub(super) fn pairs<'s>(&'s self, other: &'s Self) -> Vec<Pair<'s, 'a>> {
        if self.sample().is_prepared() != other.sample().is_prepared() {
            return Vec::new();
        }
        self.cases
            .iter()
            .filter_map(|case| Some((case, other.on(&case.case().fingerprint)?)))
            .collect()
    }

    pub(crate) fn against(&self, other: &Self) -> Comparison {
        Comparison::new(&self.pairs(other))
    }
}
