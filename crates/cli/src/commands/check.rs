//! `wordsearch check`.

use std::ffi::OsString;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::{Args, ValueEnum};
use wordsearch_judge::{
    CONFINEMENT_HELP, CheckReport, Grade, OutsideSolver, confinement_gap, is_solution_file,
    solution_files,
};
use wordsearch_lab::{Format, grade_table};

use super::laboratory::{OneJob, Startup};
use crate::options::{Moves, Timeout};
use crate::progress::Progress;
use crate::status::Status;
use crate::terminal;

/// Test your own solver, and get a small case that it fails
#[derive(Args)]
#[command(after_help = format!(r#"Examples:
  wordsearch check Solution.py
  wordsearch check --leetcode homework/ --format csv
  wordsearch check --lists -- ./my-solver --fast

A solution file is in C, C++, Go, Java, JavaScript, Python, Ruby, Rust or TypeScript.
{CONFINEMENT_HELP}

Exit status: 0 passed, 1 wrong (or a crash, or rubbish), 2 unloadable or bad usage, 3 right but slow.
Over several files, the first of 2, 1 and 3 stands."#))]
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
    #[command(flatten)]
    _jobs: OneJob,
}

#[derive(Clone, Copy, ValueEnum)]
enum GradeFormat {
    Terminal,
    Markdown,
    Csv,
}

impl Check {
    pub(crate) fn run(self) -> Result<Status> {
        let check = wordsearch_judge::Check::new()
            .with_lists(self.lists)
            .with_leetcode_limits(self.leetcode)
            .with_adjacency(self.moves.adjacency())
            .with_timeout(self.timeout.get())
            .with_random_cases(self.cases)
            .with_seed(self.seed);
        let paths: Vec<&Path> = self.command.iter().map(Path::new).collect();
        // A folder may share its name with a program, as `node` or `go` often does.
        let names_files = is_solution_file(paths[0])
            || paths[0].is_dir() && paths.iter().all(|it| it.is_dir() || is_solution_file(it));
        if names_files && let Some(gap) = confinement_gap() {
            terminal::note(gap);
        }
        let reports = match paths[..] {
            [only, ..] if names_files && (paths.len() > 1 || only.is_dir()) => {
                let reports = self.check_each(&check, &expand(&paths)?)?;
                self.print_table(&reports, self.format.unwrap_or(GradeFormat::Terminal))?;
                reports
            }
            _ => vec![self.check_one(&check, names_files)?],
        };
        let statuses = reports.iter().map(|(_, report)| match report.grade() {
            Grade::Passed => Status::Success,
            Grade::Slow => Status::Undecided,
            Grade::Unloadable => Status::BadInput,
            _ => Status::Wrong,
        });
        Ok(statuses.max().unwrap_or_default())
    }

    fn check_one(&self, check: &wordsearch_judge::Check, is_file: bool) -> Result<Named> {
        let progress = Progress::spinner("checking");
        let show = |line: &str| progress.bar().suspend(|| terminal::remark(line));
        let report = match is_file {
            true => check.run_file(Path::new(&self.command[0]), show),
            false => {
                check.run(OutsideSolver::new(&self.command)?.with_startup(self.startup.get()), show)
            }
        };
        drop(progress);

        let name = self.command.join(" ".as_ref()).to_string_lossy().into_owned();
        let named = (name, report);
        match self.format {
            _ if self.json => print(&(named.1.to_json(&named.0) + "\n"))?,
            Some(format) => self.print_table(std::slice::from_ref(&named), format)?,
            None => print(&named.1.to_string())?,
        }
        if named.1.grade() == Grade::Wrong && named.1.is_beyond_leetcode() {
            terminal::remark("hint: --leetcode keeps within LeetCode's limits");
        }
        if let [_, file] = &self.command[..]
            && is_solution_file(Path::new(file))
            && named.1.label() == "failed"
        {
            terminal::remark("hint: to check a LeetCode solution, give the file's name alone");
        }
        Ok(named)
    }

    /// Lines of JSON are printed as they come, so that an interruption loses none.
    fn check_each(&self, check: &wordsearch_judge::Check, files: &[PathBuf]) -> Result<Vec<Named>> {
        let progress = Progress::counter("files", Some(files.len() as u64));
        let mut reports = Vec::new();
        for (file, number) in files.iter().zip(1..) {
            let (name, report) = (file.display().to_string(), check.run_file(file, |_| {}));
            progress.bar().inc(1);
            progress.bar().suspend(|| match self.json {
                true => print(&(report.to_json(&name) + "\n")),
                false => {
                    terminal::remark(format_args!(
                        "{number}/{} {name}: {}",
                        files.len(),
                        report.label()
                    ));
                    Ok(())
                }
            })?;
            reports.push((name, report));
        }
        Ok(reports)
    }

    fn print_table(&self, reports: &[Named], format: GradeFormat) -> Result<()> {
        let format = match format {
            _ if self.json => return Ok(()),
            GradeFormat::Terminal => Format::Terminal,
            GradeFormat::Markdown => Format::Markdown,
            GradeFormat::Csv => Format::Csv,
        };
        print(&grade_table(reports, format))
    }
}

/// A report, and the file or command that it is about.
type Named = (String, CheckReport);

fn expand(paths: &[&Path]) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for &path in paths {
        match path.is_dir() {
            true => files.extend(solution_files(path)?),
            false => files.push(path.to_owned()),
        }
    }
    Ok(files)
}

/// The check goes on when nobody reads its output, since the exit status must still be true.
fn print(text: &str) -> Result<()> {
    let mut out = terminal::output();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
