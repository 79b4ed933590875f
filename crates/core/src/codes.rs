//! A number for each tile that needs no table: its Unicode code point.
//!
//! Boards and words are kept as these codes, so a search can begin as soon as the text is decoded.

use std::collections::HashMap;

use smallvec::SmallVec;

use crate::letters;

const FIRST_COMPOUND: u32 = char::MAX as u32 + 1;

/// A code for each cell of a board, or for each letter of a word that is sought on it.
///
/// Equal tiles have equal codes, which mean something only on their own board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Codes<'a> {
    /// The low bytes of code points, for a board whose tiles are all of one small alphabet.
    Narrow(&'a [u8]),
    /// Code points. A tile of several characters, such as `qu`, has one beyond all the real ones.
    Wide(&'a [u32]),
}

impl<'a> Codes<'a> {
    /// So many codes can be compared with a letter at once, to give a word of bits.
    pub const BLOCK: usize = 64;

    /// The code point of a letter that no tile of the board can match.
    pub(crate) const NO_TILE: u32 = u32::MAX - 1;

    /// How many codes there are.
    #[inline(always)]
    pub fn len(self) -> usize {
        match self {
            Self::Narrow(codes) => codes.len(),
            Self::Wide(codes) => codes.len(),
        }
    }

    /// Whether there are none.
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.len() == 0
    }

    /// The code at `index`.
    ///
    /// # Panics
    ///
    /// If there is none.
    #[inline(always)]
    pub fn at(self, index: usize) -> u32 {
        match self {
            Self::Narrow(codes) => codes[index].into(),
            Self::Wide(codes) => codes[index],
        }
    }

    /// The codes in order.
    #[inline]
    pub fn iter(self) -> impl ExactSizeIterator<Item = u32> + Clone + 'a {
        (0..self.len()).map(move |index| self.at(index))
    }
}

/// Room for the [`Codes`] of a word. A short one needs no allocation.
#[derive(Clone, Debug, Default)]
pub struct CodeRoom {
    pub(crate) narrow: SmallVec<[u8; 16]>,
    pub(crate) wide: SmallVec<[u32; 16]>,
}

impl CodeRoom {
    #[inline(always)]
    pub(crate) fn codes(&self) -> Codes<'_> {
        if self.wide.is_empty() { Codes::Narrow(&self.narrow) } else { Codes::Wide(&self.wide) }
    }
}

/// The texts of several characters that have been given codes, in the order of those codes.
#[derive(Clone, Debug, Default)]
pub(crate) struct Compounds {
    pub(crate) texts: Vec<Box<str>>,
    /// The codes of all but the first few texts, which are quicker to look through than to hash.
    later_codes: Option<HashMap<Box<str>, u32>>,
    /// Whether any text is several letters, and not just a letter with its accent.
    pub(crate) has_long_text: bool,
}

impl Compounds {
    pub(crate) const FEW: usize = 8;

    pub(crate) const fn new() -> Self {
        Self { texts: Vec::new(), later_codes: None, has_long_text: false }
    }

    /// The code of `text`, unless it is a compound that has not been inserted.
    #[inline]
    pub(crate) fn code(&self, text: &str) -> Option<u32> {
        if let [byte] = *text.as_bytes() {
            return Some(byte.into());
        }
        let mut characters = text.chars();
        if let (Some(only), None) = (characters.next(), characters.next()) {
            return Some(only.into());
        }
        let mut first_few = (FIRST_COMPOUND..).zip(self.texts.iter().take(Self::FEW));
        match first_few.find(|(_, known)| ***known == *text) {
            Some((code, _)) => Some(code),
            None => self.later_codes.as_ref()?.get(text).copied(),
        }
    }

    #[inline]
    pub(crate) fn insert(&mut self, text: &str) -> u32 {
        self.code(text).unwrap_or_else(|| self.insert_new(text))
    }

    fn insert_new(&mut self, text: &str) -> u32 {
        let code = FIRST_COMPOUND + self.texts.len() as u32;
        if self.texts.len() >= Self::FEW {
            self.later_codes.get_or_insert_default().insert(text.into(), code);
        }
        self.has_long_text = self.has_long_text || letters(text).nth(1).is_some();
        self.texts.push(text.into());
        code
    }

    /// The text of `code`. That of one character is written in `room`.
    #[inline]
    pub(crate) fn text<'a>(&'a self, code: u32, room: &'a mut [u8; 4]) -> &'a str {
        match char::from_u32(code) {
            Some(character) => character.encode_utf8(room),
            None => &self.texts[(code - FIRST_COMPOUND) as usize],
        }
    }
}
