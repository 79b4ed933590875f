//! A sweep along one param: each solver's curve, and what can safely be said of the curves.

use itertools::Itertools;

use super::point::{Metric, Point, is_found};
use super::reversals::{Reversal, Tally, reversals};
use super::winners::fastest_first;
use crate::analyse::{Held, Slice, Standing, Variable};
use crate::groups::{Names, sorted};
use crate::results::{Measurement, by_case};

/// The most that a sweep with no crossover, or no threshold, has a chance of being given one.
const RISK: f64 = 0.04;
/// A peak's band must lie this many times above the bands of both ends.
const LEAST_PEAK: f64 = 2.0;

/// The cases of one family that differ in one param alone.
pub(crate) struct Sweep<'a> {
    pub(crate) held: Held<'a>,
    /// It has two values or more.
    pub(crate) variable: Variable,
    /// The measurements at each value.
    pub(crate) results: Vec<Vec<&'a Measurement>>,
    /// For each metric of which a plot would say something.
    pub(crate) curves: Vec<Curves<'a>>,
    /// Where the first of two solvers goes from losing most cases to the second to winning most.
    pub(crate) crossovers: Vec<([&'a str; 2], [usize; 2])>,
    /// Where the share of words on the board passes one half. It rises if the side is 1.
    pub(crate) threshold: Option<Reversal>,
}

pub(crate) struct Curves<'a> {
    pub(crate) metric: Metric,
    pub(crate) each: Vec<Curve<'a>>,
}

pub(crate) struct Curve<'a> {
    pub(crate) solver: &'a str,
    pub(crate) points: Vec<Point>,
    pub(crate) shape: Option<Shape>,
}

/// What a curve of costs does over the range that was measured.
pub(crate) struct Shape {
    /// Whether the cost rises and falls again.
    pub(crate) is_peak: bool,
    /// The ends of the curve, or for a peak the first and the last tick at which the top may lie.
    pub(crate) ticks: [usize; 2],
    /// The last point over the first, or the peak over the higher end.
    pub(crate) factor: f64,
    /// Whether timeouts hide that the change is greater still.
    pub(crate) is_at_least: bool,
}

/// The solvers' standings at each tick.
type Ticks<'a> = [Vec<Standing<'a>>];

impl<'a> Sweep<'a> {
    /// Only the `trusted` solvers can overtake or be overtaken.
    pub(crate) fn new(Slice { held, mut variables, places }: Slice<'a>, trusted: &Names) -> Self {
        let results = Vec::from_iter(places.into_iter().map(|(_, all)| all));
        let mut ticks = Vec::from_iter(results.iter().map(|all| Standing::of_each(all)));
        if held.tuned.is_some() {
            // Each value of the setting is an entrant. They make one curve, in the first's colour.
            let first = ticks[0][0].solver;
            ticks.iter_mut().flatten().for_each(|standing| standing.solver = first);
        }
        let is_ordered = variables[0].numbers.is_some();
        let metrics = [Metric::Time, Metric::Steps, Metric::Found].into_iter();
        Self {
            curves: metrics.filter_map(|metric| Curves::new(metric, &ticks, is_ordered)).collect(),
            crossovers: if is_ordered { crossovers(&ticks, trusted) } else { Vec::new() },
            threshold: threshold(&ticks, &results).filter(|_| is_ordered),
            held,
            variable: variables.remove(0),
            results,
        }
    }
}

impl<'a> Curves<'a> {
    fn new(metric: Metric, ticks: &Ticks<'a>, is_ordered: bool) -> Option<Self> {
        let solvers = ticks.iter().flatten().map(|row| row.solver).unique();
        let each = solvers.map(|solver| Curve::new(solver, metric, ticks, is_ordered));
        let each = Vec::from_iter(each.filter(|curve| !curve.points.is_empty()));
        let first = each.iter().find(|curve| curve.points.len() > 1)?.points[0].value;
        let is_flat = each.iter().flat_map(|curve| &curve.points).all(|point| point.value == first);
        (metric != Metric::Found || !is_flat).then_some(Self { metric, each })
    }
}

