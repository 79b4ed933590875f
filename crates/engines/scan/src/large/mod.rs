//! A board of any size.
//!
//! Sweeping a letter costs as much as tens of steps here, so only the start of the word is swept:
//! as many letters as it takes for chance matches to die out. Beyond those, backtracking reads the
//! board itself. Whenever it has spent what a longer sweep would cost, it gets that sweep, and
//! carries on from where it is.

mod letters;
mod planes;

use fearless_simd::{Level, Simd, dispatch};
use smallvec::SmallVec;
use wordsearch_core::{Board, Cell, Codes, Meter, Stop};

use self::letters::Letters;
use self::planes::{FITS, Planes, TAKEN};
use crate::goal::{Ending, Gap, Goal};
use crate::matching::Code;

/// The planes of the word may take this part of the memory limit.
const SHARE_OF_MEMORY: usize = 4;
/// Each longer sweep has this many times the letters of the last.
const SWEEP_GROWTH: usize = 4;
/// A step of backtracking takes about as long as sweeping this many blocks.
const BLOCKS_PER_STEP: usize = 4;

pub(crate) struct Large<'a> {
    level: Level,
    board: &'a Board,
    letters: Letters<'a>,
    planes: Planes,
    /// How many of the word's first letters have planes.
    swept: usize,
}

impl<'a> Large<'a> {
    #[inline(always)]
    pub(crate) fn new(level: Level, board: &'a Board) -> Self {
        let planes = Planes::new(board);
        Self { level, board, letters: Letters::new(board.codes(), planes.blocks), planes, swept: 0 }
    }

    pub(crate) fn search(
        &mut self,
        word: Codes<'_>,
        goal: &mut Goal<'_, '_>,
        path: &mut Vec<Cell>,
        meter: &mut Meter,
    ) -> Result<Ending, Stop> {
        if word.len() > self.board.cell_count() {
            return Ok(Ending::Exhausted);
        }
        let wants_one = matches!(goal, Goal::First);
        let length = dispatch!(self.level, simd => self.letters_worth_sweeping(simd, word, wants_one, meter))?;
        if let Some(gap) = self.sweep(word, length, meter)? {
            return Ok(Ending::Gap(gap));
        }
        dispatch!(self.level, _ => self.backtrack(word, goal, path, meter))
    }

    /// Follows how many walks would spell the start of the word if the board's letters lay at random.
    #[inline(always)]
    fn letters_worth_sweeping(
        &mut self,
        simd: impl Simd,
        word: Codes<'_>,
        wants_one: bool,
        meter: &mut Meter,
    ) -> Result<usize, Stop> {
        let (cells, blocks) = (self.board.cell_count() as f32, self.planes.blocks);
        let ways_on = (self.board.adjacency().moves().len() - 1) as f32;
        let (few_walks, per_holder) = (0.5 + (blocks / BLOCKS_PER_STEP) as f32, ways_on / cells);
        let mut walks = cells / (ways_on - 1.0);
        for (position, code) in word.iter().enumerate() {
            walks *= per_holder * self.letters.get(simd, code, meter)?.0.supply as f32;
            if walks < few_walks {
                return Ok(position + 1);
            }
            if walks > 8.0 * cells {
                break;
            }
        }
        // Where paths abound, a plain search soon meets one.
        Ok(if wants_one && blocks > BLOCKS_PER_STEP && walks > cells / 16.0 {
            1
        } else {
            word.len()
        })
    }

    /// Makes the planes of the word's first `length` letters, or of as many as fit the memory limit.
    fn sweep(
        &mut self,
        word: Codes<'_>,
        length: usize,
        meter: &mut Meter,
    ) -> Result<Option<Gap>, Stop> {
        let room = meter.memory_limit() / SHARE_OF_MEMORY;
        let fits_memory = length.saturating_mul(self.planes.bytes_each()) <= room;
        self.swept = if fits_memory { length } else { (room / self.planes.bytes_each()).max(1) };
        self.planes.make_room(FITS + self.swept);
        self.letters.forget_demand();
        dispatch!(self.level, simd => self.sweep_with(simd, word, meter))
    }

    #[inline(always)]
    fn sweep_with(
        &mut self,
        simd: impl Simd,
        word: Codes<'_>,
        meter: &mut Meter,
    ) -> Result<Option<Gap>, Stop> {
        let Self { letters, planes, swept, .. } = self;
        for position in (0..*swept).rev() {
            let code = word.at(position);
            let (letter, holders) = letters.get(simd, code, meter)?;
            meter.spend(planes.blocks as u64)?;
            let mut has_cells = true;
            if position + 1 == *swept {
                planes.copy(FITS + position, holders);
            } else {
                let could_return = position + 2 < *swept && word.at(position + 2) == code;
                has_cells = planes.step_back(simd, FITS + position, holders, could_return);
            }
            meter.show_plane(position, || planes.cells_of(FITS + position));
            letter.demand += 1;
            if !has_cells || letter.demand > letter.supply {
                return Ok(Some(Gap { position, available: letter.supply as usize }));
            }
        }
        Ok(None)
    }

