//! The tokens of list literals, as JSON, Python, Java, C++, Rust and their kin write them.

use std::borrow::Cow;

use regex_lite::Regex;

use crate::ReadError;
use crate::escape::quoted;
use crate::text::{is_blank, line_at, offset_in};

/// How far ahead a pattern looks, so that matching at every token takes linear time.
const PATTERN_BYTES: usize = 500;

/// Declares regular expressions that match at the start of a text, and compile at first use.
macro_rules! pattern {
    ($($(#[$doc:meta])* $name:ident = $pattern:literal;)*) => {$(
        $(#[$doc])*
        static $name: std::sync::LazyLock<regex_lite::Regex> = std::sync::LazyLock::new(|| {
            regex_lite::Regex::new(concat!("^(?:", $pattern, ")")).expect("the pattern is valid")
        });
    )*};
}
pub(crate) use pattern;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Token<'a> {
    Open(char),
    Close(char),
    /// `,` or `;`.
    Separator(char),
    /// `=` or `:`.
    Assign,
    /// A string or a character, with its escapes undone.
    Quoted(Cow<'a, str>),
    /// A run of anything else.
    Bare(&'a str),
    End,
}

/// A place in a text. Copy it to look ahead.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lexer<'a> {
    text: &'a str,
    /// The bytes of the token last returned.
    start: usize,
    end: usize,
    /// Once strings are quoted, a bare `#` starts a comment. Before that it may be a tile.
    has_seen_quotes: bool,
}

/// The characters that can end a string which `opener` starts. Editors curl quotes either way.
pub(crate) fn closing_quotes(opener: char) -> Option<&'static [char]> {
    match opener {
        '"' => Some(&['"']),
        '\'' => Some(&['\'']),
        '“' | '”' | '„' => Some(&['”', '“']),
        '‘' | '’' | '‚' => Some(&['’', '‘']),
        _ => None,
    }
}

impl<'a> Lexer<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self::for_part(text, text)
    }

    /// A lexer for `part`, which was borrowed from `text`, so that faults get their right line.
    pub(crate) fn for_part(text: &'a str, part: &str) -> Self {
        let start = offset_in(text, part);
        Self { text: &text[..start + part.len()], start, end: start, has_seen_quotes: false }
    }

    /// This lexer, ending where one that is `ahead` of it stands.
    pub(crate) fn up_to(self, ahead: &Self) -> Self {
        Self { text: &self.text[..ahead.end], ..self }
    }

    /// The text up to the end of the token last returned.
    pub(crate) fn passed(&self) -> &'a str {
        &self.text[..self.end]
    }

    /// The text after the token last returned.
    pub(crate) fn rest(&self) -> &'a str {
        &self.text[self.end..]
    }

    /// Places `error` at the token last returned.
    pub(crate) fn place(&self, error: impl Into<ReadError>) -> ReadError {
        error.into().at(line_at(self.text, self.start))
    }

    /// Says that the token last returned is not the `wanted` one.
    pub(crate) fn expected(&self, wanted: &str) -> ReadError {
        let found = match &self.text[self.start..self.end] {
            "" => "the end of the text".to_owned(),
            token => quoted(token),
        };
        self.place(ReadError::new(format!("expected {wanted} but found {found}")))
    }

    /// Says that from the token last returned, the text has no form that we read.
    pub(crate) fn unknown_form(&self) -> ReadError {
        self.place(ReadError::unknown_form(&self.text[self.start..]))
    }

    /// What `pattern` matches at the next token.
    pub(crate) fn matching(&self, pattern: &Regex) -> Option<regex_lite::Captures<'a>> {
        let upcoming = self.upcoming();
        pattern.captures(&upcoming[..upcoming.floor_char_boundary(PATTERN_BYTES)])
    }

    /// Moves past what `pattern` matches, if it does, except for its last `spared` bytes.
    pub(crate) fn skip(&mut self, pattern: &Regex, spared: usize) -> bool {
        let length = self.matching(pattern).map(|found| found[0].len() - spared);
        self.end = length.map_or(self.end, |length| offset_in(self.text, self.upcoming()) + length);
        length.is_some()
    }

    /// Only a comma: MATLAB ends a row with `;`, which must not pass for one.
    pub(crate) fn skip_comma(&mut self) {
        if self.upcoming().starts_with(',') {
            _ = self.next_token();
        }
    }

    /// The next few tokens. A fault stands as the end.
    pub(crate) fn opening(mut self) -> [Token<'a>; 4] {
        std::array::from_fn(|_| self.next_token().unwrap_or(Token::End))
    }

    pub(crate) fn is_at_object(self) -> bool {
        matches!(
            self.opening(),
            [Token::Open('{'), Token::Quoted(_) | Token::Bare(_), Token::Assign, _]
        )
    }

    pub(crate) fn peek(&self) -> Result<Token<'a>, ReadError> {
        { *self }.next_token()
    }

    pub(crate) fn next_token(&mut self) -> Result<Token<'a>, ReadError> {
        let rest = self.upcoming();
        let Some(first) = rest.chars().next() else {
            (self.start, self.end) = (self.text.trim_end().len(), self.text.trim_end().len());
            return Ok(Token::End);
        };
        self.start = self.text.len() - rest.len();
        self.end = self.start + first.len_utf8();
        if let Some(token) = punctuation(first) {
            return Ok(token);
        }
        if let Some(closers) = closing_quotes(first) {
            self.has_seen_quotes = true;
            return self.string(closers).map(Token::Quoted);
        }
        let ends_bare = |c| is_blank(c) || punctuation(c).is_some() || closing_quotes(c).is_some();
        self.end = self.start + rest.find(ends_bare).unwrap_or(rest.len());
        Ok(Token::Bare(&self.text[self.start..self.end]))
    }

    /// The text from the next token on.
    pub(crate) fn upcoming(&self) -> &'a str {
        if let [b'"' | b',' | b'[' | b']', ..] = self.rest().as_bytes() {
            return self.rest();
        }
        let mut rest = self.rest().trim_start_matches(is_blank);
        while rest.starts_with("//") || (self.has_seen_quotes && rest.starts_with('#')) {
            let line_end = rest.find(['\n', '\r']).unwrap_or(rest.len());
            rest = rest[line_end..].trim_start_matches(is_blank);
        }
        rest
    }

    /// Reads on from just after an opening quote.
    fn string(&mut self, closers: &[char]) -> Result<Cow<'a, str>, ReadError> {
        if let Some((string, _)) = (closers == ['"']).then(|| plain_string(self.rest())).flatten() {
            self.end += string.len() + 1;
            return Ok(string.into());
        }
        let mut unescaped = String::new();
        loop {
            let rest = self.rest();
            let mut line = rest.char_indices().take_while(|(_, c)| !matches!(c, '\n' | '\r'));
            let Some((at, stop)) = line.find(|(_, c)| *c == '\\' || closers.contains(c)) else {
                return Err(self.place(ReadError::new("a quote is not closed")));
            };
            self.end += at + stop.len_utf8();
            if stop != '\\' && unescaped.is_empty() {
                return Ok(rest[..at].into());
            }
            unescaped.push_str(&rest[..at]);
            if stop != '\\' {
                return Ok(unescaped.into());
            }
            let (character, length) = unescape(self.rest()).ok_or_else(|| {
                self.place(ReadError::new(r"an unknown escape; write a backslash as `\\`"))
            })?;
            unescaped.push(character);
            self.end += length;
        }
    }
}

