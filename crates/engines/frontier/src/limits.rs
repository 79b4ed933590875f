//! Keeping to the budget: long loops are cut into pieces, so that the meter is never kept waiting,
//! and tables are held to the memory limit.

use std::ops::Range;

use wordsearch_core::{GaveUp, Meter, Stop};

/// Well under a millisecond, or a few if every access misses the cache.
const STEPS_PER_PIECE: usize = 1 << 15;

/// Does `work` on consecutive ranges that make up `0..items`, and charges `steps` in all.
#[inline(always)]
pub(crate) fn in_pieces(
    items: usize,
    steps: usize,
    meter: &mut Meter,
    mut work: impl FnMut(Range<usize>),
) -> Result<(), Stop> {
    let (mut size, mut steps_each) = (items, steps);
    if steps > STEPS_PER_PIECE {
        size = items.div_ceil(steps.div_ceil(STEPS_PER_PIECE));
        steps_each = steps / items.max(1).div_ceil(size.max(1));
    }
    let mut start = 0;
    while start < items {
        meter.spend(steps_each as u64)?;
        work(start..items.min(start + size));
        start += size;
    }
    Ok(())
}

/// Makes `vector` hold `length` copies of `value`. Fresh memory is slow to touch.
#[inline]
pub(crate) fn fill<T: Copy>(
    vector: &mut Vec<T>,
    length: usize,
    value: T,
    meter: &mut Meter,
) -> Result<(), Stop> {
    vector.clear();
    vector.reserve_exact(length);
    let steps = length * size_of::<T>() / 64;
    in_pieces(length, steps, meter, |piece| vector.resize(piece.end, value))
}

/// A copy of `items`.
#[inline]
pub(crate) fn copy<T: Copy>(items: &[T], meter: &mut Meter) -> Result<Vec<T>, Stop> {
    let (mut copy, steps) = (Vec::with_capacity(items.len()), size_of_val(items) / 64);
    in_pieces(items.len(), steps, meter, |piece| copy.extend_from_slice(&items[piece]))?;
    Ok(copy)
}

/// Gives up if tables of this many bytes do not fit in `room`.
pub(crate) fn check_memory(bytes: usize, room: usize, meter: &mut Meter) -> Result<(), Stop> {
    if bytes > room { Err(meter.give_up(GaveUp::OutOfMemory)) } else { Ok(()) }
}
