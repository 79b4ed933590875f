//! The steps that one engine has been granted, and has used.

use wordsearch_core::{GaveUp, Meter, Stop, Verdict};

use crate::engine::Engine;
use crate::share::Share;

/// A turn adds this fraction of what the engine has had, so that early turns are short and
/// there are still few of them.
const TURN_GROWTH: f64 = 0.5;

/// A few milliseconds. That dwarfs the cost of handing an engine to another thread, and is
/// little to waste when another thread decides.
const LONGEST_TURN: u64 = 1 << 20;

/// Where a turn stands in the order of all turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct TurnOrder {
    progress: u64,
    /// Breaks ties in the order in which the engines were added.
    engine_number: usize,
}

pub(super) enum TurnEnd {
    Decided(Verdict),
    Paused,
    GaveUp(GaveUp),
}

/// The engines that wait for a turn.
pub(super) struct Queue<'a> {
    pub(super) accounts: Vec<Account<'a>>,
    /// Why the latest engine to give up did so.
    pub(super) refusal: GaveUp,
}

impl Queue<'_> {
    /// The earliest turn, and the index of its account.
    pub(super) fn next(&self) -> Option<(TurnOrder, usize)> {
        self.accounts.iter().map(Account::next_turn).zip(0..).min()
    }
}

pub(super) struct Account<'a> {
    engine: Box<dyn Engine + 'a>,
    number: usize,
    share: Share,
    shortest_turn: u64,
    granted: u64,
    used: u64,
}

impl<'a> Account<'a> {
    pub(super) fn new(number: usize, share: Share, engine: Box<dyn Engine + 'a>) -> Self {
        Self { engine, number, share, shortest_turn: 1, granted: 0, used: 0 }
    }

    pub(super) fn method(&self) -> &'static str {
        self.engine.method()
    }

    pub(super) fn share(&self) -> Share {
        self.share
    }

    /// Makes the share a fraction of the whole, once all the shares are known.
    pub(super) fn begin(&mut self, fraction: Share, first_round: u64) {
        self.share = fraction;
        self.shortest_turn = ((first_round as f64 * fraction.early) as u64).max(1);
    }

    pub(super) fn next_turn(&self) -> TurnOrder {
        TurnOrder { progress: self.share.progress(self.granted), engine_number: self.number }
    }

    pub(super) fn take_turn(&mut self, meter: &mut Meter) -> Result<TurnEnd, Stop> {
        let turn = ((self.granted as f64 * TURN_GROWTH) as u64).max(self.shortest_turn);
        self.granted = self.granted.saturating_add(turn.min(LONGEST_TURN));
        let (ration, start, mut refusal) = (self.granted - self.used, meter.steps(), None);
        meter.set_method(self.engine.method());
        // An engine may be saving its steps, or set up in none, so the clock is read here too.
        meter.poll()?;
        let verdict = meter.ration(u64::MAX, |meter| {
            let verdict = meter.spend(1).and_then(|()| self.engine.resume(ration, meter));
            refusal = meter.gave_up();
            verdict
        })?;
        self.used += meter.steps() - start;
        self.granted = self.granted.max(self.used);
        Ok(match (refusal, verdict.flatten()) {
            (Some(why), _) => TurnEnd::GaveUp(why),
            (None, Some(verdict)) => TurnEnd::Decided(verdict),
            (None, None) => TurnEnd::Paused,
        })
    }
}
