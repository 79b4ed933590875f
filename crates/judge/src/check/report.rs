//! What a check found: as text, as a line of JSON, and as a row in a table of grades.

use std::fmt;

use serde::Serialize;
use serde_json::value::RawValue;

use super::ladder::{Rung, STOP_EARLY, TRIE};
use super::tester::{Failure, Tester};
use crate::Error;
use crate::reply::Miss;

const NOT_CLANG: &str = "LeetCode compiles C++ with Clang. Code that relies on the order of a call's \
    arguments, as f(word[k], ++k) does,\ncan pass there and fail here. To use Clang, set CXX=clang++.";

/// How a [`Check`](crate::Check) ended, from best to worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Grade {
    /// Every answer was right and in time.
    Passed,
    /// No answer was wrong, but a case timed out or was left undecided.
    Slow,
    /// An answer was wrong, or the solver crashed or printed rubbish.
    Wrong,
    /// The solution file could not be compiled or loaded, so nothing is known of its answers.
    #[default]
    Unloadable,
}

/// What a [`Check`](crate::Check) found. It prints as text for a terminal, with any failing case
/// shrunk.
#[derive(Clone, Debug, Default, Serialize)]
pub struct CheckReport {
    #[serde(skip)]
    grade: Grade,
    #[serde(rename = "grade")]
    label: &'static str,
    /// Follows the label. Only a compiler's messages take more than a line.
    cause: String,
    /// These two are set if the ladder was reached.
    pub(super) rungs_passed: Option<usize>,
    pub(super) rungs: Option<usize>,
    trick: Option<&'static str>,
    beyond_leetcode: bool,
    case: Option<Box<RawValue>>,
    /// The case lines that must be asked before `case`.
    earlier: Vec<Box<RawValue>>,
    pub(super) problem: Option<u16>,
    pub(super) cautions: Vec<&'static str>,
    pub(super) caution_proofs: Vec<String>,
    #[serde(skip)]
    pub(super) paragraphs: Vec<String>,
}

impl CheckReport {
    /// The outcome, as coarsely as an exit status tells it.
    pub fn grade(&self) -> Grade {
        self.grade
    }

