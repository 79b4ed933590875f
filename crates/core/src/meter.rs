//! Counting a search's steps, and stopping it when its budget is spent.

use std::num::NonZeroUsize;

use crate::clock::Deadline;
use crate::{Budget, Cancellation, Cell, GaveUp, Narrowing, Trace, Turn, Visit};

/// Steps between looks at the clock: some microseconds of work, against 30 ns for the look.
const STEPS_BETWEEN_CHECKS: u64 = 4096;

/// The signal to unwind a search; pass it on with `?`.
///
/// It is empty so that returning it costs nothing. The cause stays in the [`Meter`].
#[derive(Debug)]
pub struct Stop(pub(crate) ());

/// A running [`Budget`]: it counts steps, watches the clock and can record a [`Trace`].
///
/// A step is one subtraction and a branch that is rarely taken. The clock, the step limit,
/// cancellation and tracing all sit behind that branch, so they cost nothing more when unused.
#[derive(Debug)]
pub struct Meter {
    /// Steps left before the next check.
    countdown: u64,
    /// The step count at which `countdown` reaches zero.
    checkpoint: u64,
    /// The budget's step limit, or a lower one inside [`Self::ration`].
    step_limit: u64,
    deadline: Option<Deadline>,
    budget: Budget,
    /// Stops one part of a search whose result is no longer wanted.
    part_cancellation: Option<Cancellation>,
    gave_up: Option<GaveUp>,
    method: Option<&'static str>,
    paths_reached: u64,
    /// The step count at the latest check.
    last_check: u64,
    longest_interval: u64,
    trace: Option<Box<Trace>>,
}

impl Budget {
    /// Starts the clock.
    #[inline]
    pub fn start(&self) -> Meter {
        Meter::new(self.clone())
    }
}

impl Meter {
    #[inline]
    fn new(budget: Budget) -> Self {
        let countdown = budget.steps.min(STEPS_BETWEEN_CHECKS);
        Self {
            countdown,
            checkpoint: countdown,
            step_limit: budget.steps,
            deadline: budget.timeout.and_then(Deadline::after),
            budget,
            part_cancellation: None,
            gave_up: None,
            method: None,
            paths_reached: 0,
            last_check: 0,
            longest_interval: 0,
            trace: None,
        }
    }

    /// Starts the same budget afresh for another search, with no trace. Unlike
    /// [`Budget::start`], this writes to no memory that other threads share.
    #[inline]
    pub fn restart(&mut self) {
        *self = Self::new(std::mem::take(&mut self.budget));
    }

    /// Records the first `most_visits` visits of the search, for [`trace`](Self::trace).
    #[must_use]
    pub fn with_trace(self, most_visits: usize) -> Self {
        self.recording(Trace::new(most_visits, None))
    }

    /// Records the first `most_for_each_method` visits of each method, and `most_visits` in all.
    ///
    /// It counts only the first five million visits, so that a long search runs at full speed.
    #[must_use]
    pub fn with_trace_by_method(self, most_visits: usize, most_for_each_method: usize) -> Self {
        self.recording(Trace::new(most_visits, Some(most_for_each_method)))
    }

    fn recording(mut self, trace: Trace) -> Self {
        self.trace = Some(Box::new(trace));
        self.schedule_check(self.steps());
        self
    }

    /// Counts one step: the path keeps its first `depth` cells and moves on to `cell`.
    #[inline]
    pub fn step(&mut self, depth: usize, cell: Cell) -> Result<(), Stop> {
        self.step_with(|| Visit::new(depth, cell))
    }

    /// Counts one step, and works out where it went only if a trace wants to know.
    #[inline]
    pub fn step_with(&mut self, visit: impl FnOnce() -> Visit) -> Result<(), Stop> {
        if self.countdown == 0 {
            return self.slow_step(visit());
        }
        self.countdown -= 1;
        Ok(())
    }

    /// Shows a trace some visits that were paid for with [`spend`](Self::spend), for a method
    /// that does not step along one path. Without a trace, `visits` is not consumed.
    #[inline]
    pub fn show(&mut self, visits: impl IntoIterator<Item = Visit>) {
        let steps = self.steps();
        if let Some(trace) = self.trace.as_mut().filter(|trace| trace.wants_visits()) {
            visits.into_iter().for_each(|visit| trace.record(visit, steps));
        }
    }

