//! Changes to a problem's letters that must leave its answer alone.

use std::sync::Arc;

use wordsearch_core::{Board, Folding, Problem, Question, WordList, letters};

/// Writes the words and each tile backwards.
pub(crate) fn reversed(problem: &Problem) -> Problem {
    rewritten(problem, |text| letters(text).collect::<Vec<_>>().into_iter().rev().collect())
}

/// Swaps the letters `a` to `z` for others, in the opposite order and outside ASCII.
pub(crate) fn relabelled(problem: &Problem) -> Problem {
    let relabel =
        |c: char| if c.is_ascii_lowercase() { char::from_u32(0x4e7a - c as u32) } else { Some(c) };
    rewritten(problem, |text| text.chars().filter_map(relabel).collect())
}

fn rewritten(problem: &Problem, rewrite: impl Fn(&str) -> String) -> Problem {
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
