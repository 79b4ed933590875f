//! A row for each solver and case.

use wordsearch::Answer;
use wordsearch_formats::limits::MAX_PARAMS;
use wordsearch_formats::{AnswerLine, Param, escape_csv};
use wordsearch_judge::reply::brief;

use super::table::{self, Entry, Format, Row};
use crate::groups::{Names, distinct};
use crate::measure::{Measurement, Results};
use crate::text::{bytes, quantity, time, word_for};

/// A column's heading for people, if it is shown to them; its key in CSV; and its content.
type Column = (Option<&'static str>, &'static str, fn(&Measurement) -> Entry);

/// The columns before the params, and those after.
const LABELS: [Column; 3] = [
    (Some("solver"), "solver", |row| Entry::text(row.solver())),
    (Some("case"), "id", |row| Entry::text(row.id())),
    (Some("family"), "family", |row| text(row.family())),
];
const FIGURES: [Column; 19] = [
    (Some("status"), "status", |row| Entry::Text(word_for(row.status))),
    (Some("answer"), "answer", answer),
    (Some("time"), "seconds", |row| Entry::number(row.seconds(), time)),
    (Some("steps"), "steps", |row| Entry::exact(row.steps, quantity)),
    (Some("peak heap"), "peak_bytes", |row| Entry::exact(row.peak_bytes, bytes)),
    (None, "seconds_low", |row| Entry::number(row.quartiles().map(|(low, _)| low), time)),
    (None, "seconds_high", |row| Entry::number(row.quartiles().map(|(_, high)| high), time)),
    (None, "setup_seconds", |row| Entry::number(row.setup_seconds(), time)),
    (None, "checked_by", |row| text(row.checked_by.map(word_for).as_deref())),
    (None, "solver_name", |row| Entry::text(row.solver_name())),
    (None, "rules_off", |row| Entry::text(&row.entrant.without.join("+"))),
    (None, "solver_seed", |row| Entry::exact(Some(row.seed()), quantity)),
    (None, "solver_threads", |row| Entry::count(row.threads())),
    (None, "timeout_seconds", |row| Entry::number(row.entrant.timeout, time)),
    (Some("steps needed (estimate)"), "log10_steps_needed", |row| {
        Entry::number(row.log10_steps_needed, |power| format!("10^{power:.1}"))
    }),
    (Some("detail"), "detail", |row| text(row.detail())),
    (Some("method"), "method", |row| text(row.method())),
    (None, "max_steps", |row| Entry::exact(row.max_steps(), quantity)),
    (None, "prepared", |row| Entry::Text(row.is_prepared().to_string())),
];

impl Results {
    /// A row for each solver and case, with a column for each param, and in CSV `solver_NAME`
    /// for each setting that a solver declares.
    ///
    /// In CSV every column is kept. A param that has the name of another column gets `param_`
    /// before it, and a case with no `rows`, `columns` or `length` among its params has its own.
    pub fn per_case(&self, format: Format) -> String {
        let params = param_names(self).into_iter().take(MAX_PARAMS);
        let names =
            distinct(["rows", "columns", "length"].map(Into::into).into_iter().chain(params));
        let keys = Vec::from_iter(
            names
                .iter()
                .map(|name| free_key(name, "param_", |key| key != name && names.contains(key))),
        );
        let settings =
            self.measurements().flat_map(|row| row.settings().iter().map(|(name, _)| name));
        let settings = distinct(settings.filter(|_| format == Format::Csv));
        // A setting's column comes after the params', and gives way to them.
        let is_param = |key: &str| keys.iter().any(|taken| taken == key);
        let setting_keys = Vec::from_iter(
            settings.iter().map(|name| free_key(&format!("solver_{name}"), "solver_", is_param)),
        );
        let mut rows = self.measurements.iter().map(|measurement| {
            let fill = move |&(heading, key, entry): &Column| {
                let heading = heading.or((format == Format::Csv).then_some(key))?;
                Some((heading, key, entry(measurement)))
            };
            let dimensions = measurement.case.dimensions();
            let params = names.iter().zip(&keys).map(move |(name, key)| {
                let value = measurement.params().get(name).or(dimensions.get(name));
                (key.as_str(), key.as_str(), value.map_or(Entry::Missing, param))
            });
            let labels = LABELS.iter().filter_map(fill);
            let figures = FIGURES.iter().filter_map(fill);
            // Collected, so that the fixed names and the params' have one lifetime.
            let mut row: Row = labels.collect();
            row.extend(params);
            row.extend(figures.collect::<Vec<_>>());
            for (name, key) in settings.iter().zip(&setting_keys) {
                let value = measurement.settings().get(name);
                row.push((key, key, value.map_or(Entry::Missing, param)));
            }
            row
        });
        table::render(&mut rows, format)
    }
}

pub(super) fn param_names(results: &Results) -> Names<'_> {
    distinct(results.measurements().flat_map(|row| row.params().iter().map(|(name, _)| name)))
}

/// `name`, with `prefix` before it as often as it takes to be no other column's key.
fn free_key(name: &str, prefix: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut key = name.to_owned();
    while LABELS.iter().chain(&FIGURES).any(|column| column.1 == key) || is_taken(&key) {
        key.insert_str(0, prefix);
    }
    key
}

fn text(text: Option<&str>) -> Entry {
    text.map_or(Entry::Missing, Entry::text)
}

fn param(value: &Param) -> Entry {
    match value.as_number() {
        Some(_) => Entry::Number(value.to_string(), value.to_string()),
        None => Entry::Text(value.to_string()),
    }
}

/// People get the size of a list, and programs the list as JSON.
fn answer(measurement: &Measurement) -> Entry {
    let entry = |answer: &Answer| {
        Some(Entry::Number(brief(answer), escape_csv(&AnswerLine::write_answer(answer)?)))
    };
    measurement.answer().and_then(entry).unwrap_or(Entry::Missing)
}
