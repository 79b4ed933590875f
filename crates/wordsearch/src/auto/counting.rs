//! `auto` for all the paths of one word.
//!
//! Bit planes finish nearly every count in their first ration. A count cannot be handed from one
//! method to another, so after that the costs are forecast: backtracking's from its pace or by
//! sampling its search tree, and `frontier`'s from the width of the board. Only `constraint` has to
//! be tried, and only if the paths are few.

use wordsearch_bitboard::Bitboard;
use wordsearch_constraint::Constraint;
use wordsearch_core::{Board, CodeRoom, Count, GaveUp, Meter, OnPath, Solver, Stop, Verdict, Word};
use wordsearch_deduce::tables::Layers;
use wordsearch_estimate::{rough_count, rough_prefix_counts};
use wordsearch_frontier::Frontier;
use wordsearch_scan::{Progress, Scan};

use super::engines::{Engines, Part};
use super::single::{find, first_try_steps};
use crate::prune::Prune;

/// A fraction of a millisecond of backtracking. A forecast would cost a good part of that.
const SHORT_SEARCH: u64 = 30_000;
/// A word that repeats one letter this often gets its forecast at once, since `frontier` may count
/// it in less time than a short search takes.
const LONG_RUN: usize = 11;
/// A sample takes this share of the steps that it is about, within limits.
const SAMPLE_SHARE: f64 = 0.03;
const LEAST_SAMPLE_PER_LETTER: u64 = 200;
const LARGEST_SAMPLE: f64 = 2e5;
/// A forecast for a lopsided tree falls short, so backtracking gets this many times its forecast.
const FORECAST_MARGIN: f64 = 8.0;
/// The steps of the other methods that take as long as one of backtracking's when it counts.
const STEPS_PER_PLAIN_STEP: f64 = 2.0;
/// About what `constraint` spends on each path that it counts, in steps for each letter.
const CONSTRAINT_STEPS_PER_LETTER: f64 = 30.0;
/// Backtracking will never finish this many steps.
const HOPELESS_SEARCH: f64 = 1e10;
/// If backtracking finds no path in this many steps, it is too lost to list them all.
const LISTING_TRIAL_STEPS: u64 = 1 << 20;

const NONE_LEFT: GaveUp = GaveUp::Unsupported("the engines that could do this are switched off");

#[inline]
pub(super) fn count(
    auto: &Engines,
    board: &Board,
    word: Word<'_>,
    meter: &mut Meter,
) -> Result<Count, Stop> {
    let mut plain = Plain::new(auto, board, word);
    let patience = if word.length() >= LONG_RUN && is_one_run(word) { 0 } else { SHORT_SEARCH };
    match plain.count(patience + first_try_steps(board, word.length()), meter)? {
        Some(count) => Ok(count),
        None => count_hard(plain, meter),
    }
}

fn is_one_run(word: Word<'_>) -> bool {
    let room = &mut CodeRoom::default();
    let codes = word.codes(room);
    codes.iter().all(|code| code == codes.at(0))
}

fn count_hard(mut plain: Plain<'_>, meter: &mut Meter) -> Result<Count, Stop> {
    let Plain { auto, board, word, .. } = plain;
    let (mut may_sweep, mut is_present) = (auto.uses(Part::Frontier), false);
    loop {
        let steps = plain.forecast(meter)?;
        let rival_steps = steps * STEPS_PER_PLAIN_STEP;
        if may_sweep && Frontier::counts_within(board, word, rival_steps, meter)? {
            may_sweep = false;
            meter.set_method("frontier");
            let sweep = |meter: &mut Meter| Frontier::new().search_big_count(board, word, meter);
            if let Some(count) = meter.ration(u64::MAX, sweep)? {
                return Ok(count);
            }
        }
        if plain.solver().is_none() {
            return Err(meter.give_up(NONE_LEFT));
        }
        let paths = plain.paths(steps, meter)?;
        if paths == 0.0 && steps > HOPELESS_SEARCH && !is_present {
            // The search for one path has more ways to show that there is none.
            is_present = matches!(find(auto, board, word, meter)?, Verdict::Found(_));
            if !is_present {
                return Ok(Count::ZERO);
            }
        }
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
        if let Some(count) = plain.count((steps * FORECAST_MARGIN) as u64, meter)? {
            return Ok(count);
        }
    }
}