    /// Counts work that visits no cell, or many steps at once.
    ///
    /// Charge about one step for every few nanoseconds, and at least once a millisecond.
    #[inline]
    pub fn spend(&mut self, steps: u64) -> Result<(), Stop> {
        if self.countdown < steps {
            return self.check(steps);
        }
        self.countdown -= steps;
        Ok(())
    }

    /// Looks at the clock and at cancellation now, without counting a step.
    pub fn poll(&mut self) -> Result<(), Stop> {
        self.check(0)
    }

    /// Records why the solver cannot go on, and returns the signal to unwind with.
    #[cold]
    pub fn give_up(&mut self, why: GaveUp) -> Stop {
        self.gave_up = Some(why);
        Stop(())
    }

    /// Runs `attempt` for at most `steps` more steps, to share effort between methods.
    ///
    /// `Ok(None)` means that the attempt ran out of its ration or cannot take the input, and
    /// that another may be tried. `Err` means that the whole search must end.
    #[inline(always)]
    pub fn ration<T>(
        &mut self,
        steps: u64,
        attempt: impl FnOnce(&mut Self) -> Result<T, Stop>,
    ) -> Result<Option<T>, Stop> {
        let outer_limit = self.step_limit;
        let is_tighter = self.steps().saturating_add(steps) < outer_limit;
        self.set_step_limit(outer_limit.min(self.steps().saturating_add(steps)));
        let result = attempt(self);
        self.set_step_limit(outer_limit);
        let may_go_on = match self.gave_up {
            None => return result.map(Some),
            Some(GaveUp::OutOfSteps) => is_tighter && self.steps() <= outer_limit,
            Some(why) => why.is_about_the_input(),
        };
        if !may_go_on {
            return Err(Stop(()));
        }
        self.gave_up = None;
        Ok(None)
    }

    /// A meter for a part of the search that runs on another thread. It has the same deadline,
    /// cancellation and seed, the steps that are left, one thread and no trace.
    #[must_use]
    pub fn split(&self) -> Self {
        let budget = self.budget.clone().with_threads(NonZeroUsize::MIN);
        let steps_left = self.step_limit.saturating_sub(self.steps());
        Self { deadline: self.deadline, ..Self::new(budget.with_steps(steps_left)) }
    }

    /// Counts a part that was [`split`](Self::split) off as if it had run here: its steps, its
    /// method, and why it stopped if it was cut short.
    pub fn join(&mut self, part: Self) -> Result<(), Stop> {
        if let Some(method) = part.method {
            self.set_method(method);
        }
        // The part made its own checks, so its steps are not one interval.
        self.last_check += part.steps();
        self.longest_interval = self.longest_interval.max(part.longest_interval());
        self.spend(part.steps())?;
        part.gave_up.map_or(Ok(()), |why| Err(self.give_up(why)))
    }

    /// Lets `switch` stop this part alone, once its result is no longer wanted.
    #[must_use]
    pub fn also_cancelled_by(self, switch: &Cancellation) -> Self {
        Self { part_cancellation: Some(switch.clone()), ..self }
    }

    /// The steps counted so far.
    #[inline]
    pub fn steps(&self) -> u64 {
        self.checkpoint - self.countdown
    }

    /// The most steps that were counted between two looks at the clock and at cancellation. It
    /// shows, without a clock, how long a search may take to notice that it must stop.
    pub fn longest_interval(&self) -> u64 {
        self.longest_interval.max(self.steps().saturating_sub(self.last_check))
    }

    /// The bytes allowed by [`Budget::with_memory`].
    pub fn memory_limit(&self) -> usize {
        self.budget.memory
    }

    /// The seed given to [`Budget::with_seed`].
    pub fn seed(&self) -> u64 {
        self.budget.seed
    }

    /// The threads allowed by [`Budget::with_threads`]. WebAssembly has only one.
    pub fn threads(&self) -> NonZeroUsize {
        if cfg!(target_family = "wasm") { NonZeroUsize::MIN } else { self.budget.threads }
    }

    /// Why the search was stopped, if it was.
    pub fn gave_up(&self) -> Option<GaveUp> {
        self.gave_up
    }