/// The `text` on either side of its first `"`, unless an escape or a control character comes first.
#[inline(always)]
pub(crate) fn plain_string(text: &str) -> Option<(&str, &str)> {
    const EACH_BYTE: u64 = u64::MAX / 0xff;
    let (groups, tail) = text.as_bytes().as_chunks();
    // Eight bytes at a time. The first that is below a limit gets its top bit by borrowing.
    let in_groups = groups.iter().enumerate().find_map(|(index, &group)| {
        let eight = u64::from_le_bytes(group);
        let below = |bytes: u64, limit: u8| bytes.wrapping_sub(u64::from(limit) * EACH_BYTE);
        let equal = |byte: u8| below(eight ^ (u64::from(byte) * EACH_BYTE), 1);
        let found = (equal(b'"') | equal(b'\\') | below(eight, b' ')) & !eight & (0x80 * EACH_BYTE);
        (found != 0).then(|| 8 * index + found.trailing_zeros() as usize / 8)
    });
    let in_tail = || tail.iter().position(|byte| matches!(byte, b'"' | b'\\' | ..b' '));
    let end = in_groups.or_else(|| Some(8 * groups.len() + in_tail()?))?;
    let (string, rest) = text.split_at(end);
    Some((string, rest.strip_prefix('"')?))
}

fn punctuation(c: char) -> Option<Token<'static>> {
    match c {
        '[' | '{' | '(' => Some(Token::Open(c)),
        ']' | '}' | ')' => Some(Token::Close(c)),
        ',' | ';' | '，' => Some(Token::Separator(c)),
        '=' | ':' | '：' => Some(Token::Assign),
        _ => None,
    }
}

/// The character that the text after a backslash stands for, and the bytes that it takes.
fn unescape(text: &str) -> Option<(char, usize)> {
    let hex = |bytes| u32::from_str_radix(text.get(bytes)?, 16).ok();
    let (code, length) = match text.as_bytes() {
        [byte @ (b'\\' | b'/' | b'"' | b'\''), ..] => (u32::from(*byte), 1),
        [b'b', ..] => (0x8, 1),
        [b't', ..] => (0x9, 1),
        [b'n', ..] => (0xa, 1),
        [b'f', ..] => (0xc, 1),
        [b'r', ..] => (0xd, 1),
        [b'x', ..] => (hex(1..3)?, 3),
        [b'U', ..] => (hex(1..9)?, 9),
        [b'u', b'{', ..] => {
            let close = text.find('}')?;
            (hex(2..close)?, close + 1)
        }
        [b'u', ..] => match hex(1..5)? {
            high @ 0xd800..0xdc00 if text.get(5..7) == Some(r"\u") => {
                let pair = [high as u16, hex(7..11)? as u16];
                (char::decode_utf16(pair).next()?.ok()?.into(), 11)
            }
            code => (code, 5),
        },
        _ => return None,
    };
    Some((char::from_u32(code)?, length))
}
