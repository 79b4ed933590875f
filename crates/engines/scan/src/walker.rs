//! Backtracking cell by cell, for a board whose planes are too long to shift at every step.
//!
//! It can pause, and go on with better planes.

use smallvec::{SmallVec, smallvec};
use wordsearch_core::{Adjacency, Cell, Cpu, Meter, Stop, Visit};

use crate::goal::{Ending, Goal};
use crate::grid::Grid;
use crate::matching::{Code, next_cell};

/// The moves as (row, column) differences. With four neighbours, only the first four are made.
pub(crate) const MOVES: &[(isize, isize)] = Adjacency::King.moves();

/// The entries of a small board, with their margins, need no allocation.
const FEW_ENTRIES: usize = 640;

/// Where the letters of a word can lie: the planes of its first letters, and the board for the rest.
pub(crate) struct Sight<'a, T> {
    pub(crate) grid: Grid<'a, T>,
    pub(crate) word: &'a [T],
    /// Each plane has a margin of zeros, as wide as any move.
    pub(crate) planes: &'a [u64],
    /// The word at which the first letter's plane starts, and how far it is from each to the next.
    pub(crate) first: usize,
    pub(crate) pitch: isize,
    /// How many letters have planes.
    pub(crate) swept: usize,
}

impl<T: Code> Sight<'_, T> {
    /// A bit for each move from `cell` to a free cell in which the letter at `position` can lie.
    /// No branch depends on the answers.
    #[inline(always)]
    fn moves<const DIRECTIONS: usize>(
        &self,
        entries: &[u8],
        distances: &[isize; DIRECTIONS],
        cell: usize,
        position: usize,
    ) -> u32 {
        let (mut open, mut fitting, margin) = (0, 0, self.grid.layout.columns + 1);
        let neighbours = distances.iter().map(|&distance| cell.wrapping_add_signed(distance));
        for (direction, next) in neighbours.clone().enumerate() {
            open |= u32::from(entries[next.wrapping_add(margin)]) & 1 << direction;
        }
        if position < self.swept {
            let first = 64 * self.first.wrapping_add_signed(position as isize * self.pitch);
            for (direction, bit) in neighbours.map(|next| first.wrapping_add(next)).enumerate() {
                fitting |= ((self.planes[bit / 64] >> (bit % 64)) as u32 & 1) << direction;
            }
        } else {
            let (codes, letter) = (self.grid.blocks.as_flattened(), self.word[position]);
            for (direction, next) in neighbours.enumerate() {
                fitting |=
                    u32::from(*codes.get(next).unwrap_or(&T::PADDING) == letter) << direction;
            }
        }
        open & fitting
    }
}

/// The state of a search. It can be kept from word to word of a list.
pub(crate) struct Walker {
    /// For each cell, a bit for each of the [`MOVES`] that can enter it: none if the path is using
    /// it, and none that would come round from the other side. A margin comes before and after.
    entries: SmallVec<[u8; FEW_ENTRIES]>,
    margin: usize,
    stack: SmallVec<[Frame; 32]>,
    path: SmallVec<[Cell; 32]>,
    /// How many cells the path has. The next to be taken stands after those.
    depth: usize,
    next_start: usize,
}

/// A cell of the path.
#[derive(Clone, Copy, Default)]
struct Frame {
    cell: u32,
    /// Its entries, while it was free.
    entries: u8,
    /// The moves from it that are still to be tried.
    untried: u8,
}

impl Walker {
    #[inline(always)]
    pub(crate) fn new<T>(grid: Grid<'_, T>) -> Self {
        let (columns, margin) = (grid.layout.columns, grid.layout.columns + 1);
        let length = 64 * grid.blocks.len() + 2 * margin;
        let mut walker = Self {
            entries: SmallVec::from_buf([u8::MAX; FEW_ENTRIES]),
            margin,
            stack: SmallVec::from_buf([Frame::default(); 32]),
            path: SmallVec::from_buf([Cell::default(); 32]),
            depth: 0,
            next_start: 0,
        };
        if length > FEW_ENTRIES {
            walker.entries = smallvec![u8::MAX; length];
        }
        let going =
            |way| (0..8).fold(0, |moves, index| moves | u8::from(MOVES[index].1 == way) << index);
        let (entries, mut row) = (&mut walker.entries[..length], margin);
        while row < length {
            entries[row - 1] &= !going(-1);
            entries[row] &= !going(1);
            row += columns;
        }
        walker
    }

