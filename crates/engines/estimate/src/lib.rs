//! Estimates how many paths spell a word, when there are too many to count.
//!
//! A *population* of prefixes grows a letter at a time. Whenever it passes a fixed size it is
//! thinned at random, and a prefix that had one chance in five of staying then stands for five.
//! The weights that reach the last letter add up, on average, to the true count. (The method is
//! sequential Monte Carlo, with Fearnhead and Clifford's thinning.)
//!
//! One population cannot tell how far off it is, so several are grown independently. Their spread
//! gives the interval. But they can all miss the same rare prefixes, and agree on far too little.
//! So the estimate is marked as not reliable if they disagree widely, if too many paths could hang
//! on the luck of one prefix, or if a population that is grown in another way finds far more.
//!
//! No sample can bound a count from above. The number of *walks* does: they spell the word as
//! paths do, but may use a cell twice.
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

mod estimate;
mod free_space;
mod guide;
mod logarithms;
mod population;
mod prefix;
mod samples;
mod sampling;
mod starts;
mod taken;
mod thinning;

use fastrand::Rng;
use wordsearch_core::{Board, GaveUp, Meter, Spellings, Stop, Symbol, Word};

pub use crate::estimate::Estimate;
use crate::logarithms::add_logarithms;
use crate::population::Population;
use crate::samples::Samples;
use crate::sampling::Sampling;
use crate::thinning::Aim;

/// About a second. The effort is in steps, so that a seed always gives the same estimate.
const STEPS_FOR_A_COUNT: u64 = 120_000_000;
/// A long word gets this many steps for each letter, or its populations would be too small to
/// survive, up to a limit.
const STEPS_PER_LETTER: u64 = 100_000;
const MOST_STEPS: u64 = 1_000_000_000;

/// Estimates the number of paths that spell `word`, from the meter's seed.
///
/// It takes a few seconds at most for a word of up to a thousand letters, and up to ten for a longer
/// one. If the prefixes are few enough to keep them all, the result is exact and its interval is
/// a point.
pub fn estimate_count(board: &Board, word: &str, meter: &mut Meter) -> Result<Estimate, GaveUp> {
    meter.set_method("estimate");
    meter.supervise(|meter| {
        let Spellings { splits, paths } = Spellings::new(board, word, meter)?;
        let mut samples = Samples::new(paths, &splits, meter.seed());
        let steps = |split: &[Symbol]| {
            let steps = STEPS_PER_LETTER * split.len() as u64;
            steps.clamp(STEPS_FOR_A_COUNT, MOST_STEPS) / splits.len() as u64
        };
        let paths = |prefixes: &[f64]| prefixes[prefixes.len() - 1];
        for split in &splits {
            samples.add(&Sampling::of_paths(board, split, meter)?, steps(split), paths, meter)?;
        }
        // What is a rare prefix from one end of the word is often common from the other.
        for split in &splits {
            let reverse: Vec<Symbol> = split.iter().rev().copied().collect();
            if reverse == *split || !samples.is_worth_checking() {
                continue;
            }
            let sampling = Sampling::of_paths(board, &reverse, meter)?;
            for aim in [Aim::Measure, Aim::Explore] {
                samples.check(&sampling, aim, steps(split), paths, meter)?;
            }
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
