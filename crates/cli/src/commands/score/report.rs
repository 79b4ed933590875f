//! The rows and messages for a batch of boards, and printing them.

use std::collections::HashMap;
use std::io::{self, IsTerminal};

use crate::progress::Progress;
use crate::status::Status;
use crate::{interrupt, terminal};

/// A million boards may raise the same doubt, and must not hide one that raises another.
const MOST_NOTES_ALIKE: usize = 10;
const MOST_KINDS_OF_NOTE: usize = 1000;

/// What came of one batch.
#[derive(Default)]
pub(super) struct Scores {
    pub(super) rows: Vec<u8>,
    pub(super) errors: Vec<String>,
    pub(super) notes: Vec<String>,
    pub(super) status: Status,
    pub(super) boards: u64,
    pub(super) bytes: u64,
    /// Whether Ctrl-C left some of the batch without a row.
    pub(super) is_cut_short: bool,
}

impl Scores {
    pub(super) fn add(&mut self, score: wordsearch::Score) {
        for (number, ending) in [(score.points, b'\t'), (score.words, b'\n')] {
            self.rows.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
            self.rows.push(ending);
        }
        self.boards += 1;
    }

    pub(super) fn fail(&mut self, status: Status, error: impl ToString) {
        self.rows.extend_from_slice(b"-\t-\n");
        self.errors.push(error.to_string());
        self.status = self.status.max(status);
        self.boards += 1;
    }
}

/// Takes the batches' scores in order.
pub(super) struct Printer {
    source: String,
    progress: Progress,
    /// The status and the number of boards so far.
    total: Scores,
    /// How often each note has come, apart from its line.
    noted: HashMap<String, usize>,
}

impl Printer {
    pub(super) fn new(source: String, length: Option<u64>) -> Self {
        let progress = match length {
            Some(_) => Progress::new("boards", length, "{bar:30} {percent}% of {msg}, {eta} left"),
            None => Progress::counter("boards", None),
        };
        Self { source, progress, total: Scores::default(), noted: HashMap::new() }
    }

    pub(super) fn print(&mut self, scores: Scores) -> io::Result<()> {
        // After a gap, a row would stand against the wrong board.
        if self.total.is_cut_short {
            return Ok(());
        }
        self.total.is_cut_short = scores.is_cut_short;
        self.total.status = self.total.status.max(scores.status);
        self.total.boards += scores.boards;
        let notes = Vec::from_iter(scores.notes.into_iter().filter_map(|note| self.rationed(note)));
        let (bar, source) = (self.progress.bar(), &self.source);
        bar.inc(if bar.length().is_some() { scores.bytes } else { scores.boards });
        let write = || {
            notes.iter().for_each(|note| terminal::note(format_args!("{source}: {note}")));
            scores.errors.iter().for_each(|error| terminal::error(format!("{source}: {error}")));
            terminal::print(&scores.rows)
        };
        let has_messages = !notes.is_empty() || !scores.errors.is_empty();
        if has_messages || io::stdout().is_terminal() { bar.suspend(write) } else { write() }
    }

    /// The `note`, unless enough like it have been shown.
    fn rationed(&mut self, note: String) -> Option<String> {
        let kind = note.split_once(": ").map_or(&*note, |(_, kind)| kind);
        let has_room = self.noted.len() < MOST_KINDS_OF_NOTE;
        let count = has_room.then(|| self.noted.entry(kind.into()).or_default())?;
        *count += 1;
        let ending = if *count == MOST_NOTES_ALIKE { "; this will not be noted again" } else { "" };
        (*count <= MOST_NOTES_ALIKE).then(|| note + ending)
    }

    pub(super) fn finish(self) -> Status {
        if self.total.boards == 0 && !interrupt::has_happened() {
            terminal::note(format_args!("{}: there are no boards", self.source));
        }
        self.total.status
    }
}
