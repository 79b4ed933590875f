//! From bytes to text, by way of `encoding_rs_io`.

use std::io::{self, BufReader, Read};
use std::str::FromStr;
use std::sync::{Arc, OnceLock};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::limits::{MAX_BYTES, check_bytes};
use crate::{ReadError, Remedy, text};

/// How bytes stand for text. The default is UTF-8, and a byte-order mark always has the last word.
///
/// ```
/// let latin1: wordsearch_formats::Encoding = "latin1".parse()?;
/// assert_eq!(latin1.read_text(&b"caf\xe9"[..])?, "café");
/// # Ok::<(), wordsearch_formats::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Encoding(Option<&'static encoding_rs::Encoding>);

/// Takes the names that web browsers know, such as `latin1`, `windows-1251` and `shift_jis`.
impl FromStr for Encoding {
    type Err = ReadError;

    fn from_str(name: &str) -> Result<Self, ReadError> {
        let find = |name: &str| encoding_rs::Encoding::for_label_no_replacement(name.as_bytes());
        let found = find(name).or_else(|| find(&name.replace(['-', '_'], "")));
        let cause = "an encoding has a name such as latin1, iso-8859-2, koi8-r or utf-16le";
        let found = found.ok_or_else(|| ReadError::new(cause))?;
        Ok(Self(Some(found).filter(|&it| it != encoding_rs::UTF_8)))
    }
}

impl Encoding {
    /// A name that parses as this encoding, or `None` for the default.
    pub fn name(self) -> Option<&'static str> {
        self.0.map(encoding_rs::Encoding::name)
    }

    /// Reads all of `source` as text, up to [`MAX_BYTES`].
    pub fn read_text(self, source: impl Read) -> Result<String, ReadError> {
        let mut bytes = Vec::new();
        self.decode(source).take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        check_bytes(bytes.len())?;
        match String::from_utf8(bytes) {
            Ok(text) if !text.contains('\0') => Ok(text),
            Ok(text) => Err(not_text(text.as_bytes())),
            Err(error) => Err(not_text(error.as_bytes())),
        }
    }

    /// The buffer is what keeps a character from being split between two reads of the decoder.
    pub(crate) fn decode<R: Read>(self, source: R) -> BufReader<Decoder<R>> {
        let first_byte = Arc::default();
        let text = DecodeReaderBytesBuilder::new()
            .encoding(self.0)
            .utf8_passthru(self.0.is_none())
            .bom_override(true)
            .strip_bom(true)
            .build(Bytes { source: Some(source), first: Arc::clone(&first_byte) });
        BufReader::with_capacity(64 << 10, Decoder { text, is_named: self.0.is_some(), first_byte })
    }
}

/// Reads all of `source`, up to [`MAX_BYTES`], as UTF-8 or as UTF-16 with a byte-order mark.
pub fn read_text(source: impl Read) -> Result<String, ReadError> {
    Encoding::default().read_text(source)
}

/// Says why `bytes`, which hold a zero or are not UTF-8, are no text.
pub(crate) fn not_text(bytes: &[u8]) -> ReadError {
    // A list in Latin-1 may start with `BM` and not be a picture.
    if let Some(kind) = infer::get(bytes).filter(|_| bytes.iter().any(|&byte| byte < b'\t')) {
        let cause = format!("this is not text but a .{} file ({kind})", kind.extension());
        return ReadError::new(cause).advising("unpack it, or save it as plain text");
    }
    let valid = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    let (offset, cause) = match valid.find('\0') {
        Some(zero) => {
            (zero, "a zero byte: this is not text, or is UTF-16 without a byte-order mark")
        }
        None => (valid.len(), "the text is not valid UTF-8, or in the encoding named for it"),
    };
    ReadError::new(cause).at(text::line_at(bytes, offset)).mended_by(Remedy::Encoding)
}

/// UTF-8, in which whatever did not decode is invalid, so that it cannot pass for a letter.
#[derive(Debug)]
pub(crate) struct Decoder<R> {
    text: DecodeReaderBytes<Bytes<R>, Vec<u8>>,
    is_named: bool,
    first_byte: Arc<OnceLock<u8>>,
}

impl<R: Read> Read for Decoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.text.read(buffer)?;
        // The library leaves U+FFFD where it fails. In UTF-8, which it does not touch, that
        // character is the writer's own.
        if self.is_named || matches!(self.first_byte.get(), Some(0xfe | 0xff)) {
            let failures = Vec::from_iter(memchr::memmem::find_iter(&buffer[..length], "\u{fffd}"));
            failures.into_iter().for_each(|at| buffer[at] = 0xff);
        }
        Ok(length)
    }
}

/// A source that is dropped at its end, since a terminal would wait for a second Ctrl-D.
#[derive(Debug)]
struct Bytes<R> {
    source: Option<R>,
    first: Arc<OnceLock<u8>>,
}

impl<R: Read> Read for Bytes<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.source.as_mut().map_or(Ok(0), |source| source.read(buffer))?;
        match buffer[..length].first() {
            Some(&byte) => _ = self.first.set(byte),
            None => self.source = None,
        }
        Ok(length)
    }
}
