//! For each cut and length, the number of ways to lay fragments behind it.

use std::mem;
use std::ops::Range;

use wordsearch_core::{Count, Meter, Stop};

use crate::cut::Cut;
use crate::layer::{Layer, Lengths, Move, State};
use crate::limits::{check_memory, fill, in_pieces};
use crate::traversal::Step;

/// States with their counts.
///
/// A count is `limbs` digits in base 2^64, the lowest first. They all lie in one array, since a
/// big integer apiece would spend most of the time on allocation.
pub(crate) struct Table<C> {
    states: Vec<State<C>>,
    counts: Counts,
}

#[derive(Default)]
struct Counts {
    /// Where each state's counts begin, in counts, and then where the last ends.
    starts: Vec<u32>,
    digits: Vec<u64>,
    limbs: usize,
}

/// The buffers in which the next table is made, and the paths that have been completed in them.
#[derive(Default)]
pub(crate) struct Workspace<C> {
    layer: Layer<C>,
    sums: Counts,
    pub(crate) completed: Count,
}

impl<C: Cut> Table<C> {
    /// There is one way to lay no fragments.
    pub(crate) fn before_the_sweep() -> Self {
        let counts = Counts { starts: vec![0, 1], digits: vec![1], limbs: 1 };
        Self { states: vec![State::before_the_sweep()], counts }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.states.is_empty()
    }

    pub(crate) fn bytes(&self) -> usize {
        (size_of::<State<C>>() + size_of::<u32>()) * self.states.len()
            + size_of::<u64>() * self.counts.digits.len()
    }

    /// Sweeps one cell in at most `room` bytes.
    pub(crate) fn sweep(
        &mut self,
        step: &Step,
        workspace: &mut Workspace<C>,
        room: usize,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let Workspace { layer, sums, completed } = workspace;
        layer.sweep(&self.states, step, room.saturating_sub(self.bytes()), meter)?;
        for closing in &layer.closings {
            meter.spend(16 + self.counts.limbs as u64)?;
            let source = closing.source as usize;
            let skipped = (closing.length - self.states[source].lengths.least) >> step.parity;
            let at = (self.counts.starts[source] + skipped) as usize;
            let mut paths = Count::from_limbs(self.counts.digits_of(at..at + 1));
            paths *= step.ways(closing.choice.part) << u8::from(step.is_reversible);
            *completed += paths;
        }

        let size = sums.lay_out(&layer.states, step.parity, meter)?;
        let room = room.saturating_sub(layer.moves.len() * Layer::<C>::BYTES_PER_MOVE);
        loop {
            let limbs = self.counts.limbs;
            // Counts are numbered in 32 bits.
            let bytes = u32::try_from(size).map_or(usize::MAX, |_| size.saturating_mul(8 * limbs));
            check_memory(bytes, room.saturating_sub(self.bytes()), meter)?;
            sums.limbs = limbs;
            fill(&mut sums.digits, size * limbs, 0, meter)?;
            let (moves, mut overflowed) = (&layer.moves, false);
            in_pieces(moves.len(), (moves.len() + size * limbs) / 2, meter, |piece| {
                // With a constant for the limbs, the compiler unrolls the carries.
                overflowed |= match limbs {
                    1 => self.add_up(&moves[piece], &layer.states, step, sums, 1),
                    2 => self.add_up(&moves[piece], &layer.states, step, sums, 2),
                    _ => self.add_up(&moves[piece], &layer.states, step, sums, limbs),
                };
            })?;
            if !overflowed {
                break;
            }
            sums.digits = Vec::new();
            self.counts.widen(limbs + 1, meter)?;
        }
        mem::swap(&mut self.states, &mut layer.states);
        mem::swap(&mut self.counts, sums);
        Ok(())
    }

    /// Adds the counts at the source of each move to those at its target, and says whether any
    /// sum was too large for its limbs.
    #[inline(always)]
    fn add_up(
        &self,
        moves: &[Move],
        targets: &[State<C>],
        step: &Step,
        sums: &mut Counts,
        limbs: usize,
    ) -> bool {
        let mut overflowed = false;
        if step.takes_every_cell {
            // Each state has one count, so there are no lengths to line up.
            for made in moves {
                let term = &self.counts.digits[made.source as usize * limbs..][..limbs];
                let sum = &mut sums.digits[made.target as usize * limbs..][..limbs];
                overflowed |= add_multiple(sum, term, step.ways(made.choice.part));
            }
            return overflowed;
        }
        for made in moves {
            let (source, target) = (made.source as usize, made.target as usize);
            let offered = self.states[source].lengths.plus(made.choice.cells());
            let wanted = targets[target].lengths;
            let (least, most) = (offered.least.max(wanted.least), offered.most.min(wanted.most));
            if least > most {
                continue;
            }
            let digits = |start: u32, all: Lengths| {
                let place = |length: u32| (start + ((length - all.least) >> step.parity)) as usize;
                place(least) * limbs..(place(most) + 1) * limbs
            };
            let terms = &self.counts.digits[digits(self.counts.starts[source], offered)];
            let sums = &mut sums.digits[digits(sums.starts[target], wanted)];
            let pairs = sums.chunks_exact_mut(limbs).zip(terms.chunks_exact(limbs));
            match step.ways(made.choice.part) {
                1 => pairs.for_each(|(sum, term)| overflowed |= add(sum, term)),
                ways => pairs.for_each(|(sum, term)| overflowed |= add_multiple(sum, term, ways)),
            }
        }
        overflowed
    }

