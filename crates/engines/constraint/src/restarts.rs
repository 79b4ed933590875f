//! The search for one path: the tree is entered again and again, each time for longer.

use wordsearch_core::{Meter, Reason, Stop, Verdict};
use wordsearch_deduce::tables::Layers;
use wordsearch_schedule::Engine;

use crate::tree::{Progress, Tree};

/// The dead ends allowed before the first restart. Each restart allows an eighth more, so one
/// attempt is eventually long enough to finish.
const FIRST_PATIENCE: u64 = 32;

pub(crate) struct Restarts<'a> {
    /// One tree for each set of layers that is not yet refuted. The first is at work.
    trees: Vec<Tree<'a>>,
    patience: u64,
}

impl<'a> Restarts<'a> {
    pub(crate) fn new(candidates: &'a [Layers], seed: u64) -> Self {
        let trees = candidates.iter().map(|layers| Tree::new(layers, FIRST_PATIENCE, seed));
        Self { trees: trees.collect(), patience: FIRST_PATIENCE }
    }

    /// If it is stopped, calling it again carries on.
    pub(crate) fn decide(&mut self, meter: &mut Meter) -> Result<Verdict, Stop> {
        while let Some(tree) = self.trees.first_mut() {
            match tree.advance(meter)? {
                Progress::Found(path) => return Ok(Verdict::Found(path)),
                Progress::Exhausted => _ = self.trees.remove(0),
                Progress::OutOfPatience => {
                    self.patience = self.patience.saturating_add(self.patience / 8);
                    tree.restart(self.patience);
                    self.trees.rotate_left(1);
                }
            }
        }
        Ok(Verdict::Absent(Reason::Exhausted))
    }
}

impl Engine for Restarts<'_> {
    fn method(&self) -> &'static str {
        "constraint"
    }

    fn resume(&mut self, ration: u64, meter: &mut Meter) -> Result<Option<Verdict>, Stop> {
        meter.ration(ration, |meter| self.decide(meter))
    }
}
