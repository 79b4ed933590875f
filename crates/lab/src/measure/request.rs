//! One orientation of a case, and the work that is on the clock for it.

use wordsearch::{Board, Meter, Problem, Question, Solution, Solver, SolverExt, WordList};

pub(super) struct Request {
    /// For checking answers, and for outside solvers.
    pub(super) problem: Problem,
    start: Start,
}

/// What a solver has when the clock starts.
enum Start {
    Prepared,
    Rows(Vec<String>),
    /// For a board that rows of text cannot describe, such as one with the tile `qu`.
    Tiles,
}

impl Request {
    pub(super) fn new(problem: Problem, is_prepared: bool) -> Self {
        problem.prepare();
        if is_prepared {
            return Self { problem, start: Start::Prepared };
        }
        let board = problem.board();
        let rows = Vec::from_iter(board.tile_rows().map(String::from_iter));
        let is_same = |read: Board| read.tile_rows().flatten().eq(board.tile_rows().flatten());
        let is_text = Board::from_rows(&rows).is_ok_and(is_same);
        Self { start: if is_text { Start::Rows(rows) } else { Start::Tiles }, problem }
    }

    /// Unless it is prepared, this is all that a caller of [`wordsearch::find`] pays for.
    pub(super) fn solve(&self, solver: &dyn Solver, meter: &mut Meter) -> Solution {
        let model = self.problem.board();
        let board = match &self.start {
            Start::Prepared => return self.problem.solve(solver, meter),
            Start::Rows(rows) => Board::from_rows(rows),
            Start::Tiles => Board::from_tiles(model.tile_rows()),
        };
        let board = board.expect("the text came from a board");
        let board = board.with_adjacency(model.adjacency()).with_folding(model.folding());
        match self.problem.question() {
            Question::Find(word) => Solution::Find(solver.find(&board, word, meter)),
            Question::Words(list) => {
                let list = WordList::new(list.iter(), list.folding());
                Solution::Words(solver.find_words(&board, &list, meter))
            }
            question => Problem::unprepared(board, question.clone()).solve(solver, meter),
        }
    }
}
