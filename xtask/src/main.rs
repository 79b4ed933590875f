//! Project chores, run as `cargo xtask COMMAND`.

mod bench;
mod costs;
mod diff;
mod playground;
mod profile;

use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::Parser;
use wordsearch::{Solver, UnknownSolver};

#[global_allocator]
static ALLOCATOR: wordsearch_lab::MeasuringAllocator = wordsearch_lab::MeasuringAllocator;

/// Project chores: differential tests and benchmarks.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Race every solver on every family, in about two minutes
    Bench(bench::Options),
    /// Measure the dependencies, build time and size that each solver's crate adds to a program
    Costs,
    /// Check every solver against the oracle, planted paths and a SAT solver
    Diff(diff::Options),
    /// Write docs/playground.html; needs `rustup target add wasm32-unknown-unknown`
    Playground,
    /// Count the instructions, mispredicted branches and cache misses of searches, with valgrind
    Profile(profile::Options),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Bench(options) => bench::run(&options),
        Task::Costs => costs::run(workspace()),
        Task::Diff(options) => diff::run(&options),
        Task::Playground => playground::run(),
        Task::Profile(options) => profile::run(&options),
    }
}

/// The solvers with these names, or all of them for no names.
fn chosen_solvers(names: &[String]) -> Result<Vec<&'static dyn Solver>, UnknownSolver> {
    match names {
        [] => Ok(wordsearch::solvers().collect()),
        _ => names.iter().map(|name| wordsearch::solver(name)).collect(),
    }
}

fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies inside the workspace")
}

/// A folder under `target`, made if need be.
fn output_folder(name: &str) -> anyhow::Result<PathBuf> {
    let folder = workspace().join("target").join(name);
    std::fs::create_dir_all(&folder)
        .with_context(|| format!("cannot make {}", folder.display()))?;
    Ok(folder)
}
