//! Refuting a word at its tightest places, by short searches that remember their dead ends.
//!
//! A long word is often absent because some stretch of 30 to 100 letters cannot be laid without
//! crossing itself. The layers cannot see that, and backtracking proves it again for every way of
//! laying the letters before. But a dead end depends only on the few used cells that it ran into.
//! Remembered with those, it is recognised however the path came to use them.

mod probe;
mod table;

use wordsearch_core::{About, Board, GaveUp, Meter, OnPath, Reason, Solver, Stop, Verdict, Word};
use wordsearch_schedule::Engine;

use self::probe::{ProbeEnd, Prober};
use self::table::Key;
use crate::candidates::{Candidates, Deduction, layers_of};
use crate::layers::Layers;
use crate::rules::Rules;
use crate::stages::deduce;

/// Each round probes from this many positions, both ways. They are those with the fewest cells.
const MOST_ANCHORS: usize = 64;

/// Anchors nearer than this would repeat each other's work.
const ANCHOR_SPACING: usize = 8;

/// The steps for a probe in the first round. Each round allows half as many again.
const FIRST_PATIENCE: u64 = 3000;

/// An anchor is left once its failed probes outnumber its refuted cells by this many.
const FAILURES_ALLOWED: usize = 2;

/// The dead ends may take this fraction of the memory limit, and no more than the cache repays.
const SHARE_OF_MEMORY: usize = 16;
const MOST_BYTES: usize = 12 << 20;

/// The rule [`DeadEnds`](crate::Rule::DeadEnds) as a solver of its own, after the other rules.
///
/// It is made to refute words. It finds one only when a probe happens to run from end to end.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct DeadEnds;

impl DeadEnds {
    const NAME: &str = "dead-ends";

    /// The solver.
    pub const fn new() -> Self {
        Self
    }

    /// The search in the candidates that [`deduce`] left, to take turns with other engines.
    /// There is none if the candidates did not fit the memory limit.
    pub fn engine<'a>(candidates: &'a Candidates<'_>) -> Option<Box<dyn Engine + 'a>> {
        Some(Box::new(Refuter { unrefuted: layers_of(candidates)?, attempt: None }))
    }
}

impl Solver for DeadEnds {
    fn about(&self) -> About {
        About::new(Self::NAME, "searches from the tightest letters, and remembers its dead ends")
            .with_limits("undecided when the candidate cells do not fit the memory limit")
            .first_path_only()
    }

    fn search(
        &self,
        _: &Board,
        _: Word<'_>,
        meter: &mut Meter,
        _: &mut OnPath<'_>,
    ) -> Result<(), Stop> {
        Err(meter.give_up(GaveUp::Unsupported("it neither counts nor lists paths")))
    }

    fn search_first(
        &self,
        board: &Board,
        word: Word<'_>,
        meter: &mut Meter,
    ) -> Result<Verdict, Stop> {
        let candidates = match deduce(board, word, Rules::all(), meter)? {
            Deduction::Absent(reason) => return Ok(Verdict::Absent(reason)),
            Deduction::Open(candidates) => candidates,
        };
        let unrefuted = layers_of(&candidates).ok_or_else(|| meter.give_up(GaveUp::OutOfMemory))?;
        let verdict = Refuter { unrefuted, attempt: None }.resume(u64::MAX, meter)?;
        verdict.ok_or_else(|| meter.give_up(GaveUp::OutOfSteps))
    }
}

/// Every set of layers must be refuted, so they are taken one at a time.
struct Refuter<'a> {
    unrefuted: &'a [Layers],
    attempt: Option<Attempt>,
}

impl Engine for Refuter<'_> {
    fn method(&self) -> &'static str {
        DeadEnds::NAME
    }

    fn resume(&mut self, ration: u64, meter: &mut Meter) -> Result<Option<Verdict>, Stop> {
        let last_step = meter.steps().saturating_add(ration);
        while let Some((layers, others)) = self.unrefuted.split_first() {
            let Some(steps_left @ 1..) = last_step.checked_sub(meter.steps()) else {
                return Ok(None);
            };
            let attempt = match &mut self.attempt {
                Some(attempt) => attempt,
                unstarted => unstarted.insert(Attempt::new(layers, meter)?),
            };
            match attempt.advance(steps_left, meter)? {
                Some(Verdict::Absent(_)) => (self.unrefuted, self.attempt) = (others, None),
                Some(found) => return Ok(Some(found)),
                None => {}
            }
        }
        Ok(Some(Verdict::Absent(Reason::DeadEnds)))
    }
}

