//! Making each layer from the last.

use std::hint::select_unpredictable;

use wordsearch_core::{Meter, Stop};

use crate::cut::{Cut, Lacking};
use crate::layer::{Layer, Lengths, State};
use crate::limits::{check_memory, fill, in_pieces};
use crate::moves::Moves;
use crate::traversal::{FrontierCell, Step};

/// The states that are swept between two looks at the meter and the memory.
const STATES_AT_A_TIME: usize = 64;

impl<C: Cut> Layer<C> {
    /// Becomes what the cell of `step` makes of `sources`, using at most `room` bytes.
    pub(crate) fn sweep(
        &mut self,
        sources: &[State<C>],
        step: &Step,
        room: usize,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        self.states.clear();
        self.moves.clear();
        self.closings.clear();
        // Moves are numbered in 32 bits.
        let room = room.min(Self::BYTES_PER_MOVE.saturating_mul(1 << 30));
        meter.spend(16)?;
        for (chunk, sources) in sources.chunks(STATES_AT_A_TIME).enumerate() {
            let (first, moves_before) = ((chunk * STATES_AT_A_TIME) as u32, self.moves.len());
            for (source, &State { cut, lengths }) in (first..).zip(sources) {
                if !lengths.is_empty() {
                    Moves { source, lengths, step, layer: self }.make_all(cut);
                }
            }
            check_memory(self.moves.len() * Self::BYTES_PER_MOVE, room, meter)?;
            let moves = self.moves.len() - moves_before;
            meter.spend((moves * (1 + size_of::<C>() / 16) + sources.len()) as u64)?;
        }
        self.merge_equal_cuts(meter)?;
        if step.takes_every_cell { Ok(()) } else { self.drop_hopeless_lengths(step, meter) }
    }

    /// Merges the states that the moves have led to, one apiece, where their cuts are equal. This
    /// is all that sets the method apart from brute force.
    fn merge_equal_cuts(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        const VACANT: u32 = u32::MAX;
        let Self { states, moves, places, .. } = self;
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
    fn drop_hopeless_lengths(&mut self, step: &Step, meter: &mut Meter) -> Result<(), Stop> {
        let (frontier, states) = (&step.frontier[..], &mut self.states);
        // No cut needs more than this, so shorter fragments are spared the reckoning.
        let across: u32 = frontier.iter().map(|cell| u32::from(cell.gap)).sum();
        let most_needed = (2 * across + frontier.len() as u32 + 1).min(step.cells_left);
        let mut place_of = [0; 256];
        (0..).zip(frontier).for_each(|(index, cell)| place_of[usize::from(cell.slot)] = index);
        in_pieces(states.len(), states.len() * (1 + frontier.len() / 16), meter, |piece| {
            for State { cut, lengths } in &mut states[piece] {
                let needed = match lengths.most + most_needed > step.length {
                    true => fewest_cells_to_finish(cut, frontier, &place_of),
                    false => 0,
                };
                let within = |most| lengths.within(step.least_length(), most, step.parity);
                *lengths = step.length.checked_sub(needed).map_or(Lengths::NONE, within);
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

#[cfg(test)]
mod tests {
    use wordsearch_core::{Board, Budget};

    use super::*;
    use crate::cut::Narrow;
    use crate::run::Traversals;

    /// Work that was charged only at its end would all be done by the time that the budget ran out.
    #[test]
    fn a_large_layer_is_left_unfinished_when_the_steps_run_out() {
        let board = Board::from_rows(["a".repeat(12).as_str(); 12]).unwrap();
        let (word, meter) = (&board.symbols()[..70], &mut Budget::unlimited().start());
        let mut traversals = Traversals::new(&board, word, Narrow::SLOTS).unwrap();
        let traversal = (0..).find_map(|_| traversals.work(meter).unwrap()).unwrap();
        let (mut layer, mut steps) = (Layer::<Narrow>::default(), traversal.steps.iter());
        let mut states = vec![State::before_the_sweep()];
        while states.len() < 50_000 {
            layer.sweep(&states, steps.next().unwrap(), usize::MAX, meter).unwrap();
            states.clone_from(&layer.states);
        }
        let meter = &mut Budget::unlimited().with_steps(5_000).start();
        assert!(layer.sweep(&states, steps.next().unwrap(), usize::MAX, meter).is_err());
        assert!((1..5_500).contains(&layer.moves.len()));
    }
}
