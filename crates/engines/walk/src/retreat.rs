//! The simplest technique: walk the whole word again and again, cutting no run short.

use fastrand::Rng;
use wordsearch_core::{Meter, Stop, Verdict};
use wordsearch_schedule::Engine;

use crate::chance::restart_scale;
use crate::either_colour::Searcher;
use crate::rare_letters::RareLetters;
use crate::space::Space;
use crate::walker::{Stretch, Walker};

/// The least patient walk tries this many cells for each letter, without getting further than
/// before, and then starts afresh. That pays for a few retreats all the way to the start.
const TRIES_PER_LETTER: u64 = 8;

pub(crate) fn start<'a>(space: Space<'a>, rng: Rng) -> Box<dyn Searcher + 'a> {
    let walker = Walker::exact(space.clone());
    let (rare_letters, attempts, free_steps, pinned_steps) = Default::default();
    Box::new(Retreat { space, walker, rare_letters, attempts, free_steps, pinned_steps, rng })
}

struct Retreat<'a> {
    space: Space<'a>,
    walker: Walker<'a>,
    /// Looked for once a first walk has failed.
    rare_letters: Option<RareLetters>,
    attempts: u64,
    /// Pins can be wrong, so walks with and without them get equal effort.
    free_steps: u64,
    pinned_steps: u64,
    rng: Rng,
}

impl Searcher for Retreat<'_> {}

impl Engine for Retreat<'_> {
    fn method(&self) -> &'static str {
        "walk (retreat)"
    }

    fn resume(&mut self, ration: u64, meter: &mut Meter) -> Result<Option<Verdict>, Stop> {
        let end = meter.steps().saturating_add(ration);
        while meter.steps() < end {
            let before = meter.steps();
            if self.attempts > 0 && self.rare_letters.is_none() {
                self.rare_letters = Some(RareLetters::of(&self.space, meter)?);
            }
            let may_pin = self.pinned_steps < self.free_steps
                && self.rare_letters.as_ref().is_some_and(RareLetters::any);
            let verdict = if may_pin {
                self.walk_pinned(meter)?
            } else {
                self.attempts += 1;
                walk_whole(&mut self.walker, &self.space, self.attempts, &mut self.rng, meter)?
            };
            if verdict.is_some() {
                return Ok(verdict);
            }
            *if may_pin { &mut self.pinned_steps } else { &mut self.free_steps } +=
                meter.steps() - before;
        }
        Ok(None)
    }
}

impl Retreat<'_> {
    /// Pins the rare letters, and walks between them for as long again as that took.
    fn walk_pinned(&mut self, meter: &mut Meter) -> Result<Option<Verdict>, Stop> {
        let start = meter.steps();
        let (Some(rare_letters), Some(layers)) = (&self.rare_letters, self.space.layers) else {
            return Ok(None);
        };
        let Some(layers) = rare_letters.pin(layers, &mut self.rng, meter)? else { return Ok(None) };
        let end = meter.steps().saturating_add(meter.steps() - start);
        let space = Space { layers: Some(&layers), ..self.space.clone() };
        let mut walker = Walker::exact(space.clone());
        loop {
            self.attempts += 1;
            let verdict = walk_whole(&mut walker, &space, self.attempts, &mut self.rng, meter)?;
            if verdict.is_some() || meter.steps() >= end {
                return Ok(verdict);
            }
        }
    }
}

fn walk_whole(
    walker: &mut Walker<'_>,
    space: &Space<'_>,
    attempt: u64,
    rng: &mut Rng,
    meter: &mut Meter,
) -> Result<Option<Verdict>, Stop> {
    let length = space.word.len();
    let tries = TRIES_PER_LETTER * length as u64 * restart_scale(attempt);
    let partial = walker.walk(&Stretch::whole(length), tries, rng, meter)?;
    Ok((partial.len() == length).then(|| space.found(partial.into_iter().map(|(_, spot)| spot))))
}
