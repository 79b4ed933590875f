//! Finding the parts of a board that a path can enter by few cells.

use std::cmp::Reverse;
use std::ops::Range;

use wordsearch_core::{Meter, Stop, Word};

use crate::blocks::BlockSearch;
use crate::grid::{Grid, Spot};
use crate::layers::Layers;
use crate::spot_set::SpotSet;
use crate::supply::{LetterSupply, tally};

/// A room with more doors than this hardly binds a word.
const MOST_DOORS: usize = 12;

/// A gap of up to this many cells between two walls is taken for a doorway.
const WIDEST_GAP: u8 = 4;

/// A letter that the word holds at most this often, and the board far more often, makes walls.
const MOST_USES_OF_A_WALL: usize = 3;

/// Every cell that a path can use beside `inside` is in `doors` or `walls`.
pub(super) struct Room {
    pub(super) inside: Vec<Spot>,
    pub(super) doors: Vec<Spot>,
    pub(super) walls: Vec<Spot>,
    /// How many other cells a path can use.
    pub(super) cells_outside: usize,
}

pub(super) struct Floor {
    grid: Grid,
    /// The cells of any layer.
    usable: SpotSet,
    /// Those that are not walls.
    floor: SpotSet,
}

/// Sets of cells. Those that lie one within another share their storage.
#[derive(Default)]
pub(super) struct CellSets {
    pub(super) spots: Vec<Spot>,
    pub(super) ranges: Vec<Range<usize>>,
}

impl Floor {
    pub(super) fn new(
        layers: &Layers,
        word: Word<'_>,
        supply: &LetterSupply,
        meter: &mut Meter,
    ) -> Result<Self, Stop> {
        let uses = tally(&word, word.symbol_limit());
        let is_on_floor = |&position: &usize| {
            let uses = uses[word[position].index()] as usize;
            uses > MOST_USES_OF_A_WALL || supply.of(word[position]) <= 2 * uses
        };
        let usable = layers.union(0..word.len(), meter)?;
        let floor = match (0..word.len()).all(|position| is_on_floor(&position)) {
            true => usable.clone(),
            false => layers.union((0..word.len()).filter(is_on_floor), meter)?,
        };
        Ok(Self { grid: *layers.grid(), usable, floor })
    }

    /// The floors of likely rooms. Those that divide the board most evenly come first.
    pub(super) fn likely_rooms(&self, meter: &mut Meter) -> Result<CellSets, Stop> {
        let floor_cells = self.floor.len();
        if floor_cells == self.grid.cell_count() {
            return Ok(CellSets::default());
        }
        let floor = self.grid.spots_where(|spot| self.floor.contains(spot), meter)?;
        let mut rooms = self.behind_cut_cells(&floor, meter)?;
        self.add_rooms_between_gaps(&floor, &mut rooms, meter)?;
        let smaller_side = |room: &Range<usize>| room.len().min(floor_cells - room.len());
        rooms.ranges.retain(|room| smaller_side(room) > 1);
        rooms.ranges.sort_by_key(|room| Reverse(smaller_side(room)));
        Ok(rooms)
    }

    fn behind_cut_cells(&self, floor: &[Spot], meter: &mut Meter) -> Result<CellSets, Stop> {
        let (mut search, mut spots, mut behind) = (BlockSearch::new(&self.grid), vec![], vec![]);
        let is_floor = |spot| self.floor.contains(spot);
        // The middle of the board is seldom in a small room, so what hangs below it is small.
        let (first_half, second_half) = floor.split_at(floor.len() / 2);
        for &root in second_half.iter().chain(first_half) {
            if !search.has_reached(root) {
                search.measure(root, is_floor, &mut spots, |room| behind.push(room), meter)?;
            }
        }
        // Every cell of a corridor is a cut cell, and its two ends say all there is to say.
        let is_in_corridor = |at: usize| match behind.get(at.wrapping_sub(1)..at + 2) {
            Some([inner, _, outer]) => *inner == (outer.start + 2..outer.end),
            _ => false,
        };
        let ends = (0..behind.len()).filter(|&at| !is_in_corridor(at));
        Ok(CellSets { spots, ranges: ends.map(|at| behind[at].clone()).collect() })
    }

