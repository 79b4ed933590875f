//! `wordsearch compare`.

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use wordsearch::Folding;
use wordsearch_formats::{Case, Cases};
use wordsearch_lab::{Format, OutsideSolver, Race, Results, workloads};

use super::laboratory::{OneJob, PageFile, Startup};
use crate::input::{Dictionary, Input};
use crate::options::{Matching, Moves, Timeout};
use crate::progress::Progress;
use crate::source::show_notes;
use crate::status::Status;
use crate::{interrupt, terminal};

/// Race the solvers on your cases, and say which to use
#[derive(Args)]
#[command(
    mut_arg("board", |option| option.help("The problem itself instead of a file")),
    mut_arg("dict", |option| option.help("The words for --family lists [default: the built-in English list]").requires("family")),
    after_help = r#"Examples:
  wordsearch compare cases.jsonl --html race.html
  wordsearch compare --family text,count --with 'mine=Solution.cpp'
  wordsearch compare cases.jsonl --save new.jsonl --baseline old.jsonl
  wordsearch compare --load part-*.jsonl --format markdown

Exit status: 0 done (a timeout is a result), 1 a solver was wrong or crashed, 2 bad input."#
)]
pub(crate) struct Compare {
    #[command(flatten)]
    input: Input,

    /// Use built-in cases: all, everyday, hard, or families such as text,count
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    #[arg(conflicts_with_all = ["file", "board", "diagonal", "ignore_case", "ignore_accents"])]
    family: Vec<String>,

    /// Report on saved results, joined, instead of racing
    #[arg(long, value_name = "RESULTS", num_args = 1..)]
    #[arg(conflicts_with_all = ["file", "board", "family", "solver", "with", "save", "timeout", "shard"])]
    load: Vec<PathBuf>,

    /// Race these of the built-in solvers, or `none` [default: all]
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    solver: Vec<String>,

    /// Add a program that answers case lines, or a LeetCode Solution file
    #[arg(long, value_name = "NAME=COMMAND", value_parser = parse_outside)]
    with: Vec<(String, String)>,

    /// Add the results to this file as the race goes
    #[arg(long, value_name = "RESULTS")]
    save: Option<PathBuf>,

    /// Also show what has changed since these saved results
    #[arg(long, value_name = "RESULTS")]
    baseline: Option<PathBuf>,

    /// Write a page with charts, which works offline
    #[arg(long, value_name = "PAGE")]
    html: Option<PathBuf>,

    /// How to write the table
    #[arg(long, default_value = "terminal")]
    format: TableFormat,

    /// Give each family its own rows
    #[arg(long)]
    by_family: bool,

    /// Do not also rotate and mirror each board
    #[arg(long)]
    as_given: bool,

    /// Take every Nth case, starting with the Ith, to spread a race over machines
    #[arg(long, value_name = "I/N", value_parser = parse_shard)]
    shard: Option<(usize, usize)>,

    /// Chooses the built-in cases and the order of timing
    #[arg(long, default_value_t = 0)]
    seed: u64,

    #[command(flatten)]
    dictionary: Dictionary,
    #[command(flatten)]
    moves: Moves,
    #[command(flatten)]
    matching: Matching,
    #[command(flatten)]
    timeout: Timeout<1>,
    #[command(flatten)]
    startup: Startup,
    #[command(flatten)]
    _jobs: OneJob,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum TableFormat {
    Terminal,
    Markdown,
    Csv,
}

impl Compare {
    pub(crate) fn run(self) -> Result<Status> {
        let page = self.html.as_deref().map(PageFile::new).transpose()?;
        let baseline = self.baseline.as_ref().map(|path| Results::load([path])).transpose()?;
        let (results, input_status) = match &self.load[..] {
            [] => self.race()?,
            paths => (Some(Results::load(paths)?), Status::Success),
        };
        let Some(results) = results else { return Ok(input_status) };
        let written = page.map_or(Ok(()), |page| page.write(&results.page()));
        self.print(&results, baseline.as_ref())?;
        written?;
        Ok(input_status.max(if results.has_faults() { Status::Wrong } else { Status::Success }))
    }

