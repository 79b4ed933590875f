//! Any alphabet, written in few enough codes that a set of them fits 32 bits.
//!
//! The 30 commonest letters are one code each. Every other letter is [`ESCAPE`] and then a fixed
//! number of digits. To a search such a letter is like the tile `Qu`: one cell, several codes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// What labels an edge of the tree.
pub(crate) type Code = u8;

/// Begins a rare letter. It is also the number of common letters, and the base of the digits.
pub(crate) const ESCAPE: Code = 30;

/// Follows the last letter of a word.
pub(crate) const END: Code = 31;

/// Stands for a cell that no word can use.
pub(crate) const BLANK: Code = 32;

const BASE: usize = ESCAPE as usize;

/// The codes for a list's numbered letters.
#[derive(Clone, Debug)]
pub(crate) struct Alphabet {
    /// Each letter's first code.
    heads: Vec<Code>,
    /// Each letter's place among the rare ones.
    rare_ranks: Vec<u32>,
    digits: u32,
}

impl Alphabet {
    /// Gives codes to the letters whose count is not zero.
    ///
    /// Common letters keep their order, so that a sorted list is still sorted in codes.
    pub(crate) fn new(letter_counts: &[usize]) -> Self {
        let mut heads = vec![BLANK; letter_counts.len()];
        let mut commonest = BinaryHeap::with_capacity(BASE + 1);
        let mut rare_ranks = Vec::new();
        let mut rare_count = 0_u32;
        for (letter, &count) in letter_counts.iter().enumerate().filter(|(_, count)| **count > 0) {
            commonest.push((Reverse(count), letter));
            if commonest.len() > BASE
                && let Some((_, rare)) = commonest.pop()
            {
                rare_ranks.resize(letter_counts.len(), 0);
                (heads[rare], rare_ranks[rare]) = (ESCAPE, rare_count);
                rare_count += 1;
            }
        }
        let mut common = commonest.into_vec();
        common.sort_unstable_by_key(|&(_, letter)| letter);
        (0..).zip(common).for_each(|(code, (_, letter))| heads[letter] = code);
        let digits =
            rare_count.saturating_sub(1).checked_ilog(BASE as u32).map_or(0, |log| log + 1);
        Self { heads, rare_ranks, digits }
    }

    /// The first code of a letter, or [`BLANK`] if it has none.
    #[inline]
    pub(crate) fn head(&self, letter: usize) -> Code {
        self.heads[letter]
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
            match letter.map(|letter| (letter, self.heads[letter])) {
                Some((_, head @ ..ESCAPE)) => codes.push(head),
                Some((letter, ESCAPE)) => self.encode_rare(letter, codes),
                _ => {
                    codes.truncate(start);
                    return None;
                }
            }
            length += 1;
        }
        Some(length)
    }

    #[cold]
    fn encode_rare(&self, letter: usize, codes: &mut Vec<Code>) {
        codes.push(ESCAPE);
        let mut rank = self.rare_ranks[letter] as usize;
        for _ in 0..self.digits {
            codes.push((rank % BASE) as Code);
            rank /= BASE;
        }
    }
}
