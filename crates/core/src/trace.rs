//! A record of where a search went, for replay.

use crate::Cell;
use crate::grid::saturated;

/// A search with more turns than this has the rest recorded as one.
const MOST_TURNS: usize = 10_000;

/// Counting visits makes a step a few times dearer. This many cost some tens of milliseconds.
const MOST_COUNTED_BY_METHOD: u64 = 5_000_000;

/// Planes are kept until they hold this many cells between them.
const MOST_CELLS_IN_PLANES: usize = 200_000;

/// One step of a search, as a change to its stack of chosen cells: keep the first
/// [`depth`](Self::depth) choices, then choose [`cell`](Self::cell).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Visit {
    depth: u32,
    position: u32,
    cell: Cell,
}

impl Visit {
    /// A step of a search that builds its path in order.
    #[inline]
    pub const fn new(depth: usize, cell: Cell) -> Self {
        Self { depth: saturated(depth), position: saturated(depth), cell }
    }

    /// The same step by a search that fills the path out of order.
    #[inline]
    #[must_use]
    pub const fn at_position(self, position: usize) -> Self {
        Self { position: saturated(position), ..self }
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

/// A stretch of a search in which one method works on one word, or on a whole list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The name given to [`Meter::set_method`](crate::Meter::set_method), if any.
    pub method: Option<&'static str>,
    /// The index given to [`Meter::set_word`](crate::Meter::set_word), if any.
    pub word: Option<usize>,
    /// The steps counted before the turn.
    pub steps_before: u64,
    /// Where the turn starts in [`Trace::visits`].
    pub first_visit: usize,
    /// Whether the turn may have made visits that were not kept.
    pub is_cut: bool,
}

/// What the rules of deduction struck out. A candidate is a cell with a position of the word
/// that it may hold.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Narrowing {
    /// The name of each stage, with the candidates that it left.
    pub stages: Vec<(&'static str, u64)>,
    /// The candidates left in each cell.
    pub candidates_by_cell: Vec<u32>,
}

/// The cells that can still hold one letter of the word, as a sweep of the board left them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plane {
    /// The letter's place in the word, from 0.
    pub position: usize,
    /// The cells, in order.
    pub cells: Vec<Cell>,
    /// The steps that had been counted when the plane was made.
    pub steps: u64,
    /// The index given to [`Meter::set_word`](crate::Meter::set_word), if any.
    pub word: Option<usize>,
}

/// The first visits of a search, and where all of them fell.
#[derive(Clone, Debug)]
pub struct Trace {
    visits: Vec<Visit>,
    steps_at_visits: Vec<u64>,
    most_visits: usize,
    most_for_each_method: usize,
    /// How many more visits each method may keep. The one now at work is last.
    room_by_method: Vec<(Option<&'static str>, usize)>,
    most_counted: u64,
    total: u64,
    visits_by_cell: Vec<u64>,
    visits_by_depth: Vec<u64>,
    turns: Vec<Turn>,
    pub(crate) narrowing: Option<Narrowing>,
    planes: Vec<Plane>,
    /// How many more cells the planes may hold.
    room_for_planes: usize,
}

impl Trace {
    pub(crate) fn new(most_visits: usize, most_for_each_method: Option<usize>) -> Self {
        let room = most_for_each_method.unwrap_or(usize::MAX);
        Self {
            visits: Vec::new(),
            steps_at_visits: Vec::new(),
            most_visits,
            most_for_each_method: room,
            room_by_method: vec![(None, room)],
            most_counted: most_for_each_method.map_or(u64::MAX, |_| MOST_COUNTED_BY_METHOD),
            total: 0,
            visits_by_cell: Vec::new(),
            visits_by_depth: Vec::new(),
            turns: vec![Turn::default()],
            narrowing: None,
            planes: Vec::new(),
            room_for_planes: MOST_CELLS_IN_PLANES,
        }
    }

    fn has_room(&self) -> bool {
        self.visits.len() < self.most_visits && !matches!(self.room_by_method[..], [.., (_, 0)])
    }

    /// Whether the next visit would be kept or counted.
    pub(crate) fn wants_visits(&self) -> bool {
        self.counts_every_visit() || self.has_room()
    }

    /// Records a visit that brought the search to `steps` steps.
    pub(crate) fn record(&mut self, visit: Visit, steps: u64) {
        if self.has_room() {
            self.room_by_method.last_mut().into_iter().for_each(|(_, room)| *room -= 1);
            self.visits.push(visit);
            self.steps_at_visits.push(steps);
        } else if let Some(turn) = self.turns.last_mut() {
            turn.is_cut = true;
        }
        if self.counts_every_visit() {
            self.total += 1;
            count_one(&mut self.visits_by_cell, visit.cell.index());
            count_one(&mut self.visits_by_depth, visit.depth());
        }
        self.note_unseen_visits();
    }

