//! What a reader returns: a value with notes, or a fault with its place.

use std::io;

use wordsearch_core::BoardError;

use crate::escape::quoted;
use crate::id::Id;

/// A value read from text, with what its reader should be told.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading<T> {
    /// What was read.
    pub value: T,
    /// A sentence for each choice that the writer may not have meant. Show them to the user.
    pub notes: Vec<String>,
}

/// Why some input was refused. It prints as one line that names the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct ReadError {
    cause: String,
    line: Option<usize>,
    pub(crate) id: Option<Id>,
    remedy: Option<Remedy>,
    pub(crate) kind: Kind,
}

/// The faults that a reader has more to say about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// The rows differ in length or a cell is empty, as on a board with holes or a title.
    Uneven,
    /// The text is laid out in a way that we do not read at all.
    UnknownForm,
    Other,
}

/// What a caller could do about a [`ReadError`]. A program can name its own option for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Remedy {
    /// Name the text's [`Encoding`](crate::Encoding).
    Encoding,
    /// State the board's [`Shape`](crate::Shape).
    Shape,
    /// Read the text as [`Cases`](crate::Cases), since it is more than a board.
    Cases,
}

impl ReadError {
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), line: None, id: None, remedy: None, kind: Kind::Other }
    }

    /// Says that the form is not one of ours, and quotes the `text` where it goes astray.
    pub(crate) fn unknown_form(text: &str) -> Self {
        let line = text.split(['\n', '\r']).next().unwrap_or_default();
        let cause = format!("this is not a form that we read, at {}", quoted(line.trim()));
        Self { kind: Kind::UnknownForm, ..Self::new(cause) }
    }

    /// If the form is unknown, adds the `advice`, which shows one that is known.
    pub(crate) fn or_write(self, advice: &str) -> Self {
        if self.kind == Kind::UnknownForm { self.advising(advice) } else { self }
    }

    /// Places the fault, unless its place is known already.
    pub(crate) fn at(self, line: usize) -> Self {
        Self { line: self.line.or(Some(line)), ..self }
    }

    /// Places a fault found in a piece of text that starts on `first_line` of the whole.
    pub(crate) fn within(self, first_line: usize) -> Self {
        Self { line: Some(first_line + self.line.map_or(0, |line| line - 1)), ..self }
    }

    /// Forgets the line, for a text that has only one.
    pub(crate) fn unplaced(self) -> Self {
        Self { line: None, ..self }
    }

    /// Names the case at fault.
    pub(crate) fn about(self, id: Option<Id>) -> Self {
        Self { id, ..self }
    }

    pub(crate) fn advising(self, advice: &str) -> Self {
        Self { cause: format!("{}; {advice}", self.cause), ..self }
    }

    pub(crate) fn mended_by(self, remedy: Remedy) -> Self {
        Self { remedy: Some(remedy), ..self }
    }

    /// What may get the same input read, if anything.
    pub fn remedy(&self) -> Option<Remedy> {
        self.remedy
    }

    /// The line at fault, from 1, if one line is.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The `id` of the case at fault, if it has one that could be read.
    pub fn id(&self) -> Option<&str> {
        self.id.as_ref().map(|id| &*id.text)
    }
}

impl From<BoardError> for ReadError {
    fn from(error: BoardError) -> Self {
        let kind = match error {
            BoardError::Ragged { .. } | BoardError::EmptyTile { .. } => Kind::Uneven,
            _ => Kind::Other,
        };
        Self { kind, ..Self::new(error.to_string()) }
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::new(error.to_string())
    }
}
