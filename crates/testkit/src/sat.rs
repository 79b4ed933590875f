//! A second opinion from a SAT solver, for boards beyond brute force.

use batsat::{BasicCallbacks, BasicSolver, Lit, SolverInterface, SolverOpts, lbool};
use wordsearch_core::{Board, letters};

use crate::oracle::touch;

/// Whether `word` is on `board`, or `None` if the SAT solver was asked to stop `patience` times
/// without finishing (about once for each decision), or if the board has tiles of several letters.
///
/// There is one variable for each position of the word and each cell with that position's letter.
pub fn is_present(board: &Board, word: &str, patience: u64) -> Option<bool> {
    if board.has_long_tiles() {
        return None;
    }
    let mut callbacks = BasicCallbacks::new();
    let asked = std::cell::Cell::new(0);
    callbacks.set_stop(move || asked.replace(asked.get() + 1) >= patience);
    let mut solver = BasicSolver::new(SolverOpts::default(), callbacks);

    let tiles: Vec<_> = board.cells().map(|cell| board.folding().apply(board.tile(cell))).collect();
    let positions: Vec<Vec<(usize, Lit)>> = letters(&board.folding().apply(word))
        .map(|letter| {
            let cells = (0..tiles.len()).filter(|&cell| tiles[cell] == letter);
            cells.map(|cell| (cell, Lit::new(solver.new_var_default(), true))).collect()
        })
        .collect();

    let mut users = vec![Vec::new(); tiles.len()];
    for (index, choices) in positions.iter().enumerate() {
        let mut anywhere: Vec<Lit> = choices.iter().map(|&(_, choice)| choice).collect();
        at_most_one(&mut solver, &anywhere);
        solver.add_clause_reuse(&mut anywhere);
        for &(cell, choice) in choices {
            users[cell].push(choice);
            for beside in
                [index.wrapping_sub(1), index + 1].iter().filter_map(|&other| positions.get(other))
            {
                let supports = beside.iter().filter(|&&(other, _)| touch(board, cell, other));
                solver.add_clause_reuse(
                    &mut supports.map(|&(_, support)| support).chain([!choice]).collect(),
                );
            }
        }
    }
    users.iter().for_each(|choices| at_most_one(&mut solver, choices));

    let result = solver.solve_limited(&[]);
    (result != lbool::UNDEF).then_some(result == lbool::TRUE)
}

/// The sequential encoding: each new variable says that one of the choices so far was made.
fn at_most_one(solver: &mut BasicSolver, choices: &[Lit]) {
    let mut earlier: Option<Lit> = None;
    for &choice in choices {
        let so_far = Lit::new(solver.new_var_default(), true);
        solver.add_clause_reuse(&mut vec![!choice, so_far]);
        if let Some(earlier) = earlier {
            solver.add_clause_reuse(&mut vec![!earlier, so_far]);
            solver.add_clause_reuse(&mut vec![!earlier, !choice]);
        }
        earlier = Some(so_far);
    }
}
