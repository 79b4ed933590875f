//! `wordsearch solve`.

mod csv;
mod quick;
mod report;

use anyhow::{Result, bail};
use clap::Args;

use self::csv::Table;
use self::quick::{Batches, Work};
use self::report::{Replies, Style, Tally};
use crate::input::Input;
use crate::options::{Jobs, SearchOptions};
use crate::progress::Progress;
use crate::search::Search;
use crate::solver_list::SolverList;
use crate::status::Status;
use crate::{ordered, terminal};

/// Answer whole problems: a pasted LeetCode input, or a file of cases
#[derive(Args)]
#[command(
    mut_arg("board", |option| option.help("The problem itself instead of a file")),
    after_help = r#"Examples:
  echo 'board = [["A","B"],["C","D"]], word = "ABD"' | wordsearch solve
  wordsearch solve cases.jsonl --json --solver bitboard --timeout 0.5
  wordsearch solve cases.jsonl --format csv > answers.csv

Exit status: 0 all answered, 1 an answer was not the expected one, 2 bad input, 3 some undecided."#
)]
pub(crate) struct Solve {
    #[command(flatten)]
    input: Input,

    /// How to write the answers
    #[arg(long, value_enum, default_value = "plain")]
    format: Style,

    /// Print answer lines in JSON, as --format json does
    #[arg(long, conflicts_with = "format")]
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
        let style = if self.json { Style::Json } else { self.format };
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
        let (mut tally, mut table) = (Tally::default(), Table::default());
        ordered::for_each(batches, jobs, finish, |mut replies| {
            replies.rows.drain(..).for_each(|row| table.push(row));
            tally += replies.tally;
            progress.bar().set_position(tally.cases as u64);
            progress.bar().suspend(|| replies.print())
        })?;
        drop(progress);

        match (style, tally.cases) {
            _ if terminal::reader_has_left() => {}
            (Style::Csv, _) => table.print()?,
            (Style::Json, _) | (Style::Plain, 1) => {}
            (Style::Plain, 0) => bail!("{name}: there is no problem to solve"),
            (Style::Plain, _) => terminal::remark(tally.summary()),
        }
        Ok(tally.worst)
    }
}
