//! The `wordsearch` program, as a library that takes solvers of your own.
//!
//! This `main` has every command, with one more solver to name after `--solver`:
//!
//! ```no_run
//! use wordsearch::{Prune, TextbookTrie};
//!
//! fn main() -> std::process::ExitCode {
//!     wordsearch_cli::Program::new().with_solver(Prune(TextbookTrie)).run()
//! }
//! ```
//!
//! The default feature `allocator` sets the global allocator, so that `compare` can report peak
//! memory. Switch it off to set your own.

#![forbid(unsafe_code)]

mod commands;
mod entrants;
mod hunspell;
mod input;
mod interrupt;
mod numbers;
mod options;
mod ordered;
mod progress;
mod search;
mod solver_list;
mod source;
mod status;
mod terminal;

use std::fmt;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use wordsearch::Solver;

use crate::solver_list::SolverList;

/// Lets `compare` report peak memory. It counts nothing until then.
#[cfg(feature = "allocator")]
#[global_allocator]
static ALLOCATOR: wordsearch_lab::MeasuringAllocator = wordsearch_lab::MeasuringAllocator;

/// Finds words along paths in a grid of letters: LeetCode 79 and 212, Boggle and their kin.
#[derive(Parser)]
#[command(name = "wordsearch", version, after_help = AFTER_HELP)]
struct Arguments {
    #[command(subcommand)]
    command: commands::Command,
}

const AFTER_HELP: &str = "\
Example:
  wordsearch find ABCCED --board ABCE/SFCS/ADEE

Each command's --help has its own examples.";

/// The whole program, with the library's solvers and any that are added.
#[derive(Default)]
pub struct Program {
    own_solvers: Vec<&'static dyn Solver>,
}

impl Program {
    /// The program with the library's solvers.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a solver, under the name and with the settings that its [`about`](Solver::about) gives.
    /// It is kept until the process ends.
    #[must_use]
    pub fn with_solver(mut self, solver: impl Solver + 'static) -> Self {
        self.own_solvers.push(Box::leak(Box::new(solver)));
        self
    }

    /// Runs the command that the process was started with, and gives its exit status.
    ///
    /// It ends the process itself after `--help`, a bad argument or Ctrl-C.
    pub fn run(self) -> ExitCode {
        let solvers = SolverList::new(self.own_solvers);
        status::exit_code(solvers.and_then(|solvers| {
            // Parsing builds the options of one command alone, which starts the program sooner.
            // Help and errors need to know them all.
            let arguments = Arguments::try_parse().unwrap_or_else(|error| {
                whole_program().try_get_matches().err().unwrap_or(error).exit()
            });
            arguments.command.run(&solvers, whole_program)
        }))
    }
}

fn whole_program() -> clap::Command {
    let mut program = Arguments::command();
    program.build();
    program
}

impl fmt::Debug for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let own = Vec::from_iter(self.own_solvers.iter().map(|solver| solver.about()));
        f.debug_struct("Program").field("own_solvers", &own).finish()
    }
}

/// What this program is called, which need not be `wordsearch` if it has a user's own solvers.
fn program_name() -> String {
    let path = std::path::PathBuf::from(std::env::args_os().next().unwrap_or_default());
    path.file_stem().map_or("wordsearch".into(), |name| name.to_string_lossy().into())
}
