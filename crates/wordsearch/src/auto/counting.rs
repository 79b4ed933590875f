//! `auto` for all the paths of one word.
//!
//! A count cannot be handed from one method to another, so a wrong start is all waste. The costs
//! are therefore forecast: `bitboard`'s by sampling its search tree, and `frontier`'s from the
//! width of the board. Only `constraint` has to be tried, and only if the paths are few.

use wordsearch_bitboard::Bitboard;
use wordsearch_constraint::Constraint;
use wordsearch_core::{Board, Count, Meter, OnPath, Solver, Stop, Verdict, Word};
use wordsearch_deduce::tables::{Layers, LetterSupply};
use wordsearch_estimate::{rough_count, rough_prefix_counts};
use wordsearch_frontier::Frontier;

use super::single::find;
use super::{Auto, Part, without_bitboard};
use crate::prune::{Prune, last_is_rarer, reversed};

/// A search that letter frequencies put below this many steps is not worth a forecast.
const SMALL_SEARCH: f64 = 60_000.0;
/// About a millisecond of plain search. Choosing with care would cost a good part of that.
const SHORT_SEARCH: f64 = 150_000.0;
/// A sample takes this share of the steps that it is about, within limits.
const SAMPLE_SHARE: f64 = 0.03;
const LEAST_SAMPLE_PER_LETTER: u64 = 200;
const LARGEST_SAMPLE: f64 = 2e5;
/// A sample of a lopsided tree falls short, so plain search gets this many times its forecast.
const FORECAST_MARGIN: f64 = 8.0;
/// The steps of the other methods that take as long as one of `bitboard`'s when it counts.
const STEPS_PER_PLAIN_STEP: f64 = 2.0;
/// About what `constraint` spends on each path that it counts, in steps for each letter.
const CONSTRAINT_STEPS_PER_LETTER: f64 = 30.0;
/// Plain search will never finish this many steps.
const HOPELESS_SEARCH: f64 = 1e10;
/// If plain search finds no path in this many steps, it is too lost to list them all.
const LISTING_TRIAL_STEPS: u64 = 1 << 20;

pub(super) fn count(
    auto: Auto,
    board: &Board,
    word: Word<'_>,
    meter: &mut Meter,
) -> Result<Count, Stop> {
    if !auto.uses(Part::Bitboard) {
        return without_bitboard::count(auto, board, word, meter);
    }
    let supply = LetterSupply::new(board);
    meter.set_method("bitboard");
    if supply.shortage(word).is_some() {
        return Ok(Count::ZERO);
    }
    let mut plain = Plain { board, word, is_backwards: last_is_rarer(&supply, &word), steps: 0.0 };
    if let Some(steps) = plain.steps_if_small(&supply)
        && let Some(count) = plain.count(SHORT_SEARCH.max(steps * FORECAST_MARGIN), meter)?
    {
        return Ok(count);
    }

    plain.steps = plain.steps.max(plain.sample(plain.is_backwards, meter)?);
    let mut may_sweep = auto.uses(Part::Frontier);
    let mut sweep_if_cheaper = |plain: &Plain, meter: &mut Meter| {
        let rival_steps = plain.steps * STEPS_PER_PLAIN_STEP;
        if !may_sweep || !Frontier::counts_within(board, word, rival_steps, meter)? {
            return Ok(None);
        }
        may_sweep = false;
        meter.set_method("frontier");
        meter.ration(u64::MAX, |meter| Frontier::new().search_big_count(board, word, meter))
    };
    if let Some(count) = sweep_if_cheaper(&plain, meter)? {
        return Ok(count);
    }
    if plain.steps < SHORT_SEARCH
        && let Some(count) = plain.count(SHORT_SEARCH, meter)?
    {
        return Ok(count);
    }

    let mut is_present = false;
    loop {
        plain.take_the_better_end(meter)?;
        if let Some(count) = sweep_if_cheaper(&plain, meter)? {
            return Ok(count);
        }
        let paths = plain.paths(meter)?;
        if paths == 0.0 && plain.steps > HOPELESS_SEARCH && !is_present {
            // The search for one path has more ways to show that there is none.
            is_present = matches!(find(auto, &[], board, word, meter)?, Verdict::Found(_));
            if !is_present {
                return Ok(Count::ZERO);
            }
        }
        let rival_steps = plain.steps * STEPS_PER_PLAIN_STEP;
        if auto.uses(Part::Constraint)
            && paths * word.len() as f64 * CONSTRAINT_STEPS_PER_LETTER < rival_steps
        {
            meter.set_method("constraint");
            let solver = Constraint::with_rules(auto.rules);
            let attempt = |meter: &mut Meter| solver.search_big_count(board, word, meter);
            if let Some(count) = meter.ration((2.0 * rival_steps) as u64, attempt)? {
                return Ok(count);
            }
        }
        if let Some(count) = plain.count(plain.steps * FORECAST_MARGIN, meter)? {
            return Ok(count);
        }
    }
}

