//! `wordsearch solve`.

mod csv;
mod quick;
mod report;

use std::collections::BTreeMap;
use std::sync::Mutex;

use anyhow::{Result, bail};
use clap::Args;
use wordsearch::Question;

use self::csv::Table;
use self::quick::Work;
use self::report::{Replies, Style};
use crate::input::Input;
use crate::options::{Jobs, SearchOptions};
use crate::progress::Progress;
use crate::search::Search;
use crate::solver_list::SolverList;
use crate::status::Status;
use crate::{ordered, terminal};

/// Every count may take the same memory, however many jobs there are. So those that outlast
/// `SHORT` steps, which is too few to fill it, take turns.
static TURNS: [Mutex<()>; 4] = [const { Mutex::new(()) }; _];
const SHORT: u64 = 10_000_000;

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
        let (solver, source) = (self.search.solver(solvers)?, self.input.open()?);
        let (name, jobs) = (source.name.clone(), self.jobs.get());
        let style = if self.json { Style::Json } else { self.format };
        let cases = source.cases(&self.search.moves, &self.search.matching);
        let meter = self.search.budget().start();
        let batches = quick::batches(cases, solver, meter, style, self.show_board);
        let finish = |work| {
            let (case, number) = match work {
                Work::Done(replies) => return replies,
                Work::Long(case, number) => (case, number),
            };
            let (mut replies, problem) = (Replies::new(style), &case.problem);
            let start = || self.search.budget_for(problem).start();
            let mut _turn = None;
            if jobs > TURNS.len() && matches!(problem.question(), Question::Count(_)) {
                if let Some(short) = Search::briefly(&case, solver, &mut start(), SHORT, true) {
                    replies.answer(&case, number, &short);
                    return replies;
                }
                _turn = Some(TURNS[number % TURNS.len()].lock());
            }
            replies.answer(&case, number, &Search::run(&case, solver, &mut start()));
            replies
        };

        let progress = Progress::new("cases done", None, "{spinner} {msg}: {human_pos}, {elapsed}");
        let (mut done, mut troubles, mut table) = (0, BTreeMap::new(), Table::default());
        ordered::for_each(batches, jobs, finish, |mut replies| {
            replies.rows.drain(..).for_each(|row| table.push(row));
            for &status in replies.statuses.iter().filter(|&&status| status != Status::Success) {
                *troubles.entry(status).or_default() += 1;
            }
            done += replies.statuses.len();
            progress.bar().set_position(done as u64);
            progress.bar().suspend(|| replies.print())
        })?;
        drop(progress);

        match (style, done) {
            _ if terminal::reader_has_left() => {}
            (Style::Csv, _) => table.print()?,
            (Style::Json, _) | (Style::Plain, 1) => {}
            (Style::Plain, 0) => bail!("{name}: there is no problem to solve"),
            (Style::Plain, _) => terminal::remark(report::summary(done, &troubles)),
        }
        Ok(troubles.into_keys().max().unwrap_or_default())
    }
}
