//! A word as a solver sees it.

use std::ops::Deref;
use std::sync::OnceLock;

use crate::texts::Texts;
use crate::{Board, CodeRoom, Codes, Symbol};

/// A word as one [`Symbol`] for each cell of its path. It is never empty.
///
/// Like a board's, its symbols are worked out when they are first asked for, so a hot loop should
/// keep the slice that [`symbols`](Self::symbols) gives.
#[derive(Clone, Copy, Debug)]
pub struct Word<'a> {
    board: &'a Board,
    /// Empty if the word is just that of `letters`.
    symbols: &'a [Symbol],
    letters: Option<&'a Letters<'a>>,
}

/// A word's text, where each letter takes one cell.
#[derive(Debug)]
pub(crate) struct Letters<'a> {
    pub(crate) text: &'a str,
    pub(crate) codes: Codes<'a>,
    pub(crate) numbered: &'a OnceLock<NumberedWord>,
}

#[derive(Clone, Debug)]
pub(crate) struct NumberedWord {
    symbols: Vec<Symbol>,
    /// The word's letters that the board lacks, numbered on from the board's own.
    missing: Texts,
}

impl NumberedWord {
    pub(crate) fn new(board: &Board, text: &str) -> Self {
        let (tiles, folded) = (&board.compared, board.folding().apply(text));
        let (mut symbols, mut lacking) = (Vec::with_capacity(text.len()), Vec::new());
        for (position, letter) in crate::letters(&folded).enumerate() {
            symbols.push(tiles.symbol_of(letter).unwrap_or_else(|| {
                lacking.push((letter, position));
                Symbol::NONE
            }));
        }
        lacking.sort_unstable();
        let mut missing = Texts::default();
        for same_letter in lacking.chunk_by(|a, b| a.0 == b.0) {
            let symbol = Symbol::new(board.symbol_count() + missing.ends.len());
            same_letter.iter().for_each(|&(_, position)| symbols[position] = symbol);
            missing.push(same_letter[0].0);
        }
        Self { symbols, missing }
    }
}

impl<'a> Word<'a> {
    #[inline]
    pub(crate) fn of_letters(board: &'a Board, letters: &'a Letters<'a>) -> Self {
        Self { board, symbols: &[], letters: Some(letters) }
    }

    pub(crate) fn of_tiles(board: &'a Board, symbols: &'a [Symbol]) -> Self {
        Self { board, symbols, letters: None }
    }

    #[inline]
    fn numbered(self) -> Option<&'a NumberedWord> {
        let Letters { text, numbered, .. } = self.letters?;
        Some(numbered.get_or_init(|| NumberedWord::new(self.board, text)))
    }

    /// The symbols in order.
    #[inline]
    pub fn symbols(self) -> &'a [Symbol] {
        match self.symbols {
            [] => self.numbered().map_or(&[], |word| &word.symbols),
            symbols => symbols,
        }
    }

    /// How many cells its path has. Unlike `len`, this does not ask for the symbols.
    #[inline]
    pub fn length(self) -> usize {
        match (self.symbols, self.letters) {
            ([], Some(letters)) => letters.codes.len(),
            (symbols, _) => symbols.len(),
        }
    }

    /// The word as the [codes](Board::codes) of its tiles, which are written in `room` if need be.
    ///
    /// A search that reads only codes spares the board the work of numbering its tiles.
    #[inline(always)]
    pub fn codes<'b>(self, room: &'b mut CodeRoom) -> Codes<'b>
    where
        'a: 'b,
    {
        match (self.symbols, self.letters) {
            ([], Some(letters)) => letters.codes,
            (symbols, _) => self.board.codes_of_symbols(symbols, room),
        }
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
        self.board.symbol_count() + self.numbered().map_or(0, |word| word.missing.ends.len())
    }

    /// The folded text of a symbol of this word or its board, for giving a reason.
    pub fn text_of(self, symbol: Symbol) -> &'a str {
        match (symbol.index().checked_sub(self.board.symbol_count()), self.numbered()) {
            (Some(index), Some(word)) => word.missing.get(index),
            _ => self.board.compared.texts().get(symbol.index()),
        }
    }
}

impl Deref for Word<'_> {
    type Target = [Symbol];

    #[inline]
    fn deref(&self) -> &[Symbol] {
        self.symbols()
    }
}
