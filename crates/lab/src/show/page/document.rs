//! Gathering the page's data.

use serde::Serialize;
use wordsearch_draw::chart::{Chart, Map};
use wordsearch_draw::{COMPARISON_PAGE, document};

use super::cases::{CaseRow, CaseTable, Column};
use super::duels::{Duel, duels};
use super::scopes::{self, ScopeData};
use crate::analyse::{Analysis, Scope, Sweep, Trend};
use crate::groups::sorted;
use crate::measure::Results;
use crate::show::table::{Format, Section, Shown};
use crate::show::{baseline, chart, findings, map, notes, portfolio, ranking, run_times};
use crate::text::printable;

const MOST_FAMILIES: usize = 200;
/// The sweeps, and likewise the maps, stop at this many points in all.
const MOST_POINTS: usize = 20_000;

#[derive(Serialize)]
struct PageData<'a> {
    conditions: String,
    faults: Vec<String>,
    notes: Vec<String>,
    cuts: Vec<String>,
    #[serde(rename = "matrixKey")]
    matrix_key: &'static str,
    solvers: Vec<SolverData>,
    scopes: Vec<ScopeData>,
    sweeps: Vec<SweepData>,
    maps: Vec<Map>,
    duels: Vec<Duel>,
    portfolio: Option<SectionData>,
    chances: Option<SectionData>,
    baseline: Option<SectionData>,
    /// For each row of that, the solver's column now and before, and whether it has got better.
    changes: Vec<([usize; 2], &'static str)>,
    arguments: Vec<String>,
    cases: Vec<CaseRow<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct SolverData {
    label: String,
    idea: String,
    is_outside: bool,
    later_self: Option<usize>,
}

#[derive(Serialize)]
struct SweepData {
    title: String,
    /// Each value in words, and the numbers of its cases.
    ticks: Vec<(String, Vec<usize>)>,
    charts: Vec<Chart>,
}

#[derive(Serialize)]
struct SectionData {
    /// The headings, and then rows that start with a solver's label.
    table: Vec<Vec<String>>,
    sentences: Vec<String>,
}

impl From<Section<'_>> for SectionData {
    fn from(Section { rows, sentences }: Section) -> Self {
        let table = Shown::new(&mut rows.into_iter(), Format::Terminal).lines;
        Self { table, sentences: shown(sentences) }
    }
}

fn shown(sentences: Vec<String>) -> Vec<String> {
    sentences.iter().map(|sentence| printable(sentence)).collect()
}

impl Results {
    /// One HTML page that works offline: the verdict, plots and tables, each leading to its cases.
    ///
    /// Of more than 20,000 cases the page lists a sample, and says so.
    pub fn page(&self) -> String {
        page(&Analysis::new(self), None)
    }

    /// The same page, which also shows what has changed since `baseline`.
    pub fn page_against(&self, baseline: &Self) -> String {
        page(&Analysis::new(self), Some(&Analysis::new(baseline)))
    }
}

fn page<'a>(analysis: &Analysis<'a>, before: Option<&Analysis<'a>>) -> String {
    let ranking = &analysis.overall.ranking;
    let mut columns: Vec<Column> = analysis.standings.iter().map(|row| (row, analysis)).collect();
    // The baseline's solvers become further columns, so that they can be set against the others.
    let (mut baseline, mut changes) = (None, Vec::new());
    if let Some(before) = before {
        let all = crate::analyse::changes(&analysis.standings, &before.standings);
        baseline = Some(baseline::section(analysis, before, &all, Format::Terminal).into());
        for change in all {
            let tone = match change.trend {
                Trend::AnswersMore | Trend::Faster => "good",
                Trend::AnswersFewer | Trend::Slower => "bad",
                Trend::NothingToCompare | Trend::WithinNoise => "",
            };
            changes.push(([analysis.solver_number(change.now.solver), columns.len()], tone));
            columns.push((change.before, before));
        }
    }
    let earlier = Vec::from_iter(changes.iter().map(|&(pair, _)| pair));
    let solvers = columns.iter().enumerate().map(|(column, (standing, _))| {
        let later_self = earlier.iter().find(|pair| pair[1] == column).map(|pair| pair[0]);
        let label = later_self
            .map_or(standing.solver.into(), |now| format!("{} (baseline)", analysis.solvers[now]));
        let idea = standing.sample().built_in().map_or(String::new(), |about| about.idea().into());
        let is_outside = standing.sample().outside;
        SolverData { label: printable(&label), idea, is_outside, later_self }
    });

    let mut cuts = Vec::new();
    let families = analysis.families.iter().filter(|_| analysis.families.len() > 1);
    let families = within(MOST_FAMILIES, families.collect(), |_| 1, "families", &mut cuts);
    let scopes: Vec<&Scope> =
        [&analysis.overall].into_iter().chain(&analysis.groups).chain(families).collect();
    let table = CaseTable::new(analysis, &columns, &scopes, &mut cuts);
    // The page opens on the first, and a longer sweep says more.
    let sweeps = analysis.sweeps.iter().filter(|sweep| !sweep.curves.is_empty());
    let sweeps = sorted(sweeps.collect(), |sweep| [-(sweep.cases.len() as f64), 0.0]);
    let points = |sweep: &&Sweep| sweep.cases.len() * sweep.curves[0].each.len();
    let sweeps = within(MOST_POINTS, sweeps, points, "sweeps", &mut cuts);
    let maps = analysis.maps.iter().collect();
    let maps = within(MOST_POINTS, maps, |map| map.cells.len(), "maps of winners", &mut cuts);

    let data = PageData {
        conditions: printable(&notes::conditions(analysis)),
        faults: shown(notes::faults(analysis)),
        notes: shown(notes::notes(analysis)),
        cuts,
        matrix_key: ranking::MATRIX_KEY,
        solvers: solvers.collect(),
        scopes: scopes.iter().map(|scope| scopes::describe(analysis, &scopes, scope)).collect(),
        sweeps: sweeps.iter().map(|sweep| describe_sweep(analysis, sweep)).collect(),
        maps: maps.iter().map(|winners| map::describe(analysis, winners)).collect(),
        duels: duels(&columns, &earlier, &scopes, &table.rows),
        portfolio: (ranking.compared().len() > 1).then(|| portfolio::section(ranking).into()),
        chances: run_times::section(analysis).map(SectionData::from),
        baseline,
        changes,
        arguments: table.arguments.into_iter().map(String::from).collect(),
        cases: table.rows,
    };
    document("Word-search solvers compared", COMPARISON_PAGE, &data)
}

fn describe_sweep(analysis: &Analysis, sweep: &Sweep) -> SweepData {
    let ticks = sweep.cases.iter().enumerate().map(|(tick, cases)| {
        let numbers = cases.iter().map(|case| analysis.case_number(case));
        (printable(&findings::place(sweep, tick)), numbers.collect())
    });
    let charts = sweep.curves.iter().map(|curves| chart::of_sweep(analysis, sweep, curves));
    let title = printable(&findings::heading(sweep));
    SweepData { title, ticks: ticks.collect(), charts: charts.collect() }
}

/// The items whose sizes fit in `room`. If some do not, `cuts` says so.
fn within<T>(
    mut room: usize,
    mut items: Vec<T>,
    size: fn(&T) -> usize,
    noun: &str,
    cuts: &mut Vec<String>,
) -> Vec<T> {
    let all = items.len();
    items.retain(|item| room.checked_sub(size(item)).inspect(|&left| room = left).is_some());
    if items.len() < all {
        cuts.push(format!("The page has room for {} of the {all} {noun}.", items.len()));
    }
    items
}
