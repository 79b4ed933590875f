//! Counting letters: the cheapest proof of absence.

use wordsearch_core::{Board, Reason, Symbol, Word};

/// How many cells of a board hold each symbol.
#[derive(Clone, Debug)]
pub struct LetterSupply(Vec<u32>);

impl LetterSupply {
    /// Counts the board's cells.
    pub fn new(board: &Board) -> Self {
        Self(tally(board.symbols(), board.symbol_count()))
    }

    /// How many cells hold `symbol`.
    #[inline]
    pub fn of(&self, symbol: Symbol) -> usize {
        self.0.get(symbol.index()).map_or(0, |&count| count as usize)
    }

    /// The first letter of `word` that the board has too few of.
    pub fn shortage(&self, word: Word<'_>) -> Option<Reason> {
        let demand = tally(&word, word.symbol_limit());
        word.iter().find_map(|&symbol| {
            let (needed, available) = (demand[symbol.index()] as usize, self.of(symbol));
            (needed > available).then(|| Reason::TooFewLetters {
                letter: word.text_of(symbol).to_owned(),
                needed,
                available,
            })
        })
    }
}

/// How often each symbol below `symbol_limit` occurs.
pub fn tally(symbols: &[Symbol], symbol_limit: usize) -> Vec<u32> {
    let mut counts = vec![0_u32; symbol_limit];
    for symbol in symbols.iter().filter(|symbol| symbol.index() < symbol_limit) {
        counts[symbol.index()] = counts[symbol.index()].saturating_add(1);
    }
    counts
}
