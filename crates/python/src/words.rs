//! Python's iterables as lists of words.

use pyo3::prelude::*;
use pyo3::types::PyList;
use wordsearch::{Folding, WordList, letters};

use crate::text::{self, Object, arrays};

/// Fewer words than this take too little time to be worth releasing the interpreter's lock.
const MANY_WORDS: usize = 1000;

pub(crate) fn read(words: &Object<'_>, folding: Folding, min_length: usize) -> PyResult<WordList> {
    let objects = match words.is_instance_of::<PyList>() {
        true => text::items(words, "words")?,
        false => {
            text::items(&arrays(words.py())?.call_method1("without_labels", (words,))?, "words")?
        }
    };
    let read = |(number, word)| text::read(word, || format!("word {number}"));
    let mut texts: Vec<&str> = (1..).zip(&objects).map(read).collect::<PyResult<_>>()?;
    texts.retain(|word| is_long_enough(word, min_length));
    let make = || WordList::new(texts, folding);
    Ok(if objects.len() < MANY_WORDS { make() } else { words.py().detach(make) })
}

pub(crate) fn is_long_enough(word: &str, min_length: usize) -> bool {
    min_length == 0 || letters(word).nth(min_length - 1).is_some()
}
