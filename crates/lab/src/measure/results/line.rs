//! A measurement as a line of a results file. Every later release must read what is written here,
//! so fields may be added with a default, but never renamed, removed or given another meaning.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use wordsearch::{Answer, Count};
use wordsearch_formats::Params;

use super::case::{CaseFacts, QuestionKind};
use super::entrant::EntrantFacts;
use super::measurement::{CaseStatus, Evidence, Measurement, Timing};
use super::run::RunFacts;

/// A list of more words than this is not saved as an answer.
const MOST_WORDS_SAVED: usize = 100_000;

#[derive(Serialize, Deserialize)]
pub(super) struct ResultLine<'a> {
    run: Cow<'a, str>,
    solver: Cow<'a, str>,
    entrant: Option<Cow<'a, EntrantFacts>>,
    outside: bool,
    case: Cow<'a, str>,
    id: Cow<'a, str>,
    family: Option<Cow<'a, str>>,
    rows: usize,
    columns: usize,
    length: Option<usize>,
    #[serde(default, skip_serializing_if = "Params::is_empty")]
    params: Cow<'a, Params>,
    question: Option<QuestionKind>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    diagonal: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    ignore_case: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    ignore_accents: bool,
    status: CaseStatus,
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<Box<RawValue>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    detail: Option<Cow<'a, str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    method: Option<Cow<'a, str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    penalty: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    time: Option<Timing>,
    #[serde(skip_serializing_if = "Option::is_none")]
    checked_by: Option<Evidence>,
    steps: Option<u64>,
    peak_bytes: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    log10_steps_needed: Option<f64>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    refutes_expected: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    unturned: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    problem: Option<Box<RawValue>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    excerpt: Option<Box<RawValue>>,
}

impl<'a> ResultLine<'a> {
    /// Only the first line of a case carries the problem itself.
    pub(super) fn new(measurement: &'a Measurement, is_first_of_case: bool) -> Self {
        let case = &measurement.case;
        let is_short = |answer: &&Answer| match answer {
            Answer::Words(words) => words.len() <= MOST_WORDS_SAVED,
            _ => true,
        };
        let raw = |json: String| RawValue::from_string(json).ok();
        Self {
            run: measurement.run.as_str().into(),
            solver: measurement.solver.as_str().into(),
            entrant: Some(Cow::Borrowed(&measurement.entrant)),
            outside: measurement.outside,
            case: case.fingerprint.as_str().into(),
            id: case.id.as_str().into(),
            family: case.family.as_deref().map(Cow::from),
            rows: case.rows,
            columns: case.columns,
            length: case.length,
            params: Cow::Borrowed(&case.params),
            question: case.question,
            diagonal: case.has_diagonals,
            ignore_case: case.ignores_case,
            ignore_accents: case.ignores_accents,
            status: measurement.status,
            answer: measurement.answer().filter(is_short).and_then(answer_json).and_then(raw),
            detail: measurement.detail.as_deref().map(Cow::from),
            method: measurement.method().map(Cow::from),
            penalty: measurement.penalty,
            time: measurement.time.clone(),
            checked_by: measurement.checked_by,
            steps: measurement.steps,
            peak_bytes: measurement.peak_bytes,
            log10_steps_needed: measurement.log10_steps_needed,
            refutes_expected: measurement.refutes_expected,
            unturned: measurement.is_unturned,
            problem: case.line.clone().filter(|_| is_first_of_case).and_then(raw),
            excerpt: case.excerpt.clone().filter(|_| is_first_of_case).and_then(raw),
        }
    }
}

/// An answer as JSON. A count has all its digits.
pub(crate) fn answer_json(answer: &Answer) -> Option<String> {
    match answer {
        Answer::Present(is_present) => Some(is_present.to_string()),
        Answer::Words(words) => serde_json::to_string(words).ok(),
        Answer::Count(count) => Some(count.to_string()),
        _ => None,
    }
}

fn read_answer(json: &str) -> Option<Answer> {
    match json.bytes().next()? {
        b'[' => serde_json::from_str(json).ok().map(Answer::Words),
        b't' | b'f' => json.parse().ok().map(Answer::Present),
        _ => json.parse::<Count>().ok().map(Answer::Count),
    }
}

