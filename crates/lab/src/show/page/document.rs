//! Gathering the page's data.

use serde::Serialize;
use wordsearch_draw::chart::{Chart, Map};
use wordsearch_draw::{COMPARISON_PAGE, document};

use super::cases::{CaseRow, CaseTable, Column};
use super::duels::{Duel, duels};
use super::scopes::{self, ScopeData, place_of};
use crate::analyse::{Analysis, Scope, ScopeKind, Sweep, Trend, changes};
use crate::groups::sorted;
use crate::measure::{CaseFacts, Results};
use crate::show::table::{Format, Shown};
use crate::show::{baseline, chart, findings, map, notes, ranking};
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
    keys: [&'static str; 2],
    solvers: Vec<SolverData>,
    scopes: Vec<ScopeData>,
    sweeps: Vec<SweepData>,
    maps: Vec<Map>,
    duels: Vec<Duel>,
    baseline: Option<BaselineData>,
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
struct BaselineData {
    conditions: String,
    /// The headings, and then a row for each of `pairs`.
    table: Vec<Vec<String>>,
    pairs: Vec<[usize; 2]>,
    tones: Vec<&'static str>,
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
    let entered = analysis.solvers.iter().filter_map(|it| analysis.overall.ranking.of(it));
    let mut columns: Vec<Column> = entered.map(|standing| (standing, analysis)).collect();
    let baseline = before.map(|before| add_baseline(analysis, before, &mut columns));
    let earlier = baseline.as_ref().map_or(&[][..], |it| &it.pairs);
    let solvers = columns.iter().enumerate().map(|(column, (standing, _))| {
        let later_self = earlier.iter().find(|pair| pair[1] == column).map(|pair| pair[0]);
        let label = later_self
            .map_or(standing.solver.into(), |it| format!("{} (baseline)", analysis.solvers[it]));
        let idea = standing.sample().built_in().map_or(String::new(), |about| about.idea().into());
        SolverData {
            label: printable(&label),
            idea,
            is_outside: standing.sample().outside,
            later_self,
        }
    });

    let mut cuts = Vec::new();
    let families = analysis.families.iter().filter(|_| analysis.families.len() > 1);
    let families = within(MOST_FAMILIES, families.collect(), |_| 1, "families", &mut cuts);
    let scopes: Vec<&Scope> =
        [&analysis.overall].into_iter().chain(&analysis.groups).chain(families).collect();
    let scopes_of = |case: &CaseFacts| {
        let family = case.family.as_deref();
        let kinds = [ScopeKind::All, ScopeKind::group_of(family), ScopeKind::Family(family)];
        kinds.into_iter().filter_map(|kind| place_of(&scopes, kind)).collect()
    };
    let table = CaseTable::new(analysis, &columns, &scopes_of, &mut cuts);
    // The page opens on the first, and a longer sweep says more.
    let sweeps = analysis.sweeps.iter().filter(|it| !it.curves.is_empty());
    let sweeps = sorted(sweeps.collect(), |it| [-(it.cases.len() as f64), 0.0]);
    let sweeps = within(
        MOST_POINTS,
        sweeps,
        |it| it.cases.len() * it.curves[0].each.len(),
        "sweeps",
        &mut cuts,
    );
    let maps = within(
        MOST_POINTS,
        analysis.maps.iter().collect(),
        |it| it.cells.len(),
        "maps of winners",
        &mut cuts,
    );

    let shown = |sentences: Vec<String>| sentences.iter().map(|it| printable(it)).collect();
    let data = PageData {
        conditions: printable(&notes::conditions(analysis)),
        faults: shown(notes::faults(analysis)),
        notes: shown(notes::notes(analysis)),
        cuts,
        keys: [ranking::KEY, ranking::MATRIX_KEY],
        solvers: solvers.collect(),
        scopes: scopes.iter().map(|scope| scopes::describe(analysis, &scopes, scope)).collect(),
        sweeps: sweeps.iter().map(|sweep| describe_sweep(analysis, sweep)).collect(),
        maps: maps.iter().map(|it| map::describe(analysis, it)).collect(),
        duels: duels(&columns, earlier, &scopes, &table.rows),
        baseline,
        arguments: table.arguments.into_iter().map(String::from).collect(),
        cases: table.rows,
    };
    document("Word-search solvers compared", COMPARISON_PAGE, &data)
}

/// The baseline's solvers become further columns, so that they can be set against the others.
fn add_baseline<'s, 'a>(
    now: &'s Analysis<'a>,
    before: &'s Analysis<'a>,
    columns: &mut Vec<Column<'s, 'a>>,
) -> BaselineData {
    let changes = changes(&now.overall.ranking, &before.overall.ranking);
    let (mut pairs, mut tones) = (Vec::new(), Vec::new());
    for change in &changes {
        pairs.push([now.solver_number(change.now.solver), columns.len()]);
        columns.push((change.before, before));
        tones.push(match change.trend {
            Trend::AnswersMore | Trend::Faster => "good",
            Trend::AnswersFewer | Trend::Slower => "bad",
            Trend::NothingToCompare | Trend::WithinNoise => "",
        });
    }
    let mut conditions = printable(&baseline::notes(now, before).join(" "));
    if changes.is_empty() {
        conditions += &format!(" But {}.", baseline::NOTHING_SHARED);
    }
    let mut rows = changes.iter().map(|it| baseline::row(it, Format::Terminal));
    BaselineData { conditions, table: Shown::new(&mut rows, Format::Terminal).lines, pairs, tones }
}

fn describe_sweep(analysis: &Analysis, sweep: &Sweep) -> SweepData {
    let ticks = sweep.cases.iter().enumerate().map(|(tick, cases)| {
        (
            printable(&findings::place(sweep, tick)),
            cases.iter().map(|it| analysis.case_number(it)).collect(),
        )
    });
    SweepData {
        title: printable(&findings::heading(sweep)),
        ticks: ticks.collect(),
        charts: sweep
            .curves
            .iter()
            .map(|curves| chart::of_sweep(analysis, sweep, curves))
            .collect(),
    }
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
