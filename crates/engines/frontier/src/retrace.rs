//! Finding the paths of one traversal, where counting only adds them up.
//!
//! The sweep goes forwards with no counts, only each cut's range of lengths. When it closes a
//! path, a depth-first search goes back through the layers for the choices that led there. A
//! range can have gaps, so that search can fail, and it remembers where.

use std::collections::{HashMap, HashSet};

use wordsearch_core::{Board, Cell, Meter, Stop, Visit};

use crate::cut::{Cut, End, Part};
use crate::layer::{Closing, Layer, LayerBuilder, State};
use crate::limits::check_memory;
use crate::moves::Choice;
use crate::traversal::Traversal;

/// The moves that are looked through between two looks at the meter.
const MOVES_AT_A_TIME: usize = 1 << 16;

/// What a piece of work has led to.
pub(crate) enum Progress {
    Working,
    /// The cells of a run, in order.
    Found(Vec<Cell>),
    Exhausted,
}

/// A [`Retracer`], whatever its kind of cut.
pub(crate) trait Runs: Send {
    /// Does about one layer's work.
    fn work(&mut self, meter: &mut Meter) -> Result<Progress, Stop>;
}

pub(crate) struct Retracer<'a, C> {
    board: &'a Board,
    traversal: Traversal,
    history: History<C>,
    /// The steps swept so far.
    swept: usize,
    /// The closings of the latest step that are still to be retraced.
    closings: Vec<Closing>,
    /// The choices made so far, from the latest step backwards.
    trail: Vec<Retraced>,
    dead_ends: HashSet<Point>,
    /// The reverse of the last run, if the traversal leaves it out.
    reverse: Option<Vec<Cell>>,
}

/// The fragments of one length behind one state, just before a step.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Point {
    step: u32,
    state: u32,
    length: u32,
}

/// One step of the trail.
struct Retraced {
    point: Point,
    /// What the step decides.
    choice: Choice,
    /// How many moves of the step before have been looked at, as ways to come here.
    moves_seen: usize,
    has_led_to_a_path: bool,
}

impl<'a, C: Cut> Retracer<'a, C> {
    pub(crate) fn new(board: &'a Board, traversal: Traversal) -> Self {
        Self {
            board,
            traversal,
            history: History::new(),
            swept: 0,
            closings: Vec::new(),
            trail: Vec::new(),
            dead_ends: HashSet::new(),
            reverse: None,
        }
    }

    fn go_to(&mut self, point: Point, choice: Choice) {
        self.trail.push(Retraced { point, choice, moves_seen: 0, has_led_to_a_path: false });
    }

    /// Goes back one more step from the end of the trail, or gives that end up.
    fn go_back(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        let Some(latest) = self.trail.last_mut() else { return Ok(()) };
        let (here, step) = (latest.point, latest.point.step - 1);
        let (sources, layer) = self.history.at(step as usize, &self.traversal, meter)?;
        let unseen = &layer.moves[latest.moves_seen..];
        let moves = &unseen[..unseen.len().min(MOVES_AT_A_TIME)];
        meter.spend(16 + moves.len() as u64 / 4)?;
        for made in moves {
            latest.moves_seen += 1;
            if made.target == here.state
                && let Some(length) = here.length.checked_sub(made.choice.cells())
                && sources[made.source as usize].lengths.contains(length)
                && let point = (Point { step, state: made.source, length })
                && !self.dead_ends.contains(&point)
            {
                let choice = made.choice;
                self.go_to(point, choice);
                return Ok(());
            }
        }
        if moves.len() < unseen.len() {
            return Ok(());
        }
        if !latest.has_led_to_a_path {
            self.dead_ends.insert(here);
            check_memory(
                self.dead_ends.len() * 4 * size_of::<Point>(),
                meter.memory_limit() / 8,
                meter,
            )?;
        }
        self.trail.pop();
        Ok(())
    }

    /// The run that the choices of a whole trail make.
    fn run(&self, meter: &mut Meter) -> Result<Vec<Cell>, Stop> {
        let mut links = HashMap::<Cell, Vec<Cell>>::with_capacity(self.traversal.length as usize);
        let mut run = Vec::new();
        for Retraced { point, choice, .. } in &self.trail {
            meter.spend(24)?;
            let cell = self.traversal.steps[point.step as usize].cell;
            if matches!(choice.part, Part::End(End::Start) | Part::Whole) {
                run.push(cell);
            }
            let (row, column) = self.board.coordinates(cell);
            let moves = self.board.adjacency().moves().iter().enumerate();
            for (_, &(down, right)) in moves.filter(|(index, _)| choice.links >> index & 1 == 1) {
                let next = self
                    .board
                    .cell_at(row.wrapping_add_signed(down), column.wrapping_add_signed(right))
                    .expect("a link leads to a cell of the region");
                links.entry(cell).or_default().push(next);
                links.entry(next).or_default().push(cell);
            }
        }
        while let Some(neighbours) = run.last().and_then(|last| links.remove(last)) {
            meter.spend(8)?;
            run.extend(neighbours.into_iter().find(|next| links.contains_key(next)));
        }
        Ok(run)
    }
}

