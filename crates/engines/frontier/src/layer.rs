//! The cuts that can arise at one point of a sweep, and the moves that lead to the next.

use std::hint::select_unpredictable;

use wordsearch_core::{Meter, Stop};

use crate::cut::{Cut, Lacking};
use crate::limits::{check_memory, extend, fill, in_pieces};
use crate::moves::{Choice, Outcomes, for_each_move};
use crate::traversal::{FrontierCell, Step, Traversal};

/// The states that are swept between two looks at the meter and the memory.
const STATES_AT_A_TIME: usize = 64;

/// A cut, with the numbers of swept cells that the fragments behind it can hold.
#[derive(Clone, Copy)]
pub(crate) struct State<C> {
    pub(crate) cut: C,
    pub(crate) lengths: Lengths,
}

/// A range of lengths, ends included. Not all those between its ends need occur.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lengths {
    pub(crate) least: u32,
    pub(crate) most: u32,
}

impl Lengths {
    const NONE: Self = Self { least: u32::MAX / 2, most: 0 };

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.least > self.most
    }

    #[inline]
    pub(crate) fn contains(self, length: u32) -> bool {
        (self.least..=self.most).contains(&length)
    }

    #[inline]
    pub(crate) fn plus(self, cells: u32) -> Self {
        Self { least: self.least + cells, most: self.most + cells }
    }

    /// Those that lie from `least` to `most`. With a `parity` of 1, odd ends stay odd.
    #[inline]
    fn within(self, least: u32, most: u32, parity: u32) -> Self {
        let round = |dropped: u32| dropped + (dropped & parity);
        let least = self.least + round(least.saturating_sub(self.least));
        let most = self.most.checked_sub(round(self.most.saturating_sub(most)));
        most.map_or(Self::NONE, |most| Self { least, most })
    }
}

impl<C: Cut> State<C> {
    pub(crate) fn before_the_sweep() -> Self {
        Self { cut: C::untouched(), lengths: Lengths { least: 0, most: 0 } }
    }
}

/// A choice that leads from a state of one layer to a state of the next.
#[derive(Clone, Copy)]
pub(crate) struct Move {
    pub(crate) source: u32,
    pub(crate) target: u32,
    pub(crate) choice: Choice,
}

/// A choice that completes a path, from the fragments of `source` that hold `length` cells.
#[derive(Clone, Copy)]
pub(crate) struct Closing {
    pub(crate) source: u32,
    pub(crate) length: u32,
    pub(crate) choice: Choice,
}

/// What sweeping one cell gives.
pub(crate) struct Layer<C> {
    /// A state that cannot be completed keeps its place, with no lengths.
    pub(crate) states: Vec<State<C>>,
    pub(crate) moves: Vec<Move>,
    pub(crate) closings: Vec<Closing>,
}

impl<C: Cut> Layer<C> {
    fn new() -> Self {
        Self { states: Vec::new(), moves: Vec::new(), closings: Vec::new() }
    }

    pub(crate) fn copy(&self, meter: &mut Meter) -> Result<Self, Stop> {
        let mut copy = Self::new();
        extend(&mut copy.states, &self.states, meter)?;
        extend(&mut copy.moves, &self.moves, meter)?;
        extend(&mut copy.closings, &self.closings, meter)?;
        Ok(copy)
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&self.states[..]) + size_of_val(&self.moves[..])
    }
}

/// Makes each layer from the last, in buffers that it keeps.
pub(crate) struct LayerBuilder<C> {
    pub(crate) layer: Layer<C>,
    /// A hash table of places in the layer's states, with open addressing.
    places: Vec<u32>,
}

impl<C: Cut> LayerBuilder<C> {
    /// The most that a move can add to the buffers, which grow by doubling.
    const BYTES_PER_MOVE: usize = 2 * (size_of::<State<C>>() + size_of::<Move>() + 12);

    pub(crate) fn new() -> Self {
        Self { layer: Layer::new(), places: Vec::new() }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.layer.moves.len() * Self::BYTES_PER_MOVE
    }

