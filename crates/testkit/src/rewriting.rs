//! Changes to a problem's letters that must leave its paths alone.

use std::sync::Arc;

use wordsearch_core::{Board, Folding, Problem, Question, WordList, letters};

pub(crate) fn reversed(text: &str) -> String {
    Vec::from_iter(letters(text)).into_iter().rev().collect()
}

/// Swaps the letters `a` to `z` for others, in the opposite order and outside ASCII.
pub(crate) fn relabelled(text: &str) -> String {
    let relabel =
        |c: char| if c.is_ascii_lowercase() { char::from_u32(0x4e7a - c as u32) } else { Some(c) };
    text.chars().filter_map(relabel).collect()
}

/// The problem with each tile and word rewritten.
pub(crate) fn rewritten(problem: &Problem, rewrite: fn(&str) -> String) -> Problem {
    let board = problem.board();
    let rewrite = |text: &str| rewrite(&board.folding().apply(text));
    let question = match problem.question() {
        Question::Find(word) => Question::Find(rewrite(word)),
        Question::Count(word) => Question::Count(rewrite(word)),
        Question::Words(list) => {
            Question::Words(Arc::new(WordList::new(list.iter().map(rewrite), Folding::EXACT)))
        }
        other => other.clone(),
    };
    let tiles = Board::from_tiles(board.tile_rows().map(|row| row.map(rewrite)))
        .expect("the shape is unchanged");
    Problem::new(tiles.with_adjacency(board.adjacency()), question)
}
