//! How a board's tiles are stored: as a code for each cell.
//!
//! Numbering the tiles takes longer than most searches do, so that waits until a solver asks for
//! symbols.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use crate::codes::Compounds;
use crate::symbol::Numbering;
use crate::texts::Texts;
use crate::{Codes, Folding, Symbol};

/// A tile for each cell, row by row. One of `narrow` and `wide` is empty.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tiling {
    /// The codes, if each is that of an ASCII character.
    pub(super) narrow: Vec<u8>,
    pub(super) wide: Vec<u32>,
    pub(crate) compounds: Compounds,
    /// Whether Unicode composition might change some tile.
    pub(super) may_compose: bool,
    numbered: OnceLock<Box<Numbered>>,
}

/// A symbol for each cell, and what they stand for.
#[derive(Clone, Debug)]
pub(crate) struct Numbered {
    pub(crate) cells: Vec<Symbol>,
    pub(crate) numbering: Numbering,
    texts: OnceLock<Texts>,
}

impl Tiling {
    #[inline(always)]
    pub(super) fn narrow(narrow: Vec<u8>) -> Self {
        Self { narrow, ..Self::default() }
    }

    #[inline(always)]
    pub(super) fn wide(wide: Vec<u32>) -> Self {
        Self { wide, ..Self::default() }
    }

    #[inline(always)]
    pub(crate) fn codes(&self) -> Codes<'_> {
        if self.wide.is_empty() { Codes::Narrow(&self.narrow) } else { Codes::Wide(&self.wide) }
    }

    #[inline]
    pub(crate) fn numbered(&self) -> &Numbered {
        self.numbered.get_or_init(|| {
            let mut numbering = Numbering::default();
            let cells = match self.codes() {
                Codes::Narrow(codes) => {
                    codes.iter().map(|&code| numbering.insert(code.into())).collect()
                }
                Codes::Wide(codes) => codes.iter().map(|&code| numbering.insert(code)).collect(),
            };
            Box::new(Numbered { cells, numbering, texts: OnceLock::new() })
        })
    }

    /// The text of each symbol.
    #[inline]
    pub(crate) fn texts(&self) -> &Texts {
        let Numbered { numbering, texts, .. } = self.numbered();
        texts.get_or_init(|| {
            let mut texts = Texts::with_capacity(numbering.codes.len(), 3);
            numbering
                .codes
                .iter()
                .for_each(|&code| texts.push(self.compounds.text(code, &mut [0; 4])));
            texts
        })
    }

    /// The symbol of the tile with this text, if there is one.
    #[inline]
    pub(crate) fn symbol_of(&self, text: &str) -> Option<Symbol> {
        self.numbered().numbering.get(self.compounds.code(text)?)
    }

    #[inline]
    pub(super) fn tile(&self, index: usize) -> &str {
        self.texts().get(self.numbered().cells[index].index())
    }

    /// The tiles under `folding`, unless it changes none of them.
    pub(super) fn folded(&self, folding: Folding) -> Option<Self> {
        if self.wide.is_empty() {
            // With no early exit, the loop is vectorised.
            let has_capitals =
                || self.narrow.iter().fold(false, |any, code| any | code.is_ascii_uppercase());
            let changes = folding.ignores_case() && has_capitals();
            return changes.then(|| Self::narrow(self.narrow.to_ascii_lowercase()));
        }
        if folding == Folding::EXACT && !self.may_compose {
            return None;
        }
        let (mut compounds, mut known) = (Compounds::default(), FxHashMap::default());
        let fold = |&code: &u32| match char::from_u32(code).and_then(|c| folding.apply_to_plain(c))
        {
            Some(folded) => folded.into(),
            None => *known.entry(code).or_insert_with(|| {
                compounds.insert(&folding.apply(self.compounds.text(code, &mut [0; 4])))
            }),
        };
        let wide = Vec::from_iter(self.wide.iter().map(fold));
        let changes = wide != self.wide || compounds.texts != self.compounds.texts;
        changes.then(|| Self { wide, compounds, ..Self::default() })
    }
}
