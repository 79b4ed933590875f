//! One solver at one place of a sweep.

use wordsearch::Answer;

use crate::analyse::attempts::Attempts;
use crate::analyse::standing::Standing;
use crate::groups::sorted;
use crate::measure::CaseStatus;
use crate::stats::{median_interval, share_interval};

/// What is plotted against a param.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Metric {
    /// The median seconds.
    Time,
    /// The median steps, taken as at least one.
    Steps,
    /// The share of cases in which the solver found the word, from 0 to 1.
    Found,
}

impl Metric {
    /// The cost of one case. For a timeout it is what had been spent by then.
    pub(super) fn cost(self, attempts: &Attempts) -> Option<f64> {
        match self {
            Self::Time => attempts.seconds.or(attempts.typical.missed_limit()),
            Self::Steps => attempts.typical_by_steps().steps.map(|steps| steps.max(1) as f64),
            Self::Found => None,
        }
    }
}

pub(crate) struct Point {
    /// The index of the variable's value.
    pub(crate) tick: usize,
    pub(crate) value: f64,
    /// The 95% interval, if the cases are enough for one. Timeouts can make its top infinite.
    pub(crate) band: Option<[f64; 2]>,
    /// The cases that were answered or timed out. Others have no place in a plot.
    pub(crate) cases: usize,
    pub(crate) timeouts: usize,
    /// Whether timeouts hide the true value, which is at least `value`.
    pub(crate) is_lower_bound: bool,
}

impl Point {
    pub(super) fn new(tick: usize, standing: &Standing, metric: Metric) -> Option<Self> {
        let all: Vec<_> = standing
            .cases
            .iter()
            .filter(|case| case.seconds.is_some() || has_timed_out(case))
            .collect();
        let (cases, timeouts) = (all.len(), all.iter().filter(|case| has_timed_out(case)).count());
        let (below, above) = (cases.checked_sub(1)? / 2, cases / 2);
        if metric == Metric::Found {
            let answered = all.iter().filter(|case| !has_timed_out(case));
            let found =
                answered.map(|case| is_found(case).map(usize::from)).sum::<Option<usize>>()?;
            // Every timeout may have been a word that is there.
            let band =
                [share_interval(found, cases)[0], share_interval(found + timeouts, cases)[1]];
            let (value, is_lower_bound) = (found as f64 / cases as f64, timeouts * 2 >= cases);
            return Some(Self { tick, value, band: Some(band), cases, timeouts, is_lower_bound });
        }
        // Unlike a mean, the median is exact as long as the timeouts all lie above it.
        let costs =
            all.iter().map(|case| Some([metric.cost(case)?, f64::from(has_timed_out(case))]));
        let costs = sorted(costs.collect::<Option<_>>()?, |&cost_and_timeout| cost_and_timeout);
        let exact = costs.iter().take_while(|[_, timeout]| *timeout == 0.0).count();
        let band = median_interval(cases).map(|[low, high]| {
            [costs[low][0], if high < exact { costs[high][0] } else { f64::INFINITY }]
        });
        let value = costs[below][0].sqrt() * costs[above][0].sqrt();
        Some(Self { tick, value, band, cases, timeouts, is_lower_bound: above >= exact })
    }
}

fn has_timed_out(attempts: &Attempts) -> bool {
    attempts.typical.status == CaseStatus::TimedOut
}

/// Whether a right answer says that the word is there. A list says no such thing.
pub(super) fn is_found(attempts: &Attempts) -> Option<bool> {
    match attempts.seconds.and(attempts.typical.answer())? {
        Answer::Present(is_present) => Some(*is_present),
        Answer::Count(count) => Some(count.to_u64() != Some(0)),
        _ => None,
    }
}
