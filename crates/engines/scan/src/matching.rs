//! The words of a plane, 64 cells at a time: which hold a letter, and which begin a row.

use fearless_simd::prelude::*;
use fearless_simd::{u8x64, u32x16};

/// The code of a cell, as [`Codes`](wordsearch_core::Codes) stores it.
pub(crate) trait Code: Copy + Eq + Into<u32> {
    /// What fills a board's last block. It matches no letter.
    const PADDING: Self;

    /// Bit `n` is set if `cells[n]` is `letter`.
    fn matches(simd: impl Simd, cells: &[Self; 64], letter: Self) -> u64;
}

impl Code for u8 {
    const PADDING: Self = Self::MAX;

    #[inline(always)]
    fn matches(simd: impl Simd, cells: &[u8; 64], letter: u8) -> u64 {
        u8x64::from_slice(simd, cells).simd_eq(letter).to_bitmask()
    }
}

impl Code for u32 {
    const PADDING: Self = Self::MAX;

    #[inline(always)]
    fn matches(simd: impl Simd, cells: &[u32; 64], letter: u32) -> u64 {
        let mut bits = 0;
        for (index, part) in cells.as_chunks::<16>().0.iter().enumerate() {
            bits |= u32x16::from_slice(simd, part).simd_eq(letter).to_bitmask() << (16 * index);
        }
        bits
    }
}

/// The plane of the first cell of each row, a word at a time, for up to 64 columns.
pub(crate) struct RowStarts {
    columns: usize,
    /// The first word. Each later one is this, moved along.
    first_word: u64,
    /// How far that is for the next word, and by how much it falls behind with each.
    offset: usize,
    lag: usize,
}

impl RowStarts {
    #[inline(always)]
    pub(crate) fn new(columns: usize) -> Self {
        /// For each width up to 64, the first word and the lag.
        static NARROW: [(u64, usize); 65] = {
            let (mut table, mut width) = ([(0, 0); 65], 1);
            while width <= 64 {
                let mut cell = 0;
                while cell < 64 {
                    table[width] = (table[width].0 | 1 << cell, 64 % width);
                    cell += width;
                }
                width += 1;
            }
            table
        };
        let (first_word, lag) = NARROW[columns];
        Self { columns, first_word, offset: 0, lag }
    }

    #[inline(always)]
    pub(crate) fn next_word(&mut self) -> u64 {
        let word = self.first_word << self.offset;
        self.offset =
            self.offset + if self.offset < self.lag { self.columns } else { 0 } - self.lag;
        word
    }
}

/// The first cell of a plane that is not before `from`.
#[inline(always)]
pub(crate) fn next_cell(words: &[u64], from: usize) -> Option<usize> {
    let mut index = from / 64;
    let mut bits = words.get(index)? & u64::MAX << (from % 64);
    while bits == 0 {
        index += 1;
        bits = *words.get(index)?;
    }
    Some(index * 64 + bits.trailing_zeros() as usize)
}

/// The cells of a plane, in order.
pub(crate) fn cells_of(words: &[u64]) -> impl Iterator<Item = usize> {
    std::iter::successors(next_cell(words, 0), |cell| next_cell(words, cell + 1))
}

#[inline(always)]
pub(crate) fn times<T: PartialEq>(letters: &[T], letter: T) -> usize {
    letters.iter().map(|other| u32::from(*other == letter)).sum::<u32>() as usize
}
