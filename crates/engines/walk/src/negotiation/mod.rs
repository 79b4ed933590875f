//! Negotiated routing, as circuit routers settle wires that want the same track (PathFinder, by
//! McMurchie and Ebeling).
//!
//! It keeps a walk that spells the word but may use a cell twice. Each round picks such a cell,
//! raises its price, lifts the stretch of the walk around it, and lays that again as cheaply as
//! it can. A stretch with somewhere else to go moves away, perhaps onto a third, and one with no
//! choice stays. So room is passed across the board to where it is needed.

mod bounds;
mod cost;
mod fences;
mod prices;
mod router;
mod span;
mod tuning;
mod window;

use std::ops::Range;

use fastrand::Rng;
use wordsearch_core::{Meter, Reason, Stop, Verdict};
use wordsearch_deduce::tables::{Layers, Spot};
use wordsearch_schedule::Engine;

use self::bounds::Bounds;
use self::cost::{Cost, HIGHEST_PRICE};
use self::fences::Fences;
use self::prices::Prices;
use self::router::Router;
use self::span::Span;
use self::tuning::*;
use self::window::Window;
use crate::chance::{below, heavy_tailed, restart_scale};
use crate::either_colour::Searcher;
use crate::space::Space;

pub(crate) fn start<'a>(space: Space<'a>, rng: Rng) -> Box<dyn Searcher + 'a> {
    Box::new(Negotiator { space, narrowed: None, negotiation: None, rng })
}

struct Negotiator<'a> {
    space: Space<'a>,
    /// The layers less the cells that only loops can use.
    narrowed: Option<Layers>,
    negotiation: Option<Negotiation>,
    rng: Rng,
}

impl Searcher for Negotiator<'_> {
    fn reach(&self) -> Option<f32> {
        self.negotiation.as_ref().map(|negotiation| negotiation.reach as f32)
    }
}

impl Engine for Negotiator<'_> {
    fn method(&self) -> &'static str {
        "walk (negotiation)"
    }

    fn resume(&mut self, ration: u64, meter: &mut Meter) -> Result<Option<Verdict>, Stop> {
        let end = meter.steps().saturating_add(ration);
        if let (None, Some(layers)) = (&self.negotiation, self.space.layers_to_copy()) {
            if ration < layers.steps_to_remove_loops() {
                return Ok(None);
            }
            self.narrowed = layers.without_loops(meter)?;
            if self.narrowed.is_none() {
                return Ok(Some(Verdict::Absent(Reason::Exhausted)));
            }
        }
        let layers = self.narrowed.as_ref().or(self.space.layers);
        let space = Space { layers, ..self.space.clone() };
        let negotiation =
            self.negotiation.get_or_insert_with(|| Negotiation::new(&space, self.rng.fork()));
        while meter.steps() < end {
            if negotiation.advance(&space, meter)? {
                return Ok(Some(space.found(negotiation.walk.iter().copied())));
            }
        }
        Ok(None)
    }
}

struct Negotiation {
    /// The cell of each position in `laid`.
    walk: Vec<Spot>,
    laid: Range<usize>,
    prices: Prices,
    fences: Option<Fences>,
    window: Window,
    bounds: Bounds,
    router: Router,
    rounds: u64,
    /// The round in which the walk was last lengthened.
    last_growth: u64,
    /// The least [`Self::lack`] since the last cut, and the round that reached it.
    least_lack: usize,
    last_progress: u64,
    cuts: u64,
    /// The most letters ever laid, less a few for each overuse.
    reach: usize,
    rng: Rng,
}

impl Negotiation {
    fn new(space: &Space<'_>, rng: Rng) -> Self {
        let mut prices = Prices::new(space.symbols.len());
        space.layers.into_iter().for_each(|layers| prices.reserve_for_tight_positions(layers));
        Self {
            walk: vec![Spot::default(); space.word.len()],
            laid: 0..0,
            prices,
            fences: Fences::new(space.grid),
            window: Window::default(),
            bounds: Bounds::default(),
            router: Router::new(space.symbols.len()),
            rounds: 0,
            last_growth: 0,
            least_lack: usize::MAX,
            last_progress: 0,
            cuts: 0,
            reach: 0,
            rng,
        }
    }

