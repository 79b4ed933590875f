//! Axes, which turn values into positions from 0 to 1. What draws a chart sees only positions.

use serde::Serialize;
use wordsearch_formats::excerpt;

/// The share of an axis that is left free at each end, so that no mark sits on the frame.
const MARGIN: f64 = 0.03;
/// Ticks that are nearer than this have no room for their labels.
const LEAST_GAP: f64 = 0.08;

#[derive(Serialize)]
pub struct Axis {
    pub title: String,
    /// Positions, with their labels.
    pub ticks: Vec<(f64, String)>,
    #[serde(skip)]
    ends: [f64; 2],
    #[serde(skip)]
    is_logarithmic: bool,
}

impl Axis {
    fn new(title: &str, ends: [f64; 2], is_logarithmic: bool, ticks: Vec<(f64, String)>) -> Self {
        let mut axis = Self { title: excerpt(title, 40), ticks: Vec::new(), ends, is_logarithmic };
        for (value, label) in ticks {
            let position = axis.position(value);
            if axis.ticks.last().is_none_or(|(last, _)| position - last >= LEAST_GAP) {
                axis.ticks.push((position, excerpt(&label, 10)));
            }
        }
        axis
    }

    /// Powers of ten around all of `values`, with 2 and 5 between where the values span little.
    pub fn logarithmic(title: &str, label: fn(f64) -> String, values: &[f64]) -> Self {
        let values = values.iter().filter(|one| one.is_finite()).map(|one| one.clamp(1e-30, 1e30));
        let low = values.clone().reduce(f64::min).unwrap_or(1.0);
        let high = values.fold(low, f64::max);
        let (low, high) = if high / low < 4.0 { (low / 2.0, high * 2.0) } else { (low, high) };
        let digits: &[f64] = if high / low < 100.0 { &[1.0, 2.0, 5.0] } else { &[1.0] };
        let powers = low.log10().floor() as i32..=high.log10().ceil() as i32;
        let round = powers.flat_map(|power| digits.iter().map(move |n| n * 10_f64.powi(power)));
        let ticks = round.filter(|tick| (low * 0.99..=high * 1.01).contains(tick));
        let ticks = ticks.map(|tick| (tick, label(tick).replace(".00", "").replace(".0", "")));
        Self::new(title, [low, high], true, ticks.collect())
    }

    /// Multiples of a round number, from 0 to `high`. They are whole if `high` is over 1.
    pub fn from_zero(title: &str, label: fn(f64) -> String, high: f64) -> Self {
        let least = (high / 8.0).max(if high > 1.0 { 1.0 } else { 0.0 });
        let power = 10_f64.powf(least.log10().floor());
        let stride = [power, 2.0 * power, 5.0 * power].into_iter().find(|&size| size >= least);
        let ticks = (0..=8).map(|index| f64::from(index) * stride.unwrap_or(10.0 * power));
        let ticks = ticks.filter(|&tick| tick <= high * 1.000_001).map(|tick| (tick, label(tick)));
        Self::new(title, [0.0, high], false, ticks.collect())
    }

    /// The scale that spreads the labelled values most evenly, and the position of each. If they
    /// are not `numbers`, each gets the middle of a band of one width.
    pub fn of(title: &str, labels: &[String], numbers: Option<&[f64]>) -> (Self, Vec<f64>) {
        let places = Vec::from_iter((0..labels.len()).map(|index| index as f64));
        let (values, room) = numbers.map_or((&places[..], 0.5), |numbers| (numbers, 0.0));
        let (low, high) = (values[0] - room, values[values.len() - 1] + room);
        let middle = values[(values.len() - 1) / 2].midpoint(values[values.len() / 2]);
        let crowds_the_start = low > 0.0 && middle - low < (high - low) / 3.0;
        let ticks = values.iter().copied().zip(labels.iter().cloned());
        let axis = Self::new(title, [low, high], crowds_the_start, ticks.collect());
        let positions = values.iter().map(|&value| axis.position(value)).collect();
        (axis, positions)
    }

    pub fn position(&self, value: f64) -> f64 {
        // Halved, so that no difference of two floats overflows.
        let scale = |value: f64| if self.is_logarithmic { value.ln() } else { value / 2.0 };
        let [low, high] = self.ends.map(scale);
        let share = MARGIN + (scale(value) - low) / (high - low) * (1.0 - 2.0 * MARGIN);
        // Five digits are finer than any screen, and keep a page small.
        if share.is_nan() { 0.5 } else { (share.clamp(0.0, 1.0) * 1e5).round() / 1e5 }
    }
}
