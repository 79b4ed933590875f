//! What `solve` prints about each case, and about them all.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io;

use clap::ValueEnum;
use wordsearch::{Answer, GaveUp};
use wordsearch_formats::{AnswerLine, Case, ReadError, escape, excerpt};

use super::csv::{Row, as_json};
use crate::commands::hints;
use crate::search::Search;
use crate::source::refusal;
use crate::status::Status;
use crate::terminal::{self, counted};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum Style {
    /// As LeetCode prints them
    Plain,
    /// A line of JSON for each case
    Json,
    /// A row for each case, with its params, once the input has ended
    Csv,
}

/// What is printed about some consecutive cases.
pub(super) struct Replies {
    style: Style,
    lines: String,
    /// In place of the lines, for CSV.
    pub(super) rows: Vec<Row>,
    /// What standard error is told about the last of them.
    pub(super) remark: Option<String>,
    pub(super) statuses: Vec<Status>,
}

impl Replies {
    pub(super) fn new(style: Style) -> Self {
        Self { style, lines: String::new(), rows: Vec::new(), remark: None, statuses: Vec::new() }
    }

    /// Adds the case that is `number`th in the input.
    pub(super) fn answer(&mut self, case: &Case, number: usize, search: &Search<'_>) {
        let answer = search.solution.answer();
        match self.style {
            Style::Plain => self.push_plain(case.id.as_deref(), &describe(&answer)),
            Style::Json => self.push_json(&search.answer_line(case)),
            Style::Csv => self.rows.push(Row::new(&search.answer_line(case), Some(case))),
        }
        // A person who pastes a problem wants a hint; a file of cases wants no second searches.
        let wants_a_hint = self.style == Style::Plain && number == 1 && case.id.is_none();
        let mut status = Status::Success;
        match (&answer, &case.expected) {
            (Err(_), _) => status = Status::Undecided,
            (Ok(answer), Some(expected)) if answer != expected => {
                let name = case.id.as_ref().map_or(number.to_string(), |id| excerpt(id, 60));
                self.remark = Some(format!("error: case {name}: {}", difference(answer, expected)));
                status = Status::Wrong;
            }
            (Ok(Answer::Present(false)), None) if wants_a_hint => {
                self.remark = hints::for_absence(&case.problem);
            }
            (Ok(_), _) => {}
        }
        self.statuses.push(status);
    }

    pub(super) fn refusal(&mut self, error: &ReadError, source_name: &str) {
        match self.style {
            Style::Plain => self.push_plain(error.id(), "error"),
            Style::Json => self.push_json(&AnswerLine::from_error(error)),
            Style::Csv => self.rows.push(Row::new(&AnswerLine::from_error(error), None)),
        }
        self.remark = Some(format!("error: {source_name}: {}", refusal(error.clone())));
        self.statuses.push(Status::BadInput);
    }

    #[inline(always)]
    fn push_plain(&mut self, id: Option<&str>, answer: &str) {
        if let Some(id) = id {
            self.lines.extend([&escape(id), "\t"]);
        }
        self.lines.push_str(answer);
        self.lines.push('\n');
    }

    fn push_json(&mut self, line: &AnswerLine) {
        self.lines.extend([&line.to_line(), "\n"]);
    }

    pub(super) fn print(self) -> io::Result<()> {
        terminal::print(self.lines)?;
        self.remark.into_iter().for_each(terminal::remark);
        Ok(())
    }
}

/// The answer as LeetCode prints it, safe for a terminal.
#[inline(always)]
fn describe(answer: &Result<Answer, GaveUp>) -> Cow<'static, str> {
    let text = match answer {
        Ok(Answer::Present(present)) => return if *present { "true" } else { "false" }.into(),
        Ok(Answer::Count(count)) => return count.to_string().into(),
        Ok(answer) => as_json(answer),
        Err(why) => format!("undecided: {why}"),
    };
    escape(&text).into_owned().into()
}

fn difference(answer: &Answer, expected: &Answer) -> String {
    let (Answer::Words(found), Answer::Words(wanted)) = (answer, expected) else {
        let (answer, expected) = (as_json(answer), as_json(expected));
        return format!("the answer is {answer}, but {expected} was expected");
    };
    let [missed, extra] = [(wanted, found), (found, wanted)].map(|(these, those)| {
        let words = these.iter().filter(|word| those.binary_search(word).is_err());
        excerpt(&as_json(&Answer::Words(words.cloned().collect())), 100)
    });
    format!("expected but not found: {missed}; found but not expected: {extra}")
}

/// The last line about a file of so many `cases`, of which these had `troubles`.
pub(super) fn summary(cases: usize, troubles: &BTreeMap<Status, usize>) -> String {
    let [wrong, undecided, bad] = [Status::Wrong, Status::Undecided, Status::BadInput]
        .map(|status| troubles.get(&status).copied().unwrap_or(0));
    let parts = [(wrong, "not as expected"), (undecided, "undecided"), (bad, "unreadable")];
    let line = format!("{}: {} answered", counted(cases, "case"), cases - undecided - bad);
    let parts = parts.into_iter().filter(|&(count, _)| count > 0);
    parts.fold(line, |line, (count, name)| format!("{line}, {count} {name}"))
}
