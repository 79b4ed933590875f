//! Lines of a stream, one at a time and in bounded memory.

use std::io::{BufRead, BufReader, ErrorKind, Read};

use crate::decode::{Decoder, not_text};
use crate::limits::{MAX_BYTES, check_bytes};
use crate::{Encoding, ReadError};

/// The lines of a stream, ended by LF, CRLF or CR.
///
/// A line that is not text, or is over [`MAX_BYTES`], is an error that costs only that line.
/// After an error from the source itself, or in a file of another kind, there are no more lines.
#[derive(Debug)]
pub struct Lines<R> {
    source: BufReader<Decoder<R>>,
    line: Vec<u8>,
    /// Whole lines that have left the buffer. Checking them together is quicker than one by one.
    checked: String,
    /// Where the next of those starts.
    next_checked: usize,
    number: usize,
    /// A CR ended the last line. Its LF is dropped when it comes, so that nothing waits for it.
    follows_cr: bool,
    /// What the buffer holds after its last line end.
    unfinished_bytes: usize,
    has_failed: bool,
}

impl<R: Read> Lines<R> {
    /// The lines of `source`, which is UTF-8 or UTF-16 and need not be buffered.
    pub fn new(source: R) -> Self {
        Self::in_encoding(source, Encoding::default())
    }

    /// The lines of `source`, which is in `encoding`.
    pub fn in_encoding(source: R, encoding: Encoding) -> Self {
        let source = encoding.decode(source);
        Self {
            source,
            line: Vec::new(),
            checked: String::new(),
            next_checked: 0,
            number: 0,
            follows_cr: false,
            unfinished_bytes: 0,
            has_failed: false,
        }
    }

    /// The next line without its ending, as soon as it has arrived.
    #[inline]
    pub fn next_line(&mut self) -> Option<Result<&str, ReadError>> {
        if self.has_failed {
            return None;
        }
        let rest = &self.checked.as_bytes()[self.next_checked..];
        let Some(length) = memchr::memchr2(b'\n', b'\r', rest) else { return self.read_line() };
        let line = &self.checked[self.next_checked..][..length];
        self.next_checked += length + if rest[length..].starts_with(b"\r\n") { 2 } else { 1 };
        self.number += 1;
        Some(Ok(without_marks(line)))
    }

    fn read_line(&mut self) -> Option<Result<&str, ReadError>> {
        let is_new = !self.has_line_ready();
        let length = self.fill_line().inspect_err(|_| self.has_failed = true).transpose()?;
        self.number += 1;
        if is_new {
            self.check_ready_lines();
        }
        Some(length.and_then(|length| {
            check_bytes(length).map_err(|error| error.at(self.number))?;
            match as_text(&self.line) {
                Some(line) => Ok(without_marks(line)),
                None => {
                    let error = not_text(&self.line);
                    self.has_failed = self.number == 1 && error.line().is_none();
                    Err(error.within(self.number))
                }
            }
        }))
    }

    /// Takes the buffer's whole lines, unless one is at fault.
    fn check_ready_lines(&mut self) {
        let Some(lines) = as_text(self.ready_lines()).filter(|it| !it.is_empty()) else { return };
        (self.follows_cr, self.checked) = (lines.ends_with('\r'), lines.to_owned());
        self.next_checked = 0;
        self.source.consume(self.source.buffer().len() - self.unfinished_bytes);
    }

    /// Whether another whole line has arrived, so that [`next_line`](Self::next_line) will not wait.
    pub fn has_line_ready(&self) -> bool {
        !self.ready_lines().is_empty()
    }

    /// The lines that have wholly arrived, with their endings.
    #[inline]
    pub(crate) fn ready_lines(&self) -> &[u8] {
        if self.next_checked < self.checked.len() {
            return &self.checked.as_bytes()[self.next_checked..];
        }
        let buffer = self.source.buffer();
        let whole = &buffer[..buffer.len().saturating_sub(self.unfinished_bytes)];
        whole.strip_prefix(b"\n").filter(|_| self.follows_cr).unwrap_or(whole)
    }

    /// The number of the line last returned, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// Reads past the next line's end and returns its whole length, though less may be kept.
    fn fill_line(&mut self) -> Result<Option<usize>, ReadError> {
        self.line.clear();
        let mut length = 0;
        loop {
            // A line of twice the limit is taken to be endless.
            check_bytes(length / 2).map_err(|error| error.at(self.number + 1))?;
            let is_new = self.source.buffer().is_empty();
            let chunk = match self.source.fill_buf() {
                Ok([]) => return Ok((length > 0).then_some(length)),
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                chunk => chunk?,
            };
            if is_new {
                let whole = memchr::memrchr2(b'\n', b'\r', chunk).map_or(0, |last| last + 1);
                self.unfinished_bytes = chunk.len() - whole;
            }
            let start = usize::from(std::mem::take(&mut self.follows_cr) && chunk[0] == b'\n');
            let end = memchr::memchr2(b'\n', b'\r', &chunk[start..]).map(|end| start + end);
            let taken = end.unwrap_or(chunk.len());
            length += taken - start;
            if length <= MAX_BYTES {
                self.line.extend_from_slice(&chunk[start..taken]);
            }
            self.follows_cr = chunk.get(taken) == Some(&b'\r');
            self.source.consume(taken + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(Some(length));
            }
        }
    }
}

fn as_text(bytes: &[u8]) -> Option<&str> {
    str::from_utf8(bytes).ok().filter(|_| memchr::memchr(0, bytes).is_none())
}

/// Files that were joined end to end have a byte-order mark in the middle.
#[inline]
fn without_marks(line: &str) -> &str {
    line.trim_start_matches('\u{feff}')
}
