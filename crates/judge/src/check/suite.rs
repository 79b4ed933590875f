//! The small cases that a check asks: pitfalls, ways of marking a cell, and random ones.

use std::iter::repeat_with;

use fastrand::Rng;
use itertools::{Itertools, chain, iproduct};
use wordsearch::Adjacency;
use wordsearch_families::{Symmetry, pitfalls};

use super::puzzle::{MOST_WORDS, Puzzle, Variant};

/// The ends of each range come first, since a slow solver is asked only the first few cases.
const LETTERS: &[u8] = b"azAZbcdefghijklmnopqrstuvwxyBCDEFGHIJKLMNOPQRSTUVWXY";

/// Inputs that broke published solvers, each turned every way, since most faults show only for
/// some orders of moves.
pub(super) fn pitfall_puzzles(variant: Variant) -> Vec<Puzzle> {
    let quick: Vec<_> = pitfalls().into_iter().filter(|pitfall| !pitfall.is_slow()).collect();
    let turned = iproduct!(&Symmetry::ALL, &quick).map(|(turn, one)| turn.apply(&one.case.problem));
    let all = turned.filter_map(|problem| Puzzle::from_problem(&problem));
    // The word is found only after thousands of steps, if the search starts at the far side.
    let mut rows = ["aaaaaa", "aaaaaa", "aaaaaa", "cccccc", "aaaaaa", "aaaaab"];
    let word = "a".repeat(variant.judge_limits().1.min(12) - 1) + "b";
    let needles = [(); 2].map(|()| {
        rows.reverse();
        Puzzle::new(rows, [&word])
    });
    // A path walls in its own last cell, or its first for a solver that starts from the end.
    let spirals = ["abcdefghi", "ihgfedcba"].map(|word| Puzzle::new(["abc", "hid", "gfe"], [word]));
    let puzzles = chain!(spirals, all, needles).flat_map(|puzzle| puzzle.fitted(variant));
    // What is quick with four neighbours may not be with eight, and slow cases are the ladder's.
    let is_plain = !variant.adjacency.has_diagonals();
    puzzles.filter(|puzzle| is_plain || puzzle.quick_answer(variant).is_some()).collect()
}

/// Cases for each way in which a solver can lose track of the cells that its path has used.
pub(super) fn marker_puzzles(variant: Variant) -> impl Iterator<Item = Puzzle> {
    let Puzzle { rows, mut words } = cell_pairs(variant);
    // Out of each cell and back, in case it is one that a set of bits has no room for.
    for pair in rows.iter().flat_map(|row| row.windows(2)) {
        words.extend([vec![pair[0], pair[1], pair[0]], vec![pair[1], pair[0], pair[1]]]);
    }
    let spans: Vec<_> =
        words.chunks(100).flat_map(|list| Puzzle::new(&rows, list).fitted(variant)).collect();
    rings(variant).chain(letter_pairs(variant)).chain(spans)
}

/// Words that go round the board and end on their first cell, which a short memory has forgotten.
fn rings(variant: Variant) -> impl Iterator<Item = Puzzle> {
    (2..variant.judge_limits().1.div_ceil(2)).map(|half| {
        let (width, height) = (half / 2 + 1, half.div_ceil(2) + 1);
        let rim = (0..width).map(|column| (0, column));
        let rim: Vec<_> = rim.chain((1..height - 1).map(|row| (row, width - 1))).collect();
        let opposite = rim.iter().map(|(row, column)| (height - 1 - row, width - 1 - column));
        let mut rows = vec![vec![b'z'; width + 1]; height];
        // With a second `a` on the board, counting letters is no help.
        rows[height - 1][width] = b'a';
        let mut word = Vec::new();
        for ((row, column), letter) in rim.iter().copied().chain(opposite).zip(b'a'..) {
            rows[row][column] = letter;
            word.push(letter);
        }
        word.push(b'a');
        Puzzle::new(rows, [word])
    })
}

