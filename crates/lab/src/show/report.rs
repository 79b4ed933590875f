//! Reports: tables, with sentences around them.

use super::advice::{NO_FAMILY, Wording};
use super::table::{Column, Format, Row, Section, number, text};
use super::{findings, notes, one_case, ranking, run_times};
use crate::analyse::{Analysis, Scope, ScopeKind};
use crate::results::Results;
use crate::text::{counted, printable, time};

/// A report has room for the findings of this many sweeps.
const MOST_SWEEPS: usize = 12;

impl Results {
    /// The solvers in order, with notes, and a recommendation at the end.
    ///
    /// Except in CSV, a race on one case gets a shorter table, in the order of entry.
    pub fn report(&self, format: Format) -> String {
        let analysis = Analysis::new(self);
        let ranking = analysis.ranking();
        let full = || (ranking::rows(&analysis, ranking, format), vec![ranking::key(ranking)]);
        let short = one_case::section(&analysis).filter(|_| format != Format::Csv);
        around(&analysis, short.unwrap_or_else(full), format)
    }

    /// The solvers in order on each family, and then on all, with the same notes.
    pub fn report_by_family(&self, format: Format) -> String {
        let (analysis, mut rows) = (Analysis::new(self), Vec::new());
        let all = (analysis.families().len() > 1).then_some(&analysis.scopes[0]);
        for scope in analysis.families().iter().chain(all) {
            rows.extend((!rows.is_empty()).then(Row::new));
            for mut row in ranking::rows(&analysis, &scope.ranking, format) {
                row.insert(0, family_column(scope));
                rows.push(row);
            }
        }
        around(&analysis, (rows, vec![ranking::key(analysis.ranking())]), format)
    }

    /// A row for each family: who is best on it, and how every solver compares with that one.
    ///
    /// A ratio of times stands where a solver answered every case, and otherwise the count.
    pub fn family_matrix(&self, format: Format) -> String {
        let analysis = Analysis::new(self);
        let rows = analysis.families().iter().map(|scope| {
            let best = scope.advised();
            let mut row = vec![
                family_column(scope),
                ("best", "best", best.and_then(|best| text(best.solver))),
                ("its time", "seconds", number(best.and_then(|best| best.seconds), time)),
            ];
            for solver in analysis.ranking().standings.iter().map(|row| row.solver) {
                row.push((solver, solver, ranking::matrix_entry(solver, scope)));
            }
            row
        });
        format.section((rows.collect(), vec![ranking::MATRIX_KEY.into()]))
    }

    /// The doubts and faults that a report lists under its table, for which CSV has no place.
    pub fn remarks(&self) -> Vec<String> {
        let all = [notes::notes(&Analysis::new(self)), notes::faults(self)].concat();
        all.iter().map(|sentence| printable(sentence)).collect()
    }
}

fn family_column(scope: &Scope) -> Column<'static> {
    let name = if let ScopeKind::Family(name) = scope.kind { name } else { Some("all") };
    ("family", "family", text(name.unwrap_or(NO_FAMILY)))
}

fn around(analysis: &Analysis, (rows, key): Section, format: Format) -> String {
    let sentences = [key, notes::notes(analysis), notes::faults(analysis.results)].concat();
    let table = format.section((rows, sentences));
    if format == Format::Csv {
        return table;
    }
    let mut parts = vec![format.escape(&notes::conditions(analysis)) + "\n", table];
    parts.extend(run_times::section(analysis).map(|section| format.section(section)));
    parts.extend(sweeps(analysis, format));
    let advice = Wording::new(&analysis.scopes[0]).lines();
    parts.push(advice.iter().map(|line| format.escape(line) + "\n").collect());
    parts.join("\n")
}

/// A heading and a list for each sweep about which there is something to say.
fn sweeps(analysis: &Analysis, format: Format) -> Vec<String> {
    let gap = if format == Format::Markdown { "\n" } else { "" };
    let mut lists = Vec::new();
    for sweep in &analysis.sweeps {
        let found = sweep.curves.iter().flat_map(|curves| findings::of(sweep, curves));
        let items = String::from_iter(found.map(|one| format!("- {}\n", format.escape(&one.1))));
        if !items.is_empty() {
            lists.push(format!("{}:\n{gap}{items}", format.escape(&findings::heading(sweep))));
        }
    }
    if let Some(more @ 1..) = lists.len().checked_sub(MOST_SWEEPS) {
        lists.truncate(MOST_SWEEPS);
        lists.push(format!("The plots have the findings of {}.\n", counted(more, "more sweep")));
    }
    lists
}
