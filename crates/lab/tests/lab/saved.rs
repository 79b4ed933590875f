//! Results files: saved as a race goes, torn, joined, and kept from the first release.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use wordsearch_lab::{Error, Format, Race, Results};

use crate::{assert_has, cases, row, tally};

/// Written by release 0.1. It must never be edited: later versions get fixtures of their own.
const VERSION_1: &str = include_str!("fixtures/results-v1.jsonl");

fn race_into(path: &Path, word: &str) -> Result<Results, Error> {
    let race = Race::new().with_solver(wordsearch::solver("iterative").unwrap()).with_timeout(None);
    race.saving_to(path).run(&cases(&[&format!(r#"{{"board":["ab"],"word":"{word}"}}"#)]), || {})
}

fn load(bytes: impl AsRef<[u8]>) -> Result<Results, Error> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    Results::load([&file])
}

#[test]
fn version_1_still_opens() {
    let results = load(VERSION_1).unwrap();
    assert_eq!(tally(&results, "recursive"), "3 answered, 1 timeouts");
    assert_eq!(tally(&results, "script"), "1 answered, 1 declined, 1 wrong, 1 failed");
    assert_eq!(row(&results, "recursive")["seconds"], "0.000000837289");
    assert_has(
        &results.report(Format::Terminal),
        "4 cases, 8 orientations, 50.0 ms a solve, seed 7",
    );
    assert!(!results.remarks().concat().contains("damaged"));
}

#[test]
fn the_results_of_every_release_open_whole_even_if_they_name_a_solver_that_is_gone() {
    let latest = include_str!("fixtures/results-00553fe.jsonl");
    assert_has(latest, r#""without":["walk-negotiation"]"#);
    for text in [VERSION_1, include_str!("fixtures/results-d2d5239.jsonl"), latest] {
        let results = load(text).unwrap();
        let lines = text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        let lines = Vec::from_iter(lines.filter(|line| line["kind"] == "result"));
        assert_eq!(results.measurements().len(), lines.len());
        let page = results.page();
        for (line, result) in lines.iter().zip(results.measurements()) {
            assert!(result.is_prepared());
            let mut kept = serde_json::to_value(result).unwrap();
            kept["entrant"].as_object_mut().unwrap().remove("from_text");
            for (key, value) in line.as_object().unwrap() {
                match &**key {
                    "format" | "version" | "kind" | "solver" => {}
                    "problem" => assert_has(&page, &json!(value.to_string()).to_string()),
                    _ => assert_eq!(&kept[key], value, "{key} in {line}"),
                }
            }
        }
    }
    let results = load(latest).unwrap();
    assert_eq!(row(&results, "walk-negotiation")["cases"], "8");
    assert_eq!(row(&results, "auto (without walk-negotiation)")["answered"], "4");
}

#[test]
fn a_saved_race_loads_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("results.jsonl");
    let results = race_into(&path, "ab").unwrap();
    assert_eq!(Results::load([path]).unwrap(), results);
}

#[test]
fn finished_cases_are_on_disk_before_the_race_ends() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let cases = cases(&[r#"{"board":["ab"],"word":"ab"}"#; 40]);
    let mut saved_meanwhile = None;
    let race = Race::new().with_solver(wordsearch::solver("iterative").unwrap()).with_timeout(None);
    race.saving_to(file.path())
        .run(&cases, || saved_meanwhile = Results::load([&file]).ok())
        .unwrap();
    let answered: usize = row(&saved_meanwhile.unwrap(), "iterative")["answered"].parse().unwrap();
    assert!((1..40).contains(&answered));
}

#[test]
fn a_tear_anywhere_in_the_last_line_costs_only_that_line_even_after_a_join() {
    let folder = tempfile::tempdir().unwrap();
    let other = folder.path().join("other.jsonl");
    race_into(&other, "ab").unwrap();
    let other = fs::read(other).unwrap();
    let last_line = VERSION_1.trim_end().rfind('\n').unwrap() + 1;
    for end in (last_line + 1..VERSION_1.len() - 1).step_by(7) {
        let results = load([&VERSION_1.as_bytes()[..end], &other].concat()).unwrap();
        assert_eq!(row(&results, "recursive (prepared)")["cases"], "4");
        assert_eq!(row(&results, "script (prepared)")["cases"], "3");
        assert_eq!(tally(&results, "iterative"), "1 answered");
        assert_has(&results.remarks()[0], "Skipped 1 damaged line");
        assert_has(&results.remarks().concat(), "The joined runs differ");
    }
}

#[test]
fn saving_again_adds_new_cases_and_replaces_repeated_ones() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for word in ["ab", "ba", "ab"] {
        race_into(file.path(), word).unwrap();
    }
    let results = Results::load([&file]).unwrap();
    assert_eq!(tally(&results, "iterative"), "2 answered");
    assert_has(&results.remarks().concat(), "Left out 1 earlier result");
}

#[test]
fn version_1_keeps_its_figures_when_the_same_solver_is_added_with_other_settings() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, VERSION_1).unwrap();
    let see = r#"{"id":"see","family":"text","board":["ABCE","SFCS","ADEE"],"word":"SEE"}"#;
    let race = Race::new().with_solver(wordsearch::solver("recursive").unwrap()).with_timeout(None);
    race.saving_to(file.path()).run(&cases(&[see]), || {}).unwrap();
    let joined = Results::load([&file]).unwrap();
    let (before, after) =
        (row(&load(VERSION_1).unwrap(), "recursive"), row(&joined, "recursive (prepared)"));
    for key in ["cases", "answered", "par2_seconds", "seconds", "steps", "peak_bytes"] {
        assert_eq!(before[key], after[key]);
    }
    assert_eq!(tally(&joined, "recursive"), "1 answered");
}

#[test]
fn a_slower_machine_is_no_regression() {
    let run = |name: &str, seconds: &str, yardstick: f64| {
        let time = format!(r#""time":{{"yardstick":{yardstick},"seconds":{seconds},"unread":"#);
        load(VERSION_1.replace("aa0336a97578", name).replace(r#""time":{"seconds":"#, &time))
            .unwrap()
    };
    let regressions = |now: Results| now.regressions_since(&run("before", "1", 1.0), 0.0).unwrap();
    assert_has(&regressions(run("now", "2", 1.0)).concat(), "script takes 2.00× as long");
    assert_eq!(regressions(run("now", "2", 2.0)), [""; 0]);
}

#[test]
fn a_count_of_any_size_is_loaded_with_all_its_digits() {
    let digits = "123456789012345678901234567890";
    let results =
        load(VERSION_1.replace(r#""steps":28"#, &format!(r#""steps":28,"answer":{digits}"#)));
    assert_has(&results.unwrap().per_case(Format::Csv), &format!(",answered,{digits},"));
}

#[test]
fn another_kind_of_file_is_neither_loaded_nor_written_to() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for text in [r#"{"board":["ab"],"word":"ab"}"#, "My notes on wordsearch-results\n"] {
        fs::write(&file, text).unwrap();
        assert_has(&race_into(file.path(), "ab").unwrap_err().to_string(), "is not a results file");
        assert_eq!(fs::read_to_string(&file).unwrap(), text);
        assert_has(&load(text).unwrap_err().to_string(), "is not a results file");
    }
}

#[test]
fn new_fields_are_ignored_and_a_later_version_is_refused() {
    let extended = VERSION_1.replace(r#""version":1,"#, r#""version":1,"novelty":[1],"#);
    assert_eq!(load(extended), load(VERSION_1));
    let later = VERSION_1.replace(r#""version":1,"#, r#""version":2,"#);
    assert_has(
        &load(later).unwrap_err().to_string(),
        "line 1: results of version 2 need a later release",
    );
}
