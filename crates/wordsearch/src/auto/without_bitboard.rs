//! `auto` for all the paths of one word, when `bitboard` is switched off.

use wordsearch_constraint::Constraint;
use wordsearch_core::{Board, Count, GaveUp, Meter, OnPath, Solver, Stop, Word};
use wordsearch_frontier::Frontier;

use super::{Auto, Part};

/// A sweep of a wide board may never end, so `constraint` first gets some milliseconds.
const STEPS_BEFORE_A_SWEEP: u64 = 1 << 20;

const NONE_LEFT: GaveUp = GaveUp::Unsupported("the engines that could do this are switched off");

pub(super) fn count(
    auto: Auto,
    board: &Board,
    word: Word<'_>,
    meter: &mut Meter,
) -> Result<Count, Stop> {
    let constraint = Constraint::with_rules(auto.rules);
    let first_tries: [(Part, _, &dyn Solver, u64); 2] = [
        (Part::Constraint, "constraint", &constraint, STEPS_BEFORE_A_SWEEP),
        (Part::Frontier, "frontier", &Frontier::new(), u64::MAX),
    ];
    for (_, method, solver, steps) in first_tries.into_iter().filter(|it| auto.uses(it.0)) {
        meter.set_method(method);
        if let Some(count) = meter.ration(steps, |it| solver.search_big_count(board, word, it))? {
            return Ok(count);
        }
    }
    last_resort(auto, meter)?.search_big_count(board, word, meter)
}

pub(super) fn list(
    auto: Auto,
    board: &Board,
    word: Word<'_>,
    meter: &mut Meter,
    on_path: &mut OnPath<'_>,
) -> Result<(), Stop> {
    last_resort(auto, meter)?.search(board, word, meter, on_path)
}

fn last_resort(auto: Auto, meter: &mut Meter) -> Result<Constraint, Stop> {
    if !auto.uses(Part::Constraint) {
        return Err(meter.give_up(NONE_LEFT));
    }
    meter.set_method("constraint");
    Ok(Constraint::with_rules(auto.rules))
}
