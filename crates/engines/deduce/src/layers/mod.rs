//! One set of candidate cells for each position of the word.

mod counting;
mod loops;
mod neighbours;
mod propagation;

use std::ops::Range;
use std::sync::Arc;

pub use propagation::Conflict;
use wordsearch_core::{Board, Meter, Stop, Symbol, Word};

use self::propagation::PendingWork;
use crate::grid::{Grid, Spot};
use crate::rules::{Rule, Rules};
use crate::spot_set::SpotSet;

/// The layers may take this fraction of the memory limit. There can be two sets, engines copy
/// them, and the engines' own tables need room too.
const LAYER_SHARE_OF_MEMORY: usize = 8;

/// For each position of a word, the cells that may still hold it, as a set of bits.
///
/// An engine narrows them with [`assign`](Self::assign) and [`exclude`](Self::exclude), draws the
/// consequences with [`propagate`](Self::propagate), and backs out with [`undo`](Self::undo).
#[derive(Clone, Debug)]
pub struct Layers {
    grid: Grid,
    rules: Rules,
    /// The layers end to end, `pitch` words each. Each one's margin also ends the one before.
    /// A layer of all ones at either end stands for the letters that the word's ends lack.
    bits: Vec<u64>,
    pitch: usize,
    summaries: Vec<Summary>,
    /// The sets of positions that compete for cells: one letter, and one colour once known.
    groups: Arc<[Vec<u32>]>,
    pending: PendingWork,
    /// Each changed word's earlier value, once a checkpoint has been asked for.
    trail: Option<Vec<Change>>,
    scratch: [Vec<u64>; 2],
}

#[derive(Clone, Debug)]
struct Summary {
    size: u32,
    group: u32,
    /// No word outside this range has a bit set, so work can skip the rest.
    words: Range<u32>,
}

#[derive(Clone, Copy, Debug)]
struct Change {
    position: u32,
    word: u32,
    before: u64,
}

/// A state of some [`Layers`] that they can return to.
#[derive(Clone, Copy, Debug)]
pub struct Checkpoint(usize);

impl Layers {
    /// Whether this word's layers fit the memory limit, with room for an engine to work.
    pub fn would_fit(board: &Board, word: Word<'_>, meter: &Meter) -> bool {
        let bytes_per_layer = Grid::new(board).pitch() * size_of::<u64>() + size_of::<Summary>();
        (word.len() + 3).saturating_mul(bytes_per_layer)
            <= meter.memory_limit() / LAYER_SHARE_OF_MEMORY
    }

    /// Each position starts with every cell that holds its letter.
    pub(crate) fn new(
        grid: Grid,
        symbols: &[Symbol],
        word: Word<'_>,
        rules: Rules,
        meter: &mut Meter,
    ) -> Result<Self, Stop> {
        let pitch = grid.pitch();
        let (mut groups, mut group_of) = (Vec::<Vec<u32>>::new(), vec![None; word.symbol_limit()]);
        let mut summaries = Vec::with_capacity(word.len());
        for (position, letter) in (0..).zip(word.iter()) {
            let group = *group_of[letter.index()].get_or_insert(groups.len() as u32);
            groups.resize(groups.len().max(group as usize + 1), Vec::new());
            groups[group as usize].push(position);
            let words = grid.margin_words as u32..pitch as u32;
            summaries.push(Summary { size: 0, group, words });
        }

        let mut bits = vec![0; (word.len() + 3) * pitch];
        for end in [0, word.len() + 1] {
            bits[end * pitch..][grid.margin_words..pitch].fill(u64::MAX);
        }
        let start_of = |position: u32| (position as usize + 1) * pitch;
        for (index, chunk) in symbols.chunks(64).enumerate() {
            meter.spend(32)?;
            for (bit, symbol) in chunk.iter().enumerate() {
                if let Some(&Some(group)) = group_of.get(symbol.index()) {
                    let first = groups[group as usize][0];
                    bits[start_of(first) + index] |= 1 << bit;
                    summaries[first as usize].size += 1;
                }
            }
        }
        for group in &groups {
            let first = start_of(group[0]);
            for &position in &group[1..] {
                meter.spend(1 + pitch as u64 / 2)?;
                bits.copy_within(first..first + pitch, start_of(position));
                summaries[position as usize].size = summaries[group[0] as usize].size;
            }
        }

        let (groups, scratch) = (groups.into(), [vec![0; pitch], vec![0; pitch]]);
        let pending = PendingWork::default();
        let mut layers =
            Self { grid, rules, bits, pitch, summaries, groups, pending, trail: None, scratch };
        layers.reconsider_everything();
        Ok(layers)
    }

