//! Reports: tables, with sentences around them.

use super::advice::{self, NO_FAMILY};
use super::notes::{self, paragraphs};
use super::ranking::{self, KEY, MATRIX_KEY};
use super::table::{self, Entry, Format, Row};
use super::{findings, one_case, run_times};
use crate::analyse::{Analysis, Scope, ScopeKind};
use crate::measure::Results;
use crate::text::{counted, printable, time};

/// A report has room for the findings of this many sweeps.
const MOST_SWEEPS: usize = 12;

impl Results {
    /// The solvers in order, with notes, and a recommendation at the end.
    ///
    /// For a terminal, a race of the four classic strategies and others on one case is cut short.
    pub fn report(&self, format: Format) -> String {
        let analysis = Analysis::new(self);
        let short = (format == Format::Terminal).then(|| one_case::report(&analysis)).flatten();
        short.unwrap_or_else(|| {
            around(&analysis, ranking::rows(&analysis, &analysis.overall.ranking, format), format)
        })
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
        around(&analysis, rows, format)
    }

    /// A row for each family: who is best on it, and how every solver compares with that one.
    ///
    /// A ratio of times stands where a solver answered every case, and otherwise the count.
    pub fn family_matrix(&self, format: Format) -> String {
        let analysis = Analysis::new(self);
        let mut rows = analysis.families.iter().map(|scope| {
            let best = &scope.ranking.standings[scope.ranking.quickest];
            let winner =
                if best.is_contender() { Entry::text(best.solver) } else { Entry::Missing };
            let its_time = Entry::number(best.seconds, time);
            let mut row = vec![
                family_column(scope),
                ("best", "best", winner),
                ("its time", "seconds", its_time),
            ];
            for solver in analysis.overall.ranking.standings.iter().map(|it| it.solver) {
                let entry =
                    scope.ranking.of(solver).map(|it| ranking::matrix_entry(it, &scope.ranking));
                row.push((
                    solver,
                    solver,
                    entry.map_or(Entry::Missing, |it| Entry::Number(it.clone(), it)),
                ));
            }
            row
        });
        let table = table::render(&mut rows, format);
        match format {
            Format::Csv => table,
            _ => format!("{table}\n{}", paragraphs(&[MATRIX_KEY.into()], format)),
        }
    }

    /// The doubts and faults that a report lists under its table, for which CSV has no place.
    pub fn remarks(&self) -> Vec<String> {
        let analysis = Analysis::new(self);
        notes::notes(&analysis)
            .iter()
            .chain(&notes::faults(&analysis))
            .map(|it| printable(it))
            .collect()
    }
}

fn family_column(scope: &Scope) -> (&'static str, &'static str, Entry) {
    let name =
        if let ScopeKind::Family(name) = scope.kind { name.unwrap_or(NO_FAMILY) } else { "all" };
    ("family", "family", Entry::text(name))
}

fn around(analysis: &Analysis, rows: Vec<Row>, format: Format) -> String {
    let table = table::render(&mut rows.into_iter(), format);
    if format == Format::Csv {
        return table;
    }
    let remarks = [vec![KEY.to_owned()], notes::notes(analysis), notes::faults(analysis)].concat();
    let mut parts = vec![
        paragraphs(&[notes::conditions(analysis)], format),
        table,
        paragraphs(&remarks, format),
    ];
    parts.extend(run_times::section(analysis, format));
    parts.extend(sweeps(analysis, format));
    parts.push(paragraphs(&[advice::sentence(&analysis.overall)], format));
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
