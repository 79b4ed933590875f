//! Backtracking cell by cell, for a board whose planes are too long to shift at every step.
//!
//! It can pause, and go on with better planes.

use smallvec::SmallVec;
use wordsearch_core::{Cell, Meter, Stop, Visit};

use crate::goal::{Ending, Goal};

/// The moves as (row, column) differences. With four neighbours, only the first four are made.
pub(crate) const MOVES: [(isize, isize); 8] =
    [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];

/// Where the letters of a word can lie.
pub(crate) trait Sight {
    /// The first cell that is not before `from`, and in which the word can start.
    fn next_start(&self, from: usize) -> Option<usize>;

    /// Bit `n` is set if the letter at `position` can lie in `cells[n]`. For a cell that is off the
    /// board, any answer will do.
    fn fitting<const DIRECTIONS: usize>(&self, position: usize, cells: [usize; DIRECTIONS]) -> u8;

    /// The cell of the whole board that has this number here.
    #[inline(always)]
    fn cell(&self, index: usize) -> Cell {
        Cell::on_board(index)
    }
}

/// Bit `n` is what `test` says of `cells[n]`. No branch depends on the answers.
#[inline(always)]
pub(crate) fn bits<const DIRECTIONS: usize>(
    cells: [usize; DIRECTIONS],
    test: impl Fn(usize) -> bool,
) -> u8 {
    cells.into_iter().enumerate().fold(0, |bits, (bit, cell)| bits | u8::from(test(cell)) << bit)
}

/// The state of a search. It can be kept from word to word of a list.
#[derive(Default)]
pub(crate) struct Walker {
    /// For each cell, a bit for each of the [`MOVES`] that can enter it: none if the path is using
    /// it, and none that would come round from the other side. A margin of zeros comes before and after.
    entries: Vec<u8>,
    columns: usize,
    stack: SmallVec<[Frame; 32]>,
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
    /// Gets ready for a word of this length.
    #[inline(always)]
    pub(crate) fn begin(
        &mut self,
        cells: usize,
        columns: usize,
        length: usize,
        first_start: usize,
    ) {
        let margin = columns + 1;
        if self.entries.is_empty() {
            let going = |way| {
                (0..8).fold(0, |moves, index| moves | u8::from(MOVES[index].1 == way) << index)
            };
            self.entries = Vec::with_capacity(cells + 2 * margin);
            self.entries.resize(margin, 0);
            self.entries.resize(margin + cells, u8::MAX);
            for row in self.entries[margin..].chunks_exact_mut(columns) {
                row[0] &= !going(1);
                row[columns - 1] &= !going(-1);
            }
            self.entries.resize(cells + 2 * margin, 0);
        }
        for frame in &self.stack[..self.depth] {
            self.entries[margin + frame.cell as usize] = frame.entries;
        }
        (self.columns, self.depth, self.next_start) = (columns, 0, first_start);
        self.stack.resize(length, Frame::default());
    }

    /// Searches on, unless it has taken `patience` steps without ending.
    #[inline(always)]
    pub(crate) fn run<const DIRECTIONS: usize>(
        &mut self,
        sight: &impl Sight,
        mut patience: usize,
        goal: &mut Goal<'_, '_>,
        path: &mut [Cell],
        meter: &mut Meter,
    ) -> Result<Option<Ending>, Stop> {
        let (length, margin) = (path.len(), self.columns + 1);
        let distances = MOVES.map(|(down, right)| down * self.columns as isize + right);
        let follow = |cell: usize, moves: u8| {
            cell.wrapping_add_signed(distances[moves.trailing_zeros() as usize % 8])
        };
        let (entries, stack) = (&mut self.entries[..], &mut self.stack[..length]);
        // Most of a search tree is its last levels, so a count reckons those without walking them.
        let walked = if matches!(goal, Goal::Count(_)) && length > 2 { length - 2 } else { length };

        let mut depth = self.depth;
        let mut cell = stack[depth].cell as usize;
        loop {
            if depth == 0 {
                self.depth = 0;
                let Some(start) = sight.next_start(self.next_start) else {
                    return Ok(Some(Ending::Exhausted));
                };
                (cell, self.next_start) = (start, start);
                goal.begin_at(cell);
            }
            (stack[depth].cell, path[depth]) = (cell as u32, sight.cell(cell));
            if patience == 0 {
                self.depth = depth;
                return Ok(None);
            }
            patience -= 1;
            meter.step_with(|| Visit::new(depth, sight.cell(cell)))?;

            let mut untried = 0;
            if depth + 1 < length {
                untried = moves::<DIRECTIONS>(sight, entries, margin, &distances, cell, depth + 1);
            } else if goal.is_met_by(path)? {
                self.depth = depth;
                return Ok(Some(Ending::Found));
            }
            stack[depth].entries = std::mem::take(&mut entries[margin + cell]);
            while depth + 1 == walked && untried != 0 {
                let next = follow(cell, untried);
                goal.add(
                    moves::<DIRECTIONS>(sight, entries, margin, &distances, next, length - 1)
                        .count_ones(),
                );
                untried &= untried - 1;
            }
            // Back up to the nearest cell with a move left.
            while untried == 0 {
                entries[margin + cell] = stack[depth].entries;
                if depth == 0 {
                    break;
                }
                depth -= 1;
                (cell, untried) = (stack[depth].cell as usize, stack[depth].untried);
            }
            if untried == 0 {
                self.next_start = cell + 1;
            } else {
                stack[depth].untried = untried & (untried - 1);
                (cell, depth) = (follow(cell, untried), depth + 1);
            }
        }
    }
}

/// A bit for each move from `cell` to a free cell in which the letter at `position` can lie.
#[inline(always)]
fn moves<const DIRECTIONS: usize>(
    sight: &impl Sight,
    entries: &[u8],
    margin: usize,
    distances: &[isize; 8],
    cell: usize,
    position: usize,
) -> u8 {
    let (mut neighbours, mut open) = ([0; DIRECTIONS], 0);
    for (direction, next) in neighbours.iter_mut().enumerate() {
        *next = cell.wrapping_add_signed(distances[direction]);
        open |= entries[next.wrapping_add(margin)] & 1 << direction;
    }
    open & sight.fitting(position, neighbours)
}