    /// Closes the gaps of one cell, then those of two, and so on, and takes the parts that result.
    fn add_rooms_between_gaps(
        &self,
        floor: &[Spot],
        rooms: &mut CellSets,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let widths = self.widths(floor, meter)?;
        for gap in 1..=WIDEST_GAP {
            meter.spend(floor.len() as u64 / 4)?;
            if floor.iter().all(|spot| widths[spot.index()] != gap) {
                continue;
            }
            let mut unreached = widths.clone();
            let mut reach = |spot: &Spot| std::mem::take(&mut unreached[spot.index()]) > gap;
            for root in floor {
                meter.spend(1)?;
                let (first, mut next) = (rooms.spots.len(), rooms.spots.len());
                rooms.spots.extend(Some(*root).filter(&mut reach));
                while let Some(&spot) = rooms.spots.get(next) {
                    meter.spend(self.grid.directions() as u64 / 2)?;
                    rooms.spots.extend(self.grid.around(spot).filter(&mut reach));
                    next += 1;
                }
                // The doors of a room that is most of the floor are those of the smaller rooms.
                if (1..=floor.len() * 3 / 4).contains(&(next - first)) {
                    rooms.ranges.push(first..next);
                }
            }
        }
        Ok(())
    }

    /// For each spot, the shorter of the two straight runs of floor through it.
    fn widths(&self, floor: &[Spot], meter: &mut Meter) -> Result<Vec<u8>, Stop> {
        let mut widths = vec![0; self.grid.spot_limit()];
        floor.iter().for_each(|spot| widths[spot.index()] = u8::MAX);
        for direction in [0, 2] {
            let step =
                |spot, to| Some(self.grid.step(spot, to)).filter(|&next| self.floor.contains(next));
            for &first in floor {
                meter.spend(1)?;
                if step(first, direction ^ 1).is_some() {
                    continue;
                }
                let run = std::iter::successors(Some(first), |&spot| step(spot, direction));
                let width = run.clone().take(usize::from(WIDEST_GAP) + 1).count() as u8;
                for spot in run.take(width.into()).filter(|_| width <= WIDEST_GAP) {
                    widths[spot.index()] = widths[spot.index()].min(width);
                }
            }
        }
        Ok(widths)
    }

    /// The room around `cells`, unless it has no door or too many.
    pub(super) fn enclose(&self, cells: &[Spot], meter: &mut Meter) -> Result<Option<Room>, Stop> {
        meter.spend((8 + self.grid.pitch() / 8 + cells.len() / 4) as u64)?;
        let core = SpotSet::new(cells);
        let is_beyond = |&spot: &Spot| self.usable.contains(spot) && !core.contains(spot);
        let beside = |spot| self.grid.around(spot).filter(is_beyond);
        let mut rim = Vec::new();
        for &spot in cells {
            meter.spend(self.grid.directions() as u64)?;
            rim.extend(beside(spot));
        }
        meter.spend(rim.len() as u64)?;
        rim.sort_unstable();
        rim.dedup();

        let (mut inside, mut doors, mut walls) = (cells.to_vec(), Vec::new(), Vec::new());
        for &spot in &rim {
            meter.spend(self.grid.directions() as u64)?;
            match beside(spot).any(|next| rim.binary_search(&next).is_err()) {
                false => inside.push(spot),
                true if self.floor.contains(spot) => doors.push(spot),
                true => walls.push(spot),
            }
        }
        let cells_outside = self.usable.len() - cells.len() - rim.len();
        let is_binding = (1..=MOST_DOORS).contains(&doors.len());
        Ok(is_binding.then_some(Room { inside, doors, walls, cells_outside }))
    }
}
