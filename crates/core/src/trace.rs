//! A record of where a search went, for replay.

use crate::Cell;

/// One step of a search, as a change to its stack of chosen cells: keep the first
/// [`depth`](Self::depth) choices, then choose [`cell`](Self::cell).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visit {
    depth: u32,
    position: u32,
    cell: Cell,
}

impl Visit {
    /// A step of a search that builds its path in order.
    #[inline]
    pub const fn new(depth: usize, cell: Cell) -> Self {
        Self { depth: depth as u32, position: depth as u32, cell }
    }

    /// The same step by a search that fills the path out of order.
    #[inline]
    #[must_use]
    pub const fn at_position(self, position: usize) -> Self {
        Self { position: position as u32, ..self }
    }

    /// How many earlier choices still stand.
    pub const fn depth(self) -> usize {
        self.depth as usize
    }

    /// The cell's place along the path, counted from the end at which the solver starts.
    pub const fn position(self) -> usize {
        self.position as usize
    }

    /// The cell chosen.
    pub const fn cell(self) -> Cell {
        self.cell
    }
}

/// The first visits of a search, and where all of them fell.
#[derive(Clone, Debug)]
pub struct Trace {
    visits: Vec<Visit>,
    most_visits: usize,
    visits_by_cell: Vec<u64>,
}

impl Trace {
    pub(crate) fn new(most_visits: usize) -> Self {
        Self { visits: Vec::new(), most_visits, visits_by_cell: Vec::new() }
    }

    pub(crate) fn record(&mut self, visit: Visit) {
        if self.visits.len() < self.most_visits {
            self.visits.push(visit);
        }
        let index = visit.cell.index();
        if self.visits_by_cell.len() <= index {
            self.visits_by_cell.resize(index + 1, 0);
        }
        self.visits_by_cell[index] += 1;
    }

    /// The visits that were kept, in order.
    pub fn visits(&self) -> &[Visit] {
        &self.visits
    }

    /// How often the whole search chose `cell`, also after the kept visits end.
    pub fn visits_to(&self, cell: Cell) -> u64 {
        self.visits_by_cell.get(cell.index()).copied().unwrap_or(0)
    }

    /// How many visits the whole search made.
    pub fn total(&self) -> u64 {
        self.visits_by_cell.iter().sum()
    }
}