    /// Plays one round, and says whether the walk is now a path.
    fn advance(&mut self, space: &Space<'_>, meter: &mut Meter) -> Result<bool, Stop> {
        self.round(space, meter)?;
        let lost = REACH_LOST_PER_OVERUSE * self.prices.overuse();
        self.reach = self.reach.max(self.laid.len().saturating_sub(lost));
        if self.lack() < self.least_lack {
            (self.least_lack, self.last_progress) = (self.lack(), self.rounds);
            space.show(0, self.laid.clone().map(|at| (at, self.walk[at])), meter);
        }
        Ok(self.lack() == 0)
    }

    /// The positions that have no cell of their own.
    fn lack(&self) -> usize {
        self.walk.len() - self.laid.len() + self.prices.overuse()
    }

    fn round(&mut self, space: &Space<'_>, meter: &mut Meter) -> Result<(), Stop> {
        self.rounds += 1;
        meter.spend(8)?;
        if self.rounds.is_multiple_of(ROUNDS_BETWEEN_FADES) {
            meter.spend(self.prices.fade() as u64)?;
        }
        let may_grow = self.prices.overuse() <= MOST_OVERUSE_WHILE_GROWING
            || self.rounds - self.last_growth > MOST_ROUNDS_BETWEEN_GROWTHS;
        if self.laid.is_empty() {
            self.begin(space, meter)
        } else if self.rounds - self.last_progress
            > FEWEST_ROUNDS_BEFORE_A_CUT * restart_scale(self.cuts + 1)
        {
            self.cut(meter)
        } else if may_grow && self.laid.len() < self.walk.len() {
            self.grow(space, meter)
        } else {
            self.settle(space, meter)
        }
    }

    /// Lays one letter, from among those with the fewest cells. The word has the least freedom
    /// there, and the rest can grow to suit it.
    fn begin(&mut self, space: &Space<'_>, meter: &mut Meter) -> Result<(), Stop> {
        meter.spend(self.walk.len() as u64)?;
        let blurred_size = |&position: &usize| {
            let size = space.layers.map_or(1, |layers| layers.size(position));
            size as u64 * self.rng.u64(256..512)
        };
        let position = (0..self.walk.len()).min_by_key(blurred_size).unwrap_or(0);
        let spots = space.candidates(position, meter)?;
        if !spots.is_empty() {
            self.walk[position] = spots[below(spots.len(), &mut self.rng)];
            self.prices.occupy(self.walk[position]);
            self.laid = position..position + 1;
        }
        Ok(())
    }

    /// Lays some more letters at one end, together with the last few that were laid there.
    fn grow(&mut self, space: &Space<'_>, meter: &mut Meter) -> Result<(), Stop> {
        let (Range { start, end }, length) = (self.laid.clone(), self.walk.len());
        let (more, again) = (LETTERS_GROWN, LETTERS_REGROWN.min(self.laid.len() - 1));
        self.last_growth = self.rounds;
        if start == 0 || end < length && self.rng.bool() {
            self.lay(end - again..(end + more).min(length), space, meter)
        } else {
            self.lay(start.saturating_sub(more)..start + again, space, meter)
        }
    }

    /// Lays a stretch again, most often around a contested cell, which then becomes dearer.
    fn settle(&mut self, space: &Space<'_>, meter: &mut Meter) -> Result<(), Stop> {
        let Range { start, end } = self.laid;
        let position = if self.rng.f32() < UNCONTESTED_CHANCE {
            start + below(end - start, &mut self.rng)
        } else {
            let position = self.contested_position(meter)?;
            self.prices.remember_dispute(self.walk[position], self.rng.u32(..MOST_ADDED_HISTORY));
            position
        };
        let length =
            heavy_tailed(SHORTEST_STRETCH, &mut self.rng).min(LONGEST_STRETCH).min(end - start - 1);
        let first = position.saturating_sub(below(length, &mut self.rng)).max(start);
        self.lay(first..(first + length).min(end), space, meter)
    }

