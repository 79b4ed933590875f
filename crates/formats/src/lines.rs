//! Lines of a stream, one at a time and in bounded memory.

use std::io::Read;

use crate::decode::Decoder;
use crate::limits::{MAX_BYTES, check_bytes};
use crate::{Encoding, ReadError, text};

/// The lines of a stream, ended by LF, CRLF or CR.
///
/// A line that is not text, or is over [`MAX_BYTES`], is an error that costs only that line.
/// After an error from the source itself, or in a file of another kind, there are no more lines.
pub struct Lines<R> {
    decoder: Decoder<R>,
    /// What has arrived. From `start` to `end` are whole lines that have not been given yet.
    text: String,
    start: usize,
    end: usize,
    /// Whether those are known to be good, so that they need no check one by one.
    are_checked: bool,
    number: usize,
}

impl<R: Read> Lines<R> {
    /// The lines of `source`, which is UTF-8 or UTF-16 and need not be buffered.
    pub fn new(source: R) -> Self {
        Self::in_encoding(source, Encoding::default())
    }

    /// The lines of `source`, which is in `encoding`.
    pub fn in_encoding(source: R, encoding: Encoding) -> Self {
        let decoder = Decoder::new(source, encoding);
        Self { decoder, text: String::new(), start: 0, end: 0, are_checked: false, number: 0 }
    }

    /// The next line without its ending, as soon as it has arrived.
    #[inline]
    pub fn next_line(&mut self) -> Option<Result<&str, ReadError>> {
        if !self.has_line_ready()
            && let Err(error) = self.wait_for_a_line()
        {
            self.text.clear();
            return Some(Err(error));
        }
        let (line, rest) = text::first_line(&self.text[self.start..self.end])?;
        (self.start, self.number) = (self.end - rest.len(), self.number + 1);
        if !self.are_checked {
            let is_short = check_bytes(line.len()).map_err(|error| error.at(1));
            if let Err(error) = is_short.and_then(|()| self.decoder.check(line)) {
                if error.line().is_none() {
                    (self.decoder.source, self.end) = (None, self.text.len());
                    self.start = self.end;
                }
                return Some(Err(error.within(self.number)));
            }
        }
        // Files that were joined end to end have a byte-order mark in the middle.
        Some(Ok(line.trim_start_matches('\u{feff}')))
    }

    fn wait_for_a_line(&mut self) -> Result<(), ReadError> {
        // A CR ended the last line at once, so that nothing waited for an LF that may now come.
        let mut follows_cr = self.text.ends_with('\r');
        self.text.drain(..self.start);
        (self.start, self.end) = (0, 0);
        let mut received = 0;
        while self.end == 0 {
            // A line of twice the limit is taken to be endless.
            if let Err(error) = check_bytes(received / 2) {
                self.decoder.source = None;
                return Err(error.at(self.number + 1));
            }
            self.text.truncate(self.text.ceil_char_boundary(MAX_BYTES + 1));
            let Some(mut chunk) = self.decoder.next_chunk()? else {
                self.end = self.text.len();
                break;
            };
            if !chunk.is_empty() && std::mem::take(&mut follows_cr) {
                chunk = chunk.strip_prefix('\n').unwrap_or(chunk);
            }
            let last_end = memchr::memrchr2(b'\n', b'\r', chunk.as_bytes());
            self.end = last_end.map_or(0, |last| self.text.len() + last + 1);
            self.text.push_str(chunk);
            received += chunk.len();
        }
        self.are_checked = self.end <= MAX_BYTES && self.decoder.check(&self.text).is_ok();
        Ok(())
    }

    /// Whether another whole line has arrived, so that [`next_line`](Self::next_line) will not wait.
    pub fn has_line_ready(&self) -> bool {
        self.start < self.end
    }

    /// The lines that have wholly arrived, with their endings.
    pub(crate) fn ready_lines(&self) -> &str {
        &self.text[self.start..self.end]
    }

    /// The number of the line last returned, from 1.
    pub fn number(&self) -> usize {
        self.number
    }
}
