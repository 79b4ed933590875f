//! Tiles of several letters, which can split a word in many ways.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use fastrand::Rng;
use wordsearch::*;
use wordsearch_families::oracle;

use crate::{enumerating_solvers, unlimited};

fn random_board(side: usize, tiles: &[&str], rng: &mut Rng) -> Board {
    let mut row = |_| (0..side).map(|_| tiles[rng.usize(..tiles.len())]).collect::<Vec<_>>();
    Board::from_tiles((0..side).map(&mut row)).unwrap()
}

/// The text of the first cells of a path that winds to and fro along the rows.
fn winding_word(board: &Board, tile_count: usize) -> String {
    let cell = |at: usize| {
        let (row, along) = (at / board.columns(), at % board.columns());
        board.cell_at(row, if row % 2 == 0 { along } else { board.columns() - 1 - along }).unwrap()
    };
    (0..tile_count).map(|at| board.tile(cell(at))).collect()
}

fn within(steps: u64) -> Meter {
    Budget::unlimited().with_steps(steps).start()
}

#[test]
fn ordinary_digraphs_leave_every_solver_little_to_do() {
    let tiles = ["t", "h", "e", "a", "n", "i", "r", "s", "o", "th", "he", "an", "in", "er"];
    for seed in 0..4 {
        let board = random_board(40, &tiles, &mut Rng::with_seed(seed));
        let (word, steps) = (winding_word(&board, 400), 300_000);
        let absent = format!("{word}ththththththththth");
        for solver in enumerating_solvers() {
            let name = solver.about().name().to_owned();
            let found = solver.find(&board, &word, &mut within(steps));
            assert_eq!(verify_path(&board, &word, found.path().expect(&name)), Ok(()));
            let count = solver.count(&board, &word, &mut within(steps));
            assert_eq!(count, Ok(oracle::paths(&board, &word).len() as u64), "{name}");
            let refuted = solver.find(&board, &absent, &mut within(steps));
            assert_eq!(refuted.is_present(), Some(false), "{name}");
        }
    }
}

#[test]
fn a_long_word_with_countless_splits_is_found() {
    for (seed, tiles) in (0..).zip([&["a", "aa"][..], &["a", "a", "aa", "aaa"]]) {
        let board = random_board(30, tiles, &mut Rng::with_seed(seed));
        let word = winding_word(&board, 600);
        for solver in wordsearch::solvers() {
            let found = solver.find(&board, &word, &mut within(10_000_000));
            let path = found.path().unwrap_or_else(|| panic!("{}", solver.about().name()));
            assert_eq!(verify_path(&board, &word, path), Ok(()));
        }
    }
}

/// Words that fill or overfill the board, by both routes: split by split, and over the tiles.
#[test]
fn every_path_is_listed_once_however_many_splits_there_are() {
    let bags = [&["a", "aa"][..], &["a", "b", "ab", "ba"], &["a", "a", "aa", "ab", "b", "aab"]];
    let (mut over_tiles, mut by_splits, mut absent) = (0, 0, 0);
    for seed in 0..600 {
        let mut rng = Rng::with_seed(seed);
        let (side, adjacency) =
            if seed % 4 == 0 { (3, Adjacency::King) } else { (4, Adjacency::Orthogonal) };
        let board = random_board(side, bags[seed as usize % 3], &mut rng).with_adjacency(adjacency);
        let mut word = winding_word(&board, rng.usize(4..=side * side));
        if rng.bool() {
            word.insert(rng.usize(..word.len()), 'a');
        }
        let expected: BTreeSet<_> = oracle::paths(&board, &word).into_iter().collect();

        let (mut listed, mut meter) = (Vec::new(), unlimited());
        let ending = Bitboard::new().for_each_path(&board, &word, &mut meter, |path| {
            listed.push(path.to_vec());
            ControlFlow::Continue(())
        });
        listed.sort();
        assert!(ending.is_ok() && listed.iter().eq(&expected), "seed {seed}");
        assert_eq!(Auto::new().count(&board, &word, &mut unlimited()), Ok(listed.len() as u64));
        let found = Auto::new().find(&board, &word, &mut unlimited());
        assert_eq!(found.is_present(), Some(!expected.is_empty()), "seed {seed}");
        assert!(found.path().is_none_or(|path| expected.contains(path)), "seed {seed}");

        absent += usize::from(expected.is_empty());
        *if meter.method() == Some("tiles") { &mut over_tiles } else { &mut by_splits } += 1;
    }
    assert!(
        over_tiles > 100 && by_splits > 100 && absent > 50,
        "{over_tiles} {by_splits} {absent}"
    );
}
