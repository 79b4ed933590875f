//! The cells that a search reads: a whole board, or a corner of one.

use wordsearch_core::{Board, Cell};

use crate::matching::Code;

#[derive(Clone, Copy)]
pub(crate) struct Grid<'a, T> {
    /// The codes of the cells, row by row, and then some that match no letter.
    pub(crate) blocks: &'a [[T; 64]],
    pub(crate) layout: Layout,
}

#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pub(crate) columns: usize,
    moves: u32,
    /// The cells of the board that a corner leaves out after each row.
    gap: u32,
}

impl Layout {
    #[inline(always)]
    pub(crate) fn of(board: &Board) -> Self {
        // A single row is the same as a single column, whose moves are shorter shifts.
        let columns = if board.rows() == 1 { 1 } else { board.columns() };
        Self { columns, moves: board.adjacency().moves().len() as u32, gap: 0 }
    }

    #[inline(always)]
    pub(crate) fn has_diagonals(self) -> bool {
        self.moves > 4
    }

    /// The moves from a cell, but for the one straight back.
    #[inline(always)]
    pub(crate) fn ways_on(self) -> usize {
        self.moves as usize - 1
    }

    /// The cell of the whole board that has this number here.
    #[inline(always)]
    pub(crate) fn cell(self, index: usize) -> Cell {
        // A corner that has a gap is a power of two wide.
        Cell::on_board(index + (index >> self.columns.trailing_zeros()) * self.gap as usize)
    }
}

impl<'a, T: Code> Grid<'a, T> {
    /// As much of the top left as fits `room`, in at most `COLUMNS` columns. That must be full of
    /// padding.
    #[inline(always)]
    pub(crate) fn corner<'b, const COLUMNS: usize>(self, room: &'b mut [[T; 64]]) -> Grid<'b, T> {
        let gap = self.layout.columns.saturating_sub(COLUMNS);
        let pieces = room.as_flattened_mut().as_chunks_mut::<COLUMNS>().0;
        for (piece, row) in pieces.iter_mut().zip(self.blocks.as_flattened().chunks(COLUMNS + gap))
        {
            *piece = row.first_chunk().copied().unwrap_or(*piece);
        }
        let layout = Layout { columns: self.layout.columns - gap, gap: gap as u32, ..self.layout };
        Grid { blocks: room, layout }
    }
}
