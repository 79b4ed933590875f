//! Keeping a search's memory from going back to the system before the next search.
//!
//! glibc gives back free memory beyond twice the largest block that the program has freed. A search
//! frees several tables as large as its board, so the next would fetch them again, page by page. On
//! 640×640 that takes ten times as long as finding an English word.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

const BYTES_PER_CELL: usize = 64;
const LARGEST_BLOCK: usize = 16 << 20;

/// glibc starts as if a block of 128 KiB had been freed.
static LARGEST_FREED: AtomicUsize = AtomicUsize::new(128 << 10);

/// Frees one block that is large enough for a board of so many `cells`, unless that has been done.
/// The block is never touched, so it costs two calls to the system and no memory.
#[inline(always)]
pub(super) fn keep_room_for(cells: usize) {
    let bytes = cells.min(LARGEST_BLOCK / BYTES_PER_CELL) * BYTES_PER_CELL;
    if cfg!(target_env = "gnu") && bytes > LARGEST_FREED.load(Relaxed) {
        let block = bytes.next_power_of_two();
        LARGEST_FREED.store(block, Relaxed);
        std::hint::black_box(Vec::<u8>::with_capacity(block));
    }
}
