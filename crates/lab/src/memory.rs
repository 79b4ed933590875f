//! Measuring a search's peak heap. This is the crate's only `unsafe` code.
//!
//! Ready-made counting allocators count all the time, which would tax the timed runs and every
//! other command of the program. This one reads a thread-local flag unless it is measuring.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::hint::black_box;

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

#[inline]
fn count(change: isize) {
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

/// Runs `work`, and returns the most heap that it held on this thread, if that can be known.
pub(crate) fn with_peak_bytes<T>(work: impl FnOnce() -> T) -> (T, Option<u64>) {
    let is_installed = measure(|| drop(black_box(Box::new(0_u8)))).1 > 0;
    let (result, peak) = measure(work);
    (result, is_installed.then_some(peak))
}

fn measure<T>(work: impl FnOnce() -> T) -> (T, u64) {
    USAGE.set(Some(Usage::default()));
    let result = work();
    (result, USAGE.take().unwrap_or_default().peak as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[global_allocator]
    static ALLOCATOR: MeasuringAllocator = MeasuringAllocator;

    #[test]
    fn the_peak_is_what_was_held_at_once() {
        let ((), peak) = with_peak_bytes(|| {
            drop(black_box(vec![0_u8; 3000]));
            let mut grown = black_box(Vec::<u8>::with_capacity(1000));
            grown.reserve_exact(4000);
            black_box((grown, vec![1_u8; 500]));
        });
        assert_eq!(peak, Some(4500));
    }
}
