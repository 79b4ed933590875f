//! `auto` for one word.

use wordsearch_bitboard::Bitboard;
use wordsearch_constraint::{Constraint, ConstraintSearch};
use wordsearch_core::{Board, Meter, Solver, Stop, Verdict, Word};
use wordsearch_deduce::{Deduction, Layers, LetterSupply, Rule, Rules, deduce};
use wordsearch_walk::WalkSearch;

use crate::Prune;

/// The first plain search gets about what deductions would cost, so trying it at most doubles
/// the time. On ordinary text it needs a small part of that.
const GLANCE_STEPS: u64 = 2000;
const GLANCE_STEPS_PER_CELL: u64 = 2;
const GLANCE_STEPS_PER_LETTER: u64 = 16;

/// The parts of each round's effort. Plain search gets little, as it only wins by luck here.
const CONSTRAINT_SHARE: u64 = 4;
const WALK_SHARE: u64 = 12;
const PLAIN_SHARE: u64 = 1;
/// The first round's part, in steps. Each round's is half as much again.
const FIRST_PART: u64 = 2000;

/// A board this small is exhausted by `constraint` about as soon as `walk` could find anything.
const MOST_CELLS_FOR_EXACT_FIRST: usize = 64;

/// If plain search finds no path in this many steps, it is too lost to be given all of them.
const ENUMERATION_TRIAL_STEPS: u64 = 1 << 20;

pub(super) fn find(
    rules: Rules,
    board: &Board,
    word: Word<'_>,
    meter: &mut Meter,
) -> Result<Verdict, Stop> {
    let glance = GLANCE_STEPS
        + GLANCE_STEPS_PER_CELL * board.cell_count() as u64
        + GLANCE_STEPS_PER_LETTER * word.len() as u64;
    meter.set_method("bitboard");
    match meter.ration(glance, |meter| Bitboard::new().search_first(board, word, meter))? {
        Some(Verdict::Absent(exhausted)) => {
            // A shortage is a reason that the user can check, so it is worth one more pass.
            let shortage =
                rules.has(Rule::Letters).then(|| LetterSupply::new(board).shortage(word));
            return Ok(Verdict::Absent(shortage.flatten().unwrap_or(exhausted)));
        }
        Some(found) => return Ok(found),
        None => {}
    }

    meter.set_method("deduce");
    match deduce(board, word, rules, meter)? {
        Deduction::Absent(reason) => Ok(Verdict::Absent(reason)),
        Deduction::Candidates(candidates) => take_turns(board, word, Some(&candidates), meter),
        Deduction::TooLarge => take_turns(board, word, None, meter),
    }
}

/// No engine is best on every board, and none can tell beforehand, so each gets growing turns.
fn take_turns(
    board: &Board,
    word: Word<'_>,
    candidates: Option<&[Layers]>,
    meter: &mut Meter,
) -> Result<Verdict, Stop> {
    let mut exact = candidates.map(ConstraintSearch::new);
    let mut walk = WalkSearch::new(board, word, candidates, meter)?;
    let walk_share = if board.cell_count() <= MOST_CELLS_FOR_EXACT_FIRST { 1 } else { WALK_SHARE };
    let mut part = FIRST_PART + (board.cell_count() + word.len()) as u64;
    loop {
        if let Some(exact) = &mut exact {
            meter.set_method("constraint");
            if let Some(verdict) =
                meter.ration(part * CONSTRAINT_SHARE, |meter| exact.resume(meter))?
            {
                return Ok(verdict);
            }
        }
        if let Some(path) = walk.try_for(part * walk_share, meter)? {
            return Ok(Verdict::Found(path));
        }
        // Without layers, this is the only engine that can prove absence.
        let plain_share = if exact.is_some() { PLAIN_SHARE } else { CONSTRAINT_SHARE };
        meter.set_method("bitboard+prune");
        meter.poll()?;
        if let Some(verdict) = meter.ration(part * plain_share, |meter| {
            Prune(Bitboard::new()).search_first(board, word, meter)
        })? {
            return Ok(verdict);
        }
        part = (part + part / 2).min(u64::MAX / WALK_SHARE / 2);
    }
}

/// The solver that should count or list the paths, or `None` if there are no paths.
pub(super) fn choose_enumerator(
    rules: Rules,
    board: &Board,
    word: Word<'_>,
    meter: &mut Meter,
) -> Result<Option<Box<dyn Solver>>, Stop> {
    if let Verdict::Absent(_) = find(rules, board, word, meter)? {
        return Ok(None);
    }
    let plain = Prune(Bitboard::new());
    let plain_copes = meter.method() == Some("bitboard")
        || meter
            .ration(ENUMERATION_TRIAL_STEPS, |meter| plain.search_first(board, word, meter))?
            .is_some();
    if plain_copes || !Layers::would_fit(board, word, meter) {
        meter.set_method("bitboard+prune");
        return Ok(Some(Box::new(plain)));
    }
    meter.set_method("constraint");
    Ok(Some(Box::new(Constraint::with_rules(rules))))
}
