//! Changes to a problem that must leave its answer alone.

use std::sync::Arc;

use wordsearch_core::{Board, Folding, Problem, Question, WordList, letters};

/// One of the eight ways to rotate and mirror a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(u8);

impl Symmetry {
    /// All eight. The first changes nothing, and the first four keep the board's shape.
    pub const ALL: [Self; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// The same question about the turned board.
    pub fn apply(self, problem: &Problem) -> Problem {
        let board = problem.board();
        let [flip_rows, flip_columns, transpose] = [1, 2, 4].map(|bit| self.0 & bit != 0);
        let mut rows: Vec<Vec<&str>> = board.tile_rows().map(Iterator::collect).collect();
        if flip_rows {
            rows.reverse();
        }
        if flip_columns {
            rows.iter_mut().for_each(|row| row.reverse());
        }
        if transpose {
            rows = (0..board.columns())
                .map(|column| rows.iter().map(|row| row[column]).collect())
                .collect();
        }
        let turned = Board::from_tiles(rows).expect("a turned board is still a rectangle");
        Problem::new(
            turned.with_adjacency(board.adjacency()).with_folding(board.folding()),
            problem.question().clone(),
        )
    }
}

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
