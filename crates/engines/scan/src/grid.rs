//! A copy of a large board with a border, so that no move needs to ask whether it leaves the board.

use wordsearch_core::Cell;

use crate::vector::BLOCK;

/// The byte of the border, and of a cell that the path is using. It is in no word.
pub(crate) const BLOCKED: u8 = u8::MAX;

/// How many rows and columns the third letter of a word can be from the first.
pub(crate) const REACH: usize = 2;

/// A cell's place in [`Grid::bytes`].
pub(crate) type Place = usize;

pub(crate) struct Grid {
    /// The rows, with one blocked byte between them and a blocked margin before and after.
    pub(crate) bytes: Vec<u8>,
    /// The distance from a cell to the one below it.
    pub(crate) stride: usize,
    pub(crate) first: Place,
    pub(crate) end: Place,
}

impl Grid {
    pub(crate) fn new(cells: &[u8], rows: usize, columns: usize) -> Self {
        let stride = columns + 1;
        let margin = REACH * stride + REACH;
        let end = margin + rows * stride;
        let mut bytes = vec![BLOCKED; end + BLOCK + margin];
        for row in 0..rows {
            bytes[margin + row * stride..][..columns]
                .copy_from_slice(&cells[row * columns..][..columns]);
        }
        Self { bytes, stride, first: margin, end }
    }

    /// A board has at most 2^28 cells, and 32 bits are quicker to divide.
    #[inline(always)]
    pub(crate) fn cell(&self, place: Place) -> Cell {
        let offset = (place - self.first) as u32;
        Cell::on_board((offset - offset / self.stride as u32) as usize)
    }
}

/// The moves as (row, column) differences, in the order that the cells are read.
#[inline(always)]
pub(crate) fn moves<const MOVES: usize>() -> &'static [(isize, isize)] {
    match MOVES {
        4 => &[(-1, 0), (0, -1), (0, 1), (1, 0)],
        _ => &[(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)],
    }
}
