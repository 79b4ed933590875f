//! A board that fits one integer, so that a plane takes a few instructions to make.

use fearless_simd::{Level, Simd, dispatch};
use wordsearch_core::{Board, Cell, Codes, Meter, Stop};

use crate::goal::{Ending, Gap, Goal};
use crate::matching::Code;

pub(crate) const MOST_CELLS: usize = 64;

/// Bit `n` stands for cell `n`.
type Plane = u64;

pub(crate) struct Small<'a> {
    level: Level,
    cells: Cells<'a>,
    cell_count: usize,
    shape: Shape,
}

/// The board's codes, filled up to a whole vector.
#[derive(Clone, Copy)]
enum Cells<'a> {
    Narrow(&'a [u8; MOST_CELLS]),
    Wide(&'a [u32; MOST_CELLS]),
}

/// For each letter of the word, the cells from which a walk spells the rest.
type Fits = [Plane; MOST_CELLS];

impl<'a> Small<'a> {
    /// `room` is for the board's codes, if they must be copied.
    #[inline(always)]
    pub(crate) fn new(
        level: Level,
        board: &'a Board,
        room: &'a mut Option<[u32; MOST_CELLS]>,
    ) -> Self {
        let cells = board.block_of_codes().map_or_else(
            || {
                let all = room.insert([0; MOST_CELLS]);
                match board.codes() {
                    Codes::Narrow(codes) => {
                        all.iter_mut().zip(codes).for_each(|(wide, &code)| *wide = code.into())
                    }
                    Codes::Wide(codes) => all[..codes.len()].copy_from_slice(codes),
                }
                Cells::Wide(all)
            },
            Cells::Narrow,
        );
        Self { level, cells, cell_count: board.cell_count(), shape: Shape::new(board) }
    }

    /// The sweep counts as one step.
    #[inline(always)]
    pub(crate) fn search(
        &self,
        word: Codes<'_>,
        goal: &mut Goal<'_, '_>,
        path: &mut Vec<Cell>,
        meter: &mut Meter,
    ) -> Result<Ending, Stop> {
        meter.spend(1)?;
        dispatch!(self.level, simd => {
            let fits = &mut [0; MOST_CELLS];
            let gap = match self.cells {
                Cells::Narrow(cells) => self.sweep(simd, cells, word, fits, meter),
                Cells::Wide(cells) => self.sweep(simd, cells, word, fits, meter),
            };
            match gap {
                Some(gap) => Ok(Ending::Gap(gap)),
                None => self.backtrack(&fits[..word.len()], goal, path, meter),
            }
        })
    }

    #[inline(always)]
    fn sweep(
        &self,
        simd: impl Simd,
        cells: &[impl Code; MOST_CELLS],
        word: Codes<'_>,
        planes: &mut Fits,
        meter: &mut Meter,
    ) -> Option<Gap> {
        let (shape, board) = (self.shape, Plane::MAX >> (MOST_CELLS - self.cell_count));
        let (mut reachable, mut next, mut after_next, mut claimed) = (board, 0, 0, 0);
        for position in (0..word.len()).rev() {
            let holders = board & Code::matches(simd, cells, word.at(position));
            let mut fits = holders & reachable;
            if fits & after_next != 0 {
                // From such a cell, the next letter needs a way on besides stepping straight back.
                fits &= !after_next | shape.neighbours(next & shape.twice_beside(after_next));
            }
            meter.show_plane(position, || cells_of(fits));
            // Each letter claims a cell, which shows a shortage of any of them.
            let unclaimed = holders & !claimed;
            claimed |= unclaimed & unclaimed.wrapping_neg();
            if fits.min(unclaimed) == 0 {
                return Some(Gap { position, available: holders.count_ones() as usize });
            }
            // A word of more than 64 letters runs out of cells to claim.
            planes[position % MOST_CELLS] = fits;
            (reachable, next, after_next) = (shape.neighbours(fits), fits, next);
        }
        None
    }

    #[inline(always)]
    fn backtrack(
        &self,
        fits: &[Plane],
        goal: &mut Goal<'_, '_>,
        path: &mut Vec<Cell>,
        meter: &mut Meter,
    ) -> Result<Ending, Stop> {
        let (shape, length) = (self.shape, fits.len());
        // Most of a search tree is its last levels, so a count reckons those without walking them.
        let walked = if matches!(goal, Goal::Count(_)) && length > 3 { length - 3 } else { length };
        let (mut cells, mut untried_at) = ([Cell::default(); MOST_CELLS], [0; MOST_CELLS]);
        let (mut depth, mut free) = (0, Plane::MAX);
        let mut untried = fits[0] & Plane::MAX << goal.first_start();
        loop {
            while untried == 0 {
                if depth == 0 {
                    return Ok(Ending::Exhausted);
                }
                depth -= 1;
                untried = untried_at[depth];
                free ^= 1 << cells[depth].index();
            }
            let cell = Cell::on_board(untried.trailing_zeros() as usize);
            let here = 1 << cell.index();
            untried ^= here;
            if depth == 0 {
                goal.begin_at(cell.index());
            }
            meter.step(depth, cell)?;
            cells[depth] = cell;
            if depth + 1 < walked {
                (untried_at[depth], free) = (untried, free ^ here);
                depth += 1;
                untried = shape.neighbours(here) & fits[depth] & free;
            } else if let [first, middle, last] = fits[walked..] {
                let free = free ^ here;
                goal.add(shape.endings(
                    shape.neighbours(here) & first & free,
                    middle & free,
                    last & free,
                ));
            } else if goal.is_met_by(&cells[..length])? {
                path.clear();
                path.extend_from_slice(&cells[..length]);
                return Ok(Ending::Found);
            }
        }
    }
}

#[cold]
fn cells_of(plane: Plane) -> Vec<Cell> {
    (0..MOST_CELLS).filter(|index| plane >> index & 1 != 0).map(Cell::new).collect()
}

/// How cells move. Any result may have some bits set beyond the board.
#[derive(Clone, Copy)]
struct Shape {
    /// One less than the shift that moves a cell by a row, since a shift of 64 would overflow.
    nearly_a_row: u32,
    not_first_column: Plane,
    has_diagonals: bool,
}

impl Shape {
    #[inline(always)]
    fn new(board: &Board) -> Self {
        /// For each width, the cells of the first column.
        static FIRST_COLUMNS: [Plane; MOST_CELLS + 1] = {
            let (mut planes, mut width) = ([1; MOST_CELLS + 1], 1);
            while width < MOST_CELLS {
                let mut cell = width;
                while cell < MOST_CELLS {
                    planes[width] |= 1 << cell;
                    cell += width;
                }
                width += 1;
            }
            planes
        };
        Self {
            nearly_a_row: board.columns() as u32 - 1,
            not_first_column: !FIRST_COLUMNS[board.columns()],
            has_diagonals: board.adjacency().has_diagonals(),
        }
    }

    #[inline(always)]
    fn sideways(self, cells: Plane) -> [Plane; 2] {
        [(cells & self.not_first_column) >> 1, cells << 1 & self.not_first_column]
    }

    #[inline(always)]
    fn up_and_down(self, cells: Plane) -> [Plane; 2] {
        [cells >> 1 >> self.nearly_a_row, cells << 1 << self.nearly_a_row]
    }

    #[inline(always)]
    fn neighbours(self, cells: Plane) -> Plane {
        let [left, right] = self.sideways(cells);
        let [up, down] =
            self.up_and_down(if self.has_diagonals { cells | left | right } else { cells });
        left | right | up | down
    }

    /// `cells` after each single move. The last four are the diagonal ones.
    #[inline(always)]
    fn moved(self, cells: Plane) -> [Plane; 8] {
        let ([left, right], [up, down]) = (self.sideways(cells), self.up_and_down(cells));
        let ([up_left, down_left], [up_right, down_right]) =
            (self.up_and_down(left), self.up_and_down(right));
        [left, right, up, down, up_left, down_left, up_right, down_right]
    }

    /// The cells that have two or more neighbours among `cells`.
    #[inline(always)]
    fn twice_beside(self, cells: Plane) -> Plane {
        let (moved, mut once, mut twice) = (self.moved(cells), 0, 0);
        for &cells in &moved[..if self.has_diagonals { 8 } else { 4 }] {
            twice |= once & cells;
            once |= cells;
        }
        twice
    }

    /// How many paths of three cells have one cell in each of these planes.
    ///
    /// Such a walk can clash only by ending where it began. So a path is a middle cell with a
    /// first cell on one side and a last cell on another.
    #[inline(always)]
    fn endings(self, firsts: Plane, middles: Plane, lasts: Plane) -> u32 {
        #[inline(always)]
        fn count<const MOVES: usize>(
            ways_in: [Plane; 8],
            middles: Plane,
            ways_on: [Plane; 8],
        ) -> u32 {
            let mut count = 0;
            for (side_in, way_in) in ways_in[..MOVES].iter().enumerate() {
                for (side_on, way_on) in ways_on[..MOVES].iter().enumerate() {
                    if side_in != side_on {
                        count += (way_in & middles & way_on).count_ones();
                    }
                }
            }
            count
        }
        let (ways_in, ways_on) = (self.moved(firsts), self.moved(lasts));
        if self.has_diagonals {
            count::<8>(ways_in, middles, ways_on)
        } else {
            count::<4>(ways_in, middles, ways_on)
        }
    }
}
