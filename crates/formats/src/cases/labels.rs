//! The names and headings that surround a pasted problem's values.

use crate::lexer::{Lexer, Token, pattern};
use crate::literal::skip_constructor;

pattern! {
    /// A value's name with any type around it: `char[][] board =`, `mat[][] =`, `Given word =`.
    DECLARATION = r#"(?i)(?:[\w<>\[\],:]*[\w>\],][&* \t]+){0,4}(board|grid|matrix|mat|words?)(?:\[\w*\])*[ \t]*(?::[^=,"'\n]*)?="#;
}

pub(super) const NAMES: &str =
    "name the board `board`, `grid`, `matrix` or `mat`, and what to find `word` or `words`";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Board,
    Question,
    Output,
    /// The output as older statements give it: `Given word = "AB", return true.`
    Return,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Label {
    Part(Part),
    /// `Input`, which starts a problem.
    Start,
    /// A heading whose line says nothing about the problem.
    Heading,
    /// A heading over any number of such lines.
    Prose,
}

fn label(name: &str) -> Option<Label> {
    match name.trim_matches(['*', '`']).to_ascii_lowercase().as_str() {
        "board" | "grid" | "matrix" | "mat" => Some(Label::Part(Part::Board)),
        "word" | "words" => Some(Label::Part(Part::Question)),
        "output" | "expected" => Some(Label::Part(Part::Output)),
        "return" | "returns" => Some(Label::Part(Part::Return)),
        "input" => Some(Label::Start),
        "example" | "examples" | "case" | "for" => Some(Label::Heading),
        "explanation" | "constraints" | "note" | "follow" | "use" | "stdout" => Some(Label::Prose),
        _ => None,
    }
}

/// Moves past the label at the lexer's place, if there is one.
pub(super) fn next_label(lexer: &mut Lexer<'_>) -> Option<Label> {
    let mut ahead = *lexer;
    let Ok(Token::Bare(name)) = ahead.next_token() else { return None };
    let (found, next) = (label(name), ahead.peek());
    // The pattern is slow, and `board =` does not need it.
    let is_plain = found.is_some() && ahead.upcoming().starts_with('=');
    if matches!(found, None | Some(Label::Part(Part::Board | Part::Question)))
        && !is_plain
        && let Some(declared) = lexer.matching(&DECLARATION)
    {
        lexer.skip(&DECLARATION, 0);
        return label(&declared[1]);
    }
    // `Word Search` is a title.
    let starts_a_sentence = matches!(next, Ok(Token::Bare(next)) if !is_filler(next));
    found
        .filter(|&it| it != Label::Part(Part::Question) || !starts_a_sentence)
        .inspect(|_| *lexer = ahead)
}

pub(super) fn is_filler(token: &str) -> bool {
    matches!(token, "**" | "`" | "." | "->")
}

/// Whether a list starts here with a string or a list, as a board does.
pub(super) fn starts_rows(mut lexer: Lexer<'_>) -> bool {
    skip_constructor(&mut lexer);
    let is_list = matches!(lexer.next_token(), Ok(Token::Open(_)));
    skip_constructor(&mut lexer);
    is_list && !matches!(lexer.peek(), Ok(Token::Bare(_) | Token::Close(_)))
}

/// Whether a line after some prose gives the problem's output, or starts the next problem.
pub(super) fn resumes(mut lexer: Lexer<'_>) -> bool {
    let is_declared = lexer.matching(&DECLARATION).is_some();
    match next_label(&mut lexer) {
        Some(Label::Start | Label::Heading) => true,
        Some(Label::Part(Part::Output)) => matches!(lexer.peek(), Ok(Token::Assign | Token::End)),
        // Code has its `board = other` and `word == other`.
        Some(Label::Part(_)) if is_declared => {
            if lexer.upcoming().starts_with('=') {
                _ = lexer.next_token();
            }
            skip_constructor(&mut lexer);
            !matches!(lexer.peek(), Ok(Token::Bare(_) | Token::Assign))
        }
        Some(_) => false,
        None => lexer.upcoming().starts_with(['[', '{', '(']) && starts_rows(lexer),
    }
}
