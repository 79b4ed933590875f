//! The names and headings that surround a pasted problem's values.

use crate::lexer::{Lexer, Token, pattern};
use crate::literal::skip_constructor;

pattern! {
    /// Any text, a value's name with any type after it, and `=` or the start of the value:
    /// `char[][] board =`, `Test 1: mat[][] =`, `let word: &str =`, `vector<string> board{"`.
    DECLARATION = r#"(?i)([^="\n]*?)\b(board|grid|matrix|mat|words?)(?:\[\w*\])*[ \t]*(?:(?::[^=,"'\n]*)?=|(\{\s*["'{]|\("|:\s*\[["'\[]))"#;
}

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
        "output" | "expected" | "输出" | "预期结果" => Some(Label::Part(Part::Output)),
        "return" | "returns" => Some(Label::Part(Part::Return)),
        "input" | "输入" => Some(Label::Start),
        "example" | "examples" | "case" | "for" | "示例" => Some(Label::Heading),
        "explanation" | "constraints" | "note" | "follow" | "use" | "stdout" | "解释" | "提示" => {
            Some(Label::Prose)
        }
        _ => None,
    }
}

/// Moves past the label at the lexer's place, if there is one.
pub(super) fn next_label(lexer: &mut Lexer<'_>) -> Option<Label> {
    let mut ahead = *lexer;
    let name = match ahead.next_token() {
        Ok(Token::Bare(name)) => name,
        // A problem may be numbered, as `(a)` or `[1]`.
        Ok(Token::Open(_))
            if matches!(lexer.opening(), [_, Token::Bare(_), Token::Close(_), _]) =>
        {
            ""
        }
        _ => return None,
    };
    let (found, next) = (label(name), ahead.peek());
    // The pattern is slow, and `board =` does not need it.
    let is_plain = found.is_some() && ahead.upcoming().starts_with('=');
    if matches!(found, None | Some(Label::Heading | Label::Part(Part::Board | Part::Question)))
        && !is_plain
        && let Some(declared) = lexer.matching(&DECLARATION)
        && (lexer.passed().is_empty() || is_a_type(&declared[1]))
    {
        lexer.skip(&DECLARATION, declared.get(3).map_or(0, |value| value.len()));
        return label(&declared[2]);
    }
    // `Word Search` is a title.
    let starts_a_sentence = matches!(next, Ok(Token::Bare(next)) if !is_filler(next));
    found
        .filter(|&label| label != Label::Part(Part::Question) || !starts_a_sentence)
        .inspect(|_| *lexer = ahead)
}

/// After a value, only a type may stand before a name. Other text, as `* 2,`, goes on with the value.
fn is_a_type(text: &str) -> bool {
    let is_in_types = |c: char| c.is_alphanumeric() || "_<>[],:&* \t".contains(c);
    text.chars().next().is_none_or(char::is_alphabetic) && text.chars().all(is_in_types)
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
    // Code sets fields and has defaults for parameters: `node.word = ""`, `def add(word="")`.
    let is_code = |text: &str| text.ends_with('.') || text.rfind('(') > text.rfind(')');
    let is_declared = lexer.matching(&DECLARATION).is_some_and(|declared| !is_code(&declared[1]));
    match next_label(&mut lexer) {
        Some(Label::Start | Label::Heading) => true,
        Some(Label::Part(Part::Output)) => matches!(lexer.peek(), Ok(Token::Assign | Token::End)),
        // Code has its `board = other` and `word == other`.
        Some(Label::Part(_)) if is_declared => {
            if lexer.upcoming().starts_with(['=', ':']) {
                _ = lexer.next_token();
            }
            skip_constructor(&mut lexer);
            !matches!(lexer.peek(), Ok(Token::Bare(_) | Token::Assign))
        }
        Some(_) => false,
        None => lexer.upcoming().starts_with(['[', '{', '(']) && starts_rows(lexer),
    }
}
