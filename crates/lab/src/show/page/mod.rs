//! The comparison page. Its scripts are in the crate `wordsearch-draw`, where `data.js` describes
//! each field that is written here. They filter and draw, and decide nothing.

mod cases;
mod commands;
mod duels;
mod scopes;

use serde::Serialize;
use serde_json::{Value, json};

use self::cases::CaseRow;
use crate::analyse::{Analysis, Scope, ScopeKind, Standing, Sweep};
use crate::groups::{Names, sorted};
use crate::results::Results;
use crate::show::table::{Format, Section};
use crate::show::{baseline, chart, findings, map, notes, portfolio, ranking, run_times};
use crate::text::printable;

const MOST_FAMILIES: usize = 200;
/// The sweeps, and likewise the maps, stop at this many points in all.
const MOST_POINTS: usize = 20_000;

/// What the parts of the page share while they are written.
struct Page<'s, 'a> {
    analysis: &'s Analysis<'a>,
    baseline: Option<&'s Analysis<'a>>,
    /// How each solver did. The baseline's come last, so that they can be set against the others.
    columns: Vec<&'s Standing<'a>>,
    /// For each of those: its columns now and before, and the digit of its `Lead`.
    changes: Vec<([usize; 2], u8)>,
    scopes: Vec<&'s Scope<'a>>,
    /// What is left out, in sentences.
    cuts: Vec<String>,
    /// What the commands take to add each solver.
    arguments: Names<'a>,
}

#[derive(Serialize)]
struct Data<'a> {
    #[serde(flatten)]
    summary: Value,
    cases: Vec<CaseRow<'a>>,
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
    let columns = analysis.standings.iter().collect();
    let (changes, scopes, cuts, arguments) = Default::default();
    let mut page = Page { analysis, baseline: before, columns, changes, scopes, cuts, arguments };
    if let Some(before) = before {
        for (now, earlier) in baseline::changes(analysis, before).unwrap_or_default() {
            let pair = [analysis.solver_number(now.solver), page.columns.len()];
            page.columns.push(earlier);
            page.changes.push((pair, now.against(earlier).lead() as u8));
        }
    }
    let families = analysis.families();
    let wider = &analysis.scopes[..analysis.scopes.len() - families.len()];
    let families = families.iter().filter(|_| families.len() > 1).map(|family| (family, 1));
    let families = page.within(MOST_FAMILIES, "families", families.collect());
    page.scopes = wider.iter().chain(families).collect();
    let cases = page.cases();
    // The page opens on the first, and a longer sweep says more.
    let sweeps = analysis.sweeps.iter().filter(|sweep| !sweep.curves.is_empty());
    let sweeps = sweeps.map(|sweep| (sweep, sweep.results.len() * sweep.curves[0].each.len()));
    let sweeps = sorted(sweeps, |(sweep, _)| std::cmp::Reverse(sweep.results.len()));
    let sweeps = page.within(MOST_POINTS, "sweeps", sweeps);
    let maps = analysis.maps.iter().map(|plane| (plane, plane.places.len()));
    let maps = page.within(MOST_POINTS, "maps of winners", maps.collect());
    let has_rivals = analysis.ranking().compared().len() > 1;

    let summary = json!({
        "conditions": printable(&notes::conditions(analysis)),
        "faults": shown(notes::faults(analysis.results)),
        "notes": shown(notes::notes(analysis)),
        "cuts": page.cuts,
        "matrixKey": ranking::MATRIX_KEY,
        "solvers": Value::from_iter((0..page.columns.len()).map(|column| page.solver(column))),
        "scopes": Value::from_iter(page.scopes.iter().map(|scope| page.scope(scope))),
        "sweeps": Value::from_iter(sweeps.iter().map(|sweep| describe_sweep(analysis, sweep))),
        "maps": Vec::from_iter(maps.iter().map(|plane| map::describe(analysis, plane))),
        "duels": page.duels(&cases),
        "portfolio": has_rivals.then(|| section(portfolio::section(analysis.ranking()))),
        "chances": run_times::section(analysis).map(section),
        "baseline": before.map(|before| section(baseline::section(analysis, before))),
        "changes": page.changes,
        "arguments": page.arguments,
    });
    wordsearch_draw::comparison_page(&Data { summary, cases })
}

impl Page<'_, '_> {
    /// The place among the page's scopes of the one of this kind.
    fn place_of(&self, kind: ScopeKind) -> Option<usize> {
        self.scopes.iter().position(|scope| scope.kind == kind)
    }

    /// The items whose sizes fit in `room`. If some do not, the cuts say so.
    fn within<T>(&mut self, mut room: usize, noun: &str, items: Vec<(T, usize)>) -> Vec<T> {
        let (all, mut kept) = (items.len(), Vec::new());
        for (item, size) in items {
            kept.extend(room.checked_sub(size).inspect(|&left| room = left).and(Some(item)));
        }
        if kept.len() < all {
            self.cuts.push(format!("The page has room for {} of the {all} {noun}.", kept.len()));
        }
        kept
    }

    fn solver(&self, column: usize) -> Value {
        let (label, sample) = (self.columns[column].solver, self.columns[column].sample());
        let later_self =
            self.changes.iter().find(|(pair, _)| pair[1] == column).map(|one| one.0[0]);
        let as_baseline = |now| format!("{} (baseline)", self.analysis.solvers[now]);
        json!({
            "label": printable(&later_self.map_or(label.into(), as_baseline)),
            "idea": sample.built_in().map_or(String::new(), |about| about.idea().into()),
            "isOutside": sample.outside,
            "laterSelf": later_self,
        })
    }
}

fn section((rows, sentences): Section) -> Value {
    let (table, _) = Format::Terminal.lines(&mut rows.into_iter());
    json!({ "table": table, "sentences": shown(sentences) })
}

fn shown(sentences: Vec<String>) -> Vec<String> {
    sentences.iter().map(|sentence| printable(sentence)).collect()
}

fn describe_sweep(analysis: &Analysis, sweep: &Sweep) -> Value {
    let places = (0..sweep.results.len()).map(|tick| printable(&findings::place(sweep, tick)));
    let cases = sweep.results.iter().map(|results| analysis.case_numbers(results));
    let charts = sweep.curves.iter().map(|curves| chart::of_sweep(analysis, sweep, curves));
    json!({
        "title": printable(&findings::heading(sweep)),
        "ticks": Vec::from_iter(places.zip(cases)),
        "charts": Vec::from_iter(charts),
    })
}
