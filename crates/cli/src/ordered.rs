//! Working on a stream with several threads, and delivering in order without delay.

use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc;

use rayon::ThreadPoolBuilder;
use rayon::iter::{ParallelBridge, ParallelIterator};

use crate::{interrupt, terminal};

/// The most results that may wait behind a slow one.
const WINDOW: usize = 256;

/// As much as a main thread has, so that a search holds the same depth on any.
const STACK_BYTES: usize = 8 << 20;

/// Runs `work` on every item and passes the results to `deliver` in the items' order.
///
/// The caller's thread only delivers, so a worker that is waiting for input holds nothing back. The
/// work is abandoned if `deliver` fails, or if an item comes after the reader of standard output
/// has left.
pub(crate) fn for_each<T: Send, R: Send>(
    items: impl Iterator<Item = T> + Send,
    jobs: usize,
    work: impl Fn(T) -> R + Sync,
    mut deliver: impl FnMut(R) -> io::Result<()>,
) -> io::Result<()> {
    let items = items.inspect(|_| {
        if terminal::reader_has_left() {
            interrupt::abandon();
        }
    });
    let mut deliver = |result| deliver(result).inspect_err(|_| interrupt::abandon());
    // With one job, or if no thread can be started, the caller does the work itself.
    let threads = ThreadPoolBuilder::new().num_threads(jobs).stack_size(STACK_BYTES);
    let Some(pool) = (jobs > 1).then(|| threads.build().ok()).flatten() else {
        return items.map(work).try_for_each(deliver);
    };
    // Each item gets a channel for its result, and these queue up in order.
    let (queue, results) = mpsc::sync_channel(WINDOW);
    let queued = items.map_while(move |item| {
        let (sender, result) = mpsc::sync_channel(1);
        queue.send(result).ok().map(|()| (item, sender))
    });
    pool.in_place_scope(|scope| {
        scope.spawn(|_| {
            queued.par_bridge().for_each(|(item, sender)| {
                _ = panic::catch_unwind(AssertUnwindSafe(|| sender.send(work(item))));
            })
        });
        let bug = |_| io::Error::other("the program has a bug; please report it");
        results.into_iter().try_for_each(|result| deliver(result.recv().map_err(bug)?))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_stops_an_endless_stream() {
        assert!(for_each(0_u64.., 3, |item| assert_ne!(item, 5), |()| Ok(())).is_err());
    }
}
