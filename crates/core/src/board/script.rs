//! Alphabets whose letters can be told apart by one byte.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, mask8x16, u8x16};

use crate::letters::plain_range;

/// The byte for a letter of a word that is not of the board's script.
pub(super) const FOREIGN: u8 = 0xfe;

/// A run of [plain](crate::letters::is_plain) characters that differ only in their low byte.
/// Latin with the accents of western Europe is one, and so are Greek, Cyrillic, Hebrew and Arabic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Script {
    first: u16,
    last: u16,
}

impl Script {
    pub(super) const LATIN: Self = Self { first: b'\r' as u16 + 1, last: FOREIGN as u16 - 1 };

    /// The script of a character that takes one or two bytes of UTF-8.
    #[inline(always)]
    pub(super) fn of(code: u32) -> Option<Self> {
        if Self::LATIN.holds(code) {
            return Some(Self::LATIN);
        }
        let (range, page) = (plain_range(code, code)?, code & !0xff);
        let (first, last) = (page.max(*range.start()), (page | 0xfd).min(*range.end()));
        (0x100..0x800).contains(&code).then_some(Self { first: first as u16, last: last as u16 })
    }

    #[inline(always)]
    pub(super) fn holds(self, code: u32) -> bool {
        code.wrapping_sub(self.first.into()) <= u32::from(self.last - self.first)
    }

    /// The bits that all its code points have besides their low byte.
    #[inline(always)]
    pub(super) fn page(self) -> u32 {
        u32::from(self.first) & !0xff
    }

    /// Adds the low byte of each character of a UTF-8 `text`, unless one is not of this script.
    pub(super) fn push(self, text: &[u8], bytes: &mut Vec<u8>) -> bool {
        let start = bytes.len();
        bytes.extend_from_slice(text);
        bytes.extend_from_slice(&[0; 16]);
        let (room, length) = (&mut bytes[start..], text.len());
        let count = dispatch!(Level::new(), simd => self.decode(simd, room, length));
        bytes.truncate(start + count.unwrap_or(0));
        count.is_some()
    }

    /// Decodes the first `length` bytes in place, sixteen at a time, and counts the characters.
    #[inline(always)]
    fn decode<S: Simd>(self, simd: S, room: &mut [u8], length: usize) -> Option<usize> {
        let (page, mut earlier, mut count) = ((self.first >> 8) as u8, u8x16::splat(simd, 0), 0);
        for start in (0..length).step_by(16) {
            let bytes = u8x16::from_slice(simd, &room[start..start + 16]);
            let before = std::mem::replace(&mut earlier, bytes).slide::<15>(bytes);
            // Two bytes are `110pppll 10llllll`, for the page and the low byte.
            let is_ascii = bytes.simd_lt(0x80);
            let low = is_ascii.select(bytes, before << 6 | bytes & 0x3f);
            let pages = is_ascii.select(u8x16::splat(simd, 0xc0), before & 0xfc);
            let is_ours = pages.simd_eq(0xc0 | page << 2)
                & low.simd_ge(self.first as u8)
                & low.simd_le(self.last as u8);
            let ends = bytes.simd_lt(0xc0).to_bitmask() & !(!0 << (length - start).min(16));
            if ends & !is_ours.to_bitmask() != 0 {
                return None;
            }
            low.compress(mask8x16::from_bitmask(simd, ends)).store_slice(&mut room[count..][..16]);
            count += ends.count_ones() as usize;
        }
        Some(count)
    }
}
