//! The manual's study, run as it is written.

#![cfg(unix)]

use std::path::Path;
use std::process::Command;

const PAGE: &str = include_str!("../../../docs/adding-a-solver.md");

#[test]
fn the_page_shows_the_solver_as_it_is() {
    assert!(PAGE.contains(include_str!("../src/main.rs")));
}

#[test]
#[ignore = "slow"]
fn the_study_runs_at_a_small_size() {
    let folder = tempfile::tempdir().unwrap();
    let programs = Path::new(env!("CARGO_BIN_EXE_my-solver")).parent().unwrap();
    let search_path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());
    let blocks = PAGE.split("```sh\n").skip(1).filter_map(|rest| rest.split("```").next());
    let printed = blocks.filter(|block| block.starts_with("my-solver")).map(|block| {
        let small =
            [("--effort 20", "--effort 1"), ("1..5", "1..2"), ("2e4", "1e3"), ("1e5", "2e4")];
        let block = small.iter().fold(block.to_owned(), |text, (from, to)| text.replace(from, to));
        let mut shell = Command::new("sh");
        shell.args(["-ec", &block]).env("PATH", &search_path).current_dir(&folder);
        let output = shell.output().unwrap();
        assert!(output.status.success(), "{block}{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    });
    let [watching, tuning, seeds, profile, portfolio] = &Vec::from_iter(printed)[..] else {
        panic!("the study has five parts");
    };
    for (text, wanted) in [
        (watching, "found\n"),
        (watching, r#""word":"#),
        (tuning, "warnsdorff (patience 256)"),
        (seeds, "within which each share of the runs"),
        (profile, "mispredicted branches"),
        (profile, "my_solver::"),
        (portfolio, "The best choice answers"),
        (portfolio, "auto+warnsdorff"),
    ] {
        assert!(text.contains(wanted), "{wanted:?} is not in:\n{text}");
    }
    for file in ["replay.html", "tuning/steps-by-patience-warnsdorff.svg", "seeds/answered.svg"] {
        assert!(folder.path().join(file).is_file(), "{file}");
    }
}
