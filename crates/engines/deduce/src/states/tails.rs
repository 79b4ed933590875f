//! Every way in which the last few moves of a path can lie.

use crate::grid::Grid;

/// How far each of the grid's directions goes across the lines, and along them.
const SHIFTS: [(isize, isize); 8] =
    [(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, -1), (1, -1), (-1, 1)];

/// The last few moves of a path. Tails are known by their numbers, and number 0 has no moves.
#[derive(Clone, Default)]
pub(super) struct Tail {
    /// A bit for each direction that does not lead back onto the tail.
    pub(super) open: u8,
    /// The tail after a move in each open direction.
    pub(super) after: [u16; 8],
    /// The same without its oldest move.
    pub(super) shorter: u16,
    /// The spots from its newest cell to its oldest.
    pub(super) offset: isize,
    /// Bit `n` is set if the oldest cell could be entered in `n` more moves, and within the memory.
    pub(super) returns: u16,
}

/// The tails of fewer than `memory` moves.
pub(super) fn tails(grid: &Grid, memory: usize) -> Vec<Tail> {
    // Each tail's cells, from the oldest.
    let (mut tails, mut shapes) = (vec![Tail::default()], vec![vec![(0, 0)]]);
    let mut number = 0;
    while let Some(shape) = shapes.get_mut(number).map(std::mem::take) {
        for (direction, shift) in SHIFTS[..grid.directions()].iter().enumerate() {
            let newest = shape[shape.len() - 1];
            let (across, along) = (newest.0 + shift.0, newest.1 + shift.1);
            if shape.contains(&(across, along)) {
                continue;
            }
            let older = &tails[usize::from(tails[number].shorter)];
            let shorter = if number == 0 { 0 } else { older.after[direction] };
            tails[number].open |= 1 << direction;
            tails[number].after[direction] = shorter;
            let distance = match grid.directions() {
                4 => across.abs() + along.abs(),
                _ => across.abs().max(along.abs()),
            };
            if shape.len() < memory {
                tails[number].after[direction] =
                    tails.len().try_into().expect("the memory is short");
                let offset = -across * (grid.size().1 as isize + 1) - along;
                let returns = ((2 << (memory - shape.len())) - 1) & u16::MAX << distance;
                tails.push(Tail { shorter, offset, returns, ..Tail::default() });
                shapes.push([&shape[..], &[(across, along)]].concat());
            }
        }
        number += 1;
    }
    tails
}
