//! Running turns side by side, and counting them in the order in which one thread takes them.
//!
//! A free thread starts the earliest turn whose engine is not at work. A finished turn counts
//! only once all those before it have, so a verdict stands only if no earlier turn has one.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Condvar, Mutex};
use std::thread;

use wordsearch_core::{Cancellation, Meter, Stop, Verdict};

use crate::account::{Account, Queue, TurnEnd, TurnOrder};

const UNPOISONED: &str = "an engine never works under the lock";

type FinishedTurn = (Meter, Result<TurnEnd, Stop>);

/// What the threads share.
struct Ledger<'a, 'meter> {
    idle: Queue<'a>,
    /// The turns that have begun and are not counted yet, with how they ended if they have.
    turns: BTreeMap<TurnOrder, Option<FinishedTurn>>,
    meter: &'meter mut Meter,
    /// A panic ends the search too, or the other threads would wait for its turn for ever.
    ending: Option<thread::Result<Result<Verdict, Stop>>>,
}

/// There must be an engine in the queue.
pub(crate) fn run(idle: Queue<'_>, meter: &mut Meter) -> Result<Verdict, Stop> {
    let threads = meter.threads().get().min(idle.len());
    let ledger = Mutex::new(Ledger { idle, turns: BTreeMap::new(), meter, ending: None });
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
        let Some((order, mut account)) = ledger.begin_turn() else {
            ledger = turn_ended.wait(ledger).expect(UNPOISONED);
            continue;
        };
        let mut meter = ledger.meter.split().also_cancelled_by(search_ended);
        drop(ledger);
        let end = catch_unwind(AssertUnwindSafe(|| account.take_turn(&mut meter)));
        ledger = shared.lock().expect(UNPOISONED);
        match end {
            Err(panic) => ledger.ending = Some(Err(panic)),
            Ok(end) if ledger.ending.is_none() => {
                if matches!(end, Ok(TurnEnd::Paused)) {
                    account.wait_in(&mut ledger.idle);
                }
                ledger.turns.insert(order, Some((meter, end)));
                ledger.ending = ledger.count_turns().transpose().map(Ok);
            }
            Ok(_) => {}
        }
        turn_ended.notify_all();
    }
    search_ended.cancel();
}

impl<'a> Ledger<'a, '_> {
    /// No turn is worth starting after one that is known to end the search.
    fn begin_turn(&mut self) -> Option<(TurnOrder, Account<'a>)> {
        let order = *self.idle.keys().next()?;
        let mut earlier = self.turns.range(..order).flat_map(|(_, turn)| turn);
        if earlier.any(|(_, end)| matches!(end, Ok(TurnEnd::Decided(_)) | Err(_))) {
            return None;
        }
        self.turns.insert(order, None);
        self.idle.pop_first()
    }

    /// Counts the finished turns that no unfinished one comes before, up to any verdict.
    fn count_turns(&mut self) -> Result<Option<Verdict>, Stop> {
        while let Some(mut first) = self.turns.first_entry()
            && self.idle.keys().next().is_none_or(|next| first.key() < next)
            && let Some((meter, end)) = first.get_mut().take()
        {
            first.remove();
            self.meter.join(meter)?;
            let is_last = self.turns.is_empty() && self.idle.is_empty();
            match end? {
                TurnEnd::Decided(verdict) => return Ok(Some(verdict)),
                TurnEnd::GaveUp(why) if is_last => return Err(self.meter.give_up(why)),
                TurnEnd::GaveUp(_) | TurnEnd::Paused => {}
            }
        }
        Ok(None)
    }
}
