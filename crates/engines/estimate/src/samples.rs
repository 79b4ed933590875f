//! From the results of independent populations to an estimate with an interval.

use std::f64::consts::LOG10_E;

use fastrand::Rng;
use wordsearch_core::{Meter, Stop, Symbol};

use crate::estimate::Estimate;
use crate::logarithms::add_logarithms;
use crate::population::Population;
use crate::sampling::Sampling;
use crate::thinning::{Aim, Spreader};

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
/// The most that the populations' mean [stake](crate::population::Growth::stake) may be, as a
/// multiple of a reliable estimate. The variance that a part of the search adds is at most its
/// paths times the stake. So a part as large as the estimate is met by at least one population in
/// five, and all twenty miss it about one time in a hundred at worst.
const MOST_RELIABLE_STAKE: f64 = 4.0;
/// A check fails if it finds more than this many times the estimate. The results of exploring
/// vary so much that they pass a small multiple by chance.
const MOST_EXCESS_OF_A_MEASURE: f64 = 2.0;
const MOST_EXCESS_OF_AN_EXPLORATION: f64 = 20.0;

/// The results of the populations so far. All counts are natural logarithms.
pub(crate) struct Samples {
    results: Vec<f64>,
    design: Design,
    /// The size of the smallest population that had to be thinned.
    thinned_to: Option<usize>,
    at_most: f64,
    stake: f64,
    /// An estimate below this is belied by a check.
    least_credible: f64,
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
            at_most: (known as f64).ln(),
            stake: f64::NEG_INFINITY,
            least_credible: f64::NEG_INFINITY,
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
        let spreader = (!sampling.is_uniform).then(|| Spreader::new(&sampling.grid, Aim::Measure));
        let Design { populations, trials, .. } = self.design;
        let trials = if spreader.is_some() { trials } else { 1 };
        let steps_each = steps / (trials + populations) as u64;
        let mut population = Population::new(sampling, spreader, steps_each, meter);
        let mut results = Vec::new();
        while results.len() < trials + populations {
            let growth = population.grow(&mut self.random, meter)?;
            let result = measure(&growth.prefixes);
            if growth.is_exact {
                self.results.iter_mut().for_each(|sum| *sum = add_logarithms(*sum, result));
                self.at_most = add_logarithms(self.at_most, result);
                return Ok(());
            }
            results.push(result);
            // Where all parts of the board are alike, there is no special one to miss.
            if results.len() > trials && !sampling.is_uniform {
                self.stake = add_logarithms(self.stake, growth.stake - (populations as f64).ln());
            }
            // Costs are hard to forecast. A population that died out early was cheap by chance.
            let most = if result.is_finite() && results.len() <= trials { 2.0 } else { 1.0 };
            let affordable = steps_each as f64 / growth.steps;
            if !(0.7..1.3).contains(&affordable) {
                population.scale(affordable.min(most));
            }
        }
        let (results, size) = (&results[trials..], population.size);
        for (sum, &result) in self.results.iter_mut().zip(results) {
            *sum = add_logarithms(*sum, result);
        }
        self.thinned_to = Some(self.thinned_to.map_or(size, |least| least.min(size)));
        self.at_most = add_logarithms(self.at_most, sampling.at_most);
        // The check needs the population's memory.
        drop(population);
        if self.design.can_be_reliable && !sampling.is_uniform {
            self.check(sampling, Aim::Explore, steps, measure, meter)?;
        }
        Ok(())
    }

    /// Whether the estimate rests on chance, and has passed every check so far.
    pub(crate) fn is_worth_checking(&self) -> bool {
        self.thinned_to.is_some() && self.estimate().is_reliable
    }

    /// Looks for paths that the populations, which took `steps`, all missed. Any population is right
    /// on average, so one that finds far more than the estimate is evidence against it.
    pub(crate) fn check(
        &mut self,
        sampling: &Sampling<'_>,
        aim: Aim,
        steps: u64,
        measure: impl Fn(&[f64]) -> f64,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let (share_of_steps, most_excess) = match aim {
            Aim::Measure => (0.12, MOST_EXCESS_OF_A_MEASURE),
            Aim::Explore => (0.04, MOST_EXCESS_OF_AN_EXPLORATION),
        };
        let (spreader, steps) = (Spreader::new(&sampling.grid, aim), steps as f64 * share_of_steps);
        let mut population = Population::new(sampling, Some(spreader), steps as u64, meter);
        let found = measure(&population.grow(&mut self.random, meter)?.prefixes);
        self.least_credible = self.least_credible.max(found - most_excess.ln());
        Ok(())
    }

    /// Their mean, with its interval.
    pub(crate) fn estimate(&self) -> Estimate {
        let largest = self.results.iter().copied().fold(f64::NEG_INFINITY, f64::max);
        let at_most = self.at_most.is_finite().then_some(self.at_most * LOG10_E);
        if largest == f64::NEG_INFINITY {
            return Estimate { log10: None, margin: 0.0, at_most, is_reliable: at_most.is_none() };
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
        let estimate = (largest + mean.ln()).min(self.at_most);
        let is_reliable = self.thinned_to.is_none()
            || self.design.can_be_reliable
                && spread <= MOST_RELIABLE_SPREAD
                && self.stake <= estimate + MOST_RELIABLE_STAKE.ln()
                && self.least_credible <= estimate;
        Estimate { log10: Some(estimate * LOG10_E), margin, at_most, is_reliable }
    }
}
