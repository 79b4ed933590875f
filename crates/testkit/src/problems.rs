//! Problems small enough for the oracle.

use std::sync::Arc;

use itertools::{Itertools, iproduct, repeat_n};
use proptest::collection::vec;
use proptest::prelude::{Strategy, any, prop_oneof};
use proptest::sample::select;
use wordsearch_core::Adjacency::{King, Orthogonal};
use wordsearch_core::{Board, Folding, Problem, Question, WordList, letters};
use wordsearch_families::oracle::Oracle;

use crate::words::{Recipe, affordable};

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

/// A proptest strategy for problems that the oracle can answer: finding, counting and lists,
/// on tiny boards and on boards past 64 and 128 cells, with a real mix of found and absent.
pub(crate) fn small_problems() -> impl Strategy<Value = Problem> {
    let shape = prop_oneof![
        12 => (1..=5_usize, 1..=5_usize),
        4 => (4..=13_usize, 4..=13_usize),
        1 => (1..=3_usize, 20..=70_usize),
    ];
    let recipe = (vec(any::<u8>(), 0..24), any::<(usize, bool, bool, Option<(usize, usize)>)>());
    let recipe = recipe.prop_map(|(turns, (start, may_cross, may_wrap, typo))| Recipe {
        start,
        turns,
        may_cross,
        may_wrap,
        typo,
    });
    let adjacency = select(&[Orthogonal, Orthogonal, King][..]);
    let parts =
        (shape, adjacency, select(TILE_SETS), 0..5_u8, vec(recipe, 1..6), vec(any::<u8>(), 210));
    parts.prop_map(|(shape @ (rows, columns), adjacency, tile_set, kind, recipes, picks)| {
        let tile = |&pick: &u8| tile_set[usize::from(pick) % tile_set.len()].to_owned();
        let cells = Vec::from_iter(picks[..rows * columns].iter().map(tile));
        let board = Board::from_tiles(cells.chunks(columns)).expect("rows are of one length");
        let board = board.with_adjacency(adjacency);
        let oracle = Oracle::new(&board);
        let word = |recipe: &Recipe| {
            let mut tiles = recipe.spell(&recipe.walk(shape, adjacency), &cells, &cells);
            // A solver starts afresh for each way to split the word into tiles, and those multiply.
            tiles.truncate(if board.has_long_tiles() { 9 } else { usize::MAX });
            affordable(&oracle, &tiles).0
        };
        // Prefixes give a list shared stems, repeats and the empty word.
        let with_stem = |word: String| [letters(&word).take(word.len() / 2).collect(), word];
        let list = || WordList::new(recipes.iter().map(word).flat_map(with_stem), Folding::EXACT);
        let question = match kind {
            0 | 1 => Question::Find(word(&recipes[0])),
            2 | 3 => Question::Count(word(&recipes[0])),
            _ => Question::Words(Arc::new(list())),
        };
        Problem::new(board, question)
    })
}

/// Every board of up to this size, either way up, with every word that could fit it.
pub(crate) fn every_two_letter_problem(tall: usize, wide: usize) -> impl Iterator<Item = Problem> {
    let sides = 1..=tall.max(wide);
    let shapes = iproduct!(sides.clone(), sides).filter(move |&(r, c)| r.min(c) <= tall.min(wide));
    shapes.flat_map(|(rows, columns)| {
        let words = (1..=rows * columns).flat_map(every_two_letter_text);
        let all = iproduct!(every_two_letter_text(rows * columns), [Orthogonal, King], words);
        all.map(move |(cells, adjacency, word)| {
            let board = Board::from_rows((0..rows).map(|row| &cells[row * columns..][..columns]));
            let board = board.expect("rows are of one length").with_adjacency(adjacency);
            Problem::new(board, Question::Find(word))
        })
    })
}

fn every_two_letter_text(length: usize) -> impl Iterator<Item = String> + Clone {
    repeat_n(['a', 'b'], length).multi_cartesian_product().map(String::from_iter)
}
