//! A sweep along one param: each solver's curve, and what can safely be said of the curves.

use super::design::{Held, Slice, Variable};
use super::point::{Metric, Point, is_found};
use super::reversals::{Reversal, Tally, reversals};
use super::winners::fastest_first;
use crate::analyse::standing::Standing;
use crate::groups::{Names, distinct, sorted};

/// The most that a sweep with no crossover, or no threshold, has a chance of being given one.
const RISK: f64 = 0.04;
/// A peak's band must lie this many times above the bands of both ends.
const LEAST_PEAK: f64 = 2.0;

/// The cases of one family that differ in one param alone.
pub(crate) struct Sweep<'a> {
    pub(crate) held: Held<'a>,
    /// The solver whose setting varies, if it is not the cases that do.
    pub(crate) tuned: Option<&'a str>,
    /// It has two values or more.
    pub(crate) variable: Variable,
    /// The fingerprints of the cases at each value.
    pub(crate) cases: Vec<Names<'a>>,
    /// For each metric of which a plot would say something.
    pub(crate) curves: Vec<Curves<'a>>,
    pub(crate) crossovers: Vec<Crossover<'a>>,
    /// The ticks between which the share of words on the board passes one half, and if it rises.
    pub(crate) threshold: Option<([usize; 2], bool)>,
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

/// Between the `ticks`, `winner` goes from losing most cases to `loser` to winning most.
pub(crate) struct Crossover<'a> {
    pub(crate) winner: &'a str,
    pub(crate) loser: &'a str,
    pub(crate) ticks: [usize; 2],
}

/// The solvers' standings at each tick.
type Ticks<'a> = [Vec<Standing<'a>>];

impl<'a> Sweep<'a> {
    /// Only the `trusted` solvers can overtake or be overtaken.
    pub(crate) fn new(mut slice: Slice<'a>, trusted: &Names) -> Self {
        let variable = slice.variables.remove(0);
        let mut ticks: Vec<_> =
            slice.places.iter().map(|(_, all)| Standing::of_each(all)).collect();
        let cases = slice
            .places
            .iter()
            .map(|(_, all)| distinct(all.iter().map(|result| &result.case.fingerprint)));
        let cases: Vec<Names> = cases.collect();
        if slice.tuned.is_some() {
            // Each value of the setting is an entrant. They make one curve, in the first's colour.
            let first = ticks[0][0].solver;
            ticks.iter_mut().flatten().for_each(|standing| standing.solver = first);
        }
        let numbers = variable.numbers.as_deref();
        let metrics = [Metric::Time, Metric::Steps, Metric::Found].into_iter();
        Self {
            curves: metrics.filter_map(|metric| Curves::new(metric, &ticks, numbers)).collect(),
            crossovers: numbers.map_or(Vec::new(), |_| crossovers(&ticks, trusted)),
            threshold: numbers.and_then(|_| threshold(&ticks, &cases)),
            held: slice.held,
            tuned: slice.tuned,
            variable,
            cases,
        }
    }
}

fn standing<'s, 'a>(all: &'s [Standing<'a>], solver: &str) -> Option<&'s Standing<'a>> {
    all.iter().find(|row| row.solver == solver)
}

impl<'a> Curves<'a> {
    fn new(metric: Metric, ticks: &Ticks<'a>, numbers: Option<&[f64]>) -> Option<Self> {
        let mut each: Vec<Curve> = Vec::new();
        for solver in ticks.iter().flatten().map(|row| row.solver) {
            if each.iter().all(|curve| curve.solver != solver) {
                each.push(Curve::new(solver, metric, ticks, numbers));
            }
        }
        each.retain(|curve| !curve.points.is_empty());
        let first = each.iter().find(|curve| curve.points.len() > 1)?.points[0].value;
        let is_flat = each.iter().flat_map(|curve| &curve.points).all(|point| point.value == first);
        (metric != Metric::Found || !is_flat).then_some(Self { metric, each })
    }
}

impl<'a> Curve<'a> {
    fn new(solver: &'a str, metric: Metric, ticks: &Ticks, numbers: Option<&[f64]>) -> Self {
        let at = |tick: usize| standing(&ticks[tick], solver);
        let points: Vec<_> =
            (0..ticks.len()).filter_map(|tick| Point::new(tick, at(tick)?, metric)).collect();
        // A median that leaves out the cases declined says nothing of those that were asked.
        let is_whole =
            |point: &Point| at(point.tick).is_some_and(|row| row.cases.len() == point.cases);
        let has_shape = numbers.is_some() && metric != Metric::Found && points.iter().all(is_whole);
        let shape = Shape::peak(&points).or(Shape::growth(&points)).filter(|_| has_shape);
        Self { solver, points, shape }
    }
}

impl Shape {
    fn peak(points: &[Point]) -> Option<Self> {
        let [first, inner @ .., last] = points else { return None };
        let top = inner.iter().max_by(|a, b| a.value.total_cmp(&b.value))?;
        let [low, _] = top.band?;
        let may_be_top =
            || inner.iter().filter(|point| point.band.is_none_or(|[_, high]| high >= low));
        (low >= LEAST_PEAK * first.band?[1].max(last.band?[1])).then_some(Self {
            is_peak: true,
            ticks: [may_be_top().next()?.tick, may_be_top().next_back()?.tick],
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
fn crossovers<'a>(ticks: &Ticks<'a>, trusted: &Names) -> Vec<Crossover<'a>> {
    let mut leaders: Vec<&str> = Vec::new();
    for all in ticks {
        let leader = fastest_first(all, trusted).first().map(|(row, _)| row.solver);
        leaders.extend(leader.filter(|name| !leaders.contains(name)));
    }
    let risk = RISK / (leaders.len() * leaders.len().saturating_sub(1) / 2) as f64;
    let mut found = Vec::new();
    for (index, &one) in leaders.iter().enumerate() {
        for &other in &leaders[..index] {
            let tallies = ticks.iter().map(|all| {
                let both = standing(all, one).zip(standing(all, other));
                Tally { sides: both.map_or([0, 0], |(a, b)| a.against(b).wins()), unknown: 0 }
            });
            for Reversal { side, ticks } in reversals(&tallies.collect::<Vec<_>>(), risk) {
                let [winner, loser] = if side == 0 { [one, other] } else { [other, one] };
                found.push(Crossover { winner, loser, ticks });
            }
        }
    }
    sorted(found, |change| change.ticks.map(|tick| tick as f64))
}

/// Where the words stop, or start, being mostly on the board, going by any solver's answer.
fn threshold(ticks: &Ticks, cases: &[Names]) -> Option<([usize; 2], bool)> {
    let mut tallies = vec![Tally::default(); ticks.len()];
    for ((tally, all), cases) in tallies.iter_mut().zip(ticks).zip(cases) {
        for case in cases {
            match all.iter().find_map(|row| is_found(row.on(case)?)) {
                Some(is_found) => tally.sides[usize::from(is_found)] += 1,
                None => tally.unknown += 1,
            }
        }
    }
    let [Reversal { side, ticks }] = reversals(&tallies, RISK)[..] else { return None };
    Some((ticks, side == 1))
}
