//! Faults that LeetCode never sees, since each of its calls has a new object and a new board.

use std::time::{Duration, Instant};

use wordsearch_formats::Case;

use super::puzzle::Puzzle;
use super::shrink::shrink;
use super::suite::random_puzzle;
use super::tester::{Failure, Tester};
use crate::outside::Keep;

const CASES: usize = 300;
/// For each search, and again for shrinking what it finds.
const TIME: Duration = Duration::from_millis(1500);

/// The name of a fault that does not change the grade, and the calls that show it.
pub(super) type Caution = (&'static str, String);

pub(super) fn find(tester: &mut Tester) -> Vec<Caution> {
    let mut random = fastrand::Rng::with_seed(0);
    let puzzles: Vec<_> = (0..CASES).map(|_| random_puzzle(tester.variant, &mut random)).collect();
    let board = changes_board(tester, &puzzles);
    let state = tester.solver.solution.is_some().then(|| keeps_state(tester, &puzzles));
    board.into_iter().chain(state.flatten()).collect()
}

fn changes_board(tester: &mut Tester, puzzles: &[Puzzle]) -> Option<Caution> {
    let mut changes = |puzzle: &Puzzle| {
        tester.ask(puzzle, Keep::Nothing)?.ok().map(|_| tester.solver.changed_board)
    };
    let index = in_time(puzzles).map_while(&mut changes).position(|has_changed| has_changed)?;
    let still_changes = |calls: &[Puzzle]| changes(&calls[0]) == Some(true);
    let first = shrink(&puzzles[index..=index], Instant::now() + TIME, still_changes).remove(0);

    // A changed cell shows in the same word, or else in the word of that one letter.
    let letters = first.rows.iter().flatten().map(|&letter| Puzzle::new(&first.rows, [[letter]]));
    let mut seconds = [first.clone()].into_iter().chain(letters);
    let failure = seconds.find_map(|second| second_call(tester, [&first, &second], Keep::Board));
    let calls = match failure {
        Some(failure) => two_calls(tester, &first, &failure, "with the same board"),
        None => format!("The board is different after {}.", call(tester, &first)),
    };
    Some(("changes-board", format!("the solution changes its caller's board.\n{calls}")))
}

fn keeps_state(tester: &mut Tester, puzzles: &[Puzzle]) -> Option<Caution> {
    let mut is_missed = |puzzle: &Puzzle| matches!(tester.ask(puzzle, Keep::Object), Some(Err(_)));
    let missed = in_time(puzzles).position(&mut is_missed);
    // The adapter drops the object after a call that does not keep it.
    tester.ask(&puzzles[0], Keep::Nothing);

    let (earlier, [second, ..]) = puzzles.split_at(missed?) else { return None };
    let mut fails = |calls: [&Puzzle; 2]| second_call(tester, calls, Keep::Object).is_some();
    let first = in_time(earlier.iter().rev()).find(|first| fails([first, second]))?;
    let calls = [first.clone(), second.clone()];
    let calls = shrink(&calls, Instant::now() + TIME, |calls| fails([&calls[0], &calls[1]]));

    let failure = second_call(tester, [&calls[0], &calls[1]], Keep::Object)?;
    let calls = two_calls(tester, &calls[0], &failure, "on the same object");
    let proof = format!("the solution keeps state, so a second call goes wrong.\n{calls}");
    Some(("keeps-state", proof))
}

/// The fault of `second`, if it is right alone and goes wrong with what is kept from `first`.
fn second_call(tester: &mut Tester, [first, second]: [&Puzzle; 2], keep: Keep) -> Option<Failure> {
    tester.ask(second, Keep::Nothing)?.ok()?;
    let is_first_right = tester.ask(first, keep)?.is_ok();
    let failure = tester.ask(second, Keep::Nothing)?.err()?;
    (is_first_right && failure.is_fault()).then_some(*failure)
}

fn in_time<T>(items: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
    let deadline = Instant::now() + TIME;
    items.into_iter().take_while(move |_| Instant::now() < deadline)
}

fn two_calls(tester: &Tester, first: &Puzzle, failure: &Failure, how: &str) -> String {
    let [first, second] = [first, &failure.puzzle].map(|puzzle| call(tester, puzzle));
    format!("First call:  {first}\nSecond call: {second}, {how}\nThen {}.", failure.cause())
}

fn call(tester: &Tester, puzzle: &Puzzle) -> String {
    let lines = Case::new(puzzle.problem(tester.variant)).to_judge_lines();
    let arguments = lines.trim_end().replace('\n', ", ");
    format!("{}({arguments})", tester.variant.method().name())
}
