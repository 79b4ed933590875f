//! `wordsearch solve`.

mod quick;
mod report;

use anyhow::{Result, bail};
use clap::Args;

use self::quick::{Batches, Work};
use self::report::{Replies, Style, Tally};
use crate::input::Input;
use crate::options::{Jobs, SearchOptions};
use crate::progress::Progress;
use crate::search::Search;
use crate::solver_list::SolverList;
use crate::status::Status;
use crate::{interrupt, ordered, terminal};

/// Answer whole problems: a pasted LeetCode input, or a file of cases
#[derive(Args)]
#[command(
    mut_arg("board", |option| option.help("The problem itself instead of a file")),
    after_help = r#"Examples:
  echo 'board = [["A","B"],["C","D"]], word = "ABD"' | wordsearch solve
  wordsearch solve cases.jsonl --json --solver bitboard --timeout 0.5

Exit status: 0 all answered, 1 an answer was not the expected one, 2 bad input, 3 some undecided."#
)]
pub(crate) struct Solve {
    #[command(flatten)]
    input: Input,

    /// Print answer lines in JSON
    #[arg(long)]
    json: bool,

    /// Print each board as it was read, on standard error
    #[arg(long)]
    show_board: bool,

    #[command(flatten)]
    search: SearchOptions,
    #[command(flatten)]
    jobs: Jobs,
}

impl Solve {
    pub(crate) fn run(self, solvers: &SolverList) -> Result<Status> {
        let (solver, source) = (self.search.solver.get(solvers)?, self.input.open()?);
        let (name, jobs) = (source.name.clone(), self.jobs.get());
        let style = if self.json { Style::Json } else { Style::Plain };
        let cases = source.cases(&self.search.moves, &self.search.matching);
        let batches =
            Batches::new(cases, solver, self.search.budget().start(), style, self.show_board);
        let finish = |work| match work {
            Work::Done(replies) => replies,
            Work::Long(case, number) => {
                let mut meter = self.search.budget_for(&case.problem, jobs).start();
                let mut replies = Replies::new(style);
                replies.answer(&case, number, &Search::run(&case, solver, &mut meter));
                replies
            }
        };

        let progress = Progress::new("cases done", None, "{spinner} {msg}: {human_pos}, {elapsed}");
        let mut tally = Tally::default();
        ordered::for_each(batches, jobs, finish, |replies| {
            tally += replies.tally;
            progress.bar().set_position(tally.cases as u64);
            // With nobody left to read the answers, the other threads should stop too.
            progress.bar().suspend(|| replies.print()).inspect_err(|_| interrupt::abandon())
        })?;
        drop(progress);

        match (style, tally.cases) {
            (Style::Json, _) | (Style::Plain, 1) => {}
            (Style::Plain, 0) => bail!("{name}: there is no problem to solve"),
            (Style::Plain, _) => terminal::remark(tally.summary()),
        }
        Ok(tally.worst)
    }
}
