//! `wordsearch check`.

use std::ffi::OsString;
use std::path::Path;

use anyhow::Result;
use clap::{Args, ValueEnum};
use itertools::Itertools;
use wordsearch_judge::{self as judge, CheckReport, Grade, OutsideSolver, is_solution_file};
use wordsearch_lab::{Format, grade_table};

use super::laboratory::Startup;
use crate::options::{Moves, Timeout};
use crate::progress::Progress;
use crate::status::Status;
use crate::terminal::{self, print};

/// Test your own solver, and get a small case that it fails
#[derive(Args)]
#[command(after_help = format!(r#"Examples:
  wordsearch check Solution.py
  wordsearch check --leetcode homework/ --format csv
  wordsearch check --lists -- ./my-solver --fast

A solution file is in C, C++, Go, Java, JavaScript, Python, Ruby, Rust or TypeScript.
{}

Exit status: 0 passed, 1 wrong (or a crash, or rubbish), 2 unloadable or bad usage, 3 right but slow.
Over several files, the first of 2, 1 and 3 stands."#, judge::CONFINEMENT_HELP))]
pub(crate) struct Check {
    /// LeetCode solution files or folders of them, or a program that answers case lines
    #[arg(required = true)]
    command: Vec<OsString>,

    /// Ask for lists of words, as LeetCode 212 does [default: if a file has findWords]
    #[arg(long, visible_alias = "words")]
    lists: bool,

    /// Keep within LeetCode's limits: 6x6 and 15 letters, or with --lists 12x12 and 10
    #[arg(long)]
    leetcode: bool,

    /// Ask this many random cases [default: 5000, or fewer for a slow solver]
    #[arg(long, value_name = "N")]
    cases: Option<usize>,

    /// Chooses the random cases
    #[arg(long, default_value_t = 0)]
    seed: u64,

    /// Print a line of JSON for each file
    #[arg(long, conflicts_with = "format")]
    json: bool,

    /// Print a table of grades, even for one file [default for several: terminal]
    #[arg(long, value_enum)]
    format: Option<GradeFormat>,

    #[command(flatten)]
    moves: Moves,
    #[command(flatten)]
    timeout: Timeout<1>,
    #[command(flatten)]
    startup: Startup,
}

#[derive(Clone, Copy, ValueEnum)]
enum GradeFormat {
    Terminal,
    Markdown,
    Csv,
}

impl Check {
    pub(crate) fn run(self) -> Result<Status> {
        let check = judge::Check::new()
            .with_lists(self.lists)
            .with_leetcode_limits(self.leetcode)
            .with_adjacency(self.moves.adjacency())
            .with_timeout(self.timeout.get())
            .with_random_cases(self.cases)
            .with_seed(self.seed);
        let paths: Vec<&Path> = self.command.iter().map(Path::new).collect();
        // A folder may share its name with a program, as `node` or `go` often does.
        let is_ours = |path: &&Path| path.is_dir() || is_solution_file(path);
        let names_files = is_solution_file(paths[0]) || paths.iter().all(is_ours);
        if names_files && let Some(gap) = judge::confinement_gap() {
            terminal::note(gap);
        }
        let is_one = !names_files || paths.len() == 1 && !paths[0].is_dir();
        let mut reports = Vec::new();
        // Lines of JSON are printed as they come, so that an interruption loses none.
        let mut keep = |name: String, report: CheckReport| {
            let printed = if self.json { print(report.to_json(&name) + "\n") } else { Ok(()) };
            printed.map(|()| reports.push((name, report)))
        };
        if is_one {
            let name = self.command.join(" ".as_ref()).to_string_lossy().into_owned();
            keep(name, self.check_one(&check, names_files)?)?;
        } else {
            let list = |path: &Path| match path.is_dir() {
                true => judge::solution_files(path),
                false => Ok(vec![path.to_owned()]),
            };
            let files: Vec<_> = paths.into_iter().map(list).flatten_ok().try_collect()?;
            let progress = Progress::counter("files", Some(files.len() as u64));
            for (file, number) in files.iter().zip(1..) {
                let (name, report) = (file.display().to_string(), check.run_file(file, |_| {}));
                progress.bar().inc(1);
                if !self.json {
                    let line = format!("{number}/{} {name}: {}", files.len(), report.label());
                    progress.bar().suspend(|| terminal::remark(line));
                }
                progress.bar().suspend(|| keep(name, report))?;
            }
        }
        match self.format {
            _ if self.json => {}
            None if is_one => self.explain(&reports[0].1)?,
            None | Some(GradeFormat::Terminal) => print(grade_table(&reports, Format::Terminal))?,
            Some(GradeFormat::Markdown) => print(grade_table(&reports, Format::Markdown))?,
            Some(GradeFormat::Csv) => print(grade_table(&reports, Format::Csv))?,
        }
        Ok(match reports.iter().map(|(_, report)| report.grade()).max() {
            Some(Grade::Passed) => Status::Success,
            Some(Grade::Slow) => Status::Undecided,
            Some(Grade::Unloadable) => Status::BadInput,
            _ => Status::Wrong,
        })
    }

    fn check_one(&self, check: &judge::Check, is_file: bool) -> Result<CheckReport> {
        let progress = Progress::spinner("checking");
        let show = |line: &str| progress.bar().suspend(|| terminal::remark(line));
        if is_file {
            return Ok(check.run_file(Path::new(&self.command[0]), show));
        }
        Ok(check.run(OutsideSolver::new(&self.command)?.with_startup(self.startup.get()), show))
    }

    fn explain(&self, report: &CheckReport) -> Result<()> {
        print(report.to_string())?;
        if report.grade() == Grade::Wrong && report.is_beyond_leetcode() {
            terminal::remark("hint: --leetcode keeps within LeetCode's limits");
        }
        if let [_, file] = &self.command[..]
            && is_solution_file(Path::new(file))
            && report.label() == "failed"
        {
            terminal::remark("hint: to check a LeetCode solution, give the file's name alone");
        }
        Ok(())
    }
}
