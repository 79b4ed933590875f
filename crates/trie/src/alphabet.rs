//! Any alphabet, written in few enough codes that a set of them fits 32 bits.
//!
//! Up to 31 letters are one code each. Of more, the common ones still are. The codes that are left
//! are *escapes*, and a rare letter is an escape and then a fixed number of digits. To a search
//! such a letter is like the tile `Qu`: one cell, several codes.

use std::cmp::Reverse;

/// What labels an edge of the tree.
pub(crate) type Code = u8;

/// Follows the last letter of a word. It is also the number of other codes, and the digits' base.
pub(crate) const END: Code = 31;

/// Stands for a cell that no word can use.
pub(crate) const BLANK: Code = 32;

const BASE: usize = END as usize;

/// The codes for a list's numbered letters.
#[derive(Clone, Debug)]
pub(crate) struct Alphabet {
    /// Each letter's first code.
    heads: Vec<Code>,
    first_escape: Code,
    /// For each rare letter, the number that its digits spell.
    numbers: Vec<u32>,
    digits: u32,
}

impl Alphabet {
    /// Gives codes to the letters whose count is not zero.
    ///
    /// Common letters keep their order, so that a sorted list is still sorted in codes.
    pub(crate) fn new(counts: &[usize]) -> Self {
        let mut letters = Vec::with_capacity(BASE);
        letters.extend((0..counts.len()).filter(|&letter| counts[letter] > 0));
        let common = if letters.len() > BASE {
            put_common_first(&mut letters, counts)
        } else {
            letters.len()
        };
        let (mut heads, mut numbers, mut digits) = (vec![BLANK; counts.len()], Vec::new(), 0);
        (0..).zip(&letters[..common]).for_each(|(code, &letter)| heads[letter] = code);
        for (rank, &letter) in letters[common..].iter().enumerate() {
            let (escape, number) = (rank % (BASE - common), rank / (BASE - common));
            numbers.resize(counts.len(), 0);
            (heads[letter], numbers[letter]) = ((common + escape) as Code, number as u32);
            digits += u32::from(number == BASE.pow(digits));
        }
        Self { heads, first_escape: common as Code, numbers, digits }
    }

    /// The first code of a letter, or [`BLANK`] if it has none.
    #[inline]
    pub(crate) fn head(&self, letter: usize) -> Code {
        self.heads[letter]
    }

    /// Whether a first code is the whole of its letter.
    #[inline]
    pub(crate) fn is_whole(&self, head: Code) -> bool {
        head < self.first_escape
    }

    /// Appends the codes of `letters` and counts the letters. If one has no code, appends nothing.
    #[inline]
    pub(crate) fn encode(
        &self,
        letters: impl Iterator<Item = Option<usize>>,
        codes: &mut Vec<Code>,
    ) -> Option<usize> {
        let (start, mut length) = (codes.len(), 0);
        for letter in letters {
            let Some(letter) = letter.filter(|&letter| self.heads[letter] != BLANK) else {
                codes.truncate(start);
                return None;
            };
            codes.push(self.heads[letter]);
            if !self.is_whole(self.heads[letter]) {
                let mut number = self.numbers[letter];
                for _ in 0..self.digits {
                    codes.push((number % BASE as u32) as Code);
                    number /= BASE as u32;
                }
            }
            length += 1;
        }
        Some(length)
    }
}

/// Moves the letters that deserve a code of their own to the front, in order, and counts them.
fn put_common_first(letters: &mut [usize], counts: &[usize]) -> usize {
    let rarity = |&letter: &usize| (Reverse(counts[letter]), letter);
    letters.select_nth_unstable_by_key(BASE, rarity);
    letters[..BASE].sort_unstable_by_key(rarity);
    let (mut common, mut left) = (0, counts.iter().sum::<usize>());
    // A letter deserves one if it would use it at least half as much as an escape is used.
    while common < BASE - 1 && counts[letters[common]] >= left / (2 * (BASE - common)) {
        left -= counts[letters[common]];
        common += 1;
    }
    letters[..common].sort_unstable();
    common
}
