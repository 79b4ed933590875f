//! `wordsearch worst`: the input of a given size that costs a solver most.
//!
//! The search goes by steps, so it is repeatable. Steps are not all the same work, so the peaks
//! that it reaches are then timed, and the slowest is kept.

mod climb;
mod input;

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use wordsearch::{Adjacency, Budget, Problem, Solver};
use wordsearch_formats::Case;
use wordsearch_lab::{FileKind, FilesInUse};

use self::climb::Climber;
use self::input::Shape;
use crate::entrants::Choice;
use crate::progress::Progress;
use crate::solver_list::SolverList;
use crate::status::Status;
use crate::terminal;

const PEAKS_TIMED: usize = 12;
const TIMINGS: usize = 5;
const MOST_CELLS: usize = 1 << 20;

/// Search for the board and word that cost a solver most, and print them as a case line
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  wordsearch worst --solver recursive+prune --size 6x6 --length 15
  wordsearch worst --solver bitboard,auto --effort 100 | wordsearch compare --per-case")]
pub(crate) struct Worst {
    /// The solvers to make slow, with any settings, or `all` [default: those that `compare` races]
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    solver: Vec<String>,
    /// Rows and columns of the board
    #[arg(long, default_value = "6x6")]
    size: wordsearch_formats::Shape,
    /// Letters in the word
    #[arg(long, default_value = "15")]
    length: NonZeroUsize,
    /// Eight neighbours instead of four
    #[arg(long)]
    diagonal: bool,
    /// Millions of steps to spend on each solver; one solve gets at most a fiftieth
    #[arg(long, default_value_t = 3000, value_parser = clap::value_parser!(u32).range(1..))]
    effort: u32,
    /// The same seed finds the same inputs
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Also add the case lines to this file, which must be new or hold only such lines
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

impl Worst {
    pub(crate) fn run(self, solvers: &SolverList) -> Result<Status> {
        let cells = self.size.rows().saturating_mul(self.size.columns());
        ensure!(cells <= MOST_CELLS, "--size: a board has from 1 to {MOST_CELLS} cells");
        let length = self.length.get();
        ensure!(length <= MOST_CELLS, "--length: a word has at most {MOST_CELLS} letters");
        let mut chosen = Vec::new();
        for choice in Choice::list(&solvers.named_or_usual(&self.solver))? {
            let has_limit = choice.timeout.is_some() || choice.max_steps.is_some();
            ensure!(!has_limit, "--solver {}: here --effort is the only limit", choice.text);
            chosen.push((choice.solver(solvers)?, choice));
        }
        let mut files = FilesInUse::reading([""; 0]).printing();
        let open = |path| files.claim(path, FileKind::WorstCases)?.append();
        let mut file = self.save.as_deref().map(open).transpose()?;
        for (solver, choice) in chosen {
            let line = find_worst(solver, &choice, &self).to_line();
            if let Some(file) = &mut file {
                writeln!(file, "{line}").context("cannot add to the file of --save")?;
            }
            terminal::print(line + "\n")?;
            if file.is_none() && terminal::reader_has_left() {
                break;
            }
        }
        Ok(Status::Success)
    }
}

fn find_worst(solver: &dyn Solver, choice: &Choice, options: &Worst) -> Case {
    let Worst { size, length, diagonal, seed, .. } = *options;
    let (rows, columns) = (size.rows(), size.columns());
    let adjacency = if diagonal { Adjacency::King } else { Adjacency::Orthogonal };
    let shape = Shape { rows, columns, length: length.get(), adjacency };
    let effort = u64::from(options.effort) * 1_000_000;
    let (budget, progress) = (choice.budget(Budget::unlimited()), Progress::spinner("climbing"));
    let mut climber = Climber::new(solver, &budget, shape, effort, seed);
    let (peaks, most_steps) = (climber.peaks(), climber.most_steps);

    // Inputs that were all cut off cannot be told apart.
    let contenders = if peaks[0].0 == most_steps { 1 } else { PEAKS_TIMED };
    let timed = peaks.iter().take(contenders).map(|(steps, input)| {
        let problem = input.problem(shape);
        (least_time(solver, &problem, &budget.clone().with_steps(most_steps)), *steps, problem)
    });
    let (time, steps, problem) = timed.max_by_key(|peak| peak.0).expect("there is always a peak");
    drop(progress);
    let (name, climbs) = (&choice.text, peaks.len());
    let ending = if steps == most_steps { ", and was cut off there" } else { "" };
    let cost = format!("{steps} steps in {time:.3?}{ending}");
    terminal::remark(format_args!("{name}: the worst of {climbs} climbs took {cost}"));

    let moves = if diagonal { "-king" } else { "" };
    let mut case = Case::new(problem);
    case.id = Some(format!("worst/{name}-{rows}x{columns}{moves}-{length}-{seed}"));
    case.family = Some("worst".into());
    case.expected = agreed_answer(&case.problem);
    case
}

/// Other work on the machine only ever adds time.
fn least_time(solver: &dyn Solver, problem: &Problem, budget: &Budget) -> Duration {
    let timings = (0..TIMINGS).map(|_| {
        let (mut meter, start) = (budget.start(), Instant::now());
        _ = std::hint::black_box(problem.solve(solver, &mut meter));
        start.elapsed()
    });
    timings.min().unwrap_or_default()
}

/// The answer, if the plainest solver and the cleverest both reach it soon.
fn agreed_answer(problem: &Problem) -> Option<wordsearch::Answer> {
    let [plain, clever] = ["iterative", "auto"].map(|name| {
        let mut meter = Budget::unlimited().with_steps(200_000_000).start();
        problem.solve(wordsearch::solver(name).ok()?, &mut meter).answer().ok()
    });
    plain.filter(|plain| Some(plain) == clever.as_ref())
}
