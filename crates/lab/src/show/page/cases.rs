//! The cases that the page lists, with every solver's result on each.

use serde::Serialize;
use wordsearch_formats::excerpt;

use super::commands::{Commands, repeat};
use crate::analyse::{Analysis, Attempts, Lead, Standing};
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
    /// The other ways in which some seed missed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    misses: Vec<CaseStatus>,
    /// The places of the case's commands for this result, and of the solver's arguments.
    repeat: Option<[usize; 2]>,
}

pub(super) struct CaseTable<'a> {
    pub(super) rows: Vec<CaseRow<'a>>,
    /// What the commands take to add each solver.
    pub(super) arguments: Names<'static>,
}

impl<'a> CaseTable<'a> {
    /// `scopes_of` gives the scopes that hold a case. What is left out is said in `cuts`.
    pub(super) fn new(
        analysis: &Analysis<'a>,
        columns: &[Column<'_, 'a>],
        scopes_of: &dyn Fn(&CaseFacts) -> Vec<usize>,
        cuts: &mut Vec<String>,
    ) -> Self {
        // Where there is no room for all, faults come first, then misses, then the rest at random.
        let mut cases = grouped(analysis.results.measurements(), |it| &it.case.fingerprint);
        fastrand::Rng::with_seed(0).shuffle(&mut cases);
        let mut cases = sorted(cases, |all| [f64::from(!all.iter().any(|it| it.is_fault())), 0.0]);
        let most = MOST_CASES.min(MOST_RESULTS / columns.len()).max(1);
        if cases.len() > most {
            cuts.push(format!(
                "The page lists {most} of the {} cases: those with a wrong answer or a crash, and a \
                 random sample. So do the counts and the plot of the head to head. All other \
                 figures are from every case.",
                cases.len()
            ));
            cases.truncate(most);
        }
        let answers = |all: &[&Measurement]| all.iter().filter_map(|it| it.seconds()).count();
        let mut table = Self { rows: Vec::new(), arguments: Names::new() };
        let mut bytes = 0;
        for all in sorted(cases, |all| [answers(all) as f64, 0.0]) {
            let facts = &*all[0].case;
            let picture = facts.line.as_deref().or(facts.excerpt.as_deref());
            bytes += picture.map_or(0, str::len);
            let picture = picture.filter(|_| bytes <= MOST_LINE_BYTES);
            let params: Vec<_> =
                facts.params.iter().map(|(name, value)| format!("{name}={value}")).collect();
            let mut row = CaseRow {
                facts,
                number: analysis.case_number(&facts.fingerprint),
                id: excerpt(&facts.id, LONGEST_TEXT),
                scopes: scopes_of(facts),
                family: facts.family.as_deref().map(|it| excerpt(it, LONGEST_TEXT)),
                rows: facts.rows,
                columns: facts.columns,
                length: facts.length,
                has_diagonals: facts.has_diagonals,
                params: excerpt(&params.join(" "), LONGEST_TEXT),
                answer: all
                    .iter()
                    .find_map(|it| it.seconds().and(it.answer()))
                    .map(answer_in_words),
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
            columns.iter().map(|it| it.0.on(&row.facts.fingerprint)).collect();
        let timed = all[..entrants].iter().flatten().filter(|it| it.seconds.is_some());
        let fastest = timed.min_by_key(|it| it.seconds.map(f64::to_bits));
        for (attempts, (_, analysis)) in all.iter().zip(columns) {
            let cell = attempts.map(|attempts| {
                let typical = attempts.typical;
                let (commands, arguments) =
                    repeat(analysis.results, typical, row.picture.is_some());
                let place = row
                    .commands
                    .iter()
                    .position(|it| *it == commands)
                    .unwrap_or(row.commands.len());
                row.commands.extend((place == row.commands.len()).then_some(commands));
                let is_miss = |&status: &CaseStatus| {
                    status != typical.status && attempts.all.iter().any(|it| it.status == status)
                };
                let seeds = (attempts.all.len() > 1).then(|| {
                    format!("seed {}, the median of {}", typical.seed(), attempts.all.len())
                });
                let slowdown = fastest.and_then(|it| Some(typical.seconds()? / it.seconds?));
                ResultCell {
                    status: typical.status,
                    seconds: typical.seconds().or(typical.missed_limit()).map(|it| it as f32),
                    slowdown: slowdown.map(|it| it as f32),
                    is_best: slowdown
                        .and(fastest)
                        .is_some_and(|it| Lead::of(attempts, it) != Lead::Slower),
                    steps: typical.steps,
                    bytes: typical.peak_bytes,
                    detail: typical.detail().map(|it| excerpt(it, LONGEST_TEXT)).or(seeds),
                    misses: CaseStatus::ALL[1..].iter().copied().filter(is_miss).collect(),
                    repeat: arguments.map(|it| [place, self.arguments.insert_full(it.into()).0]),
                }
            });
            row.results.push(cell);
        }
    }
}
