//! Many words, stored end to end, with their letters folded and numbered.

use std::fmt;
use std::hash::{Hash, Hasher};

use crate::tiles::TileSet;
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
    spelled: Packed<String>,
    /// Each folded letter as a number, so that the trie reads a list without looking at text.
    /// `None` while the numbers are just the bytes of the spelled words.
    numbered: Option<Packed<Vec<u8>>>,
    other_letters: TileSet,
    letter_counts: Vec<usize>,
    folding: Folding,
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Packed<T> {
    content: T,
    /// The byte at which each word ends.
    ends: Vec<u32>,
}

impl WordList {
    /// A list of these words.
    ///
    /// # Panics
    ///
    /// If together they reach 4 GiB.
    pub fn new(words: impl IntoIterator<Item = impl AsRef<str>>, folding: Folding) -> Self {
        let mut spelled = Packed::<String>::default();
        for word in words {
            spelled.content.push_str(word.as_ref());
            spelled.ends.push(offset(spelled.content.len()));
        }
        spelled.content.shrink_to_fit();
        spelled.ends.shrink_to_fit();

        let (other_letters, letter_counts) = (TileSet::default(), vec![0; ASCII_LETTERS]);
        let mut list = Self { spelled, numbered: None, other_letters, letter_counts, folding };
        if is_its_own_numbering(&list.spelled.content, folding) {
            let counts = &mut list.letter_counts[..ASCII_LETTERS];
            list.spelled.content.bytes().for_each(|byte| counts[usize::from(byte & !MORE)] += 1);
        } else {
            list.number_letters();
        }
        list
    }

    fn number_letters(&mut self) {
        let mut content = Vec::with_capacity(self.spelled.content.len());
        let mut ends = Vec::with_capacity(self.len());
        let mut start = 0;
        for end in self.spelled.ends.iter().map(|&end| end as usize) {
            for letter in letters(&self.folding.apply(&self.spelled.content[start..end])) {
                let mut number = match *letter.as_bytes() {
                    [byte] => usize::from(byte),
                    _ => ASCII_LETTERS + self.other_letters.insert(letter).index(),
                };
                if number == self.letter_counts.len() {
                    self.letter_counts.push(0);
                }
                self.letter_counts[number] += 1;
                while number >= usize::from(MORE) {
                    content.push(number as u8 | MORE);
                    number >>= 7;
                }
                content.push(number as u8);
            }
            ends.push(offset(content.len()));
            start = end;
        }
        self.numbered = Some(Packed { content, ends });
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
        let Packed { content, ends } = &self.spelled;
        let start = index.checked_sub(1).map_or(0, |before| ends[before]);
        &content[start as usize..ends[index] as usize]
    }

    /// The words as they were spelled, in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> {
        (0..self.len()).map(|index| self.word(index))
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

    /// Each word as the numbers of its folded letters, in order.
    #[inline]
    pub fn numbered_words(&self) -> impl ExactSizeIterator<Item: Iterator<Item = usize> + Clone> {
        let (content, ends) = match &self.numbered {
            Some(numbered) => (&numbered.content[..], &numbered.ends),
            None => (self.spelled.content.as_bytes(), &self.spelled.ends),
        };
        let mut start = 0;
        ends.iter().map(move |&end| {
            Numbers(content[std::mem::replace(&mut start, end) as usize..end as usize].iter())
        })
    }

    /// The number of a folded letter, if some word holds it.
    #[inline]
    pub fn letter_number(&self, folded_letter: &str) -> Option<usize> {
        match *folded_letter.as_bytes() {
            [byte] => Some(usize::from(byte)).filter(|&number| self.letter_counts[number] > 0),
            _ => Some(ASCII_LETTERS + self.other_letters.get(folded_letter)?.index()),
        }
    }

    /// How often the letter of each number occurs in the list. Some numbers are not used.
    pub fn letter_counts(&self) -> &[usize] {
        &self.letter_counts
    }
}

#[inline]
fn offset(bytes: usize) -> u32 {
    u32::try_from(bytes).expect("a list holds less than 4 GiB")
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
            assert_numbers_are_the_folded_letters(&["a\r\n"], folding);
            assert_numbers_are_the_folded_letters(&["Fuß", "e\u{301}té", &many], folding);
        }
    }
}