impl<'a> Curve<'a> {
    fn new(solver: &'a str, metric: Metric, ticks: &Ticks, is_ordered: bool) -> Self {
        let at = |tick: usize| Standing::find(&ticks[tick], solver);
        let points = (0..ticks.len()).filter_map(|tick| Point::new(tick, at(tick)?, metric));
        let points = Vec::from_iter(points);
        // A median that leaves out the cases declined says nothing of those that were asked.
        let is_whole = |one: &Point| at(one.tick).is_some_and(|row| row.cases.len() == one.cases);
        let has_shape = is_ordered && metric != Metric::Found && points.iter().all(is_whole);
        let shape = Shape::peak(&points).or(Shape::growth(&points)).filter(|_| has_shape);
        Self { solver, points, shape }
    }
}

impl Shape {
    fn peak(points: &[Point]) -> Option<Self> {
        let [first, inner @ .., last] = points else { return None };
        let top = inner.iter().max_by(|a, b| a.value.total_cmp(&b.value))?;
        let [low, _] = top.band?;
        let mut may_be_top =
            inner.iter().filter(|one| one.band.is_none_or(|[_, high]| high >= low));
        (low >= LEAST_PEAK * first.band?[1].max(last.band?[1])).then_some(Self {
            is_peak: true,
            ticks: [may_be_top.clone().next()?.tick, may_be_top.next_back()?.tick],
            factor: top.value / first.value.max(last.value),
            is_at_least: top.is_lower_bound,
        })
    }

    fn growth(points: &[Point]) -> Option<Self> {
        let [first, .., last] = points else { return None };
        let (low, high) = if first.value < last.value { (first, last) } else { (last, first) };
        // If timeouts hide the lower end, not even the direction is known.
        (!low.is_lower_bound).then_some(Self {
            is_peak: false,
            ticks: [first.tick, last.tick],
            factor: last.value / first.value,
            is_at_least: high.is_lower_bound,
        })
    }
}

/// The changes of place among the solvers that are fastest somewhere.
fn crossovers<'a>(ticks: &Ticks<'a>, trusted: &Names) -> Vec<([&'a str; 2], [usize; 2])> {
    let leaders =
        ticks.iter().filter_map(|all| Some(fastest_first(all, trusted).first()?.0.solver));
    let leaders = Vec::from_iter(leaders.unique());
    let risk = RISK / (leaders.len() * leaders.len().saturating_sub(1) / 2) as f64;
    let mut found = Vec::new();
    for (index, &one) in leaders.iter().enumerate() {
        for &other in &leaders[..index] {
            let tallies = Vec::from_iter(ticks.iter().map(|all| {
                let both = Standing::find(all, one).zip(Standing::find(all, other));
                let [wins, losses] = both.map_or([0, 0], |(a, b)| a.against(b).wins());
                [wins, losses, 0]
            }));
            for Reversal { side, ticks } in reversals(&tallies, risk) {
                found.push((if side == 0 { [one, other] } else { [other, one] }, ticks));
            }
        }
    }
    sorted(found, |&(_, ticks)| ticks)
}

/// Where the words stop, or start, being mostly on the board, going by any solver's answer.
fn threshold(ticks: &Ticks, results: &[Vec<&Measurement>]) -> Option<Reversal> {
    let mut tallies = vec![Tally::default(); ticks.len()];
    for (tally, all, results) in itertools::izip!(&mut tallies, ticks, results) {
        for case in by_case(results) {
            let is_found = all.iter().find_map(|row| is_found(row.on(&case[0].case)?));
            tally[is_found.map_or(2, usize::from)] += 1;
        }
    }
    reversals(&tallies, RISK).into_iter().exactly_one().ok()
}
