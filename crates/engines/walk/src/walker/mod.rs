//! Depth-first search that now and then abandons the end of its path.
//!
//! A long path walks into a pocket of its own making, and backtracking then tries every way of
//! filling the pocket. Dropping a tail of random length gets out. The lengths are heavy-tailed,
//! so every size of pocket gets a fair share of the effort.

mod settings;

use fastrand::Rng;
use wordsearch_core::{Meter, Stop, Visit};
use wordsearch_deduce::tables::Spot;

use self::settings::Settings;
pub(crate) use self::settings::Stretch;
use crate::chance::{below, heavy_tailed};
use crate::space::Space;

/// The smallest pocket is a square of four cells, and plain backtracking deals with less.
const SHORTEST_RETREAT: f32 = 4.0;
/// A run keeps this many cells however it is cut, since short runs pin down where the word is.
const UNCUT_CELLS: usize = 2;

/// Cells of a path in the word's order, each with its position. Positions may be skipped.
pub(crate) type PartialPath = Vec<(usize, Spot)>;

pub(crate) struct Walker<'a> {
    pub(crate) space: Space<'a>,
    may_cut_runs: bool,
    is_used: Vec<bool>,
    path: Vec<PathCell>,
}

#[derive(Default)]
struct PathCell {
    spot: Spot,
    /// How many positions lie behind it, counting those skipped.
    progress: u32,
    /// The positions skipped so far in its run.
    skipped: u32,
    /// A bit for each direction still to be tried.
    untried: u8,
}

impl<'a> Walker<'a> {
    /// A walker that gives every position a cell.
    pub(crate) fn exact(space: Space<'a>) -> Self {
        let is_used = vec![false; space.symbols.len()];
        Self { space, may_cut_runs: false, is_used, path: Vec::new() }
    }

    /// A walker that may skip positions inside runs.
    pub(crate) fn cutting_runs(space: Space<'a>) -> Self {
        Self { may_cut_runs: true, ..Self::exact(space) }
    }

    /// Marks cells as held by the rest of the word, or clears that mark.
    pub(crate) fn set_obstacles(&mut self, spots: impl Iterator<Item = Spot>, is_used: bool) {
        spots.for_each(|spot| self.is_used[spot.index()] = is_used);
    }

    /// Walks until the stretch is done, or `most_tries` cells have been tried without a new record.
    ///
    /// Returns the furthest path. It is empty if it had to join two ends and did not.
    pub(crate) fn walk(
        &mut self,
        stretch: &Stretch,
        most_tries: u64,
        rng: &mut Rng,
        meter: &mut Meter,
    ) -> Result<PartialPath, Stop> {
        let mut settings = Settings::new(&self.space, stretch, rng, meter)?;
        meter.spend(8)?;
        settings.starts.retain(|spot| !self.is_used[spot.index()]);
        let (mut best, mut record, mut tries_left) = (PartialPath::new(), None, most_tries);
        let (mut furthest_since_retreat, mut dead_ends) = (0, 0);
        while tries_left > 0 && !settings.starts.is_empty() {
            tries_left -= 1;
            let cell = self.advance(&settings, rng, meter)?;
            let (progress, is_stuck) = (cell.progress, cell.untried == 0);
            let is_finished = settings.remaining(cell.progress) == 0
                && settings.goal.is_none_or(|goal| self.space.grid.touch(cell.spot, goal));
            self.is_used[cell.spot.index()] = true;
            self.path.push(cell);
            if progress > furthest_since_retreat {
                (furthest_since_retreat, dead_ends) = (progress, 0);
            }
            if Some(progress) > record {
                tries_left = most_tries;
            }
            if is_finished || is_stuck && Some(progress) > record {
                record = Some(progress);
                if is_finished || settings.goal.is_none() {
                    meter.spend(self.path.len() as u64 / 8)?;
                    let placed = |cell: &PathCell| (settings.position(cell.progress), cell.spot);
                    best = self.path.iter().map(placed).collect();
                }
                if is_finished {
                    break;
                }
            }
            while self.path.last().is_some_and(|cell| cell.untried == 0) {
                dead_ends += 1;
                let mut dropped = 1;
                if dead_ends >= settings.dead_ends_before_retreat {
                    (dropped, furthest_since_retreat, dead_ends) =
                        (heavy_tailed(SHORTEST_RETREAT, rng), 0, 0);
                }
                self.truncate(self.path.len().saturating_sub(dropped));
            }
        }
        self.truncate(0);
        if settings.is_backwards {
            best.reverse();
        }
        Ok(best)
    }

