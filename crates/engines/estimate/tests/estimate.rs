//! Estimates against exact counts.

use wordsearch_bitboard::Bitboard;
use wordsearch_core::{Adjacency, Board, Budget, GaveUp, SolverExt};
use wordsearch_estimate::{Estimate, estimate_count};
use wordsearch_frontier::Frontier;

fn estimate(board: &Board, word: &str) -> Estimate {
    estimate_count(board, word, &mut Budget::unlimited().start()).unwrap()
}

fn filled(side: usize) -> Board {
    Board::from_rows(vec!["a".repeat(side); side]).unwrap()
}

#[test]
fn long_runs_are_within_a_tenth() {
    for (board, length) in [(filled(8), 48), (filled(6).with_adjacency(Adjacency::King), 27)] {
        let word = "a".repeat(length);
        let truth = Frontier::new().big_count(&board, &word, &mut Budget::unlimited().start());
        let (truth, estimate) = (truth.unwrap().log10().unwrap(), estimate(&board, &word));
        assert!(estimate.is_reliable());
        assert!((estimate.log10().unwrap() - truth).abs() < 1.1_f64.log10(), "{estimate:?}");
    }
}

/// Nothing is thinned here, so a prefix that was wrongly dropped would show.
#[test]
fn small_counts_are_exact() {
    let (mut random, mut found) = (fastrand::Rng::with_seed(1), 0);
    for case in 0..400 {
        let (rows, columns) =
            (random.usize(1..=4), random.usize(1..=if case % 8 == 0 { 70 } else { 4 }));
        let length = random.usize(0..=(rows * columns).min(if columns > 4 { 4 } else { 9 }));
        let mut text = |length| {
            (0..length)
                .map(|_| random.choice("aaabb".as_bytes()).map(|&b| char::from(b)).unwrap())
                .collect()
        };
        let (rows, word): (Vec<String>, String) =
            ((0..rows).map(|_| text(columns)).collect(), text(length));
        let adjacency =
            if case % 3 == 0 && length < 7 { Adjacency::King } else { Adjacency::Orthogonal };
        let board = Board::from_rows(&rows).unwrap().with_adjacency(adjacency);
        let truth = Bitboard::new().count(&board, &word, &mut Budget::unlimited().start()).unwrap();
        let estimate = estimate(&board, &word);
        let count = estimate.log10().map_or(0.0, |log10| 10_f64.powf(log10).round());
        assert_eq!((count, estimate.is_reliable()), (truth as f64, true), "{word} on {rows:?}");
        assert_eq!(estimate.at_most(), estimate.log10(), "{word} on {rows:?}");
        found += u32::from(truth > 0);
    }
    assert!(found > 150);
}

#[test]
fn tiles_of_several_letters_add_up() {
    let board = Board::from_tiles([["a", "aa"], ["aa", "a"]]).unwrap();
    let truth = Bitboard::new().count(&board, "aaaa", &mut Budget::unlimited().start()).unwrap();
    assert_eq!(10_f64.powf(estimate(&board, "aaaa").log10().unwrap()).round(), truth as f64);
}

#[test]
#[ignore = "slow"]
fn a_word_that_fills_a_large_board_is_not_trusted() {
    assert!(!estimate(&filled(26), &"a".repeat(26 * 26)).is_reliable());
}

#[test]
fn a_budget_stops_it() {
    let mut meter = Budget::unlimited().with_steps(10_000).start();
    assert_eq!(estimate_count(&filled(9), &"a".repeat(40), &mut meter), Err(GaveUp::OutOfSteps));
}

fn assert_reliable_and_near(estimate: Estimate, truth: f64, factor: f64) {
    let is_near = (estimate.log10().unwrap() - truth).abs() < factor.log10();
    assert!(estimate.is_reliable() && is_near, "{estimate:?}, not {truth}");
    assert!(estimate.at_most().unwrap() >= truth, "{estimate:?}, not {truth}");
}

