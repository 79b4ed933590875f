//! What has changed since an earlier run, as a table and as sentences.

use super::notes::conditions;
use super::ranking::add_interval;
use super::table::{Entry, Format, Row, Section};
use crate::Error;
use crate::analyse::{Analysis, Change, Trend, changes};
use crate::measure::Results;
use crate::text::{counted, percent, ratio};

const NOTHING_SHARED: &str =
    "the baseline has none of these cases for any of these solvers, on the same clock";

impl Results {
    /// A table of how each solver has changed since `baseline`, on the cases that both runs have.
    pub fn changes_since(&self, baseline: &Self, format: Format) -> Result<String, Error> {
        let (now, before) = (Analysis::new(self), Analysis::new(baseline));
        Ok(section(&now, &before, &some_changes(&now, &before)?, format).text(format))
    }

    /// A sentence for each solver that answers fewer cases than in `baseline`, or that is slower
    /// by more than both the noise and `tolerance`, for which 0.1 is 10%.
    pub fn regressions_since(&self, baseline: &Self, tolerance: f64) -> Result<Vec<String>, Error> {
        let (now, before) = (Analysis::new(self), Analysis::new(baseline));
        let sentences = some_changes(&now, &before)?.into_iter().filter_map(|change| {
            let solver = change.now.solver;
            if change.trend == Trend::AnswersFewer {
                let (now, before) = (counted(change.answered_now, "case"), change.answered_before);
                return Some(format!("{solver} answers {now}, and answered {before}"));
            }
            let time = change.slowdown_beyond(tolerance)?;
            let (slowdown, noise) = (ratio(time.value), percent(time.noise));
            Some(format!("{solver} takes {slowdown} as long as it did, with noise of ±{noise}"))
        });
        Ok(sentences.collect())
    }
}

fn some_changes<'s, 'a>(
    now: &'s Analysis<'a>,
    before: &'s Analysis<'a>,
) -> Result<Vec<Change<'s, 'a>>, Error> {
    let changes = changes(&now.standings, &before.standings);
    if changes.is_empty() { Err(Error::new(NOTHING_SHARED)) } else { Ok(changes) }
}

/// The `changes`, and what a reader must know about the baseline.
pub(super) fn section(
    now: &Analysis,
    before: &Analysis,
    changes: &[Change],
    format: Format,
) -> Section<'static> {
    let runs = Vec::from_iter(now.results.runs.iter().chain(&before.results.runs));
    let mut notes = vec![format!("Baseline: {}", conditions(before))];
    if runs.iter().any(|run| !run.is_comparable_with(runs[0])) {
        notes.push("The two differ in CPU, timeout or orientations, not only in code.".into());
    }
    notes.extend(before.results.damage.iter().cloned());
    notes.extend(changes.is_empty().then(|| format!("But {NOTHING_SHARED}.")));
    Section { rows: changes.iter().map(|change| row(change, format)).collect(), sentences: notes }
}

fn row(change: &Change, format: Format) -> Row<'static> {
    let noise =
        Entry::number(change.time.map(|time| time.noise), |time| format!("±{}", percent(time)));
    let trend = match change.trend {
        Trend::AnswersMore => "answers more",
        Trend::AnswersFewer => "answers fewer",
        Trend::NothingToCompare => "nothing to compare",
        Trend::WithinNoise => "within noise",
        Trend::Slower => "slower",
        Trend::Faster => "faster",
    };
    let mut row = vec![
        ("solver", "solver", Entry::text(change.now.solver)),
        ("shared cases", "cases", Entry::count(change.cases)),
        ("answered before", "answered_before", Entry::count(change.answered_before)),
        ("now", "answered_now", Entry::count(change.answered_now)),
        (
            "time, now/before",
            "time_ratio",
            Entry::number(change.time.map(|time| time.value), ratio),
        ),
        ("noise", "noise", noise),
        ("steps", "steps_ratio", Entry::number(change.steps, ratio)),
        ("change", "change", Entry::text(trend)),
    ];
    add_interval(&mut row, "time_ratio", change.time, format);
    row
}
