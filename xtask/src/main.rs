//! Project chores, run as `cargo xtask COMMAND`.

mod worst;

use clap::Parser;
use wordsearch::{Solver, UnknownSolver};

/// Project chores: differential tests, benchmarks and checks that need a browser.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Search for the input that costs a solver most
    Worst(worst::Options),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Worst(options) => worst::run(&options),
    }
}

/// The solvers with these names, or all of them for no names.
fn chosen_solvers(names: &[String]) -> Result<Vec<&'static dyn Solver>, UnknownSolver> {
    match names {
        [] => Ok(wordsearch::solvers().collect()),
        _ => names.iter().map(|name| wordsearch::solver(name)).collect(),
    }
}
