//! From a word on a board to sweeps that know of one letter only.
//!
//! The few letters before the run (its *head*) and after it (its *tail*) are laid out by brute
//! force. A sweep then needs only the number of heads that each cell can follow, and of tails that
//! it can precede. Where a head or tail takes a cell that another part of the word could use,
//! each choice of such cells gets sweeps of its own.

use std::collections::BTreeMap;

use wordsearch_core::{Board, Cell, Meter, Stop, Symbol};

use crate::cut::Slot;
use crate::limits::{check_memory, fill, in_pieces};
use crate::order::{Floor, Mark};
use crate::traversal::Traversal;

/// The ways to lay out a head or a tail grow up to sevenfold with each letter.
const MOST_LETTERS_AT_AN_END: usize = 4;
/// The bytes of the arrays that have an entry for each cell of the board.
const BYTES_PER_CELL: usize = 24;
/// A placement with its cells, in its group and in the present pair.
const BYTES_PER_PLACEMENT: usize = 256;

/// The cells of a head or a tail, from the run outwards.
type Placement = Vec<Cell>;

/// Some contested cells, and the placements that take just those and so leave the same board.
type Group = (Vec<Cell>, Vec<Placement>);

/// The sweeps that between them cover each path of a word once.
pub(crate) struct Traversals<'a> {
    /// The letter of the run, and the letters before and after it.
    letter: Symbol,
    head: &'a [Symbol],
    tail: &'a [Symbol],
    /// The groups of heads and of tails, once they are laid out.
    groups: Option<[Vec<Group>; 2]>,
    /// How many pairs of a head group and a tail group have been taken up.
    pairs_begun: usize,
    /// The heads and the tails of the present pair, and the board that they leave.
    ends: [Vec<Placement>; 2],
    pub(crate) floor: Floor<'a>,
    /// Where the search for the next region goes on.
    next_seed: usize,
}

impl<'a> Traversals<'a> {
    /// No work is done yet. It is `None` unless the word is a run with few letters at each end.
    pub(crate) fn new(board: &'a Board, word: &'a [Symbol], most_slots: Slot) -> Option<Self> {
        let run_from = |start: usize| {
            start..start + word[start..].iter().take_while(|&&letter| letter == word[start]).count()
        };
        let run = (0..word.len().min(MOST_LETTERS_AT_AN_END + 1))
            .map(run_from)
            .filter(|run| word.len() - run.end <= MOST_LETTERS_AT_AN_END)
            .max_by_key(|run| run.len())?;
        let (head, letter, tail) = (&word[..run.start], word[run.start], &word[run.end..]);
        let (groups, ends, marks, ways) = Default::default();
        let floor = Floor { board, length: run.len(), most_slots, marks, ways };
        Some(Self { letter, head, tail, groups, pairs_begun: 0, ends, floor, next_seed: 0 })
    }

    pub(crate) fn is_done(&self) -> bool {
        self.pairs_left() == Some(0) && self.next_seed == self.floor.marks.len()
    }

    /// The pairs of a head's and a tail's group that are still to come, once the ends are laid
    /// out. Each takes a pass over the board.
    pub(crate) fn pairs_left(&self) -> Option<usize> {
        self.groups.as_ref().map(|[heads, tails]| heads.len() * tails.len() - self.pairs_begun)
    }

    /// Does about one pass over the board, which may or may not give a traversal.
    pub(crate) fn work(&mut self, meter: &mut Meter) -> Result<Option<Traversal>, Stop> {
        if self.next_seed == self.floor.marks.len() {
            self.begin_pair(meter)?;
        }
        while let Some(&mark) = self.floor.marks.get(self.next_seed) {
            let seed = self.next_seed;
            self.next_seed += 1;
            meter.spend(u64::from(seed.is_multiple_of(4)))?;
            if mark == Mark::Free
                && self.floor.ways[seed][0] > 0
                && let Some(traversal) = self.floor.plan(Cell::new(seed), meter)?
            {
                return Ok(Some(traversal));
            }
        }
        Ok(None)
    }

