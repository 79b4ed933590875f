//! The search that remembers its dead ends.

use fastrand::Rng;
use proptest::prop_assert_eq;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use wordsearch_core::*;
use wordsearch_deduce::{DeadEnds, Deduction, Rules, deduce};
use wordsearch_testkit::Differential;

use crate::{barely_absent, reason};

/// The engine of [`Rule::DeadEnds`] in layers that no rule has narrowed, so that it does it all.
struct OnlyDeadEnds;

impl Solver for OnlyDeadEnds {
    fn about(&self) -> About {
        DeadEnds::new().about()
    }

    fn search(
        &self,
        board: &Board,
        word: Word,
        meter: &mut Meter,
        on_path: &mut OnPath,
    ) -> Result<(), Stop> {
        DeadEnds::new().search(board, word, meter, on_path)
    }

    fn search_first(&self, board: &Board, word: Word, meter: &mut Meter) -> Result<Verdict, Stop> {
        let Deduction::Open(candidates) = deduce(board, word, Rules::none(), meter)? else {
            return DeadEnds::new().search_first(board, word, meter);
        };
        let mut engine = DeadEnds::engine(&candidates).unwrap();
        loop {
            if let Some(verdict) = engine.resume(100, meter)? {
                return Ok(verdict);
            }
        }
    }
}

#[test]
fn dead_ends_agree_with_the_oracle() {
    let after_the_rules = DeadEnds::new();
    let checks = Differential::new([&OnlyDeadEnds as &dyn Solver, &after_the_rules]);
    let mix = checks.random(300).unwrap_or_else(|disagreement| panic!("{disagreement}"));
    assert!(mix.found > 50 && mix.absent > 50);

    let config = Config {
        cases: 300,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..Config::default()
    };
    let run = TestRunner::new(config).run(&barely_absent(), |(board, word)| {
        let is_present =
            |word| OnlyDeadEnds.find(&board, word, &mut Budget::unlimited().start()).is_present();
        prop_assert_eq!(
            (is_present(&word[..word.len() - 1]), is_present(&word)),
            (Some(true), Some(false))
        );
        Ok(())
    });
    run.unwrap();
}

/// A board of two letters, and the word along a path through all its cells that backbite moves
/// have mixed. Such a word seldom has a second path.
fn filled_by_a_word(rows: usize, columns: usize, rng: &mut Rng) -> (Board, String) {
    let mut row = |_| (0..columns).map(|_| ['a', 'b'][rng.usize(..2)]).collect::<String>();
    let board = Board::from_rows((0..rows).map(&mut row)).unwrap();
    let mut path: Vec<Cell> = board.cells().collect();
    path.chunks_mut(columns).step_by(2).for_each(<[_]>::reverse);
    for _ in 0..10 * path.len() {
        path.reverse();
        let beside: Vec<Cell> = board.neighbours(path[0]).collect();
        let bitten = beside[rng.usize(..beside.len())];
        let at = path.iter().position(|&cell| cell == bitten).unwrap();
        path[..at].reverse();
    }
    let word = path.iter().map(|&cell| board.tile(cell)).collect();
    (board, word)
}

/// The longer words have blockers too far back to be tracked, and the small memory often fills.
#[test]
fn dead_ends_never_lose_a_path_that_fills_the_board() {
    let (mut rng, mut found) = (Rng::with_seed(2), 0);
    for (rows, columns) in [(8, 8), (10, 10), (12, 13), (4, 70), (2, 150)].repeat(12) {
        let (board, word) = filled_by_a_word(rows, columns, &mut rng);
        let budget = Budget::unlimited().with_steps(3_000_000).with_memory(1 << rng.u32(18..26));
        match OnlyDeadEnds.find(&board, &word, &mut budget.start()) {
            Outcome::Found(path) => found += usize::from(verify_path(&board, &word, &path).is_ok()),
            Outcome::Undecided(why) => assert_eq!(why, GaveUp::OutOfSteps),
            Outcome::Absent(_) => panic!("{word} is on {board:?}"),
        }
    }
    assert!(found > 30, "only {found} were found");
}

#[test]
fn dead_ends_refute_long_words_that_the_other_rules_leave() {
    let (mut rng, mut refuted) = (Rng::with_seed(3), 0);
    for _ in 0..60 {
        let (board, word) = filled_by_a_word(7, 40, &mut rng);
        let mut letters: Vec<char> = word.chars().collect();
        rng.shuffle(&mut letters);
        let word = String::from_iter(&letters[..150]);
        if reason(Rules::all(), &board, &word).is_none() {
            let outcome = DeadEnds::new().find(
                &board,
                &word,
                &mut Budget::unlimited().with_steps(1_000_000).start(),
            );
            refuted += usize::from(outcome == Outcome::Absent(Reason::DeadEnds));
        }
    }
    assert!(refuted >= 5, "only {refuted} were refuted");
}
