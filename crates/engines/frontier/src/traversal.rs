//! All about a sweep that does not depend on the fragments, worked out once.

use std::collections::HashMap;
use std::ops::Range;

use wordsearch_core::{Board, Cell, Meter, Stop};

use crate::cut::{End, Lacking, Part, Slot};
use crate::limits::check_memory;
use crate::order::Order;

/// A sweep through one region, for its paths of one length.
pub(crate) struct Traversal {
    pub(crate) steps: Vec<Step>,
    /// The frontier after each step, end to end.
    frontiers: Vec<FrontierCell>,
    /// The cells in a path.
    pub(crate) length: u32,
    /// The slots that a cut needs.
    pub(crate) width: Slot,
    /// 1 if a path alternates between two colours, so that a cut's lengths go up in twos; else 0.
    pub(crate) parity: u32,
    /// Whether a cell suits both ends alike. Then only the paths that start at the end which is
    /// swept first are followed, and each stands for its reverse too.
    pub(crate) is_reversible: bool,
    cuts: f64,
}

/// The sweep of one cell.
pub(crate) struct Step {
    pub(crate) cell: Cell,
    pub(crate) slot: Slot,
    /// The cell's colour on a chessboard, or 0 with eight neighbours.
    pub(crate) colour: u8,
    /// The cells to sweep after this one.
    pub(crate) cells_left: u32,
    frontier: Range<usize>,
    onward: [Onward; 8],
    onward_count: u8,
    /// The ways to spell the word's head before this cell, and its tail after it.
    ways: [u32; 2],
    /// The values of [`Lacking`] that the later cells can make good, as a set.
    suppliable: u8,
}

/// A neighbour that is swept later.
#[derive(Clone, Copy, Default)]
pub(crate) struct Onward {
    pub(crate) slot: Slot,
    /// The bit that stands for the move to it.
    pub(crate) link: u8,
}

/// A cell of the frontier.
pub(crate) struct FrontierCell {
    pub(crate) slot: Slot,
    /// It lies at least this many moves further across than the one before.
    pub(crate) gap: u8,
}

impl Step {
    #[inline]
    pub(crate) fn onward(&self) -> &[Onward] {
        &self.onward[..usize::from(self.onward_count)]
    }

    pub(crate) fn touches(&self, slot: Slot) -> bool {
        self.slot == slot || self.onward().iter().any(|onward| onward.slot == slot)
    }

    /// How many times a path counts for giving the cell this part.
    #[inline]
    pub(crate) fn ways(&self, part: Part) -> u64 {
        match part {
            Part::Unused | Part::Middle => 1,
            Part::End(end) => self.ways[end as usize].into(),
            Part::Whole => u64::from(self.ways[0]) * u64::from(self.ways[1]),
        }
    }

    #[inline]
    pub(crate) fn can_supply(&self, lacking: Lacking) -> bool {
        self.suppliable & lacking.bit() != 0
    }
}

impl Traversal {
    /// `ways` has the heads and tails of each cell of the board. The result is `None` if the
    /// region has too few cells of one colour.
    pub(crate) fn new(
        board: &Board,
        order: &Order,
        ways: &[[u32; 2]],
        length: usize,
        meter: &mut Meter,
    ) -> Result<Option<Self>, Stop> {
        let mut traversal = Self {
            steps: Vec::new(),
            frontiers: Vec::new(),
            length: length as u32,
            width: 0,
            parity: u32::from(!board.adjacency().has_diagonals()),
            is_reversible: length > 1,
            cuts: order.cuts,
        };
        traversal.add_steps(board, order, ways, meter)?;
        Ok(traversal.restrict_ends(meter)?.then_some(traversal))
    }

    pub(crate) fn bytes(&self) -> usize {
        Self::bytes_for(self.steps.len(), self.width)
    }

    pub(crate) fn bytes_for(steps: usize, width: Slot) -> usize {
        steps * (size_of::<Step>() + 16 + size_of::<FrontierCell>() * usize::from(width))
    }

    /// The frontier after `step`, in order across the board.
    #[inline]
    pub(crate) fn frontier(&self, step: &Step) -> &[FrontierCell] {
        &self.frontiers[step.frontier.clone()]
    }

    #[inline]
    pub(crate) fn colour_of_other_end(&self, colour: u8) -> u8 {
        colour ^ ((self.length - 1) & self.parity) as u8
    }

    /// If so, all the fragments of a layer have one length, and none is hopeless for that.
    #[inline]
    pub(crate) fn takes_every_cell(&self) -> bool {
        self.length as usize == self.steps.len()
    }

    /// Fragments shorter than this cannot reach the length even with every cell that is left.
    #[inline]
    pub(crate) fn least_length_after(&self, step: &Step) -> u32 {
        self.length.saturating_sub(step.cells_left)
    }

