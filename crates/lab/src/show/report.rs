//! Reports: tables, with sentences around them.

use wordsearch_formats::escape_csv;

use super::advice::{NO_FAMILY, Wording};
use super::table::{Entry, Format, Row, Section};
use super::{findings, notes, one_case, ranking, run_times};
use crate::analyse::{Analysis, Scope, ScopeKind};
use crate::measure::Results;
use crate::text::{counted, printable, time};

/// A report has room for the findings of this many sweeps.
const MOST_SWEEPS: usize = 12;

impl Results {
    /// The solvers in order, with notes, and a recommendation at the end.
    ///
    /// Except in CSV, a race on one case gets a shorter table, in the order of entry.
    pub fn report(&self, format: Format) -> String {
        let analysis = Analysis::new(self);
        let ranking = &analysis.overall.ranking;
        let (rows, key) =
            one_case::rows(&analysis).filter(|_| format != Format::Csv).unwrap_or_else(|| {
                (ranking::rows(&analysis, ranking, format), Some(ranking::key(ranking)))
            });
        around(&analysis, rows, key, format)
    }

    /// The solvers in order on each family, and then on all, with the same notes.
    pub fn report_by_family(&self, format: Format) -> String {
        let (analysis, mut rows) = (Analysis::new(self), Vec::new());
        let all = (analysis.families.len() > 1).then_some(&analysis.overall);
        for scope in analysis.families.iter().chain(all) {
            rows.extend((!rows.is_empty()).then(Row::new));
            for mut row in ranking::rows(&analysis, &scope.ranking, format) {
                row.insert(0, family_column(scope));
                rows.push(row);
            }
        }
        around(&analysis, rows, Some(ranking::key(&analysis.overall.ranking)), format)
    }

    /// A row for each family: who is best on it, and how every solver compares with that one.
    ///
    /// A ratio of times stands where a solver answered every case, and otherwise the count.
    pub fn family_matrix(&self, format: Format) -> String {
        let analysis = Analysis::new(self);
        let rows = analysis.families.iter().map(|scope| {
            let best = scope.advised();
            let mut row = vec![
                family_column(scope),
                ("best", "best", best.map_or(Entry::Missing, |best| Entry::text(best.solver))),
                ("its time", "seconds", Entry::number(best.and_then(|best| best.seconds), time)),
            ];
            for solver in analysis.overall.ranking.standings.iter().map(|row| row.solver) {
                let text = scope.ranking.of(solver).map(|row| ranking::matrix_entry(row, scope));
                let entry = text.map(|text| Entry::Number(text.clone(), escape_csv(&text)));
                row.push((solver, solver, entry.unwrap_or(Entry::Missing)));
            }
            row
        });
        Section { rows: rows.collect(), sentences: vec![ranking::MATRIX_KEY.into()] }.text(format)
    }

    /// The doubts and faults that a report lists under its table, for which CSV has no place.
    pub fn remarks(&self) -> Vec<String> {
        let analysis = Analysis::new(self);
        let all = [notes::notes(&analysis), notes::faults(&analysis)].concat();
        all.iter().map(|sentence| printable(sentence)).collect()
    }
}

fn family_column(scope: &Scope) -> (&'static str, &'static str, Entry) {
    let name =
        if let ScopeKind::Family(name) = scope.kind { name.unwrap_or(NO_FAMILY) } else { "all" };
    ("family", "family", Entry::text(name))
}

fn around(analysis: &Analysis, rows: Vec<Row>, key: Option<String>, format: Format) -> String {
    let sentences = [Vec::from_iter(key), notes::notes(analysis), notes::faults(analysis)].concat();
    let table = Section { rows, sentences }.text(format);
    if format == Format::Csv {
        return table;
    }
    let mut parts = vec![format.paragraphs(&[notes::conditions(analysis)]), table];
    parts.extend(run_times::section(analysis).map(|section| section.text(format)));
    parts.extend(sweeps(analysis, format));
    let advice = Wording::new(&analysis.overall).lines();
    parts.push(advice.iter().map(|line| format.escape(line) + "\n").collect());
    parts.join("\n")
}

/// A heading and a list for each sweep about which there is something to say.
fn sweeps(analysis: &Analysis, format: Format) -> Vec<String> {
    let gap = if format == Format::Markdown { "\n" } else { "" };
    let mut lists = Vec::new();
    for sweep in &analysis.sweeps {
        let found = sweep.curves.iter().flat_map(|curves| findings::of(sweep, curves));
        let items: String =
            found.map(|(_, text)| format!("- {}\n", format.escape(&text))).collect();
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