    /// Notes which method is at work, for a solver that has several.
    #[inline]
    pub fn set_method(&mut self, method: &'static str) {
        self.method = Some(method);
        if self.trace.is_some() {
            self.begin_turn(|turn| turn.method = Some(method));
        }
    }

    /// Tells a trace which word of a list is sought, for a solver that takes them one by one.
    #[inline]
    pub fn set_word(&mut self, index: usize) {
        if self.trace.is_some() {
            self.begin_turn(|turn| turn.word = Some(index));
        }
    }

    #[cold]
    fn begin_turn(&mut self, change: impl FnOnce(&mut Turn)) {
        let steps = self.steps();
        if let Some(trace) = &mut self.trace {
            trace.record_turn(steps, change);
            // The new method may have room for visits where the last had none.
            (self.checkpoint, self.countdown) = (steps, 0);
        }
    }

    /// The method that was at work last, if the solver has several.
    pub fn method(&self) -> Option<&'static str> {
        self.method
    }

    /// Notes how many paths a count has met so far, in case it is cut short.
    #[inline]
    pub fn set_paths_reached(&mut self, paths: u64) {
        self.paths_reached = paths;
    }

    /// How many paths a count had met when it was cut short. The true count is at least this.
    pub fn paths_reached(&self) -> u64 {
        self.paths_reached
    }

    /// The visits recorded since [`with_trace`](Self::with_trace).
    #[inline]
    pub fn trace(&self) -> Option<&Trace> {
        self.trace.as_deref()
    }

    /// Shows a trace what deduction struck out, in place of any earlier record.
    pub fn show_narrowing(&mut self, narrowing: Narrowing) {
        if let Some(trace) = &mut self.trace {
            trace.narrowing = Some(narrowing);
        }
    }

    /// Shows a trace the cells that can still hold the letter at `position`. Without a trace,
    /// `cells` is not called.
    #[inline]
    pub fn show_plane(&mut self, position: usize, cells: impl FnOnce() -> Vec<Cell>) {
        let steps = self.steps();
        if let Some(trace) = &mut self.trace {
            trace.record_plane(position, cells(), steps);
        }
    }

    /// Runs a whole search and says whether it was cut short.
    ///
    /// The meter's record decides, so a solver that drops a [`Stop`] cannot pass for finished.
    #[inline]
    pub fn supervise<T>(
        &mut self,
        search: impl FnOnce(&mut Self) -> Result<T, Stop>,
    ) -> Result<T, GaveUp> {
        self.begin()?;
        let result = search(self);
        match self.gave_up {
            Some(why) => Err(why),
            None => result.map_err(|_| GaveUp::Cancelled),
        }
    }

    /// Forgets why the last search stopped. Fails if the next is already cancelled.
    #[inline]
    pub(crate) fn begin(&mut self) -> Result<(), GaveUp> {
        let is_cancelled = self.budget.cancellation.as_ref().is_some_and(|it| it.is_cancelled());
        self.gave_up = is_cancelled.then_some(GaveUp::Cancelled);
        self.gave_up.map_or(Ok(()), Err)
    }

    #[cold]
    fn slow_step(&mut self, visit: Visit) -> Result<(), Stop> {
        self.check(1)?;
        let steps = self.steps();
        if let Some(trace) = &mut self.trace {
            trace.record(visit, steps);
        }
        Ok(())
    }

    #[cold]
    fn check(&mut self, new_steps: u64) -> Result<(), Stop> {
        let steps = self.steps().saturating_add(new_steps);
        self.longest_interval = self.longest_interval.max(steps.saturating_sub(self.last_check));
        self.last_check = steps;
        let mut switches = self.budget.cancellation.iter().chain(&self.part_cancellation);
        // A trace brings every step here, and the clock would be most of its cost.
        let skips_clock = self.trace.as_ref().is_some_and(|trace| trace.wants_visits())
            && new_steps > 0
            && steps / STEPS_BETWEEN_CHECKS == self.steps() / STEPS_BETWEEN_CHECKS;
        let why = if switches.any(Cancellation::is_cancelled) {
            GaveUp::Cancelled
        } else if !skips_clock && self.deadline.is_some_and(|it| it.has_passed(steps)) {
            GaveUp::TimedOut(self.budget.timeout.unwrap_or_default())
        } else if steps > self.step_limit {
            GaveUp::OutOfSteps
        } else {
            self.schedule_check(steps);
            return Ok(());
        };
        (self.checkpoint, self.countdown) = (steps.min(self.step_limit), 0);
        Err(self.give_up(why))
    }

    /// Keeps the next check at least as near as it was, so that rations never starve the clock.
    #[inline]
    fn set_step_limit(&mut self, limit: u64) {
        let steps = self.steps();
        self.step_limit = limit;
        self.countdown = self.countdown.min(limit.saturating_sub(steps));
        self.checkpoint = steps + self.countdown;
    }

    fn schedule_check(&mut self, steps: u64) {
        let is_traced = self.trace.as_ref().is_some_and(|trace| trace.wants_visits());
        let interval = if is_traced { 0 } else { STEPS_BETWEEN_CHECKS };
        self.countdown = interval.min(self.step_limit.saturating_sub(steps));
        self.checkpoint = steps + self.countdown;
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    fn run_forever(meter: &mut Meter) -> Result<(), Stop> {
        loop {
            meter.step(0, Cell::new(0))?;
        }
    }

    #[test]
    fn a_step_limit_is_exact() {
        for limit in [0, 1, 4095, 4096, 4097, 10_000] {
            let mut meter = Budget::unlimited().with_steps(limit).start();
            assert_eq!(meter.supervise(run_forever), Err(GaveUp::OutOfSteps));
            assert_eq!(meter.steps(), limit);
        }
    }

    #[test]
    fn the_longest_interval_is_that_of_any_part() {
        let mut meter = Budget::unlimited().start();
        let mut part = meter.split();
        (0..10).try_for_each(|_| part.spend(20_000)).unwrap();
        meter.join(part).unwrap();
        assert_eq!((meter.steps(), meter.longest_interval()), (200_000, 20_000));
        meter.spend(30_000).unwrap();
        assert_eq!(meter.longest_interval(), 30_000);
    }

    #[test]
    fn a_spent_ration_leaves_the_rest_of_the_budget() {
        let mut meter = Budget::unlimited().with_steps(100).start();
        assert!(matches!(meter.ration(60, run_forever), Ok(None)));
        assert_eq!((meter.steps(), meter.gave_up()), (60, None));
        assert!(meter.ration(60, run_forever).is_err());
        assert_eq!((meter.steps(), meter.gave_up()), (100, Some(GaveUp::OutOfSteps)));
    }

    #[test]
    fn small_rations_still_reach_the_clock() {
        let mut meter = Budget::unlimited().with_timeout(Duration::ZERO).start();
        let result: Result<(), _> = meter.supervise(|meter| {
            loop {
                meter.ration(10, |meter| meter.spend(1))?;
            }
        });
        assert_eq!(result, Err(GaveUp::TimedOut(Duration::ZERO)));
    }

    #[test]
    fn a_traced_search_still_reaches_the_clock() {
        let mut meter = Budget::unlimited().with_timeout(Duration::ZERO).start().with_trace(1);
        assert_eq!(meter.supervise(run_forever), Err(GaveUp::TimedOut(Duration::ZERO)));
        assert!(meter.steps() <= STEPS_BETWEEN_CHECKS);
    }

    #[test]
    fn cancellation_ends_a_ration_and_the_search() {
        let switch = Cancellation::new();
        let mut meter = Budget::unlimited().with_cancellation(switch.clone()).start();
        let result = meter.supervise(|meter| {
            switch.cancel();
            meter.ration(1 << 40, run_forever)
        });
        assert_eq!(result, Err(GaveUp::Cancelled));
    }

    #[test]
    fn a_dropped_stop_is_still_giving_up() {
        let mut meter = Budget::unlimited().with_steps(5).start();
        let result = meter.supervise(|meter| Ok(run_forever(meter).is_ok()));
        assert_eq!(result, Err(GaveUp::OutOfSteps));
    }

    #[test]
    fn a_trace_is_cut_off_at_its_limit() {
        let mut meter = Budget::unlimited().with_steps(9).start().with_trace(4);
        assert!(run_forever(&mut meter).is_err());
        let trace = meter.trace().unwrap();
        assert_eq!((trace.visits().len(), trace.total()), (4, 9));
    }
}
