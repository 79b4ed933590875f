//! Places on a board and the moves between them.

/// A place on a board, numbered row by row from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct Cell(u32);

impl Cell {
    /// The cell numbered `row * columns + column`.
    ///
    /// A number beyond 32 bits becomes `u32::MAX`, which is off every board.
    #[inline]
    pub const fn new(index: usize) -> Self {
        Self(saturated(index))
    }

    /// [`new`](Self::new) for a number that is known to be on a board, which saves a search's
    /// inner loop two instructions. A number beyond 32 bits wraps, or panics in a debug build.
    #[inline]
    pub const fn on_board(index: usize) -> Self {
        debug_assert!(index <= u32::MAX as usize);
        Self(index as u32)
    }

    /// This cell's place in [`Board::symbols`](crate::Board::symbols).
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// Which cells a path may step to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Adjacency {
    /// The four cells that share a side, as in LeetCode 79.
    #[default]
    Orthogonal,
    /// The eight cells that share a side or a corner, as in Boggle.
    King,
}

impl Adjacency {
    /// The moves as (row, column) differences: down, right, up, left, then any diagonals.
    #[inline]
    pub const fn moves(self) -> &'static [(isize, isize)] {
        match self {
            Self::Orthogonal => &[(1, 0), (0, 1), (-1, 0), (0, -1)],
            Self::King => &[(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)],
        }
    }

    /// Whether a path may step to a cell that shares only a corner.
    #[inline]
    pub const fn has_diagonals(self) -> bool {
        matches!(self, Self::King)
    }
}

#[inline]
pub(crate) const fn saturated(number: usize) -> u32 {
    if number > u32::MAX as usize { u32::MAX } else { number as u32 }
}
