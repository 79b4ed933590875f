//! Turning and mirroring a board, which leaves the answer alone.

use wordsearch_core::{Board, Problem};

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
            let column = |column: usize| rows.iter().map(|row| row[column]).collect();
            rows = (0..board.columns()).map(column).collect();
        }
        let turned = Board::from_tiles(rows).expect("a turned board is still a rectangle");
        let turned = turned.with_adjacency(board.adjacency()).with_folding(board.folding());
        Problem::new(turned, problem.question().clone())
    }
}
