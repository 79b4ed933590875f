//! Which of 64 cells hold a letter, by vector comparisons.

use fearless_simd::prelude::*;
use fearless_simd::{u8x64, u32x16};

/// The code of a cell, as [`Codes`](wordsearch_core::Codes) stores it.
pub(crate) trait Code: Copy + Into<u32> {
    /// Bit `n` is set if `cells[n]` is `letter`.
    fn matches(simd: impl Simd, cells: &[Self; 64], letter: u32) -> u64;
}

impl Code for u8 {
    #[inline(always)]
    fn matches(simd: impl Simd, cells: &[u8; 64], letter: u32) -> u64 {
        let bits = u8x64::from_slice(simd, cells).simd_eq(letter as u8).to_bitmask();
        if letter <= u8::MAX.into() { bits } else { 0 }
    }
}

impl Code for u32 {
    #[inline(always)]
    fn matches(simd: impl Simd, cells: &[u32; 64], letter: u32) -> u64 {
        let mut bits = 0;
        for (index, part) in cells.as_chunks::<16>().0.iter().enumerate() {
            bits |= u32x16::from_slice(simd, part).simd_eq(letter).to_bitmask() << (16 * index);
        }
        bits
    }
}
