//! Every registered solver, through the public interface.

mod budgets;
mod counting;
mod differential;
mod hard_words;
mod interface;
mod known_answers;
mod settings;
mod techniques;
mod tiles;

use wordsearch::{Board, Budget, Meter, Solver};

fn unlimited() -> Meter {
    Budget::unlimited().start()
}

fn filled(rows: usize, columns: usize, letter: &str) -> Board {
    Board::from_rows(vec![letter.repeat(columns); rows]).unwrap()
}

fn enumerating_solvers() -> impl Iterator<Item = &'static dyn Solver> {
    wordsearch::solvers()
        .filter(|solver| solver.about().enumerates() && !solver.about().is_specialised())
}
