//! Many words, stored end to end.

use crate::Folding;

/// An immutable list of words, with the folding under which they are compared with boards.
///
/// Words keep their order, spelling and repeats.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WordList {
    text: String,
    /// The byte of `text` at which each word ends.
    ends: Vec<usize>,
    folding: Folding,
}

impl WordList {
    /// A list of these words.
    pub fn new(words: impl IntoIterator<Item = impl AsRef<str>>, folding: Folding) -> Self {
        let mut list = Self { folding, ..Self::default() };
        for word in words {
            list.text.push_str(word.as_ref());
            list.ends.push(list.text.len());
        }
        list
    }

    /// How the words are compared with boards.
    pub fn folding(&self) -> Folding {
        self.folding
    }

    /// The number of words.
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// Whether there are no words.
    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    /// The word at `index` as it was spelled. Panics if there is none.
    #[inline]
    pub fn word(&self, index: usize) -> &str {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.text[start..self.ends[index]]
    }

    /// The words as they were spelled, in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> {
        (0..self.len()).map(|index| self.word(index))
    }
}
