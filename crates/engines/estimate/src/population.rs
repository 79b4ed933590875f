//! Growing weighted prefixes a letter at a time.

use fastrand::Rng;
use wordsearch_core::{Meter, Stop};
use wordsearch_deduce::tables::Spot;

use crate::logarithms::add_logarithms;
use crate::prefix::{LEAST_WORTH, Prefix};
use crate::sampling::Sampling;
use crate::taken::TakenSets;
use crate::thinning::{Spreader, thin};

const SMALLEST_SIZE: usize = 8;
const LARGEST_SIZE: usize = 50_000;
/// First cells are all listed, and groups all keep a delegate, unless they outnumber the places by
/// more than this.
const MOST_GROUPS_PER_PLACE: usize = 4;

/// What one population found.
pub(crate) struct Growth {
    /// For each letter, the natural logarithm of the weight that reached it.
    pub(crate) prefixes: Vec<f64>,
    /// Whether no prefix was dropped by chance.
    pub(crate) is_exact: bool,
    /// The logarithm of the most paths that could hang on the luck of one prefix, added up over
    /// the letters at which groups had no delegates. Any part of the search with far more paths
    /// than this is nearly sure to be met.
    pub(crate) stake: f64,
    /// About the steps that it would have taken without delegates.
    pub(crate) steps: f64,
}

pub(crate) struct Population<'a> {
    sampling: &'a Sampling<'a>,
    spreader: Option<Spreader>,
    /// About how many prefixes it keeps.
    pub(crate) size: usize,
    /// The size that the memory limit allows.
    fitting: usize,
    steps_per_prefix: u64,
    members: Vec<Prefix>,
    children: Vec<Prefix>,
    sets: TakenSets,
}

impl<'a> Population<'a> {
    /// A population of the size that takes about `steps` to grow.
    pub(crate) fn new(
        sampling: &'a Sampling<'a>,
        spreader: Option<Spreader>,
        steps: u64,
        meter: &Meter,
    ) -> Self {
        let Sampling { grid, word, free_space, .. } = sampling;
        let moves = grid.directions() as u64;
        let (sets, measuring) = match free_space {
            Some(_) => (TakenSets::whole(grid, word.len()), moves * moves / 2 + 8),
            None => (TakenSets::for_length(grid, word.len()), 0),
        };
        let spreading = if spreader.is_some() { moves } else { 0 };
        let steps_per_prefix = 3 * moves + sets.steps_each() + measuring + spreading;
        let affordable = steps / steps_per_prefix / word.len() as u64;
        let bytes_each = sets.bytes_each() + 2 * (1 + grid.directions()) * size_of::<Prefix>();
        let fitting = meter.memory_limit() / 4 / bytes_each;
        let size = (affordable.min(fitting as u64) as usize).clamp(SMALLEST_SIZE, LARGEST_SIZE);
        let (members, children) = (Vec::new(), Vec::new());
        Self { sampling, spreader, size, fitting, steps_per_prefix, members, children, sets }
    }

    /// Multiplies its size by about `factor`.
    pub(crate) fn scale(&mut self, factor: f64) {
        let wanted = (self.size as f64 * factor) as usize;
        self.size = wanted.min(self.fitting).clamp(SMALLEST_SIZE, LARGEST_SIZE);
    }

    /// Whether it can begin in every cell that a path can.
    fn takes_every_start(&self) -> bool {
        self.sampling.starts.spots.len() <= MOST_GROUPS_PER_PLACE * self.size
    }

    /// Grows it afresh, from the empty prefix to the whole word.
    pub(crate) fn grow(&mut self, random: &mut Rng, meter: &mut Meter) -> Result<Growth, Stop> {
        let (length, first_step) = (self.sampling.word.len(), meter.steps());
        let mut prefixes = vec![f64::NEG_INFINITY; length];
        let (mut is_exact, mut stake) = (self.takes_every_start(), f64::NEG_INFINITY);
        // Once a group has been lost, delegates are no longer worth their cost.
        let mut has_every_group = is_exact;
        let most_delegates =
            (MOST_GROUPS_PER_PLACE * self.size).min(self.fitting.saturating_sub(self.size));
        let (mut scale, mut kept, mut kept_within_size) = (0.0, 1.0, 1.0);
        self.begin(random, meter)?;
        for (position, reached) in prefixes.iter_mut().enumerate() {
            meter.spend(8 + 2 * self.children.len() as u64)?;
            // Weights are kept near 1, since a count can be beyond the range of a float.
            let total: f64 = self.children.iter().map(|child| child.weight).sum();
            self.children.iter_mut().for_each(|child| child.weight /= total);
            scale += total.ln();
            *reached = scale;
            if position + 1 == length || self.children.is_empty() {
                break;
            }
            self.appraise(position);
            let mut largest_stake = 0.0;
            if position == 0 && !self.takes_every_start() {
                let stakes =
                    self.children.iter().map(|child| child.weight * f64::from(child.walks));
                largest_stake = stakes.fold(0.0, f64::max);
            }
            if self.children.len() > self.size {
                let most_delegates = if has_every_group { most_delegates } else { 0 };
                has_every_group = self.spreader.as_mut().is_some_and(|spreader| {
                    spreader.share_out(&mut self.children, most_delegates, random)
                });
                largest_stake += thin(&mut self.children, self.size, random);
                is_exact = false;
            }
            if !has_every_group {
                let paths = scale + largest_stake.ln() + self.sampling.walks_per_figure(position);
                stake = add_logarithms(stake, paths);
            }
            kept += self.children.len() as f64;
            kept_within_size += self.children.len().min(self.size) as f64;
            meter.spend((self.steps_per_prefix - 4) * self.children.len() as u64)?;
            self.adopt_children(meter)?;
            self.branch(position + 1, meter)?;
        }
        self.record_successes();
        let steps = (meter.steps() - first_step) as f64 * kept_within_size / kept;
        Ok(Growth { prefixes, is_exact, stake, steps })
    }

