//! A board whose planes fit a register, so that each takes a few instructions to make.

mod plane;
mod shape;

use fearless_simd::{Level, Simd, dispatch, u64x8};
use smallvec::SmallVec;
use wordsearch_core::{Board, Cell, Codes, Meter, Stop, Visit};

use self::plane::Plane;
use self::shape::Shape;
use crate::goal::{Ending, Gap, Goal, make_room};
use crate::matching::{Code, cells_of, next_cell};
use crate::walker::{Sight, Walker, bits};

const MOST_CELLS: usize = 512;
const MOST_COLUMNS: usize = 64;
const CORNER_COLUMNS: usize = 32;
const SHORT_ATTEMPTS: usize = 6;

type Planes<P> = SmallVec<[P; 32]>;

/// Room for a copy of some of a board's codes.
#[derive(Default)]
pub(crate) struct Room {
    block: Option<[u32; 64]>,
    narrow: Option<[u8; MOST_CELLS]>,
    wide: Option<[u32; MOST_CELLS]>,
}

pub(crate) struct Small<'a> {
    level: Level,
    /// At least 64 codes, of which any after `cell_count` mean nothing.
    codes: Codes<'a>,
    cell_count: usize,
    /// The bits that every code has besides.
    page: u32,
    columns: usize,
    has_diagonals: bool,
    /// The cells of the board that a corner leaves out after each row.
    gap: usize,
}

impl<'a> Small<'a> {
    #[inline(always)]
    pub(crate) fn takes(board: &Board) -> bool {
        board.cell_count() <= MOST_CELLS && board.columns() <= MOST_COLUMNS
    }

    #[inline(always)]
    pub(crate) fn new(level: Level, board: &'a Board, room: &'a mut Room) -> Self {
        let (codes, page) = match board.block_of_codes() {
            Some((codes, page)) => (Codes::Narrow(codes), page),
            None if board.cell_count() >= 64 => (board.codes(), 0),
            None => {
                let block = room.block.insert([0; 64]);
                match board.codes() {
                    Codes::Wide(codes) => block[..codes.len()].copy_from_slice(codes),
                    codes => {
                        block.iter_mut().zip(codes.iter()).for_each(|(wide, code)| *wide = code)
                    }
                }
                (Codes::Wide(block), 0)
            }
        };
        let has_diagonals = board.adjacency().has_diagonals();
        Self {
            level,
            codes,
            cell_count: board.cell_count(),
            page,
            columns: board.columns(),
            has_diagonals,
            gap: 0,
        }
    }

    /// As much of the top left of a large board as fits.
    pub(crate) fn corner(level: Level, board: &'a Board, room: &'a mut Room) -> Self {
        let columns = board.columns().min(CORNER_COLUMNS);
        let (rows, gap) = (board.rows().min(MOST_CELLS / columns), board.columns() - columns);
        let codes = match board.codes() {
            Codes::Narrow(codes) => {
                Codes::Narrow(copy_corner(codes, gap, room.narrow.insert([0; MOST_CELLS])))
            }
            Codes::Wide(codes) => {
                Codes::Wide(copy_corner(codes, gap, room.wide.insert([0; MOST_CELLS])))
            }
        };
        let has_diagonals = board.adjacency().has_diagonals();
        Self { level, codes, cell_count: rows * columns, page: 0, columns, has_diagonals, gap }
    }

    #[inline(always)]
    pub(crate) fn search(
        &self,
        word: Codes<'_>,
        goal: &mut Goal<'_, '_>,
        path: &mut Vec<Cell>,
        meter: &mut Meter,
    ) -> Result<Ending, Stop> {
        // The sweep counts as one step.
        meter.spend(1)?;
        match self.cell_count {
            ..=64 => {
                dispatch!(self.level, simd => self.search_in::<_, u64>(simd, word, goal, path, meter))
            }
            65..=128 => {
                dispatch!(self.level, simd => self.search_in::<_, u128>(simd, word, goal, path, meter))
            }
            // A shift of a vector takes too long for each step of a search to wait for one.
            _ => dispatch!(self.level, simd => {
                let planes = &mut Planes::new();
                match self.sweep::<_, u64x8<_>>(self.shape(simd), word, planes, meter) {
                    Some(gap) => Ok(Ending::Gap(gap)),
                    None => self.walk(planes, goal, path, meter),
                }
            }),
        }
    }

