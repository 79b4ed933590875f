//! Laying a stretch with a narrow beam, from its far end to its anchor.
//!
//! Each route in the beam is ranked by its cost so far plus the bound on the rest. Unlike the
//! bounds, a route knows its own cells, and pays for using one twice.

use std::hint::select_unpredictable;

use fastrand::Rng;
use wordsearch_core::{Meter, Stop};
use wordsearch_deduce::tables::{FilterBuffer, Grid, Offers, Spot};

use super::bounds::Bounds;
use super::cost::Cost;
use super::prices::Prices;
use super::span::Span;
use super::tuning::{CROWDING_COST, MOST_NOISE, WIDEST_GAP_AT_A_FREE_END, beam_width};
use super::window::{NO_WAY, Place, ROUGH_UNIT, RoughCost, Window};
use crate::chance::scramble;

/// A move that the bounds allow, from the end of the route `parent`.
#[derive(Clone, Copy, Default)]
struct Move {
    spot: Spot,
    place: u32,
    parent: u16,
    direction: u16,
    /// The cost before the cell's own price, and a bound on the cost after it.
    cost: Cost,
    rest: Cost,
}

/// The end of a route.
#[derive(Clone, Copy, Default)]
struct Head {
    spot: Spot,
    place: u32,
    /// Its parent's index in the layer before, and the direction in which that lies.
    parent: u16,
    back: u16,
    cost: Cost,
    /// A little random cost for each move, so that routes of one price are equally likely.
    noise: Cost,
    rank: Cost,
    /// A hash of the route's cells, in any order.
    fingerprint: u32,
}

/// The cells of a route, by the numbers in [`Router::numbers`].
#[derive(Clone, Copy, Default)]
struct CellSet([u64; 4]);

impl CellSet {
    #[inline]
    fn contains(&self, number: u8) -> bool {
        self.0[usize::from(number / 64)] >> (number % 64) & 1 != 0
    }

    #[inline]
    fn insert(&mut self, number: u8) {
        self.0[usize::from(number / 64)] |= 1 << (number % 64);
    }
}

const NO_DIRECTION: u16 = 8;

#[derive(Default)]
pub(super) struct Router {
    /// The heads of every layer, end to end, and where each layer starts.
    heads: Vec<Head>,
    starts: Vec<usize>,
    /// The cells of each route in the latest layer, and room for the next layer's.
    sets: [Vec<CellSet>; 2],
    /// Cells are numbered from 1 as the beam meets them, to keep the sets small. Past 255 the
    /// numbers repeat, which can only make a route look dearer than it is.
    numbers: Vec<u8>,
    latest_number: u8,
    moves: FilterBuffer<Move>,
    children: FilterBuffer<Head>,
}

impl Router {
    pub(super) fn new(spot_limit: usize) -> Self {
        Self { numbers: vec![0; spot_limit], ..Self::default() }
    }

