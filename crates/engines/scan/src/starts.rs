//! Which cells of a large board can start a word, for a block of cells at once.

use crate::grid::{Grid, Place, REACH, moves};
use crate::vector::{BLOCK, Vector};

const WINDOW_ROWS: usize = 2 * REACH + 1;
const WINDOW_COLUMNS: usize = 2 * REACH + BLOCK;

/// The first block at or after `from` in which `word` can start, and a bit for each such cell.
///
/// A cell passes if a path from it spells the first three letters, or holds the first of fewer.
#[inline(always)]
pub(crate) fn next_starts<V: Vector, const MOVES: usize>(
    grid: &Grid,
    from: Place,
    word: &[u8],
) -> Option<(Place, u32)> {
    // With slices of one length, one test of bounds serves all the rows.
    let length = grid.end.checked_sub(from)? + WINDOW_COLUMNS - 1;
    let mut rows = [&[][..]; WINDOW_ROWS];
    for (number, row) in rows.iter_mut().enumerate() {
        *row = &grid.bytes[from + number * grid.stride - REACH * grid.stride - REACH..][..length];
    }
    let mut offset = 0;
    while offset + WINDOW_COLUMNS <= length {
        let window = Window { rows, offset };
        let mut starts: V = window.has(word[0], 0, 0);
        if let [_, second, third, ..] = *word {
            starts = starts.and(window.goes_on::<V, MOVES>(second, third));
        }
        if starts.bits() != 0 {
            return Some((from + offset, starts.bits()));
        }
        offset += BLOCK;
    }
    None
}

/// The bytes within reach of the block that is `offset` along `rows`.
struct Window<'a> {
    rows: [&'a [u8]; WINDOW_ROWS],
    offset: usize,
}

impl Window<'_> {
    /// Which cells of the block have `letter` this many rows and columns away.
    #[inline(always)]
    fn has<V: Vector>(&self, letter: u8, down: isize, right: isize) -> V {
        let row =
            &self.rows[REACH.wrapping_add_signed(down)][self.offset..self.offset + WINDOW_COLUMNS];
        let cells = row[REACH.wrapping_add_signed(right)..].first_chunk();
        V::equal(cells.expect("the window is this wide"), letter)
    }

    /// From which cells of the block one move leads to `second`, and another to `third`.
    #[inline(always)]
    fn goes_on<V: Vector, const MOVES: usize>(&self, second: u8, third: u8) -> V {
        let mut goes_on = V::none();
        for &(down, right) in moves::<MOVES>() {
            let mut has_third = V::none();
            for &(next_down, next_right) in moves::<MOVES>() {
                if (next_down, next_right) != (-down, -right) {
                    has_third = has_third.or(self.has(third, down + next_down, right + next_right));
                }
            }
            goes_on = goes_on.or(has_third.and(self.has(second, down, right)));
        }
        goes_on
    }
}
