//! The commands, one in each file.

mod completions;
mod find;
mod hints;
mod notice;
mod score;
mod solve;
mod solvers;
mod words;

use anyhow::Result;
use clap::Subcommand;

use crate::status::Status;

#[derive(Subcommand)]
pub(crate) enum Command {
    Find(find::Find),
    Words(words::Words),
    Score(score::Score),
    Solve(solve::Solve),
    Solvers(solvers::Solvers),
    Completions(completions::Completions),
    Notice(notice::Notice),
}

impl Command {
    pub(crate) fn run(self) -> Result<Status> {
        match self {
            Self::Find(command) => command.run(),
            Self::Words(command) => command.run(),
            Self::Score(command) => command.run(),
            Self::Solve(command) => command.run(),
            Self::Solvers(command) => command.run(),
            Self::Completions(command) => command.run(),
            Self::Notice(command) => command.run(),
        }
    }
}
