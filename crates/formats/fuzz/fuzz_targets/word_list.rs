//! A list that is accepted survives being written as a literal.

#![no_main]

use wordsearch_core::Folding;
use wordsearch_formats::{read_text, read_word_list};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let folding = Folding::EXACT.ignore_case(true).ignore_accents(true);
    let Ok(list) = read_text(bytes).and_then(|text| read_word_list(&text, folding)) else { return };
    let literal = serde_json::to_string(&list.value.iter().collect::<Vec<_>>()).unwrap();
    assert_eq!(read_word_list(&literal, folding).unwrap().value, list.value);
});
