//! From bytes to text, by way of `encoding_rs`.

use std::io::{BufRead, BufReader, ErrorKind, Read};
use std::str::FromStr;

use encoding_rs::{DecoderResult, UTF_8};

use crate::limits::check_bytes;
use crate::{ReadError, Remedy, text};

/// Stands for bytes that did not decode. No text holds a zero, so it cannot pass for a letter.
const UNDECODED: &str = "\0\u{fffd}";

const CHUNK_BYTES: usize = 64 << 10;

/// Enough of a file's start to tell what kind of file it is.
const OPENING_BYTES: usize = 4096;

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
        Ok(Self((found != UTF_8).then_some(found)))
    }
}

impl Encoding {
    /// A name that parses as this encoding.
    pub fn name(self) -> &'static str {
        self.0.unwrap_or(UTF_8).name()
    }

    /// Reads all of `source` as text, up to [`MAX_BYTES`](crate::limits::MAX_BYTES).
    pub fn read_text(self, source: impl Read) -> Result<String, ReadError> {
        let (mut decoder, mut text) = (Decoder::new(source, self), String::new());
        while let Some(chunk) = decoder.next_chunk()? {
            check_bytes(text.len() + chunk.len())?;
            text.push_str(chunk);
        }
        decoder.check(&text).map(|()| text)
    }
}

/// Reads all of `source` as UTF-8, or as UTF-16 with a byte-order mark.
pub fn read_text(source: impl Read) -> Result<String, ReadError> {
    Encoding::default().read_text(source)
}

/// The text of a source, a chunk at a time, as it arrives.
pub(crate) struct Decoder<R> {
    /// Dropped at its end, since a terminal would wait for a second Ctrl-D.
    pub(crate) source: Option<BufReader<R>>,
    state: encoding_rs::Decoder,
    opening: Vec<u8>,
    chunk: String,
}

impl<R: Read> Decoder<R> {
    pub(crate) fn new(source: R, encoding: Encoding) -> Self {
        let source = Some(BufReader::with_capacity(CHUNK_BYTES, source));
        let state = encoding.0.unwrap_or(UTF_8).new_decoder();
        Self { source, state, opening: Vec::new(), chunk: String::new() }
    }

    /// Waits for more bytes, and gives their text, which may be empty.
    pub(crate) fn next_chunk(&mut self) -> Result<Option<&str>, ReadError> {
        let Some(mut source) = self.source.take() else { return Ok(None) };
        let (mut bytes, is_last) = match source.fill_buf() {
            Err(error) if error.kind() == ErrorKind::Interrupted => (&[][..], false),
            bytes => bytes.map(|bytes| (bytes, bytes.is_empty()))?,
        };
        self.opening.extend(bytes.iter().take(OPENING_BYTES - self.opening.len()));
        self.chunk.clear();
        loop {
            self.chunk.reserve(bytes.len() + 8);
            let (result, length) =
                self.state.decode_to_string_without_replacement(bytes, &mut self.chunk, is_last);
            bytes = &bytes[length..];
            match result {
                DecoderResult::InputEmpty => break,
                DecoderResult::OutputFull => {}
                DecoderResult::Malformed(..) => self.chunk.push_str(UNDECODED),
            }
        }
        source.consume(source.buffer().len());
        self.source = (!is_last).then_some(source);
        Ok(Some(&self.chunk))
    }

    /// Refuses a piece of the `text` if it holds a zero, or bytes that did not decode.
    /// Only a file of another kind gets an error with no line.
    pub(crate) fn check(&self, text: &str) -> Result<(), ReadError> {
        let Some(zero) = memchr::memchr(0, text.as_bytes()) else { return Ok(()) };
        // A list in Latin-1 may start with `BM` and not be a picture.
        let is_binary = self.opening.iter().any(|&byte| byte < b'\t');
        if let Some(kind) = infer::get(&self.opening).filter(|_| is_binary) {
            let cause = format!("this is not text but a .{} file ({kind})", kind.extension());
            return Err(ReadError::new(cause).advising("unpack it, or save it as plain text"));
        }
        let cause = match text[zero..].starts_with(UNDECODED) {
            true => "the text is not valid UTF-8, or in the encoding named for it",
            false => "a zero byte: this is not text, or is UTF-16 without a byte-order mark",
        };
        Err(ReadError::new(cause).at(text::line_at(text, zero)).mended_by(Remedy::Encoding))
    }
}