    #[inline(always)]
    fn search_in<S: Simd, P: Plane<S>>(
        &self,
        simd: S,
        word: Codes<'_>,
        goal: &mut Goal<'_, '_>,
        path: &mut Vec<Cell>,
        meter: &mut Meter,
    ) -> Result<Ending, Stop> {
        let (shape, planes) = (self.shape::<S, P>(simd), &mut Planes::new());
        match self.sweep(shape, word, planes, meter) {
            Some(gap) => Ok(Ending::Gap(gap)),
            None => self.backtrack(shape, planes, goal, path, meter),
        }
    }

    #[inline(always)]
    fn shape<S: Simd, P: Plane<S>>(&self, simd: S) -> Shape<S, P> {
        Shape::new(simd, self.cell_count, self.columns, self.has_diagonals)
    }

    #[inline(always)]
    fn sweep<S: Simd, P: Plane<S>>(
        &self,
        shape: Shape<S, P>,
        word: Codes<'_>,
        planes: &mut Planes<P>,
        meter: &mut Meter,
    ) -> Option<Gap> {
        match self.codes {
            Codes::Narrow(codes) => self.sweep_codes(shape, codes, word, planes, meter),
            Codes::Wide(codes) => self.sweep_codes(shape, codes, word, planes, meter),
        }
    }

    /// Adds to `planes`, for each letter from the last back, the cells from which a walk spells the
    /// rest of the word.
    #[inline(always)]
    fn sweep_codes<S: Simd, P: Plane<S>>(
        &self,
        shape: Shape<S, P>,
        codes: &[impl Code],
        word: Codes<'_>,
        planes: &mut Planes<P>,
        meter: &mut Meter,
    ) -> Option<Gap> {
        let none = P::from_words(shape.simd, |_| 0);
        let (mut reachable, mut next, mut after_next, mut claimed) = (!none, none, none, none);
        for position in (0..word.len()).rev() {
            let letter = word.at(position) ^ self.page;
            let holders = shape.all_cells
                & P::from_words(
                    shape.simd,
                    #[inline(always)]
                    |index| Code::word_of_matches(shape.simd, codes, index, letter),
                );
            let mut fits = holders & reachable;
            if !(fits & after_next).is_empty() {
                // From such a cell, the next letter needs a way on besides stepping straight back.
                fits =
                    fits & (!after_next | shape.neighbours(next & shape.twice_beside(after_next)));
            }
            meter.show_plane(position, || {
                cells_of(fits.words().as_ref()).map(|index| self.cell(index)).collect()
            });
            // Each letter claims a cell, which shows a shortage of any of them.
            let unclaimed = holders & !claimed;
            if fits.is_empty() | unclaimed.is_empty() {
                return Some(Gap { position, available: holders.count() as usize });
            }
            claimed = claimed | unclaimed.first();
            planes.push(fits);
            (reachable, next, after_next) = (shape.neighbours(fits), fits, next);
        }
        None
    }

