//! Running turns side by side, and counting them in the order in which one thread takes them.
//!
//! A free thread starts the earliest turn whose engine is not at work. A finished turn counts
//! only once all those before it have, so a verdict stands only if no earlier turn has one.

use std::collections::{BTreeMap, BTreeSet};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::mpsc::{Sender, channel};
use std::thread::{self, Scope};

use wordsearch_core::{Cancellation, GaveUp, Meter, Stop, Verdict};

use super::Schedule;
use super::account::{Account, TurnEnd, TurnOrder};

struct FinishedTurn {
    meter: Meter,
    ending: Result<TurnEnd, Stop>,
}

/// What a thread hands back. A panic is passed on, or the caller would wait for it for ever.
type Report<'a> = thread::Result<(TurnOrder, Account<'a>, FinishedTurn)>;

pub(super) fn run(schedule: Schedule<'_>, meter: &mut Meter) -> Result<Verdict, Stop> {
    thread::scope(|scope| {
        let switch = CancelOnDrop(Cancellation::new());
        run_turns(schedule, scope, &switch.0, meter)
    })
}

/// Stops the turns that are still running, however the search ends.
struct CancelOnDrop(Cancellation);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

fn run_turns<'scope, 'a: 'scope>(
    mut idle: Schedule<'a>,
    scope: &'scope Scope<'scope, '_>,
    switch: &Cancellation,
    meter: &mut Meter,
) -> Result<Verdict, Stop> {
    let (sender, reports) = channel::<Report<'a>>();
    let (mut running, mut finished) = (BTreeSet::new(), BTreeMap::new());
    // The earliest turn known to end the search. No later one is worth starting.
    let mut last_turn: Option<TurnOrder> = None;
    loop {
        while running.len() < meter.threads().get()
            && let Some(index) = idle.next_account()
            && last_turn.is_none_or(|last| idle.accounts[index].next_turn() < last)
        {
            let account = idle.accounts.swap_remove(index);
            running.insert(account.next_turn());
            start_turn(account, meter.split().also_cancelled_by(switch), scope, sender.clone())
                .map_err(|_| meter.give_up(GaveUp::Unsupported("a thread could not be started")))?;
        }
        if running.is_empty() {
            return Err(meter.give_up(idle.refusal));
        }

        let report = reports.recv().expect("a sender is kept here");
        let (order, account, turn) = report.unwrap_or_else(|panic| resume_unwind(panic));
        running.remove(&order);
        match turn.ending {
            Ok(TurnEnd::Paused) => idle.accounts.push(account),
            Ok(TurnEnd::GaveUp(_)) => {}
            Ok(TurnEnd::Decided(_)) | Err(_) => {
                last_turn = last_turn.into_iter().chain([order]).min()
            }
        }
        finished.insert(order, turn);

        let unfinished =
            idle.accounts.iter().map(Account::next_turn).chain(running.first().copied()).min();
        while let Some(entry) = finished.first_entry()
            && unfinished.is_none_or(|order| *entry.key() < order)
        {
            let turn = entry.remove();
            meter.join(turn.meter)?;
            match turn.ending? {
                TurnEnd::Decided(verdict) => return Ok(verdict),
                TurnEnd::GaveUp(why) => idle.refusal = why,
                TurnEnd::Paused => {}
            }
        }
    }
}

/// A thread for each turn costs under a hundredth of the turn, and needs no pool.
fn start_turn<'scope, 'a: 'scope>(
    mut account: Account<'a>,
    mut meter: Meter,
    scope: &'scope Scope<'scope, '_>,
    sender: Sender<Report<'a>>,
) -> std::io::Result<()> {
    let turn = move || {
        let (order, ending) = (account.next_turn(), account.take_turn(&mut meter));
        (order, account, FinishedTurn { meter, ending })
    };
    // Sending fails only if the search is over, and then nobody needs the report.
    let work = move || _ = sender.send(catch_unwind(AssertUnwindSafe(turn)));
    thread::Builder::new().spawn_scoped(scope, work).map(drop)
}
