//! One orientation of a case, and the work that is on the clock for it.

use wordsearch::{Board, Meter, Problem, Question, Solution, Solver, SolverExt, WordList};

pub(super) struct Request {
    /// For checking answers, and for outside solvers.
    pub(super) problem: Problem,
    /// Whether the solver has the board when the clock starts.
    is_prepared: bool,
    /// Otherwise it starts from these, or from tiles if rows of text cannot show one, such as `qu`.
    rows: Option<Vec<String>>,
}

impl Request {
    pub(super) fn new(problem: Problem, is_prepared: bool) -> Self {
        problem.prepare();
        let board = problem.board();
        let is_same = |read: Board| read.tile_rows().flatten().eq(board.tile_rows().flatten());
        let rows = (!is_prepared).then(|| Vec::from_iter(board.tile_rows().map(String::from_iter)));
        let rows = rows.filter(|rows| Board::from_rows(rows).is_ok_and(is_same));
        Self { problem, is_prepared, rows }
    }

    /// Unless it is prepared, this is all that a caller of [`wordsearch::find`] pays for.
    pub(super) fn solve(&self, solver: &dyn Solver, meter: &mut Meter) -> Solution {
        let model = self.problem.board();
        let board = match &self.rows {
            Some(rows) => Board::from_rows(rows),
            None if self.is_prepared => return self.problem.solve(solver, meter),
            None => Board::from_tiles(model.tile_rows()),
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
