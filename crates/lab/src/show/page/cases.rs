//! The cases that the page lists, with every solver's result on each.

use serde::Serialize;
use wordsearch_formats::excerpt;

use super::commands::{Commands, solver_arguments};
use super::scopes::place_of;
use crate::analyse::{Analysis, Attempts, Lead, Scope, ScopeKind, Standing};
use crate::groups::{Names, grouped, sorted};
use crate::measure::{CaseFacts, CaseStatus, Measurement};
use crate::show::one_case::answer_in_words;

const MOST_CASES: usize = 20_000;
/// Cases times solvers.
const MOST_RESULTS: usize = 300_000;
/// The room for the boards and words of all the cases.
const MOST_LINE_BYTES: usize = 8 << 20;
const LONGEST_TEXT: usize = 200;

/// A solver's column: how it did, and the analysis that this is from.
pub(super) type Column<'s, 'a> = (&'s Standing<'a>, &'s Analysis<'a>);

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct CaseRow<'a> {
    #[serde(skip)]
    pub(super) facts: &'a CaseFacts,
    number: usize,
    id: String,
    scopes: Vec<usize>,
    /// Those of them whose rankings leave it out.
    left_out: Vec<usize>,
    family: Option<String>,
    rows: usize,
    columns: usize,
    length: Option<usize>,
    has_diagonals: bool,
    params: String,
    answer: Option<String>,
    picture: Option<&'a str>,
    commands: Vec<Commands>,
    results: Vec<Option<ResultCell>>,
}

/// Single precision is plenty, and shorter to write.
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
    #[serde(skip_serializing_if = "Option::is_none")]
    detail: Option<String>,
    /// How many of several seeds ended like this.
    #[serde(skip_serializing_if = "Option::is_none")]
    seeds: Option<usize>,
    /// A seed for each other way in which some missed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    misses: Vec<ResultCell>,
    /// The places of the case's commands for this result, and of the solver's arguments.
    repeat: Option<[usize; 2]>,
}

pub(super) struct CaseTable<'a> {
    pub(super) rows: Vec<CaseRow<'a>>,
    /// What the commands take to add each solver.
    pub(super) arguments: Names<'static>,
}

impl<'a> CaseTable<'a> {
    /// What is left out is said in `cuts`.
    pub(super) fn new(
        analysis: &Analysis<'a>,
        columns: &[Column<'_, 'a>],
        scopes: &[&Scope],
        cuts: &mut Vec<String>,
    ) -> Self {
        // Where there is no room for all, faults come first, then misses, then the rest at random.
        let mut cases = grouped(analysis.results.measurements(), |result| &result.case.fingerprint);
        fastrand::Rng::with_seed(0).shuffle(&mut cases);
        let mut cases =
            sorted(cases, |all| [f64::from(!all.iter().any(|result| result.is_fault())), 0.0]);
        let most = MOST_CASES.min(MOST_RESULTS / columns.len()).max(1);
        if cases.len() > most {
            cuts.push(format!(
                "The page lists {most} of the {} cases: those with a wrong answer or a crash, and a \
                 random sample. The head to head plots those. All figures are from every case.",
                cases.len()
            ));
            cases.truncate(most);
        }
        let answers =
            |all: &[&Measurement]| all.iter().filter_map(|result| result.seconds()).count();
        let mut table = Self { rows: Vec::new(), arguments: Names::new() };
        let mut bytes = 0;
        for all in sorted(cases, |all| [answers(all) as f64, 0.0]) {
            let facts = &*all[0].case;
            let picture = facts.line.as_deref().or(facts.excerpt.as_deref());
            bytes += picture.map_or(0, str::len);
            let picture = picture.filter(|_| bytes <= MOST_LINE_BYTES);
            let params: Vec<_> =
                facts.params.iter().map(|(name, value)| format!("{name}={value}")).collect();
            let family = facts.family.as_deref();
            let kinds = [ScopeKind::All, ScopeKind::group_of(family), ScopeKind::Family(family)];
            let places = kinds.into_iter().filter_map(|kind| place_of(scopes, kind));
            let is_left_out =
                |&place: &usize| scopes[place].ranking.left_out.contains(&*facts.fingerprint);
            let answer = all.iter().find_map(|result| result.seconds().and(result.answer()));
            let mut row = CaseRow {
                facts,
                number: analysis.case_number(&facts.fingerprint),
                id: excerpt(&facts.id, LONGEST_TEXT),
                left_out: places.clone().filter(is_left_out).collect(),
                scopes: places.collect(),
                family: family.map(|name| excerpt(name, LONGEST_TEXT)),
                rows: facts.rows,
                columns: facts.columns,
                length: facts.length,
                has_diagonals: facts.has_diagonals,
                params: excerpt(&params.join(" "), LONGEST_TEXT),
                answer: answer.map(answer_in_words),
                picture,
                commands: Vec::new(),
                results: Vec::new(),
            };
            table.add_results(&mut row, columns, analysis.solvers.len());
            table.rows.push(row);
        }
        if bytes > MOST_LINE_BYTES {
            cuts.push("To keep the page small, some cases do not show their boards.".into());
        }
        table.rows = sorted(table.rows, |row| [row.number as f64, 0.0]);
        table
    }

