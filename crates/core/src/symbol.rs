//! Dense numbers for the distinct tiles of a board, for solvers that index tables by tile.

use rustc_hash::FxHashMap;

/// The number of a kind of tile. Equal tiles on one board have equal symbols.
///
/// A board's symbols run from 0 to [`Board::symbol_count`](crate::Board::symbol_count). A word's
/// letters that the board lacks have larger numbers, which match no cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symbol(u32);

impl Symbol {
    /// A symbol that no board or word holds, for marking cells and padding edges.
    pub const NONE: Self = Self(u32::MAX);

    #[inline]
    pub(crate) const fn new(index: usize) -> Self {
        Self(index as u32)
    }

    /// The number, for indexing tables.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// The alphabets from Latin to Arabic have codes below this, and are looked up without hashing.
const TABLED_CODES: usize = 0x800;

/// A symbol for each distinct code, in order of first appearance.
#[derive(Clone, Debug, Default)]
pub(crate) struct Numbering {
    /// The code of each symbol.
    pub(crate) codes: Vec<u32>,
    table: Vec<Symbol>,
    others: FxHashMap<u32, Symbol>,
}

impl Numbering {
    #[inline]
    pub(crate) fn get(&self, code: u32) -> Option<Symbol> {
        match self.table.get(code as usize) {
            Some(&symbol) => (symbol != Symbol::NONE).then_some(symbol),
            None => self.others.get(&code).copied(),
        }
    }

    #[inline]
    pub(crate) fn insert(&mut self, code: u32) -> Symbol {
        self.get(code).unwrap_or_else(|| self.insert_new(code))
    }

    #[inline(never)]
    fn insert_new(&mut self, code: u32) -> Symbol {
        const USUAL_ALPHABET: usize = 32;
        let (symbol, place) = (Symbol::new(self.codes.len()), code as usize);
        if place >= TABLED_CODES {
            self.others.insert(code, symbol);
        } else {
            self.table.resize(self.table.len().max((place | 0x7f) + 1), Symbol::NONE);
            self.table[place] = symbol;
        }
        self.codes.reserve(USUAL_ALPHABET.saturating_sub(self.codes.len()));
        self.codes.push(code);
        symbol
    }
}
