//! The standard streams. Nothing here panics when one is closed, as `println!` does.

use std::env;
use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};

use wordsearch_formats::escape;

/// Buffered standard output. Flush it at the end, or a failed write goes unnoticed.
pub(crate) fn output() -> BufWriter<StdoutLock<'static>> {
    BufWriter::with_capacity(64 << 10, io::stdout().lock())
}

/// Whether standard output should have colour.
pub(crate) fn has_colour() -> bool {
    io::stdout().is_terminal()
        && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// Says on standard error that something failed.
pub(crate) fn error(message: impl Display) {
    remark(format_args!("error: {message}"));
}

/// Says on standard error how something was understood.
pub(crate) fn note(message: impl Display) {
    remark(format_args!("note: {message}"));
}

/// Writes one line to standard error, with any control characters spelled out.
pub(crate) fn remark(message: impl Display) {
    let line = format!("{}\n", escape(&message.to_string()));
    _ = io::stderr().write_all(line.as_bytes());
}

/// A number and its noun: `1 word`, `2 words`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
