//! The small cases that a check asks: pitfalls, ways of marking a cell, and random ones.

use fastrand::Rng;
use wordsearch_families::{Symmetry, pitfalls};

use super::puzzle::{Puzzle, Rules};

/// The ends of each range come first, since a slow solver is asked only the first few cases.
const LETTERS: &[u8] = b"azAZbcdefghijklmnopqrstuvwxyBCDEFGHIJKLMNOPQRSTUVWXY";

/// Inputs that broke published solvers, each turned every way, since most faults show only for
/// some orders of moves.
pub(super) fn pitfall_puzzles(rules: Rules) -> Vec<Puzzle> {
    let quick: Vec<_> = pitfalls().into_iter().filter(|pitfall| !pitfall.is_slow()).collect();
    let turns = Symmetry::ALL.iter();
    let turned = turns.flat_map(|turn| quick.iter().map(|it| turn.apply(&it.case.problem)));
    let all = turned.filter_map(|problem| Puzzle::from_problem(&problem));
    // The word is found only after thousands of steps, if the search starts at the far side.
    let mut rows = ["aaaaaa", "aaaaaa", "aaaaaa", "cccccc", "aaaaaa", "aaaaab"];
    let word = "a".repeat(rules.judge_limits().1.min(12) - 1) + "b";
    let needles = [(); 2].map(|()| {
        rows.reverse();
        Puzzle::new(rows, [&word])
    });
    let mut puzzles: Vec<Puzzle> =
        all.chain(needles).flat_map(|puzzle| puzzle.fitted(rules)).collect();
    // What is quick with four neighbours may not be with eight, and slow cases are the ladder's.
    puzzles.retain(|puzzle| !rules.adjacency.has_diagonals() || puzzle.is_quick(rules));
    puzzles
}

/// Cases for each way in which a solver can lose track of the cells that its path has used.
pub(super) fn marker_puzzles(rules: Rules) -> impl Iterator<Item = Puzzle> {
    let Puzzle { rows, mut words } = cell_pairs(rules);
    // Out of each cell and back, in case it is one that a set of bits has no room for.
    for pair in rows.iter().flat_map(|row| row.windows(2)) {
        words.extend([vec![pair[0], pair[1], pair[0]], vec![pair[1], pair[0], pair[1]]]);
    }
    let spans: Vec<_> =
        words.chunks(100).flat_map(|list| Puzzle::new(&rows, list).fitted(rules)).collect();
    rings(rules).chain(letter_pairs(rules)).chain(spans)
}

/// Words that go round the board and end on their first cell, which a short memory has forgotten.
fn rings(rules: Rules) -> impl Iterator<Item = Puzzle> {
    (2..rules.judge_limits().1.div_ceil(2)).map(|half| {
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

/// A word between each two cells of the largest board. A solver misses one if the two cells share
/// a bit or a key.
pub(super) fn cell_pairs(rules: Rules) -> Puzzle {
    let ((side, longest), mut random) = (rules.judge_limits(), Rng::with_seed(0));
    let mut row = |_| (0..side).map(|_| random.u8(b'a'..=b'z')).collect();
    let rows: Vec<Vec<u8>> = (0..side).map(&mut row).collect();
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

/// A solver that marks `a` by turning it into `z` finds `amz` by stepping back onto the mark.
/// There is a case for every pair of letters, so the arithmetic behind the mark does not matter.
fn letter_pairs(rules: Rules) -> impl Iterator<Item = Puzzle> {
    let letters =
        move || LETTERS.iter().copied().filter(move |it| !rules.lists || it.is_ascii_lowercase());
    let pairs = letters().flat_map(move |letter| letters().map(move |mark| (letter, mark)));
    pairs.filter(|(letter, mark)| letter != mark).map(move |(letter, mark)| {
        let differs = |other: &u8| [letter, mark].iter().all(|it| !it.eq_ignore_ascii_case(other));
        let spare: Vec<u8> = (b'b'..).filter(differs).take(2).collect();
        // Each letter of the word is on the board, beside the next, and the board reads the same
        // from both ends. So no counting helps, nor starting from the word's other end.
        Puzzle::new([[letter, spare[0], spare[1], spare[0], mark]], [[letter, spare[0], mark]])
    })
}

/// A small board, with words that are there and words that very nearly are.
pub(super) fn random_puzzle(rules: Rules, random: &mut Rng) -> Puzzle {
    const ALPHABETS: [&[u8]; 9] =
        [b"ab", b"aab", b"abc", b"abcd", b"aAbB", b"azAZ", b"abcdefgxyz", b"abcdefgxyz", LETTERS];
    let alphabet = ALPHABETS[random.usize(..ALPHABETS.len())];
    let diagonals = rules.adjacency.has_diagonals();
    // Any correct solver must be quick on these, in any language.
    let side = match alphabet.len() {
        ..=3 => 4 - usize::from(diagonals),
        4 => 6 - usize::from(diagonals),
        _ => rules.judge_limits().0,
    };
    // Fixed arrays and bit sets overflow only on the largest boards.
    let is_full = random.u8(..8) == 0;
    let [height, width] = [(); 2].map(|()| if is_full { side } else { random.usize(1..=side) });
    let mut letter = || alphabet[random.usize(..alphabet.len())];
    let rows: Vec<Vec<u8>> = (0..height).map(|_| (0..width).map(|_| letter()).collect()).collect();
    let most_words = if is_full && alphabet.len() > 4 { 80 } else { 8 };
    let count = if rules.lists { random.usize(1..=most_words) } else { 1 };
    let longest = if diagonals { 8 } else { rules.judge_limits().1 };
    let mut words: Vec<Vec<u8>> = Vec::new();
    for _ in 0..count {
        let length = random.usize(1..=(height * width + 1).min(longest));
        let mut word = wander(&rows, length, diagonals, random);
        let place = random.usize(..word.len());
        match (random.u8(..8), words.last()) {
            (0 | 1, _) => word[place] = alphabet[random.usize(..alphabet.len())],
            (2, _) if !rules.lists => word[place] ^= b'a' ^ b'A',
            (3, Some(last)) => word = last[..random.usize(1..=last.len())].to_vec(),
            _ => {}
        }
        words.push(word);
    }
    Puzzle { rows, words }.fitted(rules).remove(0)
}

/// The letters along a walk that, half of the time, is free to break one of the rules.
fn wander(rows: &[Vec<u8>], length: usize, diagonals: bool, random: &mut Rng) -> Vec<u8> {
    let (height, width) = (rows.len() as isize, rows[0].len() as isize);
    let liberty = random.u8(..8);
    let [reuses, cuts_corners, wraps, runs_on] = [0, 1, 2, 3].map(|it| it == liberty);
    let moves =
        &wordsearch::Adjacency::King.moves()[..if diagonals || cuts_corners { 8 } else { 4 }];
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
        let (rules, mut random) = (Rules::default(), Rng::with_seed(0));
        let answers = (0..500).map(|_| random_puzzle(rules, &mut random).answer(rules));
        let present = answers.filter(|answer| *answer == Some(Answer::Present(true))).count();
        assert!((150..=375).contains(&present), "{present} of 500");
    }
}
