//! A word as a solver sees it.

use std::ops::Deref;
use std::sync::OnceLock;

use crate::spelling::Spelling;
use crate::tiles::TileText;
use crate::{Board, Symbol};

/// A word as one [`Symbol`] for each cell of its path. It is never empty.
#[derive(Clone, Copy, Debug)]
pub struct Word<'a> {
    pub(crate) symbols: &'a [Symbol],
    pub(crate) board: &'a Board,
    /// The word's letters that the board lacks, numbered on from the board's own.
    pub(crate) missing: &'a [TileText],
}

impl<'a> Word<'a> {
    /// The symbols in order.
    #[inline]
    pub fn symbols(self) -> &'a [Symbol] {
        self.symbols
    }

    /// Another word made of this one's symbols, such as a piece of it or its reverse.
    ///
    /// # Panics
    ///
    /// If `symbols` is empty.
    #[inline]
    pub fn with_symbols<'b>(self, symbols: &'b [Symbol]) -> Word<'b>
    where
        'a: 'b,
    {
        assert!(!symbols.is_empty(), "a word has at least one symbol");
        Word { symbols, ..self }
    }

    /// One more than the largest symbol that the board or this word can hold.
    #[inline]
    pub fn symbol_limit(self) -> usize {
        self.board.symbol_count() + self.missing.len()
    }

    /// The folded text of a symbol of this word or its board, for giving a reason.
    pub fn text_of(self, symbol: Symbol) -> &'a str {
        match symbol.index().checked_sub(self.board.symbol_count()) {
            Some(index) => self.missing[index].as_str(),
            None => self.board.symbol_text(symbol),
        }
    }
}

impl Deref for Word<'_> {
    type Target = [Symbol];

    #[inline]
    fn deref(&self) -> &[Symbol] {
        self.symbols
    }
}

/// A word of ASCII letters, to be sought on a board of them. It is never empty.
///
/// A search that reads only [`cells`](Self::cells) and [`letters`](Self::letters) spares the
/// board the work of numbering its tiles.
#[derive(Clone, Copy, Debug)]
pub struct AsciiWord<'a> {
    pub(crate) folded: &'a str,
    pub(crate) cells: &'a [u8],
    pub(crate) board: &'a Board,
    pub(crate) spelling: &'a OnceLock<Spelling>,
}

impl<'a> AsciiWord<'a> {
    /// The folded letters, one for each cell of the path.
    #[inline]
    pub fn letters(self) -> &'a [u8] {
        self.folded.as_bytes()
    }

    /// The board, as [`Board::ascii`] gives it.
    #[inline]
    pub fn cells(self) -> &'a [u8] {
        self.cells
    }

    /// The same word in the board's symbols.
    #[inline]
    pub fn to_word(self) -> Word<'a> {
        match self.spelling.get_or_init(|| Spelling::new(self.board, self.folded)) {
            Spelling::Single { symbols, missing } => Word { symbols, board: self.board, missing },
            _ => unreachable!("the word is not empty, and no tile is long"),
        }
    }
}
