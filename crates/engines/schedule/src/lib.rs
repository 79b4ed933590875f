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

use self::account::{Account, TurnEnd};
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
    accounts: Vec<Account<'a>>,
    first_round: u64,
    /// Why the latest engine to give up did so.
    refusal: GaveUp,
}

impl<'a> Schedule<'a> {
    /// A schedule whose first round of turns takes about this many steps. Later rounds are longer.
    pub fn new(first_round: u64) -> Self {
        let refusal = GaveUp::Unsupported("no engine takes the input");
        Self { accounts: Vec::new(), first_round, refusal }
    }

    /// Adds an engine that gets steps in proportion to `share`. If either part of that is
    /// zero, the engine never runs.
    pub fn add(&mut self, share: Share, engine: Box<dyn Engine + 'a>) {
        if share.is_positive() {
            self.accounts.push(Account::new(self.accounts.len(), share, engine));
        }
    }

    /// Gives turns until an engine decides, all have given up, or the budget is spent.
    pub fn run(mut self, meter: &mut Meter) -> Result<Verdict, Stop> {
        let shares: Vec<Share> = self.accounts.iter().map(Account::share).collect();
        for (account, fraction) in self.accounts.iter_mut().zip(Share::even(1.0).divided(&shares)) {
            account.begin(fraction, self.first_round);
        }
        // A trace is one sequence of visits, and one thread makes the same ones as many.
        let may_use_threads = meter.threads().get() > 1 && meter.trace().is_none();
        let start = meter.steps();
        while let Some(index) = self.next_account() {
            if may_use_threads && meter.steps() - start >= STEPS_BEFORE_THREADS {
                return threads::run(self, meter);
            }
            match self.accounts[index].take_turn(meter)? {
                TurnEnd::Decided(verdict) => return Ok(verdict),
                TurnEnd::Paused => {}
                TurnEnd::GaveUp(why) => {
                    self.refusal = why;
                    self.accounts.swap_remove(index);
                }
            }
        }
        Err(meter.give_up(self.refusal))
    }

    fn next_account(&self) -> Option<usize> {
        (0..self.accounts.len()).min_by_key(|&index| self.accounts[index].next_turn())
    }
}

impl std::fmt::Debug for Schedule<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_map()
            .entries(self.accounts.iter().map(|account| (account.method(), account.share())))
            .finish()
    }
}
