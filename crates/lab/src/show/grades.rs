//! The table of grades for several solution files.

use wordsearch_judge::CheckReport;

use super::table::{Format, plain, text};

/// A table with a row for each file and its report.
pub fn grade_table(reports: &[(String, CheckReport)], format: Format) -> String {
    let has_cautions = reports.iter().any(|(_, report)| !report.cautions().is_empty());
    format.table(reports.iter().map(|(file, report)| {
        let (cause, cautions) = (report.brief_cause(file), report.cautions().join(" "));
        // The trick says more than the rest of the rung's name, and both would not fit.
        let size = cause.split(": ").next().unwrap_or_default();
        let shown_cause = report.trick().map_or(cause.clone(), |trick| format!("{size}; {trick}"));
        let (passed, rungs) = report.rungs().unzip();
        vec![
            ("file", "file", text(file)),
            ("problem", "", report.problem().and_then(plain)),
            ("grade", "grade", text(report.label())),
            ("cautions", "", text(&cautions).filter(|_| has_cautions)),
            ("rung", "rungs_passed", passed.and_then(plain)),
            ("of", "rungs", rungs.and_then(plain)),
            ("cause", "", text(shown_cause)),
            ("", "cause", text(cause)),
            ("", "trick", report.trick().and_then(text)),
            ("", "case", report.case_line().and_then(text)),
            ("", "problem", report.problem().and_then(plain)),
            ("", "cautions", text(cautions)),
        ]
    }))
}
