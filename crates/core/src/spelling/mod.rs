//! From a word's text to the sequences of tiles that spell it.

mod lattice;
mod splits;
mod tile_search;
mod tiled;

use std::sync::OnceLock;

pub(crate) use self::tiled::Portion;
use crate::word::{Letters, NumberedWord};
use crate::{Board, CodeRoom, Meter, Stop, Symbol, Verdict, Word};

/// A word that is to be sought on one board.
#[derive(Clone, Copy)]
pub(crate) struct Spelling<'a> {
    pub(crate) board: &'a Board,
    pub(crate) text: &'a str,
    /// Filled in only if the solver asks for symbols.
    pub(crate) numbered: &'a OnceLock<NumberedWord>,
}

impl Spelling<'_> {
    /// Finds one path, with `search_first` as the solver.
    #[inline(always)]
    pub(crate) fn find(
        self,
        meter: &mut Meter,
        mut search_first: impl FnMut(Word<'_>, &mut Meter) -> Result<Verdict, Stop>,
    ) -> Result<Verdict, Stop> {
        let Self { board, text, numbered } = self;
        match board.codes_of(text, &mut CodeRoom::default()) {
            _ if text.is_empty() => Ok(Verdict::Found(Vec::new())),
            Some(codes) => {
                search_first(Word::of_letters(board, &Letters { text, codes, numbered }), meter)
            }
            None => tiled::find(board, &board.folding().apply(text), meter, &mut search_first),
        }
    }

    /// Divides the word's paths into portions that do not overlap, and passes each to `take`.
    #[inline(always)]
    pub(crate) fn for_each(
        self,
        meter: &mut Meter,
        mut take: impl FnMut(Portion<'_>, &mut Meter) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let Self { board, text, numbered } = self;
        match board.codes_of(text, &mut CodeRoom::default()) {
            _ if text.is_empty() => take(Portion::Path(&[]), meter),
            Some(codes) => take(
                Portion::Split(Word::of_letters(board, &Letters { text, codes, numbered })),
                meter,
            ),
            None => tiled::for_each(board, &board.folding().apply(text), meter, &mut take),
        }
    }
}

/// A word's text as symbols, for a method that is not a [`Solver`](crate::Solver).
#[derive(Clone, Debug)]
pub struct Spellings {
    /// The sequences of tiles that spell it.
    pub splits: Vec<Vec<Symbol>>,
    /// The paths that follow none of those sequences, and have been counted already.
    pub paths: u64,
}

impl Spellings {
    /// Splits `word` into the tiles of `board`.
    pub fn new(board: &Board, word: &str, meter: &mut Meter) -> Result<Self, Stop> {
        let (mut splits, mut paths) = (Vec::new(), 0);
        Spelling { board, text: word, numbered: &OnceLock::new() }.for_each(
            meter,
            |portion, _| {
                match portion {
                    Portion::Split(word) => splits.push(word.to_vec()),
                    Portion::Path(_) => paths += 1,
                }
                Ok(())
            },
        )?;
        Ok(Self { splits, paths })
    }
}
