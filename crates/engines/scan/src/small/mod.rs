//! A board whose planes fit a register, so that each takes a few instructions to make.

mod plane;
mod shape;

use fearless_simd::{Level, Simd, dispatch, u64x8};
use smallvec::SmallVec;
use wordsearch_core::{Cell, Meter, Stop, Visit};

use self::plane::Plane;
use self::shape::Shape;
use crate::goal::{Ending, Gap, Goal};
use crate::grid::{Grid, Layout};
use crate::matching::{Code, cells_of, times};
use crate::walker::{Sight, Walker};

pub(crate) const MOST_BLOCKS: usize = 8;
const SHORT_ATTEMPTS: usize = 6;

#[inline(always)]
pub(crate) fn takes<T>(grid: Grid<'_, T>) -> bool {
    grid.blocks.len() <= MOST_BLOCKS && grid.layout.columns < 64
}

#[inline(always)]
pub(crate) fn search<T: Code>(
    level: Level,
    grid: &Grid<'_, T>,
    word: &[T],
    goal: &mut Goal<'_, '_>,
    meter: &mut Meter,
) -> Result<Ending, Stop> {
    // The sweep counts as one step.
    meter.spend(1)?;
    match grid.blocks.len() {
        1 => dispatch!(level, simd => in_integers::<_, _, u64, 64>(simd, *grid, word, goal, meter)),
        2 => {
            dispatch!(level, simd => in_integers::<_, _, u128, 128>(simd, *grid, word, goal, meter))
        }
        _ => dispatch!(level, simd => in_vectors(simd, *grid, word, goal, meter)),
    }
}

/// Passes to `keep`, for each letter from the last back, the cells from which a walk spells the
/// rest of the word, and those that hold the letter. It says whether there are enough of those.
#[inline(always)]
fn sweep<S: Simd, T: Code, P: Plane<S>>(
    shape: Shape<S, P>,
    grid: Grid<'_, T>,
    word: &[T],
    meter: &mut Meter,
    mut keep: impl FnMut(P, P) -> bool,
) -> Option<Gap> {
    let (none, is_traced) = (P::from_words(shape.simd, |_| 0), meter.trace().is_some());
    let (mut reachable, mut next, mut after_next) = (!none, none, none);
    for (position, &letter) in word.iter().enumerate().rev() {
        let holders = P::from_words(
            shape.simd,
            #[inline(always)]
            |index| match grid.blocks.get(index) {
                Some(block) => T::matches(shape.simd, block, letter),
                None => 0,
            },
        );
        let mut fits = holders & reachable;
        if !(fits & after_next).is_empty() {
            // From such a cell, the next letter needs a way on besides stepping straight back.
            fits = fits & (!after_next | shape.neighbours(next & shape.twice_beside(after_next)));
        }
        if is_traced {
            show(position, fits.words().as_ref(), grid.layout, meter);
        }
        if fits.is_empty() || !keep(fits, holders) {
            return Some(Gap { position, available: holders.count() as usize });
        }
        (reachable, next, after_next) = (shape.neighbours(fits), fits, next);
    }
    None
}

#[cold]
fn show(position: usize, plane: &[u64], layout: Layout, meter: &mut Meter) {
    meter.show_plane(position, || cells_of(plane).map(|index| layout.cell(index)).collect());
}

