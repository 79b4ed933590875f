//! Where each letter of the word may go.

use std::rc::Rc;

use wordsearch_core::{Meter, Stop, Symbol};
use wordsearch_deduce::{Grid, Layers, Spot};

#[derive(Clone)]
pub(crate) struct Terrain<'a> {
    pub(crate) grid: Grid,
    /// The board's symbols by spot.
    pub(crate) symbols: Rc<[Symbol]>,
    pub(crate) word: &'a [Symbol],
    /// Without layers, which may not fit in memory, any cell with the right letter will do.
    pub(crate) layers: Option<&'a Layers>,
}

impl Terrain<'_> {
    /// Whether every move changes colour on a chessboard.
    #[inline]
    pub(crate) fn has_colours(&self) -> bool {
        self.grid.directions() == 4
    }

    #[inline]
    pub(crate) fn spells(&self, position: usize, spot: Spot) -> bool {
        self.symbols[spot.index()] == self.word[position]
    }

    #[inline]
    pub(crate) fn allows(&self, position: usize, spot: Spot) -> bool {
        self.layers
            .map_or_else(|| self.spells(position, spot), |layers| layers.contains(position, spot))
    }

    pub(crate) fn candidates(&self, position: usize, meter: &mut Meter) -> Result<Vec<Spot>, Stop> {
        meter.spend(
            1 + self.layers.map_or(self.symbols.len(), |layers| layers.size(position)) as u64 / 4,
        )?;
        Ok(match self.layers {
            Some(layers) => layers.spots(position).collect(),
            None => self.grid.spots().filter(|&spot| self.spells(position, spot)).collect(),
        })
    }
}
