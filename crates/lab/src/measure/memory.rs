//! Measuring a search's peak heap. This is the crate's only `unsafe` code.
//!
//! Ready-made counting allocators count all the time, which would tax the timed runs and every
//! other command of the program. This one only reads two flags unless it is measuring.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::hint::black_box;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicIsize};
use std::sync::{Mutex, PoisonError};

/// The system's allocator, able to say how much heap a search needed.
///
/// A program that does not install it gets no memory figures.
///
/// ```
/// #[global_allocator]
/// static ALLOCATOR: wordsearch_lab::MeasuringAllocator = wordsearch_lab::MeasuringAllocator;
/// # fn main() {}
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct MeasuringAllocator;

/// Bytes relative to the start of a measurement.
#[derive(Clone, Copy, Default)]
struct Usage {
    now: isize,
    peak: isize,
}

thread_local! {
    // Constant and without a destructor, so using it never allocates.
    static USAGE: Cell<Option<Usage>> = const { Cell::new(None) };
}

/// The same for all threads together.
static COUNTS_ALL_THREADS: AtomicBool = AtomicBool::new(false);
static NOW_ON_ALL: AtomicIsize = AtomicIsize::new(0);
static PEAK_ON_ALL: AtomicIsize = AtomicIsize::new(0);

#[inline]
fn count(change: isize) {
    if COUNTS_ALL_THREADS.load(Relaxed) {
        PEAK_ON_ALL.fetch_max(NOW_ON_ALL.fetch_add(change, Relaxed).wrapping_add(change), Relaxed);
    }
    if let Some(Usage { now, peak }) = USAGE.get() {
        let now = now.saturating_add(change);
        USAGE.set(Some(Usage { now, peak: peak.max(now) }));
    }
}

// SAFETY: each method hands its arguments to `System` unchanged and returns what that returns.
unsafe impl GlobalAlloc for MeasuringAllocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        // SAFETY: the caller upholds the same contract.
        unsafe { System.alloc(layout) }
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        // SAFETY: the caller upholds the same contract.
        unsafe { System.alloc_zeroed(layout) }
    }

    #[inline]
    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        count(new_size as isize - layout.size() as isize);
        // SAFETY: the caller upholds the same contract.
        unsafe { System.realloc(pointer, layout, new_size) }
    }

    #[inline]
    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        // SAFETY: the caller upholds the same contract.
        unsafe { System.dealloc(pointer, layout) }
    }
}

/// Runs `work`, and returns the most heap that it held, if that can be known.
///
/// An allocator cannot tell a search's threads from the program's others, so work on several
/// `threads` is charged with whatever the whole program allocates meanwhile.
pub(crate) fn with_peak_bytes<T>(threads: usize, work: impl FnOnce() -> T) -> (T, Option<u64>) {
    let is_installed = measure(|| drop(black_box(Box::new(0_u8)))).1 > 0;
    let (result, peak) = if threads > 1 { measure_all_threads(work) } else { measure(work) };
    (result, is_installed.then_some(peak))
}

fn measure<T>(work: impl FnOnce() -> T) -> (T, u64) {
    USAGE.set(Some(Usage::default()));
    let result = work();
    (result, USAGE.take().unwrap_or_default().peak as u64)
}

fn measure_all_threads<T>(work: impl FnOnce() -> T) -> (T, u64) {
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
    NOW_ON_ALL.store(0, Relaxed);
    PEAK_ON_ALL.store(0, Relaxed);
    COUNTS_ALL_THREADS.store(true, Relaxed);
    let result = work();
    COUNTS_ALL_THREADS.store(false, Relaxed);
    (result, PEAK_ON_ALL.load(Relaxed) as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[global_allocator]
    static ALLOCATOR: MeasuringAllocator = MeasuringAllocator;

    #[test]
    fn the_peak_is_what_was_held_at_once() {
        let ((), peak) = with_peak_bytes(1, || {
            drop(black_box(vec![0_u8; 3000]));
            let mut grown = black_box(Vec::<u8>::with_capacity(1000));
            grown.reserve_exact(4000);
            black_box((grown, vec![1_u8; 500]));
        });
        assert_eq!(peak, Some(4500));
    }

    #[test]
    fn the_peak_of_a_search_on_several_threads_covers_them_all() {
        let hold = || black_box(vec![0_u8; 50_000_000]);
        let ((), peak) = with_peak_bytes(2, || drop((hold(), std::thread::spawn(hold).join())));
        assert!(peak > Some(90_000_000), "{peak:?}");
    }
}
