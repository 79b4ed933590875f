//! What a check found: as text, as a line of JSON, and as a row in a table of grades.

use std::fmt;

use serde::Serialize;
use serde_json::value::RawValue;

use super::cautions::Caution;
use super::ladder::{Rung, STOP_EARLY, TRIE};
use super::tester::{Failure, Tester};
use crate::Error;
use crate::reply::Miss;

const NOT_CLANG: &str = "LeetCode compiles C++ with Clang. Code that relies on the order of a call's \
    arguments, as f(word[k], ++k) does,\ncan pass there and fail here. To use Clang, set CXX=clang++.";

/// How a [`Check`](crate::Check) ended, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Grade {
    /// Every answer was right and in time.
    Passed,
    /// No answer was wrong, but a case timed out or was left undecided.
    Slow,
    /// An answer was wrong, or the solver crashed or printed rubbish.
    Wrong,
    /// The solution file could not be compiled or loaded, so nothing is known of its answers.
    Unloadable,
}

/// What a [`Check`](crate::Check) found. It prints as text for a terminal, with any failing case
/// shrunk.
#[derive(Clone, Debug, Serialize)]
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
    cautions: Vec<&'static str>,
    caution_proofs: Vec<String>,
    #[serde(skip)]
    paragraphs: Vec<String>,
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
        Self {
            grade,
            label,
            cause: cause.into(),
            paragraphs: Vec::new(),
            case: None,
            earlier: Vec::new(),
            cautions: Vec::new(),
            caution_proofs: Vec::new(),
            beyond_leetcode: false,
            rungs_passed: None,
            rungs: None,
            trick: None,
            problem: None,
        }
    }

    pub(super) fn passed() -> Self {
        Self::new(Grade::Passed, "passed", "every answer was right and in time")
    }

    pub(super) fn unloadable(error: &Error) -> Self {
        Self::new(Grade::Unloadable, "unloadable", error.to_string())
    }

    pub(super) fn lacks_find_words() -> Self {
        Self::new(Grade::Slow, "undecided", "the solution has no method findWords")
            .with_note("It has `exist`, which a check calls unless it asks for lists.".into())
    }

    pub(super) fn of_failure(failure: &Failure, tester: &Tester) -> Self {
        let paragraphs = failure.evidence(tester.variant, tester.solver.solution.is_none());
        let report = Self { paragraphs, ..Self::bare(failure, tester) };
        match (&failure.miss, &tester.solver.solution) {
            (Miss::TimedOut, Some(_)) => {
                let report = Self { trick: Some(STOP_EARLY), ..report };
                report.with_note(format!("To reach the ladder, {STOP_EARLY}."))
            }
            (_, Some(solution)) if failure.is_fault() && solution.is_built_by_gcc() => {
                let report = Self { cause: report.cause + " (compiled with GCC)", ..report };
                report.with_note(NOT_CLANG.into())
            }
            _ => report,
        }
    }

    pub(super) fn of_unanswered_list(failure: &Failure, tester: &Tester) -> Self {
        let cause = format!("the solver gave no answer for {} words", failure.puzzle.words.len());
        Self { cause, trick: Some(TRIE), ..Self::bare(failure, tester) }
    }

    /// For a solver that gave no answer on the rung after those that it `climbed`.
    pub(super) fn of_missed_rung(
        failure: &Failure,
        rungs: &[Rung],
        climbed: usize,
        tester: &Tester,
    ) -> Self {
        let (mut report, rung) = (Self::bare(failure, tester), &rungs[climbed]);
        if failure.miss == Miss::TimedOut {
            report.cause = format!("the solver took over {} s", tester.timeout.as_secs_f64());
        }
        report.cause += &format!(" on {}", rung.name);
        report.trick = Some(rung.trick);
        let size = match report.beyond_leetcode {
            false => "That size is within LeetCode's limits.",
            true => {
                "That size is beyond LeetCode's limits, and everything within them was in time."
            }
        };
        report.paragraphs.push(format!(
            "Every answer that it gave was right. {size}\n\
             It passed {climbed} of the ladder's {} rungs. To get further, {}.",
            rungs.len(),
            rung.trick
        ));
        let is_program = tester.solver.solution.is_none();
        report.paragraphs.push(failure.listing(tester.variant, is_program));
        report
    }

    fn bare(failure: &Failure, tester: &Tester) -> Self {
        let (grade, label) = match failure.miss {
            Miss::Wrong(_) => (Grade::Wrong, "wrong"),
            Miss::Failed(_) => (Grade::Wrong, "failed"),
            Miss::TimedOut => (Grade::Slow, "slow"),
            Miss::Declined(_) => (Grade::Slow, "undecided"),
        };
        let cases = failure.cases(tester.variant).into_iter();
        let mut earlier: Vec<_> =
            cases.flat_map(|case| RawValue::from_string(case.to_line())).collect();
        Self {
            case: earlier.pop(),
            earlier,
            beyond_leetcode: !failure.puzzle.is_judge_size(tester.variant),
            ..Self::new(grade, label, failure.cause())
        }
    }

    pub(super) fn add_caution(&mut self, Caution { name, proof }: Caution) {
        if !self.cautions.contains(&name) {
            self.cautions.push(name);
            self.caution_proofs.push(proof);
        }
    }

    pub(super) fn with_note(mut self, note: String) -> Self {
        self.paragraphs.push(note);
        self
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
