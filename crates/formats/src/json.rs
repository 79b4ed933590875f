//! What case lines and answer lines have in common.

use itertools::Itertools;
use serde::ser::{Error, SerializeMap};
use serde::{Deserialize, Serialize, Serializer};
use serde_json::value::RawValue;
use wordsearch_core::{Answer, Count, Folding};

use crate::ReadError;
use crate::escape::{excerpt, quoted};
use crate::lexer::{Lexer, Token};
use crate::literal::Literal;
use crate::text::is_integer;

/// Reading a number takes time in the square of its digits.
const MAX_COUNT_DIGITS: usize = 1_000_000;

/// Refuses anything but an object, since serde would also read a struct from an array.
pub(crate) fn read_object<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, ReadError> {
    if !text.trim_start().starts_with('{') {
        return Err(ReadError::new(format!("{} is not a JSON object", quoted(text.trim()))));
    }
    serde_json::from_str(text).map_err(json_fault)
}

/// Places a JSON fault by line, and by column in words.
pub(crate) fn json_fault(error: serde_json::Error) -> ReadError {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    let cause = if error.is_eof() { "it is cut short".into() } else { excerpt(cause, 120) };
    ReadError::new(format!("bad JSON at column {}: {cause}", error.column()))
        .at(error.line().max(1))
}

/// Writes a `key`, unless it has no `value`.
pub(crate) fn add<M: SerializeMap>(
    keys: &mut M,
    key: &str,
    value: &Option<impl Serialize>,
) -> Result<(), M::Error> {
    value.as_ref().map_or(Ok(()), |value| keys.serialize_entry(key, value))
}

pub(crate) struct AnswerJson<'a>(pub(crate) &'a Answer);

impl Serialize for AnswerJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Answer::Present(is_present) => is_present.serialize(serializer),
            // The bare digits, since serde has no number as large as some counts.
            Answer::Count(paths) => RawValue::from_string(paths.to_string())
                .map_err(S::Error::custom)?
                .serialize(serializer),
            Answer::Words(words) => words.serialize(serializer),
            _ => serializer.serialize_none(),
        }
    }
}

/// Reads `true`, `false`, a count, or a list of words, which it sorts.
pub(crate) fn read_answer(lexer: &mut Lexer<'_>) -> Result<Answer, ReadError> {
    if lexer.upcoming().starts_with('[') {
        let list = Literal::new(lexer).quoted().words(Folding::EXACT)?;
        return Ok(Answer::Words(list.iter().sorted_unstable().map(String::from).collect()));
    }
    let answer = match lexer.next_token()? {
        Token::Bare("true" | "True" | "true.") => Some(Answer::Present(true)),
        Token::Bare("false" | "False" | "false.") => Some(Answer::Present(false)),
        Token::Bare(count) => read_count(count, lexer)?,
        // Many programs would round a large number.
        Token::Quoted(count) if is_integer(&count) => read_count(&count, lexer)?,
        _ => None,
    };
    answer.ok_or_else(|| lexer.expected("true, false, a count with all its digits or a list"))
}

fn read_count(digits: &str, lexer: &Lexer<'_>) -> Result<Option<Answer>, ReadError> {
    if digits.len() > MAX_COUNT_DIGITS {
        return Err(lexer.expected("a count of at most 1,000,000 digits"));
    }
    // A column with gaps makes pandas write 8 as `8.0`. Past 2^53 such a number has been rounded.
    let is_exact = |number: &f64| number.fract() == 0.0 && (0.0..2_f64.powi(53)).contains(number);
    let whole = || digits.parse().ok().filter(is_exact).map(|number| Count::from(number as u64));
    Ok(digits.parse().ok().or_else(whole).map(Answer::Count))
}