/// Lists the paths. That takes as long as they are many, so what matters is that they start.
pub(super) fn list(
    auto: Auto,
    board: &Board,
    word: Word<'_>,
    meter: &mut Meter,
    on_path: &mut OnPath<'_>,
) -> Result<(), Stop> {
    if !auto.uses(Part::Bitboard) {
        return without_bitboard::list(auto, board, word, meter, on_path);
    }
    let plain = Prune(Bitboard::new());
    meter.set_method("bitboard+prune");
    match meter.ration(LISTING_TRIAL_STEPS, |meter| plain.search_first(board, word, meter))? {
        Some(Verdict::Absent(_)) => return Ok(()),
        Some(Verdict::Found(_)) => return plain.search(board, word, meter, on_path),
        None => {}
    }
    if let Verdict::Absent(_) = find(auto, &[], board, word, meter)? {
        Ok(())
    } else if auto.uses(Part::Constraint) && Layers::would_fit(board, word, meter) {
        meter.set_method("constraint");
        Constraint::with_rules(auto.rules).search(board, word, meter, on_path)
    } else {
        meter.set_method("bitboard+prune");
        plain.search(board, word, meter, on_path)
    }
}

/// Counting with `bitboard`, and what is known of its cost.
struct Plain<'a> {
    board: &'a Board,
    word: Word<'a>,
    is_backwards: bool,
    /// The steps that it is expected to take.
    steps: f64,
}

impl Plain<'_> {
    /// Counts within `ration` steps, or else learns that it takes more.
    fn count(&mut self, ration: f64, meter: &mut Meter) -> Result<Option<Count>, Stop> {
        meter.set_method("bitboard");
        self.steps = self.steps.max(2.0 * ration);
        let reverse = self.is_backwards.then(|| reversed(self.word));
        let word = reverse.as_ref().map_or(self.word, |reverse| self.word.with_symbols(reverse));
        meter.ration(ration as u64, |meter| {
            Bitboard::new().search_big_count(self.board, word, meter)
        })
    }

    /// The steps if the board's letters lay at random, unless those are many for its size.
    fn steps_if_small(&self, supply: &LetterSupply) -> Option<f64> {
        let Self { board, word, is_backwards, .. } = *self;
        // A path that avoids itself has about this many ways on.
        let branching = if board.adjacency().has_diagonals() { 5.8 } else { 2.6 };
        let cells = board.cell_count() as f64;
        let (mut prefixes, mut steps) = (cells / branching, 0.0);
        for position in 0..Bitboard::letters_walked(board, word.len()) {
            let letter = word[if is_backwards { word.len() - 1 - position } else { position }];
            prefixes *= branching * supply.of(letter) as f64 / cells;
            steps += prefixes;
            if steps > SMALL_SEARCH + 4.0 * cells {
                return None;
            }
            if prefixes < 1e-3 {
                break;
            }
        }
        // However unlikely, the word may be there, and then it is walked.
        Some(steps + word.len() as f64)
    }

    fn effort(&self) -> u64 {
        let share = (self.steps * SAMPLE_SHARE).min(LARGEST_SAMPLE) as u64;
        share.max(LEAST_SAMPLE_PER_LETTER * self.word.len() as u64)
    }

    /// The steps from one end, by a sample of the search tree.
    fn sample(&self, is_backwards: bool, meter: &mut Meter) -> Result<f64, Stop> {
        meter.set_method("estimate");
        let letters = if is_backwards { reversed(self.word) } else { self.word.to_vec() };
        let walked = &letters[..Bitboard::letters_walked(self.board, letters.len())];
        Ok(rough_prefix_counts(self.board, self.word.with_symbols(walked), self.effort(), meter)?
            .iter()
            .sum())
    }

    /// Samples mostly fall short, so the present end is kept unless the other is far better.
    fn take_the_better_end(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        let present = self.sample(self.is_backwards, meter)?;
        let other = self.sample(!self.is_backwards, meter)?;
        // A sample that fell far short of what is known says nothing of either end.
        let is_credible = other > self.steps / 1000.0 && present > self.steps / FORECAST_MARGIN;
        self.steps = self.steps.max(present);
        if is_credible && other < present / FORECAST_MARGIN {
            (self.is_backwards, self.steps) = (!self.is_backwards, self.steps / 2.0);
        }
        Ok(())
    }

    /// Roughly how many paths there are.
    fn paths(&self, meter: &mut Meter) -> Result<f64, Stop> {
        meter.set_method("estimate");
        let cost = (self.word.len() * self.board.cell_count()) as f64;
        let paths = match cost < self.steps {
            true => rough_count(self.board, self.word, self.effort(), meter)?,
            false => rough_prefix_counts(self.board, self.word, self.effort(), meter)?
                [self.word.len() - 1],
        };
        Ok(paths)
    }
}
