//! What counts as one letter, and when two letters count as the same.

use std::borrow::Cow;

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;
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

/// Which differences between letters a search overlooks.
///
/// Composed and decomposed forms of a letter are always the same letter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Folding {
    case: bool,
    accents: bool,
}

impl Folding {
    /// Letter case and accents both matter.
    pub const EXACT: Self = Self { case: false, accents: false };

    /// Overlooks letter case, by full Unicode folding: `Fuß` is `FUSS`.
    #[must_use]
    pub const fn ignore_case(self, ignore: bool) -> Self {
        Self { case: ignore, ..self }
    }

    /// Overlooks diacritics, strokes and ligatures: `é` is `e`, `ł` is `l` and `œ` is `oe`.
    #[must_use]
    pub const fn ignore_accents(self, ignore: bool) -> Self {
        Self { accents: ignore, ..self }
    }

    /// Whether letter case is overlooked.
    pub const fn ignores_case(self) -> bool {
        self.case
    }

    /// Whether diacritics are overlooked.
    pub const fn ignores_accents(self) -> bool {
        self.accents
    }

    /// The form of `text` that is compared. Two texts match when these forms are equal.
    pub fn apply(self, text: &str) -> Cow<'_, str> {
        if text.is_ascii() {
            let changes = self.case && text.bytes().any(|byte| byte.is_ascii_uppercase());
            return if changes { text.to_ascii_lowercase().into() } else { text.into() };
        }
        let plain = |c: char| {
            let replacement = without_accent(c).filter(|_| self.accents);
            replacement.unwrap_or_default().chars().chain(replacement.is_none().then_some(c))
        };
        let folded: String = if self.case {
            text.nfd().default_case_fold().nfd().flat_map(plain).nfc().collect()
        } else {
            text.nfd().flat_map(plain).nfc().collect()
        };
        // A lone accent is still a tile, so it must not fold to nothing.
        if folded.is_empty() { text.nfc().collect::<String>().into() } else { folded.into() }
    }
}

/// What stands for `c` when accents are overlooked, if that is not `c` itself.
fn without_accent(c: char) -> Option<&'static str> {
    // Unicode does not decompose these, so they need a table.
    const LETTERS: [(char, &str); 15] = [
        ('ł', "l"),
        ('Ł', "L"),
        ('ø', "o"),
        ('Ø', "O"),
        ('đ', "d"),
        ('Đ', "D"),
        ('ħ', "h"),
        ('Ħ', "H"),
        ('ŧ', "t"),
        ('Ŧ', "T"),
        ('ı', "i"),
        ('œ', "oe"),
        ('Œ', "OE"),
        ('æ', "ae"),
        ('Æ', "AE"),
    ];
    match c {
        '\0'..='\x7f' => None,
        // Only the blocks of diacritics: other marks, such as Indic vowel signs, are spelling.
        '\u{300}'..='\u{36f}'
        | '\u{1ab0}'..='\u{1aff}'
        | '\u{1dc0}'..='\u{1dff}'
        | '\u{fe20}'..='\u{fe2f}' => Some(""),
        _ => LETTERS.iter().find(|(letter, _)| *letter == c).map(|(_, plain)| *plain),
    }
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
}
