//! Backtracking with a separate grid of visited cells.

use wordsearch_core::{About, Board, Cell, Meter, OnPath, Solver, Stop, Symbol, Word};

use crate::{LIMITS, MAX_DEPTH, too_deep};

/// Backtracking that leaves the board alone and keeps a visited grid.
///
/// It tries down, right, up, left, and then any diagonals.
#[derive(Clone, Copy, Debug, Default)]
pub struct Recursive;

impl Solver for Recursive {
    fn about(&self) -> About {
        About::new("recursive", "backtracking with a separate visited grid").with_limits(LIMITS)
    }

    fn search(
        &self,
        board: &Board,
        word: Word<'_>,
        meter: &mut Meter,
        on_path: &mut OnPath<'_>,
    ) -> Result<(), Stop> {
        let mut search = Search {
            letters: board.symbols(),
            rows: board.rows(),
            columns: board.columns(),
            diagonals: board.adjacency().has_diagonals(),
            word: word.symbols(),
            // One grid serves every start, because each call clears the mark that it set.
            visited: vec![false; board.cell_count()],
            path: vec![Cell::default(); word.len()],
            meter,
            on_path,
        };
        for row in 0..board.rows() {
            for column in 0..board.columns() {
                search.try_cell(row, column, 0)?;
            }
        }
        Ok(())
    }
}

struct Search<'a, 'b> {
    letters: &'a [Symbol],
    rows: usize,
    columns: usize,
    diagonals: bool,
    word: &'a [Symbol],
    visited: Vec<bool>,
    path: Vec<Cell>,
    meter: &'a mut Meter,
    on_path: &'a mut OnPath<'b>,
}

impl Search<'_, '_> {
    /// Steps to a cell if it is on the board, is unused and holds the letter at `depth`.
    #[inline]
    fn try_cell(&mut self, row: usize, column: usize, depth: usize) -> Result<(), Stop> {
        if row < self.rows && column < self.columns {
            let index = row * self.columns + column;
            if self.letters[index] == self.word[depth] && !self.visited[index] {
                return self.enter(row, column, depth);
            }
        }
        Ok(())
    }

    // The one real call for each cell, so that the tests before it are inlined instead.
    #[inline(never)]
    fn enter(&mut self, row: usize, column: usize, depth: usize) -> Result<(), Stop> {
        let cell = Cell::new(row * self.columns + column);
        self.meter.step(depth, cell)?;
        self.path[depth] = cell;
        let next = depth + 1;
        if next == self.word.len() {
            return (self.on_path)(&self.path);
        }
        if next == MAX_DEPTH {
            return Err(too_deep(self.meter));
        }

        // Stepping back from 0 wraps to a huge number, which `try_cell` finds off the board.
        let (up, down) = (row.wrapping_sub(1), row + 1);
        let (left, right) = (column.wrapping_sub(1), column + 1);
        self.visited[cell.index()] = true;
        self.try_cell(down, column, next)?;
        self.try_cell(row, right, next)?;
        self.try_cell(up, column, next)?;
        self.try_cell(row, left, next)?;
        if self.diagonals {
            self.try_cell(down, right, next)?;
            self.try_cell(up, right, next)?;
            self.try_cell(up, left, next)?;
            self.try_cell(down, left, next)?;
        }
        self.visited[cell.index()] = false;
        Ok(())
    }
}
