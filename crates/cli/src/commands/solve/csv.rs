//! The table of `solve --format csv`.
//!
//! Any case may bring a new param, and so a new column. The rows therefore wait, as text, until the
//! heading is known.

use std::collections::HashMap;
use std::io::{self, Write};

use itertools::Itertools;
use wordsearch::Answer;
use wordsearch_formats::limits::MAX_PARAMS;
use wordsearch_formats::{AnswerLine, Case, Params, escape_csv};

use crate::terminal;

/// The columns before the params.
const COLUMNS: [&str; 10] = [
    "id", "family", "solver", "answer", "expected", "steps", "seconds", "method", "reason", "error",
];

pub(super) struct Row {
    /// The fields of the [`COLUMNS`], joined.
    text: String,
    params: Params,
}

impl Row {
    /// There is no `case` if it could not be read.
    pub(super) fn new(line: &AnswerLine, case: Option<&Case>) -> Self {
        let fields: [Option<&str>; COLUMNS.len()] = [
            line.id.as_deref(),
            case.and_then(|case| case.family.as_deref()),
            line.solver.as_deref(),
            Some(&line.answer.as_ref().map(as_json).unwrap_or_default()),
            Some(&case.and_then(|case| case.expected.as_ref()).map(as_json).unwrap_or_default()),
            Some(&line.steps.map(|steps| steps.to_string()).unwrap_or_default()),
            Some(&line.seconds.map(|seconds| format!("{seconds:.9}")).unwrap_or_default()),
            line.method.as_deref(),
            line.reason.as_deref(),
            line.error.as_deref(),
        ];
        Self {
            text: fields.map(|field| escape_csv(field.unwrap_or_default())).join(","),
            params: case.map(|case| case.params.clone()).unwrap_or_default(),
        }
    }
}

pub(super) fn as_json(answer: &Answer) -> String {
    AnswerLine::write_answer(answer).unwrap_or_default()
}

#[derive(Default)]
pub(super) struct Table {
    /// The place of each param among the params' columns.
    places: HashMap<String, usize>,
    /// Each row as far as its last param, and the number of params' columns that this takes.
    rows: Vec<(Box<str>, usize)>,
    has_lost_params: bool,
}

impl Table {
    pub(super) fn push(&mut self, Row { mut text, params }: Row) {
        let mut fields = Vec::new();
        for (name, value) in params.iter() {
            if !self.places.contains_key(name) && self.places.len() < MAX_PARAMS {
                self.places.insert(name.into(), self.places.len());
            }
            let Some(&place) = self.places.get(name) else {
                self.has_lost_params = true;
                continue;
            };
            fields.resize(fields.len().max(place + 1), String::new());
            let field = value.to_string();
            fields[place] = if value.as_number().is_some() { field } else { escape_csv(&field) };
        }
        text.extend(fields.iter().flat_map(|field| [",", field]));
        self.rows.push((text.into(), fields.len()));
    }

    pub(super) fn print(&self) -> io::Result<()> {
        if self.has_lost_params {
            terminal::note(format_args!("only the first {MAX_PARAMS} params have columns"));
        }
        let names = self.places.keys().sorted_by_key(|name| self.places[*name]);
        let headings: String = names.map(|name| format!(",{}", self.heading(name))).collect();
        let mut out = terminal::output();
        writeln!(out, "{}{headings}", COLUMNS.join(","))?;
        for (text, params) in &self.rows {
            writeln!(out, "{text}{}", ",".repeat(self.places.len() - params))?;
        }
        out.flush()
    }

    /// A param with the name of a fixed column gets `param_` before it.
    fn heading(&self, name: &str) -> String {
        let is_param = |heading: &str| heading != name && self.places.contains_key(heading);
        let is_free = |heading: &String| !COLUMNS.contains(&&**heading) && !is_param(heading);
        escape_csv(&(0..).map(|times| "param_".repeat(times) + name).find(is_free).expect("a name"))
    }
}
