//! How a board's tiles are stored.
//!
//! The common board has one ASCII character in each cell, and is kept as that text. Numbering its
//! tiles takes longer than most searches do, so that waits until a solver asks for symbols.

use std::borrow::Cow;
use std::sync::OnceLock;

use crate::tiles::{TileSet, TileText};
use crate::{Folding, Symbol, letters};

/// A tile for each cell, row by row. A board is written as `Ascii` whenever it can be.
#[derive(Debug)]
pub(super) enum Tiling {
    Ascii { text: String, numbered: OnceLock<Numbered> },
    Other { numbered: Numbered, tile_lengths: Vec<usize> },
}

/// A symbol for each cell, and the tiles that they stand for.
#[derive(Clone, Debug, Default)]
pub(super) struct Numbered {
    pub(super) cells: Vec<Symbol>,
    pub(super) tiles: Box<TileSet>,
}

impl Numbered {
    pub(super) fn from_ascii(text: &str) -> Self {
        let mut tiles = Box::<TileSet>::default();
        Self { cells: tiles.insert_ascii(text), tiles }
    }
}

impl Tiling {
    #[inline]
    pub(super) fn from_ascii(text: String) -> Self {
        Self::Ascii { text, numbered: OnceLock::new() }
    }

    pub(super) fn from_numbered(numbered: Numbered) -> Self {
        let texts = numbered.tiles.texts().iter();
        let mut tile_lengths = Vec::from_iter(texts.map(|text| letters(text.as_str()).count()));
        tile_lengths.sort_unstable();
        tile_lengths.dedup();
        Self::Other { numbered, tile_lengths }
    }

    #[inline]
    pub(super) fn ascii(&self) -> Option<&str> {
        match self {
            Self::Ascii { text, .. } => Some(text),
            Self::Other { .. } => None,
        }
    }

    #[inline]
    pub(super) fn numbered(&self) -> &Numbered {
        match self {
            Self::Ascii { text, numbered } => numbered.get_or_init(|| Numbered::from_ascii(text)),
            Self::Other { numbered, .. } => numbered,
        }
    }

    #[inline]
    pub(super) fn tile(&self, index: usize) -> &str {
        match self {
            Self::Ascii { text, .. } => &text[index..=index],
            Self::Other { numbered: Numbered { cells, tiles }, .. } => {
                tiles.texts()[cells[index].index()].as_str()
            }
        }
    }

    /// The distinct numbers of letters in the tiles, ascending.
    #[inline]
    pub(super) fn tile_lengths(&self) -> &[usize] {
        match self {
            Self::Ascii { .. } => &[1],
            Self::Other { tile_lengths, .. } => tile_lengths,
        }
    }

    /// All that tells one written tiling from another.
    pub(super) fn identity(&self) -> (&str, &[Symbol], &[TileText]) {
        match self {
            Self::Ascii { text, .. } => (text, &[], &[]),
            Self::Other { numbered, .. } => ("", &numbered.cells, numbered.tiles.texts()),
        }
    }

    /// The tiles under `folding`, unless it changes none of them.
    pub(super) fn folded(&self, folding: Folding) -> Option<Self> {
        if let Some(text) = self.ascii() {
            // ASCII folds to ASCII, a character at a time, so all the cells can fold together.
            return match folding.apply(text) {
                Cow::Owned(folded) => Some(Self::from_ascii(folded)),
                Cow::Borrowed(_) => None,
            };
        }
        let written = self.numbered();
        let originals = || written.tiles.texts().iter().map(TileText::as_str);
        let texts: Vec<Cow<str>> = originals().map(|text| folding.apply(text)).collect();
        if originals().eq(&texts) {
            return None;
        }
        let mut tiles = Box::<TileSet>::default();
        let renumbered: Vec<Symbol> = texts.iter().map(|text| tiles.insert(text)).collect();
        let cells = written.cells.iter().map(|symbol| renumbered[symbol.index()]).collect();
        Some(Self::from_numbered(Numbered { cells, tiles }))
    }
}
