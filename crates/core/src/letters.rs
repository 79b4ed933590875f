//! What counts as one letter, and when two letters count as the same.

use std::borrow::Cow;

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{decompose_compatible, is_combining_mark};
use unicode_segmentation::UnicodeSegmentation;

/// Splits text into what a reader sees as single letters (extended grapheme clusters).
pub fn letters(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let length = match rest.as_bytes() {
            [] => return None,
            // Of two ASCII characters only CR LF join, and the Unicode tables are slow to say so.
            [_] | [0..=0x0c | 0x0e..=0x7f, 0..=0x7f, ..] => 1,
            _ => rest.graphemes(true).next()?.len(),
        };
        let letter;
        (letter, rest) = rest.split_at(length);
        Some(letter)
    })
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

/// Which differences between letters a search overlooks.
///
/// Composed and decomposed forms of a letter are always the same letter.
///
/// ```
/// let folding = wordsearch_core::Folding::EXACT.ignore_case(true).ignore_accents(true);
/// assert_eq!(folding.apply("Cœur"), folding.apply("COEUR"));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(default, deny_unknown_fields)
)]
pub struct Folding {
    ignore_case: bool,
    ignore_accents: bool,
}

impl Folding {
    /// Letter case and accents both matter.
    pub const EXACT: Self = Self { ignore_case: false, ignore_accents: false };

    /// Overlooks letter case, by full Unicode folding: `Fuß` is `FUSS`.
    #[must_use]
    pub const fn ignore_case(self, ignore: bool) -> Self {
        Self { ignore_case: ignore, ..self }
    }

    /// Overlooks the diacritics and strokes of letters, and parts ligatures: `é` is `e`, `ł` is `l`,
    /// `œ` is `oe` and `ﬁ` is `fi`. The form that a letter takes at the end of a word, such as `ם` or
    /// `ς`, is the ordinary one. Symbols such as `≠` stay as they are.
    #[must_use]
    pub const fn ignore_accents(self, ignore: bool) -> Self {
        Self { ignore_accents: ignore, ..self }
    }

    /// Whether letter case is overlooked.
    pub const fn ignores_case(self) -> bool {
        self.ignore_case
    }

    /// Whether diacritics are overlooked.
    pub const fn ignores_accents(self) -> bool {
        self.ignore_accents
    }

    /// The form of `text` that is compared. Two texts match when these forms are equal.
    #[inline]
    pub fn apply(self, text: &str) -> Cow<'_, str> {
        if text.is_ascii() {
            self.apply_to_ascii(text)
        } else {
            self.apply_beyond_ascii(text).into()
        }
    }

    #[inline]
    pub(crate) fn apply_to_ascii(self, text: &str) -> Cow<'_, str> {
        let changes = self.ignore_case && text.bytes().any(|byte| byte.is_ascii_uppercase());
        if changes { text.to_ascii_lowercase().into() } else { text.into() }
    }

    fn apply_beyond_ascii(self, text: &str) -> String {
        match (self.ignore_case, self.ignore_accents) {
            (false, false) => text.nfc().collect(),
            (true, false) => text.nfd().default_case_fold().nfc().collect(),
            (false, true) => without_accents(text.nfd()).nfc().collect(),
            (true, true) => without_accents(text.nfd().default_case_fold().nfd()).nfc().collect(),
        }
    }
}

/// Takes the diacritics and strokes off the letters of decomposed text, and parts its ligatures.
fn without_accents(decomposed: impl Iterator<Item = char>) -> String {
    let (mut plain, mut is_on_letter) = (String::new(), false);
    let mut push = |c: char| {
        if !is_combining_mark(c) {
            is_on_letter = c.is_alphabetic();
        }
        match c {
            '\0'..='\x7f' => plain.push(c),
            // The stroke through `≠` is no accent, and a lone accent is still a tile.
            _ if is_diacritic(c) && is_on_letter => {}
            _ => match plain_letters(c) {
                Some(letters) => plain.push_str(letters),
                None => plain.push(c),
            },
        }
    };
    for c in decomposed {
        if is_ligature(c) { decompose_compatible(c, &mut push) } else { push(c) }
    }
    plain
}

