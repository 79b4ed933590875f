//! Word lists. The first of these forms that fits is the one: a literal, a hunspell dictionary, a
//! numbered list, a table, words with their meanings, and words alone.

mod hunspell;
mod lines;
mod plain;
mod table;

use wordsearch_core::{Folding, WordList};

pub use self::hunspell::read_stems;
use crate::bounded::collect_words;
use crate::limits::check_bytes;
use crate::literal::Literal;
use crate::statement::{Statement, finish, has_quoted_list};
use crate::{ReadError, Reading, text};

/// Reads a word list: separated words, a list literal, a table, words with their meanings, or a
/// hunspell `.dic`.
///
/// Words keep their spelling, order and repeats, and are compared with boards under `folding`.
///
/// ```
/// use wordsearch_core::Folding;
///
/// let list = wordsearch_formats::read_word_list("cat\t120\ndog\t95\n", Folding::EXACT)?.value;
/// assert_eq!(list.iter().collect::<Vec<_>>(), ["cat", "dog"]);
/// # Ok::<(), wordsearch_formats::ReadError>(())
/// ```
pub fn read_word_list(text: &str, folding: Folding) -> Result<Reading<WordList>, ReadError> {
    check_bytes(text.len())?;
    let text = text::without_file_marks(text);
    let unfenced = text::unfenced(text);
    let text = unfenced.as_deref().unwrap_or(text);
    if text::has_only_letters(text) {
        let value = collect_words(plain::words(text).map(Ok), folding)?;
        return Ok(Reading { value, notes: Vec::new() });
    }
    let is_document =
        |kind: &infer::Type| ["html", "xml", "rtf", "pdf"].contains(&kind.extension());
    if let Some(kind) = infer::get(text.as_bytes()).filter(is_document) {
        let cause = format!("this is not a list but a document ({kind}); save it as plain text");
        return Err(ReadError::new(cause).at(1));
    }
    let is_literal = |statement: &Statement| {
        let list = statement.lexer.rest().trim();
        has_quoted_list(list)
            || list.starts_with('[') && list.ends_with(']') && statement.notes.is_empty()
    };
    match Statement::find(text).filter(is_literal) {
        Some(statement) => read_literal(statement, folding)
            .map_err(|error| error.or_write(r#"write a word on each line, or ["cat","dog"]"#)),
        None => lines::read(&text::without_debris(text), folding),
    }
}

/// A list, an object's `words`, or else its keys, as in `{"cat": 120, "dog": 95}`.
fn read_literal(mut text: Statement<'_>, folding: Folding) -> Result<Reading<WordList>, ReadError> {
    if !text.lexer.is_at_object() || text.enter(&["words"])? {
        let value = Literal::new(&mut text.lexer).words(folding)?;
        finish(&mut text.lexer)?;
        return Ok(Reading { value, notes: text.notes });
    }
    let mut has_text = false;
    let keys = text.members().map(|member| {
        let (key, value) = member?;
        has_text |= !value.upcoming().starts_with(|c: char| c.is_ascii_alphanumeric());
        let fault = || value.place(ReadError::new("the object has no list under `words`"));
        if value.upcoming().starts_with('[') { Err(fault()) } else { Ok(key) }
    });
    let value = collect_words(keys, folding)?;
    text.notes.extend(has_text.then(|| "the object's keys were read as the words".to_owned()));
    Ok(Reading { value, notes: text.notes })
}
