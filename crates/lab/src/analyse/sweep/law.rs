//! Fitting a law of growth to a sweep, and declining to where the cases do not show one.
//!
//! A law says that one slope holds all along. A good fit is no evidence of that: a few points of
//! any rising curve lie near some line. So the cases must rule out a bend, and the other law too.
//! No points are left out to improve the fit, since an interval cannot allow for that choice.

use std::ops::RangeInclusive;

use crate::stats::{TrimmedMean, mean, t_quantile, variance_of_mean};

/// Scatter that is judged from fewer degrees of freedom is too often small by luck.
const LEAST_FREEDOM: usize = 3;
/// The cost must change by this factor from end to end. Less could be the machine.
const LEAST_CHANGE: f64 = 2.0;
/// Over a short range, an exponential with a slow start looks just like a steeper power than this.
const STEEPEST_POWER: f64 = 4.0;
/// The share of a 95% margin that gives the same confidence on one side alone.
const ONE_SIDED: f64 = 0.84;
/// Laws are stated only for the samples that pass these tests, so the margin is wider than usual.
const MARGIN_FOR_SELECTION: f64 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Growth {
    /// The cost is multiplied by the same factor for each unit.
    Exponential,
    /// The cost goes as a power of the param.
    Power,
}

/// What a law demands. The shares are of the slope through all the points.
struct Demands {
    fewest_points: usize,
    /// The slopes of the two halves must surely differ by less than this share.
    most_bend: f64,
    /// The slope of each third may be off by this share, beyond what chance explains.
    most_wander: f64,
}

impl Growth {
    fn demands(self) -> Demands {
        match self {
            // At this bend, one half is twice as steep as the other.
            Self::Power => Demands { fewest_points: 4, most_bend: 2.0 / 3.0, most_wander: 0.15 },
            // Almost any steep curve looks exponential over a short range.
            Self::Exponential => Demands { fewest_points: 5, most_bend: 0.35, most_wander: 0.08 },
        }
    }
}

pub(crate) struct Law {
    pub(crate) growth: Growth,
    /// The power, or the logarithm of the factor.
    pub(crate) slope: f64,
    /// Its 95% interval.
    pub(crate) interval: [f64; 2],
    pub(crate) r_squared: f64,
    /// The first and the last tick that it holds for.
    pub(crate) ticks: [usize; 2],
}