    /// The steps of backtracking after which a longer sweep is due.
    fn patience(&self, word: Codes<'_>) -> usize {
        let longer = word.len().min(SWEEP_GROWTH * self.swept);
        if longer == self.swept {
            usize::MAX
        } else {
            2 * word.len() + longer * (1 + self.planes.blocks / BLOCKS_PER_STEP)
        }
    }

    #[inline(always)]
    fn backtrack(
        &mut self,
        word: Codes<'_>,
        goal: &mut Goal<'_, '_>,
        path: &mut Vec<Cell>,
        meter: &mut Meter,
    ) -> Result<Ending, Stop> {
        let (length, columns) = (word.len(), self.board.columns());
        let distances: [usize; 9] =
            std::array::from_fn(|bit| (bit / 3 * columns + bit % 3).wrapping_sub(columns + 1));
        let follow = |cell: Cell, moves: u32| {
            Cell::on_board(cell.index().wrapping_add(distances[moves.trailing_zeros() as usize]))
        };
        // Most of a search tree is its last levels, so a count reckons those without walking them.
        let walked = if matches!(goal, Goal::Count(_)) && length > 2 { length - 2 } else { length };
        path.clear();
        path.resize(length, Cell::default());
        let mut untried_at = SmallVec::<[u32; 32]>::from_elem(0, length);
        let (path, untried_at) = (&mut path[..], &mut untried_at[..]);
        let (mut patience, mut next_start) = (self.patience(word), goal.first_start());

        while let Some(mut cell) = self.planes.next_cell(FITS, next_start) {
            goal.begin_at(cell.index());
            next_start = cell.index() + 1;
            let mut depth = 0;
            'start: loop {
                meter.step(depth, cell)?;
                patience -= 1;
                if patience == 0 {
                    let swept = self.swept;
                    if let Some(gap) = self.sweep(word, length.min(SWEEP_GROWTH * swept), meter)? {
                        path[..depth].iter().for_each(|&cell| self.planes.toggle(TAKEN, cell));
                        return Ok(Ending::Gap(gap));
                    }
                    patience = if self.swept > swept { self.patience(word) } else { usize::MAX };
                }
                path[depth] = cell;
                let mut untried =
                    if depth + 1 < length { self.moves(cell, word, depth + 1) } else { 0 };
                self.planes.toggle(TAKEN, cell);
                if depth + 1 == length && goal.is_met_by(path)? {
                    path.iter().for_each(|&cell| self.planes.toggle(TAKEN, cell));
                    return Ok(Ending::Found);
                }
                while depth + 1 == walked && untried != 0 {
                    goal.add(self.moves(follow(cell, untried), word, length - 1).count_ones());
                    untried &= untried - 1;
                }
                // Back up to the nearest cell with a move left.
                while untried == 0 {
                    self.planes.toggle(TAKEN, cell);
                    if depth == 0 {
                        break 'start;
                    }
                    depth -= 1;
                    (cell, untried) = (path[depth], untried_at[depth]);
                }
                untried_at[depth] = untried & (untried - 1);
                (cell, depth) = (follow(cell, untried), depth + 1);
            }
        }
        Ok(Ending::Exhausted)
    }

    /// The moves from `cell` to a free cell that fits `position`, as [`Planes::around`] numbers them.
    #[inline(always)]
    fn moves(&self, cell: Cell, word: Codes<'_>, position: usize) -> u32 {
        let columns = self.board.columns();
        let fitting = match self.board.codes() {
            _ if position < self.swept => self.planes.around(FITS + position, cell),
            Codes::Narrow(cells) => holders_around(cells, columns, cell, word.at(position)),
            Codes::Wide(cells) => holders_around(cells, columns, cell, word.at(position)),
        };
        fitting & self.planes.open_moves(cell)
    }
}

/// [`Planes::around`] for the cells that hold `letter`.
#[inline(always)]
fn holders_around(cells: &[impl Code], columns: usize, cell: Cell, letter: u32) -> u32 {
    let (top_left, mut bits) = (cell.index().wrapping_sub(columns + 1), 0);
    for bit in [0, 1, 2, 3, 5, 6, 7, 8] {
        let holder = cells.get(top_left.wrapping_add(bit / 3 * columns + bit % 3));
        bits |= u32::from(holder.is_some_and(|&code| code.into() == letter)) << bit;
    }
    bits
}
