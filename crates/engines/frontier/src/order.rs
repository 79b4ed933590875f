//! Choosing the order in which to sweep a region. The cuts multiply with each cell of the
//! frontier, so the order that keeps it narrow is worth far more than it costs to look for.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use wordsearch_core::{Board, Cell, GaveUp, Meter, Stop};

use crate::cut::Slot;
use crate::traversal::{FrontierCell, Onward, Step, Traversal};

/// Another order is not worth looking for once a sweep has this few cuts for each cell.
const FEW_CUTS: f64 = 30.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    ByRows,
    ByColumns,
    /// The frontier cell that adds the fewest to the frontier, and of those the oldest. This
    /// follows a bent corridor.
    OldestFirst,
    /// Likewise but the newest, which finishes one branch of a maze before it begins the next.
    NewestFirst,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mark {
    /// The run may use it, and its region has not come up yet.
    Free,
    Ahead,
    OnFrontier,
    /// Swept, or of no use to the run.
    Closed,
}

/// A cell of the frontier, which waits to be swept.
struct Waiting {
    cell: Cell,
    slot: Slot,
    swept_neighbours: u8,
}

/// The board as a run of one letter sees it.
pub(crate) struct Floor<'a> {
    pub(crate) board: &'a Board,
    /// The cells in the run.
    pub(crate) length: usize,
    /// A frontier of more cells than this is refused.
    pub(crate) most_slots: Slot,
    pub(crate) marks: Vec<Mark>,
    /// For each cell, the number of heads and of tails that it can join.
    pub(crate) ways: Vec<[u32; 2]>,
}

