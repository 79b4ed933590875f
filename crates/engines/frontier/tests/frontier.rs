//! `frontier` against published counts, and against backtracking on boards with holes.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use wordsearch_bitboard::Bitboard;
use wordsearch_core::{
    Adjacency, Board, Budget, Cell, Count, GaveUp, Meter, Outcome, Solver, SolverExt, verify_path,
};
use wordsearch_frontier::Frontier;

fn unlimited() -> Meter {
    Budget::unlimited().start()
}

fn filled(rows: usize, columns: usize) -> Board {
    Board::from_rows(vec!["a".repeat(columns); rows]).unwrap()
}

fn count(board: &Board, word: &str) -> Count {
    Frontier::new().big_count(board, word, &mut unlimited()).unwrap()
}

fn paths(solver: &dyn Solver, board: &Board, word: &str) -> Vec<Vec<Cell>> {
    let mut paths = Vec::new();
    let keep = |path: &[Cell]| {
        paths.push(path.to_vec());
        ControlFlow::Continue(())
    };
    solver.for_each_path(board, word, &mut unlimited(), keep).unwrap();
    paths.sort();
    paths
}

/// OEIS A096969, A188147 and A158651.
#[test]
fn published_counts_of_one_length() {
    for (side, adjacency, length, expected) in [
        (1, Adjacency::Orthogonal, 1, 1),
        (9, Adjacency::Orthogonal, 81, 1_490_832_682_992),
        (10, Adjacency::Orthogonal, 100, 1_460_089_659_025_264),
        (13, Adjacency::Orthogonal, 10, 1_433_696),
        (6, Adjacency::King, 36, 13_089_822_163_800),
    ] {
        let board = filled(side, side).with_adjacency(adjacency);
        assert_eq!(count(&board, &"a".repeat(length)), Count::from(expected), "side {side}");
    }
}

/// OEIS A236753 and A236690.
#[test]
fn published_counts_of_all_lengths() {
    for (side, adjacency, expected) in
        [(7, Adjacency::Orthogonal, 687_430_009_069), (5, Adjacency::King, 115_066_382_913)]
    {
        let (board, mut total) = (filled(side, side).with_adjacency(adjacency), Count::ZERO);
        (1..=side * side).for_each(|length| total += count(&board, &"a".repeat(length)));
        assert_eq!(total, Count::from(expected));
    }
}

/// OEIS A001184.
#[test]
fn published_count_from_corner_to_corner() {
    let word = format!("b{}c", "a".repeat(79));
    let board = Board::from_rows((0..9).map(|row| &word[9 * row..][..9])).unwrap();
    assert_eq!(count(&board, &word), Count::from(2_688_307_514));
}

/// Three rows of `n` have 2^(n-2) full paths from one corner to the opposite.
#[test]
fn counts_of_many_limbs_are_exact() {
    let word = format!("b{}c", "a".repeat(3 * 300 - 2));
    let board = Board::from_rows((0..3).map(|row| &word[300 * row..][..300])).unwrap();
    assert_eq!(count(&board, &word), Count::from_limbs(&[0, 0, 0, 0, 1 << (298 - 256)]));
    let refusal = Frontier::new().count(&board, &word, &mut unlimited());
    assert!(matches!(refusal, Err(GaveUp::Unsupported(_))));
}

#[test]
fn threads_and_shards_change_no_count() {
    let (board, word) = (filled(10, 10), "a".repeat(50));
    let budget = Budget::unlimited().with_threads(NonZeroUsize::new(3).unwrap());
    // Computed by TL;DC, of the 2023 International Competition on Graph Counting Algorithms.
    assert_eq!(
        Frontier::new().count(&board, &word, &mut budget.start()),
        Ok(3_751_371_679_837_249_344)
    );
}

