//! The search on a board that fits one integer. Start reading here.
//!
//! A set of cells is a *mask*: an integer whose bit `n` is 1 if cell `n` is in the set. Cells are
//! numbered row by row, so a move right is a shift by 1, and a move down is a shift by the width.

use wordsearch_core::{Board, Cell, Stop, Symbol};

// `u64` or `u128`: this file is compiled once for each.
use super::Mask;
use crate::task::Task;

const MOST_CELLS: usize = Mask::BITS as usize;

/// The shape of a board. `MOVES` is 4, or 8 with diagonals.
struct Shape<const MOVES: usize> {
    width: usize,
    first_column: Mask,
    last_column: Mask,
}

impl<const MOVES: usize> Shape<MOVES> {
    #[inline(always)]
    fn of(board: &Board) -> Self {
        // One row is read as one column, since a shift by all of an integer's bits is not allowed.
        let width = if board.rows() == 1 { 1 } else { board.columns() };
        let row_starts = (0..board.cell_count()).step_by(width);
        let first_column: Mask = row_starts.map(|cell| 1 << cell).sum();
        Self { width, first_column, last_column: first_column << (width - 1) }
    }

    /// Where `cells` land when all of them move one step, for each direction.
    #[inline(always)]
    fn shifted(&self, cells: Mask) -> [Mask; MOVES] {
        // Without these masks, a cell at the end of one row would wrap round to the next.
        let right = (cells & !self.last_column) << 1;
        let left = (cells & !self.first_column) >> 1;
        let down = |cells: Mask| cells << self.width;
        let up = |cells: Mask| cells >> self.width;
        let all =
            [right, left, down(cells), up(cells), down(right), up(right), down(left), up(left)];
        std::array::from_fn(|direction| all[direction])
    }

    #[inline(always)]
    fn neighbours(&self, cell: Mask) -> Mask {
        self.shifted(cell).into_iter().fold(0, |all, neighbour| all | neighbour)
    }
}

#[inline(always)]
pub(crate) fn search<const MOVES: usize>(task: &mut Task<'_>) -> Result<(), Stop> {
    let (word, shape) = (task.word, Shape::<MOVES>::of(task.board));
    let mut masks: [Mask; MOST_CELLS] = [0; MOST_CELLS];
    for (cell, symbol) in task.board.symbols().iter().enumerate() {
        masks[symbol.index()] |= 1 << cell;
    }
    let cells_with = |letter: Symbol| masks.get(letter.index()).copied().unwrap_or(0);

    let mut path = [Cell::default(); MOST_CELLS];
    // The cells still to be tried for the next letter, and the cells that the path is not using.
    let (mut moves, mut free) = (cells_with(word[0]), Mask::MAX);
    // The same two masks for each earlier letter. To pop them is to back up.
    let mut stack: Vec<(Mask, Mask)> = Vec::with_capacity(word.len());
    loop {
        while moves == 0 {
            let Some(earlier) = stack.pop() else { return Ok(()) };
            (moves, free) = earlier;
        }
        let cell = moves & moves.wrapping_neg(); // the lowest bit
        moves ^= cell;
        let position = stack.len();
        path[position] = Cell::on_board(cell.trailing_zeros() as usize);
        task.meter.step(position, path[position])?;

        if let Some(&letter) = word.get(position + 1) {
            stack.push((moves, free));
            free ^= cell;
            moves = shape.neighbours(cell) & cells_with(letter) & free;
        } else if let &[first, middle, last] = task.ending {
            let ending = [first, middle, last].map(|letter| cells_with(letter) & (free ^ cell));
            task.add(count_endings(&shape, cell, ending));
        } else {
            task.found(&path[..=position])?;
        }
    }
}

/// In how many ways a path can go on from `cell` through a cell of each mask in turn. A count
/// uses this for the last three letters, which are most of the search.
///
/// Three cells in a row can clash only if the third is the first. So an ending is a middle cell
/// with a first cell on one side and a last cell on a different side, and each pair of sides is
/// one AND and one count of bits, for all middle cells together.
#[inline(always)]
fn count_endings<const MOVES: usize>(
    shape: &Shape<MOVES>,
    cell: Mask,
    [firsts, middles, lasts]: [Mask; 3],
) -> u32 {
    let beside_a_first = shape.shifted(firsts & shape.neighbours(cell));
    let beside_a_last = shape.shifted(lasts);
    let mut count = 0;
    for (first_side, after_first) in beside_a_first.into_iter().enumerate() {
        for (last_side, before_last) in beside_a_last.into_iter().enumerate() {
            if first_side != last_side {
                count += (middles & after_first & before_last).count_ones();
            }
        }
    }
    count
}