    /// Gets ready for a word of this length.
    #[inline(always)]
    pub(crate) fn begin(&mut self, length: usize, first_start: usize) {
        for frame in &self.stack[..self.depth] {
            self.entries[self.margin + frame.cell as usize] = frame.entries;
        }
        (self.depth, self.next_start) = (0, first_start);
        if length > self.stack.len() {
            self.stack.resize(length, Frame::default());
            self.path.resize(length, Cell::default());
        }
    }

    /// Searches on, unless it has taken `patience` steps without ending.
    pub(crate) fn run<T: Code>(
        &mut self,
        sight: &Sight<'_, T>,
        patience: usize,
        goal: &mut Goal<'_, '_>,
        meter: &mut Meter,
    ) -> Result<Option<Ending>, Stop> {
        // The number of moves is a constant so that loops over them unroll.
        Cpu::detect().run(
            #[inline(always)]
            || match sight.grid.layout.has_diagonals() {
                false => self.walk::<T, 4>(sight, patience, goal, meter),
                true => self.walk::<T, 8>(sight, patience, goal, meter),
            },
        )
    }

    #[inline(always)]
    fn walk<T: Code, const DIRECTIONS: usize>(
        &mut self,
        sight: &Sight<'_, T>,
        mut patience: usize,
        goal: &mut Goal<'_, '_>,
        meter: &mut Meter,
    ) -> Result<Option<Ending>, Stop> {
        let (length, layout) = (sight.word.len(), sight.grid.layout);
        let margin = layout.columns + 1;
        let distances: [isize; DIRECTIONS] =
            std::array::from_fn(|index| MOVES[index].0 * layout.columns as isize + MOVES[index].1);
        let follow = |cell: usize, moves: u32| {
            cell.wrapping_add_signed(distances[moves.trailing_zeros() as usize % DIRECTIONS])
        };
        let (entries, stack, path) =
            (&mut self.entries[..], &mut self.stack[..length], &mut self.path[..length]);
        let starts = &sight.planes[sight.first..][..sight.grid.blocks.len()];
        // Most of a search tree is its last levels, so a count reckons those without walking them.
        let walked = if matches!(goal, Goal::Count(_)) && length > 2 { length - 2 } else { 0 };

        let mut depth = self.depth;
        let mut cell = stack[depth].cell as usize;
        loop {
            if depth == 0 {
                self.depth = 0;
                let Some(start) = next_cell(starts, self.next_start) else {
                    return Ok(Some(Ending::Exhausted));
                };
                (cell, self.next_start) = (start, start);
                goal.begin_at(cell);
            }
            (stack[depth].cell, path[depth]) = (cell as u32, layout.cell(cell));
            if patience == 0 {
                self.depth = depth;
                return Ok(None);
            }
            patience -= 1;
            meter.step_with(|| Visit::new(depth, path[depth]))?;

            let mut untried = 0;
            if depth + 1 < length {
                untried = sight.moves(entries, &distances, cell, depth + 1);
            } else if goal.is_met_by(path)? {
                self.depth = depth;
                return Ok(Some(Ending::Found));
            }
            stack[depth].entries = std::mem::take(&mut entries[margin + cell]);
            while depth + 1 == walked && untried != 0 {
                let next = follow(cell, untried);
                goal.add(sight.moves(entries, &distances, next, length - 1).count_ones());
                untried &= untried - 1;
            }
            // Back up to the nearest cell with a move left.
            while untried == 0 {
                entries[margin + cell] = stack[depth].entries;
                if depth == 0 {
                    break;
                }
                depth -= 1;
                (cell, untried) = (stack[depth].cell as usize, stack[depth].untried.into());
            }
            if untried == 0 {
                self.next_start = cell + 1;
            } else {
                stack[depth].untried = (untried & (untried - 1)) as u8;
                (cell, depth) = (follow(cell, untried), depth + 1);
            }
        }
    }
}
