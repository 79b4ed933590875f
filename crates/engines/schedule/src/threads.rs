//! Running turns side by side, and counting them in the order in which one thread takes them.
//!
//! A free thread starts the earliest turn whose engine is not at work. A finished turn counts
//! only once all those before it have, so a verdict stands only if no earlier turn has one.

use std::collections::{BTreeMap, BTreeSet};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Condvar, Mutex};
use std::thread;

use wordsearch_core::{Cancellation, Meter, Stop, Verdict};

use crate::account::{Account, Queue, TurnEnd, TurnOrder};

const UNPOISONED: &str = "an engine never works under the lock";

/// What the threads share.
struct Ledger<'a, 'meter> {
    idle: Queue<'a>,
    running: BTreeSet<TurnOrder>,
    /// The turns that wait to be counted.
    finished: BTreeMap<TurnOrder, (Meter, Result<TurnEnd, Stop>)>,
    /// The earliest turn known to end the search. No later one is worth starting.
    last_turn: Option<TurnOrder>,
    meter: &'meter mut Meter,
    /// A panic ends the search too, or the other threads would wait for its turn for ever.
    ending: Option<thread::Result<Result<Verdict, Stop>>>,
}

pub(crate) fn run(idle: Queue<'_>, meter: &mut Meter) -> Result<Verdict, Stop> {
    let threads = meter.threads().get().min(idle.accounts.len());
    let (running, finished, last_turn, ending) = Default::default();
    let ledger = Mutex::new(Ledger { idle, running, finished, last_turn, meter, ending });
    let (turn_ended, search_ended) = (Condvar::new(), Cancellation::new());
    let work = || work(&ledger, &turn_ended, &search_ended);
    thread::scope(|scope| {
        // If the system refuses a thread, the others take its turns.
        (1..threads).for_each(|_| _ = thread::Builder::new().spawn_scoped(scope, work));
        work();
    });
    let ending = ledger.into_inner().expect(UNPOISONED).ending.expect("threads work until the end");
    ending.unwrap_or_else(|panic| resume_unwind(panic))
}

/// Takes turns until the search ends, and then stops those that are still running.
fn work(shared: &Mutex<Ledger<'_, '_>>, turn_ended: &Condvar, search_ended: &Cancellation) {
    let mut ledger = shared.lock().expect(UNPOISONED);
    while ledger.ending.is_none() {
        let Some(mut account) = ledger.begin_turn() else {
            ledger = turn_ended.wait(ledger).expect(UNPOISONED);
            continue;
        };
        let order = account.next_turn();
        let mut meter = ledger.meter.split().also_cancelled_by(search_ended);
        drop(ledger);
        let end = catch_unwind(AssertUnwindSafe(|| account.take_turn(&mut meter)));
        ledger = shared.lock().expect(UNPOISONED);
        match end {
            Err(panic) => ledger.ending = Some(Err(panic)),
            Ok(end) if ledger.ending.is_none() => {
                ledger.end_turn(order, account, meter, end);
                ledger.ending = ledger.count_turns().transpose().map(Ok);
            }
            Ok(_) => {}
        }
        turn_ended.notify_all();
    }
    search_ended.cancel();
}

impl<'a> Ledger<'a, '_> {
    fn begin_turn(&mut self) -> Option<Account<'a>> {
        let (order, index) = self.idle.next()?;
        self.last_turn.is_none_or(|last| order < last).then(|| {
            self.running.insert(order);
            self.idle.accounts.swap_remove(index)
        })
    }

    fn end_turn(
        &mut self,
        order: TurnOrder,
        account: Account<'a>,
        meter: Meter,
        end: Result<TurnEnd, Stop>,
    ) {
        match end {
            Ok(TurnEnd::Paused) => self.idle.accounts.push(account),
            Ok(TurnEnd::GaveUp(_)) => {}
            Ok(TurnEnd::Decided(_)) | Err(_) => {
                self.last_turn = self.last_turn.into_iter().chain([order]).min();
            }
        }
        self.running.remove(&order);
        self.finished.insert(order, (meter, end));
    }

    /// Counts the finished turns that no unfinished one comes before, up to any verdict.
    fn count_turns(&mut self) -> Result<Option<Verdict>, Stop> {
        let next_idle = self.idle.next().map(|(order, _)| order);
        let unfinished = next_idle.into_iter().chain(self.running.first().copied()).min();
        while let Some(entry) = self.finished.first_entry()
            && unfinished.is_none_or(|order| *entry.key() < order)
        {
            let (meter, end) = entry.remove();
            self.meter.join(meter)?;
            match end? {
                TurnEnd::Decided(verdict) => return Ok(Some(verdict)),
                TurnEnd::GaveUp(why) => self.idle.refusal = why,
                TurnEnd::Paused => {}
            }
        }
        unfinished.map(|_| None).ok_or_else(|| self.meter.give_up(self.idle.refusal))
    }
}
