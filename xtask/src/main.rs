//! Project chores, run as `cargo xtask COMMAND`.

mod bench;
mod costs;
mod diff;
mod playground;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use clap::Parser;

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

fn main() -> Result<()> {
    match Task::parse() {
        Task::Bench(options) => bench::run(&options),
        Task::Costs => costs::run(),
        Task::Diff(options) => diff::run(&options),
        Task::Playground => playground::run(),
        Task::Profile { arguments } => {
            let folder = output_folder("profile")?;
            finish(program("profile").arg("--save").arg(folder).args(arguments)).map(drop)
        }
    }
}

fn cargo(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.args(arguments.split(' '));
    command
}

/// A `command` of the program, in a release build.
fn program(command: &str) -> Command {
    let mut program = cargo("run --release --package wordsearch-cli --");
    program.arg(command).stdout(Stdio::inherit());
    program
}

/// Runs `command`, which must succeed, and returns what it printed if that was not shown.
fn finish(command: &mut Command) -> Result<String> {
    let output = command.stdin(Stdio::inherit()).stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot run {:?}", command.get_program()))?;
    ensure!(output.status.success(), "{command:?} ended with {}", output.status);
    Ok(String::from_utf8(output.stdout)?)
}

fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies inside the workspace")
}

/// A folder under `target`, made if need be.
fn output_folder(name: &str) -> Result<PathBuf> {
    let folder = workspace().join("target").join(name);
    std::fs::create_dir_all(&folder).context(format!("cannot make {}", folder.display()))?;
    Ok(folder)
}
