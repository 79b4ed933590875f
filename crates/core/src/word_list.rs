//! Many words, stored end to end, with their letters folded and numbered.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

use crate::codes::Compounds;
use crate::symbol::Numbering;
use crate::texts::{Texts, offset};
use crate::verify::verify_folded;
use crate::{Board, Cell, Folding, PathError, letters};

/// An ASCII letter's number is its byte. Other letters are numbered on from here.
const ASCII_LETTERS: usize = 128;

/// Numbers are stored seven bits to a byte, and this bit says that more follow.
const MORE: u8 = 0x80;

/// An immutable list of words, with the folding under which they are compared with boards.
///
/// Words keep their order, spelling and repeats.
///
/// ```
/// use wordsearch_core::{Folding, WordList};
///
/// let list = WordList::new(["Tea", "team"], Folding::EXACT.ignore_case(true));
/// assert_eq!((list.len(), list.word(0)), (2, "Tea"));
/// ```
#[derive(Clone)]
pub struct WordList {
    spelled: Texts,
    folding: Folding,
    /// Made when a trie first asks for it.
    numbered: OnceLock<Box<NumberedList>>,
}

/// Each folded letter as a number, so that the trie reads a list without looking at text.
#[derive(Clone, Default)]
struct NumberedList {
    /// The numbers, and the byte at which each word ends. Both are empty if the numbers are just
    /// the bytes of the spelled words.
    numbers: Vec<u8>,
    ends: Vec<u32>,
    compounds: Compounds,
    other_letters: Numbering,
    letter_counts: Vec<usize>,
}

impl NumberedList {
    fn new(spelled: &Texts, folding: Folding) -> Self {
        let mut list = Self { letter_counts: vec![0; ASCII_LETTERS], ..Self::default() };
        if is_its_own_numbering(&spelled.joined, folding) {
            let counts = &mut list.letter_counts[..ASCII_LETTERS];
            spelled.joined.bytes().for_each(|byte| counts[usize::from(byte & !MORE)] += 1);
            return list;
        }
        list.numbers.reserve(spelled.joined.len());
        list.ends.reserve(spelled.ends.len());
        // The number of the latest character with each low byte, which spares folding it again.
        let mut latest = [('\0', 0); 256];
        for word in spelled.iter() {
            let start = list.numbers.len();
            let is_plain = word.chars().all(|c| {
                let known = &mut latest[usize::from(c as u8)];
                if known.0 != c {
                    let Some(folded) = folding.apply_to_plain(c) else { return false };
                    *known = (c, list.number(folded.into()));
                }
                list.push(known.1);
                true
            });
            if !is_plain {
                Numbers(list.numbers[start..].iter()).for_each(|it| list.letter_counts[it] -= 1);
                list.numbers.truncate(start);
                for letter in letters(&folding.apply(word)) {
                    let code = list.compounds.insert(letter);
                    let number = list.number(code);
                    list.push(number);
                }
            }
            list.ends.push(offset(list.numbers.len()));
        }
        list
    }

    fn number(&mut self, code: u32) -> usize {
        let number = match code as usize {
            ascii @ ..ASCII_LETTERS => ascii,
            _ => ASCII_LETTERS + self.other_letters.insert(code).index(),
        };
        self.letter_counts.resize(self.letter_counts.len().max(number + 1), 0);
        number
    }

    #[inline(always)]
    fn push(&mut self, mut number: usize) {
        self.letter_counts[number] += 1;
        while number >= usize::from(MORE) {
            self.numbers.push(number as u8 | MORE);
            number >>= 7;
        }
        self.numbers.push(number as u8);
    }
}

impl WordList {
    /// A list of these words.
    ///
    /// # Panics
    ///
    /// If together they reach 4 GiB.
    pub fn new(words: impl IntoIterator<Item = impl AsRef<str>>, folding: Folding) -> Self {
        const BYTES_FOR_A_WORD: usize = 16;
        /// A shorter list is not worth the time that giving back its spare room takes.
        const LONG_LIST: usize = 1 << 12;

        let words = words.into_iter();
        let mut spelled =
            Texts::with_capacity(words.size_hint().0.min(LONG_LIST), BYTES_FOR_A_WORD);
        words.for_each(|word| spelled.push(word.as_ref()));
        if spelled.ends.len() > LONG_LIST {
            spelled.joined.shrink_to_fit();
            spelled.ends.shrink_to_fit();
        }
        Self { spelled, folding, numbered: OnceLock::new() }
    }

    #[inline]
    fn numbered(&self) -> &NumberedList {
        self.numbered.get_or_init(|| Box::new(NumberedList::new(&self.spelled, self.folding)))
    }

    /// How the words are compared with boards.
    pub fn folding(&self) -> Folding {
        self.folding
    }

    /// The number of words.
    pub fn len(&self) -> usize {
        self.spelled.ends.len()
    }

    /// Whether there are no words.
    pub fn is_empty(&self) -> bool {
        self.spelled.ends.is_empty()
    }

    /// The word at `index` as it was spelled.
    ///
    /// # Panics
    ///
    /// If there is none.
    #[inline]
    pub fn word(&self, index: usize) -> &str {
        self.spelled.get(index)
    }

