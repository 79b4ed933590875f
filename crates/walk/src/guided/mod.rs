//! Beam search, steered by belief propagation.
//!
//! When a word fills most of the board, a prefix can go wrong by taking a cell that a letter
//! hundreds of places on will need. Belief propagation prices every cell by the demand for it
//! along the whole word, and the beam then prefers paths that are cheap and have ways to go on.

mod beam;
mod beliefs;
mod graph;
mod occupancy;

use fastrand::Rng;
use wordsearch_core::{Meter, Stop};
use wordsearch_deduce::{Layers, Spot};

use self::beam::{Beam, STEPS_PER_MEMBER};
use self::beliefs::Beliefs;
use self::graph::{BACKWARDS, FORWARDS, Graph};
use crate::chance::heavy_tailed;
use crate::search::Technique;

/// The graph and beliefs may take this fraction of the memory limit, and a beam half as much.
const SHARE_OF_MEMORY: usize = 4;
/// A turn must pay for this many sweeps to be worth building the graph.
const FEWEST_SWEEPS: u64 = 8;
/// The part of each turn that refines the beliefs.
const BELIEF_SHARE: f32 = 0.2;
const SHORTEST_RETREAT: f32 = 24.0;

pub(crate) struct Guided<'a, const DIRECTIONS: usize> {
    layers: &'a Layers,
    node_count: usize,
    beliefs: Option<Beliefs<DIRECTIONS>>,
}

impl<'a, const DIRECTIONS: usize> Guided<'a, DIRECTIONS> {
    pub(crate) fn new(layers: &'a Layers) -> Self {
        let node_count = (0..layers.length()).map(|position| layers.size(position)).sum();
        Self { layers, node_count, beliefs: None }
    }
}

impl<const DIRECTIONS: usize> Technique for Guided<'_, DIRECTIONS> {
    fn work(
        &mut self,
        steps: u64,
        rng: &mut Rng,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Spot>>, Stop> {
        let (memory, length) = (meter.memory_limit() / SHARE_OF_MEMORY, self.layers.length());
        let sweep_steps = (self.node_count * DIRECTIONS) as u64 / 2;
        if self.node_count * Beliefs::<DIRECTIONS>::BYTES_PER_NODE > memory
            || steps < FEWEST_SWEEPS * sweep_steps
        {
            return Ok(None);
        }
        let (start, way) = (meter.steps(), if rng.bool() { FORWARDS } else { BACKWARDS });
        let beliefs = match &mut self.beliefs {
            Some(beliefs) => beliefs,
            none => {
                none.insert(Beliefs::new(Graph::new(self.layers, self.node_count, meter)?, meter)?)
            }
        };
        let beliefs_end = meter.steps() + (steps as f32 * BELIEF_SHARE) as u64;
        while meter.steps() < beliefs_end {
            beliefs.sweep(way, meter)?;
            beliefs.sweep(1 - way, meter)?;
        }

        // One beam that goes the whole length of the word may use the whole turn.
        let affordable = steps / STEPS_PER_MEMBER / length as u64;
        let width =
            (affordable as usize).min(memory / 2 / Beam::bytes_per_member(beliefs.graph())).max(1);
        let mut best = Vec::new();
        while meter.steps() - start < steps {
            // A beam can be trapped as a single path can, so it retreats in the same way.
            let kept = best.len().saturating_sub(heavy_tailed(SHORTEST_RETREAT, rng));
            let reached = Beam::new(beliefs, way, width, rng).grow(&best[..kept], rng, meter)?;
            if reached.len() == length {
                let mut path: Vec<Spot> =
                    reached.iter().map(|&node| beliefs.graph().spot_of(node)).collect();
                if way == BACKWARDS {
                    path.reverse();
                }
                return Ok(Some(path));
            }
            if reached.len() >= best.len() {
                best = reached;
            }
        }
        Ok(None)
    }
}
