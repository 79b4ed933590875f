//! Boggle's rules: what a word is worth, and the `Qu` die.

use wordsearch_core::{Adjacency, Meter, Stop, WordList, letters};

use crate::alphabet::{Alphabet, BLANK, Code, ESCAPE};
use crate::coded_board::{CodedBoard, Shape, Tile};
use crate::tree::{Node, NodeId, Tree};

/// The points for a word of each length. No node records a length beyond this table.
const POINTS: [u8; Node::MAX_LENGTH + 1] = [0, 0, 0, 1, 1, 2, 3, 5, 11, 11, 11, 11, 11, 11, 11, 11];

/// What a board is worth by Boggle's rules.
///
/// A word has three letters or more and counts once. Three or four letters score 1, five score 2,
/// six score 3, seven score 5, and more score 11.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Score {
    /// The points for all the words.
    pub points: u64,
    /// How many words scored.
    pub words: u64,
}

impl Score {
    pub(crate) fn of(tree: &Tree, words: &[NodeId]) -> Self {
        words.iter().fold(Self::default(), |score, &word| {
            let points = u64::from(POINTS[tree.node(word).length()]);
            Self { points: score.points + points, words: score.words + u64::from(points > 0) }
        })
    }
}

/// Reads a Boggle board straight from its letters, which is far quicker than making a `Board`.
#[derive(Clone)]
pub(crate) struct Dice {
    /// The one code of each ASCII letter, or [`ESCAPE`] for those that have several.
    ascii: [Code; 128],
}

impl Dice {
    pub(crate) fn new(list: &WordList, alphabet: &Alphabet) -> Self {
        let ascii = std::array::from_fn(|byte| {
            match &*list.folding().apply(char::from(byte as u8).encode_utf8(&mut [0; 4])) {
                "q" | "Q" => ESCAPE,
                letter => list.letter_number(letter).map_or(BLANK, |number| alphabet.head(number)),
            }
        });
        Self { ascii }
    }

    /// Fills `board` with `text`, a letter to a cell. Panics unless that makes whole rows.
    pub(crate) fn load(
        &self,
        board: &mut CodedBoard,
        (text, columns): (&str, usize),
        (list, alphabet): (&WordList, &Alphabet),
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        board.clear();
        for letter in letters(text) {
            let tile = match *letter.as_bytes() {
                [byte] if self.ascii[usize::from(byte)] != ESCAPE => {
                    meter.spend(1)?;
                    Tile::plain(self.ascii[usize::from(byte)])
                }
                _ => long_tile(board, letter, list, alphabet, meter)?,
            };
            board.push(tile);
        }
        let cells = board.heads.len();
        assert!(cells > 0 && cells.is_multiple_of(columns), "{cells} letters in rows of {columns}");
        board.shape = Shape { rows: cells / columns, columns, adjacency: Adjacency::King };
        Ok(())
    }
}

fn long_tile(
    board: &mut CodedBoard,
    letter: &str,
    list: &WordList,
    alphabet: &Alphabet,
    meter: &mut Meter,
) -> Result<Tile, Stop> {
    // Folding can allocate, and a letter that the list holds is folded already.
    let is_folded = list.letter_number(letter).is_some();
    let folded = match letter {
        "Q" if list.folding().ignores_case() => "q".into(),
        _ if is_folded => letter.into(),
        _ => list.folding().apply(letter),
    };
    let text = match &*folded {
        "q" => "qu",
        "Q" => "QU",
        other => other,
    };
    board.encode(letters(text).map(|letter| list.letter_number(letter)), alphabet, meter)
}
