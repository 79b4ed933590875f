//! A board written as a list literal, or as the `board` of an object.

use wordsearch_core::{Board, Folding};

use super::doubts;
use super::shape::Shape;
use crate::lexer::{Lexer, Token};
use crate::literal::Literal;
use crate::statement::{Statement, finish, has_quoted_list};
use crate::{ReadError, Reading, Remedy, text};

/// Reads `text` as a literal. `None` means that it is not one, so its brackets are tiles.
pub(super) fn read(text: &str, shape: Option<Shape>) -> Option<Result<Reading<Board>, ReadError>> {
    let (has_quotes, has_comma) = (has_quoted_list(text), text.contains(','));
    let Some(statement) = Statement::find(text) else {
        let mut lexer = Lexer::new(text);
        return (has_quotes && has_comma).then(|| {
            lexer.next_token()?;
            Err(lexer.unknown_form().advising("remove any title before it"))
        });
    };
    let is_surely_a_list =
        has_quotes || has_comma || matches!(statement.lexer.rest().trim(), "[]" | "[[]]");
    match read_statement(statement, shape) {
        Ok(mut reading) => {
            if !text.trim().contains([',', ' ']) && (!has_quotes || doubts::is_rectangle(text)) {
                reading.notes.push(doubts::not_tiles("the brackets were read as a list"));
            }
            Some(Ok(reading))
        }
        Err(error) if text.contains("word") || has_quotes && text.matches('=').count() > 1 => {
            Some(Err(error.mended_by(Remedy::Cases)))
        }
        Err(error) => is_surely_a_list.then_some(Err(error)),
    }
}

fn read_statement(
    mut statement: Statement<'_>,
    shape: Option<Shape>,
) -> Result<Reading<Board>, ReadError> {
    if statement.lexer.is_at_object() && !statement.enter(&["board", "grid"])? {
        return Err(statement.lexer.place(ReadError::new("the object has no list under `board`")));
    }
    let Statement { mut lexer, notes } = statement;
    let mut reading = match shape.and_then(|shape| flat(&mut lexer, shape)) {
        Some(board) => doubts::with_odd_tile(board, false),
        None if has_loose_rows(lexer) => {
            let mut reading = with_doubts(&mut lexer, Literal::loose_rows)?;
            reading.notes.extend(doubts::wide_gap(&reading.value, text::lines(lexer.passed())));
            reading
        }
        None => read_list(&mut lexer)?,
    };
    finish(&mut lexer)?;
    reading.notes.extend(notes);
    Ok(reading)
}

/// Reads the list of rows at the lexer's place, and leaves the lexer after it.
pub(crate) fn read_list(lexer: &mut Lexer<'_>) -> Result<Reading<Board>, ReadError> {
    with_doubts(lexer, Literal::board)
}

fn with_doubts<'l, 'a>(
    lexer: &'l mut Lexer<'a>,
    read: fn(&mut Literal<'l, 'a>) -> Result<Board, ReadError>,
) -> Result<Reading<Board>, ReadError> {
    let mut literal = Literal::new(lexer);
    let mut reading = doubts::with_odd_tile(read(&mut literal)?, literal.is_quoted == Some(true));
    // A list of single letters is more often a flat board than a column.
    let shape = Shape::of(&reading.value);
    if literal.has_string_rows && shape.columns() == 1 && shape.rows() > 1 {
        reading.notes.push(format!("each letter was read as a row, giving a {shape} board"));
    }
    Ok(reading)
}

/// A flat list with an item for each cell holds tiles, and not rows.
fn flat(lexer: &mut Lexer<'_>, shape: Shape) -> Option<Board> {
    let mut ahead = *lexer;
    let tiles = Literal::new(&mut ahead).words(Folding::EXACT).ok()?;
    let board = shape.cut(tiles.iter()).ok().filter(|_| tiles.len() == shape.cells())?;
    *lexer = ahead;
    Some(board)
}

/// Whether the rows have no list around them: `["A", "B"] ["C", "D"]`.
fn has_loose_rows(mut lexer: Lexer<'_>) -> bool {
    let tokens = std::iter::from_fn(|| lexer.next_token().ok());
    let mut brackets =
        tokens.filter(|token| matches!(token, Token::Open(_) | Token::Close(_) | Token::End));
    matches!((brackets.nth(1), brackets.next()), (Some(Token::Close(_)), Some(Token::Open(_))))
}
