//! What counts as one letter.

use unicode_segmentation::UnicodeSegmentation;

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

/// Whether, among other plain characters, `c` is a whole letter that composition leaves alone.
///
/// These are the letters of the common scripts. Any other character takes the Unicode tables.
#[inline(always)]
pub(crate) fn is_plain(c: char) -> bool {
    if c < '\u{300}' {
        // CR joins a following LF.
        return c != '\r';
    }
    matches!(u32::from(c),
        0x388..=0x482 | 0x48a..=0x58f // Greek, Cyrillic, Armenian
        | 0x386 // the one Greek letter that stands apart
        | 0x5d0..=0x5f4 | 0x620..=0x64a | 0x671..=0x6d3 // Hebrew, Arabic
        | 0x904..=0x939 | 0xe01..=0xe30 | 0xe40..=0xe46 // Devanagari, Thai
        | 0x10a0..=0x10ff | 0x1200..=0x135a | 0x1e00..=0x1eff // Georgian, Ethiopic, Vietnamese
        | 0x3041..=0x3096 | 0x309b..=0x30ff | 0x3400..=0x9fff | 0xac00..=0xd7a3 // CJK
        | 0x1f300..=0x1f3fa | 0x1f400..=0x1faff // emoji
    )
}

/// Adds the code point of each character of `text`, and says whether they are all [plain](is_plain).
#[inline]
pub(crate) fn push_plain(text: &str, codes: &mut Vec<u32>) -> bool {
    let mut are_plain = true;
    codes.reserve(text.len());
    codes.extend(text.chars().inspect(|&c| are_plain &= is_plain(c)).map(u32::from));
    are_plain
}

/// A quick test that [`letters`] would give `text` byte by byte. It may say no when that is so.
#[inline(always)]
pub(crate) fn is_one_byte_a_letter(text: &str) -> bool {
    const EACH_BYTE: u64 = u64::MAX / 0xff;
    // A byte beyond ASCII has its top bit set, and CR or any below it sets that bit by borrowing.
    let faults = |eight: u64| eight | eight.wrapping_sub(u64::from(b'\r' + 1) * EACH_BYTE);
    let bytes = text.as_bytes();
    // The last group of bytes overlaps the one before it, so no loop takes them one by one.
    let found = if let Some(last) = bytes.last_chunk::<16>() {
        // The compiler makes one vector comparison of this.
        let is_plain =
            |group: &[u8; 16]| group.iter().fold(true, |all, &it| all & (it as i8 > b'\r' as i8));
        return is_plain(last) && bytes.as_chunks().0.iter().all(is_plain);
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
                assert_eq!(is_one_byte_a_letter(&text), is_plain, "{text:?}");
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
