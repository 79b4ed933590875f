//! What counts as one letter.

use std::ops::RangeInclusive;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16, u8x32, u32x8};
use unicode_segmentation::UnicodeSegmentation;

use crate::Cpu;

/// Splits text into what a reader sees as single letters (extended grapheme clusters).
pub fn letters(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let mut characters = rest.chars();
        let first = characters.next()?;
        // The Unicode tables are slow to say that two characters do not join.
        let length = match characters.next() {
            Some(next) if !is_plain(first) || !is_plain(next) => rest.graphemes(true).next()?.len(),
            _ => first.len_utf8(),
        };
        let letter;
        (letter, rest) = rest.split_at(length);
        Some(letter)
    })
}

/// The letters of the common scripts. Any other character takes the Unicode tables.
const PLAIN: [RangeInclusive<u32>; 20] = [
    0x0e..=0x2ff,      // Latin
    0x388..=0x482,     // Greek and Cyrillic
    0x3400..=0x9fff,   // Chinese
    0x00..=0x0c,       // the controls but CR, which joins a following LF
    0x386..=0x386,     // the one Greek letter that stands apart
    0x48a..=0x58f,     // more Cyrillic, and Armenian
    0x5d0..=0x5f4,     // Hebrew
    0x620..=0x64a,     // Arabic
    0x671..=0x6d3,     // more Arabic
    0x904..=0x939,     // Devanagari
    0xe01..=0xe30,     // Thai
    0xe40..=0xe46,     // more Thai
    0x10a0..=0x10ff,   // Georgian
    0x1200..=0x135a,   // Ethiopic
    0x1e00..=0x1eff,   // Vietnamese
    0x3041..=0x3096,   // hiragana
    0x309b..=0x30ff,   // katakana
    0xac00..=0xd7a3,   // Korean
    0x1f300..=0x1f3fa, // emoji
    0x1f400..=0x1faff, // more emoji
];

/// Whether, among other plain characters, `c` is a whole letter that composition leaves alone.
#[inline]
pub(crate) fn is_plain(c: char) -> bool {
    plain_range(c.into(), c.into()).is_some()
}

/// The range of plain characters that holds all these code points.
#[inline(always)]
pub(crate) fn plain_range(least: u32, most: u32) -> Option<&'static RangeInclusive<u32>> {
    let holds = |range: &&RangeInclusive<u32>| *range.start() <= least && most <= *range.end();
    let (common, others) = PLAIN.split_at(3);
    common.iter().find(holds).or_else(|| others.iter().find(holds))
}

/// Adds the code point of each character of `text`, unless one is not [plain](is_plain).
pub(crate) fn push_plain(text: &str, codes: &mut Vec<u32>) -> bool {
    let start = codes.len();
    let is_decoded = match text.starts_with(|first: char| first.len_utf8() < 3) {
        true => push_uneven(text, codes),
        false => push_triples(text.as_bytes(), codes),
    };
    if !is_decoded {
        codes.truncate(start);
        codes.extend(text.chars().map(u32::from));
    }
    let are_plain = are_plain(&codes[start..]);
    if !are_plain {
        codes.truncate(start);
    }
    are_plain
}

/// Whether all these code points are [plain](is_plain). For one script, their bounds settle it.
pub(crate) fn are_plain(codes: &[u32]) -> bool {
    let bounds = |(least, most): (u32, u32), &code: &u32| (code.min(least), code.max(most));
    let (least, most) = Cpu::detect().run(
        #[inline(always)]
        || codes.iter().fold((u32::MAX, 0), bounds),
    );
    plain_range(least, most).is_some()
        || codes.iter().all(|&code| plain_range(code, code).is_some())
}

/// Adds the code points of UTF-8 that is eight or more characters of three bytes each, as in
/// Chinese. For any other text it returns `false`, and what it added means nothing.
pub(crate) fn push_triples(text: &[u8], codes: &mut Vec<u32>) -> bool {
    let (start, (triples, rest)) = (codes.len(), text.as_chunks());
    if !rest.is_empty() || triples.len() < 8 {
        return false;
    }
    codes.resize(start + triples.len(), 0);
    dispatch!(Level::new(), simd => decode_triples(simd, triples, &mut codes[start..]))
}

/// Takes eight characters at a time. The last eight may overlap those before them.
#[inline(always)]
fn decode_triples<S: Simd>(simd: S, triples: &[[u8; 3]], codes: &mut [u32]) -> bool {
    // Each character goes to a lane of its own, from the first 16 of the bytes or the last 16.
    let places =
        u8x32::from_fn(simd, |byte| (byte % 16 / 4 * 3 + byte % 4 + byte / 16 * 4) as u8 % 16);
    let mut odd_bits = u32x8::splat(simd, 0);
    for first in (0..triples.len()).step_by(8).map(|first| first.min(triples.len() - 8)) {
        let bytes = triples[first..first + 8].as_flattened();
        let both =
            u8x16::from_slice(simd, &bytes[..16]).combine(u8x16::from_slice(simd, &bytes[8..]));
        let lanes: u32x8<S> = both.swizzle_dyn_within_blocks(places).bitcast();
        odd_bits |= lanes & 0xf0 ^ 0xe0;
        let eight = (lanes & 0xf) << 12 | lanes >> 2 & 0xfc0 | lanes >> 16 & 0x3f;
        eight.store_slice(&mut codes[first..first + 8]);
    }
    cfg!(target_endian = "little") && odd_bits.simd_eq(0).all_true()
}

