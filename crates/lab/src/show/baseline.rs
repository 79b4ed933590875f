//! What has changed since an earlier run, as a table and as sentences.

use super::notes::conditions;
use super::ranking::{interval, interval_ends};
use super::table::{Format, Row, Section, number, plain, text};
use crate::Error;
use crate::analyse::{Analysis, Lead, Standing};
use crate::results::Results;
use crate::stats::geometric_mean;
use crate::text::{counted, margin, ratio};

const NOTHING_SHARED: &str =
    "the baseline has none of these cases for any of these solvers, on the same clock";

/// One solver now, and before.
type Change<'s, 'a> = (&'s Standing<'a>, &'s Standing<'a>);

impl Results {
    /// A table of how each solver has changed since `baseline`, on the cases that both runs have.
    pub fn changes_since(&self, baseline: &Self, format: Format) -> Result<String, Error> {
        let (now, before) = (Analysis::new(self), Analysis::new(baseline));
        changes(&now, &before)?;
        Ok(format.section(section(&now, &before)))
    }

    /// A sentence for each solver that answers fewer cases than in `baseline`, or that is slower
    /// by more than both the noise and `tolerance`, for which 0.1 is 10%.
    pub fn regressions_since(&self, baseline: &Self, tolerance: f64) -> Result<Vec<String>, Error> {
        let (now, before) = (Analysis::new(self), Analysis::new(baseline));
        let most = 1.0 + tolerance;
        let sentences = changes(&now, &before)?.into_iter().filter_map(|(now, before)| {
            let (solver, change) = (now.solver, now.against(before));
            if change.lead() == Lead::AnswersFewer {
                let [now, before] = change.sole_answers().map(|sole| change.shared + sole);
                let now = counted(now, "case");
                return Some(format!("{solver} answers {now}, and answered {before}"));
            }
            let time = change.typical.filter(|time| time.is_slower() && time.value > most)?;
            let (slowdown, noise) = (ratio(time.value), margin(time.noise));
            Some(format!("{solver} takes {slowdown} as long as it did, with noise of {noise}"))
        });
        Ok(sentences.collect())
    }
}

/// Each solver that shares a case with its earlier self. It is an error if none does.
pub(super) fn changes<'s, 'a>(
    now: &'s Analysis<'a>,
    before: &'s Analysis<'a>,
) -> Result<Vec<Change<'s, 'a>>, Error> {
    let pair = |now: &'s Standing<'a>| Some((now, now.earlier_self(&before.standings)?));
    let changes = Vec::from_iter(now.standings.iter().filter_map(pair));
    if changes.is_empty() { Err(Error::new(NOTHING_SHARED)) } else { Ok(changes) }
}

/// The changes, and what a reader must know about the baseline.
pub(super) fn section<'a>(now: &Analysis<'a>, before: &Analysis<'a>) -> Section<'static> {
    let runs = Vec::from_iter(now.results.runs.iter().chain(&before.results.runs));
    let mut notes = vec![format!("Baseline: {}", conditions(before))];
    if runs.iter().any(|run| !run.is_comparable_with(runs[0])) {
        notes.push("The two differ in CPU, timeout or orientations, not only in code.".into());
    }
    notes.extend(before.results.damage.iter().cloned());
    let changes = changes(now, before).inspect_err(|why| notes.push(format!("But {why}.")));
    (changes.into_iter().flatten().map(row).collect(), notes)
}

fn row((now, before): Change) -> Row<'static> {
    let (pairs, change) = (now.pairs(before), now.against(before));
    let steps = pairs.iter().filter_map(|(a, b)| Some(a.shifted_steps()? / b.shifted_steps()?));
    let [answered_now, answered_before] = change.sole_answers().map(|sole| change.shared + sole);
    let trend = match change.lead() {
        Lead::AnswersMore => "answers more",
        Lead::AnswersFewer => "answers fewer",
        Lead::Unmeasured => "nothing to compare",
        Lead::Level => "within noise",
        Lead::Slower => "slower",
        Lead::Faster => "faster",
    };
    let mut row = vec![
        ("solver", "solver", text(now.solver)),
        ("shared cases", "cases", plain(pairs.len())),
        ("answered before", "answered_before", plain(answered_before)),
        ("now", "answered_now", plain(answered_now)),
        ("time, now/before", "time_ratio", number(change.typical.map(|time| time.value), ratio)),
        ("95% interval", "", change.interval.map(interval).and_then(plain)),
        ("noise", "noise", number(change.typical.map(|time| time.noise), margin)),
        ("steps", "steps_ratio", number(geometric_mean(steps), ratio)),
        ("change", "change", text(trend)),
    ];
    row.extend(interval_ends(change.interval));
    row
}
