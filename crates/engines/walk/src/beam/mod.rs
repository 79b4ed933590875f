//! Beam search, steered by belief propagation or by its own earlier moves.
//!
//! When a word fills most of the board, a prefix can go wrong by taking a cell that a letter
//! hundreds of places on will need. Belief propagation prices every cell by the demand for it
//! along the whole word, and the beam then prefers paths that are cheap and have ways to go on.
//! On a regular board, or one that is mostly one letter, the beliefs are dear and say little.
//! So other beams go unguided, and many of those prefer to repeat their earlier moves.

mod beliefs;
mod growth;
mod occupancy;
mod pockets;

use std::ops::Range;

use fastrand::Rng;
use wordsearch_core::{GaveUp, Meter, Reason, Stop, Verdict};
use wordsearch_deduce::Rule;
use wordsearch_deduce::tables::{Layers, Spot, Walks};

use self::beliefs::Beliefs;
use self::growth::{STEPS_PER_MOVE, Task};
use crate::chance::{heavy_tailed, restart_scale};
use crate::either_colour::Searcher;
use crate::space::Space;

/// The states and beliefs may take this fraction of the memory limit, a beam's members half as
/// much, and its tables of the board as much again. There can be two of each.
const SHARE_OF_MEMORY: usize = 4;
const BYTES_PER_LINK: usize = 12;
const BYTES_PER_CANDIDATE: usize = 16;
const BYTES_PER_SPOT: usize = 64;
/// Unguided beams start narrower, since a regular route is found by trying many sets of weights.
const LEAST_UNGUIDED_WIDTH: usize = 12;
const LEAST_GUIDED_WIDTH: f32 = 28.0;
/// A wider beam would look at the meter too seldom.
const MOST_WIDTH: usize = 1 << 14;
/// A beam has already tried the small changes to its end, so it retreats further than one path.
const SHORTEST_RETREAT: f32 = 20.0;

/// How far the reach moves towards an attempt that got further, and one that did not. A poor
/// attempt says less, since bad luck is common.
const REACH_RISE: f32 = 0.5;
const REACH_FALL: f32 = 0.06;
/// The reach is known once an unguided attempt from each end of the word is over.
const ATTEMPTS_BEFORE_A_REACH: u64 = 2;

/// A memory beyond one step back is worth this many links for each candidate, or the second
/// figure on a small board. Where one letter dominates it needs far more.
const LINKS_PER_CANDIDATE: usize = 8;
const LINKS_OF_A_SMALL_BOARD: usize = 100_000;
/// The beliefs mean little before the first number of sweeps, and stand still after the second.
const SWEEPS: Range<u64> = 4..220;

/// Beams that are mostly guided by beliefs, where the board allows good ones.
pub(crate) fn start<'a>(space: Space<'a>, rng: Rng) -> Box<dyn Searcher + 'a> {
    let memories: &[usize] = if space.has_colours() { &[6, 4, 2] } else { &[4, 3, 2] };
    start_with(space, memories, rng)
}

/// Beams that are never guided, and so need no room for beliefs.
pub(crate) fn start_unguided<'a>(space: Space<'a>, rng: Rng) -> Box<dyn Searcher + 'a> {
    start_with(space, &[], rng)
}

fn start_with<'a>(space: Space<'a>, memories: &'a [usize], rng: Rng) -> Box<dyn Searcher + 'a> {
    let (narrowed, usable, beliefs, guided, unguided, reach) = Default::default();
    Box::new(BeamSearch {
        space,
        narrowed,
        usable,
        beliefs,
        memories,
        guided,
        unguided,
        reach,
        rng,
    })
}

/// Which way along the word something travels.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Way {
    #[default]
    Forwards,
    Backwards,
}

impl Way {
    fn reversed(self) -> Self {
        if self == Self::Forwards { Self::Backwards } else { Self::Forwards }
    }

    /// The position that is `depth` from the start.
    #[inline]
    fn position(self, depth: usize, length: usize) -> usize {
        if self == Self::Forwards { depth } else { length - 1 - depth }
    }
}

struct BeamSearch<'a> {
    space: Space<'a>,
    /// The layers less the cells that only loops can use.
    narrowed: Option<Layers>,
    /// The cells of any layer, once they have been listed.
    usable: Option<Vec<Spot>>,
    beliefs: Option<Beliefs>,
    /// The memories whose states may fit, from the longest. The beliefs have the first.
    memories: &'a [usize],
    guided: Attempts,
    unguided: Attempts,
    /// About how many letters the better of the recent attempts laid.
    reach: f32,
    rng: Rng,
}

/// A series of attempts. Each sweeps the beliefs, if it has any, and then grows beams of one
/// width from one end of the word.
#[derive(Default)]
struct Attempts {
    count: u64,
    spent: u64,
    /// The value of `spent` at which the present attempt ends.
    end: u64,
    width: usize,
    way: Way,
    /// The path that has got furthest in the present attempt.
    best: Vec<Spot>,
}

