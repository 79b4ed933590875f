//! The settings of negotiation.
//!
//! They are fitted together to hard cases of the `census` family. Except where a comment says
//! otherwise, a change by a factor of two or three has no effect that can be told from noise.

use super::cost::{Cost, SHARING};

/// A dispute adds up to this to its cell's history. Less lets two stretches fight over one cell
/// for longer before either gives way, and a third of this is clearly worse.
pub(super) const MOST_ADDED_HISTORY: Cost = 4 * SHARING;
/// A free cell costs this fraction of its history, so that a crowded region is left for those
/// who need it.
pub(super) const FREE_CELL_DIVISOR: Cost = 20;
/// Histories lose this fraction of their value this often, since the walk has moved on.
pub(super) const FADE_DIVISOR: Cost = 25;
pub(super) const ROUNDS_BETWEEN_FADES: u64 = 100;
/// What it costs to pass a fence. Without fences, a fifth fewer cases are answered.
pub(super) const FENCE_COST: Cost = 6 * SHARING;
/// The price of a cell that is the only one for some position. It is shared out among the cells
/// of a position that has up to this many. None, and five times as much, are both worse.
pub(super) const RESERVE: Cost = SHARING * 2 / 5;
pub(super) const MOST_CELLS_OF_A_TIGHT_POSITION: usize = 30;

/// The lengths of stretches are heavy-tailed: most disputes are settled within a few letters.
pub(super) const SHORTEST_STRETCH: f32 = 4.0;
/// This one matters: 50 and 160 are both clearly worse. A stretch must be long enough to undo a
/// loop, and its cost grows faster than its length.
pub(super) const LONGEST_STRETCH: usize = 90;
/// How often a stretch is moved that is in nobody's way, which lets free cells drift.
pub(super) const UNCONTESTED_CHANCE: f32 = 0.03;
/// A new route may cost up to this more than the old, so that small histories freeze nothing.
pub(super) const MOST_ACCEPTED_LOSS: Cost = SHARING / 14;

/// How far a route may stray beyond its two ends. Half as far shuts out routes that are needed.
pub(super) const LEAST_MARGIN: usize = 3;
pub(super) const LETTERS_PER_CELL_OF_MARGIN: usize = 4;
/// A free end is not tried where it costs this much more than at its cheapest cell.
pub(super) const WIDEST_GAP_AT_A_FREE_END: Cost = 2 * SHARING;

/// The bounds are nearly exact for a short stretch, which can hardly meet itself.
pub(super) fn beam_width(length: usize) -> usize {
    (2 + length / 3).min(16)
}

/// Routes that end on one cell tend to fail together, so each ranks this much below the last.
pub(super) const CROWDING_COST: Cost = SHARING / 4;
/// The most random cost for one move: enough to break ties, and too little to buy a sharing.
pub(super) const MOST_NOISE: Cost = SHARING / 10;

/// The walk grows by this many letters at a time, and its last few are laid again with them.
pub(super) const LETTERS_GROWN: usize = 36;
pub(super) const LETTERS_REGROWN: usize = 16;
/// It grows while it has no more overuse than this, and otherwise after this many rounds. Laying
/// it all at once tangles it, and waiting until it has no overuse stalls it.
pub(super) const MOST_OVERUSE_WHILE_GROWING: usize = 9;
pub(super) const MOST_ROUNDS_BETWEEN_GROWTHS: u64 = 80;

/// The least patient attempt waits this long for progress. At 150 it gives up too soon.
pub(super) const FEWEST_ROUNDS_BEFORE_A_CUT: u64 = 1000;
/// A cut also drops at least this many letters beyond the contested cell.
pub(super) const SHORTEST_CUT_MARGIN: f32 = 18.0;
/// How often a cut drops the whole walk. A word with one path is found only from the right start.
pub(super) const RESTART_CHANCE: f32 = 0.3;

/// A tangled walk is further from a path than its length says. This one is not fitted.
pub(super) const REACH_LOST_PER_OVERUSE: usize = 5;
