//! `cargo xtask worst`: a release build of `wordsearch worst`.

use std::ffi::OsString;
use std::process::Command;

use anyhow::{Result, ensure};

#[derive(clap::Args)]
pub(crate) struct Options {
    #[arg(allow_hyphen_values = true)]
    arguments: Vec<OsString>,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["run", "--quiet", "--release", "--package", "wordsearch-cli", "--"]);
    cargo.args(["worst", "--save", "target/worst.jsonl"]).args(&options.arguments);
    ensure!(cargo.status()?.success(), "the search failed");
    Ok(())
}
