//! A second opinion from a SAT solver, for boards beyond brute force.

use batsat::{BasicCallbacks, BasicSolver, Lit, SolverInterface, SolverOpts, lbool};
use wordsearch_core::Board;
use wordsearch_formats::Cnf;

/// Whether `word` is on `board`, or `None` if the SAT solver was asked to stop `patience` times
/// without finishing (about once for each decision), or if the [`Cnf`] is too large.
pub fn is_present(board: &Board, word: &str, patience: u64) -> Option<bool> {
    solve(&mut load(board, word, patience)?.0)
}

/// The number of models of the word's [`Cnf`], which should be its number of paths. They are found
/// one by one, and `patience` is for all of them together.
pub fn count_models(board: &Board, word: &str, patience: u64) -> Option<u64> {
    let (mut solver, variables) = load(board, word, patience)?;
    let mut models = 0;
    while solve(&mut solver)? {
        models += 1;
        let differs = |&variable: &Lit| variable ^ (solver.value_lit(variable) == lbool::TRUE);
        let mut another: Vec<Lit> = variables.iter().map(differs).collect();
        solver.add_clause_reuse(&mut another);
    }
    Some(models)
}

fn load(board: &Board, word: &str, patience: u64) -> Option<(BasicSolver, Vec<Lit>)> {
    let formula = Cnf::new(board, word).ok()?;
    let mut callbacks = BasicCallbacks::new();
    let asked = std::cell::Cell::new(0);
    callbacks.set_stop(move || asked.replace(asked.get() + 1) >= patience);
    let mut solver = BasicSolver::new(SolverOpts::default(), callbacks);

    let variable_count = formula.for_each_clause(|_| {});
    let variables: Vec<Lit> =
        (0..variable_count).map(|_| Lit::new(solver.new_var_default(), true)).collect();
    formula.for_each_clause(|clause| {
        let literal = |&number: &i32| variables[number.unsigned_abs() as usize - 1] ^ (number < 0);
        solver.add_clause_reuse(&mut clause.iter().map(literal).collect());
    });
    Some((solver, variables))
}

fn solve(solver: &mut BasicSolver) -> Option<bool> {
    let result = solver.solve_limited(&[]);
    (result != lbool::UNDEF).then_some(result == lbool::TRUE)
}
