//! Counts paths without listing them, by dynamic programming over a moving cut.
//!
//! Backtracking follows a path from its first cell to its last. This goes through the *board*
//! instead, a cell at a time, and decides how the path passes through each. Half-way, the swept
//! cells hold fragments of a path, whose loose ends reach into the *frontier*: the cells that are
//! not swept yet but touch one that is. How the fragments can be completed depends only on which
//! loose ends belong together, and on how many cells they have used. That pairing is a *cut*. All
//! the sets of fragments with the same cut are carried on as one, with a count for each length.
//!
//! A fragment does not know its place in the word, so the word must be a run of one letter, with
//! at most four other letters at each end. Time grows in step with the longer side of the board,
//! and about threefold (fivefold with eight neighbours) with each cell of the shorter.
//!
//! ```
//! use wordsearch_core::*;
//! use wordsearch_frontier::Frontier;
//!
//! let board = Board::from_rows(["aaaaaaaa"; 8])?;
//! let count = Frontier::new().big_count(&board, &"a".repeat(64), &mut Budget::unlimited().start());
//! assert_eq!(count, Ok(Count::from(6_046_626_568)));
//! # Ok::<(), BoardError>(())
//! ```
//!
//! To read the method, start at `cut.rs` and `moves.rs`, and go on to `sweep.rs` and `table.rs`.

#![forbid(unsafe_code)]

mod counting;
mod cut;
mod layer;
mod limits;
mod moves;
mod order;
mod retrace;
mod run;
mod searching;
mod sweep;
mod table;
mod traversal;

use wordsearch_core::{About, Board, Count, GaveUp, Meter, OnPath, Solver, Stop, Word};
use wordsearch_schedule::Engine;

use crate::cut::{Cut, Huge, Narrow, Wide};
use crate::run::Traversals;
use crate::searching::PathSearch;

/// Dynamic programming over a moving cut through the board, for a run of one letter.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Frontier;

impl Frontier {
    /// The solver.
    pub fn new() -> Self {
        Self
    }

    /// A search for one path to take turns with others, if the word is of the right kind. It
    /// gives up where the frontier is too wide for a sweep to be worth its share.
    pub fn engine<'a>(board: &'a Board, word: Word<'a>) -> Option<Box<dyn Engine + 'a>> {
        Some(Box::new(PathSearch::new(Traversals::new(board, word.symbols(), Narrow::SLOTS)?)))
    }

    /// Whether a count can be made, and is forecast to take fewer than `steps`. Finding that out
    /// takes at most a quarter of them. The forecast is rough, and leaves out the memory limit.
    pub fn counts_within(
        board: &Board,
        word: Word<'_>,
        steps: f64,
        meter: &mut Meter,
    ) -> Result<bool, Stop> {
        let Some(mut traversals) = Traversals::new(board, word.symbols(), Wide::SLOTS) else {
            return Ok(false);
        };
        let verdict = meter.ration((steps / 4.0) as u64, |meter| {
            let mut forecast = 0.0;
            while !traversals.is_done() {
                forecast += traversals.work(meter)?.map_or(0.0, |traversal| traversal.forecast());
                let passes = traversals.pairs_left().unwrap_or(0) as f64;
                if forecast + passes * board.cell_count() as f64 >= steps {
                    return Ok(false);
                }
            }
            Ok(true)
        })?;
        Ok(verdict == Some(true))
    }
}

impl Solver for Frontier {
    fn about(&self) -> About {
        About::new("frontier", "dynamic programming over a moving cut through the board")
            .with_limits(
                "takes only a run of one letter, with up to four other letters at each end; \
                 undecided when the cuts pass the memory limit",
            )
            .specialised()
    }

    fn search(
        &self,
        board: &Board,
        word: Word<'_>,
        meter: &mut Meter,
        on_path: &mut OnPath<'_>,
    ) -> Result<(), Stop> {
        PathSearch::new(traversals(board, word, meter)?).for_each(meter, on_path)
    }

    fn search_count(&self, board: &Board, word: Word<'_>, meter: &mut Meter) -> Result<u64, Stop> {
        Ok(self.search_big_count(board, word, meter)?.to_u64().unwrap_or(u64::MAX))
    }

    fn search_big_count(
        &self,
        board: &Board,
        word: Word<'_>,
        meter: &mut Meter,
    ) -> Result<Count, Stop> {
        let (mut traversals, mut total) = (traversals(board, word, meter)?, Count::ZERO);
        while !traversals.is_done() {
            let Some(traversal) = traversals.work(meter)? else { continue };
            let count = match traversal.width {
                ..=Narrow::SLOTS => counting::count::<Narrow>,
                width if width <= Wide::SLOTS => counting::count::<Wide>,
                _ => counting::count::<Huge>,
            };
            count(&traversal, &mut total, meter)?;
        }
        Ok(total)
    }
}

fn traversals<'a>(
    board: &'a Board,
    word: Word<'a>,
    meter: &mut Meter,
) -> Result<Traversals<'a>, Stop> {
    const DECLINED: &str = "frontier takes only a run of one letter, \
                            with up to four other letters at each end";
    Traversals::new(board, word.symbols(), Huge::SLOTS)
        .ok_or_else(|| meter.give_up(GaveUp::Unsupported(DECLINED)))
}
