//! A board whose tiles are written in a tree's codes.

use wordsearch_core::{Adjacency, Board, Cell, GaveUp, Meter, Stop, WordList, letters};

use crate::alphabet::{Alphabet, BLANK, Code};
use crate::tree::CodeSet;

/// Cells that are filled between two charges to the meter.
pub(crate) const CELLS_PER_CHARGE: usize = 4096;

/// The codes of one tile.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tile {
    /// The first code, or [`BLANK`] if no word can use the tile.
    head: Code,
    /// Where the other codes lie in [`CodedBoard::codes`].
    tail: (u32, u32),
}

impl Tile {
    /// A tile of one code.
    #[inline]
    pub(crate) const fn plain(head: Code) -> Self {
        Self { head, tail: (0, 0) }
    }
}

/// The shape of a board and the moves on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Geometry {
    pub(crate) rows: usize,
    pub(crate) columns: usize,
    pub(crate) adjacency: Adjacency,
}

impl Geometry {
    pub(crate) fn of(board: &Board) -> Self {
        Self { rows: board.rows(), columns: board.columns(), adjacency: board.adjacency() }
    }
}

/// A board as the searches read it. Its memory is used again for the next board.
#[derive(Clone, Debug, Default)]
pub(crate) struct CodedBoard {
    pub(crate) geometry: Geometry,
    /// Each cell's first code.
    pub(crate) heads: Vec<Code>,
    /// Each cell's other codes. It may stop after the last cell that has any.
    tails: Vec<(u32, u32)>,
    /// The codes of the tiles, end to end.
    codes: Vec<Code>,
    /// The first codes of the tiles that have more.
    long_heads: CodeSet,
    /// The tile of each of a [`Board`]'s symbols.
    tiles: Vec<Tile>,
}

impl CodedBoard {
    /// Takes on `board`, whose folding is that of `list`.
    pub(crate) fn load(
        &mut self,
        board: &Board,
        list: &WordList,
        alphabet: &Alphabet,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let numbers = |text| letters(text).map(|letter| list.letter_number(letter));
        self.load_symbols(board, board.symbol_texts().map(numbers), alphabet, meter)
    }

    /// Takes on `board`, given the numbered letters of each of its symbols.
    pub(crate) fn load_symbols(
        &mut self,
        board: &Board,
        symbols: impl Iterator<Item: Iterator<Item = Option<usize>>>,
        alphabet: &Alphabet,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        self.clear();
        self.geometry = Geometry::of(board);
        self.heads.reserve(board.cell_count());
        self.tiles.reserve(board.symbol_count());
        for letters in symbols {
            let tile = self.encode(letters, alphabet, meter)?;
            self.tiles.push(tile);
        }
        for symbols in board.symbols().chunks(CELLS_PER_CHARGE) {
            meter.spend(symbols.len() as u64 / 4)?;
            let tiles = symbols.iter().map(|symbol| self.tiles[symbol.index()]);
            self.heads.extend(tiles.clone().map(|tile| tile.head));
            if self.long_heads != 0 {
                self.tails.extend(tiles.map(|tile| tile.tail));
            }
        }
        Ok(())
    }

    pub(crate) fn clear(&mut self) {
        self.heads.clear();
        self.tails.clear();
        self.codes.clear();
        self.tiles.clear();
        self.long_heads = 0;
    }

    /// Makes a tile, for [`push`](Self::push).
    #[inline]
    pub(crate) fn encode(
        &mut self,
        letters: impl Iterator<Item = Option<usize>>,
        alphabet: &Alphabet,
        meter: &mut Meter,
    ) -> Result<Tile, Stop> {
        let (start, mut work) = (self.codes.len(), 0);
        alphabet.encode(letters.inspect(|_| work += 1), &mut self.codes);
        meter.spend(work)?;
        let end = u32::try_from(self.codes.len())
            .map_err(|_| meter.give_up(GaveUp::Unsupported("the tiles pass 4 GiB once encoded")))?;
        Ok(match self.codes.get(start) {
            Some(&head) => {
                self.long_heads |= CodeSet::from(self.codes.len() > start + 1) << head;
                Tile { head, tail: (start as u32 + 1, end) }
            }
            None => Tile::plain(BLANK),
        })
    }

    /// Fills the next cell.
    #[inline]
    pub(crate) fn push(&mut self, Tile { head, tail }: Tile) {
        if tail.0 < tail.1 {
            self.tails.resize(self.heads.len(), (0, 0));
            self.tails.push(tail);
        }
        self.heads.push(head);
    }

    /// Every code that is on the board.
    pub(crate) fn code_set(&self) -> CodeSet {
        // A board that was read straight from its letters has no table of tiles.
        let heads = if self.tiles.is_empty() { &self.heads[..] } else { &[] };
        heads.iter().chain(&self.codes).fold(0_u64, |set, code| set | 1 << code) as CodeSet
    }

    /// The codes with which a tile of several codes begins.
    #[inline(always)]
    pub(crate) fn long_heads(&self) -> CodeSet {
        self.long_heads
    }

    /// The codes of a cell after its first.
    #[inline(always)]
    pub(crate) fn tail(&self, cell: usize) -> &[Code] {
        self.tails.get(cell).map_or(&[], |&(start, end)| &self.codes[start as usize..end as usize])
    }

    /// The cells that have more than one code, with the codes after the first.
    #[inline]
    pub(crate) fn tails(&self) -> impl Iterator<Item = (usize, &[Code])> {
        (0..self.tails.len())
            .map(|cell| (cell, self.tail(cell)))
            .filter(|(_, tail)| !tail.is_empty())
    }
}

/// Each cell's first code, with [`BLANK`] around the edge. A *place* is an index into it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Grid {
    pub(crate) codes: Vec<Code>,
    /// From a place to the one below it. One blank column lies between each row and the next.
    pub(crate) stride: u32,
}

impl Grid {
    /// Blanks after the last row, so that a whole vector can be read at any cell.
    const SLACK: usize = 64;

    pub(crate) fn load(&mut self, board: &CodedBoard, meter: &mut Meter) -> Result<(), Stop> {
        let Geometry { rows, columns, .. } = board.geometry;
        self.stride = columns as u32 + 1;
        self.codes.clear();
        self.codes.reserve((rows + 2) * (columns + 1) + 1 + Self::SLACK);
        self.codes.resize(columns + 2, BLANK);
        for row in board.heads.chunks(columns) {
            for piece in row.chunks(CELLS_PER_CHARGE) {
                meter.spend(1 + piece.len() as u64 / 16)?;
                self.codes.extend_from_slice(piece);
            }
            self.codes.push(BLANK);
        }
        self.codes.resize(self.codes.len() + columns + 1 + Self::SLACK, BLANK);
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn cell(&self, place: u64) -> Cell {
        let from_first = place as u32 - self.stride - 1;
        Cell::on_board((from_first - from_first / self.stride) as usize)
    }
}