    /// Takes `sources` through the cell of `step`, using at most `room` bytes.
    pub(crate) fn sweep(
        &mut self,
        sources: &[State<C>],
        (traversal, step): (&Traversal, &Step),
        room: usize,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        self.layer.states.clear();
        self.layer.moves.clear();
        self.layer.closings.clear();
        // Moves are numbered in 32 bits.
        let room = room.min(Self::BYTES_PER_MOVE.saturating_mul(1 << 30));
        meter.spend(16)?;
        for (first, sources) in
            (0..).step_by(STATES_AT_A_TIME).zip(sources.chunks(STATES_AT_A_TIME))
        {
            let moves_before = self.layer.moves.len();
            for (source, &State { cut, lengths }) in (first..).zip(sources) {
                if !lengths.is_empty() {
                    let mut outcomes =
                        MovesFrom { source, lengths, traversal, step, builder: self };
                    for_each_move(cut, traversal, step, &mut outcomes);
                }
            }
            check_memory(self.bytes(), room, meter)?;
            let moves = self.layer.moves.len() - moves_before;
            meter.spend((moves * (1 + size_of::<C>() / 16) + sources.len()) as u64)?;
        }
        self.merge_equal_cuts(meter)?;
        if !traversal.takes_every_cell() {
            self.drop_hopeless_lengths(traversal, step, meter)?;
        }
        Ok(())
    }

    /// Merges the states that the moves have led to, one apiece, where their cuts are equal. This
    /// is all that sets the method apart from brute force.
    fn merge_equal_cuts(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        const VACANT: u32 = u32::MAX;
        let Self { layer: Layer { states, moves, .. }, places } = self;
        let size = (3 * states.len()).next_power_of_two().max(2);
        fill(places, size, VACANT, meter)?;
        let (mut kept, steps) = (0, moves.len() * (2 + size_of::<C>() / 16));
        in_pieces(moves.len(), steps, meter, |piece| {
            for (index, made) in piece.clone().zip(&mut moves[piece]) {
                // Whether a cut is new cannot be predicted, so nothing branches on it: the state is
                // put where a new one would go, and a vacant place leads there.
                let state = states[index];
                states[kept as usize] = state;
                let mut probe = (state.cut.hash() >> (64 - size.ilog2())) as usize;
                while states[places[probe].min(kept) as usize].cut != state.cut {
                    probe = (probe + 1) & (size - 1);
                }
                made.target = places[probe].min(kept);
                places[probe] = made.target;
                kept += u32::from(made.target == kept);
                let lengths = &mut states[made.target as usize].lengths;
                lengths.least = lengths.least.min(state.lengths.least);
                lengths.most = lengths.most.max(state.lengths.most);
            }
        })?;
        states.truncate(kept as usize);
        Ok(())
    }

    /// Keeps the lengths that are neither too short to reach the word's, nor too long to leave
    /// cells for joining the fragments up.
    fn drop_hopeless_lengths(
        &mut self,
        traversal: &Traversal,
        step: &Step,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let frontier = traversal.frontier(step);
        // No cut needs more than this, so shorter fragments are spared the reckoning.
        let across: u32 = frontier.iter().map(|cell| u32::from(cell.gap)).sum();
        let most_needed = (2 * across + frontier.len() as u32 + 1).min(step.cells_left);
        let mut place_of = [0; 256];
        (0..).zip(frontier).for_each(|(index, cell)| place_of[usize::from(cell.slot)] = index);
        let states = &mut self.layer.states;
        let steps = states.len() * (1 + frontier.len() / 16);
        in_pieces(states.len(), steps, meter, |piece| {
            for State { cut, lengths } in &mut states[piece] {
                let may_be_too_long = lengths.most + most_needed > traversal.length;
                let needed = if may_be_too_long {
                    fewest_cells_to_finish(cut, frontier, &place_of)
                } else {
                    0
                };
                *lengths = match traversal.length.checked_sub(needed) {
                    Some(most) => {
                        lengths.within(traversal.least_length_after(step), most, traversal.parity)
                    }
                    None => Lengths::NONE,
                };
            }
        })
    }
}

