//! How all the cells of a plane move at once. Any result may have some bits set beyond the board.

use fearless_simd::Simd;

use super::plane::Plane;
use crate::grid::Layout;
use crate::matching::RowStarts;

#[derive(Clone, Copy)]
pub(super) struct Shape<S, P> {
    pub(super) simd: S,
    not_first_column: P,
    columns: u32,
    has_diagonals: bool,
}

impl<S: Simd, P: Plane<S>> Shape<S, P> {
    #[inline(always)]
    pub(super) fn new(simd: S, layout: Layout) -> Self {
        let (columns, has_diagonals) = (layout.columns, layout.has_diagonals());
        let mut row_starts = RowStarts::new(columns);
        let not_first_column = !P::from_words(
            simd,
            #[inline(always)]
            |_| row_starts.next_word(),
        );
        Self { simd, not_first_column, columns: columns as u32, has_diagonals }
    }

    #[inline(always)]
    fn sideways(self, cells: P) -> [P; 2] {
        [(cells & self.not_first_column).earlier(1), cells.later(1) & self.not_first_column]
    }

    #[inline(always)]
    fn up_and_down(self, cells: P) -> [P; 2] {
        [cells.earlier(self.columns), cells.later(self.columns)]
    }

    #[inline(always)]
    pub(super) fn neighbours(self, cells: P) -> P {
        let [left, right] = self.sideways(cells);
        let [up, down] =
            self.up_and_down(if self.has_diagonals { cells | left | right } else { cells });
        left | right | up | down
    }

    /// `cells` after each single move. The last four are the diagonal ones.
    #[inline(always)]
    fn moved(self, cells: P) -> [P; 8] {
        let ([left, right], [up, down]) = (self.sideways(cells), self.up_and_down(cells));
        let ([up_left, down_left], [up_right, down_right]) =
            (self.up_and_down(left), self.up_and_down(right));
        [left, right, up, down, up_left, down_left, up_right, down_right]
    }

    /// The cells that have two or more neighbours among `cells`.
    #[inline(always)]
    pub(super) fn twice_beside(self, cells: P) -> P {
        let (moved, none) = (self.moved(cells), P::from_words(self.simd, |_| 0));
        let add = |(once, twice): (P, P), &cells: &P| (once | cells, twice | once & cells);
        let straight = moved[..4].iter().fold((none, none), add);
        if self.has_diagonals { moved[4..].iter().fold(straight, add).1 } else { straight.1 }
    }

    /// How many paths of three cells have one cell in each of these planes.
    ///
    /// Such a walk can clash only by ending where it began. So a path is a middle cell with a
    /// first cell on one side and a last cell on another.
    #[inline(always)]
    pub(super) fn endings(self, firsts: P, middles: P, lasts: P) -> u32 {
        let (ways_in, ways_on) = (self.moved(firsts), self.moved(lasts));
        match self.has_diagonals {
            true => Self::pairs::<8>(ways_in, middles, ways_on),
            false => Self::pairs::<4>(ways_in, middles, ways_on),
        }
    }

    #[inline(always)]
    fn pairs<const MOVES: usize>(ways_in: [P; 8], middles: P, ways_on: [P; 8]) -> u32 {
        let mut count = 0;
        for (side_in, &way_in) in ways_in[..MOVES].iter().enumerate() {
            for (side_on, &way_on) in ways_on[..MOVES].iter().enumerate() {
                if side_in != side_on {
                    count += (way_in & middles & way_on).count();
                }
            }
        }
        count
    }
}
