//! `auto` for one word.

use wordsearch_bitboard::Bitboard;
use wordsearch_constraint::Constraint;
use wordsearch_core::{Board, Meter, Stop, Verdict, Word};
use wordsearch_deduce::{Candidates, DeadEnds, Deduction, Rule, deduce};
use wordsearch_frontier::Frontier;
use wordsearch_scan::Scan;
use wordsearch_schedule::Schedule;

use super::engines::{Engines, Part};
use super::plain::PlainSearch;
use super::shares::{FRONTIER_SHARE, Shares};
use crate::prune::find_backwards;

/// The first round is a few times what setting the engines up costs.
const FIRST_ROUND: u64 = 16_000;
const FIRST_ROUND_PER_CELL_OR_LETTER: u64 = 16;

const LONGEST_EASY_WORD: usize = 64;

/// The steps of each first search. Together they take about as long as deducing would, so a word
/// that just outlasts them costs little more than one that does not.
#[inline]
pub(super) fn first_try_steps(board: &Board, length: usize) -> u64 {
    let (cells, length) = (board.cell_count() as u64, length as u64);
    // On the largest inputs the planes would not fit in memory, so steps for them would be wasted.
    let for_planes = Some(length * (cells / 128)).filter(|&steps| steps < 3_000_000).unwrap_or(0);
    2000 + cells + (3 * cells).min(120_000) + 16 * length + for_planes.min(500_000)
}

#[inline(always)]
pub(super) fn find(
    auto: &Engines,
    board: &Board,
    word: Word<'_>,
    meter: &mut Meter,
) -> Result<Verdict, Stop> {
    let steps = first_try_steps(board, word.length());
    if word.length() > board.cell_count().max(LONGEST_EASY_WORD) {
        // Deduction says which letter the board has too few of.
        return find_hard(auto, board, word, meter);
    }
    if auto.uses(Part::Scan) {
        meter.set_method("scan");
        return Scan::new().search_first_within(steps, board, word, meter, |meter| {
            find_from_the_other_end(auto, steps, board, word, meter)
        });
    }
    find_from_the_other_end(auto, steps, board, word, meter)
}

/// What traps a search from one end of a word seldom traps one from the other.
#[cold]
fn find_from_the_other_end(
    auto: &Engines,
    steps: u64,
    board: &Board,
    word: Word<'_>,
    meter: &mut Meter,
) -> Result<Verdict, Stop> {
    let mut verdict = None;
    if auto.uses(Part::Scan) {
        verdict = meter.ration(steps, |meter| find_backwards(&Scan::new(), board, word, meter))?;
    } else if auto.uses(Part::Bitboard) {
        meter.set_method("bitboard");
        verdict =
            meter.ration(steps, |meter| find_backwards(&Bitboard::new(), board, word, meter))?;
    }
    verdict.map_or_else(|| find_hard(auto, board, word, meter), Ok)
}

#[inline(never)]
fn find_hard(
    auto: &Engines,
    board: &Board,
    word: Word<'_>,
    meter: &mut Meter,
) -> Result<Verdict, Stop> {
    // The engines index the word in their inner loops, so it is given its symbols once and for all.
    let word = word.with_symbols(word.symbols());
    meter.set_method("deduce");
    match deduce(board, word, auto.rules, meter)? {
        Deduction::Absent(reason) => Ok(Verdict::Absent(reason)),
        Deduction::Open(candidates) => schedule(auto, &candidates, meter)?.run(meter),
    }
}

/// The list of engines.
fn schedule<'a>(
    auto: &Engines,
    candidates: &'a Candidates<'_>,
    meter: &mut Meter,
) -> Result<Schedule<'a>, Stop> {
    let (board, word, seed) = (candidates.board(), candidates.word(), meter.seed());
    let shares = Shares::for_input(candidates);
    let uses_constraint =
        auto.uses(Part::Constraint) && (shares.constraint_helps || !auto.uses(Part::Bitboard));
    let engines = [
        (auto.uses(Part::Bitboard), shares.plain, Some(PlainSearch::engine(board, word))),
        (uses_constraint, shares.constraint, Constraint::engine(candidates, seed)),
        (auto.rules.has(Rule::DeadEnds), shares.dead_ends, DeadEnds::engine(candidates)),
        (auto.uses(Part::Frontier), FRONTIER_SHARE, Frontier::engine(board, word)),
    ];
    let size = (board.cell_count() + word.len()) as u64;
    let mut schedule = Schedule::new(FIRST_ROUND + FIRST_ROUND_PER_CELL_OR_LETTER * size);
    for (is_on, share, engine) in engines {
        if is_on && let Some(engine) = engine {
            schedule.add(share, engine);
        }
    }
    auto.walk.add_engines(&mut schedule, shares.walk, candidates, meter)?;
    for engine in auto.added.iter().filter(|engine| engine.is_on) {
        schedule.add(engine.share, (engine.start)(candidates, seed));
    }
    Ok(schedule)
}

#[cfg(test)]
mod tests {
    use wordsearch_core::{About, OnPath, Solver};
    use wordsearch_deduce::Rules;
    use wordsearch_testkit::Differential;

    use super::*;

    /// Small problems never outlast the first plain search, so this leaves it out.
    struct HardRoute(Rules);

    impl Solver for HardRoute {
        fn about(&self) -> About {
            About::new("auto without its first search", "").first_path_only()
        }

        fn search(
            &self,
            _: &Board,
            _: Word,
            meter: &mut Meter,
            _: &mut OnPath,
        ) -> Result<(), Stop> {
            Err(meter.give_up(wordsearch_core::GaveUp::Unsupported("it only finds")))
        }

        fn search_first(
            &self,
            board: &Board,
            word: Word,
            meter: &mut Meter,
        ) -> Result<Verdict, Stop> {
            find_hard(&crate::Auto::with_rules(self.0).0, board, word, meter)
        }
    }

    #[test]
    fn the_scheduled_engines_agree_with_the_oracle() {
        // With no rules, the engines are handed the absent words too.
        let solvers = [HardRoute(Rules::all()), HardRoute(Rules::none())];
        let checks = Differential::new(solvers.iter().map(|solver| solver as &dyn Solver));
        let mix = checks.random(400).unwrap_or_else(|disagreement| panic!("{disagreement}"));
        assert!(mix.found > 100 && mix.absent > 100);
    }
}