    /// Drops the walk on the shorter side of a contested cell, or all of it, to be grown again.
    /// Where the walk crosses itself, moving a stretch only moves the crossing.
    fn cut(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        let (Range { start, end }, position) = (self.laid.clone(), self.contested_position(meter)?);
        let margin = heavy_tailed(SHORTEST_CUT_MARGIN, &mut self.rng);
        let kept = if self.prices.overuse() == 0 || self.rng.f32() < RESTART_CHANCE {
            0..0
        } else if position - start < end - position {
            position.saturating_add(margin).min(end)..end
        } else {
            start..position.saturating_sub(margin).max(start)
        };
        meter.spend(self.laid.len() as u64)?;
        (start..end)
            .filter(|at| !kept.contains(at))
            .for_each(|at| _ = self.prices.vacate(self.walk[at]));
        if let Some(fences) = &mut self.fences {
            fences.take_down(&self.walk[start..end]);
            fences.put_up(&self.walk[kept.clone()]);
        }
        (self.laid, self.cuts, self.least_lack) = (kept, self.cuts + 1, usize::MAX);
        Ok(())
    }

    /// A random position on a contested cell, or any position if there is none.
    fn contested_position(&mut self, meter: &mut Meter) -> Result<usize, Stop> {
        loop {
            meter.spend(1)?;
            let position = self.laid.start + below(self.laid.len(), &mut self.rng);
            if self.prices.is_contested(self.walk[position]) || self.prices.overuse() == 0 {
                return Ok(position);
            }
        }
    }

    /// Lays `positions` afresh, if that costs no more than now or lengthens the walk. At least
    /// one position beside them must be laid.
    fn lay(
        &mut self,
        positions: Range<usize>,
        space: &Space<'_>,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let Self { walk, laid, prices, fences, window, rng, .. } = self;
        let lifted = positions.start.max(laid.start)..positions.end.min(laid.end);
        meter.spend(6 * lifted.len() as u64)?;
        let mut old_cost =
            walk[lifted.clone()].iter().map(|&spot| prices.vacate(spot)).sum::<Cost>();
        // A cell's fences depend on the cells before and after it.
        let side = fences.as_mut().map(|fences| {
            fences.take_down(&walk[widened(&lifted, 2, laid)]);
            let (side, passed) = fences.open_side(&walk[widened(&lifted, 1, laid)], rng.bool());
            old_cost = old_cost.saturating_add(passed.saturating_mul(FENCE_COST));
            side
        });
        let any_cost = HIGHEST_PRICE * positions.len() as Cost;
        let limit = match lifted == positions {
            true => old_cost.min(any_cost) + rng.u32(..MOST_ACCEPTED_LOSS),
            false => any_cost,
        };

        let before = (positions.start > laid.start).then(|| positions.start - 1);
        let after = (positions.end < laid.end).then_some(positions.end);
        let (anchor_position, goal) = match before.filter(|_| after.is_none() || rng.bool()) {
            Some(before) => (before, after),
            None => (positions.end, before),
        };
        let span = Span {
            anchor: walk[anchor_position],
            anchor_position,
            is_forwards: anchor_position < positions.start,
            length: positions.len(),
            goal: goal.map(|position| walk[position]),
            limit,
        };
        window.frame(&span, space.grid, prices, side);
        let route = match space.has_colours() {
            true => self.find_route::<4>(&span, space, meter)?,
            false => self.find_route::<8>(&span, space, meter)?,
        };

        let Self { walk, laid, prices, fences, .. } = self;
        let mut placed = lifted;
        if let Some(route) = route {
            (1..).zip(route).for_each(|(distance, spot)| walk[span.position(distance)] = spot);
            *laid = laid.start.min(positions.start)..laid.end.max(positions.end);
            placed = positions;
        }
        fences.iter_mut().for_each(|fences| fences.put_up(&walk[widened(&placed, 2, laid)]));
        walk[placed].iter().for_each(|&spot| prices.occupy(spot));
        Ok(())
    }

    fn find_route<const DIRECTIONS: usize>(
        &mut self,
        span: &Span,
        space: &Space<'_>,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Spot>>, Stop> {
        let Self { prices, window, bounds, router, rng, .. } = self;
        if !bounds.sweep::<DIRECTIONS>(span, window, space, meter)? {
            return Ok(None);
        }
        router.lay::<DIRECTIONS>(span, space.grid, prices, (window, bounds), rng, meter)
    }
}

/// `positions` and as many more on each side, as far as they are laid.
fn widened(positions: &Range<usize>, more: usize, laid: &Range<usize>) -> Range<usize> {
    positions.start.saturating_sub(more).max(laid.start)..(positions.end + more).min(laid.end)
}
