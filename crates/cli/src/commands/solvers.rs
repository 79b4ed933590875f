//! `wordsearch solvers`.

use std::io;

use clap::Args;
use wordsearch::About;

use crate::solver_list::SolverList;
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
    pub(crate) fn run(self, solvers: &SolverList) -> io::Result<()> {
        let names = solvers.names();
        if self.names {
            return terminal::print(names.join("\n") + "\n");
        }
        let width = names.iter().map(String::len).max().unwrap_or(0);
        let indent = format!("\n{:width$}    ", "");
        solvers.all().iter().zip(names).try_for_each(|(solver, name)| {
            terminal::print(format!("{name:width$}  {}\n", describe(&solver.about()).join(&indent)))
        })
    }
}

fn describe(about: &About) -> Vec<String> {
    let paths = if about.enumerates() { "find, count and list paths" } else { "find one path" };
    let absence = if about.is_complete() { "prove a word absent" } else { "not always decide" };
    let mut lines =
        vec![about.idea().into(), format!("can: {paths}; search a word list; {absence}")];
    lines.extend((!about.limits().is_empty()).then(|| format!("limits: {}", about.limits())));
    for setting in about.settings() {
        let sign = if setting.value().is_empty() { "" } else { "=" };
        let (name, value, meaning) = (setting.name(), setting.value(), setting.meaning());
        lines.push(format!("setting {name}{sign}{value}: {meaning}"));
    }
    lines
}
