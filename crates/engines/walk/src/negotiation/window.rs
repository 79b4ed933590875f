//! The rectangle of the board in which a stretch is laid, copied out in rows of whole vectors.

use wordsearch_deduce::tables::{Grid, Spot};

use super::cost::Cost;
use super::fences::FenceCounts;
use super::prices::Prices;
use super::span::Span;
use super::tuning::{FENCE_COST, LEAST_MARGIN, LETTERS_PER_CELL_OF_MARGIN};

/// A cost in 16 bits, so that a vector instruction takes many. It is rounded down.
pub(super) type RoughCost = i16;
pub(super) const NO_WAY: RoughCost = RoughCost::MAX;
/// One [`RoughCost`] in units of [`Cost`].
pub(super) const ROUGH_UNIT: Cost = 16;
/// A route can pass several cells of this price before its cost saturates.
const HIGHEST_ROUGH_PRICE: Cost = NO_WAY as Cost / 8;
const ROUGH_FENCE_COST: u16 = (FENCE_COST / ROUGH_UNIT) as u16;
const MOST_FENCES_CHARGED: u16 = HIGHEST_ROUGH_PRICE as u16 / ROUGH_FENCE_COST;

pub(super) const LANES: usize = 16;

/// A cell's index in the window. A blank row lies above and below the cells, and at least one
/// blank column beside them, so that no move needs a test for the edge.
pub(super) type Place = usize;

#[derive(Default)]
pub(super) struct Window {
    /// The line of the board that the first cell is in, and how far along it.
    corner: (usize, usize),
    /// The places in a row, blank ones included.
    pitch: usize,
    /// The price of each place.
    pub(super) prices: Vec<RoughCost>,
    /// With four neighbours, what a move in each direction from each place pays for fences.
    pub(super) fences: [Vec<RoughCost>; 4],
    /// The spot at which each vector of cells begins.
    pub(super) first_spots: Vec<Spot>,
    /// What to add to a place for a move in each direction.
    pub(super) moves: [isize; 8],
}

impl Window {
    /// Frames the two ends of the span, with the room that a route between them is likely to use.
    pub(super) fn frame(
        &mut self,
        span: &Span,
        grid: Grid,
        prices: &Prices,
        side: Option<&FenceCounts>,
    ) {
        let likely = LEAST_MARGIN + span.length / LETTERS_PER_CELL_OF_MARGIN;
        let margin = match span.goal {
            Some(_) => span.length.div_ceil(2).min(likely),
            None => span.length.min(2 * likely),
        };
        let [one, other] =
            [span.anchor, span.goal.unwrap_or(span.anchor)].map(|spot| grid.line_and_along(spot));
        let around = |one: usize, other: usize, limit: usize| {
            one.min(other).saturating_sub(margin)..(one.max(other) + margin + 1).min(limit)
        };
        let (line_count, line_length) = grid.size();
        let (lines, along) =
            (around(one.0, other.0, line_count), around(one.1, other.1, line_length));

        self.corner = (lines.start, along.start);
        self.pitch = (along.len() + 1).next_multiple_of(LANES);
        let row = self.pitch as isize;
        self.moves = [1, -1, row, -row, row + 1, -row - 1, row - 1, 1 - row];
        let size = 2 * self.first_place() + lines.len() * self.pitch;
        self.prices.clear();
        self.prices.resize(size, NO_WAY);
        // What is left of earlier fences lies only at blank places, which no route enters.
        self.fences.iter_mut().for_each(|fences| fences.resize(size, 0));
        self.first_spots.clear();
        for line in lines {
            let start = self.first_place() + self.first_spots.len() * LANES;
            let (places, first) = (start..start + along.len(), grid.spot(line, along.start));
            for (rough, price) in
                self.prices[places.clone()].iter_mut().zip(prices.prices_from(first))
            {
                *rough = (price / ROUGH_UNIT).min(HIGHEST_ROUGH_PRICE) as RoughCost;
            }
            for (fences, counts) in self.fences.iter_mut().zip(side.into_iter().flatten()) {
                for (rough, count) in
                    fences[places.clone()].iter_mut().zip(&counts[first.index()..])
                {
                    *rough = (ROUGH_FENCE_COST * MOST_FENCES_CHARGED.min(*count)) as RoughCost;
                }
            }
            let firsts = (along.start..along.start + self.pitch).step_by(LANES);
            self.first_spots.extend(firsts.map(|along| grid.spot(line, along)));
        }
    }

    /// The place of the first cell. A diagonal move from there goes back a row and one more.
    #[inline]
    pub(super) fn first_place(&self) -> Place {
        self.pitch + LANES
    }

    pub(super) fn place_of(&self, spot: Spot, grid: Grid) -> Place {
        let (line, along) = grid.line_and_along(spot);
        self.first_place() + (line - self.corner.0) * self.pitch + along - self.corner.1
    }

    /// The spot at `place`, which must not be blank.
    pub(super) fn spot_at(&self, place: Place, grid: Grid) -> Spot {
        let index = place - self.first_place();
        grid.spot(self.corner.0 + index / self.pitch, self.corner.1 + index % self.pitch)
    }
}