impl<C: Cut> Runs for Retracer<'_, C> {
    fn work(&mut self, meter: &mut Meter) -> Result<Progress, Stop> {
        if let Some(reverse) = self.reverse.take() {
            return Ok(Progress::Found(reverse));
        }
        match self.trail.last() {
            Some(Retraced { point: Point { step: 0, .. }, .. }) => {
                let run = self.run(meter)?;
                self.trail.pop();
                self.trail.iter_mut().for_each(|earlier| earlier.has_led_to_a_path = true);
                self.reverse =
                    self.traversal.is_reversible.then(|| run.iter().rev().copied().collect());
                return Ok(Progress::Found(run));
            }
            Some(_) => self.go_back(meter)?,
            None => match (self.closings.pop(), self.traversal.steps.get(self.swept)) {
                (Some(Closing { source, length, choice }), _) => {
                    self.go_to(
                        Point { step: self.swept as u32 - 1, state: source, length },
                        choice,
                    );
                }
                (None, Some(step)) => {
                    meter.show([Visit::new(0, step.cell)]);
                    let (sources, layer) = self.history.at(self.swept, &self.traversal, meter)?;
                    if sources.is_empty() {
                        return Ok(Progress::Exhausted);
                    }
                    self.closings.clone_from(&layer.closings);
                    self.swept += 1;
                }
                (None, None) => return Ok(Progress::Exhausted),
            },
        }
        Ok(Progress::Working)
    }
}

/// The layers of a sweep. Those of a long board do not all fit in memory, so it keeps one stretch
/// of them, and for each other stretch only the states from which to make it again.
struct History<C> {
    builder: LayerBuilder<C>,
    /// The first step of each stretch, and the states before it.
    checkpoints: Vec<(usize, Vec<State<C>>)>,
    checkpoint_bytes: usize,
    /// The stretch that is kept, and its layers so far.
    stretch: usize,
    layers: Vec<Layer<C>>,
    layer_bytes: usize,
}

impl<C: Cut> History<C> {
    fn new() -> Self {
        Self {
            builder: LayerBuilder::new(),
            checkpoints: vec![(0, vec![State::before_the_sweep()])],
            checkpoint_bytes: 0,
            stretch: 0,
            layers: Vec::new(),
            layer_bytes: 0,
        }
    }

    /// The states before a step, and the layer that it makes of them.
    fn at(
        &mut self,
        step: usize,
        traversal: &Traversal,
        meter: &mut Meter,
    ) -> Result<(&[State<C>], &Layer<C>), Stop> {
        let room = meter.memory_limit().saturating_sub(traversal.bytes());
        let stretch = self.checkpoints.partition_point(|&(first, _)| first <= step) - 1;
        if stretch != self.stretch {
            (self.stretch, self.layer_bytes) = (stretch, 0);
            self.layers.clear();
        }
        while let next = self.checkpoints[self.stretch].0 + self.layers.len()
            && next <= step
        {
            if self.layer_bytes > room / 4
                && let Some(Layer { states, .. }) = self.layers.pop()
            {
                self.checkpoint_bytes += size_of_val(&states[..]);
                self.checkpoints.push((next, states));
                (self.stretch, self.layer_bytes) = (self.stretch + 1, 0);
                self.layers.clear();
            }
            let sources =
                self.layers.last().map_or(&self.checkpoints[self.stretch].1, |last| &last.states);
            let room_left =
                (room - room / 8).saturating_sub(self.checkpoint_bytes + self.layer_bytes);
            self.builder.sweep(sources, (traversal, &traversal.steps[next]), room_left, meter)?;
            self.layer_bytes += size_of::<Layer<C>>() + self.builder.layer.bytes();
            self.layers.push(self.builder.layer.copy(meter)?);
        }
        let (first, checkpoint) = &self.checkpoints[self.stretch];
        let (earlier, layer) = (&self.layers[..step - first], &self.layers[step - first]);
        Ok((earlier.last().map_or(checkpoint, |last| &last.states), layer))
    }
}