impl Floor<'_> {
    /// Takes the free cells that a run from `seed` could reach, and plans the cheapest sweep of
    /// them. It is `None` if they plainly hold no run.
    pub(crate) fn plan(
        &mut self,
        seed: Cell,
        meter: &mut Meter,
    ) -> Result<Option<Traversal>, Stop> {
        self.marks[seed.index()] = Mark::Closed;
        let (mut region, mut explored, mut can_finish) = (vec![seed], 0, false);
        while let Some(&cell) = region.get(explored) {
            meter.spend(4)?;
            explored += 1;
            can_finish |= self.ways[cell.index()][1] > 0;
            for next in self.board.neighbours(cell) {
                if self.marks[next.index()] == Mark::Free && self.length > 1 {
                    self.marks[next.index()] = Mark::Closed;
                    region.push(next);
                }
            }
        }
        if !can_finish || region.len() < self.length {
            return Ok(None);
        }
        let has_holes = region.len() < self.board.cell_count();
        let mut ways = [Way::ByRows, Way::ByColumns, Way::OldestFirst, Way::NewestFirst];
        // The likely winner goes first, since there may be no room for a second plan.
        ways.swap(0, usize::from(self.board.columns() > self.board.rows()));
        let mut best: Option<Traversal> = None;
        for &way in if has_holes { &ways[..] } else { &ways[..2] } {
            best = self.try_way(way, &region, best.as_ref(), meter)?.or(best);
            if best.as_ref().is_some_and(|best| best.cuts < FEW_CUTS * region.len() as f64) {
                break;
            }
        }
        best.ok_or_else(|| meter.give_up(GaveUp::OutOfMemory))?.with_ends(meter)
    }

    /// The sweep of `region` in this way, if it fits and has fewer cuts than the `best` so far.
    fn try_way(
        &mut self,
        way: Way,
        region: &[Cell],
        best: Option<&Traversal>,
        meter: &mut Meter,
    ) -> Result<Option<Traversal>, Stop> {
        let room = meter.memory_limit() - best.map_or(0, Traversal::bytes);
        if Traversal::bytes_for(region.len(), 0) > room {
            return Ok(None);
        }
        // Unlike a sort, a heap can be stopped, and costs little if the way soon fails.
        let mut in_line = BinaryHeap::with_capacity(region.len());
        for &cell in region {
            meter.spend(3)?;
            self.marks[cell.index()] = Mark::Ahead;
            let (row, column) = self.board.coordinates(cell);
            in_line.push(Reverse((if way == Way::ByRows { row } else { column } as u32, cell)));
        }
        let mut plan = Traversal { steps: Vec::with_capacity(region.len()), ..Default::default() };
        let (mut frontier, mut vacant) = (Vec::new(), Vec::from_iter((0..self.most_slots).rev()));
        while plan.steps.len() < region.len() {
            meter.spend(32 + 4 * frontier.len() as u64)?;
            let growth = |waiting: &&Waiting| {
                let neighbours = self.board.neighbours(waiting.cell);
                neighbours.filter(|next| self.marks[next.index()] == Mark::Ahead).count()
            };
            let chosen = match way {
                Way::ByRows | Way::ByColumns => None,
                Way::OldestFirst => frontier.iter().min_by_key(growth),
                Way::NewestFirst => frontier.iter().rev().min_by_key(growth),
            };
            let cell = chosen.map(|waiting| waiting.cell).or_else(|| Some(in_line.pop()?.0.1));
            let step = cell.and_then(|cell| self.sweep(cell, way, &mut frontier, &mut vacant));
            let Some(mut step) = step else { return Ok(None) };
            plan.width = plan.width.max(step.slot + 1).max(frontier.len() as Slot);
            // A loose end has its mate to the left or to the right; or there is none; or, beside
            // several swept cells, two have met.
            let kinds = |waiting: &Waiting| if waiting.swept_neighbours > 1 { 4.0 } else { 3.0 };
            plan.cuts += frontier.iter().map(kinds).product::<f64>();
            step.cells_left = (region.len() - 1 - plan.steps.len()) as u32;
            step.takes_every_cell = region.len() == self.length;
            plan.steps.push(step);
            let is_beaten = best.is_some_and(|best| plan.cuts >= best.cuts);
            if is_beaten || Traversal::bytes_for(region.len(), plan.width) > room {
                return Ok(None);
            }
        }
        Ok(Some(plan))
    }

    /// Takes `cell` off the frontier and puts its unswept neighbours on, unless slots run out.
    fn sweep(
        &mut self,
        cell: Cell,
        way: Way,
        frontier: &mut Vec<Waiting>,
        vacant: &mut Vec<Slot>,
    ) -> Option<Step> {
        let place = |frontier: &[Waiting], cell| frontier.iter().position(|at| at.cell == cell);
        // The cell needs a slot even if no swept cell has touched it.
        vacant.extend(place(frontier, cell).map(|place| frontier.remove(place).slot));
        let mut step = Step { cell, slot: *vacant.last()?, ..Step::default() };
        self.marks[cell.index()] = Mark::Closed;
        for (index, next) in self.board.neighbours(cell).enumerate() {
            if self.marks[next.index()] == Mark::Ahead {
                self.marks[next.index()] = Mark::OnFrontier;
                frontier.push(Waiting { cell: next, slot: vacant.pop()?, swept_neighbours: 0 });
            }
            if let Some(waiting) = frontier.iter_mut().rfind(|waiting| waiting.cell == next) {
                waiting.swept_neighbours += 1;
                let onward = Onward { slot: waiting.slot, link: 1 << index };
                step.onward[usize::from(step.onward_count)] = onward;
                step.onward_count += 1;
            }
        }
        let (row, column) = self.board.coordinates(cell);
        step.parity = u32::from(!self.board.adjacency().has_diagonals());
        step.colour = (row + column) as u8 & step.parity as u8;
        (step.length, step.ways) = (self.length as u32, self.ways[cell.index()]);
        step.frontier = self.across_the_board(frontier, way);
        Some(step)
    }

    fn across_the_board(&self, frontier: &[Waiting], way: Way) -> Box<[FrontierCell]> {
        let across = |&Waiting { cell, slot, .. }: &Waiting| {
            let (row, column) = self.board.coordinates(cell);
            (if way == Way::ByColumns { row } else { column }, slot)
        };
        let mut places = Vec::from_iter(frontier.iter().map(across));
        places.sort_unstable();
        let gap = |at: usize| (places[at].0 - places[at.saturating_sub(1)].0).min(255) as u8;
        (0..places.len()).map(|at| FrontierCell { slot: places[at].1, gap: gap(at) }).collect()
    }
}
