//! A board that fits one integer: bit `n` stands for cell `n`.

use wordsearch_core::{Board, Cell, Symbol};

use crate::bits::Bits;
use crate::search::Layout;

pub(crate) struct Packed<'a, B, const MOVES: usize> {
    /// For each symbol, the cells that hold it.
    cells_with: &'a [B],
    /// Directions come in opposite pairs, an even one and the odd one after it. This is how far
    /// apart in the integer each pair's cells are.
    distances: [usize; 4],
    /// For each direction, the cells that have a neighbour that way.
    can_move: [B; MOVES],
    free: B,
    untried_starts: B,
}

impl<'a, B: Bits, const MOVES: usize> Packed<'a, B, MOVES> {
    /// `cells_with` is zeroed room for a mask for each symbol, so that set-up allocates nothing.
    #[inline(always)]
    pub(crate) fn new(board: &Board, cells_with: &'a mut [B]) -> Self {
        for (cell, symbol) in board.symbols().iter().enumerate() {
            cells_with[symbol.index()] = cells_with[symbol.index()] | B::FIRST << cell;
        }

        let width = board.columns();
        let first_cells = |count: usize| !B::NONE >> (B::WIDTH - count);
        let all = first_cells(board.cell_count());
        let first_column =
            (0..board.rows()).fold(B::NONE, |mask, row| mask | B::FIRST << (row * width));
        let (left, up) = (all & !first_column, all & !first_cells(width));
        // A distance wraps only on a board of one row, where nothing can move up or down.
        let distances = [1, width, width + 1, width - 1].map(|distance| distance % B::WIDTH);
        let (right, down) = (left >> 1, up >> distances[1]);
        let can_move = [right, left, down, up, down & right, up & left, down & left, up & right];
        Self {
            cells_with,
            distances,
            can_move: std::array::from_fn(|direction| can_move[direction]),
            free: all,
            untried_starts: all,
        }
    }

    #[inline(always)]
    fn free_cells_with(&self, letter: Symbol) -> B {
        self.cells_with.get(letter.index()).map_or(B::NONE, |&cells| cells & self.free)
    }

    /// Moves all of `cells` one step. Those at that edge of the board drop out.
    #[inline(always)]
    fn shift(&self, cells: B, direction: usize) -> B {
        let (movers, distance) = (cells & self.can_move[direction], self.distances[direction / 2]);
        if direction.is_multiple_of(2) { movers << distance } else { movers >> distance }
    }
}

impl<B: Bits, const MOVES: usize> Layout for Packed<'_, B, MOVES> {
    type Place = B;
    type Moves = B;
    const ENDING_LENGTH: usize = 3;

    #[inline(always)]
    fn next_start(&mut self, letter: Symbol) -> Option<B> {
        self.untried_starts = self.untried_starts & self.free_cells_with(letter);
        self.untried_starts.pop_lowest()
    }

    #[inline(always)]
    fn moves(&self, place: B, letter: Symbol) -> B {
        let mut neighbours = B::NONE;
        for direction in 0..MOVES {
            neighbours = neighbours | self.shift(place, direction);
        }
        neighbours & self.free_cells_with(letter)
    }

    #[inline(always)]
    fn follow(&self, _: B, single_move: B) -> B {
        single_move
    }

    #[inline(always)]
    fn toggle(&mut self, place: B) {
        self.free = self.free ^ place;
    }

    /// Three cells in a row can clash only if the third is the first. So an ending is a middle
    /// cell with a first cell on one side and a last cell on a different side, and each pair of
    /// sides is one AND and one count of bits, for all middle cells together.
    #[inline(always)]
    fn count_endings(&self, place: B, ending: &[Symbol]) -> u64 {
        let firsts = self.moves(place, ending[0]);
        let (middles, lasts) = (self.free_cells_with(ending[1]), self.free_cells_with(ending[2]));
        let mut count = 0;
        for first_side in 0..MOVES {
            let entered = self.shift(firsts, first_side) & middles;
            for last_side in 0..MOVES {
                if last_side != first_side {
                    count += (entered & self.shift(lasts, last_side)).count();
                }
            }
        }
        count
    }

    #[inline(always)]
    fn cell(place: B) -> Cell {
        Cell::new(place.lowest_index())
    }
}
