//! Backtracking on a large board, which can pause and go on with better planes.

use smallvec::SmallVec;
use wordsearch_core::{Board, Cell, Codes, Meter, Stop};

use super::planes::{MOVES, Planes};
use crate::goal::{Ending, Goal};
use crate::matching::Code;

/// The state of a search. It is kept from word to word of a list.
#[derive(Default)]
pub(super) struct Walker {
    /// For each cell, a bit for each of the [`MOVES`] that can enter it: none if the path is using
    /// it, and none that would come round from the other side. A margin of zeros comes before and after.
    entries: Vec<u8>,
    /// For each cell of the path, its entries and the moves from it that are still to be tried.
    stack: SmallVec<[(u8, u8); 32]>,
    /// How many cells the path has. The next to be taken stands after those.
    depth: usize,
    next_start: usize,
}

/// What a search may use.
pub(super) struct Sight<'a> {
    pub(super) board: &'a Board,
    pub(super) word: Codes<'a>,
    pub(super) planes: &'a Planes,
    /// How many of the word's first letters have planes.
    pub(super) swept: usize,
}

impl Walker {
    /// Gets ready for a word of this length.
    #[inline(always)]
    pub(super) fn begin(
        &mut self,
        board: &Board,
        length: usize,
        first_start: usize,
        path: &mut Vec<Cell>,
    ) {
        let (columns, margin) = (board.columns(), board.columns() + 1);
        if self.entries.is_empty() {
            let going = |way| {
                (0..8).fold(0, |moves, index| moves | u8::from(MOVES[index].1 == way) << index)
            };
            self.entries.resize(board.cell_count() + 2 * margin, 0);
            let cells = &mut self.entries[margin..][..board.cell_count()];
            cells.fill(u8::MAX);
            for row in cells.chunks_exact_mut(columns) {
                row[0] &= !going(1);
                row[columns - 1] &= !going(-1);
            }
        }
        for (cell, &(entries, _)) in path.iter().zip(&self.stack).take(self.depth) {
            self.entries[margin + cell.index()] = entries;
        }
        (self.depth, self.next_start) = (0, first_start);
        self.stack.resize(length, (0, 0));
        path.resize(length, Cell::default());
    }

    /// Searches on, unless it has taken `patience` steps without ending.
    #[inline(always)]
    pub(super) fn run<const DIRECTIONS: usize>(
        &mut self,
        Sight { board, word, planes, swept }: Sight<'_>,
        mut patience: usize,
        goal: &mut Goal<'_, '_>,
        path: &mut [Cell],
        meter: &mut Meter,
    ) -> Result<Option<Ending>, Stop> {
        let (length, margin, cells, fits) =
            (path.len(), board.columns() + 1, board.codes(), planes.reader());
        let distances = MOVES.map(|(down, right)| down * board.columns() as isize + right);
        let (entries, stack) = (&mut self.entries[..], &mut self.stack[..length]);
        let moves = Moves::<_, DIRECTIONS> { cells, word, fits, swept, margin, distances };
        let follow = |cell: usize, moves: u8| {
            cell.wrapping_add_signed(distances[moves.trailing_zeros() as usize % 8])
        };
        // Most of a search tree is its last levels, so a count reckons those without walking them.
        let walked = if matches!(goal, Goal::Count(_)) && length > 2 { length - 2 } else { length };

        let mut depth = self.depth;
        let mut cell = path[depth].index();
        loop {
            if depth == 0 {
                let Some(start) = planes.next_cell(0, self.next_start) else {
                    self.depth = 0;
                    return Ok(Some(Ending::Exhausted));
                };
                (cell, self.next_start) = (start.index(), start.index());
                goal.begin_at(cell);
            }
            path[depth] = Cell::on_board(cell);
            if patience == 0 {
                self.depth = depth;
                return Ok(None);
            }
            patience -= 1;
            meter.step(depth, Cell::on_board(cell))?;

            let mut untried = 0;
            if depth + 1 < length {
                untried = moves.from(entries, cell, depth + 1);
            } else if goal.is_met_by(path)? {
                self.depth = depth;
                return Ok(Some(Ending::Found));
            }
            stack[depth].0 = std::mem::take(&mut entries[margin + cell]);
            while depth + 1 == walked && untried != 0 {
                goal.add(moves.from(entries, follow(cell, untried), length - 1).count_ones());
                untried &= untried - 1;
            }
            // Back up to the nearest cell with a move left.
            while untried == 0 {
                entries[margin + cell] = stack[depth].0;
                if depth == 0 {
                    break;
                }
                depth -= 1;
                (cell, untried) = (path[depth].index(), stack[depth].1);
            }
            if untried == 0 {
                self.next_start = cell + 1;
            } else {
                stack[depth].1 = untried & (untried - 1);
                (cell, depth) = (follow(cell, untried), depth + 1);
            }
        }
    }
}

/// Works out all the moves from a cell at once, so that no branch depends on a single neighbour.
struct Moves<'a, F, const DIRECTIONS: usize> {
    cells: Codes<'a>,
    word: Codes<'a>,
    fits: F,
    swept: usize,
    margin: usize,
    distances: [isize; 8],
}

impl<F: Fn(usize, usize) -> bool, const DIRECTIONS: usize> Moves<'_, F, DIRECTIONS> {
    /// A bit for each move from `cell` to a free cell in which the letter at `position` can lie.
    #[inline(always)]
    fn from(&self, entries: &[u8], cell: usize, position: usize) -> u8 {
        match self.cells {
            _ if position < self.swept => {
                self.open(entries, cell, |next| (self.fits)(position, next))
            }
            Codes::Narrow(cells) => self.open(entries, cell, holds(cells, self.word.at(position))),
            Codes::Wide(cells) => self.open(entries, cell, holds(cells, self.word.at(position))),
        }
    }

    #[inline(always)]
    fn open(&self, entries: &[u8], cell: usize, is_wanted: impl Fn(usize) -> bool) -> u8 {
        let mut moves = 0;
        for (direction, &distance) in self.distances[..DIRECTIONS].iter().enumerate() {
            let next = cell.wrapping_add_signed(distance);
            moves |=
                u8::from(is_wanted(next)) << direction & entries[next.wrapping_add(self.margin)];
        }
        moves
    }
}

/// Off the board the answer does not matter, since no move can enter there.
#[inline(always)]
fn holds(cells: &[impl Code], letter: u32) -> impl Fn(usize) -> bool {
    move |cell| cells[cell.min(cells.len() - 1)].into() == letter
}