    /// The words as they were spelled, in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> {
        self.spelled.iter()
    }

    /// [`verify_path`](crate::verify_path) under this list's folding, which is how a search for
    /// the list reads the board. Whether `word` is in the list is not checked.
    ///
    /// # Errors
    ///
    /// The first rule that the path breaks.
    pub fn verify_path(&self, board: &Board, word: &str, path: &[Cell]) -> Result<(), PathError> {
        verify_folded(board, self.folding, word, path)
    }

    /// The words at some indexes, each once and sorted by code point, with what came with them.
    #[doc(hidden)]
    pub fn sorted<T>(&self, found: Vec<(usize, T)>) -> impl Iterator<Item = (String, T)> {
        // The first sixteen bytes, as a number, settle nearly all comparisons.
        let keyed = |(index, rest)| {
            let (word, mut head) = (self.word(index), [0; 16]);
            let length = word.len().min(head.len());
            head[..length].copy_from_slice(&word.as_bytes()[..length]);
            ((u128::from_be_bytes(head), word), rest)
        };
        let mut found = Vec::from_iter(found.into_iter().map(keyed));
        found.sort_unstable_by_key(|&(key, _)| key);
        found.dedup_by_key(|&mut (key, _)| key);
        found.into_iter().map(|((_, word), rest)| (word.to_owned(), rest))
    }

    /// Each word as the numbers of its folded letters, in order.
    #[inline]
    pub fn numbered_words(&self) -> impl ExactSizeIterator<Item: Iterator<Item = usize> + Clone> {
        let (content, ends) = match self.numbered() {
            list if list.ends.is_empty() => (self.spelled.joined.as_bytes(), &self.spelled.ends),
            list => (&list.numbers[..], &list.ends),
        };
        let mut start = 0;
        ends.iter().map(move |&end| {
            Numbers(content[std::mem::replace(&mut start, end) as usize..end as usize].iter())
        })
    }

    /// The number of a folded letter, if some word holds it.
    #[inline]
    pub fn letter_number(&self, folded_letter: &str) -> Option<usize> {
        let list = self.numbered();
        let number = match list.compounds.code(folded_letter)? as usize {
            ascii @ ..ASCII_LETTERS => ascii,
            code => ASCII_LETTERS + list.other_letters.get(code as u32)?.index(),
        };
        (list.letter_counts[number] > 0).then_some(number)
    }

    /// How often the letter of each number occurs in the list. Some numbers are not used.
    pub fn letter_counts(&self) -> &[usize] {
        &self.numbered().letter_counts
    }
}

/// Whether every byte is a whole letter that folding leaves alone. (CR LF is one letter.)
fn is_its_own_numbering(text: &str, folding: Folding) -> bool {
    let changes = |byte: u8| {
        !byte.is_ascii() | (byte == b'\r') | (folding.ignores_case() & byte.is_ascii_uppercase())
    };
    // Without an early exit the loop is vectorised.
    !text.bytes().fold(false, |any, byte| any | changes(byte))
}

#[derive(Clone)]
struct Numbers<'a>(std::slice::Iter<'a, u8>);

impl Iterator for Numbers<'_> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let mut byte = *self.0.next()?;
        if byte < MORE {
            return Some(usize::from(byte));
        }
        let (mut number, mut shift) = (usize::from(byte & !MORE), 7);
        while byte >= MORE {
            byte = *self.0.next()?;
            number |= usize::from(byte & !MORE) << shift;
            shift += 7;
        }
        Some(number)
    }
}

impl Default for WordList {
    fn default() -> Self {
        Self::new([""; 0], Folding::default())
    }
}

/// Lists are equal when they are spelled alike and have the same folding.
impl PartialEq for WordList {
    fn eq(&self, other: &Self) -> bool {
        self.folding == other.folding && self.spelled == other.spelled
    }
}

impl Eq for WordList {}

impl Hash for WordList {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.folding, &self.spelled).hash(state);
    }
}

impl fmt::Debug for WordList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = Vec::from_iter(self.iter());
        f.debug_struct("WordList").field("words", &words).field("folding", &self.folding).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_numbers_are_the_folded_letters(words: &[&str], folding: Folding) {
        let list = WordList::new(words, folding);
        assert!(list.iter().eq(words.iter().copied()));
        let mut counts = vec![0; list.letter_counts().len()];
        for (word, numbers) in words.iter().zip(list.numbered_words()) {
            let folded = folding.apply(word);
            let expected = letters(&folded).map(|letter| list.letter_number(letter).unwrap());
            assert!(numbers.clone().eq(expected), "{word:?}");
            numbers.for_each(|number| counts[number] += 1);
        }
        assert_eq!(counts, list.letter_counts());
        assert_eq!(list.letter_number("~"), None);
    }

    #[test]
    fn words_are_numbered_as_they_fold() {
        let many: String = ('\u{4e00}'..'\u{9fff}').collect();
        for folding in [Folding::EXACT, Folding::EXACT.ignore_case(true).ignore_accents(true)] {
            assert_numbers_are_the_folded_letters(&["cat", "", "Cat"], folding);
            assert_numbers_are_the_folded_letters(&["a\r\n", "\0", "яи\u{306}", "Ā\0"], folding);
            assert_numbers_are_the_folded_letters(&["Fuß", "e\u{301}té", &many], folding);
        }
    }
}
