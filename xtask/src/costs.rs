//! `cargo xtask costs`: what it costs a program to depend on each solver's crate.
//!
//! For each crate it writes the smallest program that finds a word, and builds that from nothing in
//! the default release profile. The first program uses no crate, and the sizes are beyond its own.

use std::collections::BTreeSet;
use std::fs;
use std::time::Instant;

use anyhow::{Result, ensure};
use wordsearch::SolverEntry;

/// The solvers to measure, and how a program names each.
const SOLVERS: [(&str, &str); 6] = [
    ("recursive", "Recursive"),
    ("iterative", "Iterative"),
    ("bitboard", "Bitboard::new()"),
    ("trie", "Trie"),
    ("scan", "Scan::new()"),
    ("auto", "Auto::new()"),
];

pub(crate) fn run() -> Result<()> {
    let textbook = include_str!("../../benches/src/textbook.rs");
    let (_, seconds, bare) = measure(&[], textbook, "exist(&arguments[2..], &arguments[1])")?;
    println!("| crate | outside crates | cold build, one core | added size |\n|---|--:|--:|--:|");
    println!("| none: the textbook function | 0 | {seconds:.1} s | |");
    for (name, solver) in SOLVERS {
        let package = SolverEntry::named(name).expect("the solver exists").crate_name();
        let call = format!(
            "{}::{solver}.find(&Board::from_rows(&arguments[2..]).unwrap(), &arguments[1], \
             &mut Budget::unlimited().start()).is_present() == Some(true)",
            package.replace('-', "_")
        );
        let (outside, seconds, bytes) =
            measure(&["wordsearch-core", package], "use wordsearch_core::*;", &call)?;
        println!("| `{package}` | {outside} | {seconds:.1} s | {} kB |", (bytes - bare) / 1000);
    }
    Ok(())
}

/// Builds a program of `items` that prints `answer`, and checks that it works. Returns its outside
/// crates, the seconds of its build, and its size without symbols.
fn measure(packages: &[&str], items: &str, answer: &str) -> Result<(usize, f64, u64)> {
    let (workspace, folder) = (crate::workspace(), tempfile::tempdir()?);
    let mut manifest = "[package]\nname = \"program\"\nedition = \"2024\"\n\
        [profile.release]\nstrip = true\n[workspace]\n[dependencies]\n"
        .to_owned();
    for package in packages {
        let parent = if *package == "wordsearch-scan" { "crates/engines" } else { "crates" };
        let path = workspace.join(parent).join(package.trim_start_matches("wordsearch-"));
        manifest += &format!("{package} = {{ path = {path:?} }}\n");
    }
    let main = format!(
        "{items}\nfn main() {{ let arguments = Vec::from_iter(std::env::args()); print!(\"{{}}\", {answer}) }}"
    );
    fs::create_dir(folder.path().join("src"))?;
    fs::write(folder.path().join("src/main.rs"), main)?;
    fs::write(folder.path().join("Cargo.toml"), manifest)?;
    fs::copy(workspace.join("Cargo.lock"), folder.path().join("Cargo.lock"))?;

    let cargo = |arguments: &str| {
        let mut command = crate::cargo(&format!("--quiet {arguments}"));
        crate::finish(command.current_dir(&folder).env("CARGO_TARGET_DIR", "target"))
    };
    // This also downloads the crates, which is no part of the build's time.
    let tree = cargo("tree --prefix none --no-dedupe")?;
    let is_outside = |line: &&str| !line.starts_with("wordsearch") && !line.starts_with("program ");
    let outside_crates = BTreeSet::from_iter(tree.lines().filter(is_outside)).len();
    let start = Instant::now();
    cargo("build --release --jobs 1")?;
    let seconds = start.elapsed().as_secs_f64();

    let answers = [cargo("run --release -- cat ca xt")?, cargo("run --release -- act ca xt")?];
    ensure!(answers == ["true", "false"], "{packages:?} answered {answers:?}");
    let program = format!("target/release/program{}", std::env::consts::EXE_SUFFIX);
    Ok((outside_crates, seconds, fs::metadata(folder.path().join(program))?.len()))
}
