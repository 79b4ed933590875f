//! `cargo xtask worst`: the input of a given size that costs a solver most.
//!
//! The search goes by steps, so it is repeatable. Steps are not all the same work, so the peaks
//! that it reaches are then timed, and the slowest is kept.

mod climb;
mod input;

use std::fs::OpenOptions;
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use wordsearch::{Adjacency, Budget, Problem, Solver};
use wordsearch_formats::Case;

use self::climb::Climber;
use self::input::Shape;

const PEAKS_TIMED: usize = 12;
const TIMINGS: usize = 5;
const MOST_CELLS: usize = 1 << 20;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The solver to make slow; may be repeated [default: each in turn]
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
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
    /// The case file to add to; case lines are also printed
    #[arg(long, value_name = "FILE", default_value = "target/worst.jsonl")]
    save: PathBuf,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let cells = options.size.rows() * options.size.columns();
    ensure!(cells <= MOST_CELLS, "a board has from 1 to {MOST_CELLS} cells");
    let solvers = crate::chosen_solvers(&options.solver)?;
    let path = &options.save;
    let cannot_save = || format!("cannot write {}", path.display());
    std::fs::create_dir_all(path.parent().unwrap_or(path)).with_context(cannot_save)?;
    let mut file =
        OpenOptions::new().create(true).append(true).open(path).with_context(cannot_save)?;
    for solver in solvers {
        let line = find_worst(solver, options).to_line();
        writeln!(file, "{line}").with_context(cannot_save)?;
        println!("{line}");
    }
    eprintln!("saved in {}", path.display());
    Ok(())
}

fn find_worst(solver: &dyn Solver, options: &Options) -> Case {
    let (rows, columns, length) =
        (options.size.rows(), options.size.columns(), options.length.get());
    let adjacency = if options.diagonal { Adjacency::King } else { Adjacency::Orthogonal };
    let shape = Shape { rows, columns, length, adjacency };
    let effort = u64::from(options.effort) * 1_000_000;
    let mut climber = Climber::new(solver, shape, effort, options.seed);
    let (peaks, most_steps) = (climber.peaks(), climber.most_steps());

    // Inputs that were all cut off cannot be told apart.
    let contenders = if peaks[0].0 == most_steps { 1 } else { PEAKS_TIMED };
    let timed = peaks.iter().take(contenders).map(|(steps, input)| {
        let problem = input.problem(shape);
        (least_time(solver, &problem, most_steps), *steps, problem)
    });
    let (time, steps, problem) = timed.max_by_key(|peak| peak.0).expect("there is always a peak");
    let name = solver.about().name().to_owned();
    let ending = if steps == most_steps { ", and was cut off there" } else { "" };
    eprintln!(
        "{name}: the worst of {} climbs took {steps} steps in {time:.3?}{ending}",
        peaks.len()
    );

    let moves = if options.diagonal { "-king" } else { "" };
    let mut case = Case::new(problem);
    case.id = Some(format!("worst/{name}-{rows}x{columns}{moves}-{length}-{}", options.seed));
    case.family = Some("worst".into());
    case.expected = agreed_answer(&case.problem);
    case
}

/// Other work on the machine only ever adds time.
fn least_time(solver: &dyn Solver, problem: &Problem, most_steps: u64) -> Duration {
    let timings = (0..TIMINGS).map(|_| {
        let mut meter = Budget::unlimited().with_steps(most_steps).start();
        let start = Instant::now();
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
