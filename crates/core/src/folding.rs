//! When two letters count as the same.

use std::borrow::Cow;
use std::sync::atomic::{AtomicU16, Ordering::Relaxed};

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{decompose_compatible, is_combining_mark};

use crate::letters::is_plain;

/// From here on, no plain character has another case or an accent.
const FIRST_UNFOLDED: usize = 0x2000;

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
            let changes = self.ignore_case && text.bytes().any(|byte| byte.is_ascii_uppercase());
            return if changes { text.to_ascii_lowercase().into() } else { text.into() };
        }
        if text.chars().all(|c| self.apply_to_plain(c) == Some(c)) {
            return text.into();
        }
        let plain: Option<String> = text.chars().map(|c| self.apply_to_plain(c)).collect();
        plain.unwrap_or_else(|| self.apply_by_tables(text)).into()
    }

    /// What a [plain](is_plain) character folds to, if that is one plain character.
    #[inline(always)]
    pub(crate) fn apply_to_plain(self, c: char) -> Option<char> {
        /// The Unicode tables take about 100 ns for a character, so their answers are remembered.
        static ANSWERS: [[AtomicU16; FIRST_UNFOLDED]; 3] =
            [const { [const { AtomicU16::new(UNKNOWN) }; FIRST_UNFOLDED] }; 3];
        const UNKNOWN: u16 = 0;
        /// No character has this number.
        const NOT_PLAIN: u16 = 0xd800;

        let kind = usize::from(self.ignore_case) + 2 * usize::from(self.ignore_accents);
        let Some(answer) = kind.checked_sub(1).and_then(|kind| ANSWERS[kind].get(c as usize))
        else {
            return is_plain(c).then_some(c);
        };
        if answer.load(Relaxed) == UNKNOWN {
            answer.store(self.look_up_plain(c).unwrap_or(NOT_PLAIN), Relaxed);
        }
        char::from_u32(answer.load(Relaxed).into())
    }

    #[cold]
    fn look_up_plain(self, c: char) -> Option<u16> {
        let folded: char = self.apply_by_tables(c.encode_utf8(&mut [0; 4])).parse().ok()?;
        u16::try_from(folded).ok().filter(|_| is_plain(c) && is_plain(folded))
    }

    fn apply_by_tables(self, text: &str) -> String {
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

    #[test]
    fn the_short_cut_for_plain_characters_agrees_with_the_tables() {
        for (case, accents) in [(false, false), (true, false), (false, true), (true, true)] {
            let folding = Folding::EXACT.ignore_case(case).ignore_accents(accents);
            for c in ('\0'..=char::MAX).filter(|&c| is_plain(c)) {
                let text = String::from_iter(['A', c, c, 'É']);
                assert_eq!(folding.apply(&text), folding.apply_by_tables(&text), "{c:?}");
            }
        }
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