    /// Deals the live states out to `parts` tables, as `part_of` says.
    pub(crate) fn split(
        &self,
        parts: usize,
        part_of: impl Fn(&C) -> usize,
        meter: &mut Meter,
    ) -> Result<Vec<Self>, Stop> {
        let (mut dealt, mut sizes) = (Vec::with_capacity(self.states.len()), vec![(0, 0); parts]);
        let Counts { starts, limbs, .. } = &self.counts;
        in_pieces(self.states.len(), self.states.len(), meter, |piece| {
            for index in piece.filter(|&index| !self.states[index].lengths.is_empty()) {
                let part = part_of(&self.states[index].cut);
                dealt.push((index, part));
                sizes[part] =
                    (sizes[part].0 + 1, sizes[part].1 + starts[index + 1] - starts[index]);
            }
        })?;
        let with_capacity = |(states, counts)| Self::with_capacity(states, counts as usize, *limbs);
        let mut tables: Vec<Self> = sizes.into_iter().map(with_capacity).collect();
        in_pieces(dealt.len(), self.bytes() / 32, meter, |piece| {
            for &(index, part) in &dealt[piece] {
                tables[part].append(self, index..index + 1);
            }
        })?;
        Ok(tables)
    }

    /// One table of the states of all `parts`, no two of which have the same cut.
    pub(crate) fn join(mut parts: Vec<Self>, meter: &mut Meter) -> Result<Self, Stop> {
        if parts.len() == 1 {
            return Ok(parts.swap_remove(0));
        }
        let states = parts.iter().map(|part| part.states.len()).sum();
        let counts = parts.iter().map(|part| part.counts.digits.len() / part.counts.limbs).sum();
        let limbs = parts.iter().map(|part| part.counts.limbs).max().unwrap_or(1);
        let mut whole = Self::with_capacity(states, counts, limbs);
        for mut part in parts {
            part.counts.widen(limbs, meter)?;
            let steps = part.bytes() / 64;
            in_pieces(part.states.len(), steps, meter, |piece| whole.append(&part, piece))?;
        }
        Ok(whole)
    }

    fn with_capacity(states: usize, counts: usize, limbs: usize) -> Self {
        let mut starts = Vec::with_capacity(states + 1);
        starts.push(0);
        let counts = Counts { starts, digits: Vec::with_capacity(counts * limbs), limbs };
        Self { states: Vec::with_capacity(states), counts }
    }

    #[inline(always)]
    fn append(&mut self, other: &Self, states: Range<usize>) {
        let starts = &other.counts.starts[states.start..=states.end];
        let (first, last) = (starts[0], starts[states.len()]);
        let end = self.counts.starts[self.states.len()];
        self.counts.starts.extend(starts[1..].iter().map(|start| start - first + end));
        self.counts.digits.extend_from_slice(other.counts.digits_of(first as usize..last as usize));
        self.states.extend_from_slice(&other.states[states]);
    }
}

impl Counts {
    fn digits_of(&self, counts: Range<usize>) -> &[u64] {
        &self.digits[counts.start * self.limbs..counts.end * self.limbs]
    }

    /// Gives each length of each state a place, and returns how many places there are.
    fn lay_out<C>(
        &mut self,
        states: &[State<C>],
        parity: u32,
        meter: &mut Meter,
    ) -> Result<usize, Stop> {
        let mut size = 0;
        self.starts.clear();
        self.starts.push(0);
        in_pieces(states.len(), states.len() / 4, meter, |piece| {
            self.starts.extend(states[piece].iter().map(|State { lengths, .. }| {
                let span = (lengths.most + 1 + parity).saturating_sub(lengths.least);
                size += (span >> parity) as usize;
                size as u32
            }));
        })?;
        Ok(size)
    }

    fn widen(&mut self, limbs: usize, meter: &mut Meter) -> Result<(), Stop> {
        if limbs > self.limbs {
            let counts = self.digits.len() / self.limbs;
            let mut digits = vec![0; counts * limbs];
            in_pieces(counts, counts * limbs / 2, meter, |piece| {
                let wide = digits[piece.start * limbs..].chunks_mut(limbs);
                for (wide, narrow) in wide.zip(self.digits_of(piece).chunks(self.limbs)) {
                    wide[..narrow.len()].copy_from_slice(narrow);
                }
            })?;
            (self.digits, self.limbs) = (digits, limbs);
        }
        Ok(())
    }
}

/// Adds `term` to `sum`, and returns the carry.
#[inline(always)]
fn add(sum: &mut [u64], term: &[u64]) -> bool {
    let mut carry = false;
    for (digit, &addend) in sum.iter_mut().zip(term) {
        (*digit, carry) = digit.carrying_add(addend, carry);
    }
    carry
}

/// Adds `term` times `factor` to `sum`, and says whether there was a carry.
#[inline(always)]
fn add_multiple(sum: &mut [u64], term: &[u64], factor: u64) -> bool {
    let mut carry = 0;
    for (digit, &addend) in sum.iter_mut().zip(term) {
        (*digit, carry) = addend.carrying_mul_add(factor, *digit, carry);
    }
    carry != 0
}
