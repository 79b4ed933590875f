//! Lines of a stream, one at a time and in bounded memory.

use std::io::{BufRead, Read};

use crate::ReadError;
use crate::decode::{Decoder, not_text, not_unicode};
use crate::limits::{MAX_BYTES, too_many_bytes};

/// How far to look for the end of a line that is too long, before taking it to be endless.
const MAX_SKIPPED_BYTES: usize = 2 * MAX_BYTES;

/// The lines of a stream in UTF-8 or UTF-16, ended by LF, CRLF or CR.
///
/// A line that is not text, or is over [`MAX_BYTES`], is an error that costs only that line.
/// After an error from the source itself there are no more lines.
#[derive(Debug)]
pub struct Lines<R> {
    source: Decoder<R>,
    line: Vec<u8>,
    number: usize,
    /// A CR ended the last line. Its LF is dropped when it comes, so that nothing waits for it.
    follows_cr: bool,
    has_failed: bool,
}

impl<R: Read> Lines<R> {
    /// The lines of `source`, which need not be buffered.
    pub fn new(source: R) -> Self {
        let source = Decoder::new(source);
        Self { source, line: Vec::new(), number: 0, follows_cr: false, has_failed: false }
    }

    /// The next line without its ending, as soon as it has arrived.
    pub fn next_line(&mut self) -> Option<Result<&str, ReadError>> {
        if self.has_failed {
            return None;
        }
        let length = match self.fill_line() {
            Ok(length) => length?,
            Err(error) => {
                self.has_failed = true;
                return Some(Err(error));
            }
        };
        self.number += 1;
        let line = if length > MAX_BYTES {
            Err(too_many_bytes())
        } else if memchr::memchr(0, &self.line).is_some() {
            Err(not_text())
        } else {
            str::from_utf8(&self.line).map_err(|_| not_unicode())
        };
        // Files that were joined end to end have a byte-order mark in the middle.
        Some(line.map(|line| line.trim_start_matches('\u{feff}')).map_err(|e| e.at(self.number)))
    }

    /// Whether another whole line has arrived, so that [`next_line`](Self::next_line) will not wait.
    pub fn has_line_ready(&self) -> bool {
        let arrived = self.source.buffered();
        let rest = arrived.strip_prefix(b"\n").filter(|_| self.follows_cr).unwrap_or(arrived);
        memchr::memchr2(b'\n', b'\r', rest).is_some()
    }

    /// The number of the line last returned, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// Reads past the next line's end and returns its whole length, though less may be kept.
    fn fill_line(&mut self) -> Result<Option<usize>, ReadError> {
        self.line.clear();
        if std::mem::take(&mut self.follows_cr) && self.source.fill_buf()?.starts_with(b"\n") {
            self.source.consume(1);
        }
        let mut length = 0;
        while length <= MAX_SKIPPED_BYTES {
            let chunk = self.source.fill_buf()?;
            if chunk.is_empty() {
                return Ok((length > 0).then_some(length));
            }
            let end = memchr::memchr2(b'\n', b'\r', chunk);
            let taken = end.unwrap_or(chunk.len());
            length += taken;
            if length <= MAX_BYTES {
                self.line.extend_from_slice(&chunk[..taken]);
            }
            if end.is_some() {
                self.follows_cr = chunk[taken] == b'\r';
                self.source.consume(taken + 1);
                return Ok(Some(length));
            }
            self.source.consume(taken);
        }
        Err(too_many_bytes().at(self.number + 1))
    }
}
