//! The cases that the page lists, with every solver's result on each.

use itertools::{Itertools, chain};
use serde::Serialize;
use serde_json::{Value, json};
use wordsearch_formats::excerpt;

use super::Page;
use super::commands::{commands, solver_arguments};
use crate::analyse::{Attempts, Lead, ScopeKind};
use crate::groups::{grouped, sorted};
use crate::results::{CaseFacts, CaseStatus, Measurement};
use crate::show::one_case::answer_in_words;
use crate::workloads::group_of;

const MOST_CASES: usize = 20_000;
/// Cases times solvers.
const MOST_RESULTS: usize = 300_000;
/// The room for the boards and words of all the cases.
const MOST_LINE_BYTES: usize = 8 << 20;
const LONGEST_TEXT: usize = 200;

#[derive(Serialize)]
pub(super) struct CaseRow<'a> {
    #[serde(skip)]
    pub(super) facts: &'a CaseFacts,
    #[serde(flatten)]
    about: Value,
    picture: Option<&'a str>,
    commands: Vec<Value>,
    results: Vec<Option<ResultCell>>,
}

/// These are many, so they are kept small. Single precision is plenty, and shorter to write.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ResultCell {
    status: CaseStatus,
    seconds: Option<f32>,
    slowdown: Option<f32>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    is_best: bool,
    steps: Option<u64>,
    bytes: Option<u64>,
    #[serde(skip_serializing_if = "String::is_empty")]
    detail: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    seeds: Option<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    misses: Vec<ResultCell>,
    repeat: Option<[usize; 2]>,
}

impl<'a> Page<'_, 'a> {
    pub(super) fn cases(&mut self) -> Vec<CaseRow<'a>> {
        // Where there is no room for all, faults come first, then misses, then the rest at random.
        let mut cases = grouped(self.analysis.results.measurements(), |one| &one.case.fingerprint);
        fastrand::Rng::with_seed(0).shuffle(&mut cases);
        let mut cases = sorted(cases, |all| !all.iter().any(|result| result.is_fault()));
        let most = MOST_CASES.min(MOST_RESULTS / self.columns.len()).max(1);
        if cases.len() > most {
            self.cuts.push(format!(
                "The page lists {most} of the {} cases: those with a wrong answer or a crash, and a \
                 random sample. The head to head plots those. All figures are from every case.",
                cases.len()
            ));
            cases.truncate(most);
        }
        let (mut rows, mut bytes) = (Vec::new(), 0);
        for all in sorted(cases, |all| all.iter().filter_map(|result| result.seconds()).count()) {
            let (facts, about) = (&*all[0].case, self.about(&all));
            let picture = facts.line.as_deref().or(facts.excerpt.as_deref());
            bytes += picture.map_or(0, str::len);
            let picture = picture.filter(|_| bytes <= MOST_LINE_BYTES);
            let mut row = CaseRow { facts, about, picture, commands: vec![], results: vec![] };
            self.add_results(&mut row);
            rows.push(row);
        }
        if bytes > MOST_LINE_BYTES {
            self.cuts.push("To keep the page small, some cases do not show their boards.".into());
        }
        sorted(rows, |row| self.analysis.case_number(&row.facts.fingerprint))
    }

    /// The case that these `results` are of.
    fn about(&self, results: &[&Measurement]) -> Value {
        let (case, family) = (&results[0].case, results[0].family());
        let kinds = [ScopeKind::All, ScopeKind::Group(group_of(family)), ScopeKind::Family(family)];
        let scopes = Vec::from_iter(kinds.into_iter().filter_map(|kind| self.place_of(kind)));
        let omits = |at: &&usize| self.scopes[**at].ranking.left_out.contains(&*case.fingerprint);
        let params = case.params.iter().map(|(name, value)| format!("{name}={value}")).join(" ");
        let answer = results.iter().find_map(|result| result.seconds().and(result.answer()));
        json!({
            "number": self.analysis.case_number(&case.fingerprint),
            "id": excerpt(&case.id, LONGEST_TEXT),
            "scopes": scopes,
            "leftOut": Vec::from_iter(scopes.iter().filter(omits)),
            "family": family.map(|name| excerpt(name, LONGEST_TEXT)),
            "rows": case.rows,
            "columns": case.columns,
            "length": case.length,
            "hasDiagonals": case.has_diagonals,
            "params": excerpt(&params, LONGEST_TEXT),
            "answer": answer.map(answer_in_words),
        })
    }

    /// Each column's result, set against the fastest of this run on the same clock.
    fn add_results(&mut self, row: &mut CaseRow) {
        let all = self.analysis.standings.iter().filter_map(|rival| rival.on(row.facts));
        let all = sorted(all, |rival| rival.seconds.unwrap_or(f64::INFINITY));
        for standing in self.columns.clone() {
            let Some(ours @ &Attempts { typical, .. }) = standing.on(row.facts) else {
                row.results.push(None);
                continue;
            };
            let best = all.iter().find(|one| one.typical.is_prepared() == typical.is_prepared());
            let slowdown = best.and_then(|best| Some((ours.seconds? / best.seconds?) as f32));
            let lead = best.map(|best| Lead::of(ours, best));
            let is_best = matches!(lead, Some(Lead::Faster | Lead::Level));
            let mut cell = |result| self.cell(row, ours, result);
            let others = CaseStatus::ALL[1..].iter().filter(|&&miss| miss != typical.status);
            let missed = others.filter_map(|&miss| ours.all.iter().find(|one| one.status == miss));
            let misses = missed.map(|&seed| cell(seed)).collect();
            let cell = ResultCell { slowdown, is_best, misses, ..cell(typical) };
            row.results.push(Some(cell));
        }
    }

    /// One `result` among `attempts`. Its commands are added to `row`.
    fn cell(&mut self, row: &mut CaseRow, attempts: &Attempts, result: &Measurement) -> ResultCell {
        let mut runs = chain([self.analysis], self.baseline).flat_map(|one| &one.results.runs);
        let run = runs.find(|run| run.run == result.run);
        let commands = commands(run, result, row.picture.is_some());
        let place = row.commands.iter().take_while(|&known| *known != commands).count();
        row.commands.extend((place == row.commands.len()).then_some(commands));
        let (all, alike) = (attempts.all.len(), attempts.count(result.status));
        let seed = format!("seed {}; {alike} of {all} seeds ended so", result.seed());
        let detail = result.detail().map(|text| excerpt(text, LONGEST_TEXT));
        let arguments = solver_arguments(run, result);
        ResultCell {
            status: result.status,
            seconds: result.seconds_spent().map(|seconds| seconds as f32),
            slowdown: None,
            is_best: false,
            steps: result.steps,
            bytes: result.peak_bytes,
            detail: chain((all > 1).then_some(seed), detail).join("; "),
            seeds: (all > 1).then_some(alike),
            misses: Vec::new(),
            repeat: arguments.map(|text| [place, self.arguments.insert_full(text.into()).0]),
        }
    }
}
