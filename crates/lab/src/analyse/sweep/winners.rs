//! Which solver is fastest at each place. It goes by the points that the plots of time show.

use super::design::{Held, Slice, Variable};
use super::point::{Metric, Point};
use crate::analyse::comparison::{NOISE_AT_TIMEOUT, Ratio};
use crate::analyse::ranking::Ranking;
use crate::analyse::standing::Standing;
use crate::groups::{Names, distinct, sorted};

/// The fastest solver at each combination of two params.
pub(crate) struct WinnerMap<'a> {
    pub(crate) held: Held<'a>,
    /// The first has at least as many values as the second.
    pub(crate) variables: Vec<Variable>,
    pub(crate) cells: Vec<MapCell<'a>>,
}

pub(crate) struct MapCell<'a> {
    /// The index of each variable's value.
    pub(crate) ticks: Vec<usize>,
    /// The fingerprints of its cases.
    pub(crate) cases: Names<'a>,
    /// `None` if no solver has a median, as when each timed out on half of the cases.
    pub(crate) winner: Option<Winner<'a>>,
}

pub(crate) struct Winner<'a> {
    pub(crate) solver: &'a str,
    pub(crate) timeouts: usize,
    /// The next solver's median over this one's, and whether timeouts hide that it is more.
    pub(crate) lead: Option<(Ratio, bool)>,
}

impl<'a> WinnerMap<'a> {
    /// Only the `trusted` solvers can win, and with one of them there is no map.
    pub(crate) fn new(slice: Slice<'a>, trusted: &Names) -> Option<Self> {
        let Slice { held, mut variables, mut places, .. } = slice;
        if variables[0].labels.len() < variables[1].labels.len() {
            variables.reverse();
            places.iter_mut().for_each(|(ticks, _)| ticks.reverse());
        }
        let cells = places.into_iter().map(|(ticks, all)| MapCell {
            ticks,
            cases: distinct(all.iter().map(|result| &result.case.fingerprint)),
            winner: winner(Ranking::new(&all).compared(), trusted),
        });
        (trusted.len() > 1).then(|| Self { held, variables, cells: cells.collect() })
    }
}

fn winner<'a>(all: &[Standing<'a>], trusted: &Names) -> Option<Winner<'a>> {
    let in_order = fastest_first(all, trusted);
    let (best, point) = in_order.first().filter(|(_, point)| !point.is_lower_bound)?;
    let lead = in_order.get(1).map(|(next, theirs)| {
        let noise = next.against(best).typical.map_or(NOISE_AT_TIMEOUT, |ratio| ratio.noise);
        (Ratio { value: theirs.value / point.value, interval: None, noise }, theirs.is_lower_bound)
    });
    Some(Winner { solver: best.solver, timeouts: point.timeouts, lead })
}

/// The `trusted` solvers by their median time, less those that took on fewer cases than another.
pub(super) fn fastest_first<'s, 'a>(
    all: &'s [Standing<'a>],
    trusted: &Names,
) -> Vec<(&'s Standing<'a>, Point)> {
    let all = all.iter().filter(|row| trusted.contains(row.solver));
    let mut points: Vec<_> =
        all.filter_map(|row| Some((row, Point::new(0, row, Metric::Time)?))).collect();
    let most = points.iter().map(|(_, point)| point.cases).max();
    points.retain(|(_, point)| Some(point.cases) == most);
    sorted(points, |(_, point)| [f64::from(point.is_lower_bound), point.value])
}
