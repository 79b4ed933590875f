//! Which solver is fastest at each place. It goes by the points that the plots of time show.

use itertools::Itertools;

use crate::analyse::comparison::NOISE_AT_TIMEOUT;
use crate::analyse::{Metric, Point, Ranking, Ratio, Standing};
use crate::groups::{Names, sorted};
use crate::results::Measurement;

#[derive(Clone, Copy)]
pub(crate) struct Winner<'a> {
    pub(crate) solver: &'a str,
    pub(crate) timeouts: usize,
    /// The next solver's median over this one's, and whether timeouts hide that it is more.
    pub(crate) lead: Option<(Ratio, bool)>,
}

impl<'a> Winner<'a> {
    /// `None` if no `trusted` solver has a median, as when each timed out on half of the cases.
    pub(crate) fn new(results: &[&'a Measurement], trusted: &Names) -> Option<Self> {
        let ranking = Ranking::new(results);
        let in_order = fastest_first(ranking.compared(), trusted);
        let (best, point) = in_order.first().filter(|(_, point)| !point.is_lower_bound)?;
        let lead = in_order.get(1).map(|(next, theirs)| {
            let noise = next.against(best).typical.map_or(NOISE_AT_TIMEOUT, |ratio| ratio.noise);
            (Ratio { value: theirs.value / point.value, noise }, theirs.is_lower_bound)
        });
        Some(Self { solver: best.solver, timeouts: point.timeouts, lead })
    }
}

/// The `trusted` solvers by their median time, less those that took on fewer cases than another.
pub(super) fn fastest_first<'s, 'a>(
    all: &'s [Standing<'a>],
    trusted: &Names,
) -> Vec<(&'s Standing<'a>, Point)> {
    let all = all.iter().filter(|row| trusted.contains(row.solver));
    let points = all.filter_map(|row| Some((row, Point::new(0, row, Metric::Time)?)));
    let fullest = points.max_set_by_key(|(_, point)| point.cases);
    sorted(fullest, |(_, point)| (point.is_lower_bound, point.value))
}
