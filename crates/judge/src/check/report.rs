//! What a check found: as text, as a line of JSON, and as a row in a table of grades.

use std::fmt;

use serde::Serialize;
use serde_json::value::RawValue;

use super::ladder::{Rung, STOP_EARLY, TRIE};
use super::tester::{Failure, Tester};
use crate::Error;
use crate::reply::Miss;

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
#[derive(Clone, Debug)]
pub struct CheckReport {
    grade: Grade,
    label: &'static str,
    /// Follows the label. Only a compiler's messages take more than a line.
    cause: String,
    paragraphs: Vec<String>,
    /// Case lines: any that must be asked first, and then the one that was missed.
    cases: Vec<Box<RawValue>>,
    is_beyond_judge: bool,
    /// The rungs that were passed, and how many there are, if the ladder was reached.
    height: Option<(usize, usize)>,
    trick: Option<&'static str>,
    problem: Option<u16>,
}

#[derive(Serialize)]
struct ReportLine<'a> {
    file: &'a str,
    grade: &'a str,
    cause: &'a str,
    rungs_passed: Option<usize>,
    rungs: Option<usize>,
    trick: Option<&'a str>,
    beyond_leetcode: bool,
    case: Option<&'a RawValue>,
    earlier: &'a [Box<RawValue>],
    problem: Option<u16>,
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
        self.is_beyond_judge
    }

    /// LeetCode's number for what was asked, if anything was: 79 for one word, or 212 for lists.
    pub fn problem(&self) -> Option<u16> {
        self.problem
    }

    /// The rungs of the ladder that were passed, and how many it has, if it was reached.
    pub fn rungs(&self) -> Option<(usize, usize)> {
        self.height
    }

    /// What would make a slow solver get further.
    pub fn trick(&self) -> Option<&'static str> {
        self.trick
    }

    /// The case that was missed, as a case line.
    pub fn case_line(&self) -> Option<&str> {
        self.cases.last().map(|case| case.get())
    }

    /// The report as one line of JSON, with `file` as the solver's name.
    pub fn to_json(&self, file: &str) -> String {
        let line = ReportLine {
            file,
            grade: self.label,
            cause: &self.cause,
            rungs_passed: self.height.map(|height| height.0),
            rungs: self.height.map(|height| height.1),
            trick: self.trick,
            beyond_leetcode: self.is_beyond_judge,
            case: self.cases.last().map(AsRef::as_ref),
            earlier: self.cases.split_last().map_or(&[], |(_, earlier)| earlier),
            problem: self.problem,
        };
        serde_json::to_string(&line).expect("every field has a form in JSON")
    }

    fn new(grade: Grade, label: &'static str, cause: impl Into<String>) -> Self {
        Self {
            grade,
            label,
            cause: cause.into(),
            paragraphs: Vec::new(),
            cases: Vec::new(),
            is_beyond_judge: false,
            height: None,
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
        let paragraphs = failure.evidence(tester.variant, tester.solver.methods().is_none());
        let report = Self { paragraphs, ..Self::bare(failure, tester) };
        match failure.miss {
            Miss::TimedOut if tester.solver.methods().is_some() => {
                let report = Self { trick: Some(STOP_EARLY), ..report };
                report.with_note(format!("To reach the ladder, {STOP_EARLY}."))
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
        let size = match report.is_beyond_judge {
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
        let is_program = tester.solver.methods().is_none();
        report.paragraphs.extend(failure.listing(tester.variant, is_program));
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
        Self {
            cases: cases.flat_map(|case| RawValue::from_string(case.to_line())).collect(),
            is_beyond_judge: !failure.puzzle.is_judge_size(tester.variant),
            ..Self::new(grade, label, failure.cause())
        }
    }

    pub(super) fn with_height(self, climbed: usize, rungs: usize) -> Self {
        Self { height: Some((climbed, rungs)), ..self }
    }

    pub(super) fn with_problem(self, problem: u16) -> Self {
        Self { problem: Some(problem), ..self }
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
        let leak = if self.cases.len() > 1 { ", after an earlier case" } else { "" };
        let size = if self.is_beyond_judge { " (beyond LeetCode's limits)" } else { "" };
        format!("{line}{leak}{size}")
    }
}

impl fmt::Display for CheckReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A full stop would seem part of a compiler's message.
        let stop = if self.grade == Grade::Unloadable { "" } else { "." };
        writeln!(f, "{}: {}{stop}", self.label, self.cause)?;
        self.paragraphs.iter().try_for_each(|text| writeln!(f, "\n{}", text.trim_end()))
    }
}
