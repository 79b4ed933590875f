//! `wordsearch encode`.

use anyhow::Result;
use clap::Args;
use wordsearch_formats::Cnf;

use crate::input::WordOnBoard;
use crate::options::{Matching, Moves};
use crate::terminal;

/// Write the problem as DIMACS CNF, for a SAT solver or a model counter to check
#[derive(Args)]
#[command(after_help = "\
The formula has one model for each path, so it is unsatisfiable if the word is absent.

Examples:
  wordsearch encode ABCB --board ABCE/SFCS/ADEE > problem.cnf
  wordsearch encode quit board.txt --diagonal --ignore-case | cadical

Exit status: 0 written, 2 bad input or too large.")]
pub(crate) struct Encode {
    #[command(flatten)]
    problem: WordOnBoard,
    #[command(flatten)]
    moves: Moves,
    #[command(flatten)]
    matching: Matching,
}

impl Encode {
    pub(crate) fn run(self) -> Result<()> {
        let (word, board) = self.problem.read(&self.moves, &self.matching)?;
        Ok(Cnf::new(&board, &word)?.write_dimacs(terminal::output())?)
    }
}
