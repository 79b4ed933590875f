//! Workloads that textbook backtracking finishes.

use std::sync::Arc;

use wordsearch_core::{Question, WordList};
use wordsearch_formats::limits::MAX_WORD_LETTERS;

use super::canvas::{Canvas, Drawn, as_text, find};

/// A hundred letters in about the proportions of English.
const ENGLISH: &[u8] = b"aaaaaaaabbcccddddeeeeeeeeeeeeffgghhhhhiiiiiiijkllllmmmnnnnnnoooooooppqrrrrrrssssssttttttttuuuvwwxyyz";

/// A planted word, or the same with one letter changed.
pub(super) fn text(canvas: &mut Canvas) -> Drawn {
    canvas.fill_from(canvas.bag_or(ENGLISH));
    let mut word = canvas.planted_word();
    if canvas.variant(&[true, false]) {
        return find(&word, Some(true));
    }
    let place = canvas.below(word.len());
    word[place] = canvas.letter();
    find(&word, None)
}

pub(super) fn one_letter(canvas: &mut Canvas) -> Drawn {
    find(&vec![b'a'; canvas.length], Some(canvas.length <= canvas.cells.len()))
}

/// A run of `a` that ends in two `b`, where the board's only two `b` are in opposite corners.
/// The second variant hides the pair in the middle, so that reversing the word is no help.
pub(super) fn near_miss(canvas: &mut Canvas) -> Drawn {
    let last = canvas.cells.len() - 1;
    (canvas.cells[0], canvas.cells[last]) = (b'b', b'b');
    let mut word = vec![b'a'; canvas.length.max(2)];
    let place = canvas.variant(&[word.len() - 2, (word.len() - 2) * 3 / 4]);
    word[place..][..2].fill(b'b');
    find(&word, (canvas.rows.max(canvas.columns) > 2).then_some(false))
}

/// The alphabet asked for. Without one: one letter, or two with a word half as long again, since
/// it has far fewer paths.
pub(super) fn count(canvas: &mut Canvas) -> Drawn {
    if canvas.letters.is_some() {
        canvas.fill_from(canvas.bag_or(b"a"));
    } else if canvas.variant(&[false, true]) {
        canvas.fill_from(b"aab".into());
        canvas.length = (canvas.length + canvas.length / 2).min(MAX_WORD_LETTERS);
    }
    (Question::Count(as_text(&canvas.planted_word())), None)
}

/// A sample of the dictionary, or made-up words if the dictionary is empty.
pub(super) fn list(canvas: &mut Canvas) -> Drawn {
    canvas.fill_from(canvas.bag_or(ENGLISH));
    let dictionary = Arc::clone(&canvas.dictionary);
    if !dictionary.is_empty() && canvas.length >= dictionary.len() {
        return (Question::Words(dictionary), None);
    }
    let words = (0..canvas.length).map(|_| match dictionary.len() {
        0 => (0..3 + canvas.below(8)).map(|_| char::from(canvas.letter())).collect(),
        count => dictionary.word(canvas.below(count)).to_owned(),
    });
    (Question::Words(Arc::new(WordList::new(words, dictionary.folding()))), None)
}
