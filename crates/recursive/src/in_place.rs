//! Backtracking that marks a cell by overwriting its letter.

use wordsearch_core::{About, Board, Cell, Meter, OnPath, Solver, Stop, Symbol, Word};

use crate::{LIMITS, MAX_DEPTH, too_deep};

/// Backtracking that overwrites each cell in use, and puts the letter back on the way out.
///
/// It tries up, left, down, right, and then any diagonals. It works on its own copy of the
/// board, and its mark is not a letter, so neither the caller nor any word can meet a mark.
#[derive(Clone, Copy, Debug, Default)]
pub struct RecursiveInPlace;

impl Solver for RecursiveInPlace {
    fn about(&self) -> About {
        About::new("recursive-inplace", "backtracking that overwrites cells of its own copy")
            .with_limits(LIMITS)
    }

    fn search(
        &self,
        board: &Board,
        word: Word<'_>,
        meter: &mut Meter,
        on_path: &mut OnPath<'_>,
    ) -> Result<(), Stop> {
        let word = word.symbols();
        let mut search = Search {
            grid: board.symbols().to_vec(),
            columns: board.columns(),
            diagonals: board.adjacency().has_diagonals(),
            word,
            path: vec![Cell::default(); word.len()],
            meter,
            on_path,
        };
        for (row, letters) in board.symbols().chunks(board.columns()).enumerate() {
            for (column, &letter) in letters.iter().enumerate() {
                if letter == word[0] {
                    search.enter(row * board.columns() + column, column, 0)?;
                }
            }
        }
        Ok(())
    }
}

struct Search<'a, 'b> {
    grid: Vec<Symbol>,
    columns: usize,
    diagonals: bool,
    word: &'a [Symbol],
    path: Vec<Cell>,
    meter: &'a mut Meter,
    on_path: &'a mut OnPath<'b>,
}

impl Search<'_, '_> {
    /// One comparison asks both whether the letter matches and whether the cell is unused.
    #[inline]
    fn try_move(
        &mut self,
        index: usize,
        column: usize,
        (down, right): (isize, isize),
        depth: usize,
    ) -> Result<(), Stop> {
        // Leaving by the top or left wraps to a huge number, which fails the same tests as
        // leaving by the bottom or right.
        let column = column.wrapping_add_signed(right);
        let index = index.wrapping_add_signed(down * self.columns as isize + right);
        if column < self.columns && self.grid.get(index) == Some(&self.word[depth]) {
            return self.enter(index, column, depth);
        }
        Ok(())
    }

    // The one real call for each cell, so that the tests before it are inlined instead.
    #[inline(never)]
    fn enter(&mut self, index: usize, column: usize, depth: usize) -> Result<(), Stop> {
        self.meter.step(depth, Cell::new(index))?;
        self.path[depth] = Cell::on_board(index);
        if depth + 1 == self.word.len() {
            return (self.on_path)(&self.path);
        }
        if depth + 1 == MAX_DEPTH {
            return Err(too_deep(self.meter));
        }

        let letter = std::mem::replace(&mut self.grid[index], Symbol::NONE);
        for side in [(-1, 0), (0, -1), (1, 0), (0, 1)] {
            self.try_move(index, column, side, depth + 1)?;
        }
        if self.diagonals {
            for corner in [(-1, -1), (1, -1), (1, 1), (-1, 1)] {
                self.try_move(index, column, corner, depth + 1)?;
            }
        }
        self.grid[index] = letter;
        Ok(())
    }
}
