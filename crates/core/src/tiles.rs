//! Dense numbers for the distinct tiles of a board.

use std::collections::HashMap;
use std::sync::Arc;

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

/// Distinct texts, numbered in order of first appearance.
#[derive(Clone, Debug)]
pub(crate) struct TileSet {
    texts: Vec<Arc<str>>,
    /// Nearly every tile is one ASCII character, and those need no hashing.
    ascii: [Symbol; 128],
    others: HashMap<Arc<str>, Symbol>,
}

impl Default for TileSet {
    fn default() -> Self {
        Self { texts: Vec::new(), ascii: [Symbol::NONE; 128], others: HashMap::new() }
    }
}

impl TileSet {
    #[inline]
    pub(crate) fn get(&self, text: &str) -> Option<Symbol> {
        match *text.as_bytes() {
            [byte] => Some(self.ascii[usize::from(byte)]).filter(|&symbol| symbol != Symbol::NONE),
            _ => self.others.get(text).copied(),
        }
    }

    #[inline]
    pub(crate) fn insert(&mut self, text: &str) -> Symbol {
        self.get(text).unwrap_or_else(|| self.insert_new(text.into()))
    }

    fn insert_new(&mut self, text: Arc<str>) -> Symbol {
        let symbol = Symbol::new(self.texts.len());
        match *text.as_bytes() {
            [byte] => self.ascii[usize::from(byte)] = symbol,
            _ => _ = self.others.insert(Arc::clone(&text), symbol),
        }
        self.texts.push(text);
        symbol
    }

    #[inline]
    pub(crate) fn texts(&self) -> &[Arc<str>] {
        &self.texts
    }
}