    /// A copy to search in. Whatever rules are off, a state with one cell in every layer and no
    /// conflict is then a path.
    #[must_use]
    pub fn for_search(&self) -> Self {
        let mut copy =
            Self { rules: self.rules.with(Rule::Neighbours).with(Rule::Taken), ..self.clone() };
        if copy.rules != self.rules {
            copy.reconsider_everything();
        }
        copy
    }

    /// The rules that may be applied to them.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// How the spots are numbered.
    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The number of layers, which is the word's length in tiles.
    #[inline]
    pub fn length(&self) -> usize {
        self.summaries.len()
    }

    /// How many cells `position` may take.
    #[inline]
    pub fn size(&self, position: usize) -> usize {
        self.summaries[position].size as usize
    }

    /// Whether `position` may take `spot`, which is a cell or next to one.
    #[inline]
    pub fn contains(&self, position: usize, spot: Spot) -> bool {
        self.bits[self.start(position) + spot.index() / 64] >> (spot.index() % 64) & 1 != 0
    }

    /// The cells of all the layers, added up.
    pub fn candidate_count(&self) -> usize {
        (0..self.length()).map(|position| self.size(position)).sum()
    }

    /// About what a copy takes.
    pub fn bytes(&self) -> usize {
        self.length() * (self.grid.spot_limit() / 8)
    }

    /// The cells that `position` may take, in increasing order.
    pub fn spots(&self, position: usize) -> impl Iterator<Item = Spot> {
        self.words(position).flat_map(move |word| {
            let nonzero = |bits: u64| (bits != 0).then_some(bits);
            std::iter::successors(nonzero(self.bits[self.start(position) + word]), move |bits| {
                nonzero(bits & (bits - 1))
            })
            .map(move |bits| Spot::new(word * 64 + bits.trailing_zeros() as usize))
        })
    }

    /// Leaves `position` only `spot`.
    pub fn assign(&mut self, position: usize, spot: Spot) {
        let only_spot = |word| if word == spot.index() / 64 { 1 << (spot.index() % 64) } else { 0 };
        self.narrow(position, self.words(position), |_, word| only_spot(word));
    }

    /// Takes `spot` from `position`.
    #[inline]
    pub fn exclude(&mut self, position: usize, spot: Spot) {
        let word = spot.index() / 64;
        self.narrow(position, word..word + 1, |_, _| !(1 << (spot.index() % 64)));
    }

    /// Marks the present state, which must have been propagated without conflict.
    pub fn checkpoint(&mut self) -> Checkpoint {
        Checkpoint(self.trail.get_or_insert_default().len())
    }

    /// Returns to `checkpoint`. Later checkpoints are no longer valid.
    pub fn undo(&mut self, checkpoint: Checkpoint) {
        for change in self.trail.iter_mut().flat_map(|trail| trail.drain(checkpoint.0..).rev()) {
            let bits =
                &mut self.bits[(change.position as usize + 1) * self.pitch + change.word as usize];
            let summary = &mut self.summaries[change.position as usize];
            let words = &summary.words;
            summary.words = match summary.size {
                0 => change.word..change.word + 1,
                _ => words.start.min(change.word)..words.end.max(change.word + 1),
            };
            summary.size += (change.before ^ *bits).count_ones();
            *bits = change.before;
        }
        self.pending.clear();
    }

    /// Frees the checkpoints if they hold more than `bytes`, and says whether it did. None of them
    /// is valid then.
    pub fn forget_checkpoints_over(&mut self, bytes: usize) -> bool {
        self.trail
            .as_mut()
            .filter(|trail| size_of_val(&trail[..]) > bytes)
            .map(Vec::clear)
            .is_some()
    }

    /// How many of the cells that `position` may take are in `set`.
    pub(crate) fn count_in(&self, position: usize, set: &SpotSet) -> usize {
        let layer = &self.bits[self.start(position)..];
        set.words().map(|word| (layer[word] & set.word(word)).count_ones() as usize).sum()
    }