    /// Takes an untried move from the end of the path, or picks a start.
    #[inline]
    fn advance(
        &mut self,
        settings: &Settings,
        rng: &mut Rng,
        meter: &mut Meter,
    ) -> Result<PathCell, Stop> {
        let (grid, depth) = (&self.space.grid, self.path.len());
        let mut cell = match self.path.last() {
            None => {
                let spot = settings.starts[below(settings.starts.len(), rng)];
                PathCell { spot, ..PathCell::default() }
            }
            Some(last) => {
                let direction = self.choose(last, settings, rng);
                let spot = grid.step(last.spot, direction);
                let cell = PathCell { spot, progress: last.progress + 1, ..*last };
                self.path[depth - 1].untried ^= 1 << direction;
                cell
            }
        };
        meter.spend(2 + grid.directions() as u64 / 4)?;
        if self.may_cut_runs {
            // These walks are only parts of a draft, which shows itself to a trace as a whole.
            meter.spend(1)?;
        } else {
            let position = settings.position(cell.progress);
            meter.step_with(|| Visit::new(depth, grid.cell(cell.spot)).at_position(position))?;
        }
        let distance = settings.goal.map_or(0, |goal| grid.distance(cell.spot, goal));
        let is_in_reach = distance <= settings.remaining(cell.progress) + 1;
        cell.untried = if is_in_reach { self.moves(&cell, settings) } else { 0 };
        if self.may_cut_runs {
            meter.spend(1 + self.cut_run_short(&mut cell, distance, settings, rng))?;
        }
        Ok(cell)
    }

    #[inline]
    fn moves(&self, cell: &PathCell, settings: &Settings) -> u8 {
        if settings.remaining(cell.progress) == 0 {
            return 0;
        }
        let position = settings.position(cell.progress + 1);
        let fits = |next: Spot| self.space.allows(position, next) & !self.is_used[next.index()];
        let around = self.space.grid.around(cell.spot).zip(0..);
        around.fold(0, |moves, (next, direction)| moves | u8::from(fits(next)) << direction)
    }

    /// Lets the cell stand for a later position of its run, when it is stuck or by chance.
    /// Returns how many times it did so.
    fn cut_run_short(
        &self,
        cell: &mut PathCell,
        distance_to_goal: usize,
        settings: &Settings,
        rng: &mut Rng,
    ) -> u64 {
        let position = settings.position(cell.progress);
        let run = &self.space.runs[self.space.runs.containing(position)];
        let last = if settings.is_backwards { run.positions.start } else { run.positions.end - 1 };
        let mut ahead = position.abs_diff(last);
        if ahead + 1 == run.positions.len() {
            cell.skipped = 0;
        }
        // Layers know each position's colour, so with four neighbours a skip must keep it.
        let skip = if self.space.has_colours() { 2 } else { run.period };
        let most_skipped = (run.positions.len().saturating_sub(UNCUT_CELLS) as f32
            * settings.skippable_fraction) as usize;
        let mut skips = 0;
        while ahead >= skip
            && cell.skipped as usize + skip <= most_skipped
            && distance_to_goal + skip <= settings.remaining(cell.progress) + 1
            && (cell.untried == 0
                || distance_to_goal == 1
                || rng.f32() < settings.early_skip_chance)
            && self.space.allows(settings.position(cell.progress + skip as u32), cell.spot)
        {
            ahead -= skip;
            cell.progress += skip as u32;
            cell.skipped += skip as u32;
            cell.untried = self.moves(cell, settings);
            skips += 1;
        }
        skips
    }

    #[inline]
    fn choose(&self, from: &PathCell, settings: &Settings, rng: &mut Rng) -> usize {
        if from.untried.is_power_of_two() {
            return from.untried.trailing_zeros() as usize;
        }
        let grid = &self.space.grid;
        let noise = rng.u64(..).to_le_bytes();
        let merit = |&direction: &usize| {
            let around = grid.around(grid.step(from.spot, direction));
            let contacts = around.filter(|next| self.is_used[next.index()]);
            let bonus = settings.contact_bonus;
            usize::from(noise[direction]) + if bonus > 0 { bonus * contacts.count() } else { 0 }
        };
        let untried = (0..grid.directions()).filter(|direction| from.untried >> direction & 1 != 0);
        untried.max_by_key(merit).unwrap_or(0)
    }

    #[inline]
    fn truncate(&mut self, length: usize) {
        self.path.drain(length..).for_each(|cell| self.is_used[cell.spot.index()] = false);
    }
}
