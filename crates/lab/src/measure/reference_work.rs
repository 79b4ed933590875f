//! A fixed piece of work that shows how fast the machine is just now.
//!
//! A shared machine can run at two thirds of its speed for seconds on end. Rounds cannot reveal
//! that, since it slows them all. Saved results keep this time, so the work must never change.

use std::hint::black_box;
use std::time::Instant;

const SIDE: u32 = 4;
const LENGTH: u32 = 11;

/// The seconds that the work takes: some microseconds.
pub(super) fn time() -> f64 {
    let start = Instant::now();
    black_box(paths(black_box(0), 0, black_box(LENGTH)));
    start.elapsed().as_secs_f64()
}

/// Backtracking, so that what slows a solver slows this too. It shares no code with any.
fn paths(cell: u32, used: u32, length: u32) -> u32 {
    if length == 1 {
        return 1;
    }
    let (row, column) = (cell / SIDE, cell % SIDE);
    let moves = [
        (row + 1, column),
        (row, column + 1),
        (row.wrapping_sub(1), column),
        (row, column.wrapping_sub(1)),
    ];
    let inside = moves.into_iter().filter(|&(row, column)| row < SIDE && column < SIDE);
    let free = inside.map(|(row, column)| row * SIDE + column).filter(|next| used >> next & 1 == 0);
    free.map(|next| paths(next, used | 1 << cell, length - 1)).sum()
}