/// Sweeps and backtracks on a grid of at most `CELLS` cells.
#[inline(always)]
fn in_integers<S: Simd, T: Code, P: Plane<S> + Into<u128>, const CELLS: usize>(
    simd: S,
    grid: Grid<'_, T>,
    word: &[T],
    goal: &mut Goal<'_, '_>,
    meter: &mut Meter,
) -> Result<Ending, Stop> {
    let (shape, none) = (Shape::<S, P>::new(simd, grid.layout), P::from_words(simd, |_| 0));
    let grid = Grid { blocks: &grid.blocks[..CELLS / 64], ..grid };
    let first = |cells: P| {
        cells & !P::from_words(simd, |word| (cells.into().wrapping_sub(1) >> (64 * word)) as u64)
    };
    // Each letter claims a cell. That shows a shortage of any, and ends the sweep before this is full.
    let (mut planes, mut length, mut claimed) = ([none; CELLS], 0, none);
    let keep = |fits, holders: P| {
        let claim = first(holders & !claimed);
        (planes[length % CELLS], length, claimed) = (fits, length + 1, claimed | claim);
        !claim.is_empty()
    };
    if let Some(gap) = sweep(shape, grid, word, meter, keep) {
        return Ok(Ending::Gap(gap));
    }
    // Most of a search tree is its last levels, so a count reckons those without walking them.
    let unwalked = if matches!(goal, Goal::Count(_)) && length > 3 { 3 } else { 0 };
    let mut path = [Cell::default(); CELLS];
    // The choices that are still open: a depth, the cells to try there, and those that are free.
    let mut choices = SmallVec::<[(usize, P, P); 32]>::new();
    let (mut depth, mut free, first_start) = (0, !none, goal.first_start());
    let later_cells =
        |word: usize| u64::MAX.unbounded_shl(first_start.saturating_sub(64 * word) as u32);
    let mut untried = planes[(length - 1) % CELLS] & P::from_words(simd, later_cells);
    loop {
        if untried.is_empty() {
            let Some(choice) = choices.pop() else { return Ok(Ending::Exhausted) };
            (depth, untried, free) = choice;
        }
        let here = first(untried);
        let cell = grid.layout.cell(here.into().trailing_zeros() as usize);
        if depth == 0 {
            goal.begin_at(cell.index());
        }
        path[depth % CELLS] = cell;
        meter.step_with(|| Visit::new(depth, cell))?;
        if !(untried ^ here).is_empty() {
            choices.push((depth, untried ^ here, free));
        }
        (depth, free) = (depth + 1, free ^ here);
        let (onward, left) = (shape.neighbours(here) & free, length - depth);
        untried = none;
        if left > unwalked {
            untried = onward & planes[(left - 1) % CELLS];
        } else if left > 0 {
            goal.add(shape.endings(onward & planes[2], planes[1] & free, planes[0] & free));
        } else if goal.is_met_by(&path[..length])? {
            return Ok(Ending::Found);
        }
    }
}

/// A shift of a vector takes too long for each step to wait for one, so a [`Walker`] backtracks.
#[inline(always)]
fn in_vectors<S: Simd, T: Code>(
    simd: S,
    grid: Grid<'_, T>,
    word: &[T],
    goal: &mut Goal<'_, '_>,
    meter: &mut Meter,
) -> Result<Ending, Stop> {
    /// A plane has a word of zeros on each side, for the moves that leave the board.
    const PITCH: usize = MOST_BLOCKS + 2;
    let mut planes = SmallVec::<[[u64; PITCH]; 32]>::new();
    let keep = |fits: u64x8<S>, _| {
        let mut plane = [0; PITCH];
        plane[1..=MOST_BLOCKS].copy_from_slice(&*fits);
        planes.push(plane);
        true
    };
    if let Some(gap) = sweep(Shape::new(simd, grid.layout), grid, word, meter, keep) {
        return Ok(Ending::Gap(gap));
    }
    let (first, cells) = (PITCH * (word.len() - 1) + 1, 64 * grid.blocks.len());
    let (planes, pitch, swept) = (planes.as_flattened(), -(PITCH as isize), word.len());
    let sight = &Sight { grid, word, planes, first, pitch, swept };
    let walker = &mut Walker::new(grid);
    // A path can wall itself in, and take long to find that out. So a search for one path first
    // makes a few short attempts, each from another part of the board.
    for attempt in 0..if goal.wants_one() { SHORT_ATTEMPTS } else { 0 } {
        walker.begin(word.len(), attempt * cells / SHORT_ATTEMPTS);
        match walker.run(sight, 2 * word.len(), goal, meter)? {
            Some(Ending::Exhausted) if attempt > 0 => break,
            Some(ending) => return Ok(ending),
            None => {}
        }
    }
    for (position, &letter) in word.iter().enumerate() {
        let holders = grid.blocks.iter().map(|block| T::matches(simd, block, letter).count_ones());
        let available = holders.sum::<u32>() as usize;
        if available <= position && available < times(&word[..=position], letter) {
            return Ok(Ending::Gap(Gap { position, available }));
        }
    }
    walker.begin(word.len(), goal.first_start());
    Ok(walker.run(sight, usize::MAX, goal, meter)?.expect("its patience has no end"))
}