/// As [`push_triples`], for characters of one or two bytes. Where `chars` would guess wrong at each
/// accent of a Polish text, this has no branch to guess.
#[inline(always)]
fn push_uneven(text: &str, codes: &mut Vec<u32>) -> bool {
    let (start, mut count, mut before, mut has_longer) = (codes.len(), 0, 0, false);
    codes.resize(start + text.len(), 0);
    let room = &mut codes[start..];
    for byte in text.bytes().map(u32::from) {
        // The first of two bytes is written too, and then overwritten.
        room[count] =
            std::hint::select_unpredictable(byte < 0x80, byte, (before & 0x1f) << 6 | byte & 0x3f);
        (count, before, has_longer) =
            (count + usize::from(byte < 0xc0), byte, has_longer | (byte >= 0xe0));
    }
    codes.truncate(start + count);
    !has_longer
}

/// A quick test that [`letters`] would give a text byte by byte. It may say no when that is so.
#[inline(always)]
pub(crate) fn is_one_byte_a_letter(bytes: &[u8]) -> bool {
    let four = |at: usize| u32::from_le_bytes(*bytes[at..].first_chunk().expect("it is in range"));
    // The top bit of some byte is set if one is beyond ASCII, or is not above CR.
    let odd_bits = |four: u32| (four | four.wrapping_sub(0x0e0e_0e0e)) & 0x8080_8080;
    match bytes.len() {
        // Four pieces that overlap cover a word of any usual length, with no loop to guess.
        length @ 4..=16 => {
            let (last, inset) = (length - 4, length / 8 * 4);
            let ends = odd_bits(four(0)) | odd_bits(four(last));
            ends | odd_bits(four(inset)) | odd_bits(four(last - inset)) == 0
        }
        // Read with a sign, a byte beyond ASCII is below CR too.
        _ => bytes.iter().fold(true, |all, byte| all & (byte.cast_signed() > b'\r'.cast_signed())),
    }
}

#[cfg(test)]
mod tests {
    use unicode_normalization::char::canonical_combining_class;
    use unicode_normalization::{IsNormalized, is_nfc_quick};

    use super::*;

    #[test]
    fn letters_are_grapheme_clusters() {
        for text in ["", "abc", "e\u{301}a", "ae\u{301}", "a\r\nb\r", "🇩🇪🇫🇷x", "👩‍👩‍👧a", "한글"]
        {
            assert!(letters(text).eq(text.graphemes(true)), "{text:?}");
        }
    }

    #[test]
    fn one_odd_character_is_noticed_wherever_it_stands() {
        for (before, after) in (0..40).flat_map(|before| (0..40).map(move |after| (before, after)))
        {
            for (odd, is_plain) in [("", true), ("\x7f", true), ("\r\n", false), ("é", false)] {
                let text = ["a".repeat(before), odd.to_owned(), "~".repeat(after)].concat();
                assert_eq!(is_one_byte_a_letter(text.as_bytes()), is_plain, "{text:?}");
            }
        }
    }

    #[test]
    fn text_of_any_mix_is_decoded() {
        let characters = ['a', 'é', 'я', '語', '🌀', '\u{301}', '\r'];
        for (usual, odd) in characters.iter().flat_map(|&usual| characters.map(|odd| (usual, odd)))
        {
            for (before, after) in
                (0..40).flat_map(|before| [0, 1, 2, 15, 16, 33].map(|after| (before, after)))
            {
                let text = String::from_iter(
                    [vec![usual; before], vec![odd], vec![usual; after]].concat(),
                );
                let mut codes = vec![7];
                let is_added = push_plain(&text, &mut codes);
                assert_eq!(is_added, text.chars().all(is_plain), "{text:?}");
                let added = text.chars().filter(|_| is_added).map(u32::from);
                assert!(codes[1..].iter().copied().eq(added), "{text:?}");
            }
        }
    }

    #[test]
    fn no_plain_character_joins_or_composes() {
        for c in ('\0'..=char::MAX).filter(|&c| is_plain(c)) {
            // One neighbour of each kind that Unicode's rules for joining tell apart.
            let neighbours = ['a', '\n', c, '가', '각', 'क', '🌀'];
            let text =
                String::from_iter(neighbours.into_iter().flat_map(|other| [c, other]).chain([c]));
            assert_eq!(text.graphemes(true).count(), text.chars().count(), "{c:?}");
            assert_eq!(is_nfc_quick([c].into_iter()), IsNormalized::Yes, "{c:?}");
            assert_eq!(canonical_combining_class(c), 0, "{c:?}");
        }
    }
}