    /// Begins a turn that differs from the present one by `change`.
    pub(crate) fn record_turn(&mut self, steps: u64, change: impl FnOnce(&mut Turn)) {
        let last = self.turns[self.turns.len() - 1];
        let mut turn = last;
        change(&mut turn);
        if turn == last || self.turns.len() > MOST_TURNS {
            return;
        }
        (turn.steps_before, turn.first_visit, turn.is_cut) = (steps, self.visits.len(), false);
        if (last.steps_before, last.first_visit) == (steps, turn.first_visit) {
            self.turns.pop();
        }
        if self.turns.len() == MOST_TURNS {
            (turn.method, turn.word) = (turn.method.and(Some("several methods")), None);
            self.most_visits = 0;
        }
        self.turns.push(turn);
        let known = self.room_by_method.iter().position(|&(method, _)| method == turn.method);
        let room = known.map_or(self.most_for_each_method, |at| self.room_by_method.remove(at).1);
        self.room_by_method.push((turn.method, room));
        self.note_unseen_visits();
    }

    pub(crate) fn record_plane(&mut self, position: usize, cells: Vec<Cell>, steps: u64) {
        self.room_for_planes = self.room_for_planes.saturating_sub(cells.len() + 1);
        if self.room_for_planes > 0 {
            let word = self.turns[self.turns.len() - 1].word;
            self.planes.push(Plane { position, cells, steps, word });
        }
    }

    /// The meter passes on no visit that is not wanted, so the turn is marked beforehand.
    fn note_unseen_visits(&mut self) {
        let is_cut = !self.wants_visits();
        self.turns.last_mut().into_iter().for_each(|turn| turn.is_cut |= is_cut);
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
        self.total
    }

    /// Whether the counts of visits cover the whole search. They do unless
    /// [`Meter::with_trace_by_method`](crate::Meter::with_trace_by_method) reached its limit.
    pub fn counts_every_visit(&self) -> bool {
        self.total < self.most_counted
    }

    /// For each kept visit, the steps that the search had counted once it was made.
    pub fn steps_at_visits(&self) -> &[u64] {
        &self.steps_at_visits
    }

    /// How many visits the whole search made at each [`Visit::depth`].
    pub fn visits_by_depth(&self) -> &[u64] {
        &self.visits_by_depth
    }

    /// The turns of the search, of which there is at least one. A very long search has its last
    /// turns recorded as one.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The first planes that the search made, in the order in which it made them.
    pub fn planes(&self) -> &[Plane] {
        &self.planes
    }

    /// What deduction struck out, if the search got as far as listing candidates.
    pub fn narrowing(&self) -> Option<&Narrowing> {
        self.narrowing.as_ref()
    }
}

fn count_one(counts: &mut Vec<u64>, index: usize) {
    if counts.len() <= index {
        counts.resize(index + 1, 0);
    }
    counts[index] += 1;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Budget, Meter};

    fn visit(meter: &mut Meter, method: &'static str, count: u64) {
        meter.set_method(method);
        (0..count).for_each(|_| meter.step(0, Cell::new(0)).unwrap());
    }

    #[test]
    fn turns_and_visits_are_placed_among_all_the_steps() {
        let mut meter = Budget::unlimited().start().with_trace(2);
        visit(&mut meter, "first", 1);
        meter.spend(10).unwrap();
        meter.set_method("first");
        meter.set_word(7);
        visit(&mut meter, "second", 2);

        let trace = meter.trace().unwrap();
        let first = Turn { method: Some("first"), ..Turn::default() };
        let (method, word) = (Some("second"), Some(7));
        let second = Turn { method, word, steps_before: 11, first_visit: 1, is_cut: true };
        assert_eq!(trace.turns(), [first, second]);
        assert_eq!((trace.steps_at_visits(), trace.visits_by_depth()), (&[1, 12][..], &[3][..]));
    }

    #[test]
    fn a_method_cannot_use_up_the_room_of_the_next() {
        let mut meter = Budget::unlimited().start().with_trace_by_method(100, 3);
        for (method, count) in [("a", 2), ("b", 5), ("a", 2), ("b", 1)] {
            visit(&mut meter, method, count);
        }
        assert_eq!(meter.trace().unwrap().steps_at_visits(), [1, 2, 3, 4, 5, 8]);
    }

    #[test]
    fn a_new_method_is_recorded_after_the_counting_has_stopped() {
        let mut meter = Budget::unlimited().start().with_trace_by_method(100, 1);
        let long = MOST_COUNTED_BY_METHOD + 10;
        for (method, count) in [("a", long), ("b", 2), ("a", 1)] {
            visit(&mut meter, method, count);
        }
        let trace = meter.trace().unwrap();
        assert_eq!((meter.steps(), trace.steps_at_visits()), (long + 3, &[1, long + 1][..]));
        assert_eq!((trace.total(), trace.counts_every_visit()), (MOST_COUNTED_BY_METHOD, false));
        assert!(trace.turns().iter().all(|turn| turn.is_cut));
    }
}
