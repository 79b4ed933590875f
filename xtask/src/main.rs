//! Project chores, run as `cargo xtask COMMAND`.

mod bench;
mod costs;
mod diff;
mod playground;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Context;
use clap::Parser;
use wordsearch::{Solver, UnknownSolver};

/// Project chores: differential tests and benchmarks.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Race the four strategies, scan and auto on every family, in about a minute
    Bench(bench::Options),
    /// Measure the dependencies, build time and size that each solver's crate adds to a program
    Costs,
    /// Check every solver against the oracle, planted paths and a SAT solver
    Diff(diff::Options),
    /// Write docs/playground.html; needs `rustup target add wasm32-unknown-unknown`
    Playground,
    /// Run `wordsearch profile`, and keep callgrind's files in target/profile
    #[command(disable_help_flag = true)]
    Profile {
        #[arg(allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Bench(options) => bench::run(&options),
        Task::Costs => costs::run(workspace()),
        Task::Diff(options) => diff::run(&options),
        Task::Playground => playground::run(),
        Task::Profile { arguments } => {
            finish(program("profile").arg("--save").arg(output_folder("profile")?).args(arguments))
        }
    }
}

/// A `command` of the program, in a release build.
fn program(command: &str) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["run", "--release", "--package", "wordsearch-cli", "--", command]);
    cargo
}

fn finish(program: &mut Command) -> anyhow::Result<()> {
    let status = program.status()?;
    anyhow::ensure!(status.success(), "wordsearch ended with {status}");
    Ok(())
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
