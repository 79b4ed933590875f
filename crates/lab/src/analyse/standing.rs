//! How one solver did on a set of cases.

use super::attempts::Attempts;
use super::comparison::{Comparison, Pair};
use crate::groups::{Names, grouped};
use crate::results::{CaseFacts, CaseStatus, Measurement, by_case, cases_of};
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
    /// The geometric mean over the cases answered.
    pub(crate) seconds: Option<f64>,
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
        let seeds = by_case(all).into_iter();
        let cases = Vec::from_iter(seeds.map(|seeds| Attempts::new(seeds, charge)));
        let share =
            |case: &Attempts| case.count(CaseStatus::Answered) as f64 / case.all.len() as f64;
        Self {
            solver: &all[0].pooled_label,
            fingerprints: cases_of(all),
            seeds: cases.iter().map(|case| case.all.len()).max().unwrap_or(1),
            cases_answered: cases.iter().map(share).sum(),
            par2: cases.iter().map(|case| case.cost).sum::<f64>() / cases.len() as f64,
            has_erred: all.iter().any(|result| result.status == CaseStatus::Wrong),
            seconds: geometric_mean(cases.iter().filter_map(|case| case.seconds)),
            spread: mean(cases.iter().filter_map(|case| case.typical.timing()?.spread())),
            peak_bytes: all.iter().filter_map(|result| result.peak_bytes).max(),
            counts: CaseStatus::ALL.map(|status| cases.iter().map(|one| one.count(status)).sum()),
            cases,
        }
    }

    /// The one among `all` of this `solver`.
    pub(crate) fn find<'s>(all: &'s [Self], solver: &str) -> Option<&'s Self> {
        all.iter().find(|row| row.solver == solver)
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

    /// Whether there are cases that it cannot decide, however long it has.
    pub(crate) fn is_incomplete(&self) -> bool {
        let sample = self.sample();
        // Older files do not say, but the library knows its own solvers.
        sample.entrant.incomplete
            || sample.built_in().is_some_and(|about| !about.is_complete())
            || self.count(CaseStatus::Declined) > 0
    }

    pub(crate) fn on(&self, case: &CaseFacts) -> Option<&Attempts<'a>> {
        Some(&self.cases[self.fingerprints.get_index_of(&*case.fingerprint)?])
    }

    /// The attempts of this and of `other`, for each case that both were given. There are none if
    /// their clocks started at different points.
    pub(crate) fn pairs<'s>(&'s self, other: &'s Self) -> Vec<Pair<'s, 'a>> {
        let is_same_clock = self.sample().is_prepared() == other.sample().is_prepared();
        let cases = self.cases.iter().filter(|_| is_same_clock);
        cases.filter_map(|ours| Some((ours, other.on(ours.case())?))).collect()
    }

    pub(crate) fn against(&self, other: &Self) -> Comparison {
        Comparison::new(&self.pairs(other))
    }

    /// The likest among `before` that is the same solver with the same settings, and shares a case.
    /// Labels alone will not do, since they depend on who else was in the race.
    pub(crate) fn earlier_self<'s>(&self, before: &'s [Self]) -> Option<&'s Self> {
        let ours = &self.sample().entrant;
        let is_same = |old: &Self| old.sample().entrant.configuration() == ours.configuration();
        let same = before.iter().filter(|old| is_same(old) || old.solver == self.solver);
        same.filter(|old| !self.pairs(old).is_empty()).max_by_key(|old| {
            let theirs = &old.sample().entrant;
            [ours.timeout == theirs.timeout, ours.seed == theirs.seed, self.solver == old.solver]
        })
    }
}