impl Law {
    /// Each sample is a tick, which is an index of `numbers`, and the logarithms of its costs.
    pub(super) fn fit(numbers: &[f64], samples: &[(usize, Vec<f64>)]) -> Option<Self> {
        let last = samples.len().checked_sub(1)?;
        let trimmed: Vec<_> =
            samples.iter().map(|it| TrimmedMean::of(&it.1)).collect::<Option<_>>()?;
        let means: Vec<f64> = trimmed.iter().map(|it| it.mean).collect();
        let [power, exponential] = [f64::ln, std::convert::identity].map(|scale| Line {
            xs: samples.iter().map(|it| scale(numbers[it.0])).collect(),
            ys: &means,
        });
        let (growth, line, other) = match power.unexplained() < exponential.unexplained() {
            true => (Growth::Power, power, exponential),
            false => (Growth::Exponential, exponential, power),
        };

        let Demands { fewest_points, most_bend, most_wander } = growth.demands();
        if samples.len() < fewest_points {
            return None;
        }

        // How far a mean strays by chance is seen among its cases, or else around the line.
        let around_line = Scatter {
            variances: vec![line.unexplained() / (last - 1) as f64; last + 1],
            freedom: last - 1,
        };
        let among_cases = trimmed.iter().map(|it| it.variance).collect::<Option<_>>();
        let freedom = trimmed.iter().map(|it| it.freedom).sum();
        let among_cases = among_cases.map(|variances| Scatter { variances, freedom });
        let scatter = among_cases.as_ref().unwrap_or(&around_line);

        let whole = line.weights(0..=last);
        let slope = line.slope(&whole);
        let bend = minus(&line.weights(last / 2..=last), &line.weights(0..=last.div_ceil(2)));
        let third = (last + 1) / 3;
        let thirds =
            [0..=third, third..=last - third, last - third..=last].map(|it| line.weights(it));
        let wanders = |part: &Vec<f64>| {
            let difference = minus(part, &whole);
            // Scatter around the line includes the wandering itself, so less of it is allowed for.
            let error = scatter.error(&difference) * if among_cases.is_some() { 1.5 } else { 1.0 };
            line.slope(&difference).abs() - error > most_wander * slope.abs()
        };
        let possible_bend = line.slope(&bend).abs() + ONE_SIDED * scatter.margin(&bend);
        let gap = other.unexplained() - line.unexplained();
        let usual = mean(scatter.variances.iter().copied())?;
        let is_shown = scatter.freedom >= LEAST_FREEDOM
            && slope.abs() * (line.xs[last] - line.xs[0]) >= LEAST_CHANGE.ln()
            && possible_bend <= most_bend * slope.abs()
            && (growth == Growth::Exponential || slope.abs() <= STEEPEST_POWER)
            && !thirds.iter().any(wanders)
            && (gap.is_nan() || gap > t_quantile(scatter.freedom).powi(2) * usual);

        let margin = MARGIN_FOR_SELECTION * scatter.margin(&whole).max(around_line.margin(&whole));
        // The interval holds the slope of either half, too.
        let margin = margin.max(possible_bend / 2.0);
        let interval = [slope - margin, slope + margin];
        let centre = mean(means.iter().copied())?;
        let total: f64 = means.iter().map(|it| (it - centre).powi(2)).sum();
        let (r_squared, ticks) =
            (1.0 - line.unexplained() / total, [samples[0].0, samples[last].0]);
        // A factor that is too large or too small for a float could not be stated.
        let is_stated = interval.iter().all(|end| end.abs() < 700.0) && slope.abs() > 1e-12;
        (is_shown && is_stated).then_some(Self { growth, slope, interval, r_squared, ticks })
    }
}

/// Points, to which lines are fitted by least squares.
struct Line<'a> {
    xs: Vec<f64>,
    ys: &'a [f64],
}

impl Line<'_> {
    /// What each point's `y` adds to the slope through the points of `part`.
    fn weights(&self, part: RangeInclusive<usize>) -> Vec<f64> {
        let centre = mean(self.xs[part.clone()].iter().copied()).unwrap_or(0.0);
        let offset =
            |index: usize| if part.contains(&index) { self.xs[index] - centre } else { 0.0 };
        let squares: f64 = part.clone().map(|index| offset(index).powi(2)).sum();
        (0..self.xs.len()).map(|index| offset(index) / squares).collect()
    }

    fn slope(&self, weights: &[f64]) -> f64 {
        weights.iter().zip(self.ys).map(|(weight, y)| weight * y).sum()
    }

    /// The sum of the squared distances from the line through all the points.
    fn unexplained(&self) -> f64 {
        let slope = self.slope(&self.weights(0..=self.xs.len() - 1));
        let heights: Vec<f64> = self.xs.iter().zip(self.ys).map(|(x, y)| y - slope * x).collect();
        variance_of_mean(&heights).unwrap_or(0.0) * (heights.len() * (heights.len() - 1)) as f64
    }
}

/// The variance of each point, estimated with so many degrees of freedom.
struct Scatter {
    variances: Vec<f64>,
    freedom: usize,
}

impl Scatter {
    /// The standard error of the slope that has these weights.
    fn error(&self, weights: &[f64]) -> f64 {
        weights
            .iter()
            .zip(&self.variances)
            .map(|(w, variance)| w * w * variance)
            .sum::<f64>()
            .sqrt()
    }

    fn margin(&self, weights: &[f64]) -> f64 {
        t_quantile(self.freedom) * self.error(weights)
    }
}

fn minus(weights: &[f64], others: &[f64]) -> Vec<f64> {
    weights.iter().zip(others).map(|(a, b)| a - b).collect()
}
