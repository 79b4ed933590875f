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
    /// What ended the stream early. It is given after the lines that came before it.
    fault: Option<ReadError>,
}

impl<R: Read> Lines<R> {
    /// The lines of `source`, which is UTF-8 or UTF-16 and need not be buffered.
    pub fn new(source: R) -> Self {
        Self::in_encoding(source, Encoding::default())
    }

    /// The lines of `source`, which is in `encoding`.
    pub fn in_encoding(source: R, encoding: Encoding) -> Self {
        let (decoder, text) = (Decoder::new(source, encoding), String::new());
        Self { decoder, text, start: 0, end: 0, are_checked: false, number: 0, fault: None }
    }

    /// The next line without its ending, as soon as it has arrived.
    #[inline]
    pub fn next_line(&mut self) -> Option<Result<&str, ReadError>> {
        if !self.has_line_ready() {
            self.wait_for_a_line();
        }
        let Some((line, rest)) = text::first_line(&self.text[self.start..self.end]) else {
            return self.fault.take().map(Err);
        };
        (self.start, self.number) = (self.end - rest.len(), self.number + 1);
        Some(self.checked(line).map_err(|error| {
            if error.line().is_none() {
                (self.decoder.source, self.start) = (None, self.text.len());
                self.end = self.start;
            }
            error.within(self.number)
        }))
    }

    /// The line that starts so many bytes `ahead` of the next, if it can be read. The count moves
    /// on to the line after it.
    pub(crate) fn peek(&mut self, ahead: &mut usize) -> Option<&str> {
        if self.start + *ahead == self.end {
            *ahead = self.wait_for_a_line();
        }
        let (line, rest) = text::first_line(&self.ready_lines()[*ahead..])?;
        *ahead = self.ready_lines().len() - rest.len();
        self.checked(line).ok()
    }

    #[inline]
    fn checked<'a>(&self, line: &'a str) -> Result<&'a str, ReadError> {
        if !self.are_checked {
            check_bytes(line.len()).map_err(|error| error.at(1))?;
            self.decoder.check(line)?;
        }
        // Files that were joined end to end have a byte-order mark in the middle.
        Ok(line.trim_start_matches('\u{feff}'))
    }

    /// Returns the bytes of the whole lines that stand before it, which have only been peeked at.
    fn wait_for_a_line(&mut self) -> usize {
        // A CR ended the last line at once, so that nothing waited for an LF that may now come.
        let mut follows_cr = self.text.ends_with('\r');
        self.text.drain(..self.start);
        let (mut whole, mut received) = (self.end - self.start, 0);
        (self.start, self.end) = (0, whole);
        while self.end == whole {
            self.text.truncate(self.text.ceil_char_boundary(whole + MAX_BYTES + 1));
            // A line of twice the limit is taken to be endless.
            let has_end = check_bytes(received / 2).map_err(|error| error.at(self.number + 1));
            let mut chunk = match has_end.and_then(|()| self.decoder.next_chunk()) {
                Ok(Some(chunk)) => chunk,
                Ok(None) => {
                    self.end = self.text.len();
                    break;
                }
                Err(error) => {
                    (self.decoder.source, self.fault) = (None, Some(error));
                    self.text.truncate(whole);
                    break;
                }
            };
            if !chunk.is_empty() && std::mem::take(&mut follows_cr) && chunk.starts_with('\n') {
                // The LF goes with its CR, whether that is still here or not.
                if whole > 0 { whole += 1 } else { chunk = &chunk[1..] }
            }
            let last_end = memchr::memrchr2(b'\n', b'\r', chunk.as_bytes());
            self.end = last_end.map_or(whole, |last| self.text.len() + last + 1);
            self.text.push_str(chunk);
            received += chunk.len();
        }
        // While lines are peeked at, checking them all for each chunk would take quadratic time.
        self.are_checked =
            whole == 0 && self.end <= MAX_BYTES && self.decoder.check(&self.text).is_ok();
        whole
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
