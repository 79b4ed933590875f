//! Finding the paths of one traversal, where counting only adds them up.
//!
//! The sweep goes forwards with no counts, only each cut's range of lengths. When it closes a
//! path, a depth-first search goes back through the layers for the choices that led there. A
//! range can have gaps, so that search can fail, and it remembers where.

use std::collections::{HashMap, HashSet};

use wordsearch_core::{Board, Cell, Meter, Stop, Visit};

use crate::cut::{Cut, End, Part};
use crate::layer::{Choice, Closing, Layer, State};
use crate::limits::check_memory;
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
        let checkpoints = vec![(0, vec![State::before_the_sweep()])];
        let history = History { checkpoints, ..History::default() };
        let (swept, closings, trail, dead_ends, reverse) = Default::default();
        Self { board, traversal, history, swept, closings, trail, dead_ends, reverse }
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
            let bytes = self.dead_ends.len() * 4 * size_of::<Point>();
            check_memory(bytes, meter.memory_limit() / 8, meter)?;
        }
        self.trail.pop();
        Ok(())
    }

    /// The run that the choices of a whole trail make.
    fn run(&self, meter: &mut Meter) -> Result<Vec<Cell>, Stop> {
        let mut links =
            HashMap::<Cell, Vec<Cell>>::with_capacity(self.traversal.steps[0].length as usize);
        let mut run = Vec::new();
        for Retraced { point, choice, .. } in &self.trail {
            meter.spend(24)?;
            let cell = self.traversal.steps[point.step as usize].cell;
            if matches!(choice.part, Part::End(End::Start) | Part::Whole) {
                run.push(cell);
            }
            let neighbours = self.board.neighbours(cell).enumerate();
            for (_, next) in neighbours.filter(|(index, _)| choice.links >> index & 1 == 1) {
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
        if self.trail.last().is_some_and(|latest| latest.point.step == 0) {
            let (run, is_reversible) = (self.run(meter)?, self.traversal.steps[0].is_reversible);
            self.trail.pop();
            self.trail.iter_mut().for_each(|earlier| earlier.has_led_to_a_path = true);
            self.reverse = is_reversible.then(|| run.iter().rev().copied().collect());
            return Ok(Progress::Found(run));
        } else if !self.trail.is_empty() {
            self.go_back(meter)?;
        } else if let Some(Closing { source, length, choice }) = self.closings.pop() {
            self.go_to(Point { step: self.swept as u32 - 1, state: source, length }, choice);
        } else {
            let Some(step) = self.traversal.steps.get(self.swept) else {
                return Ok(Progress::Exhausted);
            };
            meter.show([Visit::new(0, step.cell)]);
            let (sources, layer) = self.history.at(self.swept, &self.traversal, meter)?;
            if sources.is_empty() {
                return Ok(Progress::Exhausted);
            }
            self.closings.clone_from(&layer.closings);
            self.swept += 1;
        }
        Ok(Progress::Working)
    }
}

/// The layers of a sweep. Those of a long board do not all fit in memory, so it keeps one stretch
/// of them, and for each other stretch only the states from which to make it again.
#[derive(Default)]
struct History<C> {
    /// Where each layer is made.
    buffers: Layer<C>,
    /// The first step of each stretch, and the states before it.
    checkpoints: Vec<(usize, Vec<State<C>>)>,
    checkpoint_bytes: usize,
    /// The stretch that is kept, and its layers so far.
    stretch: usize,
    layers: Vec<Layer<C>>,
    layer_bytes: usize,
}

impl<C: Cut> History<C> {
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
            self.buffers.sweep(sources, &traversal.steps[next], room_left, meter)?;
            let layer = self.buffers.copy(meter)?;
            self.layer_bytes += size_of_val(&layer.states[..]) + size_of_val(&layer.moves[..]);
            self.layer_bytes += size_of::<Layer<C>>();
            self.layers.push(layer);
        }
        let (first, checkpoint) = &self.checkpoints[self.stretch];
        let (earlier, layer) = (&self.layers[..step - first], &self.layers[step - first]);
        Ok((earlier.last().map_or(checkpoint, |last| &last.states), layer))
    }
}
