//! Notes the compiler and the commit, which saved results name.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

fn main() {
    let compiler = env::var("RUSTC").ok().and_then(|rustc| output(&rustc, "--version"));
    println!("cargo::rustc-env=WORDSEARCH_COMPILER={}", compiler.as_deref().unwrap_or("unknown"));
    println!("cargo::rustc-env=WORDSEARCH_PROFILE={}", env::var("PROFILE").unwrap_or_default());
    let commit = packaged_commit().or_else(checked_out_commit);
    println!("cargo::rustc-env=WORDSEARCH_COMMIT={}", commit.as_deref().unwrap_or("unknown"));
    println!("cargo::rerun-if-changed=build.rs");
}

fn packaged_commit() -> Option<String> {
    let info = fs::read_to_string(".cargo_vcs_info.json").ok()?;
    Some(info.split('"').skip_while(|&piece| piece != "sha1").nth(2)?.get(..12)?.to_owned())
}

fn checked_out_commit() -> Option<String> {
    // A copy of this crate may lie untracked inside some other project's repository.
    output("git", "ls-files --error-unmatch Cargo.toml")?;
    // The commit is looked up again when it moves, or when code that is measured changes.
    let branch = output("git", "symbolic-ref HEAD").unwrap_or("HEAD".into());
    let refs = format!("rev-parse --git-path HEAD --git-path logs/HEAD --git-path {branch}");
    let mut watched = Vec::from_iter(output("git", &refs)?.lines().map(PathBuf::from));
    let crates = ["..", "../engines"].into_iter().flat_map(fs::read_dir).flatten().flatten();
    watched.extend(
        crates.filter(|entry| entry.file_name() != "cli").map(|entry| entry.path().join("src")),
    );
    for path in watched.iter().filter(|path| path.exists()) {
        println!("cargo::rerun-if-changed={}", path.display());
    }
    let commit = output("git", "rev-parse --short=12 HEAD")?;
    let is_changed = !output("git", "--no-optional-locks status --porcelain ..")?.is_empty();
    Some(if is_changed { commit + "-modified" } else { commit })
}

fn output(program: &str, arguments: &str) -> Option<String> {
    let output = Command::new(program).args(arguments.split(' ')).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
}
