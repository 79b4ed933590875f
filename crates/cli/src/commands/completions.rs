//! `wordsearch completions`.

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use clap::{Args, Command};
use clap_complete::Shell;

use crate::solver_list::SolverList;
use crate::{program_name, terminal};

/// Print a script that completes commands and options in your shell
#[derive(Args)]
#[command(after_help = "\
Examples:
  source <(wordsearch completions bash)
  wordsearch completions fish > ~/.config/fish/completions/wordsearch.fish")]
pub(crate) struct Completions {
    /// The shell to write it for
    shell: Shell,
}

impl Completions {
    pub(crate) fn run(self, solvers: &SolverList, program: Command) -> Result<()> {
        let mut program = program.mut_subcommands(|command| {
            command.mut_args(|option| match option.get_long() {
                Some("solver") => option.value_parser(PossibleValuesParser::new(solvers.names())),
                _ => option,
            })
        });
        // The generator panics if it cannot write, so it never sees the real output.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program, program_name(), &mut script);
        Ok(terminal::print(script)?)
    }
}
