//! A board of any size: backtracking from the starts that the scan finds, marking in place.

use std::ops::ControlFlow;

use wordsearch_core::{Stop, Visit};

use crate::Search;
use crate::grid::{BLOCKED, Grid, Place, moves};
use crate::starts::next_starts;
use crate::vector::{BLOCK, Vector};

/// A cell of the path, and a bit for each move from it that is still to be tried.
#[derive(Clone, Copy)]
struct Frame {
    place: u32,
    untried: u32,
}

/// Testing a block of cells counts as one step.
#[inline(always)]
pub(crate) fn search<V: Vector, const MOVES: usize>(mut search: Search<'_>) -> Result<(), Stop> {
    let mut grid = Grid::new(search.cells, search.rows, search.columns);
    let mut stack = vec![Frame { place: 0, untried: 0 }; search.word.len()];
    let mut scanned = grid.first;
    while let Some((block, mut starts)) = next_starts::<V, MOVES>(&grid, scanned, search.word) {
        search.meter.spend(((block - scanned) / BLOCK) as u64 + 1)?;
        scanned = block + BLOCK;
        while starts != 0 {
            let start = block + starts.trailing_zeros() as usize;
            starts &= starts - 1;
            if backtrack::<MOVES>(&mut search, &mut grid, &mut stack, start)?.is_break() {
                return Ok(());
            }
        }
    }
    search.meter.spend((grid.end.saturating_sub(scanned) / BLOCK) as u64)
}

#[inline(always)]
fn backtrack<const MOVES: usize>(
    Search { word, meter, take, .. }: &mut Search<'_>,
    grid: &mut Grid,
    stack: &mut [Frame],
    start: Place,
) -> Result<ControlFlow<()>, Stop> {
    let mut distances = [0; MOVES];
    for (distance, (down, right)) in distances.iter_mut().zip(moves::<MOVES>()) {
        *distance = down * grid.stride as isize + right;
    }
    let (mut place, mut depth) = (start, 0);
    loop {
        meter.step_with(|| Visit::new(depth, grid.cell(place)))?;
        stack[depth].place = place as u32;
        let bytes = &mut grid.bytes[..];
        bytes[place] = BLOCKED;
        let mut untried = 0;
        if let Some(&letter) = word.get(depth + 1) {
            for (direction, &distance) in distances.iter().enumerate() {
                untried |=
                    u32::from(bytes[place.wrapping_add_signed(distance)] == letter) << direction;
            }
        } else if take(&mut stack.iter().map(|it| grid.cell(it.place as Place)).collect())
            .is_break()
        {
            return Ok(ControlFlow::Break(()));
        }
        // Back up to the nearest cell with a move left.
        while untried == 0 {
            grid.bytes[place] = word[depth];
            if depth == 0 {
                return Ok(ControlFlow::Continue(()));
            }
            depth -= 1;
            (place, untried) = (stack[depth].place as Place, stack[depth].untried);
        }
        stack[depth].untried = untried & (untried - 1);
        place = place.wrapping_add_signed(distances[untried.trailing_zeros() as usize % MOVES]);
        depth += 1;
    }
}
