//! A row for each solver and case.

use itertools::{Itertools, chain, izip};
use wordsearch_formats::limits::MAX_PARAMS;
use wordsearch_formats::{AnswerLine, Param, escape_csv};
use wordsearch_judge::reply::brief;

use super::table::{Entry, Format, Row, exact, number, plain, text};
use crate::groups::distinct;
use crate::results::{Measurement, Results};
use crate::text::{bytes, quantity, time, word_for};

/// The params come after this many of the fixed columns.
const LABELS: usize = 3;

impl Results {
    /// A row for each solver and case, with a column for each param, and in CSV `solver_NAME`
    /// for each setting that a solver declares.
    ///
    /// In CSV every column is kept. A param that has the name of another column gets `param_`
    /// before it, and a case with no `rows`, `columns` or `length` among its params has its own.
    pub fn per_case(&self, format: Format) -> String {
        let fixed = fixed_columns(&self.measurements[0]);
        let is_fixed = |key: &str| fixed.iter().any(|column| column.1 == key);
        let params = param_names(self).take(MAX_PARAMS);
        let params = distinct(chain(["rows", "columns", "length"], params));
        let keys = Vec::from_iter(params.iter().map(|name| {
            free_key(name, "param_", |key| is_fixed(key) || (key != name && params.contains(key)))
        }));
        let settings = self.measurements().flat_map(|row| row.settings().iter());
        let settings = distinct(settings.map(|(name, _)| name));
        // A setting's column comes after the params', and gives way to them.
        let is_taken = |key: &str| is_fixed(key) || keys.iter().any(|taken| taken == key);
        let key_of = |name| free_key(&format!("solver_{name}"), "solver_", is_taken);
        let setting_keys = Vec::from_iter(settings.iter().map(key_of));
        format.table(self.measurements().map(|result| {
            let (mut row, dimensions) = (fixed_columns(result), result.case.dimensions());
            let value = |name| param(result.params().get(name).or(dimensions.get(name))?);
            let params = izip!(&params, &keys).map(|(name, key)| (&**key, &**key, value(name)));
            row.splice(LABELS..LABELS, params);
            for (name, key) in settings.iter().zip(&setting_keys) {
                row.push(("", key, result.settings().get(name).and_then(param)));
            }
            row
        }))
    }
}

fn fixed_columns<'a>(result: &Measurement) -> Row<'a> {
    let (low, high) = result.quartiles().unzip();
    let needed = number(result.log10_steps_needed, |power| format!("10^{power:.1}"));
    vec![
        ("solver", "solver", text(result.solver())),
        ("case", "id", text(result.id())),
        ("family", "family", result.family().and_then(text)),
        ("status", "status", text(word_for(result.status))),
        ("answer", "answer", result.answer().and_then(answer)),
        ("time", "seconds", number(result.seconds(), time)),
        ("steps", "steps", exact(result.steps, quantity)),
        ("peak heap", "peak_bytes", exact(result.peak_bytes, bytes)),
        ("", "seconds_low", number(low, time)),
        ("", "seconds_high", number(high, time)),
        ("", "setup_seconds", number(result.setup_seconds(), time)),
        ("", "checked_by", result.checked_by.map(word_for).and_then(text)),
        ("", "solver_name", text(result.solver_name())),
        ("", "rules_off", text(result.entrant.without.join("+"))),
        ("", "solver_seed", plain(result.seed())),
        ("", "solver_threads", plain(result.threads())),
        ("", "timeout_seconds", number(result.entrant.timeout, time)),
        ("steps needed (estimate)", "log10_steps_needed", needed),
        ("detail", "detail", result.detail().and_then(text)),
        ("method", "method", result.method().and_then(text)),
        ("", "max_steps", result.max_steps().and_then(plain)),
        ("", "prepared", plain(result.is_prepared())),
    ]
}

pub(super) fn param_names(results: &Results) -> impl Iterator<Item = &str> {
    results.measurements().flat_map(|row| row.params().iter().map(|(name, _)| name)).unique()
}

/// `name`, with `prefix` before it as often as it takes to be no other column's key.
fn free_key(name: &str, prefix: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut keys = (0..).map(|times| prefix.repeat(times) + name);
    keys.find(|key| !is_taken(key)).unwrap_or_default()
}

fn param(value: &Param) -> Option<Entry> {
    if value.as_number().is_some() { plain(value) } else { text(value.to_string()) }
}

/// People get the size of a list, and programs the list as JSON.
fn answer(answer: &wordsearch::Answer) -> Option<Entry> {
    Some(Entry::Number(brief(answer), escape_csv(&AnswerLine::write_answer(answer)?)))
}