    /// `planes[left]` is for the letter that has `left` more after it.
    #[inline(always)]
    fn backtrack<S: Simd, P: Plane<S>>(
        &self,
        shape: Shape<S, P>,
        planes: &[P],
        goal: &mut Goal<'_, '_>,
        path: &mut Vec<Cell>,
        meter: &mut Meter,
    ) -> Result<Ending, Stop> {
        let length = planes.len();
        // Most of a search tree is its last levels, so a count reckons those without walking them.
        let unwalked = if matches!(goal, Goal::Count(_)) && length > 3 { 3 } else { 0 };
        make_room(path, length);
        let path = &mut path[..];
        // The choices that are still open: a depth, the cells to try there, and those that are free.
        let mut choices = SmallVec::<[(usize, P, P); 32]>::new();
        let (mut depth, mut free) = (0, shape.all_cells);
        let mut untried =
            planes[length - 1] & !Shape::<S, P>::cells_before(shape.simd, goal.first_start());
        loop {
            if untried.is_empty() {
                let Some(choice) = choices.pop() else { return Ok(Ending::Exhausted) };
                (depth, untried, free) = choice;
            }
            let (index, here) = (untried.first_index(), untried.first());
            if depth == 0 {
                goal.begin_at(index);
            }
            path[depth] = self.cell(index);
            meter.step_with(|| Visit::new(depth, self.cell(index)))?;
            if !(untried ^ here).is_empty() {
                choices.push((depth, untried ^ here, free));
            }
            (depth, free) = (depth + 1, free ^ here);
            let onward = shape.neighbours(here) & free;
            untried = P::from_words(shape.simd, |_| 0);
            match planes[..length - depth] {
                [.., next] if length - depth > unwalked => untried = onward & next,
                [last, middle, first] => {
                    goal.add(shape.endings(onward & first, middle & free, last & free))
                }
                _ if goal.is_met_by(path)? => return Ok(Ending::Found),
                _ => {}
            }
        }
    }

    #[inline(always)]
    fn cell(&self, index: usize) -> Cell {
        Cell::on_board(index + index / CORNER_COLUMNS * self.gap)
    }

    #[inline(always)]
    fn walk<S: Simd>(
        &self,
        planes: &[u64x8<S>],
        goal: &mut Goal<'_, '_>,
        path: &mut Vec<Cell>,
        meter: &mut Meter,
    ) -> Result<Ending, Stop> {
        let (mut walker, sight) = (Walker::default(), &Swept { board: self, planes });
        make_room(path, planes.len());
        // A path can wall itself in, and take long to find that out. So a search for one path first
        // makes a few short attempts, each from another part of the board.
        let mut attempt = if matches!(goal, Goal::First) { 0 } else { SHORT_ATTEMPTS };
        loop {
            let (first_start, patience) = match attempt {
                ..SHORT_ATTEMPTS => (attempt * self.cell_count / SHORT_ATTEMPTS, 2 * planes.len()),
                _ => (goal.first_start(), usize::MAX),
            };
            walker.begin(self.cell_count, self.columns, planes.len(), first_start);
            let ending = match self.has_diagonals {
                false => walker.run::<4>(sight, patience, goal, path, meter)?,
                true => walker.run::<8>(sight, patience, goal, path, meter)?,
            };
            attempt = match ending {
                None => attempt + 1,
                Some(Ending::Exhausted) if first_start > goal.first_start() => SHORT_ATTEMPTS,
                Some(ending) => return Ok(ending),
            };
        }
    }
}

/// The planes of a word, from its last letter back.
struct Swept<'a, S: Simd> {
    board: &'a Small<'a>,
    planes: &'a [u64x8<S>],
}

impl<S: Simd> Sight for Swept<'_, S> {
    #[inline(always)]
    fn next_start(&self, from: usize) -> Option<usize> {
        next_cell(&*self.planes[self.planes.len() - 1], from)
    }

    #[inline(always)]
    fn fitting<const DIRECTIONS: usize>(&self, position: usize, cells: [usize; DIRECTIONS]) -> u8 {
        let words: &[u64; 8] = &self.planes[self.planes.len() - 1 - position];
        bits(cells, |cell| words[cell / 64 % 8] >> (cell % 64) & 1 != 0)
    }

    #[inline(always)]
    fn cell(&self, index: usize) -> Cell {
        self.board.cell(index)
    }
}

/// Copies pieces of [`CORNER_COLUMNS`] cells, with `gap` cells left out between them.
fn copy_corner<'a, T: Copy>(codes: &[T], gap: usize, room: &'a mut [T; MOST_CELLS]) -> &'a [T] {
    for (piece, row) in
        room.as_chunks_mut::<CORNER_COLUMNS>().0.iter_mut().zip(codes.chunks(CORNER_COLUMNS + gap))
    {
        *piece = *row.first_chunk().expect("a board with a corner has more cells than it");
    }
    room
}
