//! Cutting a stream into pieces whose brackets balance, without reading ahead.

use std::io::Read;

use super::labels::starts_with_label;
use crate::lexer::{Lexer, Token};
use crate::limits::{MAX_BYTES, MAX_NESTING, too_deep, too_many_bytes};
use crate::text::{is_blank, is_fence};
use crate::{Lines, ReadError};

/// One line, or as many as it takes to close its brackets.
#[derive(Debug)]
pub(super) struct Piece {
    pub(super) text: String,
    /// The number of its first line.
    pub(super) line: usize,
    pub(super) kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A case in JSON.
    Object,
    /// A JSON array of cases.
    Array,
    /// Anything else.
    Pasted,
}

#[derive(Debug)]
pub(super) struct Pieces<R> {
    lines: Lines<R>,
    /// A line that ended the piece before it, and starts the next.
    held: Option<String>,
    /// After a case line, an unfinished one is a fault at once, and nothing waits for its end.
    has_case_lines: bool,
}

impl<R: Read> Pieces<R> {
    pub(super) fn new(source: R) -> Self {
        Self { lines: Lines::new(source), held: None, has_case_lines: false }
    }

    fn gather(&mut self, mut text: String) -> Result<Piece, ReadError> {
        let line = self.lines.number();
        let mut depth = depth_after(&text, 0).map_err(|error| error.at(line))?;
        let starts_a_case = starts_case(&text);
        let is_case_line = self.has_case_lines && !starts_with_label(&text);
        let stands_alone = is_case_line && text.trim() != "{";
        let may_hold_cases =
            matches!(opening(&text), [Token::Open('['), Token::End | Token::Open('{'), ..]);
        self.has_case_lines |= starts_a_case && depth == 0;
        while depth > 0 && !stands_alone {
            let Some(next) = self.lines.next_line().transpose()? else { break };
            if starts_problem(next) && !(starts_case(next) && may_hold_cases)
                || starts_next_board(next, &text)
            {
                self.held = Some(next.to_owned());
                break;
            }
            if text.len() + next.len() >= MAX_BYTES {
                return Err(too_many_bytes().at(line));
            }
            text.extend(["\n", next]);
            depth = depth_after(next, depth).map_err(|error| error.at(line))?;
        }
        Ok(Piece { kind: if is_case_line { Kind::Object } else { kind_of(&text) }, text, line })
    }
}

impl<R: Read> Iterator for Pieces<R> {
    type Item = Result<Piece, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let line = match self.held.take() {
                Some(line) => line,
                None => match self.lines.next_line()? {
                    Ok(line) => line.to_owned(),
                    Err(error) => return Some(Err(error)),
                },
            };
            let content = line.trim_matches(is_blank);
            let is_comment = content.starts_with('#') || content.starts_with("//");
            if !(content.is_empty() || is_comment || is_fence(content)) {
                return Some(self.gather(line));
            }
        }
    }
}

/// The brackets still open after `line`. A broken line closes them all, so that it ends its piece.
fn depth_after(line: &str, mut depth: usize) -> Result<usize, ReadError> {
    let mut lexer = Lexer::new(line);
    loop {
        match lexer.next_token() {
            Ok(Token::Open(_)) if depth == MAX_NESTING => return Err(too_deep()),
            Ok(Token::Open(_)) => depth += 1,
            Ok(Token::Close(_)) => depth = depth.saturating_sub(1),
            Ok(Token::End) => return Ok(depth),
            Ok(_) => {}
            Err(_) => return Ok(0),
        }
    }
}

fn opening(text: &str) -> [Token<'_>; 4] {
    let mut lexer = Lexer::new(text);
    std::array::from_fn(|_| lexer.next_token().unwrap_or(Token::End))
}

fn starts_case(text: &str) -> bool {
    matches!(opening(text), [Token::Open('{'), Token::Quoted(_) | Token::Bare(_), Token::Assign, _])
}

fn starts_problem(line: &str) -> bool {
    (line.starts_with('{') && starts_case(line))
        || matches!(opening(line), [Token::Bare("Input" | "Example" | "board"), ..])
}

/// In the judge's form nothing names a problem. So after an `unclosed` list, the next starts with
/// a list that cannot be a row: one of lists, or one with a word just before it.
fn starts_next_board(line: &str, unclosed: &str) -> bool {
    let line = line.trim_start();
    (line.starts_with("[[") || line.starts_with('[') && unclosed.trim_end().ends_with(['"', '\'']))
        && matches!(opening(unclosed), [Token::Open('['), Token::Open('[') | Token::Quoted(_), ..])
}

fn kind_of(text: &str) -> Kind {
    match opening(text) {
        [Token::Open('['), Token::Open('{'), Token::Quoted(_), Token::Assign] => Kind::Array,
        [Token::Open('{'), Token::Open(_), ..]
        | [Token::Open('{'), Token::Quoted(_), Token::Separator(_) | Token::Close(_), _] => {
            Kind::Pasted
        }
        [Token::Open('{'), ..] => Kind::Object,
        _ => Kind::Pasted,
    }
}
