//! A board written as a list literal.

use wordsearch_core::Board;

use super::{EXACT_FORM, Shape, doubts, is_rectangle};
use crate::lexer::{Lexer, Token};
use crate::literal::{Literal, finish_statement, has_quoted_list, statement};
use crate::{ReadError, Reading};

/// Reads `text` as a literal. `None` means that it is not one, so its brackets are tiles.
pub(super) fn read(text: &str) -> Option<Result<Reading<Board>, ReadError>> {
    let Some(lexer) = statement(text) else { return after_a_title(text).map(Err) };
    match parse(lexer) {
        Ok(mut reading) => {
            if !has_quoted_list(text) && !text.contains([',', ' ']) || is_picture(text) {
                let shape = Shape::of(&reading.value);
                reading.notes.push(format!(
                    "the brackets were read as a list, not as tiles, giving {shape}; {EXACT_FORM}"
                ));
            }
            reading.notes.extend(ignored_title(text, lexer));
            Some(Ok(reading))
        }
        Err(error) if text.contains("word") => {
            Some(Err(error.advising("a whole problem goes to `wordsearch solve`")))
        }
        Err(error) => (has_quoted_list(text)
            || text.contains(',')
            || text.trim() == "[]"
            || text.trim() == "[[]]")
            .then_some(Err(error)),
    }
}

fn parse(start: Lexer<'_>) -> Result<Reading<Board>, ReadError> {
    let mut lexer = start;
    let mut literal = Literal::new(&mut lexer);
    let board = if has_loose_rows(start) { literal.loose_rows() } else { literal.board() }?;
    let is_quoted = literal.is_quoted();
    finish_statement(&mut lexer, "board")?;
    let notes = if is_quoted && board.columns() > 1 {
        doubts::separated_rows(&board).filter(|_| !has_inner_lists(start))
    } else {
        doubts::long_tiles(&board)
    };
    Ok(Reading { value: board, notes: notes.into_iter().collect() })
}

/// Whether a first list holds no lists, and another follows it.
fn has_loose_rows(mut lexer: Lexer<'_>) -> bool {
    let mut tokens = std::iter::from_fn(|| lexer.next_token().ok())
        .skip(1)
        .filter(|token| !matches!(token, Token::Quoted(_) | Token::Bare(_) | Token::Separator(_)));
    matches!((tokens.next(), tokens.next()), (Some(Token::Close(_)), Some(Token::Open(_))))
}

/// Whether the tiles are listed one by one, and not as rows of letters.
fn has_inner_lists(start: Lexer<'_>) -> bool {
    let mut lexer = start;
    let mut tokens = std::iter::from_fn(|| lexer.next_token().ok()).skip(1);
    let first =
        tokens.find(|token| matches!(token, Token::Open(_) | Token::Quoted(_) | Token::End));
    matches!(first, Some(Token::Open(_))) || has_loose_rows(start)
}

/// Whether the text is also a plain board, with no separator to say otherwise.
fn is_picture(text: &str) -> bool {
    is_rectangle(text) && !text.trim().contains([',', ' '])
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
