//! Letting the end of a run wander, picking up free cells, and then joining it up again.
//!
//! An end that is boxed in can still move, by Pósa's rotation: join it to a neighbour that is on
//! the run, and cut the link after that neighbour. The same cells then have a new end.

use fastrand::Rng;
use wordsearch_core::{Meter, Stop};
use wordsearch_deduce::tables::Spot;

use super::draft::{Draft, End, Side};
use crate::chance::below;

/// The most moves of free wandering, for each cell of the run.
const FREE_MOVES_PER_CELL: f32 = 6.0;
/// On the way home, the chance of refusing a move that leads away.
const REFUSAL_CHANCE: f32 = 0.6;
/// The chances of growing when it can, and otherwise of shrinking although it could rotate.
const GROW_CHANCE: f32 = 0.9;
const SHRINK_CHANCE: f32 = 0.05;
/// The chance of accepting a loss of two cells, to get out of a rut.
const LOSS_CHANCE: f32 = 0.05;

pub(super) fn rework(
    draft: &mut Draft,
    end: End,
    rng: &mut Rng,
    meter: &mut Meter,
) -> Result<(), Stop> {
    let most = FREE_MOVES_PER_CELL * draft.runs[end.run].positions.len() as f32;
    let free_moves = 8 + (most * rng.f32() * rng.f32()) as usize;
    let Some(partner) = draft.partner(end) else {
        for _ in 0..free_moves {
            if draft.lack(end.run) == 0 && draft.runs.len() == 1 {
                break;
            }
            move_end(draft, end, None, rng, meter)?;
        }
        return Ok(());
    };

    let saved = [draft.save(end.run), draft.save(partner.run)];
    let lack = |draft: &Draft| draft.lack(end.run) + draft.lack(partner.run);
    let lack_before = lack(draft);
    let acceptable_lack = lack_before + if rng.f32() < LOSS_CHANCE { 2 } else { 0 };
    let moves_both = rng.bool() && draft.runs[partner.run].positions.len() > 1;
    for moves in 0..3 * free_moves + 32 {
        let (mover, other) = if moves_both && rng.bool() { (partner, end) } else { (end, partner) };
        let is_homing =
            moves >= free_moves || lack(draft) < lack_before && draft.lack(end.run) == 0;
        move_end(draft, mover, is_homing.then(|| draft.tip_spot(other)), rng, meter)?;
        let is_good =
            lack(draft) < lack_before || moves >= free_moves && lack(draft) <= acceptable_lack;
        let is_in_step = draft.is_in_step(end) && draft.is_in_step(partner);
        let tips = [end, partner].map(|end| draft.tip_spot(end));
        if is_good && is_in_step && draft.space.grid.touch(tips[0], tips[1]) {
            return Ok(());
        }
    }
    draft.restore(&saved);
    Ok(())
}

/// One random move of an end: grow, rotate or shrink.
fn move_end(
    draft: &mut Draft,
    end: End,
    home: Option<Spot>,
    rng: &mut Rng,
    meter: &mut Meter,
) -> Result<(), Stop> {
    draft.charge(6, meter)?;
    let (grid, tip, filled) = (draft.space.grid, draft.tip(end), draft.filled(end.run));
    let (here, outwards) = (draft.spot(tip), if end.side == Side::Front { -1 } else { 1 });
    let is_accepted = |spot: Spot, rng: &mut Rng| {
        home.is_none_or(|home| {
            grid.distance(spot, home) <= grid.distance(here, home) || rng.f32() > REFUSAL_CHANCE
        })
    };

    let (mut free_cell, mut new_tip) = (RandomChoice::default(), RandomChoice::default());
    for next in grid.around(here) {
        match draft.position_at(next) {
            None if draft.suits(end.run, tip + 1, next) => free_cell.offer(next, rng),
            Some(pivot) if filled.contains(&pivot) => {
                let reversed = pivot.abs_diff(tip);
                if reversed > 1 && (reversed - 1).is_multiple_of(draft.runs[end.run].period) {
                    new_tip.offer(pivot.wrapping_add_signed(outwards), rng);
                }
            }
            _ => {}
        }
    }

    if let Some(next) = free_cell.chosen
        && rng.f32() < GROW_CHANCE
        && is_accepted(next, rng)
        && draft.make_room(end)
    {
        draft.extend(end, next);
    } else if let Some(position) = new_tip.chosen.filter(|_| rng.f32() > SHRINK_CHANCE) {
        if is_accepted(draft.spot(position), rng) {
            draft.rotate(end, position);
        }
    } else if filled.len() > 1 && is_accepted(draft.spot(tip.wrapping_add_signed(-outwards)), rng) {
        let cells = (1.0 / rng.f32().sqrt()) as usize;
        (0..cells.min(filled.len() - 1)).for_each(|_| draft.retract(end));
    }
    Ok(())
}

/// Keeps one of the things offered, each with the same chance.
#[derive(Default)]
struct RandomChoice<T> {
    chosen: Option<T>,
    offers: usize,
}

impl<T> RandomChoice<T> {
    fn offer(&mut self, thing: T, rng: &mut Rng) {
        self.offers += 1;
        if self.offers == 1 || below(self.offers, rng) == 0 {
            self.chosen = Some(thing);
        }
    }
}
