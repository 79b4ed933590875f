//! The grid of tiles.

mod builder;
mod error;
mod heap;
mod script;
mod store;
mod text;
mod tiling;

use std::fmt;
use std::hash::{Hash, Hasher};

pub use self::builder::BoardBuilder;
pub use self::error::BoardError;
use self::tiling::Tiling;
use crate::codes::Compounds;
use crate::letters::is_plain;
use crate::{Adjacency, Cell, CodeRoom, Codes, Folding, Symbol, letters};

/// An immutable rectangle of tiles, with the rules for reading it.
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
    /// The tiles as they are compared with words.
    pub(crate) compared: Tiling,
    /// The tiles as they were written, if folding has changed any.
    written: Option<Box<Tiling>>,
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
        if folding == self.folding { self } else { self.folded(folding) }
    }

    /// It takes the board by value, so that a board that needs no folding can stay in registers.
    fn folded(self, folding: Folding) -> Self {
        let written = self.written.map_or(self.compared, |written| *written);
        // Even exact matching composes a letter with its accent.
        let may_change = folding != Folding::EXACT || written.may_compose;
        match may_change.then(|| written.folded(folding)).flatten() {
            Some(compared) => Self { folding, compared, written: Some(Box::new(written)), ..self },
            None => Self { folding, compared: written, written: None, ..self },
        }
    }

    #[inline]
    fn written(&self) -> &Tiling {
        self.written.as_deref().unwrap_or(&self.compared)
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
        self.compared.cell_count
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
        self.compared.codes()
    }

    /// The same codes, and then enough that match no letter to fill a [block](Codes::BLOCK).
    #[inline(always)]
    pub fn blocks_of_codes(&self) -> Codes<'_> {
        self.compared.store.codes()
    }

    /// The character that a code of this board stands for, if it is just one.
    #[inline(always)]
    pub fn character(&self, code: u32) -> Option<char> {
        char::from_u32(self.compared.store.code_point(code))
    }

    /// The code of each folded letter of `word`, in the same form as [`codes`](Self::codes). It is
    /// `None` if a tile of several letters might spell a part of the word.
    ///
    /// The codes are written in `room`, unless they are just the word's own bytes.
    #[inline(always)]
    pub fn codes_of<'a>(&self, word: &'a str, room: &'a mut CodeRoom) -> Option<Codes<'a>> {
        let changes =
            self.folding.ignores_case() && word.bytes().any(|byte| byte.is_ascii_uppercase());
        if !changes && self.compared.store.takes_bytes(word) {
            return Some(Codes::Narrow(word.as_bytes()));
        }
        self.write_codes(word, room).then(|| room.codes())
    }

    fn write_codes(&self, word: &str, room: &mut CodeRoom) -> bool {
        let Tiling { store, .. } = &self.compared;
        let compounds = self.compared.compounds();
        if compounds.has_long_text {
            let folded = self.folding.apply(word);
            let is_many = compounds.texts.len() > Compounds::FEW;
            if is_many || compounds.texts.iter().any(|tile| folded.contains(&**tile)) {
                return false;
            }
        }
        // Exact matching has its own arm, so that its loop tests no option for each letter.
        let is_plain = match self.folding {
            Folding::EXACT => {
                store.write(word.chars().map(|c| is_plain(c).then_some(c.into())), room)
            }
            folding => {
                store.write(word.chars().map(|c| Some(folding.apply_to_plain(c)?.into())), room)
            }
        };
        let code = |letter| compounds.code(letter).or(Some(Codes::NO_TILE));
        is_plain || store.write(letters(&self.folding.apply(word)).map(code), room)
    }

    /// The codes of some symbols, in `room`.
    pub(crate) fn codes_of_symbols<'a>(
        &self,
        symbols: &[Symbol],
        room: &'a mut CodeRoom,
    ) -> Codes<'a> {
        let codes = &self.compared.numbered().numbering.codes;
        let code = |symbol: &Symbol| codes.get(symbol.index()).copied().or(Some(Codes::NO_TILE));
        self.compared.store.write(symbols.iter().map(code), room);
        room.codes()
    }

    /// The symbol in every cell, row by row.
    ///
    /// They are worked out when they are first asked for. A hot loop should keep this slice.
    #[inline]
    pub fn symbols(&self) -> &[Symbol] {
        &self.compared.numbered().cells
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
        self.compared.numbered().numbering.codes.len()
    }

    /// The folded text of each distinct tile, in the order of their symbols.
    pub fn symbol_texts(&self) -> impl ExactSizeIterator<Item = &str> {
        self.compared.texts().iter()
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
        self.compared.compounds().has_long_text
    }
}

/// Boards are equal when they are written alike and have the same rules.
impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        (self.columns, self.adjacency, self.folding, self.written())
            == (other.columns, other.adjacency, other.folding, other.written())
    }
}

impl Eq for Board {}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.columns, self.adjacency, self.folding, &self.written().compounds().texts).hash(state);
        self.written().code_points().for_each(|code| code.hash(state));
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
