//! Laying the word with its runs cut short, then lengthening the runs where they lie.
//!
//! The draft is always a valid path for some shortened word. Three edits bring it nearer the
//! real one: detours, reworking a run's end, and re-routing some runs with the rest held still.

mod detour;
mod draft;
mod ends;
mod reroute;

use fastrand::Rng;
use wordsearch_core::{Meter, Stop, Verdict};

use self::draft::{Draft, End, Side};
use crate::chance::{below, restart_scale};
use crate::either_colour::Searcher;
use crate::space::Space;
use crate::walker::{Stretch, Walker};

/// The steps, for each letter, that the least patient attempt waits for a better draft.
const PATIENCE_PER_LETTER: u64 = 1000;
/// A draft that lacks fewer cells than this is worth waiting longer for.
const NEARLY_DONE: u64 = 16;
const FIRST_PATH_TRIES: u64 = 1000;
/// Re-routing gets this many steps for each that the local edits get.
const REROUTE_SHARE: i64 = 2;
/// How often the edit goes to a neighbour of the short run, to shake cells loose.
const NEIGHBOUR_CHANCE: f32 = 0.3;
const STEAL_CHANCE: f32 = 0.7;

pub(crate) fn start<'a>(space: Space<'a>, rng: Rng) -> Box<dyn Searcher + 'a> {
    let (walker, draft) = (Walker::cutting_runs(space.clone()), Draft::new(space));
    let (attempts, least_lack, patience, reroute_credit) = Default::default();
    Box::new(Repair { draft, walker, attempts, least_lack, patience, reroute_credit, rng })
}

struct Repair<'a> {
    draft: Draft<'a>,
    walker: Walker<'a>,
    attempts: u64,
    /// The fewest cells that this attempt has lacked, and the steps left to better that.
    least_lack: usize,
    patience: u64,
    reroute_credit: i64,
    rng: Rng,
}

impl Repair<'_> {
    fn start_afresh(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        (self.attempts, self.least_lack) = (self.attempts + 1, usize::MAX);
        (0..self.draft.runs.len()).for_each(|run| self.draft.release(run));
        let whole = Stretch::whole(self.draft.space.word.len());
        self.draft.fill(&self.walker.walk(&whole, FIRST_PATH_TRIES, &mut self.rng, meter)?);
        Ok(())
    }

    fn edit(&mut self, run: usize, meter: &mut Meter) -> Result<(), Stop> {
        let (draft, rng, before) = (&mut self.draft, &mut self.rng, meter.steps());
        if self.reroute_credit > 0 && draft.runs.len() > 1 {
            reroute::reroute(draft, &mut self.walker, run, rng, meter)?;
            self.reroute_credit -= (meter.steps() - before) as i64;
        } else {
            let other = (rng.f32() < NEIGHBOUR_CHANCE).then(|| draft.neighbouring_run(run, rng));
            let run = other.flatten().unwrap_or(run);
            detour::add_detours(draft, run, rng.f32() < STEAL_CHANCE, rng, meter)?;
            ends::rework(draft, End::either(run, rng), rng, meter)?;
            let spent = (meter.steps() - before) as i64 + draft.runs.len() as i64;
            self.reroute_credit = self.reroute_credit.saturating_add(spent * REROUTE_SHARE);
        }
        Ok(())
    }

    /// A run that is short, or that ends the draft before the word ends.
    fn pick_unfinished(&mut self) -> Option<usize> {
        let (draft, last) = (&self.draft, self.draft.runs.len() - 1);
        let is_open =
            |run, side, final_run| run != final_run && draft.partner(End { run, side }).is_none();
        let is_unfinished = |&run: &usize| {
            draft.is_short(run) || is_open(run, Side::Front, 0) || is_open(run, Side::Back, last)
        };
        let laid = (0..=last).filter(|&run| !draft.filled(run).is_empty());
        let unfinished = Vec::from_iter(laid.filter(is_unfinished));
        (!unfinished.is_empty()).then(|| unfinished[below(unfinished.len(), &mut self.rng)])
    }
}

impl Searcher for Repair<'_> {
    fn advance(&mut self, meter: &mut Meter) -> Result<Option<Verdict>, Stop> {
        let before = meter.steps();
        self.draft.charge(1 + self.draft.runs.len() as u64, meter)?;
        match self.pick_unfinished().filter(|_| self.patience > 0) {
            Some(run) => self.edit(run, meter)?,
            None => self.start_afresh(meter)?,
        }
        self.patience = self.patience.saturating_sub(meter.steps() - before);

        let (space, lack) = (&self.draft.space, self.draft.total_lack());
        if lack < self.least_lack {
            space.show(self.draft.placed(), meter);
            let patience = PATIENCE_PER_LETTER * space.word.len() as u64;
            let scale = restart_scale(self.attempts) * (1 + NEARLY_DONE / lack.max(1) as u64);
            (self.least_lack, self.patience) = (lack, patience.saturating_mul(scale));
        }
        Ok((lack == 0).then(|| space.found(self.draft.used_spots())))
    }
}
