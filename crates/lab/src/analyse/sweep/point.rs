//! One solver at one place of a sweep.

use wordsearch::Answer;

use crate::analyse::{Attempts, Standing};
use crate::groups::sorted;
use crate::results::CaseStatus;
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
        let answered = standing.cases.iter().filter(|case| case.seconds.is_some());
        let timed_out = standing.cases.iter().filter(|case| has_timed_out(case));
        let timeouts = timed_out.clone().count();
        let cases = answered.clone().count() + timeouts;
        let (below, above) = (cases.checked_sub(1)? / 2, cases / 2);
        if metric == Metric::Found {
            let found = answered.map(|case| is_found(case).map(usize::from)).sum::<Option<_>>()?;
            // Every timeout may have been a word that is there.
            let [least, most] = [found, found + timeouts].map(|part| share_interval(part, cases));
            let (value, band) = (found as f64 / cases as f64, Some([least[0], most[1]]));
            let is_lower_bound = timeouts * 2 >= cases;
            return Some(Self { tick, value, band, cases, timeouts, is_lower_bound });
        }
        // The cost of a timeout is what had been spent by then.
        let costs = answered.chain(timed_out).map(|case| {
            let cost = match metric {
                Metric::Time => case.seconds.or(case.typical.missed_limit())?,
                _ => case.typical_by_steps().steps?.max(1) as f64,
            };
            Some((cost, has_timed_out(case)))
        });
        // Unlike a mean, the median is exact as long as the timeouts all lie above it.
        let costs = sorted(costs.collect::<Option<Vec<_>>>()?, |&cost| cost);
        let exact = costs.iter().take_while(|(_, has_timed_out)| !has_timed_out).count();
        let top = |rank: usize| if rank < exact { costs[rank].0 } else { f64::INFINITY };
        let band = median_interval(cases).map(|[low, high]| [costs[low].0, top(high)]);
        let value = costs[below].0.sqrt() * costs[above].0.sqrt();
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
