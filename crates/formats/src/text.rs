//! Lines, and the debris that pasting leaves in them.

use std::borrow::Cow;

use crate::escape::{is_invisible, quoted};

/// A line without its ending.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line<'a> {
    pub(crate) number: usize,
    pub(crate) text: &'a str,
}

impl Line<'_> {
    /// Tells the user what became of this line: it was `read as a row`, say.
    pub(crate) fn note(self, fate: &str) -> String {
        format!("line {}: {} was {fate}", self.number, quoted(self.text.trim()))
    }
}

/// The lines of `text`, ended by LF, CRLF or CR.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let mut rest = text;
    (1..).map_while(move |number| {
        let text;
        (text, rest) = first_line(rest)?;
        Some(Line { number, text })
    })
}

/// The first line of `text`, and what follows its ending.
#[inline]
pub(crate) fn first_line(text: &str) -> Option<(&str, &str)> {
    let end = memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len());
    let (line, ending) = text.split_at(end);
    let rest = ending.strip_prefix("\r\n").or(ending.get(1..)).unwrap_or("");
    (!text.is_empty()).then_some((line, rest))
}

/// The number of the line that holds the byte at `offset`.
pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    let text = text.as_bytes();
    let is_line_end = |&at: &usize| text[at] == b'\n' || text.get(at + 1) != Some(&b'\n');
    1 + memchr::memchr2_iter(b'\n', b'\r', &text[..offset]).filter(is_line_end).count()
}

/// Where `part`, which was borrowed from `text`, starts in it.
pub(crate) fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}

/// A quick test, in any alphabet, that `text` has nothing but line ends and words, so that no
/// form or doubt applies to it. It may say no when that is so.
pub(crate) fn has_only_letters(text: &str) -> bool {
    let is_line_end = |byte: u8| (byte == b'\n') | (byte == b'\r');
    let is_allowed = |before: u8, byte: u8| {
        let is_inside_a_word = ((byte == b'\'') | (byte == b'-')) & !is_line_end(before);
        // These start the only blocks beyond ASCII that have spaces, separators or invisible marks.
        let may_be_a_mark = matches!(byte, 0xc2 | 0xe2)
            | ((before == 0xd8) & (byte < 0xa0))
            | ((before == 0xe1) & (byte == 0x9a))
            | ((before == 0xe3) & (byte == 0x80))
            | ((before == 0xef) & (byte >= 0xbb));
        let is_letter = byte.is_ascii_alphabetic() | (!byte.is_ascii() & !may_be_a_mark);
        is_letter | is_line_end(byte) | is_inside_a_word
    };
    let Some((&first, rest)) = text.as_bytes().split_first() else { return true };
    // No early exit inside a chunk, so that the test is vectorised.
    is_allowed(b'\n', first)
        && text.as_bytes().chunks(1024).zip(rest.chunks(1024)).all(|(before, bytes)| {
            before
                .iter()
                .zip(bytes)
                .fold(true, |all, (&before, &byte)| all & is_allowed(before, byte))
        })
}

/// Drops a byte-order mark and DOS's end-of-file mark.
pub(crate) fn without_file_marks(text: &str) -> &str {
    text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}')
}

/// Drops invisible characters, and makes Unicode's line ends plain.
pub(crate) fn without_debris(text: &str) -> Cow<'_, str> {
    let is_line_end = |c| matches!(c, '\u{85}' | '\u{2028}' | '\u{2029}');

    if text.is_ascii() || !text.contains(|c| is_invisible(c) || is_line_end(c)) {
        return text.into();
    }
    let visible = text.chars().filter(|&c| !is_invisible(c));
    visible.map(|c| if is_line_end(c) { '\n' } else { c }).collect()
}

/// Whether `line` opens or closes a Markdown code block.
pub(crate) fn is_fence(line: &str) -> bool {
    let line = line.trim_matches(is_blank);
    ['`', '~'].into_iter().any(|mark| {
        let language = line.trim_start_matches(mark);
        line.len() - language.len() >= 3
            && language.trim().chars().all(|c| c.is_ascii_alphanumeric() || "+#".contains(c))
    })
}

/// What a code fence or a pair of backticks holds. Its lines keep their numbers.
pub(crate) fn unfenced(text: &str) -> Option<String> {
    let trimmed = text.trim_matches(is_blank);
    let before = &text[..text.len() - text.trim_start_matches(is_blank).len()];
    let inside = match (trimmed.find(['\n', '\r']), trimmed.rfind(['\n', '\r'])) {
        (Some(first_end), Some(last_start)) => {
            let is_fenced = is_fence(&trimmed[..first_end]) && is_fence(&trimmed[last_start..]);
            is_fenced.then(|| &trimmed[first_end..last_start])?
        }
        _ => trimmed.strip_prefix('`')?.strip_suffix('`')?.trim_matches('`'),
    };
    (!inside.trim().is_empty()).then(|| [before, inside].concat())
}

pub(crate) fn is_integer(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
