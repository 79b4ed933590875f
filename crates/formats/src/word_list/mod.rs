//! Word lists, in any of the forms that people keep them.

mod listed;
mod plain;
mod table;

use wordsearch_core::{Folding, WordList};

use crate::limits::{MAX_BYTES, MAX_WORDS, check_word, too_many_bytes, too_many_words};
use crate::{ReadError, Reading, text};

/// Reads a word list: separated words, a list literal, a frequency list or a hunspell `.dic`.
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
    if text.len() > MAX_BYTES {
        return Err(too_many_bytes());
    }
    let mut notes = Vec::new();
    let text = text::without_file_marks(text);
    let unfenced = text::unfenced(text);
    let text = unfenced.as_deref().unwrap_or(text);
    let value = if plain::is_plain(text) {
        collect_words(plain::words(text).map(Ok), folding)?
    } else if let Some(list) = listed::read(text, folding) {
        list?
    } else {
        table::read(&text::without_debris(text), folding, &mut notes)?
    };
    Ok(Reading { value, notes })
}

/// Makes a list, stopping at the first word that is unreadable or past a limit.
pub(crate) fn collect_words<T: AsRef<str>>(
    words: impl Iterator<Item = Result<T, ReadError>>,
    folding: Folding,
) -> Result<WordList, ReadError> {
    let mut fault = None;
    let checked = words.enumerate().map(|(index, word)| {
        let word = word?;
        check_word(word.as_ref())?;
        if index < MAX_WORDS { Ok(word) } else { Err(too_many_words()) }
    });
    let list = WordList::new(
        checked.map_while(|word| word.map_err(|error| fault = Some(error)).ok()),
        folding,
    );
    fault.map_or(Ok(list), Err)
}