/// The same for the same size.
fn random_rows(height: usize, width: usize) -> Vec<Vec<u8>> {
    let mut random = Rng::with_seed(0);
    (0..height).map(|_| (0..width).map(|_| random.u8(b'a'..=b'z')).collect()).collect()
}

/// A word between each two cells of the largest board. A solver misses one if the two cells share
/// a bit or a key.
pub(super) fn cell_pairs(variant: Variant) -> Puzzle {
    let (side, longest) = variant.judge_limits();
    let rows = random_rows(side, side);
    let mut words = Vec::new();
    for (from, to) in (0..side * side).flat_map(|to| (0..to).map(move |from| (from, to))) {
        let [(top, start), (bottom, end)] = [from, to].map(|cell| (cell / side, cell % side));
        let down = (top..bottom).map(|row| rows[row][start]);
        let mut along = rows[bottom][start.min(end)..=start.max(end)].to_vec();
        if end < start {
            along.reverse();
        }
        words.push(down.chain(along).collect::<Vec<u8>>());
    }
    words.retain(|word| word.len() <= longest);
    Puzzle { rows, words }
}

/// The longest words, and as many as the judge allows, on its largest board. The first list is all
/// on the board, for the largest answer. The second shares few beginnings, for the largest trie.
pub(super) fn largest_lists() -> [Puzzle; 2] {
    let (side, longest) = Variant { lists: true, ..Variant::default() }.judge_limits();
    let (rows, mut random) = (random_rows(side, side), Rng::with_seed(0));
    [true, false].map(|is_on_board| {
        let words = repeat_with(|| match is_on_board {
            true => wander(&rows, longest, false, [false; 4], &mut random),
            false => (0..longest).map(|_| random.u8(b'a'..=b'z')).collect(),
        });
        Puzzle::new(&rows, words.unique().take(MOST_WORDS))
    })
}

/// Easy words on boards beyond the judge's limits, for a solver that has no room for them.
///
/// One word winds through the last rows, and one through the last columns. A solver misses it if two
/// of its cells share a bit or a key. The third steps back onto the last cell.
pub(super) fn large_boards(variant: Variant) -> impl Iterator<Item = Puzzle> {
    const LONGEST: usize = 400;
    // A fault that is met on a small board is shrunk sooner.
    let sizes = [(2, 12), (12, 2), (9, 9), (20, 20), (2, 200), (200, 2), (200, 200)];
    sizes.into_iter().flat_map(move |(height, width)| {
        let rows = random_rows(height, width);
        let winding = |lines: usize, length: usize| {
            let along = move |line, step| if line % 2 == 0 { step } else { length - 1 - step };
            let places = move |line| (0..length).map(move |step| (line, along(line, step)));
            (0..lines).rev().flat_map(places).take(LONGEST)
        };
        let across = winding(height, width).map(|(row, column)| rows[row][column]).collect();
        let down = winding(width, height).map(|(column, row)| rows[row][column]).collect();
        let and_back = [1, 2, 1].map(|back| rows[height - 1][width - back]).into();
        Puzzle { rows, words: vec![across, down, and_back] }.fitted(variant)
    })
}

/// A solver that marks `a` by turning it into `z` finds `amz` by stepping back onto the mark.
/// There is a case for every pair of letters, so the arithmetic behind the mark does not matter.
fn letter_pairs(variant: Variant) -> impl Iterator<Item = Puzzle> {
    let is_allowed = move |letter: &u8| !variant.lists || letter.is_ascii_lowercase();
    LETTERS.iter().copied().filter(is_allowed).permutations(2).map(|pair| {
        let (letter, mark) = (pair[0], pair[1]);
        let differs = |other: &u8| pair.iter().all(|used| !used.eq_ignore_ascii_case(other));
        let spare: Vec<u8> = (b'b'..).filter(differs).take(2).collect();
        // Each letter of the word is on the board, beside the next, and the board reads the same
        // from both ends. So no counting helps, nor starting from the word's other end.
        Puzzle::new([[letter, spare[0], spare[1], spare[0], mark]], [[letter, spare[0], mark]])
    })
}

