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
use crate::order::Orderer;
use crate::traversal::Traversal;

/// The ways to lay out a head or a tail grow up to sevenfold with each letter.
const MOST_LETTERS_AT_AN_END: usize = 4;
/// The bytes of the arrays that have an entry for each cell of the board.
const BYTES_PER_CELL: usize = 24;

/// A word as its longest run of one letter, and what is left at the ends.
#[derive(Clone, Copy)]
pub(crate) struct Run<'a> {
    head: &'a [Symbol],
    letter: Symbol,
    length: usize,
    tail: &'a [Symbol],
}

impl<'a> Run<'a> {
    pub(crate) fn within(word: &'a [Symbol]) -> Option<Self> {
        let runs = (0..word.len().min(MOST_LETTERS_AT_AN_END + 1)).map(|start| {
            let (head, rest) = word.split_at(start);
            let length = rest.iter().take_while(|&&letter| letter == rest[0]).count();
            Self { head, letter: rest[0], length, tail: &rest[length..] }
        });
        runs.filter(|run| run.tail.len() <= MOST_LETTERS_AT_AN_END).max_by_key(|run| run.length)
    }
}

/// The cells of a head or a tail, from the run outwards.
type Placement = Vec<Cell>;

/// Placements that take the same contested cells, and so leave the same board behind.
#[derive(Clone, Default)]
struct Group {
    contested: Vec<Cell>,
    placements: Vec<Placement>,
}

/// The sweeps that between them cover each path of a word once.
pub(crate) struct Traversals<'a> {
    board: &'a Board,
    run: Run<'a>,
    most_slots: Slot,
    /// The groups of heads and of tails, once they are laid out.
    groups: Option<[Vec<Group>; 2]>,
    /// How many pairs of a head group and a tail group have been taken up.
    pairs_begun: usize,
    /// The heads and the tails of the present pair.
    ends: [Vec<Placement>; 2],
    /// For each cell, the number of heads and of tails that it can join.
    ways: Vec<[u32; 2]>,
    /// The cells that the run may use, less those of the regions that have had their sweep.
    is_free: Vec<bool>,
    /// Where the search for the next region goes on.
    next_seed: usize,
    orderer: Orderer<'a>,
}

impl<'a> Traversals<'a> {
    /// No work is done yet. A frontier of more than `most_slots` cells will be refused.
    pub(crate) fn new(board: &'a Board, run: Run<'a>, most_slots: Slot) -> Self {
        Self {
            board,
            run,
            most_slots,
            groups: None,
            pairs_begun: 0,
            ends: Default::default(),
            ways: Vec::new(),
            is_free: Vec::new(),
            next_seed: 0,
            orderer: Orderer::new(board),
        }
    }

