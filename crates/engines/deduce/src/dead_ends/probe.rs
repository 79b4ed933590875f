//! Backtracking from one candidate towards an end of the word, which learns why it fails.

use wordsearch_core::{Meter, Stop, Visit};

use super::table::{DeadEndTable, Key};
use crate::grid::Spot;
use crate::layers::Layers;

/// A dead end with more blockers than this is too particular to be met again.
const MOST_BLOCKERS: u32 = 24;

/// What a move costs beside its own step, with the look in the table and the entry after it.
const STEPS_PER_MOVE: u64 = 10;

/// How a probe ends.
pub(super) enum ProbeEnd {
    /// No path has this position in this cell.
    Dead,
    ReachedTheEnd,
    OutOfPatience,
}

/// The cells of the path that a search ran into, as seen from one cell of that path.
#[derive(Clone, Copy)]
struct Blockers {
    /// Bit `n` is the cell `n` places back. Any that are further back are presumed to block.
    near: u128,
    /// How far back the furthest is, plus one. Zero means that there are none.
    reach: usize,
}

impl Blockers {
    const NONE: Self = Self { near: 0, reach: 0 };
    const WIDTH: usize = u128::BITS as usize;

    #[inline]
    fn add(&mut self, places_back: usize) {
        self.near |= 1_u128.checked_shl(places_back as u32).unwrap_or(0);
        self.reach = self.reach.max(places_back + 1);
    }

    /// The same cells as seen from one place earlier, less the cell that is left behind.
    #[inline]
    fn one_back(self) -> Self {
        let presumed = u128::from(self.reach > Self::WIDTH) << (Self::WIDTH - 1);
        Self { near: self.near >> 1 | presumed, reach: self.reach.saturating_sub(1) }
    }

    /// How far back each of the near ones is.
    #[inline]
    fn places_back(self) -> impl Iterator<Item = usize> {
        let nonzero = |bits: u128| (bits != 0).then_some(bits);
        std::iter::successors(nonzero(self.near), move |bits| nonzero(bits & (bits - 1)))
            .map(|bits| bits.trailing_zeros() as usize)
    }
}

/// A cell of the path.
struct PathCell {
    key: Key,
    /// One bit for each direction in which the next letter may lie.
    untried: u32,
    /// What blocked the directions that have been tried.
    blockers: Blockers,
}

pub(super) struct Prober {
    table: DeadEndTable,
    path: Vec<PathCell>,
    /// For each spot, the length of the path up to and with it. Zero is not on the path.
    lengths: Vec<u32>,
}

impl Prober {
    pub(super) fn new(layers: &Layers, most_bytes: usize) -> Self {
        let table = DeadEndTable::new(8 * layers.candidate_count(), most_bytes);
        Self { table, path: Vec::new(), lengths: vec![0; layers.grid().spot_limit()] }
    }

    /// The cells of a probe that reached the end, from its start.
    pub(super) fn path(&self) -> impl Iterator<Item = Spot> {
        self.path.iter().map(|cell| cell.key.spot)
    }

    /// Searches from `start` for about `patience` steps. Every candidate that fails with nothing
    /// in its way is struck from `layers`.
    pub(super) fn probe(
        &mut self,
        start: Key,
        patience: u64,
        layers: &mut Layers,
        meter: &mut Meter,
    ) -> Result<ProbeEnd, Stop> {
        self.path.drain(..).for_each(|cell| self.lengths[cell.key.spot.index()] = 0);
        let (grid, last_step) = (*layers.grid(), meter.steps().saturating_add(patience));
        let mut entering = Some(start);
        loop {
            if let Some(key) = entering.take() {
                meter.spend(STEPS_PER_MOVE)?;
                let visit = || Visit::new(self.path.len(), grid.cell(key.spot));
                meter.step_with(|| visit().at_position(key.position as usize))?;
                if !self.enter(key, layers) {
                    return Ok(ProbeEnd::ReachedTheEnd);
                }
                if meter.steps() > last_step {
                    return Ok(ProbeEnd::OutOfPatience);
                }
            }
            let length = self.path.len();
            let Some(cell) = self.path.last_mut() else { return Ok(ProbeEnd::Dead) };
            if cell.untried == 0 {
                self.back_out(layers);
                continue;
            }
            let spot = grid.step(cell.key.spot, cell.untried.trailing_zeros() as usize);
            cell.untried &= cell.untried - 1;
            let next = Key { spot, position: next_position(cell.key), ..cell.key };
            let is_used = |spot: Spot| self.lengths[spot.index()] != 0;
            let blockers = match is_used(spot) {
                true => Some(std::slice::from_ref(&spot)),
                false => self.table.look_up(next, is_used),
            };
            entering = blockers.is_none().then_some(next);
            for blocker in blockers.unwrap_or_default() {
                cell.blockers.add(length - self.lengths[blocker.index()] as usize);
            }
        }
    }

    /// Adds a cell to the path. Returns `false` if the word ends there.
    #[inline]
    fn enter(&mut self, key: Key, layers: &Layers) -> bool {
        let (position, mut untried) = (next_position(key) as usize, 0);
        let goes_on = position < layers.length();
        if goes_on {
            for (direction, spot) in layers.grid().around(key.spot).enumerate() {
                untried |= u32::from(layers.contains(position, spot)) << direction;
            }
        }
        self.path.push(PathCell { key, untried, blockers: Blockers::NONE });
        self.lengths[key.spot.index()] = self.path.len() as u32;
        goes_on
    }

    /// Takes the last cell off the path, since every move from it has failed.
    #[inline]
    fn back_out(&mut self, layers: &mut Layers) {
        let Some(PathCell { key, blockers, .. }) = self.path.pop() else { return };
        self.lengths[key.spot.index()] = 0;
        let blockers = blockers.one_back();
        if blockers.reach == 0 {
            layers.exclude(key.position as usize, key.spot);
        } else if blockers.reach <= Blockers::WIDTH && blockers.near.count_ones() <= MOST_BLOCKERS {
            let spot = |places_back: usize| self.path[self.path.len() - 1 - places_back].key.spot;
            self.table.insert(key, blockers.places_back().map(spot));
        }
        if let Some(parent) = self.path.last_mut() {
            parent.blockers.near |= blockers.near;
            parent.blockers.reach = parent.blockers.reach.max(blockers.reach);
        }
    }
}

/// Before the word's first position this wraps, to one that is past its last.
#[inline]
fn next_position(key: Key) -> u32 {
    key.position.wrapping_add_signed(if key.is_forwards { 1 } else { -1 })
}