    /// The outcome in a word: `passed`, `slow`, `undecided`, `wrong`, `failed` or `unloadable`.
    pub fn label(&self) -> &'static str {
        self.label
    }

    /// Whether the case that was missed is one that LeetCode could not ask.
    pub fn is_beyond_leetcode(&self) -> bool {
        self.beyond_leetcode
    }

    /// LeetCode's number for what was asked, if anything was: 79 for one word, or 212 for lists.
    pub fn problem(&self) -> Option<u16> {
        self.problem
    }

    /// The rungs of the ladder that were passed, and how many it has, if it was reached.
    pub fn rungs(&self) -> Option<(usize, usize)> {
        self.rungs_passed.zip(self.rungs)
    }

    /// What would make a slow solver get further.
    pub fn trick(&self) -> Option<&'static str> {
        self.trick
    }

    /// The case that was missed, as a case line.
    pub fn case_line(&self) -> Option<&str> {
        self.case.as_deref().map(RawValue::get)
    }

    /// The faults that do not change the grade: `changes-board` and `keeps-state`.
    pub fn cautions(&self) -> &[&'static str] {
        &self.cautions
    }

    /// The report as one line of JSON, with `file` as the solver's name.
    pub fn to_json(&self, file: &str) -> String {
        let rest = serde_json::to_string(self).expect("every field has a form in JSON");
        format!(r#"{{"file":{},{}"#, serde_json::Value::from(file), &rest[1..])
    }

    fn new(grade: Grade, label: &'static str, cause: impl Into<String>) -> Self {
        Self { grade, label, cause: cause.into(), ..Self::default() }
    }

    pub(super) fn passed() -> Self {
        Self::new(Grade::Passed, "passed", "every answer was right and in time")
    }

    pub(super) fn unloadable(error: &Error) -> Self {
        Self::new(Grade::Unloadable, "unloadable", error.to_string())
    }

    pub(super) fn lacks_find_words() -> Self {
        let note = "It has `exist`, which a check calls unless it asks for lists.".into();
        let report = Self::new(Grade::Slow, "undecided", "the solution has no method findWords");
        Self { paragraphs: vec![note], ..report }
    }

    pub(super) fn of_failure(failure: &Failure, tester: &Tester) -> Self {
        let mut report = Self::bare(failure, tester);
        report.paragraphs = failure.evidence(tester.variant, tester.solver.solution.is_none());
        let Some(solution) = &tester.solver.solution else { return report };
        if failure.miss == Miss::TimedOut {
            report.trick = Some(STOP_EARLY);
            report.paragraphs.push(format!("To reach the ladder, {STOP_EARLY}."));
        } else if failure.is_fault() && solution.is_built_by_gcc() {
            report.cause += " (compiled with GCC)";
            report.paragraphs.push(NOT_CLANG.into());
        }
        report
    }

    /// For a solver that `missed` the rung after those that it climbed, or else a largest list.
    pub(super) fn of_climb(missed: &Failure, rungs: &[Rung], next: usize, tester: &Tester) -> Self {
        let (mut report, words) = (Self::bare(missed, tester), missed.puzzle.words.len());
        let Some(rung) = rungs.get(next) else {
            let cause = format!("the solver gave no answer for {words} words");
            return Self { cause, trick: Some(TRIE), ..report };
        };
        if missed.miss == Miss::TimedOut {
            report.cause = format!("the solver took over {} s", tester.timeout.as_secs_f64());
        }
        report.cause += &format!(" on {}", rung.name);
        report.trick = Some(rung.trick);
        let size = match report.beyond_leetcode {
            false => "within LeetCode's limits",
            true => "beyond LeetCode's limits, and everything within them was in time",
        };
        report.paragraphs.push(format!(
            "Every answer that it gave was right. That size is {size}.\n\
             It passed {next} of the ladder's {} rungs. To get further, {}.",
            rungs.len(),
            rung.trick
        ));
        report.paragraphs.push(missed.listing(tester.variant, tester.solver.solution.is_none()));
        report
    }

    fn bare(failure: &Failure, tester: &Tester) -> Self {
        let (grade, label) = match failure.miss {
            Miss::Wrong(_) => (Grade::Wrong, "wrong"),
            Miss::Failed(_) => (Grade::Wrong, "failed"),
            Miss::TimedOut => (Grade::Slow, "slow"),
            Miss::Declined(_) => (Grade::Slow, "undecided"),
        };
        let lines = failure.cases(tester.variant).into_iter().map(|case| case.to_line());
        let mut earlier: Vec<_> = lines.flat_map(RawValue::from_string).collect();
        let beyond_leetcode = !failure.puzzle.is_judge_size(tester.variant);
        let report = Self::new(grade, label, failure.cause());
        Self { case: earlier.pop(), earlier, beyond_leetcode, ..report }
    }

    /// The cause on one line, for a table that names the `file` anyway.
    pub fn brief_cause(&self, file: &str) -> String {
        let line = self.cause.lines().next().unwrap_or_default();
        let line = line.trim_start_matches("the solver ");
        let line = line.strip_prefix(file).unwrap_or(line).trim_start_matches([':', ' ']);
        let leak = if self.earlier.is_empty() { "" } else { ", after an earlier case" };
        let size = if self.beyond_leetcode { " (beyond LeetCode's limits)" } else { "" };
        format!("{line}{leak}{size}")
    }
}

impl fmt::Display for CheckReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A full stop would seem part of a compiler's message.
        let stop = if self.grade == Grade::Unloadable { "" } else { "." };
        writeln!(f, "{}: {}{stop}", self.label, self.cause)?;
        self.paragraphs.iter().try_for_each(|text| writeln!(f, "\n{}", text.trim_end()))?;
        self.caution_proofs.iter().try_for_each(|proof| writeln!(f, "\ncaution: {proof}"))
    }
}