/// Lists the paths. That takes as long as they are many, so what matters is that they start.
#[inline]
pub(super) fn list(
    auto: &Engines,
    board: &Board,
    word: Word<'_>,
    meter: &mut Meter,
    on_path: &mut OnPath<'_>,
) -> Result<(), Stop> {
    let mut plain = Plain::new(auto, board, word);
    if auto.uses(Part::Scan) {
        let steps = LISTING_TRIAL_STEPS + first_try_steps(board, word.length());
        if meter.ration(steps, |meter| plain.run(Some(on_path), meter))?.is_some() {
            return Ok(());
        }
    }
    if plain.progress.paths() == 0 {
        if let Verdict::Absent(_) = find(auto, board, word, meter)? {
            return Ok(());
        }
        if auto.uses(Part::Constraint) && Layers::would_fit(board, word, meter) {
            meter.set_method("constraint");
            return Constraint::with_rules(auto.rules).search(board, word, meter, on_path);
        }
    }
    plain.run(Some(on_path), meter).map(drop)
}

/// Backtracking through every path, and what is known of its cost.
struct Plain<'a> {
    auto: &'a Engines,
    board: &'a Board,
    word: Word<'a>,
    progress: Progress,
    /// The rations that have not been enough.
    steps_spent: u64,
}

impl<'a> Plain<'a> {
    #[inline]
    fn new(auto: &'a Engines, board: &'a Board, word: Word<'a>) -> Self {
        Self { auto, board, word, progress: Progress::default(), steps_spent: 0 }
    }

    /// The quickest part that is switched on.
    #[inline]
    fn solver(&self) -> Option<Part> {
        [Part::Scan, Part::Bitboard, Part::Constraint]
            .into_iter()
            .find(|&part| self.auto.uses(part))
    }

    /// Counts the paths, or lists them. Only `scan` carries on from where it last stopped.
    #[inline]
    fn run(&mut self, on_path: Option<&mut OnPath<'_>>, meter: &mut Meter) -> Result<Count, Stop> {
        let Self { board, word, .. } = *self;
        let (method, solver): (_, &dyn Solver) = match self.solver() {
            Some(Part::Scan) => {
                meter.set_method("scan");
                return Scan::new()
                    .resume(board, word, &mut self.progress, on_path, meter)
                    .map(Count::from);
            }
            Some(Part::Bitboard) => ("bitboard", &Prune(Bitboard::new())),
            Some(_) => ("constraint", &Constraint::with_rules(self.auto.rules)),
            None => return Err(meter.give_up(NONE_LEFT)),
        };
        meter.set_method(method);
        match on_path {
            Some(on_path) => solver.search(board, word, meter, on_path).map(|()| Count::ZERO),
            None => solver.search_big_count(board, word, meter),
        }
    }

    /// Counts within `ration` steps, or else learns that it takes more.
    #[inline]
    fn count(&mut self, ration: u64, meter: &mut Meter) -> Result<Option<Count>, Stop> {
        self.steps_spent = self.steps_spent.saturating_add(ration);
        meter.ration(ration, |meter| self.run(None, meter))
    }

    /// The steps that are still to come.
    fn forecast(&self, meter: &mut Meter) -> Result<f64, Stop> {
        let (spent, cells) = (self.steps_spent as f64, self.board.cell_count() as f64);
        if self.solver().is_none() {
            return Ok(f64::INFINITY);
        }
        if let Some(done) = self.progress.cells_done() {
            return Ok(spent * (cells / done as f64 - 1.0).max(0.5));
        }
        // One start has taken all the steps, and only a sample can say how large its tree is.
        meter.set_method("estimate");
        let prefixes = rough_prefix_counts(self.board, self.word, self.effort(spent), meter)?;
        let walked = &prefixes[..prefixes.len().saturating_sub(2)];
        Ok(walked.iter().sum::<f64>().max(2.0 * spent))
    }

    fn effort(&self, steps: f64) -> u64 {
        let share = (steps * SAMPLE_SHARE).min(LARGEST_SAMPLE) as u64;
        share.max(LEAST_SAMPLE_PER_LETTER * self.word.len() as u64)
    }

    /// Roughly how many paths there are, if backtracking has about this many `steps` to go.
    fn paths(&self, steps: f64, meter: &mut Meter) -> Result<f64, Stop> {
        let Self { board, word, progress, steps_spent, .. } = *self;
        if progress.paths() > 0 {
            return Ok(progress.paths() as f64 * (1.0 + steps / steps_spent as f64));
        }
        meter.set_method("estimate");
        Ok(match ((word.len() * board.cell_count()) as f64) < steps {
            true => rough_count(board, word, self.effort(steps), meter)?,
            false => rough_prefix_counts(board, word, self.effort(steps), meter)?[word.len() - 1],
        })
    }
}
