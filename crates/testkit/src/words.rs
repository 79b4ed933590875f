//! Words that are read off a board, and words that nearly are.

use fastrand::Rng;
use wordsearch_core::{Adjacency, Cell};
use wordsearch_families::oracle::Oracle;

/// The most partial paths that the oracle may need for one word, from either end.
const ORACLE_EFFORT: usize = 2000;

/// A number near the width of a vector or of a bit mask, from 8 to 256.
pub(crate) fn near_a_vector(rng: &mut Rng) -> usize {
    (8 << rng.u8(..6)) + rng.usize(..5) - 2
}

/// Up to `length` cells, from an edge onwards. Some walks break a rule: they cross themselves, or
/// they move by the cells' numbers, and so run off the end of a row into the next.
pub(crate) fn walk(
    (rows, columns): (usize, usize),
    adjacency: Adjacency,
    length: usize,
    rng: &mut Rng,
) -> Vec<usize> {
    let (row_start, cell_count) = (rng.usize(..rows) * columns, rows * columns);
    let edges = [0, cell_count - 1, row_start, row_start + columns - 1];
    let mut walk = vec![match rng.u8(..3) {
        0 => edges[rng.usize(..4)],
        1 => row_start + near_a_vector(rng) % columns,
        _ => (64 * rng.usize(..64) + near_a_vector(rng)) % cell_count,
    }];
    let (may_cross, may_wrap) = (rng.u8(..4) == 0, rng.u8(..3) == 0);
    for _ in 1..length {
        let last = walk[walk.len() - 1];
        let next = adjacency.moves().iter().filter_map(|&(down, right)| {
            let stays_in_row = (last % columns).wrapping_add_signed(right) < columns;
            let next = last.wrapping_add_signed(down * columns as isize + right);
            let is_allowed = (may_wrap || stays_in_row) && (may_cross || !walk.contains(&next));
            (next < cell_count && is_allowed).then_some(next)
        });
        walk.extend(rng.choice(Vec::from_iter(next)));
    }
    walk
}

/// The tiles along `walk`, half the time with a change. A typing error is one of `typos`.
pub(crate) fn spell(
    walk: &[usize],
    cells: &[String],
    typos: &[String],
    rng: &mut Rng,
) -> Vec<String> {
    let mut word = Vec::from_iter(walk.iter().map(|&cell| cells[cell].clone()));
    let place = rng.usize(..word.len());
    match rng.u8(..12) {
        0..3 => word[place] = typos[rng.usize(..typos.len())].clone(),
        3 => word[place] = word[place].to_uppercase(),
        // This may leave part of a tile.
        4 => _ = word[walk.len() - 1].pop(),
        // Such as `abab`, which two cells would spell if a path could step straight back.
        5 => word = word.iter().take(2).cycle().take(place + 3).cloned().collect(),
        _ => {}
    }
    word
}

/// The word of these tiles and its paths. It is cut short until brute force is cheap.
pub(crate) fn affordable(oracle: &Oracle, mut tiles: &[String]) -> (String, Vec<Vec<Cell>>) {
    loop {
        let (word, backwards) = (tiles.concat(), String::from_iter(tiles.iter().rev().cloned()));
        match [&word, &backwards].map(|word| oracle.paths_within(word, ORACLE_EFFORT)) {
            [Some(paths), Some(_)] => return (word, paths),
            _ => tiles = &tiles[..tiles.len() * 2 / 3],
        }
    }
}