    /// Roughly the steps that counting takes, by a formula fitted to boards without holes.
    pub(crate) fn forecast(&self) -> f64 {
        let (cells, length) = (self.steps.len() as f64, f64::from(self.length));
        let lengths_per_cut = length.min(cells - length) / 4.0;
        // A short path cannot cross the cut often, so most cuts never arise.
        let width = f64::from(self.width);
        let share_of_cuts = (length / (2.3 * width)).min(1.0).powf(0.4 * width);
        cells * 100.0 + self.cuts * share_of_cuts * (5.0 + lengths_per_cut)
    }

    /// Gives each cell a slot for its time on the frontier.
    fn add_steps(
        &mut self,
        board: &Board,
        order: &Order,
        ways: &[[u32; 2]],
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let mut unswept = HashMap::<Cell, Option<Slot>>::with_capacity(order.cells.len());
        for &cell in &order.cells {
            meter.spend(16)?;
            unswept.insert(cell, None);
            self.is_reversible &= ways[cell.index()][0] == ways[cell.index()][1];
        }
        // Each frontier cell's place across the board, and its slot.
        let mut frontier: Vec<(usize, Slot)> = Vec::new();
        let mut vacant: Vec<Slot> = Vec::new();
        self.steps.reserve_exact(order.cells.len());
        for &cell in &order.cells {
            meter.spend(48 + frontier.len() as u64)?;
            check_memory(
                Self::bytes_for(order.cells.len(), self.width),
                meter.memory_limit(),
                meter,
            )?;
            let slot = unswept.remove(&cell).flatten().unwrap_or_else(|| self.slot(&mut vacant));
            frontier.retain(|&(_, other)| other != slot);
            vacant.push(slot);

            let (row, column) = board.coordinates(cell);
            let (mut onward, mut onward_count) = ([Onward::default(); 8], 0);
            for (index, &(down, right)) in board.adjacency().moves().iter().enumerate() {
                let (row, column) =
                    (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
                let next = board.cell_at(row, column).and_then(|next| unswept.get_mut(&next));
                let Some(next) = next else { continue };
                let slot = *next.get_or_insert_with(|| {
                    let entry =
                        (if order.is_by_columns { row } else { column }, self.slot(&mut vacant));
                    frontier.insert(frontier.partition_point(|&other| other < entry), entry);
                    entry.1
                });
                onward[usize::from(onward_count)] = Onward { slot, link: 1 << index };
                onward_count += 1;
            }
            let first = self.frontiers.len();
            self.frontiers.extend(with_gaps(&frontier));
            self.steps.push(Step {
                cell,
                slot,
                colour: (row + column) as u8 & self.parity as u8,
                cells_left: unswept.len() as u32,
                frontier: first..self.frontiers.len(),
                onward,
                onward_count,
                ways: ways[cell.index()],
                suppliable: 0,
            });
        }
        Ok(())
    }

    /// A vacant slot, or else a new one.
    fn slot(&mut self, vacant: &mut Vec<Slot>) -> Slot {
        vacant.pop().unwrap_or_else(|| {
            self.width += 1;
            self.width - 1
        })
    }

    /// Bars the ends that the supply of each colour rules out, notes which ends are left after
    /// each step, and says whether a path can still have both.
    fn restrict_ends(&mut self, meter: &mut Meter) -> Result<bool, Stop> {
        let mut supply = [0; 2];
        for step in &self.steps {
            meter.spend(1)?;
            supply[usize::from(step.colour)] += 1;
        }
        let mut suppliable = Lacking::NEITHER.bit();
        let mut has_end = [false; 2];
        for step in self.steps.iter_mut().rev() {
            meter.spend(2)?;
            let (own, other) =
                (supply[usize::from(step.colour)], supply[usize::from(step.colour ^ 1)]);
            if self.parity == 1 && (own < self.length.div_ceil(2) || other < self.length / 2) {
                step.ways = [0; 2];
            }
            step.suppliable =
                suppliable | if has_end == [true; 2] { Lacking::BOTH.bit() } else { 0 };
            for end in [End::Start, End::Finish] {
                if step.ways[end as usize] > 0 {
                    suppliable |= Lacking::one(end, step.colour).bit();
                    has_end[end as usize] = true;
                }
            }
        }
        Ok(has_end == [true; 2])
    }
}

fn with_gaps(frontier: &[(usize, Slot)]) -> impl Iterator<Item = FrontierCell> {
    let mut before = frontier.first().map_or(0, |&(across, _)| across);
    let entry = move |&(across, slot): &(usize, Slot)| {
        let gap = across - std::mem::replace(&mut before, across);
        FrontierCell { slot, gap: gap.try_into().unwrap_or(u8::MAX) }
    };
    frontier.iter().map(entry)
}
