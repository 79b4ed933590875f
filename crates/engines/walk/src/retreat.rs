//! The simplest technique: walk the whole word again and again, cutting no run short.

use fastrand::Rng;
use wordsearch_core::{Meter, Stop, Verdict};

use crate::chance::restart_scale;
use crate::either_colour::Searcher;
use crate::rare_letters;
use crate::space::Space;
use crate::walker::{Stretch, Walker};

/// The least patient walk tries this many cells for each letter, without getting further than
/// before, and then starts afresh. That pays for a few retreats all the way to the start.
const TRIES_PER_LETTER: u64 = 8;

pub(crate) fn start<'a>(space: Space<'a>, rng: Rng) -> Box<dyn Searcher + 'a> {
    let walker = Walker::exact(space);
    Box::new(Retreat { walker, rare_positions: None, attempts: 0, credit_for_pins: 0, rng })
}

struct Retreat<'a> {
    walker: Walker<'a>,
    /// Looked for once a first walk has failed.
    rare_positions: Option<Vec<usize>>,
    attempts: u64,
    /// Pins can be wrong, so walks with them get only as many steps as those without.
    credit_for_pins: i64,
    rng: Rng,
}

impl Searcher for Retreat<'_> {
    fn advance(&mut self, meter: &mut Meter) -> Result<Option<Verdict>, Stop> {
        let Self { walker, rare_positions, attempts, credit_for_pins, rng } = self;
        let start = meter.steps();
        if *attempts > 0 && rare_positions.is_none() {
            *rare_positions = Some(rare_letters::positions(&walker.space, meter)?);
        }
        let rare = rare_positions.as_deref().unwrap_or_default();
        let may_pin = *credit_for_pins > 0 && !rare.is_empty();
        let mut verdict = None;
        if !may_pin {
            verdict = walk_whole(walker, attempts, rng, meter)?;
        } else if let (Some(layers), before) = (walker.space.layers, meter.steps())
            && let Some(pinned) = rare_letters::pin(rare, layers, rng, meter)?
        {
            // It walks between the pins for as long again as they took to place.
            let end = meter.steps().saturating_add((meter.steps() - before).max(1));
            let mut walker = Walker::exact(Space { layers: Some(&pinned), ..walker.space.clone() });
            while verdict.is_none() && meter.steps() < end {
                verdict = walk_whole(&mut walker, attempts, rng, meter)?;
            }
        }
        *credit_for_pins += (meter.steps() - start) as i64 * if may_pin { -1 } else { 1 };
        Ok(verdict)
    }
}

fn walk_whole(
    walker: &mut Walker<'_>,
    attempts: &mut u64,
    rng: &mut Rng,
    meter: &mut Meter,
) -> Result<Option<Verdict>, Stop> {
    *attempts += 1;
    let length = walker.space.word.len();
    let tries = TRIES_PER_LETTER * length as u64 * restart_scale(*attempts);
    let path = walker.walk(&Stretch::whole(length), tries, rng, meter)?;
    Ok((path.len() == length).then(|| walker.space.found(path.into_iter().map(|(_, spot)| spot))))
}
