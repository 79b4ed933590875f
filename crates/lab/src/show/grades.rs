//! The table of grades for several solution files.

use wordsearch_judge::CheckReport;

use super::table::{self, Entry, Format};

/// A table with a row for each file and its report.
pub fn grade_table(reports: &[(String, CheckReport)], format: Format) -> String {
    let has_cautions = reports.iter().any(|(_, report)| !report.cautions().is_empty());
    let mut rows = Vec::new();
    for (file, report) in reports {
        let rungs = report.rungs();
        let mut row = vec![
            ("file", "file", Entry::text(file)),
            ("grade", "grade", Entry::text(report.label())),
            ("rung", "rungs_passed", rungs.map_or(Entry::Missing, |it| Entry::count(it.0))),
            ("of", "rungs", rungs.map_or(Entry::Missing, |it| Entry::count(it.1))),
        ];
        let cause = report.brief_cause(file);
        match (format, report.trick()) {
            (Format::Csv, trick) => row.extend([
                ("", "cause", Entry::Text(cause)),
                ("", "trick", trick.map_or(Entry::Missing, Entry::text)),
                ("", "case", report.case_line().map_or(Entry::Missing, Entry::text)),
            ]),
            (_, Some(trick)) => {
                // The trick says more than the rest of the rung's name, and both would not fit.
                let size = cause.split(": ").next().unwrap_or_default();
                row.push(("cause", "", Entry::Text(format!("{size}; {trick}"))));
            }
            (_, None) => row.push(("cause", "", Entry::Text(cause))),
        }
        // Scripts know the other columns of a CSV by their places.
        let problem = report.problem().map_or(Entry::Missing, |it| Entry::count(it.into()));
        row.insert(
            if format == Format::Csv { row.len() } else { 1 },
            ("problem", "problem", problem),
        );
        if format == Format::Csv || has_cautions {
            let place = if format == Format::Csv { row.len() } else { 3 };
            row.insert(place, ("cautions", "cautions", Entry::Text(report.cautions().join(" "))));
        }
        rows.push(row);
    }
    table::render(&mut rows.into_iter(), format)
}
