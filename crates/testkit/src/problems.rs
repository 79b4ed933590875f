//! Problems small enough for the oracle.

use std::sync::Arc;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use wordsearch_core::{Adjacency, Board, Cell, Folding, Problem, Question, WordList, letters};
use wordsearch_families::oracle;

use crate::rewriting::reversed;

/// Few letters make near misses common. The later sets add skew, case, long tiles and Unicode.
const TILE_SETS: &[&[&str]] = &[
    &["a", "b"],
    &["a", "a", "a", "b"],
    &["a", "b", "c"],
    &["a"],
    &["a", "a", "a", "a", "a", "b", "c"],
    &["a", "b", "c", "d", "e"],
    &["a", "A", "#", "\0"],
    &["a", "b", "ab", "aa"],
    &["qu", "q", "u", "é", "e\u{301}", "e"],
];

/// The most partial paths that the oracle may need for one word, from either end.
const ORACLE_EFFORT: usize = 2000;

/// How to make a word from a board. All its parts shrink without becoming invalid.
#[derive(Clone, Debug)]
struct WordRecipe {
    start: u16,
    turns: Vec<u8>,
    /// A walk that crosses itself spells words that only the no-reuse rule refutes.
    may_cross: bool,
    /// Replaces the tile at one place with the tile of one cell.
    typo: Option<(u8, u16)>,
}

/// A proptest strategy for problems that the oracle can answer: finding, counting and lists,
/// on tiny boards and on boards past 64 and 128 cells, with a real mix of found and absent.
pub(crate) fn small_problems() -> impl Strategy<Value = Problem> {
    let shape = prop_oneof![
        12 => (1..=5_usize, 1..=5_usize),
        4 => (4..=13_usize, 4..=13_usize),
        1 => (1..=3_usize, 20..=70_usize),
    ];
    let recipe = (any::<u16>(), vec(any::<u8>(), 0..24), any::<bool>(), any::<Option<(u8, u16)>>())
        .prop_map(|(start, turns, may_cross, typo)| WordRecipe { start, turns, may_cross, typo });
    let adjacency = select(&[Adjacency::Orthogonal, Adjacency::Orthogonal, Adjacency::King][..]);
    (shape, adjacency, select(TILE_SETS), 0..5_u8, vec(recipe, 1..6), vec(any::<u8>(), 210))
        .prop_map(|((rows, columns), adjacency, tile_set, kind, recipes, picks)| {
            let rows = picks.chunks(columns).take(rows);
            let tiles = rows
                .map(|row| row.iter().map(|&pick| tile_set[usize::from(pick) % tile_set.len()]));
            let board =
                Board::from_tiles(tiles).expect("rows are of one length").with_adjacency(adjacency);
            let word = |recipe: &WordRecipe| affordable(&board, recipe.spell(&board));
            let question = match kind {
                0 | 1 => Question::Find(word(&recipes[0])),
                2 | 3 => Question::Count(word(&recipes[0])),
                _ => {
                    // Prefixes give the list shared stems, repeats and the empty word.
                    let words: Vec<String> = recipes.iter().map(word).collect();
                    let stems =
                        words.iter().map(|word| letters(word).take(word.len() / 2).collect());
                    Question::Words(Arc::new(WordList::new(
                        words.iter().cloned().chain(stems),
                        Folding::EXACT,
                    )))
                }
            };
            Problem::new(board, question)
        })
}

impl WordRecipe {
    fn spell(&self, board: &Board) -> String {
        let any_cell = |pick: u16| Cell::new(usize::from(pick) % board.cell_count());
        let mut walk = vec![any_cell(self.start)];
        for &turn in &self.turns {
            let options = board
                .neighbours(walk[walk.len() - 1])
                .filter(|cell| self.may_cross || !walk.contains(cell));
            let options: Vec<Cell> = options.collect();
            let Some(choice) = usize::from(turn).checked_rem(options.len()) else { break };
            walk.push(options[choice]);
        }
        if let Some((place, pick)) = self.typo {
            let place = usize::from(place) % walk.len();
            walk[place] = any_cell(pick);
        }
        let mut word: String = walk.iter().map(|&cell| board.tile(cell)).collect();
        match self.typo {
            Some((_, pick)) if pick % 16 == 15 => word.push('z'),
            // This may end the word in the middle of a tile.
            Some((_, pick)) if pick % 16 == 14 => _ = word.pop(),
            _ => {}
        }
        word
    }
}

/// Cuts the word short until brute force is cheap from both ends.
fn affordable(board: &Board, mut word: String) -> String {
    let is_cheap = |problem: &Problem| match problem.question() {
        Question::Find(word) => {
            oracle::paths_within(problem.board(), word, ORACLE_EFFORT).is_some()
        }
        _ => false,
    };
    // A solver starts afresh for each way to split the word into tiles, and those multiply.
    if board.has_long_tiles() {
        word = letters(&word).take(14).collect();
    }
    loop {
        let forwards = Problem::new(board.clone(), Question::Find(word.clone()));
        if is_cheap(&forwards) && is_cheap(&reversed(&forwards)) {
            return word;
        }
        word = letters(&word).take(letters(&word).count() * 2 / 3).collect();
    }
}

pub(crate) fn every_two_letter_problem(
    rows: usize,
    columns: usize,
    adjacency: Adjacency,
) -> impl Iterator<Item = Problem> {
    every_two_letter_text(rows * columns).flat_map(move |cells| {
        let board = Board::from_rows((0..rows).map(|row| &cells[row * columns..][..columns]));
        let board = board.expect("rows are of one length").with_adjacency(adjacency);
        let words = (1..=rows * columns).flat_map(every_two_letter_text);
        words.map(move |word| Problem::new(board.clone(), Question::Find(word)))
    })
}

fn every_two_letter_text(length: usize) -> impl Iterator<Item = String> {
    (0..1_u64 << length).map(move |bits| {
        (0..length).map(|at| if bits >> at & 1 == 0 { 'a' } else { 'b' }).collect()
    })
}
