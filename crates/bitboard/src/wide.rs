//! The search on a board of any size. Masks cover only the cells around the path's end.
//!
//! A mask of the whole board for each letter would cost more to build than most searches take,
//! and too much memory when there are many letters. So a mask here has one bit for each
//! direction, and is made when it is needed, without branching on the letters. A path can be too
//! long for recursion, so the stack is explicit.

use wordsearch_core::{Cell, Stop, Symbol};

use crate::task::Task;

const BLOCK: usize = u64::BITS as usize;

struct Grid<'a, const MOVES: usize> {
    symbols: &'a [Symbol],
    columns: u32,
    /// For each direction, the change in cell number and in column.
    steps: [(i32, i32); MOVES],
    /// One bit for each cell.
    taken: Vec<u64>,
}

#[derive(Clone, Copy)]
struct Place {
    index: u32,
    column: u32,
}

impl<const MOVES: usize> Grid<'_, MOVES> {
    /// Off the top or left, the numbers wrap and so are too large, as off the bottom or right.
    #[inline(always)]
    fn neighbour(&self, place: Place, direction: usize) -> Place {
        let (cells, columns) = self.steps[direction % MOVES];
        let index = place.index.wrapping_add_signed(cells);
        Place { index, column: place.column.wrapping_add_signed(columns) }
    }

    /// The directions from `place` that lead to a free cell with this letter.
    #[inline(always)]
    fn moves(&self, place: Place, letter: Symbol) -> u64 {
        let mut moves = 0;
        for direction in 0..MOVES {
            let Place { index, column } = self.neighbour(place, direction);
            let index = index as usize;
            if let (Some(&symbol), Some(&taken)) =
                (self.symbols.get(index), self.taken.get(index / BLOCK))
            {
                let fits = u64::from((symbol == letter) & (column < self.columns));
                moves |= (fits & !(taken >> (index % BLOCK))) << direction;
            }
        }
        moves
    }

    /// Takes a free cell, or frees a taken one.
    #[inline(always)]
    fn toggle(&mut self, place: Place) {
        self.taken[place.index as usize / BLOCK] ^= 1 << (place.index as usize % BLOCK);
    }
}

#[inline(always)]
pub(crate) fn search<const MOVES: usize>(task: &mut Task<'_>) -> Result<(), Stop> {
    let (board, word) = (task.board, task.word);
    let (symbols, columns) = (board.symbols(), board.columns() as u32);
    let steps = std::array::from_fn(|direction| {
        let (down, right) = board.adjacency().moves()[direction];
        (down as i32 * columns as i32 + right as i32, right as i32)
    });
    let taken = vec![0; symbols.len().div_ceil(BLOCK)];
    let mut grid = Grid::<MOVES> { symbols, columns, steps, taken };
    // Each cell of the path but the last, with the moves from it that are still to be tried.
    let mut stack: Vec<(Place, u64)> = Vec::with_capacity(word.len());
    let mut path = vec![Cell::default(); word.len()];

    for (number, block) in symbols.chunks(BLOCK).enumerate() {
        let mut starts = cells_with(word[0], block);
        while let Some(start) = pop_lowest(&mut starts) {
            let index = (number * BLOCK + start) as u32;
            let mut place = Place { index, column: index % columns };
            'path: loop {
                let cell = Cell::on_board(place.index as usize);
                task.meter.step(stack.len(), cell)?;
                path[stack.len()] = cell;
                grid.toggle(place);
                let mut untried = 0;
                if let Some(&letter) = word.get(stack.len() + 1) {
                    untried = grid.moves(place, letter);
                } else if let &[first, last] = task.ending {
                    // The last cell cannot clash with the one before it, so that one is not taken.
                    let mut firsts = grid.moves(place, first);
                    while let Some(direction) = pop_lowest(&mut firsts) {
                        task.add(grid.moves(grid.neighbour(place, direction), last).count_ones());
                    }
                } else {
                    task.found(&path)?;
                }
                // Back up to the nearest cell with a move left.
                while untried == 0 {
                    grid.toggle(place);
                    let Some(earlier) = stack.pop() else { break 'path };
                    (place, untried) = earlier;
                }
                stack.push((place, untried & (untried - 1)));
                place = grid.neighbour(place, untried.trailing_zeros() as usize);
            }
        }
    }
    Ok(())
}

/// Clears the lowest bit of `mask` that is set, and gives its number.
#[inline(always)]
fn pop_lowest(mask: &mut u64) -> Option<usize> {
    let lowest = (*mask != 0).then(|| mask.trailing_zeros() as usize);
    *mask &= mask.wrapping_sub(1);
    lowest
}

/// Which cells of a block hold `letter`.
#[inline(always)]
fn cells_with(letter: Symbol, block: &[Symbol]) -> u64 {
    let Some(block) = block.first_chunk::<BLOCK>() else {
        return block.iter().rfold(0, |mask, &symbol| mask << 1 | u64::from(symbol == letter));
    };
    // With the length known, each half compiles to a few vector comparisons.
    let mut halves = [0_u32; 2];
    for (half, symbols) in halves.iter_mut().zip(block.as_chunks::<32>().0) {
        for (index, &symbol) in symbols.iter().enumerate() {
            *half |= u32::from(symbol == letter) << index;
        }
    }
    u64::from(halves[0]) | u64::from(halves[1]) << 32
}
