//! The manual's flags and keys stay, and what each release saved still opens.
//!
//! The files in a release's folder were recorded from its program, and must never be edited.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::{PROGRAM, Run, finish, run};

const LATEST: &str = "release-00553fe";
const RELEASES: [&str; 3] = ["release-0.1", "release-d2d5239", LATEST];

/// A copy of a release's files, in which the program runs.
struct Folder(TempDir);

impl Folder {
    fn new(release: &str) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        let release = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/program").join(release);
        for file in fs::read_dir(release).unwrap().map(Result::unwrap) {
            fs::copy(file.path(), folder.0.path().join(file.file_name())).unwrap();
        }
        folder
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn run(&self, arguments: &str, input: &str) -> Run {
        let input_file = self.0.path().join("input");
        fs::write(&input_file, input).unwrap();
        let mut command = Command::new(PROGRAM);
        command.args(arguments.split(' ')).current_dir(&self.0);
        command.stdin(File::open(input_file).unwrap());
        let piped = std::process::Stdio::piped;
        finish(command.stdout(piped()).stderr(piped()).spawn().unwrap())
    }
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Keys may be added, and times, paths and wording may change.
fn has_the_keys_of(old: &Value, new: &Value) -> bool {
    const SAME_VALUE: [&str; 8] =
        ["id", "answer", "solver", "format", "version", "kind", "case", "status"];
    let Some(keys) = old.as_object() else {
        return std::mem::discriminant(old) == std::mem::discriminant(new);
    };
    keys.iter().all(|(key, old)| {
        new.get(key).is_some_and(|new| {
            if SAME_VALUE.contains(&&**key) { old == new } else { has_the_keys_of(old, new) }
        })
    })
}

fn has_the_lines_of(old: &str, new: &str) -> bool {
    let (old, new) = (json_lines(old), json_lines(new));
    old.len() == new.len() && old.iter().zip(&new).all(|(old, new)| has_the_keys_of(old, new))
}

#[test]
fn a_lost_key_or_another_answer_is_noticed() {
    let old = r#"{"answer":true,"time":{"low":1}}"#;
    assert!(has_the_lines_of(old, r#"{"time":{"low":2,"high":3},"answer":true}"#));
    assert!(!has_the_lines_of(old, r#"{"answer":true,"time":{}}"#));
    assert!(!has_the_lines_of(old, r#"{"answer":true,"time":{"low":"1"}}"#));
    assert!(!has_the_lines_of(old, r#"{"answer":false,"time":{"low":1}}"#));
}

#[test]
fn every_flag_is_still_taken() {
    // A flag that is not known ends the program before it reaches `--help`.
    run("find --no-such-flag --help", "").gives(2, "");
    for line in Folder::new(LATEST).read("flags.txt").lines() {
        let (command, flags) = line.split_once(": ").unwrap();
        for flag in flags.split(", ") {
            let run = run(&format!("{command} {flag} --help"), "");
            assert_eq!(run.status, 0, "{command} {flag}: {}", run.err);
        }
    }
}

#[test]
fn json_keeps_its_keys_and_csv_its_columns() {
    let folder = Folder::new(LATEST);
    for record in json_lines(&folder.read("runs.jsonl")) {
        let [arguments, input, keeps, old] =
            ["arguments", "input", "keeps", "output"].map(|key| record[key].as_str().unwrap());
        let run = folder.run(arguments, input);
        let is_kept = match keeps {
            "columns" => run.out.starts_with(old),
            "json" => has_the_lines_of(old, &run.out),
            other => panic!("{other} is no way to compare"),
        };
        assert!(is_kept && record["status"] == run.status, "{record}\nnow gives {run:?}");
    }
}

#[test]
fn saved_results_are_matched_with_their_cases_and_added_to() {
    RELEASES.map(Folder::new).iter().for_each(match_and_add_to_results);
}

#[test]
fn every_saved_result_opens() {
    let files = RELEASES.map(|release| (release, "results.jsonl"));
    let with_settings = RELEASES[1..].iter().map(|&release| (release, "entrants.jsonl"));
    for (release, file) in files.into_iter().chain(with_settings) {
        let folder = Folder::new(release);
        let saved = folder.read(file).matches(r#""kind":"result""#).count();
        let table = folder.run(&format!("compare --load {file} --per-case --format csv"), "");
        assert_eq!((table.status, table.out.lines().count()), (0, 1 + saved), "{table:?}");
    }
}

fn match_and_add_to_results(folder: &Folder) {
    let race = "compare cases.jsonl --solver iterative --timeout 60";
    let old = folder.read("results.jsonl");
    let changes = folder.run(&format!("{race} --baseline results.jsonl --format csv"), "");
    assert!(changes.out.contains("\niterative,5,5,5,"), "{changes:?}");

    assert_eq!(folder.run(&format!("{race} --save results.jsonl"), "").status, 0);
    let both = folder.read("results.jsonl");
    assert!(has_the_lines_of(&old, both.strip_prefix(&old).unwrap()), "{both}");
}

#[test]
fn the_families_keep_their_names() {
    let families = "text large few-letters one-letter near-miss count lists worst loose skewed \
        packed snake runs periodic unplanted parity reuse rooms colours board-size word-length \
        random planted census";
    let choices = run("compare --family none-such", "").gives(2, "").err;
    for family in ["all", "everyday", "hard"].into_iter().chain(families.split(' ')) {
        assert!(choices.split([' ', ',', '\n']).any(|choice| choice == family), "{family}");
    }
}
