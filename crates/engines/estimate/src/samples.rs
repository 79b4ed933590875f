//! From the results of independent populations to an estimate with an interval.

use std::f64::consts::LOG10_E;

use fastrand::Rng;
use wordsearch_core::{Estimate, Meter, Stop, Symbol};

use crate::population::Population;
use crate::sampling::Sampling;
use crate::thinning::Spreader;

/// How the effort is divided.
#[derive(Clone, Copy)]
struct Design {
    populations: usize,
    /// Those that go before them only to learn where paths begin, and what size is affordable.
    trials: usize,
    /// Student's t for a 95% interval, with one degree of freedom less than the populations.
    student_t: f64,
    /// Whether the populations are enough to judge their spread.
    can_be_reliable: bool,
}

const MANY_POPULATIONS: Design =
    Design { populations: 20, trials: 3, student_t: 2.093, can_be_reliable: true };
/// A population that is small for the word's length falls short by many powers of ten.
const FEW_POPULATIONS: Design =
    Design { populations: 4, trials: 1, student_t: 3.182, can_be_reliable: false };
const LONGEST_WORD_FOR_MANY: usize = 2000;
/// The most that the results' standard deviation may be, as a share of their mean, in a reliable
/// estimate. Results that vary more are lopsided: most fall short and a rare one makes up for
/// them, so a sample without that one looks tighter than it is.
const MOST_RELIABLE_SPREAD: f64 = 0.6;

/// The results of the populations so far, as natural logarithms.
pub(crate) struct Samples {
    results: Vec<f64>,
    design: Design,
    /// The size of the smallest population that had to be thinned.
    thinned_to: Option<usize>,
    /// Whether much of the count could lie in a part of the board that no population visited.
    may_have_missed_a_part: bool,
    random: Rng,
}

impl Samples {
    /// Samples of a number that is `known` so far, and to which `words` will add.
    pub(crate) fn new(known: u64, words: &[Vec<Symbol>], seed: u64) -> Self {
        let is_long = words.iter().any(|word| word.len() > LONGEST_WORD_FOR_MANY);
        let design = if is_long { FEW_POPULATIONS } else { MANY_POPULATIONS };
        Self {
            results: vec![(known as f64).ln(); design.populations],
            design,
            thinned_to: None,
            may_have_missed_a_part: false,
            random: Rng::with_seed(seed),
        }
    }

    /// Adds a population to each result, in about `steps` for all. What is added is the `measure`
    /// of its logarithms for each prefix of the word.
    pub(crate) fn add(
        &mut self,
        sampling: &Sampling<'_>,
        steps: u64,
        measure: impl Fn(&[f64]) -> f64,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let spreader = (!sampling.is_uniform).then(|| Spreader::new(&sampling.grid));
        let Design { populations, trials, .. } = self.design;
        let trials = if spreader.is_some() { trials } else { 1 };
        let steps = steps / (trials + populations) as u64;
        let mut population = Population::new(sampling, spreader, steps, meter);
        let mut results = Vec::new();
        while results.len() < trials + populations {
            let steps_before = meter.steps();
            let growth = population.grow(&mut self.random, meter)?;
            let result = measure(&growth.prefixes);
            if growth.is_exact {
                self.results.iter_mut().for_each(|sum| *sum = add_logarithms(*sum, result));
                return Ok(());
            }
            results.push(result);
            // Costs are hard to forecast. A population that died out early was cheap by chance.
            let most = if result.is_finite() && results.len() <= trials { 2.0 } else { 1.0 };
            let affordable = steps as f64 / (meter.steps() - steps_before) as f64;
            if !(0.7..1.3).contains(&affordable) {
                population.scale(affordable.min(most));
            }
        }
        let (results, size) = (&results[trials..], population.size());
        for (sum, &result) in self.results.iter_mut().zip(results) {
            *sum = add_logarithms(*sum, result);
        }
        self.thinned_to = Some(self.thinned_to.map_or(size, |least| least.min(size)));
        // A part that is drawn less than once in a population can hold that share of all walks.
        let total = results.iter().copied().fold(f64::NEG_INFINITY, add_logarithms);
        let could_hide = sampling.paths_if_open() - (size as f64).ln();
        self.may_have_missed_a_part |=
            !population.takes_every_start() && could_hide > total - (populations as f64).ln();
        Ok(())
    }

    /// Their mean, with its interval.
    pub(crate) fn estimate(&self) -> Estimate {
        let largest = self.results.iter().copied().fold(f64::NEG_INFINITY, f64::max);
        if largest == f64::NEG_INFINITY {
            return Estimate::nothing(self.thinned_to.is_none());
        }
        let scaled: Vec<f64> = self.results.iter().map(|result| (result - largest).exp()).collect();
        let count = scaled.len() as f64;
        let mean = scaled.iter().sum::<f64>() / count;
        let squares: f64 = scaled.iter().map(|result| (result / mean - 1.0).powi(2)).sum();
        let spread = (squares / (count - 1.0)).sqrt();
        // Even populations that agree exactly may all have missed a rare kind of prefix.
        let unseen = self.thinned_to.map_or(0.0, |size| 3.0 / (count * size as f64));
        // Student's interval is too narrow for lopsided results, the more so the more they vary.
        let error = spread / count.sqrt() * (1.0 + spread / 2.0);
        let margin = (self.design.student_t * error + unseen) * LOG10_E;
        let log10 = (largest + mean.ln()) * LOG10_E;
        let is_reliable = self.design.can_be_reliable
            && spread <= MOST_RELIABLE_SPREAD
            && !self.may_have_missed_a_part;
        Estimate::new(log10, log10 - margin, log10 + margin, is_reliable)
    }
}

/// The logarithm of the sum of two numbers, given theirs.
pub(crate) fn add_logarithms(a: f64, b: f64) -> f64 {
    let (smaller, larger) = (a.min(b), a.max(b));
    if smaller == f64::NEG_INFINITY { larger } else { larger + (smaller - larger).exp().ln_1p() }
}