impl BeamSearch<'_> {
    /// Beliefs are worth nearly all the steps, unless they have only the shortest memory.
    fn is_guided_next(&self) -> bool {
        let guided_per_unguided = match self.memories.len() {
            0 => return false,
            1 => 1.5,
            _ => 30.0,
        };
        (self.guided.spent as f32) < self.unguided.spent as f32 * guided_per_unguided
    }

    /// Takes the next step towards beliefs, and says whether the layers may still hold a path.
    fn prepare_beliefs(&mut self, layers: &Layers, meter: &mut Meter) -> Result<bool, Stop> {
        let may_refute = layers.rules().has(Rule::Loops);
        if may_refute && self.narrowed.is_none() && self.space.layers_to_copy().is_some() {
            self.narrowed = layers.without_loops(meter)?;
            return Ok(self.narrowed.is_some());
        }
        let layers = self.narrowed.as_ref().unwrap_or(layers);
        let (memory, candidates) = (self.memories[0], layers.candidate_count());
        let bytes = self.space.memory / SHARE_OF_MEMORY;
        let mut links = bytes.saturating_sub(candidates * BYTES_PER_CANDIDATE) / BYTES_PER_LINK;
        if self.memories.len() > 1 {
            links = links.min(LINKS_OF_A_SMALL_BOARD.max(candidates * LINKS_PER_CANDIDATE));
        }
        match Walks::of(layers, memory, links, meter)? {
            Walks::Impossible if may_refute => return Ok(false),
            Walks::Impossible => self.memories = &[],
            Walks::TooMany => self.memories = &self.memories[1..],
            Walks::Through(states) => {
                let beliefs = Beliefs::new(states, memory, self.space.symbols.len());
                self.beliefs.insert(beliefs).start_afresh(&mut self.rng);
            }
        }
        Ok(true)
    }

    /// Grows one beam, and returns its path if that is whole.
    fn grow(&mut self, is_guided: bool, meter: &mut Meter) -> Result<Option<Verdict>, Stop> {
        let Self { usable, reach, rng, .. } = self;
        let layers = self.narrowed.as_ref().or(self.space.layers);
        let space = &Space { layers, ..self.space.clone() };
        let attempts = if is_guided { &mut self.guided } else { &mut self.unguided };
        let mut beliefs = self.beliefs.as_mut().filter(|_| is_guided);
        let (length, start) = (space.word.len(), meter.steps());
        if attempts.spent >= attempts.end {
            let gain = attempts.best.len() as f32 - *reach;
            *reach += gain * if gain > 0.0 { REACH_RISE } else { REACH_FALL };
            attempts.count += 1;
            // Beliefs improve, and so repay ever wider beams.
            let width = match is_guided {
                true => (LEAST_GUIDED_WIDTH * (attempts.count as f32).sqrt()) as usize,
                false => LEAST_UNGUIDED_WIDTH * restart_scale(attempts.count.div_ceil(2)) as usize,
            };
            let fitting = space.memory / SHARE_OF_MEMORY / 2 / growth::bytes_per_member(space);
            attempts.width = width.min(fitting).clamp(1, MOST_WIDTH);
            attempts.way = attempts.way.reversed();
            attempts.best.clear();
            // The sweeps and the beams each get the steps of a beam that goes the whole way.
            let steps =
                (attempts.width * STEPS_PER_MOVE * space.grid.directions()) as u64 * length as u64;
            if let Some(beliefs) = &mut beliefs {
                if beliefs.sweeps > SWEEPS.end {
                    beliefs.start_afresh(rng);
                }
                while meter.steps() - start < steps
                    || beliefs.sweeps < SWEEPS.start
                    || beliefs.way_of_beam() != attempts.way
                {
                    beliefs.sweep(meter)?;
                }
            }
            attempts.end = attempts.spent + (meter.steps() - start) + steps;
        }
        // A beam can be trapped as a single path can, so it retreats in the same way.
        let kept = attempts.best.len().saturating_sub(heavy_tailed(SHORTEST_RETREAT, rng));
        let (way, width, prefix) = (attempts.way, attempts.width, &attempts.best[..kept]);
        let usable = usable.as_deref().unwrap_or_default();
        let task = Task { space, usable, beliefs: beliefs.as_deref(), way, width, prefix };
        let mut reached = growth::grow(&task, rng, meter)?;
        let positions = (0..reached.len()).map(|depth| way.position(depth, length));
        space.show(positions.zip(reached.iter().copied()), meter);
        if reached.len() == length {
            if way == Way::Backwards {
                reached.reverse();
            }
            return Ok(Some(space.found(reached)));
        }
        if reached.len() >= attempts.best.len() {
            attempts.best = reached;
        }
        Ok(None)
    }
}

impl Searcher for BeamSearch<'_> {
    fn reach(&self) -> Option<f32> {
        (self.unguided.count > ATTEMPTS_BEFORE_A_REACH).then_some(self.reach)
    }

    fn advance(&mut self, meter: &mut Meter) -> Result<Option<Verdict>, Stop> {
        let Space { layers, symbols, memory, .. } = &self.space;
        let layers = layers.filter(|_| symbols.len() * BYTES_PER_SPOT <= memory / SHARE_OF_MEMORY);
        let layers = layers.ok_or_else(|| meter.give_up(GaveUp::OutOfMemory))?;
        if self.usable.is_none() {
            self.usable = Some(layers.usable_spots(meter)?);
            return Ok(None);
        }
        // Preparing the beliefs is dear and cannot pause, so some unguided beams go first.
        let has_had_head_start = || self.unguided.spent > layers.steps_to_remove_loops() / 4;
        let (is_guided, before) = (self.is_guided_next() && has_had_head_start(), meter.steps());
        let verdict = match is_guided && self.beliefs.is_none() {
            true => {
                (!self.prepare_beliefs(layers, meter)?).then_some(Verdict::Absent(Reason::Loops))
            }
            false => self.grow(is_guided, meter)?,
        };
        let attempts = if is_guided { &mut self.guided } else { &mut self.unguided };
        attempts.spent += meter.steps() - before;
        Ok(verdict)
    }
}
