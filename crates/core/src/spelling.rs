//! From a word's text to the sequences of tiles that spell it.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::Arc;

use crate::tiles::TileSet;
use crate::{Board, Meter, Stop, Symbol, Word, letters};

/// A word made ready for one board.
#[derive(Clone, Debug)]
pub(crate) enum Spelling {
    Empty,
    /// Every tile is one letter, so there is one way to spell the word.
    Single {
        symbols: Vec<Symbol>,
        missing: Vec<Arc<str>>,
    },
    /// Tiles of several letters can split the word in exponentially many ways.
    Splits(Splits),
}

impl Spelling {
    pub(crate) fn new(board: &Board, text: &str) -> Self {
        let folded = board.folding().apply(text);
        if folded.is_empty() {
            return Self::Empty;
        }
        if board.has_long_tiles() {
            return Self::Splits(Splits::new(folded.into_owned()));
        }
        let mut missing: Option<TileSet> = None;
        let mut symbols = Vec::with_capacity(folded.len());
        symbols.extend(letters(&folded).map(|letter| {
            board.symbol_for(letter).unwrap_or_else(|| {
                Symbol::new(
                    board.symbol_count() + missing.get_or_insert_default().insert(letter).index(),
                )
            })
        }));
        Self::Single { symbols, missing: missing.map_or_else(Vec::new, |set| set.texts().to_vec()) }
    }

    /// Calls `search` on each way to spell the word, until it breaks. The empty word has none.
    #[inline]
    pub(crate) fn for_each(
        &self,
        board: &Board,
        meter: &mut Meter,
        mut search: impl FnMut(Word<'_>, &mut Meter) -> Result<ControlFlow<()>, Stop>,
    ) -> Result<(), Stop> {
        match self {
            Self::Empty => Ok(()),
            Self::Single { symbols, missing } => {
                search(Word { symbols, board, missing }, meter).map(drop)
            }
            Self::Splits(splits) => splits.for_each(board, meter, &mut search),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Splits {
    folded: String,
    /// The byte at which each letter starts, and then the end of the text.
    boundaries: Vec<usize>,
}

/// A tile taken at some letter of the word.
struct Choice {
    start: usize,
    /// The tile's length, as an index into the board's tile lengths.
    length_index: usize,
}

type SearchSplit<'a> = dyn FnMut(Word<'_>, &mut Meter) -> Result<ControlFlow<()>, Stop> + 'a;

impl Splits {
    fn new(folded: String) -> Self {
        let mut boundaries = vec![0];
        for letter in letters(&folded) {
            boundaries.push(boundaries[boundaries.len() - 1] + letter.len());
        }
        Self { folded, boundaries }
    }

    /// Backtracks over the splits, using no tile more often than the board holds it.
    fn for_each(
        &self,
        board: &Board,
        meter: &mut Meter,
        search: &mut SearchSplit<'_>,
    ) -> Result<(), Stop> {
        let lengths = board.tile_lengths();
        let fewest_tiles = self.fewest_tiles(board, meter)?;
        if fewest_tiles[0] > board.cell_count() {
            return Ok(());
        }
        meter.spend(board.cell_count() as u64 / 4)?;
        let mut supply = vec![0_u32; board.symbol_count()];
        board.symbols().iter().for_each(|symbol| supply[symbol.index()] += 1);
        if self.outruns(board, &supply, meter)? {
            return Ok(());
        }

        let (mut symbols, mut choices) = (Vec::<Symbol>::new(), Vec::<Choice>::new());
        let mut next = Choice { start: 0, length_index: 0 };
        loop {
            let Some(&length) = lengths.get(next.length_index) else {
                let (Some(undone), Some(symbol)) = (choices.pop(), symbols.pop()) else {
                    return Ok(());
                };
                supply[symbol.index()] += 1;
                next = Choice { length_index: undone.length_index + 1, ..undone };
                continue;
            };
            let end = next.start + length;
            let usable = self.tile(board, next.start, end, meter)?.filter(|symbol| {
                supply[symbol.index()] > 0 && fewest_tiles[end] < board.cell_count() - symbols.len()
            });
            let Some(symbol) = usable else {
                next.length_index += 1;
                continue;
            };
            supply[symbol.index()] -= 1;
            symbols.push(symbol);
            choices.push(std::mem::replace(&mut next, Choice { start: end, length_index: 0 }));
            if end == self.boundaries.len() - 1 {
                // A solver may take time in proportion to the board before its first step.
                meter.poll()?;
                if search(Word { symbols: &symbols, board, missing: &[] }, meter)?.is_break() {
                    return Ok(());
                }
            }
        }
    }

    /// Whether the word needs more of some character than all the tiles hold. Backtracking would
    /// learn that again for every way to split what comes before.
    fn outruns(&self, board: &Board, supply: &[u32], meter: &mut Meter) -> Result<bool, Stop> {
        let mut needed = HashMap::<char, u64>::new();
        for character in self.folded.chars() {
            meter.spend(1)?;
            *needed.entry(character).or_default() += 1;
        }
        for (tile, &count) in board.symbol_texts().zip(supply) {
            for character in tile.chars() {
                meter.spend(1)?;
                needed.entry(character).and_modify(|n| *n = n.saturating_sub(count.into()));
            }
        }
        Ok(needed.into_values().any(|lacking| lacking > 0))
    }

    /// For each letter, the fewest tiles that spell the word from there on, or `usize::MAX`.
    fn fewest_tiles(&self, board: &Board, meter: &mut Meter) -> Result<Vec<usize>, Stop> {
        let letter_count = self.boundaries.len() - 1;
        let mut fewest = vec![usize::MAX; letter_count + 1];
        fewest[letter_count] = 0;
        for start in (0..letter_count).rev() {
            for &length in board.tile_lengths() {
                if self.tile(board, start, start + length, meter)?.is_some() {
                    fewest[start] = fewest[start].min(fewest[start + length].saturating_add(1));
                }
            }
        }
        Ok(fewest)
    }

    /// The board's tile that holds just the letters `start..end`.
    fn tile(
        &self,
        board: &Board,
        start: usize,
        end: usize,
        meter: &mut Meter,
    ) -> Result<Option<Symbol>, Stop> {
        let bytes = self.boundaries.get(end).map(|&end_byte| self.boundaries[start]..end_byte);
        meter.spend(1 + bytes.as_ref().map_or(0, |bytes| bytes.len() as u64 / 8))?;
        Ok(bytes.and_then(|bytes| board.symbol_for(&self.folded[bytes])))
    }
}