/// The lines read so far. The measurements of a case share one copy of its facts.
#[derive(Default)]
pub(super) struct Gathered {
    pub(super) runs: Vec<RunFacts>,
    measurements: Vec<Measurement>,
    /// The places of the measurements whose lines did not describe their entrant.
    without_settings: Vec<usize>,
    cases: HashMap<String, Arc<CaseFacts>>,
    /// The last entrant seen under each label.
    entrants: HashMap<String, Arc<EntrantFacts>>,
}

impl Gathered {
    pub(super) fn add(&mut self, line: ResultLine<'_>) {
        let case = self.share_case(CaseFacts {
            fingerprint: line.case.into(),
            id: line.id.into(),
            family: line.family.map(Cow::into_owned),
            rows: line.rows,
            columns: line.columns,
            length: line.length,
            params: line.params.into_owned(),
            question: line.question,
            has_diagonals: line.diagonal,
            ignores_case: line.ignore_case,
            ignores_accents: line.ignore_accents,
            excerpt: line.excerpt.map(|excerpt| excerpt.get().into()),
            line: line.problem.map(|problem| problem.get().into()),
        });
        if line.entrant.is_none() {
            self.without_settings.push(self.measurements.len());
        }
        let entrant = line.entrant.map(Cow::into_owned);
        let entrant = entrant.unwrap_or_else(|| EntrantFacts::plain(&line.solver, None));
        let entrant = self.share_entrant(&line.solver, entrant);
        self.measurements.push(Measurement {
            run: line.run.into(),
            solver: line.solver.into(),
            pooled_label: String::new(),
            entrant,
            outside: line.outside,
            case,
            status: line.status,
            detail: line.detail.map(Cow::into_owned),
            answer: line.answer.and_then(|json| read_answer(json.get())).map(Arc::new),
            method: line.method.map(Cow::into_owned),
            penalty: line.penalty,
            time: line.time,
            checked_by: line.checked_by,
            steps: line.steps,
            peak_bytes: line.peak_bytes,
            log10_steps_needed: line.log10_steps_needed,
            refutes_expected: line.refutes_expected,
            is_unturned: line.unturned,
        });
    }

    /// The runs and the measurements, each with all that any line said about its case.
    pub(super) fn finish(mut self) -> (Vec<RunFacts>, Vec<Measurement>) {
        for place in std::mem::take(&mut self.without_settings) {
            let Measurement { run, solver, .. } = &self.measurements[place];
            let timeout = self.runs.iter().rfind(|it| it.run == *run).and_then(|it| it.timeout);
            let entrant = EntrantFacts::plain(solver, timeout);
            self.measurements[place].entrant = self.share_entrant(&entrant.name.clone(), entrant);
        }
        for measurement in &mut self.measurements {
            measurement.case = Arc::clone(&self.cases[&measurement.case.fingerprint]);
        }
        (self.runs, self.measurements)
    }

    fn share_case(&mut self, mut case: CaseFacts) -> Arc<CaseFacts> {
        if let Some(known) = self.cases.get(&case.fingerprint) {
            let has_news = (case.question.is_some() && known.question.is_none())
                || (!case.params.is_empty() && case.params != known.params)
                || (case.line.is_some() && known.line.is_none())
                || (case.excerpt.is_some() && known.excerpt.is_none());
            if !has_news {
                return Arc::clone(known);
            }
            case.line = case.line.or_else(|| known.line.clone());
            case.excerpt = case.excerpt.or_else(|| known.excerpt.clone());
        }
        let case = Arc::new(case);
        self.cases.insert(case.fingerprint.clone(), Arc::clone(&case));
        case
    }

    fn share_entrant(&mut self, label: &str, entrant: EntrantFacts) -> Arc<EntrantFacts> {
        if let Some(known) = self.entrants.get(label).filter(|known| ***known == entrant) {
            return Arc::clone(known);
        }
        let entrant = Arc::new(entrant);
        self.entrants.insert(label.into(), Arc::clone(&entrant));
        entrant
    }
}
