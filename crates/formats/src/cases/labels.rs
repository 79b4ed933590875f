//! The names and headings that surround a pasted problem's values.

use crate::lexer::{Lexer, Token};
use crate::literal::skip_constructor;

/// The most tokens in a type and a name.
const LONGEST_DECLARATION: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Board,
    Question,
    Output,
}

pub(super) enum Label {
    Part(Part),
    /// `Input`, which starts a problem.
    Start,
    /// A heading whose line says nothing about the problem.
    Heading,
    /// A heading over any number of such lines.
    Prose,
}

pub(super) fn label(name: &str) -> Option<Label> {
    match name.trim_matches(['*', '`']).to_ascii_lowercase().as_str() {
        "board" | "grid" | "matrix" => Some(Label::Part(Part::Board)),
        "word" | "words" => Some(Label::Part(Part::Question)),
        "output" | "expected" => Some(Label::Part(Part::Output)),
        "input" => Some(Label::Start),
        "example" | "case" => Some(Label::Heading),
        "explanation" | "constraints" | "note" | "follow" | "use" | "stdout" => Some(Label::Prose),
        _ => None,
    }
}

/// Whether `line` starts as a line of a pasted problem does, with `Input` or `board`, say.
pub(super) fn starts_with_label(line: &str) -> bool {
    matches!(Lexer::new(line).next_token(), Ok(Token::Bare(name)) if label(name).is_some())
}

/// Whether the list that has just opened starts with a string or a list, as a board does.
pub(super) fn holds_rows(mut lexer: Lexer<'_>) -> bool {
    skip_constructor(&mut lexer);
    !matches!(lexer.peek(), Ok(Token::Bare(_) | Token::Close(_)))
}

/// A lexer at the name in a declaration such as `char[][] board =`.
pub(super) fn declared_name(mut lexer: Lexer<'_>) -> Option<Lexer<'_>> {
    for _ in 0..LONGEST_DECLARATION {
        let before = lexer;
        match lexer.next_token().ok()? {
            Token::Bare(name)
                if matches!(label(name), Some(Label::Part(Part::Board | Part::Question))) =>
            {
                let is_assigned =
                    lexer.next_token() == Ok(Token::Assign) && !lexer.rest().starts_with('=');
                return is_assigned.then_some(before);
            }
            Token::Bare(_) | Token::Open('[') | Token::Close(']') => {}
            _ => break,
        }
    }
    None
}

/// Whether a line after some prose gives the problem's output, or starts the next problem.
pub(super) fn resumes(line: Lexer<'_>) -> bool {
    let mut lexer = line;
    match lexer.next_token() {
        Ok(Token::Bare(name)) if matches!(label(name), Some(Label::Start | Label::Heading)) => true,
        Ok(Token::Bare(name)) if matches!(label(name), Some(Label::Part(Part::Output))) => {
            matches!(lexer.next_token(), Ok(Token::Assign | Token::End))
        }
        Ok(Token::Open(_)) => holds_rows(lexer),
        _ => declared_name(line).is_some(),
    }
}
