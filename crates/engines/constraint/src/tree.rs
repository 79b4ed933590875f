//! The search tree: put a position in a cell, and if that fails, bar it from that cell.

use wordsearch_core::{Cell, Meter, Stop, Visit};
use wordsearch_deduce::tables::{Checkpoint, Layers, Spot};

use crate::branching::Chooser;

/// Checkpoints may hold this fraction of the memory limit. Past it they are dropped, and
/// backing up replays the decisions instead.
const CHECKPOINT_SHARE_OF_MEMORY: usize = 16;

pub(crate) enum Progress {
    Found(Vec<Cell>),
    Exhausted,
    OutOfPatience,
}

#[derive(Debug)]
pub(crate) struct Tree<'a> {
    root: &'a Layers,
    /// The root with the decisions applied. It is copied only when the search begins.
    layers: Option<Layers>,
    /// The way from the root to the present node.
    decisions: Vec<Decision>,
    /// Whether the present node is done with, so that the next thing is to back up.
    is_spent: bool,
    chooser: Chooser,
    /// The dead ends left before [`Progress::OutOfPatience`].
    patience: u64,
}

#[derive(Clone, Copy, Debug)]
struct Decision {
    position: usize,
    spot: Spot,
    /// Trying the cell comes first. Once that has failed, the cell is excluded.
    is_trial: bool,
    before: Option<Checkpoint>,
}

impl Decision {
    fn apply(self, layers: &mut Layers) {
        if self.is_trial {
            layers.assign(self.position, self.spot)
        } else {
            layers.exclude(self.position, self.spot)
        }
    }
}

impl<'a> Tree<'a> {
    pub(crate) fn new(root: &'a Layers, patience: u64, seed: u64) -> Self {
        let chooser = Chooser::new(root.length(), seed);
        Self { root, layers: None, decisions: Vec::new(), is_spent: false, chooser, patience }
    }

    /// Searches on to the next path. If it is stopped, calling it again carries on.
    pub(crate) fn advance(&mut self, meter: &mut Meter) -> Result<Progress, Stop> {
        loop {
            if std::mem::take(&mut self.is_spent) {
                let Some(latest) = self.decisions.iter().rposition(|decision| decision.is_trial)
                else {
                    return Ok(Progress::Exhausted);
                };
                let refuted = Decision { is_trial: false, ..self.decisions[latest] };
                self.back_up_to(latest);
                self.decisions.push(refuted);
                self.layers.iter_mut().for_each(|layers| refuted.apply(layers));
                self.patience = self.patience.saturating_sub(1);
            }
            if self.patience == 0 {
                return Ok(Progress::OutOfPatience);
            }
            if let Some(path) = self.expand(meter)? {
                return Ok(Progress::Found(path));
            }
        }
    }

    /// Goes back to the top. Exclusions made before any trial are proofs, and stay.
    pub(crate) fn restart(&mut self, patience: u64) {
        if let Some(first) = self.decisions.iter().position(|decision| decision.is_trial) {
            self.back_up_to(first);
        }
        self.patience = patience;
    }

    /// Propagates the present node, and then ends it or moves down from it.
    fn expand(&mut self, meter: &mut Meter) -> Result<Option<Vec<Cell>>, Stop> {
        let layers = self.layers.get_or_insert_with(|| {
            let mut layers = self.root.for_search();
            self.decisions.iter().for_each(|decision| decision.apply(&mut layers));
            layers
        });
        if let Some(conflict) = layers.propagate(meter)? {
            self.chooser.blame(conflict.position);
            self.is_spent = true;
            return Ok(None);
        }
        meter.spend(8 + layers.length() as u64 / 2)?;
        let grid = *layers.grid();
        let Some((position, spot)) = self.chooser.choose(layers) else {
            let spots = (0..layers.length()).flat_map(|position| layers.spots(position));
            let path = Vec::from_iter(spots.map(|spot| grid.cell(spot)));
            // A replay shows the cells that propagation filled in, not only those chosen.
            meter.spend(path.len() as u64)?;
            meter.show(path.iter().enumerate().map(|(depth, &cell)| Visit::new(depth, cell)));
            self.is_spent = true;
            return Ok(Some(path));
        };
        meter.step_with(|| {
            let depth = self.decisions.iter().filter(|decision| decision.is_trial).count();
            Visit::new(depth, grid.cell(spot)).at_position(position)
        })?;
        if layers.forget_checkpoints_over(meter.memory_limit() / CHECKPOINT_SHARE_OF_MEMORY) {
            self.decisions.iter_mut().for_each(|decision| decision.before = None);
        }
        let trial = Decision { position, spot, is_trial: true, before: Some(layers.checkpoint()) };
        trial.apply(layers);
        self.decisions.push(trial);
        Ok(None)
    }

    /// Takes back the decision at `index` and all after it.
    fn back_up_to(&mut self, index: usize) {
        match (self.decisions[index].before, &mut self.layers) {
            (Some(checkpoint), Some(layers)) => layers.undo(checkpoint),
            _ => self.layers = None,
        }
        self.decisions.truncate(index);
    }
}
