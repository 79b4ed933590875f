//! Results that no race measured, and ways to read what is made of them.

use serde_json::{Value, json};
use wordsearch_lab::{Format, Results};

/// The timeout of every made-up result, in seconds.
pub(crate) const LIMIT: f64 = 1e9;

/// A saved line for a solver that takes `seconds` on a case, or else times out at [`LIMIT`].
pub(crate) fn answered(solver: &str, case: usize, seconds: f64) -> Value {
    let mut line = json!({
        "format": "wordsearch-results", "version": 1, "kind": "result", "run": "r",
        "solver": solver, "outside": false, "case": case.to_string(), "id": format!("case {case}"),
        "rows": 4, "columns": 4, "length": 5, "status": "timed-out", "penalty": 2.0 * LIMIT,
    });
    if seconds < LIMIT {
        line["status"] = json!("answered");
        line["time"] = json!({
            "seconds": seconds, "low": seconds, "high": seconds, "rounds": 9, "slowest": seconds,
            "clock": "call",
        });
    }
    line
}

pub(crate) fn load(lines: &[Value]) -> Results {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, String::from_iter(lines.iter().map(|line| format!("{line}\n")))).unwrap();
    Results::load([&file]).unwrap()
}

/// What the report says of the sweeps.
pub(crate) fn findings(results: &Results) -> Vec<String> {
    let report = results.report(Format::Terminal);
    report.lines().filter_map(|line| line.strip_prefix("- ")).map(String::from).collect()
}

/// The lines that a report ends with, as one.
pub(crate) fn advice(results: &Results) -> String {
    let report = results.report(Format::Terminal);
    report.rsplit("\n\n").next().unwrap().trim_end().replace('\n', " ")
}

pub(crate) fn page_data(page: &str) -> Value {
    let (_, rest) = page.split_once(r#"id="data">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}
