//! A board written as a list literal.

use wordsearch_core::{Board, Folding};

use super::{EXACT_FORM, Shape, doubts, is_rectangle};
use crate::lexer::{Lexer, Token};
use crate::literal::{Literal, finish_statement, has_quoted_list, statement};
use crate::{ReadError, Reading};

/// Reads `text` as a literal. `None` means that it is not one, so its brackets are tiles.
pub(super) fn read(text: &str, shape: Option<Shape>) -> Option<Result<Reading<Board>, ReadError>> {
    let Some(lexer) = statement(text) else { return after_a_title(text).map(Err) };
    let is_surely_a_list = has_quoted_list(text) || text.contains(',');
    match shape.and_then(|shape| flat(lexer, shape)).map_or_else(|| parse(lexer), Ok) {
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
    let (is_loose, mut literal) = (has_loose_rows(lexer), Literal::new(&mut lexer));
    let board = if is_loose { literal.loose_rows() } else { literal.board() }?;
    let reading = literal.with_doubts(board);
    finish_statement(&mut lexer, "board")?;
    Ok(reading)
}

/// A flat list with an item for each cell holds tiles, and not rows.
fn flat(mut lexer: Lexer<'_>, shape: Shape) -> Option<Reading<Board>> {
    let tiles = Literal::new(&mut lexer).words(Folding::EXACT).ok()?;
    finish_statement(&mut lexer, "board").ok().filter(|()| tiles.len() == shape.cells())?;
    let board = shape.cut(tiles.iter()).ok()?;
    Some(Reading { notes: doubts::long_tiles(&board).into_iter().collect(), value: board })
}

/// Whether the rows have no list around them: `["A", "B"] ["C", "D"]`.
fn has_loose_rows(mut lexer: Lexer<'_>) -> bool {
    let tokens = std::iter::from_fn(|| lexer.next_token().ok());
    let mut brackets =
        tokens.filter(|token| matches!(token, Token::Open(_) | Token::Close(_) | Token::End));
    matches!((brackets.nth(1), brackets.next()), (Some(Token::Close(_)), Some(Token::Open(_))))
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
