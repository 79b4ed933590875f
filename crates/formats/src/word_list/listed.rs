//! A word list written as a list literal or a JSON object.

use std::borrow::Cow;

use wordsearch_core::{Folding, WordList};

use super::collect_words;
use crate::ReadError;
use crate::lexer::{Lexer, Token};
use crate::literal::{Literal, finish_statement, has_quoted_list, statement};

/// Reads `text` as a literal. `None` means that it is not one.
pub(super) fn read(text: &str, folding: Folding) -> Option<Result<WordList, ReadError>> {
    let lexer = statement(text)?;
    let (before, list) = text.split_at(text.len() - lexer.rest().len());
    let is_in_brackets = list.trim_start().starts_with('[') && list.trim_end().ends_with(']');
    let is_literal =
        !before.trim().contains(['\n', '\r']) && (is_in_brackets || has_quoted_list(text));
    is_literal.then(|| parse(lexer, folding))
}

fn parse(mut lexer: Lexer<'_>, folding: Folding) -> Result<WordList, ReadError> {
    let mut ahead = lexer;
    let opening = [ahead.next_token()?, ahead.next_token()?, ahead.next_token()?];
    let list = match opening {
        [Token::Open('{'), Token::Quoted(_), Token::Assign] => {
            lexer.next_token()?;
            collect_words(std::iter::from_fn(|| next_key(&mut lexer).transpose()), folding)?
        }
        _ => Literal::new(&mut lexer).words(folding)?,
    };
    finish_statement(&mut lexer, "list")?;
    Ok(list)
}

/// The next word of an object such as `{"cat": 120, "dog": 95}`.
fn next_key<'a>(lexer: &mut Lexer<'a>) -> Result<Option<Cow<'a, str>>, ReadError> {
    let mut token = lexer.next_token()?;
    if matches!(token, Token::Separator(_)) {
        token = lexer.next_token()?;
    }
    if token == Token::Close('}') {
        return Ok(None);
    }
    match (token, lexer.next_token()?, lexer.next_token()?) {
        (Token::Quoted(word), Token::Assign, Token::Bare(_) | Token::Quoted(_)) => Ok(Some(word)),
        _ => Err(lexer.expected("a word and its count")),
    }
}