    /// The cells of a route within the span's limit, from the anchor outwards.
    pub(super) fn lay<const DIRECTIONS: usize>(
        &mut self,
        span: &Span,
        grid: Grid,
        prices: &Prices,
        (window, bounds): (&Window, &Bounds),
        rng: &mut Rng,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Spot>>, Stop> {
        self.heads.drain(..).for_each(|head| self.numbers[head.spot.index()] = 0);
        let spot = span.goal.unwrap_or(span.anchor);
        self.heads.push(Head {
            spot,
            place: window.place_of(spot, grid) as u32,
            back: NO_DIRECTION,
            ..Head::default()
        });
        self.starts.clear();
        self.starts.push(0);
        self.sets[0].clear();
        self.sets[0].push(CellSet::default());
        for distance in (1..=span.length).rev() {
            let routes = self.sets[0].len();
            meter.spend((8 + routes * (2 + DIRECTIONS)) as u64)?;
            if !self.advance::<DIRECTIONS>(distance, span, grid, prices, (window, bounds), rng) {
                return Ok(None);
            }
        }
        let last = &self.heads[self.starts[span.length]..];
        let mut index =
            (0..last.len()).min_by_key(|&index| last[index].cost + last[index].noise).unwrap_or(0);
        let route = self.starts[1..].iter().rev().map(|start| {
            let head = &self.heads[start + index];
            index = head.parent.into();
            head.spot
        });
        Ok(Some(route.collect()))
    }

    /// Takes the beam to the layer at `distance`, and says whether any route survives.
    #[inline]
    fn advance<const DIRECTIONS: usize>(
        &mut self,
        distance: usize,
        span: &Span,
        grid: Grid,
        prices: &Prices,
        (window, bounds): (&Window, &Bounds),
        rng: &mut Rng,
    ) -> bool {
        let ways = bounds.layer::<DIRECTIONS>(distance);
        let (heads, [sets, next_sets]) =
            (&self.heads[self.heads.len() - self.sets[0].len()..], &mut self.sets);
        let moves = if distance == span.length && span.goal.is_none() {
            self.moves.collect(window.prices.len(), |moves| free_ends(ways, window, grid, moves))
        } else {
            self.moves.collect(heads.len() * DIRECTIONS, |moves| {
                for (parent, head) in (0..).zip(heads) {
                    for (direction, ways) in ways.iter().enumerate() {
                        let (spot, from) = (grid.step(head.spot, direction), head.place as Place);
                        let place = from.wrapping_add_signed(window.moves[direction]);
                        let fence =
                            if DIRECTIONS == 4 { window.fences[direction][from] } else { 0 };
                        let cost = head.cost + exact(fence);
                        let is_open = (ways[place] != NO_WAY)
                            & (cost + exact(ways[place]) <= span.limit)
                            & (direction != usize::from(head.back));
                        let rest = exact(ways[place] - window.prices[place]);
                        let (place, direction) = (place as u32, direction as u16);
                        moves.keep_if(is_open, Move { spot, place, parent, direction, cost, rest });
                    }
                }
            })
        };

        // Lossy tables, by hash: the states seen, and how many routes end on each cell.
        let (mut seen, mut crowds) = ([0_u16; 64], [0_u8; 64]);
        let mut children = self.children.collect(moves.len(), |children| {
            for &Move { spot, place, parent, direction, cost, rest } in &*moves {
                let head = &heads[usize::from(parent)];
                let is_own = sets[usize::from(parent)].contains(self.numbers[spot.index()]);
                let cost = cost
                    + select_unpredictable(is_own, prices.price_again(spot), prices.price(spot));
                let hash = scramble(spot.index() as u32) as u32;
                let fingerprint = head.fingerprint.wrapping_add(hash);
                let state = fingerprint ^ hash.rotate_left(7);
                let is_new = std::mem::replace(&mut seen[state as usize >> 26], state as u16)
                    != state as u16;
                let crowd = &mut crowds[hash as usize % 64];
                let noise = head.noise + u32::from(rng.u8(..)) * MOST_NOISE / 256;
                let rank = cost + rest + noise + CROWDING_COST * u32::from(*crowd);
                let is_kept = is_new & (cost + rest <= span.limit);
                *crowd = crowd.wrapping_add(is_kept.into());
                let back = direction ^ 1;
                let child = Head { spot, place, parent, back, cost, noise, rank, fingerprint };
                children.keep_if(is_kept, child);
            }
        });
        let width = beam_width(span.length);
        if children.len() > width {
            children = children.select_nth_unstable_by_key(width, |child| child.rank).0;
        }

        next_sets.clear();
        next_sets.extend(children.iter().map(|child| sets[usize::from(child.parent)]));
        for (child, set) in children.iter().zip(next_sets) {
            let number = &mut self.numbers[child.spot.index()];
            let next_number = self.latest_number.wrapping_add(1).max(1);
            self.latest_number =
                select_unpredictable(*number == 0, next_number, self.latest_number);
            *number = select_unpredictable(*number == 0, next_number, *number);
            set.insert(*number);
        }
        self.sets.swap(0, 1);
        self.starts.push(self.heads.len());
        self.heads.extend_from_slice(children);
        !children.is_empty()
    }
}

#[inline]
fn exact(cost: RoughCost) -> Cost {
    cost as Cost * ROUGH_UNIT
}

/// Offers the cells at which a stretch with a free end can most cheaply finish.
fn free_ends<const DIRECTIONS: usize>(
    ways: [&[RoughCost]; DIRECTIONS],
    window: &Window,
    grid: Grid,
    moves: &mut Offers<'_, Move>,
) {
    // Whichever way is best, a walk that enters in one of two opposite directions may take it.
    let costs = ways[0].iter().zip(ways[1]).map(|(one, other)| *one.min(other));
    let dearest = costs.clone().min().map_or(0, exact) + WIDEST_GAP_AT_A_FREE_END;
    for (place, way) in costs.enumerate().filter(|&(_, way)| way != NO_WAY) {
        if exact(way) <= dearest {
            let (spot, rest) = (window.spot_at(place, grid), exact(way - window.prices[place]));
            let end = Move { spot, place: place as u32, rest, ..Move::default() };
            moves.keep_if(true, Move { direction: NO_DIRECTION, ..end });
        }
    }
}
