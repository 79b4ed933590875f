//! `wordsearch check`.

use std::ffi::OsString;
use std::io::Write;
use std::path::Path;

use anyhow::Result;
use clap::Args;
use wordsearch_lab::{Grade, OutsideSolver};

use super::laboratory::{OneJob, Startup};
use crate::options::{Moves, Timeout};
use crate::progress::Progress;
use crate::status::Status;
use crate::terminal;

/// Test your own solver, and get a small case that it fails
#[derive(Args)]
#[command(after_help = r#"Examples:
  wordsearch check Solution.py
  wordsearch check --lists --leetcode Solution.java
  wordsearch check -- ./my-solver --fast

Exit status: 0 passed, 1 wrong (or a crash, or rubbish), 2 bad usage, 3 right but slow."#)]
pub(crate) struct Check {
    /// A program that answers case lines, or a LeetCode Solution file (.py, .cpp, .java)
    #[arg(required = true)]
    command: Vec<OsString>,

    /// Ask for lists of words, as LeetCode 212 does
    #[arg(long, visible_alias = "words")]
    lists: bool,

    /// Keep within LeetCode's limits: 6x6 and 15 letters, or with --lists 12x12 and 10
    #[arg(long)]
    leetcode: bool,

    /// Ask this many random cases [default: up to 5000, for 3 seconds]
    #[arg(long, value_name = "N")]
    cases: Option<usize>,

    /// Chooses the random cases
    #[arg(long, default_value_t = 0)]
    seed: u64,

    #[command(flatten)]
    moves: Moves,
    #[command(flatten)]
    timeout: Timeout<1>,
    #[command(flatten)]
    startup: Startup,
    #[command(flatten)]
    _jobs: OneJob,
}

impl Check {
    pub(crate) fn run(self) -> Result<Status> {
        let progress = Progress::spinner("checking");
        let solver = OutsideSolver::new(&self.command)?.with_startup(self.startup.get());
        let check = wordsearch_lab::Check::new()
            .with_lists(self.lists)
            .with_leetcode_limits(self.leetcode)
            .with_adjacency(self.moves.adjacency())
            .with_timeout(self.timeout.get())
            .with_random_cases(self.cases)
            .with_seed(self.seed);
        let report = check.run(solver, |line| progress.bar().suspend(|| terminal::remark(line)));
        drop(progress);

        let mut out = terminal::output();
        write!(out, "{report}")?;
        out.flush()?;
        if let [_, file] = &self.command[..]
            && Path::new(file)
                .file_name()
                .is_some_and(|name| name.eq_ignore_ascii_case("solution.py"))
            && report.grade() == Grade::Wrong
        {
            terminal::remark("hint: to check a LeetCode solution, give the file's name alone");
        }
        Ok(match report.grade() {
            Grade::Passed => Status::Success,
            Grade::Slow => Status::Undecided,
            _ => Status::Wrong,
        })
    }
}
