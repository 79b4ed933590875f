//! The tokens of list literals, as JSON, Python, Java, C++, Rust and their kin write them.

use std::borrow::Cow;

use regex_lite::Regex;

use crate::ReadError;
use crate::cursor::Cursor;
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
        use Token::{Assign, Bare, Open, Quoted};
        matches!(self.opening(), [Open('{'), Quoted(_) | Bare(_), Assign, _])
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
            return self.string(rest, closers).map(Token::Quoted);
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

    /// The string whose opening quote starts `text`, and has just been passed.
    fn string(&mut self, text: &'a str, closers: &[char]) -> Result<Cow<'a, str>, ReadError> {
        let mut json = Cursor(text);
        if let Some(string) = json.string() {
            self.end = offset_in(self.text, json.0);
            return Ok(string);
        }
        let mut unescaped = Cow::Borrowed("");
        loop {
            let rest = self.rest();
            let stop = rest.find(|c| matches!(c, '\\' | '\n' | '\r') || closers.contains(&c));
            let (plain, after) = rest.split_at(stop.unwrap_or(rest.len()));
            unescaped += plain;
            if let Some(after) = after.strip_prefix(closers) {
                self.end = offset_in(self.text, after);
                return Ok(unescaped);
            }
            let refuse = |cause| self.place(ReadError::new(cause));
            let escape = after.strip_prefix('\\').ok_or_else(|| refuse("a quote is not closed"))?;
            let (character, length) = unescape(escape)
                .ok_or_else(|| refuse(r"an unknown escape; write a backslash as `\\`"))?;
            unescaped.to_mut().push(character);
            self.end = offset_in(self.text, escape) + length;
        }
    }
}

/// The character that the `text` after a backslash stands for, and the bytes that it takes.
fn unescape(text: &str) -> Option<(char, usize)> {
    let hex = |bytes| char::from_u32(u32::from_str_radix(text.get(bytes)?, 16).ok()?);
    let json = |length| serde_json::from_str(&format!("\"\\{}\"", text.get(..length)?)).ok();
    match text.as_bytes() {
        [b'\'', ..] => Some(('\'', 1)),
        [b'x', ..] => Some((hex(1..3)?, 3)),
        [b'U', ..] => Some((hex(1..9)?, 9)),
        [b'u', b'{', ..] => text.find('}').and_then(|close| Some((hex(2..close)?, close + 1))),
        // Four digits, or else two such escapes that make a surrogate pair.
        [b'u', ..] => hex(1..5).map(|code| (code, 5)).or_else(|| Some((json(11)?, 11))),
        _ => Some((json(1)?, 1)),
    }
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
