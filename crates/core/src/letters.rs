//! What counts as one letter.

use std::ops::RangeInclusive;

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
    is_plain_between(c.into(), c.into())
}

#[inline(always)]
fn is_plain_between(least: u32, most: u32) -> bool {
    let holds = |range: &RangeInclusive<u32>| *range.start() <= least && most <= *range.end();
    let [latin, cyrillic, chinese, others @ ..] = &PLAIN;
    holds(latin) || holds(cyrillic) || holds(chinese) || others.iter().any(holds)
}

/// Whether these code points are all [plain](is_plain). For one script, their bounds settle it.
#[inline(always)]
pub(crate) fn are_plain(codes: &[u32]) -> bool {
    let bounds = |(least, most): (u32, u32), &code: &u32| (code.min(least), code.max(most));
    let (least, most) = codes.iter().fold((u32::MAX, 0), bounds);
    is_plain_between(least, most) || codes.iter().all(|&code| is_plain_between(code, code))
}

/// Adds the code point of each character of `text`, and says whether they are all [plain](is_plain).
#[inline]
pub(crate) fn push_plain(text: &str, codes: &mut Vec<u32>) -> bool {
    let start = codes.len();
    Cpu::detect().run(
        #[inline(always)]
        || {
            if !push_even(text.as_bytes(), codes) {
                push_uneven(text.as_bytes(), codes);
            }
            are_plain(&codes[start..])
        },
    )
}

/// Adds the code points of UTF-8 in which every character takes two bytes, or every one three,
/// as in Russian or Chinese. It adds nothing, and returns `false`, for any other text.
#[inline(always)]
pub(crate) fn push_even(text: &[u8], codes: &mut Vec<u32>) -> bool {
    #[inline(always)]
    fn push<const WIDTH: usize>(text: &[u8], codes: &mut Vec<u32>) -> bool {
        // A first byte starts with as many ones as its character has bytes.
        let (characters, rest) = text.as_chunks::<WIDTH>();
        let is_first = |byte: u8| byte >> (7 - WIDTH) == (1 << (WIDTH + 1)) - 2;
        let is_even = text.first().is_some_and(|&byte| is_first(byte))
            && rest.is_empty()
            && characters.iter().fold(true, |all, bytes| all & is_first(bytes[0]));
        let code = |bytes: &[u8; WIDTH]| {
            let first = u32::from(bytes[0] & 0x7f >> WIDTH);
            bytes[1..].iter().fold(first, |code, &byte| code << 6 | u32::from(byte & 0x3f))
        };
        if is_even {
            codes.extend(characters.iter().map(code));
        }
        is_even
    }
    push::<2>(text, codes) || push::<3>(text, codes)
}

/// Adds the code points of any UTF-8. Where `chars` would guess wrong at each accent of a French
/// text, this has no branch to guess.
#[inline(always)]
pub(crate) fn push_uneven(text: &[u8], codes: &mut Vec<u32>) {
    let (start, mut count, mut before, mut has_longer) = (codes.len(), 0, 0, false);
    codes.resize(start + text.len(), 0);
    let room = &mut codes[start..];
    for byte in text.iter().map(|&byte| u32::from(byte)) {
        // The first of two bytes is written too, and then overwritten.
        room[count] =
            std::hint::select_unpredictable(byte < 0x80, byte, (before & 0x1f) << 6 | byte & 0x3f);
        (count, before, has_longer) =
            (count + usize::from(byte < 0xc0), byte, has_longer | (byte >= 0xe0));
    }
    codes.truncate(if has_longer { start } else { start + count });
    if has_longer {
        codes.extend(str::from_utf8(text).expect("it is UTF-8").chars().map(u32::from));
    }
}

/// A quick test that [`letters`] would give a text byte by byte. It may say no when that is so.
#[inline(always)]
pub(crate) fn is_one_byte_a_letter(bytes: &[u8]) -> bool {
    const EACH_BYTE: u64 = u64::MAX / 0xff;
    // A byte beyond ASCII has its top bit set, and CR or any below it sets that bit by borrowing.
    let faults = |eight: u64| eight | eight.wrapping_sub(u64::from(b'\r' + 1) * EACH_BYTE);
    // The last group of bytes overlaps the one before it, so no loop takes them one by one.
    let found = if let Some(last) = bytes.last_chunk::<16>() {
        // The compiler makes a few vector instructions of this.
        let above_cr = |byte: u8| byte.wrapping_sub(b'\r' + 1);
        let mut most = last.map(above_cr);
        for group in bytes.as_chunks::<16>().0 {
            most = std::array::from_fn(|index| most[index].max(above_cr(group[index])));
        }
        return most.iter().fold(true, |all, &byte| all & (byte < above_cr(0x80)));
    } else if let (Some(&first), Some(&last)) = (bytes.first_chunk(), bytes.last_chunk()) {
        faults(u64::from_ne_bytes(first)) | faults(u64::from_ne_bytes(last))
    } else if let (Some(&first), Some(&last)) = (bytes.first_chunk(), bytes.last_chunk()) {
        faults(u64::from(u32::from_ne_bytes(first)) << 32 | u64::from(u32::from_ne_bytes(last)))
    } else {
        return bytes.iter().all(|&byte| byte.is_ascii() && byte > b'\r');
    };
    found & (0x80 * EACH_BYTE) == 0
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
                assert_eq!(push_plain(&text, &mut codes), text.chars().all(is_plain), "{text:?}");
                assert!(codes[1..].iter().copied().eq(text.chars().map(u32::from)), "{text:?}");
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