/// A position to probe from, and whether towards the word's last letter.
type Anchor = (usize, bool);

/// The work on one set of layers.
struct Attempt {
    layers: Layers,
    prober: Prober,
    patience: u64,
    /// The anchors that are left in this round, the next one last.
    anchors: Vec<Anchor>,
    /// The probes that are left at the present anchor, and how many more of them may fail.
    starts: Vec<Key>,
    failures_left: usize,
}

impl Attempt {
    fn new(layers: &Layers, meter: &mut Meter) -> Result<Self, Stop> {
        meter.spend((layers.length() * layers.grid().pitch() / 8) as u64)?;
        let prober = Prober::new(layers, MOST_BYTES.min(meter.memory_limit() / SHARE_OF_MEMORY));
        let (layers, anchors, starts) = (layers.for_search(), Vec::new(), Vec::new());
        Ok(Self { layers, prober, patience: 0, anchors, starts, failures_left: 0 })
    }

    /// Makes one probe, or draws the consequences of an anchor's and moves on to the next.
    fn advance(&mut self, steps: u64, meter: &mut Meter) -> Result<Option<Verdict>, Stop> {
        if let Some(start) = self.starts.pop().filter(|_| self.failures_left > 0) {
            match self.prober.probe(start, self.patience, &mut self.layers, meter)? {
                ProbeEnd::Dead => self.failures_left += 1,
                ProbeEnd::OutOfPatience => self.failures_left -= 1,
                ProbeEnd::ReachedTheEnd if (start.position, start.is_forwards) == (0, true) => {
                    let cell = |spot| self.layers.grid().cell(spot);
                    return Ok(Some(Verdict::Found(self.prober.path().map(cell).collect())));
                }
                ProbeEnd::ReachedTheEnd => {
                    self.failures_left = self.failures_left.saturating_sub(FAILURES_ALLOWED)
                }
            }
            return Ok(None);
        }
        self.starts.clear();
        let steps = steps.max(self.patience).max(FIRST_PATIENCE);
        match meter.ration(steps, |meter| self.layers.propagate(meter))? {
            Some(Some(_conflict)) => return Ok(Some(Verdict::Absent(Reason::DeadEnds))),
            Some(None) => self.take_next_anchor(meter)?,
            None => {}
        }
        Ok(None)
    }

    fn take_next_anchor(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        if self.anchors.is_empty() {
            meter.spend(4 * self.layers.length() as u64)?;
            self.anchors = choose_anchors(&self.layers);
            self.patience = FIRST_PATIENCE.max(self.patience.saturating_add(self.patience / 2));
        }
        let Some((position, is_forwards)) = self.anchors.pop() else { return Ok(()) };
        meter.spend(1 + self.layers.size(position) as u64 / 2)?;
        let start = |spot| Key { position: position as u32, spot, is_forwards };
        self.starts.extend(self.layers.spots(position).map(start));
        // Beginning somewhere else each round keeps two stubborn cells from shielding the rest.
        let first = (self.patience % self.starts.len().max(1) as u64) as usize;
        self.starts.rotate_left(first);
        self.failures_left = FAILURES_ALLOWED;
        Ok(())
    }
}

/// The anchors of a round, the tightest last.
fn choose_anchors(layers: &Layers) -> Vec<Anchor> {
    let mut by_size: Vec<usize> = (0..layers.length()).collect();
    by_size.sort_by_key(|&position| layers.size(position));
    let mut chosen = Vec::<usize>::new();
    for position in by_size {
        let is_apart = |other: &usize| other.abs_diff(position) > ANCHOR_SPACING;
        if chosen.len() < MOST_ANCHORS && chosen.iter().all(is_apart) {
            chosen.push(position);
        }
    }
    // A probe of the whole word is what makes the search decide in the end.
    let both_ways = chosen.into_iter().rev().flat_map(|at| [(at, false), (at, true)]);
    [(0, true)].into_iter().chain(both_ways).collect()
}
