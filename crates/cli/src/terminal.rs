//! The standard streams. Nothing here panics when one is closed, as `println!` does.

use std::env;
use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};

pub(crate) use wordsearch_draw::prose::counted;
use wordsearch_formats::escape;

static READER_HAS_LEFT: AtomicBool = AtomicBool::new(false);

/// Buffered standard output. Flush it at the end, or a failed write goes unnoticed.
///
/// A closed pipe is no error, so that a command still reaches its own exit status. One whose
/// output may be endless must ask [`reader_has_left`].
pub(crate) fn output() -> BufWriter<Output> {
    BufWriter::with_capacity(64 << 10, Output)
}

/// Writes `text` to standard output at once, as [`output`] does.
pub(crate) fn print(text: impl AsRef<[u8]>) -> io::Result<()> {
    Output.write_all(text.as_ref())
}

/// Whether a write has found that nothing reads standard output any more, as after `| head`.
pub(crate) fn reader_has_left() -> bool {
    READER_HAS_LEFT.load(Ordering::Relaxed)
}

pub(crate) struct Output;

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut out = io::stdout().lock();
        match out.write_all(bytes).and_then(|()| out.flush()) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => {
                READER_HAS_LEFT.store(true, Ordering::Relaxed)
            }
            written => written?,
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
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
