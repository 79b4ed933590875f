//! A board written as a list literal.

use wordsearch_core::Board;

use super::{EXACT_FORM, Shape, doubts, is_rectangle};
use crate::lexer::{Lexer, Token};
use crate::literal::{Literal, finish_statement, has_quoted_list, statement};
use crate::{ReadError, Reading};

/// Reads `text` as a literal. `None` means that it is not one, so its brackets are tiles.
pub(super) fn read(text: &str) -> Option<Result<Reading<Board>, ReadError>> {
    let Some(lexer) = statement(text) else { return after_a_title(text).map(Err) };
    let is_surely_a_list = has_quoted_list(text) || text.contains(',');
    match parse(lexer) {
        Ok(mut reading) => {
            if !text.trim().contains([',', ' ']) && (!is_surely_a_list || is_rectangle(text)) {
                let shape = Shape::of(&reading.value);
                let doubt =
                    format!("the brackets were read as a list, not as tiles, giving {shape}");
                reading.notes.push(format!("{doubt}; {EXACT_FORM}"));
            }
            reading.notes.extend(ignored_title(text, lexer));
            Some(Ok(reading))
        }
        Err(error) if text.contains("word") => {
            Some(Err(error.advising("a whole problem goes to `wordsearch solve`")))
        }
        Err(error) => {
            (is_surely_a_list || matches!(lexer.rest().trim(), "[]" | "[[]]")).then_some(Err(error))
        }
    }
}

fn parse(mut lexer: Lexer<'_>) -> Result<Reading<Board>, ReadError> {
    let (form, mut literal) = (Form::of(lexer), Literal::new(&mut lexer));
    let board = if form == Form::LooseRows { literal.loose_rows() } else { literal.board() }?;
    let is_exact = literal.is_quoted() && board.columns() > 1;
    finish_statement(&mut lexer, "board")?;
    let note = match form {
        Form::Strings => doubts::separated_rows(&board),
        _ if is_exact => None,
        _ => doubts::long_tiles(&board),
    };
    Ok(Reading { value: board, notes: note.into_iter().collect() })
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    /// `["AB", "CD"]`
    Strings,
    /// `[["A", "B"], ["C", "D"]]`
    Nested,
    /// `["A", "B"] ["C", "D"]`
    LooseRows,
}

impl Form {
    fn of(mut lexer: Lexer<'_>) -> Self {
        let tokens = std::iter::from_fn(|| lexer.next_token().ok());
        let mut brackets =
            tokens.filter(|token| matches!(token, Token::Open(_) | Token::Close(_) | Token::End));
        match (brackets.nth(1), brackets.next()) {
            (Some(Token::Open(_)), _) => Self::Nested,
            (_, Some(Token::Open(_))) => Self::LooseRows,
            _ => Self::Strings,
        }
    }
}

/// Names what was passed over before the list, if that is more than a name on its line.
fn ignored_title(text: &str, lexer: Lexer<'_>) -> Option<String> {
    let before = text[..text.len() - lexer.rest().len()].trim();
    let first_line = crate::text::lines(text).find(|line| !line.text.trim().is_empty())?;
    before
        .contains(['\n', '\r'])
        .then(|| format!("line {}: the text before the list was passed over", first_line.number))
}

/// The fault in a quoted list that comes after some other text.
fn after_a_title(text: &str) -> Option<ReadError> {
    let mut lexer = Lexer::new(text);
    (has_quoted_list(text) && text.contains(',')).then(|| match lexer.next_token() {
        Ok(_) => lexer.expected("the board").advising("remove any title before it"),
        Err(error) => error,
    })
}
