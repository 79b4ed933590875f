//! Boggle's rules: what a word is worth, and the `Qu` die.

use wordsearch_core::{Adjacency, Board, Folding, WordList, letters};

use crate::keys::Tag;

/// Boggle's rules, for a search by any solver. [`Dictionary`](crate::Dictionary) scores by them.
///
/// ```
/// use wordsearch_core::{Board, Folding, WordList};
/// use wordsearch_trie::Boggle;
///
/// let big_boggle = Boggle::new().with_min_length(4);
/// let list = big_boggle.words(&WordList::new(["tie", "quit", "quite"], Folding::EXACT));
/// assert_eq!(big_boggle.score(list.iter(), list.folding()).points, 3);
///
/// let board = big_boggle.board(&Board::from_rows(["qi", "te"])?);
/// assert!(board.tile_rows().flatten().eq(["qu", "i", "t", "e"]));
/// # Ok::<(), wordsearch_core::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Boggle {
    min_length: usize,
}

impl Boggle {
    /// The usual rules, in which a word has three letters or more.
    pub fn new() -> Self {
        Self::default()
    }

    /// Lets only words of at least this many letters score. Fewer than three never do.
    #[must_use]
    pub fn with_min_length(self, min_length: usize) -> Self {
        Self { min_length }
    }

    /// `board` with eight neighbours, and with each tile `q` as `qu`.
    pub fn board(self, board: &Board) -> Board {
        if !board.symbol_texts().any(|tile| tile.eq_ignore_ascii_case("q")) {
            return board.clone().with_adjacency(Adjacency::King);
        }
        let tiles = Board::from_tiles(board.tile_rows().map(|row| row.map(with_u)));
        let tiles = tiles.expect("the tiles made a board before");
        tiles.with_adjacency(Adjacency::King).with_folding(board.folding())
    }

    /// The words of `list` that are long enough to score.
    pub fn words(self, list: &WordList) -> WordList {
        let folding = list.folding();
        WordList::new(list.iter().filter(|word| self.points(word, folding) > 0), folding)
    }

    /// What `word` scores. Its letters are counted after `folding`, as the board spells them.
    pub fn points(self, word: &str, folding: Folding) -> u64 {
        let length = letters(&folding.apply(word)).count();
        if length < self.min_length { 0 } else { points(length).into() }
    }

    /// What `words` score together. Those that fold alike count once.
    pub fn score<'a>(self, words: impl IntoIterator<Item = &'a str>, folding: Folding) -> Score {
        let mut distinct = Vec::from_iter(words.into_iter().map(|word| folding.apply(word)));
        distinct.sort_unstable();
        distinct.dedup();
        Score::of(distinct.iter().map(|word| self.points(word, Folding::EXACT)))
    }
}

/// The tile that a die stands for.
pub(crate) fn with_u(tile: &str) -> &str {
    match tile {
        "q" => "qu",
        "Q" => "QU",
        other => other,
    }
}

/// The points for a word of `length` letters. A dictionary tags each word with them.
#[inline]
pub(crate) fn points(length: usize) -> Tag {
    [0, 0, 0, 1, 1, 2, 3, 5, 11][length.min(8)]
}

/// What a board is worth by Boggle's rules.
///
/// A word has three letters or more and counts once. Three or four letters score 1, five score 2,
/// six score 3, seven score 5, and more score 11.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Score {
    /// The points for all the words.
    pub points: u64,
    /// How many words scored.
    pub words: u64,
}

impl Score {
    /// Adds up the points of some words.
    pub(crate) fn of(points: impl Iterator<Item = u64>) -> Self {
        points.fold(Self::default(), |sum, points| Self {
            points: sum.points + points,
            words: sum.words + u64::from(points > 0),
        })
    }
}
