//! Results as JSON Lines: written as a run goes, and read back after any join or interruption.

use std::collections::HashMap;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use wordsearch_formats::Lines;

use super::{CaseFacts, EntrantFacts, Measurement, RunFacts};
use crate::Error;
use crate::files::{OPENING_BYTES, RESULTS_START};
use crate::text::counted;

const FORMAT: &str = "wordsearch-results";
const VERSION: u64 = 1;
/// A pipe may be endless, so no more than this is loaded from one.
const MOST_BYTES_FROM_A_PIPE: u64 = 512 << 20;

#[derive(Serialize)]
struct Line<'a, T> {
    format: &'a str,
    version: u64,
    kind: &'a str,
    #[serde(flatten)]
    content: &'a T,
    #[serde(skip_serializing_if = "Option::is_none")]
    problem: Option<&'a RawValue>,
    #[serde(skip_serializing_if = "Option::is_none")]
    excerpt: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Heading {
    format: String,
    version: u64,
    #[serde(default)]
    kind: String,
}

/// `content` as a line of this `kind`, with the problem of any `case`.
fn line(kind: &str, content: &impl Serialize, case: Option<&CaseFacts>) -> String {
    let texts = case.map_or([&None; 2], |case| [&case.line, &case.excerpt]);
    let [problem, excerpt] = texts.map(|json| serde_json::from_str(json.as_deref()?).ok());
    let line = Line { format: FORMAT, version: VERSION, kind, content, problem, excerpt };
    serde_json::to_string(&line).expect("every field has a form in JSON") + "\n"
}

pub(crate) fn run_line(run: &RunFacts) -> String {
    line("run", run, None)
}

/// Only the first line of a case carries the problem itself.
pub(crate) fn result_lines(results: &[Measurement]) -> String {
    let cases = results.chunk_by(|one, next| one.case.fingerprint == next.case.fingerprint);
    let lines = cases.flat_map(|case| case.iter().enumerate());
    lines.map(|(place, one)| line("result", one, (place == 0).then_some(&one.case))).collect()
}

/// Reads one file, and returns a sentence on its damaged lines if it has any.
pub(super) fn read_into(gathered: &mut Gathered, path: &Path) -> Result<Option<String>, Error> {
    let mut file = File::open(path).map_err(Error::file(path))?;
    let mut opening = Vec::new();
    (&mut file).take(OPENING_BYTES).read_to_end(&mut opening).map_err(Error::file(path))?;
    let mut file = file.take(if path.is_file() { u64::MAX } else { MOST_BYTES_FROM_A_PIPE });
    let path = path.display();
    if !opening.trim_ascii().is_empty() && !holds_results(&opening) {
        return Err(Error::new(format!("{path} is not a results file, which a race saves")));
    }
    let mut lines = Lines::new(opening.as_slice().chain(&mut file));
    let (mut number, mut damaged_lines, mut first_damaged) = (0, 0, None);
    while let Some(line) = lines.next_line() {
        number += 1;
        // A line that is not text is damaged like any other.
        for piece in pieces(line.unwrap_or("?")).filter(|piece| !piece.trim().is_empty()) {
            match heading(piece) {
                Some(Heading { version, .. }) if version > VERSION => {
                    let cause = format!("results of version {version} need a later release");
                    return Err(Error::new(format!("{path}, line {number}: {cause}")));
                }
                Some(heading) if gathered.add(&heading.kind, piece).is_ok() => {}
                _ => {
                    damaged_lines += 1;
                    first_damaged.get_or_insert(number);
                }
            }
        }
    }
    drop(lines);
    if file.limit() == 0 {
        let limit = MOST_BYTES_FROM_A_PIPE >> 20;
        return Err(Error::new(format!("{path} is over the limit of {limit} MiB for a pipe")));
    }
    let lines = counted(damaged_lines, "damaged line");
    Ok(first_damaged.map(|first| format!("Skipped {lines} in {path}, starting at line {first}.")))
}

fn heading(line: &str) -> Option<Heading> {
    serde_json::from_str(line).ok().filter(|heading: &Heading| heading.format == FORMAT)
}

/// Whether some line is one of ours, whole or torn. To mention the format is not enough.
fn holds_results(bytes: &[u8]) -> bool {
    let mut lines = Lines::new(bytes);
    while let Some(line) = lines.next_line() {
        if line.is_ok_and(|line| line.starts_with(RESULTS_START) || heading(line).is_some()) {
            return true;
        }
    }
    false
}

/// Joining a torn file to another leaves two lines with no line end between them.
fn pieces(line: &str) -> impl Iterator<Item = &str> {
    let mut start = 0;
    let ends = line.match_indices(RESULTS_START).map(|(index, _)| index).chain([line.len()]);
    ends.map(move |end| &line[std::mem::replace(&mut start, end)..end])
}

/// The lines read so far. Measurements share one copy of the facts of a case, and of an entrant.
#[derive(Default)]
pub(super) struct Gathered {
    runs: Vec<RunFacts>,
    measurements: Vec<Measurement>,
    cases: HashMap<String, Arc<CaseFacts>>,
    /// The last entrant seen under each label.
    entrants: HashMap<String, Arc<EntrantFacts>>,
}

impl Gathered {
    fn add(&mut self, kind: &str, line: &str) -> serde_json::Result<()> {
        match kind {
            "run" => serde_json::from_str(line).map(|run| self.runs.push(run)),
            "result" => serde_json::from_str(line).map(|result| self.add_result(result)),
            // A later release may add kinds of line without changing the version.
            _ => Ok(()),
        }
    }

    fn add_result(&mut self, mut result: Measurement) {
        let case = &mut result.case;
        let known = self.cases.entry(case.fingerprint.clone()).or_insert_with(|| case.clone());
        let has_news = (case.question.is_some() && known.question.is_none())
            || (!case.params.is_empty() && case.params != known.params)
            || (case.line.is_some() && known.line.is_none())
            || (case.excerpt.is_some() && known.excerpt.is_none());
        if has_news {
            let line = case.line.clone().or(known.line.clone());
            let excerpt = case.excerpt.clone().or(known.excerpt.clone());
            *known = Arc::new(CaseFacts { line, excerpt, ..CaseFacts::clone(case) });
        }
        *case = known.clone();
        match self.entrants.get(&result.solver).filter(|known| **known == result.entrant) {
            Some(known) => result.entrant = known.clone(),
            None => _ = self.entrants.insert(result.solver.clone(), result.entrant.clone()),
        }
        self.measurements.push(result);
    }

    /// The runs and the measurements, each with all that any line said about its case.
    pub(super) fn finish(mut self) -> (Vec<RunFacts>, Vec<Measurement>) {
        for result in &mut self.measurements {
            result.case = Arc::clone(&self.cases[&result.case.fingerprint]);
            if result.entrant.name.is_empty() {
                let run = self.runs.iter().rfind(|run| run.run == result.run);
                let timeout = run.and_then(|run| run.timeout);
                result.entrant = Arc::new(EntrantFacts::plain(&result.solver, timeout));
            }
        }
        (self.runs, self.measurements)
    }
}
