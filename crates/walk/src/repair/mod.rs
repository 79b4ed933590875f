//! Laying the word with its runs cut short, then lengthening the runs where they lie.
//!
//! The draft is always a valid path for some shortened word. Three edits bring it nearer the
//! real one: detours, reworking a run's end, and re-routing some runs with the rest held still.

mod detour;
mod draft;
mod ends;
mod reroute;

use std::rc::Rc;

use fastrand::Rng;
use wordsearch_core::{Meter, Stop};
use wordsearch_deduce::Spot;

use self::draft::{Draft, End, Side};
use crate::chance::{below, restart_scale};
use crate::runs::Runs;
use crate::search::Technique;
use crate::terrain::Terrain;
use crate::walker::{Stretch, Walker};

/// The steps, for each letter, that the least patient attempt waits for a better draft.
const PATIENCE_PER_LETTER: u64 = 1000;
/// A draft that lacks fewer cells than this is worth waiting longer for.
const NEARLY_DONE: u64 = 16;
const FIRST_SKETCH_STAMINA: u64 = 1000;
/// Re-routing gets this many steps for each that the local edits get.
const REROUTE_SHARE: i64 = 2;
/// How often the edit goes to a neighbour of the short run, to shake cells loose.
const NEIGHBOUR_CHANCE: f32 = 0.3;
const STEAL_CHANCE: f32 = 0.7;

pub(crate) struct Repair<'a> {
    draft: Draft<'a>,
    walker: Walker<'a>,
    attempts: u64,
    /// The fewest cells that this attempt has lacked, and the steps left to better that.
    least_lack: usize,
    patience: u64,
    reroute_credit: i64,
}

impl<'a> Repair<'a> {
    pub(crate) fn new(terrain: Terrain<'a>, runs: Rc<Runs>) -> Self {
        let (walker, draft) =
            (Walker::new(terrain.clone(), Some(Rc::clone(&runs))), Draft::new(terrain, runs));
        Self { draft, walker, attempts: 0, least_lack: 0, patience: 0, reroute_credit: 0 }
    }

    fn start_afresh(&mut self, rng: &mut Rng, meter: &mut Meter) -> Result<(), Stop> {
        (self.attempts, self.least_lack) = (self.attempts + 1, usize::MAX);
        (0..self.draft.runs.len()).for_each(|run| self.draft.release(run));
        let whole = Stretch::whole(self.draft.terrain.word.len());
        self.draft.fill(&self.walker.walk(&whole, FIRST_SKETCH_STAMINA, rng, meter)?);
        Ok(())
    }

    fn edit(&mut self, run: usize, rng: &mut Rng, meter: &mut Meter) -> Result<(), Stop> {
        let (draft, before) = (&mut self.draft, meter.steps());
        if self.reroute_credit > 0 && draft.runs.len() > 1 {
            reroute::reroute(draft, &mut self.walker, run, rng, meter)?;
            self.reroute_credit -= (meter.steps() - before) as i64;
        } else {
            let run = if rng.f32() < NEIGHBOUR_CHANCE {
                neighbouring_run(draft, run, rng).unwrap_or(run)
            } else {
                run
            };
            detour::add_detours(draft, run, rng.f32() < STEAL_CHANCE, rng, meter)?;
            ends::rework(draft, End::either(run, rng), rng, meter)?;
            let spent = (meter.steps() - before) as i64 + draft.runs.len() as i64;
            self.reroute_credit = self.reroute_credit.saturating_add(spent * REROUTE_SHARE);
        }
        Ok(())
    }

    /// A run that is short, or that ends the draft before the word ends.
    fn pick_unfinished(&self, rng: &mut Rng) -> Option<usize> {
        let (draft, last) = (&self.draft, self.draft.runs.len() - 1);
        let is_open =
            |run, side, final_run| run != final_run && draft.partner(End { run, side }).is_none();
        let laid = (0..=last).filter(|&run| !draft.filled(run).is_empty());
        let unfinished: Vec<usize> = laid
            .filter(|&run| {
                draft.is_short(run)
                    || is_open(run, Side::Front, 0)
                    || is_open(run, Side::Back, last)
            })
            .collect();
        (!unfinished.is_empty()).then(|| unfinished[below(unfinished.len(), rng)])
    }
}

impl Technique for Repair<'_> {
    fn work(
        &mut self,
        steps: u64,
        rng: &mut Rng,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Spot>>, Stop> {
        let end = meter.steps().saturating_add(steps);
        while meter.steps() < end {
            let before = meter.steps();
            self.draft.charge(1 + self.draft.runs.len() as u64, meter)?;
            match self.pick_unfinished(rng).filter(|_| self.patience > 0) {
                Some(run) => self.edit(run, rng, meter)?,
                None => self.start_afresh(rng, meter)?,
            }
            self.patience = self.patience.saturating_sub(meter.steps() - before);

            let lack = self.draft.total_lack();
            if lack == 0 {
                return Ok(Some(self.draft.path().to_vec()));
            }
            if lack < self.least_lack {
                let patience = PATIENCE_PER_LETTER
                    * self.draft.terrain.word.len() as u64
                    * restart_scale(self.attempts);
                (self.least_lack, self.patience) =
                    (lack, patience.saturating_mul(1 + NEARLY_DONE / lack as u64));
            }
        }
        Ok(None)
    }
}

/// Another run that lies next to this one on the board, if a few tries meet one.
fn neighbouring_run(draft: &Draft, run: usize, rng: &mut Rng) -> Option<usize> {
    let (grid, filled) = (&draft.terrain.grid, draft.filled(run));
    (0..8).find_map(|_| {
        let spot = grid.step(
            draft.spot(filled.start + below(filled.len(), rng)),
            below(grid.directions(), rng),
        );
        draft
            .position_at(spot)
            .map(|position| draft.runs.containing(position))
            .filter(|&other| other != run)
    })
}