    /// The first `entrants` of the columns are of this run, and the others of the baseline.
    fn add_results(&mut self, row: &mut CaseRow<'a>, columns: &[Column<'_, 'a>], entrants: usize) {
        let all: Vec<Option<&Attempts>> =
            columns.iter().map(|column| column.0.on(&row.facts.fingerprint)).collect();
        for (attempts, (_, analysis)) in all.iter().zip(columns) {
            let Some(attempts) = attempts else {
                row.results.push(None);
                continue;
            };
            let typical = attempts.typical;
            let rivals = all[..entrants].iter().flatten().filter(|rival| {
                rival.seconds.is_some() && rival.typical.is_prepared() == typical.is_prepared()
            });
            let fastest = rivals.min_by_key(|rival| rival.seconds.map(f64::to_bits));
            let slowdown =
                fastest.and_then(|best| Some((attempts.seconds? / best.seconds?) as f32));
            let is_best =
                slowdown.and(fastest).is_some_and(|best| Lead::of(attempts, best) != Lead::Slower);
            let mut cell = |result| self.cell(row, analysis, attempts, result);
            let others = CaseStatus::ALL[1..].iter().filter(|&&status| status != typical.status);
            let missed =
                others.filter_map(|&status| attempts.all.iter().find(|seed| seed.status == status));
            let misses = missed.map(|&seed| cell(seed)).collect();
            let cell = ResultCell { slowdown, is_best, misses, ..cell(typical) };
            row.results.push(Some(cell));
        }
    }

    /// One `result` among `attempts`. Its commands are added to `row`.
    fn cell(
        &mut self,
        row: &mut CaseRow,
        analysis: &Analysis,
        attempts: &Attempts,
        result: &Measurement,
    ) -> ResultCell {
        let run = analysis.results.runs.iter().find(|run| run.run == result.run);
        let commands = Commands::new(run, result, row.picture.is_some());
        let place = row.commands.iter().position(|known| *known == commands).unwrap_or_else(|| {
            row.commands.push(commands);
            row.commands.len() - 1
        });
        let (all, alike) = (
            attempts.all.len(),
            attempts.all.iter().filter(|seed| seed.status == result.status).count(),
        );
        let seed =
            (all > 1).then(|| format!("seed {}; {alike} of {all} seeds ended so", result.seed()));
        let detail = Vec::from_iter(
            seed.into_iter().chain(result.detail().map(|text| excerpt(text, LONGEST_TEXT))),
        );
        ResultCell {
            status: result.status,
            seconds: result.seconds_spent().map(|seconds| seconds as f32),
            slowdown: None,
            is_best: false,
            steps: result.steps,
            bytes: result.peak_bytes,
            detail: (!detail.is_empty()).then(|| detail.join("; ")),
            seeds: (all > 1).then_some(alike),
            misses: Vec::new(),
            repeat: solver_arguments(run, result)
                .map(|text| [place, self.arguments.insert_full(text.into()).0]),
        }
    }
}
