//! The rows and messages for a batch of boards, and printing them.

use std::io::{self, IsTerminal};

use crate::progress::Progress;
use crate::status::Status;
use crate::{interrupt, terminal};

/// What came of one batch.
#[derive(Default)]
pub(super) struct Scores {
    rows: Vec<u8>,
    errors: Vec<String>,
    /// How the lines were parted into boards, if that is in doubt.
    pub(super) layout_note: Option<String>,
    /// The first doubt about how a line was read.
    pub(super) note: Option<String>,
    status: Status,
    boards: u64,
    pub(super) bytes: u64,
    /// Whether Ctrl-C left some of the batch without a row.
    pub(super) is_cut_short: bool,
}

impl Scores {
    pub(super) fn add(&mut self, score: wordsearch::Score) {
        let mut digits = itoa::Buffer::new();
        self.rows.extend_from_slice(digits.format(score.points).as_bytes());
        self.rows.push(b'\t');
        self.rows.extend_from_slice(digits.format(score.words).as_bytes());
        self.rows.push(b'\n');
        self.boards += 1;
    }

    pub(super) fn fail(&mut self, status: Status, error: String) {
        self.rows.extend_from_slice(b"-\t-\n");
        self.errors.push(error);
        self.status = self.status.max(status);
        self.boards += 1;
    }
}

/// Takes the reports in order.
pub(super) struct Printer {
    source: String,
    progress: Progress,
    /// Whether the progress bar and the rows would land on one screen.
    shares_terminal: bool,
    status: Status,
    boards: u64,
    has_noted: bool,
    is_cut_short: bool,
}

impl Printer {
    pub(super) fn new(source: String, length: Option<u64>) -> Self {
        let progress = match length {
            Some(_) => Progress::new("boards", length, "{bar:30} {percent}% of {msg}, {eta} left"),
            None => Progress::counter("boards", None),
        };
        let shares_terminal = io::stdout().is_terminal();
        let (status, boards, has_noted, is_cut_short) = Default::default();
        Self { source, progress, shares_terminal, status, boards, has_noted, is_cut_short }
    }

    pub(super) fn print(&mut self, report: Scores) -> io::Result<()> {
        // After a gap, a row would stand against the wrong board.
        if self.is_cut_short {
            return Ok(());
        }
        self.is_cut_short = report.is_cut_short;
        self.status = self.status.max(report.status);
        self.boards += report.boards;
        let note = report.note.filter(|_| !std::mem::replace(&mut self.has_noted, true));
        let notes = Vec::from_iter(report.layout_note.into_iter().chain(note));
        let write = || {
            notes.iter().for_each(|note| terminal::note(format_args!("{}: {note}", self.source)));
            for error in &report.errors {
                terminal::error(format_args!("{}: {error}", self.source));
            }
            terminal::print(&report.rows)
        };
        let bar = self.progress.bar();
        bar.inc(if bar.length().is_some() { report.bytes } else { report.boards });
        let disturbs_bar = self.shares_terminal || !notes.is_empty() || !report.errors.is_empty();
        if disturbs_bar { bar.suspend(write) } else { write() }
    }

    pub(super) fn finish(self) -> Status {
        if self.boards == 0 && !interrupt::has_happened() {
            terminal::note(format_args!("{}: there are no boards", self.source));
        }
        self.status
    }
}
