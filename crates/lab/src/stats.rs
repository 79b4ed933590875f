//! The few statistics that the laboratory uses. Each is `None` for too few values.

/// Standard deviations that hold 95% of a normal distribution.
const Z: f64 = 1.96;
/// Fewer values than this all lie on one side of their median over 5% of the time.
const FEWEST_FOR_AN_INTERVAL: usize = 6;

pub(crate) fn mean(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let (sum, count) =
        values.into_iter().fold((0.0, 0.0), |(sum, n), value| (sum + value, n + 1.0));
    (count > 0.0).then(|| sum / count)
}

pub(crate) fn geometric_mean(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    mean(values.into_iter().map(f64::ln)).map(f64::exp)
}

/// The value that `share` of the values lie below, interpolated.
pub(crate) fn quantile(values: &[f64], share: f64) -> Option<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_unstable_by(f64::total_cmp);
    let place = sorted.len().checked_sub(1)? as f64 * share;
    let (below, above) = (sorted[place.floor() as usize], sorted[place.ceil() as usize]);
    Some(below + (above - below) * place.fract())
}

/// Student's multiplier for a 95% interval, to within 1%, with five or more degrees of `freedom`.
fn t_quantile(freedom: usize) -> f64 {
    let n = freedom as f64;
    // The first terms of the Cornish-Fisher expansion.
    Z + 2.372 / n + 2.823 / (n * n) + 2.556 / (n * n * n)
}

fn central_moment(values: &[f64], power: i32) -> f64 {
    let centre = mean(values.iter().copied()).unwrap_or(0.0);
    mean(values.iter().map(|value| (value - centre).powi(power))).unwrap_or(0.0)
}

/// A 95% interval for the mean: Student's, lengthened on the side of a long tail.
///
/// A small sample understates its own skew, or misses the tail altogether. So Johnson's correction
/// is taken twice, and the whole is widened by as much as simulations show to be needed.
pub(crate) fn mean_interval(values: &[f64]) -> Option<[f64; 2]> {
    let centre = mean(values.iter().copied()).filter(|_| values.len() >= FEWEST_FOR_AN_INTERVAL)?;
    let error = (central_moment(values, 2) / (values.len() - 1) as f64).sqrt();
    let t = t_quantile(values.len() - 1) * (1.0 + 2.0 / values.len() as f64);
    let skew = central_moment(values, 3) / central_moment(values, 2).powf(1.5).max(1e-12);
    let extra = skew * (2.0 * t * t + 1.0) / (3.0 * (values.len() as f64).sqrt());
    Some([centre - (t - extra.min(0.0)) * error, centre + (t + extra.max(0.0)) * error])
}

/// The ranks, from 0, that bound a 95% interval for the median of `count` values, whatever their
/// distribution.
pub(crate) fn median_interval(count: usize) -> Option<[usize; 2]> {
    let below = ((count as f64 - Z * (count as f64).sqrt() - 1.0) / 2.0).max(0.0) as usize;
    (count >= FEWEST_FOR_AN_INTERVAL).then(|| [below, count - below - 1])
}

/// Wilson's 95% interval, corrected for continuity, for the share that `part` is of `whole`.
pub(crate) fn share_interval(part: usize, whole: usize) -> [f64; 2] {
    [-1.0, 1.0].map(|side: f64| {
        let n = whole as f64;
        let hits = (part as f64 + side / 2.0).clamp(0.0, n);
        let margin = Z * (hits * (n - hits) / n + Z * Z / 4.0).sqrt();
        ((hits + Z * Z / 2.0 + side * margin) / (n + Z * Z)).clamp(0.0, 1.0)
    })
}

/// The sign test: the chance that tosses of a fair coin give a lead as great as this.
pub(crate) fn chance_of_lead(wins: usize, losses: usize) -> f64 {
    chance_of_at_least(wins, wins + losses, 0.5)
}

/// The binomial tail: that `hits` or more of `tries` succeed, each with this `chance` below 1.
pub(crate) fn chance_of_at_least(hits: usize, tries: usize, chance: f64) -> f64 {
    // In logarithms, since the first terms are too small for a float.
    let (mut term, mut sum) = (tries as f64 * chance.ln(), 0.0);
    for misses in 0..=tries - hits {
        sum += term.exp();
        term += ((tries - misses) as f64 / (misses + 1) as f64 * (1.0 - chance) / chance).ln();
    }
    sum
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_are_those_of_the_printed_tables() {
        let rounded = |value: f64| (value * 100.0).round() / 100.0;
        assert_eq!(quantile(&[9.0, 1.0, 5.0, 3.0], 0.25), Some(2.5));
        assert_eq!([5, 10, 30].map(t_quantile).map(rounded), [2.57, 2.23, 2.04]);
        assert_eq!([5, 6, 100].map(median_interval), [None, Some([0, 5]), Some([39, 60])]);
        assert_eq!(share_interval(8, 10).map(rounded), [0.44, 0.96]);
        // Student's is 2 ± 0.94, and six values widen it by a third.
        assert_eq!(mean_interval(&[1.0, 2.0, 3.0].repeat(2)).unwrap().map(rounded), [0.75, 3.25]);
        assert_eq!(mean_interval(&[1.0, 2.0, 3.0, 4.0, 5.0]), None);
        assert_eq!([chance_of_lead(8, 2), chance_of_lead(5000, 5000)].map(rounded), [0.05, 0.5]);
        assert!((chance_of_at_least(3, 10, 0.1) - 0.0702).abs() < 1e-4);
    }
}
