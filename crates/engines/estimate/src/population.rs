//! Growing weighted prefixes a letter at a time.

use fastrand::Rng;
use wordsearch_core::{Meter, Stop};
use wordsearch_deduce::tables::Spot;

use crate::free_space::Extent;
use crate::sampling::Sampling;
use crate::taken::TakenSets;
use crate::thinning::{Spreader, thin};

/// Every prefix that might finish must have some chance to stay.
const LEAST_WORTH: f64 = 1e-150;
const SMALLEST_SIZE: usize = 8;
const LARGEST_SIZE: usize = 50_000;
/// The first cells are drawn, and not all listed, if they outnumber the places by this much.
const MOST_STARTS_PER_PLACE: usize = 4;

/// What one population found.
pub(crate) struct Growth {
    /// For each letter, the natural logarithm of the weight that reached it.
    pub(crate) prefixes: Vec<f64>,
    /// Whether no prefix was dropped by chance.
    pub(crate) is_exact: bool,
}

/// A path that spells the start of the word.
#[derive(Clone, Copy, Default)]
pub(crate) struct Prefix {
    pub(crate) start: Spot,
    pub(crate) head: Spot,
    /// The direction of its last move.
    pub(crate) direction: u8,
    /// The prefixes that this one stands for, relative to the others.
    pub(crate) weight: f64,
    /// Its claim to be kept, relative to the others.
    pub(crate) worth: f64,
    /// The guide's figure for its head, or 1.
    pub(crate) walks: f32,
    /// Which set of taken cells is its own, or its parent's until it has been kept.
    set: u32,
    /// Its head's bit in that set.
    bit: u32,
    /// What it leaves, and the free neighbours of its head, if the free space is measured.
    extent: Extent,
    exits: u8,
    /// Whether its last step may have left some free cells out of reach.
    may_be_parted: bool,
}

pub(crate) struct Population<'a> {
    sampling: &'a Sampling<'a>,
    spreader: Option<Spreader>,
    size: usize,
    /// The size that the memory limit allows.
    largest_size: usize,
    steps_per_prefix: u64,
    members: Vec<Prefix>,
    children: Vec<Prefix>,
    sets: TakenSets,
    /// The sets that no member has.
    spare_sets: Vec<u32>,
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
        let largest_size = fitting.clamp(SMALLEST_SIZE, LARGEST_SIZE);
        Self {
            sampling,
            spreader,
            size: affordable.clamp(SMALLEST_SIZE as u64, largest_size as u64) as usize,
            largest_size,
            steps_per_prefix,
            members: Vec::new(),
            children: Vec::new(),
            sets,
            spare_sets: Vec::new(),
        }
    }

    /// About how many prefixes it keeps.
    pub(crate) fn size(&self) -> usize {
        self.size
    }

    /// Multiplies its size by about `factor`.
    pub(crate) fn scale(&mut self, factor: f64) {
        self.size = ((self.size as f64 * factor) as usize).clamp(SMALLEST_SIZE, self.largest_size);
    }

    /// Whether it can begin in every cell that a path can.
    pub(crate) fn takes_every_start(&self) -> bool {
        self.sampling.starts.len() <= MOST_STARTS_PER_PLACE * self.size
    }

    /// Grows it afresh, from the empty prefix to the whole word.
    pub(crate) fn grow(&mut self, random: &mut Rng, meter: &mut Meter) -> Result<Growth, Stop> {
        let length = self.sampling.word.len();
        let prefixes = vec![f64::NEG_INFINITY; length];
        let mut growth = Growth { prefixes, is_exact: self.takes_every_start() };
        let mut scale = 0.0;
        self.begin(random, meter)?;
        for position in 0..length {
            meter.spend(8 + 2 * self.children.len() as u64)?;
            // Weights are kept near 1, since a count can be beyond the range of a float.
            let total: f64 = self.children.iter().map(|child| child.weight).sum();
            self.children.iter_mut().for_each(|child| child.weight /= total);
            scale += total.ln();
            growth.prefixes[position] = scale;
            if position + 1 == length || self.children.is_empty() {
                break;
            }
            self.appraise(position);
            if self.children.len() > self.size {
                self.spreader.iter_mut().for_each(|it| it.share_out(&mut self.children));
                thin(&mut self.children, self.size, random);
                growth.is_exact = false;
            }
            meter.spend((self.steps_per_prefix - 4) * self.children.len() as u64)?;
            self.adopt_children(meter)?;
            self.branch(position + 1, meter)?;
        }
        self.record_successes();
        Ok(growth)
    }

    /// The children of the empty prefix are the cells with the first letter.
    fn begin(&mut self, random: &mut Rng, meter: &mut Meter) -> Result<(), Stop> {
        let Sampling { starts, free_space, .. } = self.sampling;
        self.sets.clear();
        self.spare_sets.clear();
        let empty = Prefix { set: self.sets.add(meter)?, may_be_parted: true, ..Prefix::default() };
        if let Some(free_space) = free_space {
            self.sets.blocks(empty.set).copy_from_slice(free_space.walls());
        }
        self.members = vec![empty];
        let takes_every_start = self.takes_every_start();
        let child = |(head, weight)| Prefix {
            start: head,
            head,
            weight,
            bit: self.sets.first_bit(head),
            ..empty
        };
        self.children.clear();
        if takes_every_start {
            self.children.extend(starts.all().map(child));
        } else {
            meter.spend(8 * self.size as u64)?;
            self.children.extend(starts.draw(self.size, random).map(child));
        }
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
        let Self { members, children, sets, spare_sets, .. } = self;
        let older_spares = spare_sets.len();
        let mut waiting = Vec::new();
        // Children are in the order of their parents.
        let mut next = 0;
        for member in &*members {
            let first = next;
            next += children[first..].iter().take_while(|child| child.set == member.set).count();
            if next == first {
                spare_sets.push(member.set);
            }
            waiting.extend(first + 1..next);
            while spare_sets.len() > older_spares
                && let Some(child) = waiting.pop()
            {
                children[child].set = copy_of(children[child].set, sets, spare_sets, meter)?;
            }
        }
        for child in waiting {
            children[child].set = copy_of(children[child].set, sets, spare_sets, meter)?;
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

/// A copy of `set`, in the latest of the spare sets or else in a new one.
#[inline]
fn copy_of(
    set: u32,
    sets: &mut TakenSets,
    spare_sets: &mut Vec<u32>,
    meter: &mut Meter,
) -> Result<u32, Stop> {
    let copy = spare_sets.pop().map_or_else(|| sets.add(meter), Ok)?;
    sets.copy(set, copy, meter)?;
    Ok(copy)
}