    /// The cells that any of `positions` may take.
    pub(crate) fn union(
        &self,
        positions: impl Iterator<Item = usize>,
        meter: &mut Meter,
    ) -> Result<SpotSet, Stop> {
        let mut union = vec![0; self.pitch];
        for position in positions {
            let words = self.words(position);
            meter.spend(1 + words.len() as u64 / 8)?;
            let layer = &self.bits[self.start(position)..][words.clone()];
            union[words].iter_mut().zip(layer).for_each(|(union, cells)| *union |= cells);
        }
        Ok(SpotSet::from_words(union))
    }

    /// The cells of any layer, in increasing order.
    pub fn usable_spots(&self, meter: &mut Meter) -> Result<Vec<Spot>, Stop> {
        let union = self.union(0..self.length(), meter)?;
        self.grid.spots_where(|spot| union.contains(spot), meter)
    }

    /// Takes the cells of `set` from `position`.
    pub(crate) fn remove(
        &mut self,
        position: usize,
        set: &SpotSet,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        meter.spend(2 + set.words().len() as u64 / 2)?;
        self.narrow(position, set.words(), |_, word| !set.word(word));
        Ok(())
    }

    /// ANDs each word of a layer with what `allowed` gives for its index.
    pub(crate) fn keep_only(
        &mut self,
        position: usize,
        allowed: impl Fn(usize) -> u64,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        meter.spend(1 + self.words(position).len() as u64 / 2)?;
        self.narrow(position, self.words(position), |_, word| allowed(word));
        Ok(())
    }

    /// Keeps only the paths whose first cell has this colour. Even and odd positions then no
    /// longer compete for cells, which is what makes counting by colour work.
    pub(crate) fn start_on_colour(&mut self, colour: usize, meter: &mut Meter) -> Result<(), Stop> {
        let mut cells_of_colour = [vec![0_u64; self.pitch], vec![0_u64; self.pitch]];
        for spot in self.grid.spots() {
            meter.spend(1)?;
            cells_of_colour[self.grid.colour(spot)][spot.index() / 64] |= 1 << (spot.index() % 64);
        }
        // Neighbours always differ in colour, so this takes away no cell's support.
        let unsettled = self.pending.stale.clone();
        let mut groups = vec![Vec::new(); 2 * self.groups.len()];
        for position in 0..self.length() {
            let cells = &cells_of_colour[(colour + position) % 2];
            self.keep_only(position, |word| cells[word], meter)?;
            let group = &mut self.summaries[position].group;
            *group = 2 * *group + position as u32 % 2;
            groups[*group as usize].push(position as u32);
        }
        self.groups = groups.into();
        self.reconsider_everything();
        self.pending.stale = unsettled;
        Ok(())
    }

    /// ANDs each of these words of a layer with `mask`, which is given the scratch words and the
    /// word's index. Every change to a layer goes through here.
    #[inline(always)]
    fn narrow(
        &mut self,
        position: usize,
        words: Range<usize>,
        mask: impl Fn(&[Vec<u64>; 2], usize) -> u64,
    ) {
        let start = self.start(position);
        let layer = &mut self.bits[start..start + self.pitch];
        let mut removed = 0;
        for word in words {
            let (before, kept) = (layer[word], mask(&self.scratch, word));
            if let Some(trail) = &mut self.trail
                && before & !kept != 0
            {
                trail.push(Change { position: position as u32, word: word as u32, before });
            }
            layer[word] = before & kept;
            removed += (before & !kept).count_ones();
        }
        if removed == 0 {
            return;
        }
        let Summary { size, group, words } = &mut self.summaries[position];
        *size -= removed;
        while words.start < words.end && layer[words.start as usize] == 0 {
            words.start += 1;
        }
        while words.start < words.end && layer[words.end as usize - 1] == 0 {
            words.end -= 1;
        }
        self.pending.note_change(position, *group, *size);
    }

    fn reconsider_everything(&mut self) {
        self.pending = PendingWork::new(self.length(), self.groups.len());
        for (position, summary) in self.summaries.iter().enumerate() {
            self.pending.note_change(position, summary.group, summary.size);
        }
    }

    #[inline]
    fn start(&self, position: usize) -> usize {
        (position + 1) * self.pitch
    }

    #[inline]
    fn words(&self, position: usize) -> Range<usize> {
        let words = &self.summaries[position].words;
        words.start as usize..words.end as usize
    }
}
