//! The grid of tiles.

mod builder;
mod cells;
mod constructors;
mod error;
mod text;
mod tiling;

use std::fmt;
use std::hash::{Hash, Hasher};

pub use self::builder::BoardBuilder;
use self::cells::Cells;
pub use self::error::BoardError;
use self::tiling::Tiling;
use crate::codes::{Compounds, NO_TILE};
use crate::letters::is_one_byte_a_letter;
use crate::{Adjacency, Cell, Codes, Folding, Symbol};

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
    cells: Cells,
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
        Self { folding, cells: self.cells.refolded(self.folding, folding), ..self }
    }

    #[inline]
    pub(crate) fn compared(&self) -> &Tiling {
        self.cells.stored(self.folding).compared()
    }

    #[inline]
    fn written(&self) -> &Tiling {
        &self.cells.stored(self.folding).written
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

    /// The code of every cell's folded tile, row by row.
    #[inline]
    pub fn codes(&self) -> Codes<'_> {
        match self.cells.few() {
            Some((codes, 0)) if codes.is_ascii() => Codes::Narrow(&codes[..self.cell_count()]),
            _ => self.compared().codes(),
        }
    }

    /// If the board is kept in one block: the low bytes of its codes and then some spare bytes,
    /// with the high bits that all the codes share.
    #[doc(hidden)]
    #[inline]
    pub fn block_of_codes(&self) -> Option<(&[u8; 64], u32)> {
        self.cells.few()
    }

    /// The code of each folded letter of `word`, to compare with [`codes`](Self::codes). It is
    /// `None` if a tile of several letters might spell a part of the word.
    ///
    /// The codes are written in `room`, unless they are just the word's own bytes.
    #[inline(always)]
    pub fn codes_of<'a>(&self, word: &'a str, room: &'a mut Vec<u32>) -> Option<Codes<'a>> {
        let changes =
            self.folding.ignores_case() && word.bytes().any(|byte| byte.is_ascii_uppercase());
        if !changes && !self.has_long_tiles() && is_one_byte_a_letter(word.as_bytes()) {
            return Some(Codes::Narrow(word.as_bytes()));
        }
        self.write_codes(word, room).then_some(Codes::Wide(room))
    }

    fn write_codes(&self, word: &str, room: &mut Vec<u32>) -> bool {
        let none = Compounds::default();
        let compounds = self.cells.compounds().unwrap_or(&none);
        if compounds.has_long_text {
            let folded = self.folding.apply(word);
            let is_many = compounds.texts.len() > Compounds::FEW;
            if is_many || compounds.texts.iter().any(|tile| folded.contains(&**tile)) {
                return false;
            }
        }
        room.clear();
        self.folding.push_codes(word, room, |letter| compounds.code(letter).unwrap_or(NO_TILE));
        true
    }

    /// The symbol in every cell, row by row.
    ///
    /// They are worked out when they are first asked for, once for all the board's clones. A hot
    /// loop should keep this slice.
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
        self.compared().numbered().numbering.codes.len()
    }

    /// The folded text of each distinct tile, in the order of their symbols.
    pub fn symbol_texts(&self) -> impl ExactSizeIterator<Item = &str> {
        self.compared().texts().iter()
    }

    /// The tile in `cell` as it was written.
    ///
    /// # Panics
    ///
    /// If the cell is off the board.
    pub fn tile(&self, cell: Cell) -> &str {
        self.written().tile(cell.index())
    }

    /// Each row's tiles as they were written.
    pub fn tile_rows(&self) -> impl ExactSizeIterator<Item = impl ExactSizeIterator<Item = &str>> {
        let starts = (0..self.cell_count()).step_by(self.columns);
        starts.map(|start| (start..start + self.columns).map(|index| self.written().tile(index)))
    }

    /// Whether any tile holds several letters once it is folded.
    #[inline]
    pub fn has_long_tiles(&self) -> bool {
        self.cells.compounds().is_some_and(|compounds| compounds.has_long_text)
    }

    /// All that tells one board from another.
    fn identity(&self) -> impl Eq + Hash {
        let tiles = (self.written().codes(), &self.written().compounds.texts);
        (self.columns, self.adjacency, self.folding, tiles)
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
