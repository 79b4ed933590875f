//! The commands.

mod check;
mod compare;
mod completions;
mod encode;
mod estimate;
mod find;
mod generate;
mod hints;
mod laboratory;
mod profile;
mod score;
mod solve;
mod solvers;
mod trace;
mod words;
mod worst;

use anyhow::Result;
use clap::Subcommand;

use crate::solver_list::SolverList;
use crate::status::Status;
use crate::terminal;

#[derive(Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    Find(find::Find),
    Words(words::Words),
    Score(score::Score),
    Solve(solve::Solve),
    Encode(encode::Encode),
    Solvers(solvers::Solvers),
    Generate(generate::Generate),
    Compare(Box<compare::Compare>),
    Check(check::Check),
    Trace(trace::Trace),
    Worst(worst::Worst),
    Profile(profile::Profile),
    Completions(completions::Completions),
    /// Print the credits and terms of the built-in English list
    #[command(after_help = "Example:\n  wordsearch notice")]
    Notice,
}

impl Command {
    /// `whole` describes the whole program, for `completions`.
    pub(crate) fn run(self, solvers: &SolverList, whole: fn() -> clap::Command) -> Result<Status> {
        match self {
            Self::Find(command) => return command.run(solvers),
            Self::Words(command) => return command.run(solvers),
            Self::Score(command) => return command.run(),
            Self::Solve(command) => return command.run(solvers),
            Self::Compare(command) => return command.run(solvers),
            Self::Check(command) => return command.run(),
            Self::Worst(command) => return command.run(solvers),
            Self::Profile(command) => return command.run(solvers),
            Self::Encode(command) => command.run()?,
            Self::Solvers(command) => command.run(solvers)?,
            Self::Generate(command) => command.run()?,
            Self::Trace(command) => command.run(solvers)?,
            Self::Completions(command) => command.run(solvers, whole())?,
            Self::Notice => terminal::print(wordsearch_english::NOTICE)?,
        }
        Ok(Status::Success)
    }
}
