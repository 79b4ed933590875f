//! Making a failing case as small as it can be while it still fails.

use std::ops::Range;
use std::time::Instant;

use itertools::{Itertools, chain};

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
    let fewer_words = with_cuts(puzzle, puzzle.words.len(), |copy, cut| _ = copy.words.drain(cut));
    // A path often runs through a row that the fault does not need, so both must go at once.
    let both = smaller_boards(puzzle).flat_map(|smaller| shorter_words(&smaller).collect_vec());
    let alphabet = puzzle.letters().unique().sorted();
    let merged = alphabet.tuple_combinations().map(|(kept, gone)| {
        puzzle.clone().map_letters(|letter| if letter == gone { kept } else { letter })
    });
    chain!(fewer_words, smaller_boards(puzzle), shorter_words(puzzle), both, merged)
}

fn smaller_boards(puzzle: &Puzzle) -> impl Iterator<Item = Puzzle> {
    let fewer_rows = with_cuts(puzzle, puzzle.rows.len(), |copy, cut| _ = copy.rows.drain(cut));
    fewer_rows.chain(with_cuts(puzzle, puzzle.rows[0].len(), |copy, cut| {
        copy.rows.iter_mut().for_each(|row| _ = row.drain(cut.clone()))
    }))
}

fn shorter_words(puzzle: &Puzzle) -> impl Iterator<Item = Puzzle> {
    puzzle.words.iter().enumerate().flat_map(move |(index, word)| {
        with_cuts(puzzle, word.len(), move |copy, cut| _ = copy.words[index].drain(cut))
    })
}

/// A copy of `puzzle` for each of the `cuts` of a part that has this `length`.
fn with_cuts(
    puzzle: &Puzzle,
    length: usize,
    remove: impl Fn(&mut Puzzle, Range<usize>),
) -> impl Iterator<Item = Puzzle> {
    let copies = cuts(length).map(|cut| (puzzle.clone(), cut));
    copies.update(move |(copy, cut)| remove(copy, cut.clone())).map(|(copy, _)| copy)
}

/// Stretches to remove from `length` items: halves, then quarters, down to single items.
fn cuts(length: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes = std::iter::successors(Some(length / 2), |size| Some(size / 2));
    sizes.take_while(|&size| size > 0).flat_map(move |size| {
        (0..length).step_by(size).map(move |start| start..length.min(start + size))
    })
}
