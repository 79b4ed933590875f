//! Estimates how many paths spell a word, when there are too many to count.
//!
//! A *population* of prefixes grows a letter at a time. Whenever it passes a fixed size it is
//! thinned at random, and a prefix that had one chance in five of staying then stands for five.
//! The weights that reach the last letter add up, on average, to the true count. (The method is
//! sequential Monte Carlo, with Fearnhead and Clifford's thinning.)
//!
//! One population cannot tell how far off it is, so several are grown independently. Their spread
//! gives the interval. The estimate is marked as not reliable if they disagree widely, or if they
//! may all have missed the same part of the board.
//!
//! ```
//! use wordsearch_core::*;
//!
//! let board = Board::from_rows(["aaaaaaaa"; 8])?;
//! let mut meter = Budget::unlimited().start();
//! let estimate = wordsearch_estimate::estimate_count(&board, &"a".repeat(24), &mut meter).unwrap();
//! // There are 10,001,316,280.
//! assert!(estimate.is_reliable() && (estimate.log10().unwrap() - 10.0).abs() < 0.01);
//! # Ok::<(), BoardError>(())
//! ```

#![forbid(unsafe_code)]

mod free_space;
mod guide;
mod population;
mod samples;
mod sampling;
mod starts;
mod taken;
mod thinning;

use fastrand::Rng;
use wordsearch_core::{Board, Estimate, GaveUp, Meter, Spellings, Stop, Symbol, Word};

use crate::population::Population;
use crate::samples::{Samples, add_logarithms};
use crate::sampling::Sampling;

/// About a second. The effort is in steps, so that a seed always gives the same estimate.
const STEPS_FOR_A_COUNT: u64 = 120_000_000;
/// A long word gets this many steps for each letter, or its populations would be too small to
/// survive, up to a limit.
const STEPS_PER_LETTER: u64 = 100_000;
const MOST_STEPS: u64 = 1_000_000_000;

/// Estimates the number of paths that spell `word`, from the meter's seed.
///
/// It takes about a second for a word of up to a thousand letters, and up to ten times that for a
/// longer one. If the prefixes are few enough to keep them all, the result is exact and its
/// interval is a point.
pub fn estimate_count(board: &Board, word: &str, meter: &mut Meter) -> Result<Estimate, GaveUp> {
    meter.set_method("estimate");
    meter.supervise(|meter| {
        let Spellings { splits, paths } = Spellings::new(board, word, meter)?;
        let mut samples = Samples::new(paths, &splits, meter.seed());
        for split in &splits {
            let steps =
                (STEPS_PER_LETTER * split.len() as u64).clamp(STEPS_FOR_A_COUNT, MOST_STEPS);
            let sampling = Sampling::of_paths(board, split, meter)?;
            let paths = |prefixes: &[f64]| prefixes[split.len() - 1];
            samples.add(&sampling, steps / splits.len() as u64, paths, meter)?;
        }
        Ok(samples.estimate())
    })
}

/// Estimates the number of paths that spell a prefix of one of `words`, added up over the words,
/// in about `steps`. Backtracking takes a step for each such path.
pub fn estimate_prefixes(
    board: &Board,
    words: &[Vec<Symbol>],
    steps: u64,
    meter: &mut Meter,
) -> Result<Estimate, Stop> {
    let mut samples = Samples::new(0, words, meter.seed());
    let all = |prefixes: &[f64]| prefixes.iter().copied().fold(f64::NEG_INFINITY, add_logarithms);
    for word in words.iter().filter(|word| !word.is_empty()) {
        let sampling = Sampling::of_prefixes(board, word, meter)?;
        samples.add(&sampling, steps / words.len() as u64, all, meter)?;
    }
    Ok(samples.estimate())
}

/// A rough number of the paths that spell `word`, from one population that takes about `steps`
/// after a pass over the board for each letter. It has no interval, and is more often too low.
pub fn rough_count(
    board: &Board,
    word: Word<'_>,
    steps: u64,
    meter: &mut Meter,
) -> Result<f64, Stop> {
    Ok(grow_once(&Sampling::of_paths(board, &word, meter)?, steps, meter)?[word.len() - 1])
}

/// For each prefix of `word`, from the shortest, a rough number of the paths that spell it. They
/// come from one population that takes about `steps`, and are more often too low.
pub fn rough_prefix_counts(
    board: &Board,
    word: Word<'_>,
    steps: u64,
    meter: &mut Meter,
) -> Result<Vec<f64>, Stop> {
    grow_once(&Sampling::of_prefixes(board, &word, meter)?, steps, meter)
}

fn grow_once(sampling: &Sampling<'_>, steps: u64, meter: &mut Meter) -> Result<Vec<f64>, Stop> {
    let mut population = Population::new(sampling, None, steps, meter);
    let growth = population.grow(&mut Rng::with_seed(meter.seed()), meter)?;
    Ok(growth.prefixes.into_iter().map(f64::exp).collect())
}

/// Does `work` for each item at a cost of `steps`, so that a large board does not keep the meter
/// waiting.
#[inline]
fn for_each_metered<T>(
    items: impl IntoIterator<Item = T>,
    steps: u64,
    meter: &mut Meter,
    mut work: impl FnMut(T),
) -> Result<(), Stop> {
    items.into_iter().try_for_each(|item| meter.spend(steps).map(|()| work(item)))
}