    fn race(&self) -> Result<(Option<Results>, Status)> {
        let race = self.entrants()?.with_timeout(self.timeout.get()).with_seed(self.seed);
        let race = if self.as_given { race.as_given() } else { race };
        let race = self.save.iter().fold(race, Race::saving_to);
        let (cases, status) = self.cases()?;
        let (first, stride) = self.shard.unwrap_or((1, 1));
        let cases: Vec<Case> = cases.into_iter().skip(first - 1).step_by(stride).collect();
        if cases.is_empty() {
            terminal::note("this shard has no cases");
            return Ok((None, status));
        }
        let progress = Progress::counter("cases", Some(cases.len() as u64));
        let results =
            race.with_interrupt(interrupt::cancellation()).run(&cases, || progress.bar().inc(1))?;
        drop(progress);
        if interrupt::has_happened() {
            terminal::note("interrupted; these are the cases that were finished");
        }
        Ok((Some(results), status))
    }

    fn entrants(&self) -> Result<Race<'static>> {
        let mut race = Race::new();
        if self.solver.is_empty() {
            race = wordsearch::solvers().fold(race, Race::with_solver);
        }
        for name in self.solver.iter().filter(|&name| name != "none") {
            race = race.with_solver(wordsearch::solver(name)?);
        }
        for (name, command) in &self.with {
            let solver = OutsideSolver::from_command_line(command).context(name.clone())?;
            race = race.with_outside(name, solver.with_startup(self.startup.get()));
        }
        Ok(race)
    }

    /// A case that cannot be read costs only itself, and the exit status.
    fn cases(&self) -> Result<(Vec<Case>, Status)> {
        if !self.family.is_empty() {
            let dictionary = Arc::new(self.dictionary.read(&self.input, Folding::EXACT)?);
            return Ok((workloads(&self.family, self.seed, &dictionary)?, Status::Success));
        }
        let source = self.input.open()?;
        let name = source.name.clone();
        let readings = Cases::new(source)
            .with_adjacency(self.moves.adjacency())
            .with_folding(self.matching.folding());
        let (mut cases, mut status) = (Vec::new(), Status::Success);
        for reading in readings {
            match reading {
                Ok(reading) => cases.push(show_notes(&name, reading)),
                Err(error) => {
                    terminal::error(format_args!("{name}: {error}"));
                    status = Status::BadInput;
                }
            }
        }
        ensure!(!cases.is_empty(), "{name}: there is no case; --family all has built-in ones");
        Ok((cases, status))
    }

    fn print(&self, results: &Results, baseline: Option<&Results>) -> Result<()> {
        let format = match self.format {
            TableFormat::Terminal => Format::Terminal,
            TableFormat::Markdown => Format::Markdown,
            TableFormat::Csv => Format::Csv,
        };
        let report =
            if self.by_family { results.report_by_family(format) } else { results.report(format) };
        let changes = baseline.map(|baseline| results.changes_since(baseline, format)).transpose();
        let text = match &changes {
            // CSV has room for one table.
            Ok(Some(changes)) if format == Format::Csv => changes.clone(),
            Ok(Some(changes)) => format!("{report}\n{changes}"),
            _ => report,
        };
        if format == Format::Csv {
            results.remarks().into_iter().for_each(terminal::note);
        }
        let mut out = terminal::output();
        out.write_all(text.as_bytes())?;
        out.flush()?;
        Ok(changes.map(drop)?)
    }
}

fn parse_outside(text: &str) -> Result<(String, String), &'static str> {
    let (name, command) = text.split_once('=').unwrap_or_default();
    match (name.trim(), command.trim()) {
        ("", _) | (_, "") => Err("give a name and a command, such as 'mine=python3 solver.py'"),
        (name, command) => Ok((name.into(), command.into())),
    }
}

fn parse_shard(text: &str) -> Result<(usize, usize), &'static str> {
    let parse = |(part, parts): (&str, &str)| Some((part.parse().ok()?, parts.parse().ok()?));
    let shard = text.split_once('/').and_then(parse);
    shard
        .filter(|&(part, parts)| (1..=parts).contains(&part))
        .ok_or("give 1/4, 2/4, 3/4 or the like")
}
