//! From bytes in UTF-8 or UTF-16 to UTF-8.

use std::io::{self, BufRead, Read};

use crate::limits::{MAX_BYTES, too_many_bytes};
use crate::{ReadError, text};

/// Stands for broken UTF-16. It is never valid UTF-8, so the line that holds it is refused.
const INVALID: u8 = 0xff;

const CHUNK_BYTES: usize = 64 << 10;

/// Reads all of `source` as text, up to [`MAX_BYTES`].
pub fn read_text(source: impl Read) -> Result<String, ReadError> {
    let mut bytes = Vec::new();
    let mut decoder = Decoder::new(source);
    loop {
        let chunk = decoder.fill_buf()?;
        let length = chunk.len();
        if length == 0 {
            break;
        }
        if bytes.len() + length > MAX_BYTES {
            return Err(too_many_bytes());
        }
        bytes.extend_from_slice(chunk);
        decoder.consume(length);
        if let Some(nul) = memchr::memchr(0, &bytes[bytes.len() - length..]) {
            return Err(not_text().at(text::line_at(&bytes, bytes.len() - length + nul)));
        }
    }
    String::from_utf8(bytes).map_err(|error| {
        not_unicode().at(text::line_at(error.as_bytes(), error.utf8_error().valid_up_to()))
    })
}

pub(crate) fn not_text() -> ReadError {
    ReadError::new("a zero byte: this is not text, or is UTF-16 without a byte-order mark")
}

pub(crate) fn not_unicode() -> ReadError {
    ReadError::new("the text is not valid UTF-8 or UTF-16; save it as UTF-8")
}

/// Drops a byte-order mark, and turns UTF-16 that has one into UTF-8. Other bytes pass unchecked.
///
/// It hands on what has arrived and never waits to fill its buffer, so it suits a dialogue over
/// a pipe.
#[derive(Debug)]
pub(crate) struct Decoder<R> {
    source: R,
    encoding: Option<Encoding>,
    /// Bytes that arrived and are not yet decoded.
    raw: Vec<u8>,
    decoded: Vec<u8>,
    consumed: usize,
    has_ended: bool,
}

#[derive(Clone, Copy, Debug)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

const MARKS: [(&[u8], Encoding); 3] = [
    (b"\xef\xbb\xbf", Encoding::Utf8),
    (b"\xff\xfe", Encoding::Utf16(u16::from_le_bytes)),
    (b"\xfe\xff", Encoding::Utf16(u16::from_be_bytes)),
];

impl<R: Read> Decoder<R> {
    /// Decodes `source`. Nothing is read yet.
    pub(crate) fn new(source: R) -> Self {
        let (raw, decoded) = (Vec::new(), Vec::new());
        Self { source, encoding: None, raw, decoded, consumed: 0, has_ended: false }
    }

    /// What can be read without asking the source for more.
    pub(crate) fn buffered(&self) -> &[u8] {
        &self.decoded[self.consumed..]
    }

    fn receive(&mut self) -> io::Result<()> {
        let kept = self.raw.len();
        self.raw.resize(kept + CHUNK_BYTES, 0);
        let result = self.source.read(&mut self.raw[kept..]);
        self.raw.truncate(kept + result.as_ref().map_or(0, |&length| length));
        match result {
            Ok(length) => self.has_ended = length == 0,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }

    /// Reads the byte-order mark, unless too little has arrived to tell.
    fn sniff(&mut self) -> Option<Encoding> {
        if let Some((mark, encoding)) = MARKS.iter().find(|(mark, _)| self.raw.starts_with(mark)) {
            self.raw.drain(..mark.len());
            return Some(*encoding);
        }
        let may_be_a_mark = MARKS.iter().any(|(mark, _)| mark.starts_with(&self.raw));
        (self.has_ended || !may_be_a_mark).then_some(Encoding::Utf8)
    }

    fn decode_utf16(&mut self, unit_from: fn([u8; 2]) -> u16) {
        let mut pairs = self.raw.as_chunks().0;
        if let [before @ .., last] = pairs
            && (0xd800..0xdc00).contains(&unit_from(*last))
        {
            // The other half of this character has yet to come.
            pairs = before;
        }
        for character in char::decode_utf16(pairs.iter().copied().map(unit_from)) {
            match character {
                Ok(character) => self.decoded.extend(character.encode_utf8(&mut [0; 4]).bytes()),
                Err(_) => self.decoded.push(INVALID),
            }
        }
        self.raw.drain(..pairs.len() * 2);
        if self.has_ended && !self.raw.is_empty() {
            self.decoded.push(INVALID);
        }
    }
}

impl<R: Read> BufRead for Decoder<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while self.consumed == self.decoded.len() && !self.has_ended {
            self.decoded.clear();
            self.consumed = 0;
            self.receive()?;
            self.encoding = self.encoding.or_else(|| self.sniff());
            match self.encoding {
                Some(Encoding::Utf8) => std::mem::swap(&mut self.raw, &mut self.decoded),
                Some(Encoding::Utf16(unit_from)) => self.decode_utf16(unit_from),
                None => {}
            }
        }
        Ok(&self.decoded[self.consumed..])
    }

    fn consume(&mut self, amount: usize) {
        self.consumed = (self.consumed + amount).min(self.decoded.len());
    }
}

impl<R: Read> Read for Decoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.fill_buf()?.read(buffer)?;
        self.consume(length);
        Ok(length)
    }
}
