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

/// Every ASCII character in order, so that the text of one needs no memory of its own.
static ASCII: &str = {
    const BYTES: [u8; 128] = {
        let (mut bytes, mut byte) = ([0; 128], 0);
        while byte < 128 {
            bytes[byte as usize] = byte;
            byte += 1;
        }
        bytes
    };
    match str::from_utf8(&BYTES) {
        Ok(text) => text,
        Err(_) => unreachable!(),
    }
};

/// The text of a tile or a letter.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum TileText {
    Ascii(u8),
    Other(Arc<str>),
}

impl TileText {
    #[inline]
    pub(crate) fn as_str(&self) -> &str {
        match self {
            &Self::Ascii(byte) => &ASCII[usize::from(byte)..=usize::from(byte)],
            Self::Other(text) => text,
        }
    }
}

/// Distinct texts, numbered in order of first appearance.
#[derive(Clone, Debug)]
pub(crate) struct TileSet {
    texts: Vec<TileText>,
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
        self.get(text).unwrap_or_else(|| self.insert_new(text))
    }

    fn insert_new(&mut self, text: &str) -> Symbol {
        let symbol = Symbol::new(self.texts.len());
        if let [byte] = *text.as_bytes() {
            self.ascii[usize::from(byte)] = symbol;
            self.texts.push(TileText::Ascii(byte));
        } else {
            let text = Arc::<str>::from(text);
            self.others.insert(Arc::clone(&text), symbol);
            self.texts.push(TileText::Other(text));
        }
        symbol
    }

    /// Inserts each character of `ascii` as a tile, and gives their symbols.
    pub(crate) fn insert_ascii(&mut self, ascii: &str) -> Vec<Symbol> {
        const USUAL_ALPHABET: usize = 26;
        self.texts.reserve(ascii.len().min(USUAL_ALPHABET));
        let insert = |byte: u8| {
            let symbol = &mut self.ascii[usize::from(byte & 0x7f)];
            if *symbol == Symbol::NONE {
                *symbol = Symbol::new(self.texts.len());
                self.texts.push(TileText::Ascii(byte));
            }
            *symbol
        };
        ascii.bytes().map(insert).collect()
    }

    #[inline]
    pub(crate) fn texts(&self) -> &[TileText] {
        &self.texts
    }

    pub(crate) fn into_texts(self) -> Vec<TileText> {
        self.texts
    }
}
