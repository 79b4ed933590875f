//! The commands, one in each file.

mod check;
mod compare;
mod completions;
mod encode;
mod estimate;
mod find;
mod generate;
mod hints;
mod laboratory;
mod notice;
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
    Notice(notice::Notice),
}

impl Command {
    /// Runs the command. `program` describes the whole program, for `completions`.
    pub(crate) fn run(
        self,
        solvers: &SolverList,
        program: fn() -> clap::Command,
    ) -> Result<Status> {
        match self {
            Self::Find(command) => command.run(solvers),
            Self::Words(command) => command.run(solvers),
            Self::Score(command) => command.run(),
            Self::Solve(command) => command.run(solvers),
            Self::Encode(command) => command.run(),
            Self::Solvers(command) => command.run(solvers),
            Self::Generate(command) => command.run(),
            Self::Compare(command) => command.run(solvers),
            Self::Check(command) => command.run(),
            Self::Trace(command) => command.run(solvers),
            Self::Worst(command) => command.run(solvers),
            Self::Profile(command) => command.run(solvers),
            Self::Completions(command) => command.run(solvers, program()),
            Self::Notice(command) => command.run(),
        }
    }
}
