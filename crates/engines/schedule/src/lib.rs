//! Sharing effort between engines.
//!
//! No engine is best on every board, and none can tell beforehand, so they take turns. An
//! engine's progress is the steps that it has been granted divided by its share, and the next turn
//! goes to the engine with the least. That progress does not depend on the
//! other engines, so the turns have one order however many threads run them.

#![forbid(unsafe_code)]

mod account;
mod engine;
mod share;
#[cfg(test)]
mod tests;
mod threads;

use wordsearch_core::{GaveUp, Meter, Stop, Verdict};

use self::account::{Account, Queue, TurnEnd};
pub use self::engine::Engine;
pub use self::share::Share;

/// Threads start after about 5 ms of work. Most searches end sooner, and pay nothing for them.
const STEPS_BEFORE_THREADS: u64 = 1 << 20;

/// Runs some [`Engine`]s in turn until one decides.
///
/// With [`Budget::with_threads`](wordsearch_core::Budget::with_threads), turns run side by side once the
/// search has proved hard. The verdict and the steps are still those of one thread: turns that
/// were started early and then not needed are not counted.
pub struct Schedule<'a> {
    engines: Vec<Box<dyn Engine + 'a>>,
    shares: Vec<Share>,
    first_round: u64,
}

impl<'a> Schedule<'a> {
    /// A schedule whose first round of turns takes about this many steps. Later rounds are longer.
    pub fn new(first_round: u64) -> Self {
        Self { engines: Vec::new(), shares: Vec::new(), first_round }
    }

    /// Adds an engine that gets steps in proportion to `share`. If either part of that is
    /// zero, the engine never runs.
    pub fn add(&mut self, share: Share, engine: Box<dyn Engine + 'a>) {
        if share.is_positive() {
            self.engines.push(engine);
            self.shares.push(share);
        }
    }

    /// Gives turns until an engine decides, all have given up, or the budget is spent.
    pub fn run(self, meter: &mut Meter) -> Result<Verdict, Stop> {
        let (mut queue, fractions) = (Queue::new(), Share::even(1.0).divided(&self.shares));
        for (number, (engine, fraction)) in self.engines.into_iter().zip(fractions).enumerate() {
            Account::new(engine, number, fraction, self.first_round).wait_in(&mut queue);
        }
        // A trace is one sequence of visits, and one thread makes the same ones as many.
        let may_use_threads = meter.threads().get() > 1 && meter.trace().is_none();
        let (start, mut refusal) =
            (meter.steps(), GaveUp::Unsupported("no engine takes the input"));
        while !may_use_threads || meter.steps() - start < STEPS_BEFORE_THREADS || queue.is_empty() {
            let (_, mut account) = queue.pop_first().ok_or_else(|| meter.give_up(refusal))?;
            match account.take_turn(meter)? {
                TurnEnd::Decided(verdict) => return Ok(verdict),
                TurnEnd::Paused => account.wait_in(&mut queue),
                TurnEnd::GaveUp(why) => refusal = why,
            }
        }
        threads::run(queue, meter)
    }
}

impl std::fmt::Debug for Schedule<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let methods = self.engines.iter().map(|engine| engine.method());
        f.debug_map().entries(methods.zip(&self.shares)).finish()
    }
}