#[test]
fn it_agrees_with_backtracking_on_boards_with_holes() {
    let mut random = fastrand::Rng::with_seed(1);
    let (mut found, mut absent) = (0, 0);
    for _ in 0..1500 {
        let is_king = random.u8(..3) == 0;
        let (rows, columns) = (random.usize(1..=6), random.usize(1..=if is_king { 3 } else { 6 }));
        let holes = random.f32() * 0.4;
        let mut tile = || if random.f32() < holes { random.char('b'..='c') } else { 'a' };
        let rows: Vec<String> = (0..rows).map(|_| (0..columns).map(|_| tile()).collect()).collect();
        let adjacency = if is_king { Adjacency::King } else { Adjacency::Orthogonal };
        let board = Board::from_rows(&rows).unwrap().with_adjacency(adjacency);
        let most = rows.concat().matches('a').count().clamp(1, if is_king { 11 } else { 24 });
        let mut end = || random.choice(["", "", "", "", "b", "b", "c", "bc", "ba", "bab"]).unwrap();
        let (head, tail) = (end(), end().chars().rev().collect::<String>());
        let word = format!("{head}{}{tail}", "a".repeat(random.usize(1..=most)));

        let expected = Bitboard::new().count(&board, &word, &mut unlimited()).unwrap();
        assert_eq!(count(&board, &word), Count::from(expected), "{word} on {rows:?} {adjacency:?}");
        let outcome = Frontier::new().find(&board, &word, &mut unlimited());
        assert_eq!(outcome.is_present(), Some(expected > 0), "{word} on {rows:?} {adjacency:?}");
        outcome.path().inspect(|path| verify_path(&board, &word, path).unwrap());
        if expected < 300 {
            assert_eq!(
                paths(&Frontier::new(), &board, &word),
                paths(&Bitboard::new(), &board, &word)
            );
        }
        *if expected > 0 { &mut found } else { &mut absent } += 1;
    }
    assert!(found > 400 && absent > 400, "{found} found, {absent} absent");
}

#[test]
fn wide_frontiers_take_short_words() {
    for (side, adjacency) in
        [(20, Adjacency::Orthogonal), (30, Adjacency::Orthogonal), (16, Adjacency::King)]
    {
        let board = filled(side, side).with_adjacency(adjacency);
        let expected = Bitboard::new().count(&board, "aaaaa", &mut unlimited()).unwrap();
        assert_eq!(count(&board, "aaaaa"), Count::from(expected));
    }
}

#[test]
fn a_ring_is_swept_along_itself() {
    let is_ring = |row: usize, column: usize| row.min(column) < 2 || row.max(column) >= 58;
    let row = |row| {
        (0..60).map(|column| if is_ring(row, column) { 'a' } else { 'x' }).collect::<String>()
    };
    let board = Board::from_rows((0..60).map(row)).unwrap();
    let word = "a".repeat(60 * 60 - 56 * 56);
    let outcome =
        Frontier::new().find(&board, &word, &mut Budget::unlimited().with_steps(1 << 24).start());
    verify_path(&board, &word, outcome.path().unwrap()).unwrap();
}

#[test]
fn a_long_board_is_retraced_in_little_memory() {
    let (board, word) = (filled(5, 400), "a".repeat(1990));
    let mut meter = Budget::unlimited().with_memory(1 << 20).start();
    verify_path(&board, &word, Frontier::new().find(&board, &word, &mut meter).path().unwrap())
        .unwrap();
}

#[test]
fn it_declines_other_words_and_stops_at_the_memory_limit() {
    let (board, word) = (filled(12, 12), "a".repeat(72));
    let declined = Frontier::new().find(&board, "abababababab", &mut unlimited());
    assert!(matches!(declined, Outcome::Undecided(GaveUp::Unsupported(_))));
    let small = Budget::unlimited().with_memory(1 << 20);
    assert_eq!(Frontier::new().count(&board, &word, &mut small.start()), Err(GaveUp::OutOfMemory));
    let outcome = Frontier::new().find(&board, &word, &mut small.start());
    assert_eq!(outcome, Outcome::Undecided(GaveUp::OutOfMemory));
}

/// A step is some nanoseconds, so this is a few milliseconds.
const LONGEST_INTERVAL: u64 = 200_000;

#[test]
fn the_meter_is_looked_at_often_however_large_the_layers_or_the_board() {
    let ends = Board::from_rows(vec!["baaaaaab"; 20_000]).unwrap();
    for (board, word) in [
        (filled(14, 14).with_adjacency(Adjacency::King), "a".repeat(100)),
        (filled(3, 100_000), "a".repeat(200_000)),
        (filled(1, 1_000_000), "a".repeat(9)),
        (ends, format!("bb{}bb", "a".repeat(50))),
    ] {
        let budget = Budget::unlimited().with_steps(30_000_000);
        let (mut counting, mut finding) = (budget.start(), budget.start());
        _ = Frontier::new().big_count(&board, &word, &mut counting);
        _ = Frontier::new().find(&board, &word, &mut finding);
        for meter in [counting, finding] {
            assert!(meter.steps() > 10 * LONGEST_INTERVAL, "{meter:?}");
            assert!(meter.longest_interval() < LONGEST_INTERVAL, "{meter:?}");
        }
    }
}
