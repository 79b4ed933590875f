//! Making a failing case as small as it can be while it still fails.

use std::ops::Range;
use std::time::Instant;

use itertools::Itertools;

use super::puzzle::Puzzle;

/// Simplifies a series of `calls` one step at a time, for as long as its last call still `fails`
/// and there is time.
pub(super) fn shrink(
    calls: &[Puzzle],
    deadline: Instant,
    mut fails: impl FnMut(&[Puzzle]) -> bool,
) -> Vec<Puzzle> {
    let mut calls = calls.to_vec();
    loop {
        let in_time = simpler_calls(&calls).take_while(|_| Instant::now() < deadline);
        let Some(simpler) = { in_time }.find(|next| fails(next)) else { return calls };
        calls = simpler;
    }
}

/// The same with fewer calls before the last, or with one call made simpler.
fn simpler_calls(calls: &[Puzzle]) -> impl Iterator<Item = Vec<Puzzle>> {
    let fewer = cuts(calls.len() - 1).map(|cut| [&calls[..cut.start], &calls[cut.end..]].concat());
    fewer.chain((0..calls.len()).rev().flat_map(move |at| {
        let puzzles = simpler(&calls[at]).filter(|puzzle| puzzle.words.iter().all_unique());
        puzzles.map(move |puzzle| [&calls[..at], &[puzzle], &calls[at + 1..]].concat())
    }))
}

/// Each has fewer cells or letters, or fewer kinds of letter, so shrinking comes to an end.
fn simpler(puzzle: &Puzzle) -> impl Iterator<Item = Puzzle> {
    let fewer_words =
        cuts(puzzle.words.len()).map(|cut| edited(puzzle, |copy| _ = copy.words.drain(cut)));
    // A path often runs through a row that the fault does not need, so both must go at once.
    let both =
        smaller_boards(puzzle).flat_map(|smaller| shorter_words(&smaller).collect::<Vec<_>>());
    let alphabet: Vec<u8> = puzzle.letters().unique().sorted().collect();
    let merged = alphabet.into_iter().tuple_combinations().map(|(kept, gone)| {
        puzzle.clone().map_letters(|letter| if letter == gone { kept } else { letter })
    });
    fewer_words.chain(smaller_boards(puzzle)).chain(shorter_words(puzzle)).chain(both).chain(merged)
}

fn smaller_boards(puzzle: &Puzzle) -> impl Iterator<Item = Puzzle> {
    let fewer_rows =
        cuts(puzzle.rows.len()).map(|cut| edited(puzzle, |copy| _ = copy.rows.drain(cut)));
    let fewer_columns = cuts(puzzle.rows[0].len()).map(|cut| {
        edited(puzzle, |copy| copy.rows.iter_mut().for_each(|row| _ = row.drain(cut.clone())))
    });
    fewer_rows.chain(fewer_columns)
}

fn shorter_words(puzzle: &Puzzle) -> impl Iterator<Item = Puzzle> {
    puzzle.words.iter().enumerate().flat_map(move |(index, word)| {
        cuts(word.len()).map(move |cut| edited(puzzle, |copy| _ = copy.words[index].drain(cut)))
    })
}

fn edited(puzzle: &Puzzle, edit: impl FnOnce(&mut Puzzle)) -> Puzzle {
    let mut copy = puzzle.clone();
    edit(&mut copy);
    copy
}

/// Stretches to remove from `length` items: halves, then quarters, down to single items.
fn cuts(length: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes = std::iter::successors(Some(length / 2), |size| Some(size / 2));
    sizes.take_while(|&size| size > 0).flat_map(move |size| {
        (0..length).step_by(size).map(move |start| start..length.min(start + size))
    })
}
