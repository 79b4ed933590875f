//! The steps that one engine has been granted, and has used.

use std::collections::BTreeMap;

use wordsearch_core::{GaveUp, Meter, Stop, Verdict};

use crate::engine::Engine;
use crate::share::Share;

/// A turn adds this fraction of what the engine has had, so that early turns are short and
/// there are still few of them.
const TURN_GROWTH: f64 = 0.5;

/// A few milliseconds. That dwarfs the cost of handing an engine to another thread, and is
/// little to waste when another thread decides.
const LONGEST_TURN: u64 = 1 << 20;

/// Where a turn stands in the order of all turns: its engine's progress, and then, to break ties,
/// the number of engines that were added before that one.
pub(super) type TurnOrder = (u64, usize);

/// The engines that wait for a turn.
pub(super) type Queue<'a> = BTreeMap<TurnOrder, Account<'a>>;

pub(super) enum TurnEnd {
    Decided(Verdict),
    Paused,
    GaveUp(GaveUp),
}

pub(super) struct Account<'a> {
    engine: Box<dyn Engine + 'a>,
    number: usize,
    /// Its fraction of all the steps.
    share: Share,
    shortest_turn: u64,
    granted: u64,
    used: u64,
}

impl<'a> Account<'a> {
    pub(super) fn new(
        engine: Box<dyn Engine + 'a>,
        number: usize,
        share: Share,
        first_round: u64,
    ) -> Self {
        let shortest_turn = ((first_round as f64 * share.early) as u64).max(1);
        Self { engine, number, share, shortest_turn, granted: 0, used: 0 }
    }

    pub(super) fn wait_in(self, queue: &mut Queue<'a>) {
        queue.insert((self.share.progress(self.granted), self.number), self);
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
