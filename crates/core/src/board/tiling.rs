//! A board's tiles: a code for each cell, and their symbols and texts.
//!
//! Numbering the tiles takes longer than most searches do, so that waits until a solver asks for
//! symbols.

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use super::store::Store;
use crate::codes::Compounds;
use crate::symbol::Numbering;
use crate::texts::Texts;
use crate::{Codes, Folding, Symbol};

/// A tile for each cell, row by row.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tiling {
    pub(super) store: Store,
    pub(super) cell_count: usize,
    compounds: Option<Box<Compounds>>,
    /// Whether Unicode composition might change some tile.
    pub(super) may_compose: bool,
    numbered: OnceLock<Arc<Numbered>>,
}

/// A symbol for each cell, and what they stand for.
#[derive(Debug)]
pub(crate) struct Numbered {
    pub(crate) cells: Vec<Symbol>,
    pub(crate) numbering: Numbering,
    texts: OnceLock<Texts>,
}

impl Tiling {
    #[inline(always)]
    pub(super) fn of(cell_count: usize, store: Store) -> Self {
        Self { store, cell_count, compounds: None, may_compose: false, numbered: OnceLock::new() }
    }

    #[inline(always)]
    pub(super) fn compounds(&self) -> &Compounds {
        static NONE: Compounds = Compounds::new();
        self.compounds.as_deref().unwrap_or(&NONE)
    }

    /// The code point of a tile, which is given one if it has several characters.
    #[inline]
    pub(super) fn insert(&mut self, tile: &str) -> u32 {
        let known = self.compounds().code(tile);
        known.unwrap_or_else(|| self.compounds.get_or_insert_default().insert(tile))
    }

    #[inline(always)]
    pub(super) fn codes(&self) -> Codes<'_> {
        match self.store.codes() {
            Codes::Narrow(codes) => Codes::Narrow(&codes[..self.cell_count]),
            Codes::Wide(codes) => Codes::Wide(&codes[..self.cell_count]),
        }
    }

    #[inline]
    pub(super) fn code_points(&self) -> impl ExactSizeIterator<Item = u32> {
        self.codes().iter().map(|code| self.store.code_point(code))
    }

    #[inline]
    pub(crate) fn numbered(&self) -> &Numbered {
        self.numbered.get_or_init(|| {
            let mut numbering = Numbering::default();
            let cells = match &self.store {
                Store::Narrow(bytes, script) => {
                    let number = |&byte| numbering.insert(script.page() | u32::from(byte));
                    bytes[..self.cell_count].iter().map(number).collect()
                }
                Store::Wide(_) => self.code_points().map(|code| numbering.insert(code)).collect(),
            };
            Arc::new(Numbered { cells, numbering, texts: OnceLock::new() })
        })
    }

    /// The text of each symbol.
    #[inline]
    pub(crate) fn texts(&self) -> &Texts {
        let Numbered { numbering, texts, .. } = self.numbered();
        texts.get_or_init(|| {
            let mut texts = Texts::with_capacity(numbering.codes.len(), 3);
            for &code in &numbering.codes {
                texts.push(self.compounds().text(code, &mut [0; 4]));
            }
            texts
        })
    }

    /// The symbol of the tile with this text, if there is one.
    #[inline]
    pub(crate) fn symbol_of(&self, text: &str) -> Option<Symbol> {
        self.numbered().numbering.get(self.compounds().code(text)?)
    }

    #[inline]
    pub(super) fn tile(&self, index: usize) -> &str {
        self.texts().get(self.numbered().cells[index].index())
    }

    /// The tiles under `folding`, unless it changes none of them.
    pub(super) fn folded(&self, folding: Folding) -> Option<Self> {
        let cell_count = self.cell_count;
        if let Some(store) = self.store.folded_ascii(cell_count, folding) {
            return Some(Self::of(cell_count, store?));
        }
        let store = Store::starting_with(self.code_points().next()?, cell_count);
        let (mut folded, mut known) = (Self::of(cell_count, store), FxHashMap::default());
        for code in self.code_points() {
            let code = match char::from_u32(code).and_then(|c| folding.apply_to_plain(c)) {
                Some(plain) => plain.into(),
                None => *known.entry(code).or_insert_with(|| {
                    folded.insert(&folding.apply(self.compounds().text(code, &mut [0; 4])))
                }),
            };
            folded.store.push(code);
        }
        folded.store.pad();
        (folded != *self).then_some(folded)
    }
}

impl PartialEq for Tiling {
    fn eq(&self, other: &Self) -> bool {
        self.compounds().texts == other.compounds().texts
            && self.code_points().eq(other.code_points())
    }
}
