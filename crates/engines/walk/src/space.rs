//! Where each letter of the word may go.

use std::sync::Arc;

use wordsearch_core::{Meter, Stop, Symbol, Verdict, Visit};
use wordsearch_deduce::tables::{Grid, Layers, Spot};

use crate::runs::Runs;

/// A technique's own copy of the layers may take this fraction of the memory limit.
const COPY_SHARE_OF_MEMORY: usize = 16;

/// What a technique searches: the board, the word, and the cells that each position may take.
#[derive(Clone)]
pub(crate) struct Space<'a> {
    pub(crate) grid: Grid,
    /// The board's symbols by spot.
    pub(crate) symbols: Arc<[Symbol]>,
    pub(crate) word: &'a [Symbol],
    pub(crate) runs: Arc<Runs>,
    /// The bytes that one technique may spend on tables that grow with cells times letters.
    pub(crate) memory: usize,
    /// Without layers, which may not fit in memory, any cell with the right letter will do.
    pub(crate) layers: Option<&'a Layers>,
}

impl<'a> Space<'a> {
    /// The layers, if there is room for a technique to have its own copy.
    pub(crate) fn layers_to_copy(&self) -> Option<&'a Layers> {
        self.layers.filter(|layers| layers.bytes() <= self.memory / COPY_SHARE_OF_MEMORY)
    }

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

    /// The verdict for a finished path.
    pub(crate) fn found(&self, path: impl IntoIterator<Item = Spot>) -> Verdict {
        Verdict::Found(path.into_iter().map(|spot| self.grid.cell(spot)).collect())
    }

    /// Shows a trace the cells that a technique now holds, each with its position, in place of
    /// those that it showed before.
    pub(crate) fn show(&self, cells: impl Iterator<Item = (usize, Spot)>, meter: &mut Meter) {
        meter.show(cells.enumerate().map(|(depth, (position, spot))| {
            Visit::new(depth, self.grid.cell(spot)).at_position(position)
        }));
    }

    pub(crate) fn candidates(&self, position: usize, meter: &mut Meter) -> Result<Vec<Spot>, Stop> {
        let Some(layers) = self.layers else {
            return self.grid.spots_where(|spot| self.spells(position, spot), meter);
        };
        meter.spend(1 + layers.size(position) as u64 / 4)?;
        Ok(layers.spots(position).collect())
    }
}
