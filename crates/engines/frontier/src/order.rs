//! Choosing the order in which to sweep a region. The cuts multiply with each cell of the
//! frontier, so the order that keeps it narrow is worth far more than it costs to look for.

use wordsearch_core::{Board, Cell, GaveUp, Meter, Stop};

use crate::cut::Slot;
use crate::limits::{fill, in_pieces};

/// Another order is not worth looking for once a sweep has this few cuts for each cell.
const FEW_CUTS: f64 = 30.0;

pub(crate) struct Order {
    pub(crate) cells: Vec<Cell>,
    /// Roughly the cuts that the whole sweep can meet.
    pub(crate) cuts: f64,
    /// Whether the frontier lies more along a column than along a row.
    pub(crate) is_by_columns: bool,
}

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
enum Mark {
    /// Swept, or not in the region.
    Closed,
    Ahead,
    /// On the frontier, beside one swept cell.
    Touched,
    /// On the frontier, beside several.
    TouchedAgain,
}

pub(crate) struct Orderer<'a> {
    board: &'a Board,
    marks: Vec<Mark>,
}

impl<'a> Orderer<'a> {
    pub(crate) fn new(board: &'a Board) -> Self {
        Self { board, marks: Vec::new() }
    }

    /// The cheapest order of a connected region that needs no more than `most_slots`.
    pub(crate) fn best(
        &mut self,
        mut region: Vec<Cell>,
        most_slots: Slot,
        meter: &mut Meter,
    ) -> Result<Order, Stop> {
        if self.marks.is_empty() {
            fill(&mut self.marks, self.board.cell_count(), Mark::Closed, meter)?;
        }
        let row = |cell| self.board.coordinates(cell).0;
        let column = |cell| self.board.coordinates(cell).1;
        region = sorted_by(&region, column, meter)?;
        let has_holes = region.len() < self.board.cell_count();
        let mut best: Option<Order> = None;
        for way in [Way::ByRows, Way::ByColumns, Way::OldestFirst, Way::NewestFirst] {
            match way {
                Way::ByRows => region = sorted_by(&region, row, meter)?,
                Way::ByColumns => region = sorted_by(&region, column, meter)?,
                _ if !has_holes => break,
                _ => {}
            }
            self.mark(&region, Mark::Ahead, meter)?;
            let most_cuts = best.as_ref().map_or(f64::INFINITY, |best| best.cuts);
            best = self.try_way(way, &region, most_slots, most_cuts, meter)?.or(best);
            self.mark(&region, Mark::Closed, meter)?;
            if best.as_ref().is_some_and(|best| best.cuts < FEW_CUTS * region.len() as f64) {
                break;
            }
        }
        best.ok_or_else(|| meter.give_up(GaveUp::OutOfMemory))
    }

    fn mark(&mut self, cells: &[Cell], mark: Mark, meter: &mut Meter) -> Result<(), Stop> {
        in_pieces(cells.len(), cells.len() / 2, meter, |piece| {
            cells[piece].iter().for_each(|cell| self.marks[cell.index()] = mark);
        })
    }

    fn try_way(
        &mut self,
        way: Way,
        region: &[Cell],
        most_slots: Slot,
        most_cuts: f64,
        meter: &mut Meter,
    ) -> Result<Option<Order>, Stop> {
        let mut order =
            Order { cells: Vec::new(), cuts: 0.0, is_by_columns: way == Way::ByColumns };
        let mut frontier: Vec<Cell> = Vec::new();
        for &in_line in region {
            let growth = |cell: &&Cell| {
                let neighbours = self.board.neighbours(**cell);
                neighbours.filter(|next| self.marks[next.index()] == Mark::Ahead).count()
            };
            let (chosen, steps_per_slot) = match way {
                Way::ByRows | Way::ByColumns => (None, 1),
                Way::OldestFirst => (frontier.iter().min_by_key(growth), 4),
                Way::NewestFirst => (frontier.iter().rev().min_by_key(growth), 4),
            };
            let cell = chosen.copied().unwrap_or(in_line);
            meter.spend(8 + steps_per_slot * frontier.len() as u64)?;

            // The cell itself needs a slot, even if no swept cell has touched it.
            frontier.retain(|&other| other != cell);
            let slots_before = frontier.len() + 1;
            self.marks[cell.index()] = Mark::Closed;
            for next in self.board.neighbours(cell) {
                let mark = &mut self.marks[next.index()];
                match *mark {
                    Mark::Ahead => {
                        *mark = Mark::Touched;
                        frontier.push(next);
                    }
                    Mark::Touched => *mark = Mark::TouchedAgain,
                    Mark::TouchedAgain | Mark::Closed => {}
                }
            }
            // A loose end has its mate to the left or to the right; or there is none; or, beside
            // several swept cells, two have met.
            let kinds =
                |cell: &Cell| if self.marks[cell.index()] == Mark::Touched { 3.0 } else { 4.0 };
            order.cuts += frontier.iter().map(kinds).product::<f64>();
            order.cells.push(cell);
            if slots_before.max(frontier.len()) > usize::from(most_slots) || order.cuts >= most_cuts
            {
                return Ok(None);
            }
        }
        Ok(Some(order))
    }
}

/// A stable sort of a connected region by its rows or columns. Unlike the standard library's, it
/// can be stopped.
fn sorted_by(
    cells: &[Cell],
    line_of: impl Fn(Cell) -> usize,
    meter: &mut Meter,
) -> Result<Vec<Cell>, Stop> {
    let (count, mut first, mut last) = (cells.len(), usize::MAX, 0);
    in_pieces(count, count, meter, |piece| {
        for line in cells[piece].iter().map(|&cell| line_of(cell)) {
            (first, last) = (first.min(line), last.max(line));
        }
    })?;
    // Where the next cell of each line goes.
    let mut places = vec![0; last - first + 2];
    in_pieces(count, count, meter, |piece| {
        cells[piece].iter().for_each(|&cell| places[line_of(cell) - first + 1] += 1);
    })?;
    in_pieces(last - first, last - first, meter, |piece| {
        piece.for_each(|line| places[line + 1] += places[line]);
    })?;
    let mut sorted = Vec::new();
    fill(&mut sorted, count, Cell::default(), meter)?;
    in_pieces(count, count, meter, |piece| {
        for &cell in &cells[piece] {
            let place = &mut places[line_of(cell) - first];
            sorted[*place] = cell;
            *place += 1;
        }
    })?;
    Ok(sorted)
}