/// Walks pile up in the room, where no path fits, and nearly all the paths are in the strip.
#[test]
fn a_small_room_does_not_hide_a_strip() {
    let row = |cells: usize| "a".repeat(cells) + &"#".repeat(200 - cells);
    let board = Board::from_rows([200, 5, 5, 5, 5, 0, 200, 200].map(row)).unwrap();
    let word = "a".repeat(100);
    let truth = Frontier::new().big_count(&board, &word, &mut Budget::unlimited().start());
    assert_reliable_and_near(estimate(&board, &word), truth.unwrap().log10().unwrap(), 1.2);
}

/// A hall of `a` with three gates. The common prefixes reach a room that is too small for the `c`s,
/// and a corridor. One prefix reaches the last gate, and nearly all the paths lie beyond it.
fn hall_with_a_decoy(height: usize, length: usize, last_room: usize) -> (Board, String) {
    let tile = |row: usize, column: usize| match (row, column) {
        (0, 0) => 'x',
        (0, _) if column == length + 1 => 'g',
        _ if row < height && column <= length => 'a',
        _ if row < last_room && column > length + 1 => 'c',
        (_, 3 | 11) if row == height => 'g',
        (_, 11) if row > height => 'c',
        (_, ..7) if row > height && row < height + 8 => 'c',
        _ => '#',
    };
    let row = |row| (0..length + 102).map(|column| tile(row, column)).collect::<String>();
    let board = Board::from_rows((0..height + 101).map(row)).unwrap();
    (board, format!("x{}g{}", "a".repeat(length), "c".repeat(100)))
}

fn both_ways(word: &str) -> [String; 2] {
    [word.to_owned(), word.chars().rev().collect()]
}

#[test]
fn a_decoy_does_not_hide_a_rare_prefix() {
    let (board, word) = hall_with_a_decoy(20, 60, 5);
    // The last room has one prefix and 10^35 endings. The corridor's 10^22 paths add nothing.
    let last_room = Board::from_rows(
        (0..5).map(|row| format!("{}{}", if row == 0 { 'g' } else { '#' }, "c".repeat(100))),
    );
    let meter = &mut Budget::unlimited().start();
    let truth = Frontier::new().big_count(&last_room.unwrap(), &word[61..], meter).unwrap();
    for word in both_ways(&word) {
        assert_reliable_and_near(estimate(&board, &word), truth.log10().unwrap(), 1.5);
    }
}

#[test]
#[ignore = "slow"]
fn a_hall_too_large_to_cover_is_not_trusted() {
    let (board, word) = hall_with_a_decoy(60, 120, 100);
    for board in [board.clone(), board.with_adjacency(Adjacency::King)] {
        for word in both_ways(&word) {
            let estimate = estimate(&board, &word);
            assert!(!estimate.is_reliable() && estimate.at_most() > Some(41.0), "{estimate:?}");
        }
    }
}

/// Millions of prefixes go from `x` through the hall to `g`, but they use the one `a` that leads
/// to the room of `e`. The prefix that goes round the outside ends on the same cells, and leaves it.
#[test]
fn prefixes_that_take_a_needed_cell_do_not_hide_one_that_leaves_it() {
    let mut rows = vec!["aaaaaaaaaaaaaa", "a############a"];
    rows.extend(["a#aaaaaaaaaa#a"; 5]);
    let corridor = format!("##e#a{}", "e".repeat(60));
    rows.extend(["a#aaaaaaaaaaag", "axaccccccccccc", "##e#c", &corridor, "##e"]);
    rows.extend(["eeeeeeeeeeee"; 12]);
    let board = Board::from_rows(rows.iter().map(|row| format!("{row:#<65}"))).unwrap();
    let word = format!("x{}g{}a{}", "a".repeat(28), "c".repeat(11), "e".repeat(60));
    for word in both_ways(&word) {
        // The hall gives 10^7 paths, and the room 10^20.
        let estimate = estimate(&board, &word);
        assert!(!estimate.is_reliable() || estimate.log10() > Some(20.0), "{estimate:?}");
        assert!(estimate.at_most() > Some(21.0), "{estimate:?}");
    }
}

