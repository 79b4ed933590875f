//! What limits the trust that results deserve.

use wordsearch_judge::reply::Clock;

use super::ranking::Ranking;
use crate::groups::{Names, distinct, grouped};
use crate::measure::{CaseStatus, Evidence, Measurement, Results};

/// A quiet machine gives a spread of a few percent.
const WIDE_SPREAD: f64 = 0.15;

pub(crate) struct Doubts<'a> {
    pub(crate) is_debug_build: bool,
    /// Whether joined runs differ in CPU, build, timeout or orientations.
    pub(crate) runs_differ: bool,
    pub(crate) has_wide_spreads: bool,
    /// Whether some solver was not given every case.
    pub(crate) has_gaps: bool,
    /// The outside solvers that did not time themselves.
    pub(crate) timed_with_pipes: Names<'a>,
    pub(crate) unconfirmed_answers: usize,
    pub(crate) unturned_boards: usize,
    /// Wrong answers and crashes, by solver.
    pub(crate) faults: Vec<Vec<&'a Measurement>>,
    /// Cases whose `expected` a path refutes, by case.
    pub(crate) refuted: Vec<Vec<&'a Measurement>>,
    /// By solver.
    pub(crate) declined: Vec<Vec<&'a Measurement>>,
    /// For each solver, the timeout that was furthest from finishing, if that could be estimated.
    pub(crate) furthest_timeouts: Vec<&'a Measurement>,
}

impl<'a> Doubts<'a> {
    pub(super) fn new(results: &'a Results, ranking: &Ranking, cases: usize) -> Self {
        let those = |test: fn(&Measurement) -> bool| -> Vec<&'a Measurement> {
            results.measurements().filter(|it| test(it)).collect()
        };
        let by_solver = |test| grouped(those(test), |it| &*it.pooled_label);
        let by_case = |test| grouped(those(test), |it| &it.case.fingerprint);
        let furthest = |all: Vec<&'a Measurement>| {
            all.into_iter()
                .reduce(|a, b| if b.log10_steps_needed > a.log10_steps_needed { b } else { a })
        };
        let piped = those(|it| it.timing().is_some_and(|it| it.clock == Clock::RoundTrip));
        let estimated = by_solver(|it| it.log10_steps_needed.is_some());
        Self {
            is_debug_build: results.runs.iter().any(|run| run.profile != "release"),
            runs_differ: results.runs.array_windows().any(|[a, b]| {
                !a.is_comparable_with(b) || (&a.compiler, &a.commit) != (&b.compiler, &b.commit)
            }),
            has_wide_spreads: ranking.standings.iter().any(|it| it.spread > Some(WIDE_SPREAD)),
            has_gaps: ranking.standings.iter().any(|it| it.cases.len() < cases),
            timed_with_pipes: distinct(piped.iter().map(|it| &*it.pooled_label)),
            unconfirmed_answers: those(|it| it.checked_by == Some(Evidence::Nothing)).len(),
            unturned_boards: by_case(|it| it.is_unturned).len(),
            faults: by_solver(Measurement::is_fault),
            refuted: by_case(|it| it.refutes_expected),
            declined: by_solver(|it| it.status == CaseStatus::Declined),
            furthest_timeouts: estimated.into_iter().filter_map(furthest).collect(),
        }
    }
}