    pub(crate) fn board(&self) -> &'a Board {
        self.board
    }

    pub(crate) fn next(&mut self, meter: &mut Meter) -> Result<Option<Traversal>, Stop> {
        while !self.is_done() {
            if let Some(traversal) = self.work(meter)? {
                return Ok(Some(traversal));
            }
        }
        Ok(None)
    }

    pub(crate) fn is_done(&self) -> bool {
        self.pairs_left() == Some(0) && self.next_seed == self.is_free.len()
    }

    /// The pairs of a head's and a tail's group that are still to come, once the ends are laid
    /// out. Each takes a pass over the board.
    pub(crate) fn pairs_left(&self) -> Option<usize> {
        self.groups.as_ref().map(|[heads, tails]| heads.len() * tails.len() - self.pairs_begun)
    }

    /// Does about one pass over the board, which may or may not give a traversal.
    pub(crate) fn work(&mut self, meter: &mut Meter) -> Result<Option<Traversal>, Stop> {
        if self.groups.is_none() {
            check_memory(self.board.cell_count() * BYTES_PER_CELL, meter.memory_limit(), meter)?;
            self.groups = Some(self.lay_out_ends(meter)?);
        } else if self.next_seed == self.is_free.len() {
            self.begin_pair(meter)?;
        }
        while self.next_seed < self.is_free.len() {
            let seed = self.next_seed;
            self.next_seed += 1;
            meter.spend(u64::from(seed.is_multiple_of(4)))?;
            if self.is_free[seed] && self.ways[seed][0] > 0 {
                let region = self.take_region(Cell::new(seed), meter)?;
                let mut can_finish = false;
                in_pieces(region.len(), region.len() / 2, meter, |piece| {
                    can_finish |= region[piece].iter().any(|cell| self.ways[cell.index()][1] > 0);
                })?;
                if can_finish && region.len() >= self.run.length {
                    check_memory(
                        Traversal::bytes_for(region.len(), 0),
                        meter.memory_limit(),
                        meter,
                    )?;
                    let order = self.orderer.best(region, self.most_slots, meter)?;
                    return Traversal::new(self.board, &order, &self.ways, self.run.length, meter);
                }
            }
        }
        Ok(None)
    }

    /// Every path of the whole word whose run is `middle`, a path of the latest traversal.
    pub(crate) fn whole_paths(&self, middle: &[Cell]) -> impl Iterator<Item = Vec<Cell>> {
        let joining = move |end: usize, cell: Cell| {
            self.ends[end].iter().filter(move |placement| {
                placement
                    .first()
                    .is_none_or(|&inner| self.board.neighbours(inner).any(|next| next == cell))
            })
        };
        joining(0, middle[0]).flat_map(move |head| {
            joining(1, middle[middle.len() - 1])
                .map(move |tail| head.iter().rev().chain(middle).chain(tail).copied().collect())
        })
    }

    fn lay_out_ends(&self, meter: &mut Meter) -> Result<[Vec<Group>; 2], Stop> {
        let Run { head, letter, tail, .. } = self.run;
        let heads = placements(self.board, head.iter().rev(), meter)?;
        let tails = placements(self.board, tail.iter(), meter)?;
        Ok([
            group(self.board, heads, |symbol| symbol == letter || tail.contains(&symbol), meter)?,
            // A tail that overlaps the head is dropped once the head's group is known.
            group(self.board, tails, |symbol| symbol == letter, meter)?,
        ])
    }

    fn begin_pair(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        let Some([heads, tails]) = &self.groups else { return Ok(()) };
        let heads = &heads[self.pairs_begun / tails.len()];
        let tails = &tails[self.pairs_begun % tails.len()];
        self.pairs_begun += 1;
        let (board, cells) = (self.board, self.board.cell_count());
        fill(&mut self.ways, cells, [0; 2], meter)?;
        for (end, group) in [heads, tails].into_iter().enumerate() {
            self.ends[end].clear();
            for placement in &group.placements {
                meter.spend(16)?;
                if end == 1 && placement.iter().any(|cell| heads.contested.contains(cell)) {
                    continue;
                }
                self.ends[end].push(placement.clone());
                let mut add = |cell: usize| self.ways[cell][end] += 1;
                match placement.first() {
                    Some(&inner) => board.neighbours(inner).for_each(|cell| add(cell.index())),
                    None => in_pieces(cells, cells / 4, meter, |piece| piece.for_each(&mut add))?,
                }
            }
        }
        self.is_free.clear();
        in_pieces(cells, cells / 4, meter, |piece| {
            let symbols = board.symbols()[piece].iter();
            self.is_free.extend(symbols.map(|&symbol| symbol == self.run.letter));
        })?;
        for cell in heads.contested.iter().chain(&tails.contested) {
            self.is_free[cell.index()] = false;
        }
        self.next_seed = 0;
        Ok(())
    }

    /// The free cells that a run from `seed` could reach. A run stays within one such region.
    fn take_region(&mut self, seed: Cell, meter: &mut Meter) -> Result<Vec<Cell>, Stop> {
        self.is_free[seed.index()] = false;
        let (mut region, mut explored) = (vec![seed], 0);
        while let Some(&cell) = region.get(explored).filter(|_| self.run.length > 1) {
            meter.spend(4)?;
            explored += 1;
            let neighbours = self.board.neighbours(cell);
            region
                .extend(neighbours.filter(|next| std::mem::take(&mut self.is_free[next.index()])));
        }
        Ok(region)
    }
}

/// Every path that spells `letters`.
fn placements<'a>(
    board: &Board,
    letters: impl Iterator<Item = &'a Symbol>,
    meter: &mut Meter,
) -> Result<Vec<Placement>, Stop> {
    /// A placement with its cells, in its group and in the present pair.
    const BYTES_EACH: usize = 256;
    let mut paths = vec![Placement::new()];
    for &letter in letters {
        let mut longer = Vec::new();
        for path in &paths {
            let mut extend = |cell: Cell| {
                if board.symbol(cell) == letter && !path.contains(&cell) {
                    longer.push([&path[..], &[cell]].concat());
                    check_memory(longer.len() * BYTES_EACH, meter.memory_limit() / 4, meter)?;
                }
                meter.spend(2)
            };
            match path.last() {
                Some(&last) => board.neighbours(last).try_for_each(&mut extend)?,
                None => board.cells().try_for_each(&mut extend)?,
            }
        }
        paths = longer;
    }
    Ok(paths)
}

fn group(
    board: &Board,
    placements: Vec<Placement>,
    is_contested: impl Fn(Symbol) -> bool,
    meter: &mut Meter,
) -> Result<Vec<Group>, Stop> {
    let mut groups = BTreeMap::<Vec<Cell>, Vec<Placement>>::new();
    for placement in placements {
        meter.spend(32)?;
        let mut contested = placement.clone();
        contested.retain(|&cell| is_contested(board.symbol(cell)));
        contested.sort_unstable();
        groups.entry(contested).or_default().push(placement);
    }
    let groups = groups.into_iter().map(|(contested, placements)| Group { contested, placements });
    groups.map(|group| meter.spend(4).map(|()| group)).collect()
}
