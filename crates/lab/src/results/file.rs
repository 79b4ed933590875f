//! Results as JSON Lines: written as a run goes, and read back after any join or interruption.

use std::fs::{self, File, OpenOptions};
use std::io::Write;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Measurement, Results, Run};
use crate::Error;
use crate::text::counted;

const FORMAT: &str = "wordsearch-results";
const VERSION: u64 = 1;
/// How every line starts. Quotes inside JSON strings are escaped, so this occurs nowhere else.
const LINE_START: &str = r#"{"format":"wordsearch-results""#;

#[derive(Serialize)]
struct Line<'a, T> {
    format: &'a str,
    version: u64,
    kind: &'a str,
    #[serde(flatten)]
    content: &'a T,
}

#[derive(Deserialize)]
struct Heading {
    format: String,
    version: u64,
    #[serde(default)]
    kind: String,
}

/// A results file that is open for adding to.
pub(crate) struct Saver {
    file: File,
    path: PathBuf,
}

impl Saver {
    /// Earlier results in the file are kept, and a file of anything else is left alone.
    pub(crate) fn open(path: &Path, run: &Run) -> Result<Self, Error> {
        let earlier = if path.is_file() { read_text(path)? } else { String::new() };
        if !earlier.is_empty() && !holds_results(&earlier) {
            let path = path.display();
            return Err(Error::new(format!("{path} exists and is not a results file")));
        }
        let file = OpenOptions::new().create(true).append(true).open(path);
        let mut saver = Self { file: file.map_err(Error::file(path))?, path: path.to_owned() };
        let is_torn = !earlier.is_empty() && !earlier.ends_with('\n');
        saver.write(if is_torn { "\n" } else { "" }, "run", std::slice::from_ref(run))?;
        Ok(saver)
    }

    pub(crate) fn save(&mut self, measurements: &[Measurement]) -> Result<(), Error> {
        self.write("", "result", measurements)
    }

    /// One write for all the lines, so that an interruption seldom splits a case.
    fn write<T: Serialize>(&mut self, prefix: &str, kind: &str, all: &[T]) -> Result<(), Error> {
        let mut text = prefix.to_owned();
        for content in all {
            let line = Line { format: FORMAT, version: VERSION, kind, content };
            text += &serde_json::to_string(&line).map_err(Error::new)?;
            text.push('\n');
        }
        self.file.write_all(text.as_bytes()).map_err(Error::file(&self.path))
    }
}

pub(super) fn read_into(results: &mut Results, path: &Path) -> Result<(), Error> {
    let text = read_text(path)?;
    let (mut damaged_lines, mut whole_lines) = (Vec::new(), 0);
    for (number, line) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
        for piece in pieces(line).filter(|piece| !piece.trim().is_empty()) {
            match heading(piece) {
                Some(Heading { version, .. }) if version > VERSION => {
                    return Err(Error::new(format!(
                        "{}, line {number}: results of version {version} need a later release",
                        path.display()
                    )));
                }
                Some(heading) if add(results, &heading.kind, piece).is_ok() => whole_lines += 1,
                _ => damaged_lines.push(number),
            }
        }
    }
    if let Some(first) = damaged_lines.first() {
        let path = path.display();
        if whole_lines == 0 && !holds_results(&text) {
            return Err(Error::new(format!("{path} is not a results file; --save writes one")));
        }
        let lines = counted(damaged_lines.len(), "damaged line");
        results.damage.push(format!("Skipped {lines} in {path}, starting at line {first}."));
    }
    Ok(())
}

fn heading(line: &str) -> Option<Heading> {
    serde_json::from_str(line).ok().filter(|heading: &Heading| heading.format == FORMAT)
}

/// Whether some line is one of ours, whole or torn. To mention the format is not enough.
fn holds_results(text: &str) -> bool {
    let mut lines = text.trim_start_matches('\u{feff}').lines();
    lines.any(|line| line.starts_with(LINE_START) || heading(line).is_some())
}

fn add(results: &mut Results, kind: &str, line: &str) -> serde_json::Result<()> {
    match kind {
        "run" => results.runs.push(serde_json::from_str(line)?),
        "result" => results.measurements.push(serde_json::from_str(line)?),
        // A later release may add kinds of line without changing the version.
        _ => {}
    }
    Ok(())
}

/// Joining a torn file to another leaves two lines with no line end between them.
fn pieces(line: &str) -> impl Iterator<Item = &str> {
    let mut start = 0;
    let ends = line.match_indices(LINE_START).map(|(index, _)| index).chain([line.len()]);
    ends.map(move |end| &line[std::mem::replace(&mut start, end)..end])
}

/// A tear can fall inside a character, so bad UTF-8 costs only its line.
fn read_text(path: &Path) -> Result<String, Error> {
    Ok(String::from_utf8_lossy(&fs::read(path).map_err(Error::file(path))?).into_owned())
}
