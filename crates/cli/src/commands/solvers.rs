//! `wordsearch solvers`.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use wordsearch::About;

use crate::solver_list::SolverList;
use crate::status::Status;
use crate::terminal;

/// List the solvers: the idea of each, what it can do, its limits and its settings
#[derive(Args)]
#[command(after_help = "\
Examples:
  wordsearch solvers
  for name in $(wordsearch solvers --names); do wordsearch solve cases.jsonl --solver $name; done")]
pub(crate) struct Solvers {
    /// Print only the names
    #[arg(long)]
    names: bool,
}

impl Solvers {
    pub(crate) fn run(self, solvers: &SolverList) -> Result<Status> {
        let solvers: Vec<About> = solvers.all().iter().map(|solver| solver.about()).collect();
        let width = solvers.iter().map(|about| about.name().len()).max().unwrap_or(0);
        let mut out = terminal::output();
        for about in &solvers {
            if self.names {
                writeln!(out, "{}", about.name())?;
                continue;
            }
            writeln!(out, "{:width$}  {}", about.name(), about.idea())?;
            writeln!(out, "{:width$}    can: {}", "", abilities(about))?;
            if !about.limits().is_empty() {
                writeln!(out, "{:width$}    limits: {}", "", about.limits())?;
            }
            for setting in about.settings() {
                let (name, value, meaning) = (setting.name(), setting.value(), setting.meaning());
                let sign = if value.is_empty() { "" } else { "=" };
                writeln!(out, "{:width$}    setting {name}{sign}{value}: {meaning}", "")?;
            }
        }
        out.flush()?;
        Ok(Status::Success)
    }
}

fn abilities(about: &About) -> String {
    let paths = if about.enumerates() { "find, count and list paths" } else { "find one path" };
    let absence = if about.is_complete() { "prove a word absent" } else { "not always decide" };
    format!("{paths}; search a word list; {absence}")
}
