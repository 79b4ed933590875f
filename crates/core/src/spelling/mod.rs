//! From a word's text to the sequences of tiles that spell it.

mod lattice;
mod splits;
mod tile_search;
mod tiled;

pub(crate) use self::tiled::Portion;
use crate::tiles::{TileSet, TileText};
use crate::{Board, Meter, Stop, Symbol, Verdict, Word, letters};

/// A word made ready for one board.
#[derive(Clone, Debug)]
pub(crate) enum Spelling {
    Empty,
    /// Every tile is one letter, so there is one way to spell the word.
    Single {
        symbols: Vec<Symbol>,
        missing: Vec<TileText>,
    },
    /// Tiles of several letters can split the word in many ways. This is its folded text.
    Tiled(String),
}

impl Spelling {
    pub(crate) fn new(board: &Board, text: &str) -> Self {
        let folded = board.folding().apply(text);
        if folded.is_empty() {
            return Self::Empty;
        }
        if board.has_long_tiles() {
            return Self::Tiled(folded.into_owned());
        }
        let (tiles, mut missing) = (board.tile_set(), None::<TileSet>);
        let mut symbols = Vec::with_capacity(folded.len());
        symbols.extend(letters(&folded).map(|letter| {
            tiles.get(letter).unwrap_or_else(|| {
                Symbol::new(
                    tiles.texts().len() + missing.get_or_insert_default().insert(letter).index(),
                )
            })
        }));
        Self::Single { symbols, missing: missing.map_or_else(Vec::new, TileSet::into_texts) }
    }

    /// Finds one path, with `search_first` as the solver.
    #[inline]
    pub(crate) fn find(
        &self,
        board: &Board,
        meter: &mut Meter,
        mut search_first: impl FnMut(Word<'_>, &mut Meter) -> Result<Verdict, Stop>,
    ) -> Result<Verdict, Stop> {
        match self {
            Self::Empty => Ok(Verdict::Found(Vec::new())),
            Self::Single { symbols, missing } => {
                search_first(Word { symbols, board, missing }, meter)
            }
            Self::Tiled(text) => tiled::find(board, text, meter, &mut search_first),
        }
    }

    /// Divides the word's paths into portions that do not overlap, and passes each to `take`.
    #[inline]
    pub(crate) fn for_each(
        &self,
        board: &Board,
        meter: &mut Meter,
        mut take: impl FnMut(Portion<'_>, &mut Meter) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        match self {
            Self::Empty => Ok(()),
            Self::Single { symbols, missing } => {
                take(Portion::Split(Word { symbols, board, missing }), meter)
            }
            Self::Tiled(text) => tiled::for_each(board, text, meter, &mut take),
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
        let spelling = Spelling::new(board, word);
        let (mut splits, mut paths) = (Vec::new(), u64::from(matches!(spelling, Spelling::Empty)));
        spelling.for_each(board, meter, |portion, _| {
            match portion {
                Portion::Split(word) => splits.push(word.to_vec()),
                Portion::Path(_) => paths += 1,
            }
            Ok(())
        })?;
        Ok(Self { splits, paths })
    }
}