/// Only the blocks of diacritics: other marks, such as Indic vowel signs, are spelling.
fn is_diacritic(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}' | '\u{1ab0}'..='\u{1aff}' | '\u{1dc0}'..='\u{1dff}' | '\u{fe20}'..='\u{fe2f}')
}

/// The Latin and Armenian ligatures and digraphs, and Arabic positional forms, that Unicode can
/// decompose.
fn is_ligature(c: char) -> bool {
    matches!(c, 'Ĳ' | 'ĳ' | 'Ǆ'..='ǌ' | 'Ǳ'..='ǳ' | 'ﬀ'..='ﬆ' | 'և' | 'ﬓ'..='ﬗ' | '\u{fe80}'..='\u{fefc}')
}

/// The plain letters of a stroked letter, ligature or final form that Unicode does not decompose.
fn plain_letters(c: char) -> Option<&'static str> {
    const STROKED: &str = "ⱥȺƀɃȼȻđĐɇɆǥǤħĦɨƗıɉɈłŁƚȽŀĿøØɍɌŧŦʉɄɏɎƶƵ";
    const PLAIN: &str = "aAbBcCdDeEgGhHiIijJlLlLlLoOrRtTuUyYzZ";
    Some(match c {
        'æ' => "ae",
        'Æ' => "AE",
        'œ' => "oe",
        'Œ' => "OE",
        'ς' => "σ",
        '\u{5da}' => "\u{5db}",
        '\u{5dd}' => "\u{5de}",
        '\u{5df}' => "\u{5e0}",
        '\u{5e3}' => "\u{5e4}",
        '\u{5e5}' => "\u{5e6}",
        _ => &PLAIN[STROKED.chars().position(|stroked| stroked == c)?..][..1],
    })
}

#[cfg(test)]
mod tests {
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
    fn folding_overlooks_only_what_it_is_told_to() {
        let (case, accents) =
            (Folding::EXACT.ignore_case(true), Folding::EXACT.ignore_accents(true));
        assert_eq!(Folding::EXACT.apply("E\u{301}"), "É");
        assert_eq!(case.apply("Fuß É"), "fuss é");
        assert_eq!(case.apply("ı"), "ı");
        assert_eq!(accents.apply("Été Łoś cœur ılık"), "Ete Los coeur ilik");
        assert_eq!(accents.apply("कि"), "कि");
        assert_eq!(accents.apply("\u{301}"), "\u{301}");
    }

    #[test]
    fn ligatures_are_parted_and_strokes_come_off() {
        let accents = Folding::EXACT.ignore_accents(true);
        assert_eq!(accents.apply("ﬁ ﬄ ﬅ ĳ Ĳ ǅ ǈ ǳ ǽ և"), "fi ffl st ij IJ Dz Lj dz ae եւ");
        assert_eq!(accents.apply("ⱥ Đ ɨ ı Ł ŀ Ǿ Ƶ"), "a D i i L l O Z");
        assert_eq!(accents.apply("ς ךםןףץ \u{fee2}"), "σ כמנפצ \u{645}");
        assert_eq!(accents.apply("ß ² ™ ①"), "ß ² ™ ①");
    }

    #[test]
    fn no_character_but_a_letter_loses_its_mark() {
        let accents = Folding::EXACT.ignore_accents(true);
        for symbol in ('\0'..'\u{3000}').filter(|c| !c.is_alphabetic()).map(String::from) {
            assert_eq!(accents.apply(&symbol), Folding::EXACT.apply(&symbol));
        }
        assert_eq!(accents.apply("é≠a=\u{338}"), "e≠a≠");
    }

    /// A board's tiles and a list's letters may be folded twice.
    #[test]
    fn folding_again_changes_nothing() {
        let folding = Folding::EXACT.ignore_case(true).ignore_accents(true);
        for letter in ('\0'..'\u{3000}').chain('\u{fb00}'..'\u{fb50}').map(String::from) {
            let folded = folding.apply(&letter);
            assert_eq!(folding.apply(&folded), folded);
        }
    }
}
