//! Depth-first search on bit masks.
//!
//! Where backtracking asks about each neighbour in turn, and guesses wrong about half the
//! branches, this computes all the moves from a cell at once:
//!
//! ```text
//! moves = neighbours(cell) & cells_with(next letter) & free
//! ```
//!
//! It visits the same partial paths as plain backtracking and prunes nothing. Read `packed.rs`
//! first: it is the search on a board of up to 128 cells. `wide.rs` takes any larger board.
//!
//! Time is O(cells · 3^length) with four neighbours. Space is O(cells / 64 + length).

#![forbid(unsafe_code)]

mod task;
mod wide;

// One file serves both sizes of integer, so that it needs no trait for its shifts.
#[path = "."]
mod in_64_bits {
    type Mask = u64;
    pub(crate) mod packed;
}
#[path = "."]
#[allow(clippy::duplicate_mod)]
mod in_128_bits {
    type Mask = u128;
    pub(crate) mod packed;
}

use wordsearch_core::{About, Board, Cpu, Meter, OnPath, Solver, Stop, Word};

use crate::task::Task;

/// Depth-first search on bit masks, for boards of any size.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bitboard {
    cpu: Cpu,
}

impl Bitboard {
    /// A solver that uses the best instructions this machine has.
    pub fn new() -> Self {
        Self::default()
    }

    /// A solver held to these instructions, such as [`Cpu::PORTABLE`].
    pub fn with_cpu(cpu: Cpu) -> Self {
        Self { cpu }
    }

    /// How many letters of a word a count takes steps for. It reckons the rest without moving.
    #[doc(hidden)]
    pub fn letters_walked(board: &Board, length: usize) -> usize {
        let ending = if board.cell_count() <= 128 { 3 } else { 2 };
        if length > ending { length - ending } else { length }
    }

    /// Only inlined code is recompiled for the instructions chosen at run time. So the searches
    /// are `#[inline(always)]`, and cannot recurse.
    fn run(self, task: &mut Task<'_>) -> Result<(), Stop> {
        self.cpu.run(
            #[inline(always)]
            // The number of moves is a constant so that loops over them unroll.
            || match (task.board.cell_count(), task.board.adjacency().has_diagonals()) {
                (..=64, false) => in_64_bits::packed::search::<4>(task),
                (..=64, true) => in_64_bits::packed::search::<8>(task),
                (65..=128, false) => in_128_bits::packed::search::<4>(task),
                (65..=128, true) => in_128_bits::packed::search::<8>(task),
                (_, false) => wide::search::<4>(task),
                (_, true) => wide::search::<8>(task),
            },
        )
    }
}

impl Solver for Bitboard {
    fn about(&self) -> About {
        About::new("bitboard", "depth-first search that finds all moves at once with bit masks")
    }

    fn search(
        &self,
        board: &Board,
        word: Word<'_>,
        meter: &mut Meter,
        on_path: &mut OnPath<'_>,
    ) -> Result<(), Stop> {
        let on_path = Some(on_path as &mut OnPath<'_>);
        self.run(&mut Task { board, word: &word, ending: &[], meter, on_path, count: 0 })
    }

    /// Most of a search tree is its last few levels, so those are counted instead of walked.
    fn search_count(&self, board: &Board, word: Word<'_>, meter: &mut Meter) -> Result<u64, Stop> {
        let (word, ending) = word.split_at(Self::letters_walked(board, word.len()));
        let mut task = Task { board, word, ending, meter, on_path: None, count: 0 };
        let (outcome, count) = (self.run(&mut task), task.count);
        meter.set_paths_reached(count.max(meter.paths_reached()));
        outcome.map(|()| count)
    }
}