    /// The children of the empty prefix are the cells with the first letter.
    fn begin(&mut self, random: &mut Rng, meter: &mut Meter) -> Result<(), Stop> {
        let Sampling { starts, free_space, .. } = self.sampling;
        self.sets.clear();
        let empty = Prefix { set: self.sets.add(meter)?, may_be_parted: true, ..Prefix::default() };
        if let Some(free_space) = free_space {
            self.sets.blocks(empty.set).copy_from_slice(free_space.walls());
        }
        self.members = vec![empty];
        let child = |(head, weight)| {
            let bit = self.sets.first_bit(head);
            Prefix { start: head, head, weight, route_share: 1.0, bit, ..empty }
        };
        self.children = if self.takes_every_start() {
            starts.spots.iter().map(|&spot| child((spot, 1.0))).collect()
        } else {
            meter.spend(8 * self.size as u64)?;
            starts.draw(self.size, random).map(child).collect()
        };
        Ok(())
    }

    /// Makes a child of each way that a member can take the letter at `position`.
    fn branch(&mut self, position: usize, meter: &mut Meter) -> Result<(), Stop> {
        let Sampling { grid, symbols, word, free_space, .. } = self.sampling;
        let sets = &mut self.sets;
        self.children.clear();
        for member in &mut self.members {
            sets.take(member.set, member.bit);
            if let Some(free_space) = free_space {
                let taken = sets.blocks(member.set);
                if member.may_be_parted {
                    member.extent = free_space.close_off(taken, member.head, meter)?;
                }
                if usize::from(member.extent.cells) < word.len() - position {
                    continue;
                }
                member.may_be_parted = free_space.may_be_parted_at(taken, member.head);
            }
            for direction in 0..grid.directions() {
                let (head, bit) =
                    (grid.step(member.head, direction), sets.step(member.bit, direction));
                if (symbols[head.index()] != word[position]) | sets.contains(member.set, bit) {
                    continue;
                }
                let mut child = Prefix { head, bit, direction: direction as u8, ..*member };
                if free_space.is_some() {
                    let is_free = |next: &Spot| !sets.contains(member.set, next.index() as u32);
                    child.exits = grid.around(head).filter(is_free).count() as u8;
                    child.extent.cells -= 1;
                    child.extent.links -= u16::from(child.exits);
                    if child.exits == 0 && position + 1 < word.len() {
                        continue;
                    }
                }
                self.children.push(child);
            }
        }
        Ok(())
    }

    /// Sets each child's worth, and drops those that cannot finish.
    fn appraise(&mut self, position: usize) {
        let Sampling { guide, free_space, word, .. } = self.sampling;
        self.children.iter_mut().for_each(|child| child.worth = child.weight);
        // The first cells have not been measured yet.
        if let (Some(free_space), 1..) = (free_space, position) {
            let appraise = free_space.appraiser(position, word.len());
            let scores = self.children.iter().map(|child| appraise(child.extent));
            let best = scores.fold(f32::MIN, f32::max);
            for child in &mut self.children {
                let ease = (appraise(child.extent) - best).max(-60.0).exp();
                child.worth *= f64::from(ease * f32::from(child.exits).sqrt());
            }
        }
        let is_spread = self.spreader.is_some();
        self.children.retain_mut(|child| {
            child.walks = guide.as_ref().map_or(1.0, |guide| guide.walks(position, child.head));
            // A spreader applies the guide to only one of its shares.
            let factor = if is_spread { 1.0 } else { child.walks.into() };
            child.worth = (child.worth * factor).max(LEAST_WORTH);
            child.walks > 0.0
        });
    }

    /// Makes the children the members. The first child of a member takes over its set. The others
    /// get copies, if possible in the set of a childless member nearby, which is its closest kin.
    fn adopt_children(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        let Self { members, children, sets, .. } = self;
        let older_spares = sets.spare.len();
        let mut waiting = Vec::new();
        // Children are in the order of their parents.
        let mut next = 0;
        for member in &*members {
            let first = next;
            next += children[first..].iter().take_while(|child| child.set == member.set).count();
            if next == first {
                sets.spare.push(member.set);
            }
            waiting.extend(first + 1..next);
            while sets.spare.len() > older_spares
                && let Some(child) = waiting.pop()
            {
                children[child].set = sets.duplicate(children[child].set, meter)?;
            }
        }
        for child in waiting {
            children[child].set = sets.duplicate(children[child].set, meter)?;
        }
        std::mem::swap(members, children);
        Ok(())
    }

    /// Tells the spreader where the finished paths begin.
    fn record_successes(&mut self) {
        let Some(spreader) = &mut self.spreader else { return };
        let word = self.sampling.word;
        let is_palindrome = word.iter().eq(word.iter().rev());
        for path in &self.children {
            spreader.record_success(path.start, path.weight);
            if is_palindrome {
                spreader.record_success(path.head, path.weight);
            }
        }
    }
}
