//! Making a failing case as small as it can be while it still fails.

use std::ops::Range;
use std::time::Instant;

use itertools::Itertools;

use super::puzzle::Puzzle;

/// Takes one simplification at a time, for as long as one still `fails` and there is time.
pub(super) fn shrink(
    mut puzzle: Puzzle,
    deadline: Instant,
    mut fails: impl FnMut(&Puzzle) -> bool,
) -> Puzzle {
    loop {
        let smaller = simpler(&puzzle)
            .take_while(|_| Instant::now() < deadline)
            .find(|next| next.words.iter().all_unique() && fails(next));
        match smaller {
            Some(smaller) => puzzle = smaller,
            None => return puzzle,
        }
    }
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
pub(super) fn cuts(length: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes = std::iter::successors(Some(length / 2), |size| Some(size / 2));
    sizes.take_while(|&size| size > 0).flat_map(move |size| {
        (0..length).step_by(size).map(move |start| start..length.min(start + size))
    })
}