/// No walk can come back to a cell, so the bound is the count but for rounding.
#[test]
fn the_bound_is_tight_when_every_walk_is_a_path() {
    let row =
        |row: usize| (0..120).map(|column| ["a", "b", "c"][(row + column) % 3]).collect::<String>();
    let board = Board::from_rows((0..120).map(row)).unwrap();
    // A path goes right or down at each of its 59 moves.
    let mut paths = vec![vec![1.0; 121]; 121];
    for moves_left in 0..60 {
        let next = paths.clone();
        for (row, column) in (0..121).flat_map(|row| (0..121).map(move |column| (row, column))) {
            paths[row][column] = match moves_left {
                _ if row.max(column) == 120 || (row + column) % 3 != (59 - moves_left) % 3 => 0.0,
                0 => 1.0,
                _ => next[row + 1][column] + next[row][column + 1],
            };
        }
    }
    let truth = paths.concat().iter().sum::<f64>().log10();
    let estimate = estimate(&board, &"abc".repeat(20));
    assert_reliable_and_near(estimate, truth, 1.02);
    assert!(estimate.at_most().unwrap() < truth + 1.01_f64.log10(), "{estimate:?}");
}

/// Without memory for a guide, the populations begin in few of the cells and miss the solid patch.
#[test]
#[ignore = "slow"]
fn a_board_that_is_neither_covered_nor_open_is_not_trusted() {
    let tile = |row: usize, column: usize| match row.is_multiple_of(2) || row.max(column) < 6 {
        true => 'a',
        false => '#',
    };
    let row = |row| (0..1000).map(|column| tile(row, column)).collect::<String>();
    let board = Board::from_rows((0..1000).map(row)).unwrap();
    let mut meter = Budget::unlimited().with_memory(50_000).start();
    let estimate = estimate_count(&board, &"a".repeat(30), &mut meter).unwrap();
    assert!(!estimate.is_reliable(), "{estimate:?}");
}

/// A step is some nanoseconds, so this is a few hundredths of a second at most.
const LONGEST_INTERVAL: u64 = 2_000_000;

#[test]
#[ignore = "slow"]
fn a_short_word_on_millions_of_cells_takes_the_usual_effort() {
    let count = |side| {
        let board = filled(side).with_adjacency(Adjacency::King);
        Bitboard::new().count(&board, "aaaaa", &mut Budget::unlimited().start()).unwrap() as f64
    };
    // Beyond the word's length, the count is a quadratic in the side.
    let ([a, b, c], more) = ([10, 11, 12].map(count), (2236 - 10) as f64);
    let truth = a + more * (b - a) + more * (more - 1.0) / 2.0 * (c - 2.0 * b + a);
    let (board, mut meter) =
        (filled(2236).with_adjacency(Adjacency::King), Budget::unlimited().start());
    assert_reliable_and_near(
        estimate_count(&board, "aaaaa", &mut meter).unwrap(),
        truth.log10(),
        1.01,
    );
    assert!(
        meter.steps() < 200_000_000 && meter.longest_interval() < LONGEST_INTERVAL,
        "{meter:?}"
    );
}

/// On an endless board a cell begins about 1.177 × 2.63816^n × n^(11/32) paths of n moves (Jensen).
#[test]
#[ignore = "slow"]
fn a_long_word_on_a_large_board_has_about_the_right_logarithm() {
    let (side, moves) = (400, 2999.0_f64);
    let from_a_cell = 1.177_f64.log10() + moves * 2.63816_f64.log10() + 11.0 / 32.0 * moves.log10();
    let without_walls = from_a_cell + 2.0 * (side as f64).log10();
    let log10 = estimate(&filled(side), &"a".repeat(3000)).log10().unwrap();
    assert!((-3.0..0.5).contains(&(log10 - without_walls)), "{log10} and {without_walls}");
}

#[test]
fn preparing_a_large_board_looks_at_the_meter_often() {
    let board = Board::from_rows(vec!["aaab".repeat(500); 2000]).unwrap();
    let mut meter = Budget::unlimited().with_steps(60_000_000).start();
    assert_eq!(estimate_count(&board, "aabaa", &mut meter), Err(GaveUp::OutOfSteps));
    assert!(meter.longest_interval() < LONGEST_INTERVAL, "{meter:?}");
}