/// A lower bound on the unswept cells that a path with this cut must use.
///
/// It goes across the frontier. A gap that no fragment spans must be crossed by a link still to
/// come. Once both ends are placed, the links across a gap are also odd or even in number as the
/// loose ends on one side of it are.
#[inline]
fn fewest_cells_to_finish<C: Cut>(cut: &C, frontier: &[FrontierCell], place_of: &[u8; 256]) -> u32 {
    // The links across a gap, by whether a fragment spans it and by the loose ends before it.
    let crossings =
        if cut.lacking() == Lacking::NEITHER { [[2, 1], [0, 1]] } else { [[1, 1], [0, 0]] };
    let (mut loose, mut full, mut spanning) = (0, 0, 0);
    // The links since the last loose end count only if another comes after them.
    let (mut links, mut links_if_more) = (0, 0);
    for (index, cell) in (0..).zip(frontier) {
        let across = crossings[usize::from(spanning != 0)][loose as usize % 2];
        links_if_more += u32::from(loose > 0) * across * u32::from(cell.gap);
        let (mate, is_loose) = (cut.get(cell.slot), cut.is_loose(cell.slot));
        links = select_unpredictable(is_loose, links_if_more, links);
        loose += u32::from(is_loose);
        full += u32::from(mate == C::FULL);
        spanning += i32::from(mate < C::END) * place_of[usize::from(mate)].cmp(&index) as i32;
    }
    // Each stretch still to come has one cell more than it has links.
    let stretches = (loose + cut.lacking().count()) / 2;
    full + loose.max(links + stretches)
}

/// Notes the moves from one state.
struct MovesFrom<'a, C> {
    source: u32,
    lengths: Lengths,
    traversal: &'a Traversal,
    step: &'a Step,
    builder: &'a mut LayerBuilder<C>,
}

impl<C: Cut> Outcomes<C> for MovesFrom<'_, C> {
    #[inline(always)]
    fn open(&mut self, cut: C, choice: Choice) {
        let lengths = self.lengths.plus(choice.cells());
        if lengths.most >= self.traversal.least_length_after(self.step)
            && self.step.can_supply(cut.lacking())
        {
            self.builder.layer.states.push(State { cut, lengths });
            self.builder.layer.moves.push(Move { source: self.source, target: 0, choice });
        }
    }

    fn closed(&mut self, cut: C, choice: Choice) {
        let slots = || self.traversal.frontier(self.step).iter().map(|cell| cell.slot);
        if slots().any(|slot| cut.is_loose(slot)) {
            return;
        }
        let unswept = slots().filter(|&slot| cut.get(slot) == C::FULL).count() as u32;
        if let Some(length) = self.traversal.length.checked_sub(1 + unswept)
            && self.lengths.contains(length)
        {
            self.builder.layer.closings.push(Closing { source: self.source, length, choice });
        }
    }
}

#[cfg(test)]
mod tests {
    use wordsearch_core::{Board, Budget};

    use super::*;
    use crate::cut::Narrow;
    use crate::run::{Run, Traversals};

    /// Work that was charged only at its end would all be done by the time that the budget ran out.
    #[test]
    fn a_large_layer_is_left_unfinished_when_the_steps_run_out() {
        let board = Board::from_rows(["a".repeat(12).as_str(); 12]).unwrap();
        let (word, meter) = (&board.symbols()[..70], &mut Budget::unlimited().start());
        let mut traversals = Traversals::new(&board, Run::within(word).unwrap(), Narrow::SLOTS);
        let traversal = traversals.next(meter).unwrap().unwrap();
        let (mut builder, mut steps) = (LayerBuilder::<Narrow>::new(), traversal.steps.iter());
        let mut states = vec![State::before_the_sweep()];
        while states.len() < 50_000 {
            builder.sweep(&states, (&traversal, steps.next().unwrap()), usize::MAX, meter).unwrap();
            states.clone_from(&builder.layer.states);
        }
        let meter = &mut Budget::unlimited().with_steps(5_000).start();
        assert!(
            builder.sweep(&states, (&traversal, steps.next().unwrap()), usize::MAX, meter).is_err()
        );
        assert!((1..5_500).contains(&builder.layer.moves.len()));
    }
}
