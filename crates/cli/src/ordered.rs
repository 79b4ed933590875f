//! Working on a stream with several threads, and delivering in order without delay.

use std::collections::BTreeMap;
use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Condvar, Mutex};

use rayon::ThreadPoolBuilder;
use rayon::iter::{ParallelBridge, ParallelIterator};

use crate::{interrupt, terminal};

/// The most results that may wait behind a slow one.
const WINDOW: usize = 256;

/// As much as a main thread has, so that a search holds the same depth on any.
const STACK_BYTES: usize = 8 << 20;

const NO_PANIC: &str = "no other worker has panicked";

struct Outbox<R, D> {
    next: usize,
    waiting: BTreeMap<usize, R>,
    deliver: D,
    result: io::Result<()>,
}

/// Runs `work` on every item and passes the results to `deliver` in the items' order.
///
/// Whichever thread completes the next result delivers it, so a thread that is waiting for input
/// holds nothing back. The work is abandoned if `deliver` fails, or if an item comes after the
/// reader of standard output has left.
pub(crate) fn for_each<T: Send, R: Send>(
    items: impl Iterator<Item = T> + Send,
    jobs: usize,
    work: impl Fn(T) -> R + Sync,
    mut deliver: impl FnMut(R) -> io::Result<()> + Send,
) -> io::Result<()> {
    let items = items.inspect(|_| {
        if terminal::reader_has_left() {
            interrupt::abandon();
        }
    });
    let deliver = |result| deliver(result).inspect_err(|_| interrupt::abandon());
    // With one job, or if no thread can be started, the caller does the work itself.
    let threads = ThreadPoolBuilder::new().num_threads(jobs).stack_size(STACK_BYTES);
    let Some(pool) = (jobs > 1).then(|| threads.build().ok()).flatten() else {
        return items.map(work).try_for_each(deliver);
    };
    let outbox = Mutex::new(Outbox { next: 0, waiting: BTreeMap::new(), deliver, result: Ok(()) });
    let has_room = Condvar::new();
    let work_and_post = |(index, item)| {
        // A result that never came would leave the other threads waiting for ever.
        let result = panic::catch_unwind(AssertUnwindSafe(|| work(item)));
        let mut outbox = outbox.lock().expect(NO_PANIC);
        match result {
            Ok(result) => outbox.post(index, result),
            Err(_) => {
                outbox.result = Err(io::Error::other("the program has a bug; please report it"))
            }
        }
        has_room.notify_all();
        let is_full =
            |outbox: &mut Outbox<R, _>| outbox.waiting.len() > WINDOW && outbox.result.is_ok();
        has_room.wait_while(outbox, is_full).expect(NO_PANIC).result.is_ok().then_some(())
    };
    pool.install(|| items.enumerate().par_bridge().try_for_each(work_and_post));
    outbox.into_inner().expect(NO_PANIC).result
}

impl<R, D: FnMut(R) -> io::Result<()>> Outbox<R, D> {
    fn post(&mut self, index: usize, result: R) {
        self.waiting.insert(index, result);
        while self.result.is_ok()
            && let Some(result) = self.waiting.remove(&self.next)
        {
            self.result = (self.deliver)(result);
            self.next += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_stops_an_endless_stream() {
        assert!(for_each(0_u64.., 3, |item| assert_ne!(item, 5), |()| Ok(())).is_err());
    }
}
