//! Lengthening a run by sending one of its moves round through cells beside it.
//!
//! ```text
//! . . . .        . ┌─┐ .
//! ───────   to   ──┘ └──
//! ```

use fastrand::Rng;
use wordsearch_core::{Meter, Stop};
use wordsearch_deduce::tables::Spot;

use super::draft::{Draft, End, Side};
use crate::chance::below;

/// Goes once along the run, adding detours until it is long enough.
///
/// With `may_steal`, one of them may be taken from another run. That moves the lack elsewhere,
/// perhaps to a run that has free cells beside it.
pub(super) fn add_detours(
    draft: &mut Draft,
    run: usize,
    mut may_steal: bool,
    rng: &mut Rng,
    meter: &mut Meter,
) -> Result<(), Stop> {
    let (grid, period) = (draft.space.grid, draft.runs[run].period);
    // With diagonals, one cell is enough to go round by.
    let size = if period == 1 && !draft.space.has_colours() { 1 } else { 2 };
    let out_of_step: usize =
        [Side::Front, Side::Back].map(|side| draft.room(End { run, side }) % period).iter().sum();
    let first = below(draft.filled(run).len(), rng);
    for offset in 0..draft.filled(run).len() - 1 {
        if draft.lack(run) < out_of_step + size {
            break;
        }
        draft.charge(grid.directions() as u64 / 2, meter)?;
        let filled = draft.filled(run);
        let position = filled.start + (first + offset) % (filled.len() - 1);
        let (from, to) = (draft.spot(position), draft.spot(position + 1));
        for direction in 0..grid.directions() {
            let detour = &[grid.step(from, direction), grid.step(to, direction)][..size];
            let spells =
                detour.iter().zip(position + 1..).all(|(&spot, at)| draft.suits(run, at, spot));
            if !spells || !grid.touch(detour[size - 1], to) {
                continue;
            }
            let is_free = detour.iter().all(|&spot| draft.position_at(spot).is_none());
            if is_free || may_steal && steal(draft, detour, run) {
                may_steal &= is_free;
                draft.splice(run, position + 1..position + 1, detour);
                break;
            }
        }
    }
    Ok(())
}

/// Frees the cells if they are a detour of another run, and says whether they were.
fn steal(draft: &mut Draft, cells: &[Spot], taker: usize) -> bool {
    let [Some(a), Some(b)] = [cells[0], cells[cells.len() - 1]].map(|spot| draft.position_at(spot))
    else {
        return false;
    };
    let (taken, owner) = (a.min(b)..a.max(b) + 1, draft.runs.containing(a));
    let theirs = draft.filled(owner);
    let is_detour = owner != taker
        && taken.len() == cells.len()
        && taken.len().is_multiple_of(draft.runs[owner].period)
        && theirs.start < taken.start
        && taken.end < theirs.end
        && draft.space.grid.touch(draft.spot(taken.start - 1), draft.spot(taken.end));
    if is_detour {
        draft.splice(owner, taken, &[]);
    }
    is_detour
}
