//! Why a race or a check could not be done.

use std::borrow::Cow;
use std::path::Path;
use std::{fmt, io};

use wordsearch_formats::escape;

/// A fault in the request or its surroundings, such as a file that cannot be read or a command
/// that does not start. A solver's own faults are results, not errors. It is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Error {
    /// A message of one line.
    pub fn new(message: impl fmt::Display) -> Self {
        Self(escape(&message.to_string()).into_owned())
    }

    /// `start`, and then text of several lines, such as a compiler's.
    pub fn with_lines(start: impl fmt::Display, lines: &str) -> Self {
        let lines: Vec<Cow<str>> = lines.lines().map(escape).collect();
        Self(Self::new(start).0 + &lines.join("\n"))
    }

    /// For `map_err`: puts `path` before the cause.
    pub fn file(path: &Path) -> impl Fn(io::Error) -> Self + use<> {
        let path = path.display().to_string();
        move |cause| Self::new(format!("{path}: {cause}"))
    }
}