    /// Every path of the whole word whose run is `middle`, a path of the latest traversal.
    pub(crate) fn whole_paths(&self, middle: &[Cell]) -> impl Iterator<Item = Vec<Cell>> {
        let joining = move |end: usize, cell: Cell| {
            let touches = move |&inner| self.floor.board.neighbours(inner).any(|next| next == cell);
            self.ends[end].iter().filter(move |placement| placement.first().is_none_or(touches))
        };
        joining(0, middle[0]).flat_map(move |head| {
            joining(1, middle[middle.len() - 1])
                .map(move |tail| head.iter().rev().chain(middle).chain(tail).copied().collect())
        })
    }

    /// Takes up the next pair. The first call only lays out the ends.
    fn begin_pair(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        let Self { letter, head, tail, floor: Floor { board, .. }, .. } = *self;
        let cells = board.cell_count();
        let Some([heads, tails]) = &self.groups else {
            check_memory(cells * BYTES_PER_CELL, meter.memory_limit(), meter)?;
            let is_later = |symbol| symbol == letter || tail.contains(&symbol);
            let heads = groups(board, head.iter().rev(), is_later, meter)?;
            // A tail that overlaps the head is dropped once the head's group is known.
            let tails = groups(board, tail.iter(), |symbol| symbol == letter, meter)?;
            self.groups = Some([heads, tails]);
            return Ok(());
        };
        let (taken_by_heads, heads) = &heads[self.pairs_begun / tails.len()];
        let (taken_by_tails, tails) = &tails[self.pairs_begun % tails.len()];
        (self.pairs_begun, self.next_seed) = (self.pairs_begun + 1, 0);
        let Floor { marks, ways, .. } = &mut self.floor;
        fill(ways, cells, [0; 2], meter)?;
        for (end, placements) in [heads, tails].into_iter().enumerate() {
            self.ends[end].clear();
            for placement in placements {
                meter.spend(16)?;
                if end == 1 && placement.iter().any(|cell| taken_by_heads.contains(cell)) {
                    continue;
                }
                self.ends[end].push(placement.clone());
                let mut add = |cell: usize| ways[cell][end] += 1;
                match placement.first() {
                    Some(&inner) => board.neighbours(inner).for_each(|cell| add(cell.index())),
                    None => in_pieces(cells, cells / 4, meter, |piece| piece.for_each(&mut add))?,
                }
            }
        }
        marks.clear();
        let mark = |&symbol: &Symbol| if symbol == letter { Mark::Free } else { Mark::Closed };
        in_pieces(cells, cells / 4, meter, |piece| {
            marks.extend(board.symbols()[piece].iter().map(mark));
        })?;
        for cell in taken_by_heads.iter().chain(taken_by_tails) {
            marks[cell.index()] = Mark::Closed;
        }
        Ok(())
    }
}

/// Every path that spells `letters`, grouped by the cells whose symbols are contested.
fn groups<'a>(
    board: &Board,
    letters: impl Iterator<Item = &'a Symbol>,
    is_contested: impl Fn(Symbol) -> bool,
    meter: &mut Meter,
) -> Result<Vec<Group>, Stop> {
    let (mut paths, room) = (vec![Placement::new()], meter.memory_limit() / 4);
    for &letter in letters {
        for path in std::mem::take(&mut paths) {
            let mut extend = |cell: Cell| {
                if board.symbol(cell) == letter && !path.contains(&cell) {
                    paths.push([&path[..], &[cell]].concat());
                    check_memory(paths.len() * BYTES_PER_PLACEMENT, room, meter)?;
                }
                meter.spend(2)
            };
            match path.last() {
                Some(&last) => board.neighbours(last).try_for_each(&mut extend)?,
                None => board.cells().try_for_each(&mut extend)?,
            }
        }
    }
    let mut groups = BTreeMap::<Vec<Cell>, Vec<Placement>>::new();
    for placement in paths {
        meter.spend(32)?;
        let mut contested = placement.clone();
        contested.retain(|&cell| is_contested(board.symbol(cell)));
        contested.sort_unstable();
        groups.entry(contested).or_default().push(placement);
    }
    groups.into_iter().map(|group| meter.spend(4).map(|()| group)).collect()
}
