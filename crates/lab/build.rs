//! Notes the compiler and the commit, which saved results name.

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
    // The commit is looked up again whenever code that is measured changes.
    for folder in fs::read_dir("..").ok()?.flatten().filter(|entry| entry.file_name() != "cli") {
        let sources = folder.path().join("src");
        if sources.is_dir() {
            println!("cargo::rerun-if-changed={}", sources.display());
        }
    }
    let commit = output("git", "rev-parse --short=12 HEAD")?;
    let is_changed = !output("git", "--no-optional-locks status --porcelain ..")?.is_empty();
    Some(if is_changed { commit + "-modified" } else { commit })
}

fn output(program: &str, arguments: &str) -> Option<String> {
    let output = Command::new(program).args(arguments.split(' ')).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
}
