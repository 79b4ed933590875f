//! The laboratory, used as the program uses it.

mod files;
mod made_up;
#[cfg(unix)]
mod outside;
mod pages;
mod properties;
mod race;
mod reports;
mod saved;
mod simulations;
mod studies;
mod sweeps;

use std::collections::HashMap;
use std::time::Duration;

use wordsearch_formats::Case;
use wordsearch_lab::{Format, MeasuringAllocator, Results};

#[global_allocator]
static ALLOCATOR: MeasuringAllocator = MeasuringAllocator;

/// A limit that no small case reaches, even on a busy machine.
const AMPLE: Duration = Duration::from_secs(60);

fn cases(lines: &[&str]) -> Vec<Case> {
    lines.iter().map(|line| Case::from_line(line).unwrap()).collect()
}

/// The fields of one solver's row in the CSV table.
fn row(results: &Results, solver: &str) -> HashMap<String, String> {
    let table = results.report(Format::Csv);
    let mut reader = csv::Reader::from_reader(table.as_bytes());
    let mut rows = reader.deserialize::<HashMap<String, String>>().map(Result::unwrap);
    rows.find(|row| row["solver"] == solver).unwrap_or_else(|| panic!("no {solver} in {table}"))
}

/// Such as "2 answered, 1 wrong".
fn tally(results: &Results, solver: &str) -> String {
    let row = row(results, solver);
    let columns = ["answered", "timeouts", "declined", "wrong", "failed"].into_iter();
    let counts = columns.filter(|&it| row[it] != "0").map(|it| format!("{} {it}", row[it]));
    counts.collect::<Vec<_>>().join(", ")
}

#[track_caller]
fn assert_has(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "{wanted:?} is not in:\n{text}");
}