/// A small board, with words that are there and words that very nearly are.
pub(super) fn random_puzzle(variant: Variant, random: &mut Rng) -> Puzzle {
    const ALPHABETS: [&[u8]; 9] =
        [b"ab", b"aab", b"abc", b"abcd", b"aAbB", b"azAZ", b"abcdefgxyz", b"abcdefgxyz", LETTERS];
    let alphabet = ALPHABETS[random.usize(..ALPHABETS.len())];
    let diagonals = variant.adjacency.has_diagonals();
    // Any correct solver must be quick on these, in any language.
    let side = match alphabet.len() {
        ..=3 => 4 - usize::from(diagonals),
        4 => 6 - usize::from(diagonals),
        _ => variant.judge_limits().0,
    };
    // Fixed arrays and bit sets overflow only on the largest boards.
    let is_full = random.u8(..8) == 0;
    let [height, width] = [(); 2].map(|()| if is_full { side } else { random.usize(1..=side) });
    let mut letter = || alphabet[random.usize(..alphabet.len())];
    let rows: Vec<Vec<u8>> = (0..height).map(|_| (0..width).map(|_| letter()).collect()).collect();
    let most_words = if is_full && alphabet.len() > 4 { 80 } else { 8 };
    let count = if variant.lists { random.usize(1..=most_words) } else { 1 };
    let longest = if diagonals { 8 } else { variant.judge_limits().1 };
    let mut words: Vec<Vec<u8>> = Vec::new();
    for _ in 0..count {
        let length = random.usize(1..=(height * width + 1).min(longest));
        // Half of the walks are free to break one of the rules.
        let broken = random.u8(..8);
        let mut word =
            wander(&rows, length, diagonals, [0, 1, 2, 3].map(|at| at == broken), random);
        let place = random.usize(..word.len());
        match (random.u8(..8), words.last()) {
            (0 | 1, _) => word[place] = alphabet[random.usize(..alphabet.len())],
            (2, _) if !variant.lists => word[place] ^= b'a' ^ b'A',
            (3, Some(last)) => word = last[..random.usize(1..=last.len())].to_vec(),
            _ => {}
        }
        words.push(word);
    }
    Puzzle { rows, words }.fitted(variant).remove(0)
}

/// The letters along a random walk, which may break some of four rules.
fn wander(
    rows: &[Vec<u8>],
    length: usize,
    diagonals: bool,
    [reuses, cuts_corners, wraps, runs_on]: [bool; 4],
    random: &mut Rng,
) -> Vec<u8> {
    let (height, width) = (rows.len() as isize, rows[0].len() as isize);
    let moves = &Adjacency::King.moves()[..if diagonals || cuts_corners { 8 } else { 4 }];
    let mut path = vec![(random.isize(0..height), random.isize(0..width))];
    while path.len() < length {
        let (row, column) = path[path.len() - 1];
        let steps = moves.iter().map(|(down, right)| match (row + down, column + right) {
            (row, column) if wraps => (row.rem_euclid(height), column.rem_euclid(width)),
            (row, column) if runs_on => (row + column.div_euclid(width), column.rem_euclid(width)),
            place => place,
        });
        let on_board =
            steps.filter(|(row, column)| (0..height).contains(row) && (0..width).contains(column));
        let open: Vec<_> = on_board.filter(|place| reuses || !path.contains(place)).collect();
        let Some(next) = random.choice(open) else { break };
        path.push(next);
    }
    path.iter().map(|&(row, column)| rows[row as usize][column as usize]).collect()
}

#[cfg(test)]
mod tests {
    use wordsearch::Answer;

    use super::*;

    #[test]
    fn random_cases_are_a_real_mix_of_present_and_absent() {
        let (variant, mut random) = (Variant::default(), Rng::with_seed(0));
        let answers = (0..500).map(|_| random_puzzle(variant, &mut random).answer(variant));
        let present = answers.filter(|answer| *answer == Some(Answer::Present(true))).count();
        assert!((150..=375).contains(&present), "{present} of 500");
    }
}
