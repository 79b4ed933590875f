//! The cheapest way back to a stretch's anchor, from each cell that each of its letters can take.
//!
//! These ways may cross themselves, which is what makes them quick to find: one sweep outwards
//! from the anchor, a letter at a time. So they are lower bounds, for the router to steer by.
//! The sweep takes every cell of the window, 16 at a time, which is faster than following only
//! those that can be reached.

use std::array::from_fn;

use wordsearch_core::{Cpu, Meter, Stop};

use super::span::Span;
use super::window::{LANES, NO_WAY, RoughCost, Window};
use crate::space::Space;

/// The tables may take this fraction of the memory limit. They seldom need 4 MB.
const SHARE_OF_MEMORY: usize = 16;

type Vector = [RoughCost; LANES];

#[derive(Default)]
pub(super) struct Bounds {
    /// A table of the window for each distance from the anchor and each direction. It has the
    /// cost of entering each place in that direction and going on to the anchor, never straight
    /// back.
    ways: Vec<RoughCost>,
    table_size: usize,
    cpu: Cpu,
}

impl Bounds {
    /// Fills the tables, and says whether there was room for them.
    pub(super) fn sweep<const DIRECTIONS: usize>(
        &mut self,
        span: &Span,
        window: &Window,
        space: &Space<'_>,
        meter: &mut Meter,
    ) -> Result<bool, Stop> {
        self.table_size = window.prices.len();
        let (layer_size, vectors) = (DIRECTIONS * self.table_size, window.first_spots.len());
        let size = (span.length + 1) * layer_size;
        meter.spend((32 + 4 * vectors + span.length * (6 + vectors * DIRECTIONS / 4)) as u64)?;
        if size * size_of::<RoughCost>() > space.memory / SHARE_OF_MEMORY {
            return Ok(false);
        }
        self.ways.reserve_exact(size.saturating_sub(self.ways.len()));
        self.ways.resize(self.ways.len().max(size), NO_WAY);

        let (mut earlier, later) = self.ways.split_at_mut(layer_size);
        let anchor = window.place_of(span.anchor, space.grid);
        earlier.fill(NO_WAY);
        earlier.chunks_exact_mut(self.table_size).for_each(|table| table[anchor] = 0);
        self.cpu.run(
            #[inline(always)]
            || {
                for (distance, layer) in (1..=span.length).zip(later.chunks_exact_mut(layer_size)) {
                    extend::<DIRECTIONS>(earlier, layer, span.position(distance), window, space);
                    earlier = layer;
                }
            },
        );
        Ok(true)
    }

    /// The tables at `distance`, by direction.
    #[inline]
    pub(super) fn layer<const DIRECTIONS: usize>(
        &self,
        distance: usize,
    ) -> [&[RoughCost]; DIRECTIONS] {
        let size = self.table_size;
        from_fn(|direction| &self.ways[(distance * DIRECTIONS + direction) * size..][..size])
    }
}

/// Fills the tables of one `layer`, for the letter at `position`, from those of the one before.
#[inline(always)]
fn extend<const DIRECTIONS: usize>(
    earlier: &[RoughCost],
    layer: &mut [RoughCost],
    position: usize,
    window: &Window,
    space: &Space<'_>,
) {
    let (size, first, count) =
        (window.prices.len(), window.first_place(), window.first_spots.len());
    let prices = vectors(&window.prices[first..], count);
    let fences = window.fences.each_ref().map(|fences| vectors(&fences[first..], count));
    let onward: [_; DIRECTIONS] = from_fn(|direction| {
        let start = (direction * size + first).wrapping_add_signed(window.moves[direction]);
        vectors(&earlier[start..], count)
    });
    let mut tables = layer.chunks_exact_mut(size);
    let tables: [_; DIRECTIONS] = from_fn(|_| {
        let table = tables.next().expect("a layer has a table for each direction");
        let (above, rest) = table.as_chunks_mut().0.split_at_mut(first / LANES);
        let (cells, below) = rest.split_at_mut(count);
        for (above, below) in above.iter_mut().zip(below) {
            (*above, *below) = ([NO_WAY; LANES], [NO_WAY; LANES]);
        }
        cells
    });

    // These are plain loops because a closure here is not compiled for the wide instructions.
    for index in 0..count {
        let price = masked(prices[index], space.allowed_from(position, window.first_spots[index]));
        let mut ways = [[NO_WAY; LANES]; DIRECTIONS];
        for direction in 0..DIRECTIONS {
            ways[direction] = match DIRECTIONS {
                4 => sum(onward[direction][index], fences[direction][index]),
                _ => onward[direction][index],
            };
        }
        for direction in 0..DIRECTIONS {
            // Straight on, or either way along any of the other axes.
            let mut way = ways[direction];
            for axis in 1..DIRECTIONS / 2 {
                let sideways = (direction & !1) ^ (2 * axis);
                way = least(way, least(ways[sideways], ways[sideways + 1]));
            }
            tables[direction][index] = sum(way, price);
        }
    }
}

#[inline(always)]
fn vectors(costs: &[RoughCost], count: usize) -> &[Vector] {
    &costs.as_chunks().0[..count]
}

/// The prices of the lanes that have a bit in `allowed`, and [`NO_WAY`] for the others.
#[inline(always)]
fn masked(mut prices: Vector, allowed: u16) -> Vector {
    for (lane, price) in prices.iter_mut().enumerate() {
        *price |= -RoughCost::from(allowed & 1 << lane == 0) & NO_WAY;
    }
    prices
}

#[inline(always)]
fn least(mut one: Vector, other: Vector) -> Vector {
    for lane in 0..LANES {
        one[lane] = one[lane].min(other[lane]);
    }
    one
}

#[inline(always)]
fn sum(mut one: Vector, other: Vector) -> Vector {
    for lane in 0..LANES {
        one[lane] = one[lane].saturating_add(other[lane]);
    }
    one
}
