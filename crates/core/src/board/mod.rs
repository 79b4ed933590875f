//! The grid of tiles.

mod builder;
mod text;
mod tiling;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

pub use self::builder::{BoardBuilder, BoardError};
use self::tiling::Tiling;
use crate::tiles::{TileSet, TileText};
use crate::{Adjacency, Cell, Folding, Symbol};

/// An immutable rectangle of tiles, with the rules for reading it. Clones share their cells.
///
/// ```
/// use wordsearch_core::{Adjacency, Board};
///
/// let classic = Board::from_rows(["ABCE", "SFCS", "ADEE"])?;
/// assert_eq!((classic.rows(), classic.columns()), (3, 4));
///
/// let boggle = Board::from_tiles([["Qu", "i"], ["a", "t"]])?.with_adjacency(Adjacency::King);
/// assert_eq!(boggle.neighbours(boggle.cell_at(0, 0).unwrap()).count(), 3);
/// # Ok::<(), wordsearch_core::BoardError>(())
/// ```
#[derive(Clone)]
pub struct Board {
    rows: usize,
    columns: usize,
    adjacency: Adjacency,
    folding: Folding,
    /// The tiles as they were written.
    written: Arc<Tiling>,
    /// The tiles as they are compared, if folding changes any.
    folded: Option<Arc<Tiling>>,
}

impl Board {
    /// The most cells a board can have. Solvers may pad a board and still number it in 32 bits.
    pub const MAX_CELLS: usize = 1 << 28;

    /// The same tiles with other moves between them.
    #[must_use]
    #[inline]
    pub fn with_adjacency(self, adjacency: Adjacency) -> Self {
        Self { adjacency, ..self }
    }

    /// The same tiles, compared with words under `folding`.
    #[must_use]
    #[inline(always)]
    pub fn with_folding(self, folding: Folding) -> Self {
        if folding == self.folding {
            return self;
        }
        Self { folding, folded: self.written.folded(folding).map(Arc::new), ..self }
    }

    #[inline]
    fn compared(&self) -> &Tiling {
        self.folded.as_ref().unwrap_or(&self.written)
    }

    /// The number of rows, at least 1.
    #[inline]
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns, at least 1.
    #[inline]
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// Rows times columns.
    #[inline]
    pub fn cell_count(&self) -> usize {
        self.rows * self.columns
    }

    /// Which cells a path may step to.
    #[inline]
    pub fn adjacency(&self) -> Adjacency {
        self.adjacency
    }

    /// How tiles are compared with words.
    #[inline]
    pub fn folding(&self) -> Folding {
        self.folding
    }

    /// Every cell, row by row.
    #[inline]
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> + use<> {
        (0..self.cell_count()).map(Cell::on_board)
    }

    /// The cell at this row and column, if that is on the board.
    #[inline]
    pub fn cell_at(&self, row: usize, column: usize) -> Option<Cell> {
        (row < self.rows && column < self.columns)
            .then(|| Cell::on_board(row * self.columns + column))
    }

    /// A cell's row and column, from 0.
    #[inline]
    pub fn coordinates(&self, cell: Cell) -> (usize, usize) {
        (cell.index() / self.columns, cell.index() % self.columns)
    }

    /// The cells one move from `cell`, in the order of [`Adjacency::moves`].
    #[inline]
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let (row, column) = self.coordinates(cell);
        self.adjacency.moves().iter().filter_map(move |&(down, right)| {
            self.cell_at(row.wrapping_add_signed(down), column.wrapping_add_signed(right))
        })
    }

    /// Every cell's folded tile as one byte, row by row, if all were written as one ASCII character.
    #[inline]
    pub fn ascii(&self) -> Option<&[u8]> {
        self.compared().ascii().map(str::as_bytes)
    }

    /// The symbol in every cell, row by row.
    ///
    /// A board of [ASCII](Self::ascii) works out its symbols when they are first asked for, once
    /// for all its clones. A hot loop should keep this slice.
    #[inline]
    pub fn symbols(&self) -> &[Symbol] {
        &self.compared().numbered().cells
    }

    /// The symbol in `cell`.
    ///
    /// # Panics
    ///
    /// If the cell is off the board.
    #[inline]
    pub fn symbol(&self, cell: Cell) -> Symbol {
        self.symbols()[cell.index()]
    }

    /// How many distinct tiles the board holds. Every cell's symbol is below this.
    #[inline]
    pub fn symbol_count(&self) -> usize {
        self.tile_set().texts().len()
    }

    /// The folded text of each distinct tile, in the order of their symbols.
    pub fn symbol_texts(&self) -> impl ExactSizeIterator<Item = &str> {
        self.tile_set().texts().iter().map(TileText::as_str)
    }

    /// The distinct folded tiles.
    #[inline]
    pub(crate) fn tile_set(&self) -> &TileSet {
        &self.compared().numbered().tiles
    }

    /// The tile in `cell` as it was written.
    ///
    /// # Panics
    ///
    /// If the cell is off the board.
    pub fn tile(&self, cell: Cell) -> &str {
        self.written.tile(cell.index())
    }

    /// Each row's tiles as they were written.
    pub fn tile_rows(&self) -> impl ExactSizeIterator<Item = impl ExactSizeIterator<Item = &str>> {
        let starts = (0..self.cell_count()).step_by(self.columns);
        starts.map(|start| (start..start + self.columns).map(|index| self.written.tile(index)))
    }

    /// Whether any tile holds several letters once it is folded.
    #[inline]
    pub fn has_long_tiles(&self) -> bool {
        self.tile_lengths() != [1]
    }

    #[inline]
    pub(crate) fn tile_lengths(&self) -> &[usize] {
        self.compared().tile_lengths()
    }

    pub(crate) fn symbol_text(&self, symbol: Symbol) -> &str {
        self.tile_set().texts()[symbol.index()].as_str()
    }

    /// All that tells one board from another.
    fn identity(&self) -> impl Eq + Hash {
        (self.columns, self.adjacency, self.folding, self.written.identity())
    }
}

/// Boards are equal when they are written alike and have the same rules.
impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Board {}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Board")
            .field("tiles", &Vec::from_iter(self.tile_rows().map(Vec::from_iter)))
            .field("adjacency", &self.adjacency)
            .field("folding", &self.folding)
            .finish()
    }
}
