//! The cases that a check asks: pitfalls, random ones, and a ladder of slow ones.

use fastrand::Rng;
use wordsearch_testkit::{Symmetry, pitfalls};

use super::puzzle::{Puzzle, Rules};

/// Inputs that broke published solvers, each turned every way, since most faults show only for
/// some orders of moves. Then inputs for each way of marking a cell with a letter.
pub(super) fn pitfall_puzzles(rules: Rules) -> Vec<Puzzle> {
    let quick = pitfalls().into_iter().filter(|pitfall| !pitfall.is_slow());
    let turned = quick.flat_map(|it| Symmetry::ALL.map(|turn| turn.apply(&it.case.problem)));
    let all = turned.filter_map(|problem| Puzzle::from_problem(&problem)).chain(marker_puzzles());
    let mut puzzles: Vec<Puzzle> = all.flat_map(|puzzle| puzzle.fitted(rules)).collect();
    // What is quick with four neighbours may not be with eight, and slow cases are the ladder's.
    puzzles.retain(|puzzle| !rules.adjacency.has_diagonals() || puzzle.is_quick(rules));
    // A fault on a case that the judge could ask is the more useful one to report.
    puzzles.sort_by_key(|puzzle| !puzzle.is_judge_size(rules));
    puzzles
}

/// A solver that marks `a` by turning it into `z` finds `amz` by stepping back onto the mark.
fn marker_puzzles() -> impl Iterator<Item = Puzzle> {
    fn letters() -> impl Iterator<Item = u8> {
        (b'a'..=b'z').chain(b'A'..=b'Z')
    }
    let constants = letters().map(|mark| (if mark == b'a' { b'b' } else { b'a' }, mark));
    let xors = (1..64).filter_map(move |key| {
        letters().map(|letter| (letter, letter ^ key)).find(|(_, mark)| mark.is_ascii_alphabetic())
    });
    constants.chain(xors).map(|(letter, mark)| {
        let differs = |other: &u8| [letter, mark].iter().all(|it| !it.eq_ignore_ascii_case(other));
        let spare: Vec<u8> = letters().filter(differs).take(2).collect();
        // The mark's own letter is on the board but out of reach, so counting letters is no help.
        Puzzle::new([[letter, spare[0], spare[1], mark]], [[letter, spare[0], mark]])
    })
}

/// A small board of few letters, with words that are there and words that very nearly are.
pub(super) fn random_puzzle(rules: Rules, random: &mut Rng) -> Puzzle {
    const ALPHABETS: [&[u8]; 7] = [b"ab", b"aab", b"abc", b"abcd", b"aAbB", b"azAZ", b"abcdefgxyz"];
    let alphabet = ALPHABETS[random.usize(..ALPHABETS.len())];
    let diagonals = rules.adjacency.has_diagonals();
    // Any correct solver must be quick on these, in any language.
    let side = 3 + usize::from(!diagonals) + usize::from(alphabet.len() > 3) * 2;
    let (height, width) = (random.usize(1..=side), random.usize(1..=side));
    let mut letter = || alphabet[random.usize(..alphabet.len())];
    let rows: Vec<Vec<u8>> = (0..height).map(|_| (0..width).map(|_| letter()).collect()).collect();
    let count = if rules.lists { random.usize(1..=8) } else { 1 };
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

/// A slow case whose answer is known from how it is built.
pub(super) struct Rung {
    pub(super) name: String,
    pub(super) puzzle: Puzzle,
    /// Whether its words are on the board: all of them, or none.
    pub(super) is_present: bool,
}

/// Cases that get slower, each of which defeats the tricks that answer those before it.
pub(super) fn ladder(rules: Rules) -> Vec<Rung> {
    let run = |length| "a".repeat(length);
    let rung =
        |name: &str, side: usize, marks: &[(usize, usize)], words: Vec<String>, is_present| {
            let mut rows = vec![vec![b'a'; side]; side];
            marks.iter().for_each(|&(row, column)| rows[row][column] = b'b');
            let length = words[0].len();
            Rung {
                name: format!("{side}×{side}, {length} letters: {name}"),
                puzzle: Puzzle::new(rows, words),
                is_present,
            }
        };
    let missing = |side, length: usize| {
        rung("the last letter is not on the board", side, &[], vec![run(length - 1) + "b"], false)
    };
    let apart = |name, side: usize, before, after| {
        let word = run(before) + "bb" + &run(after);
        rung(name, side, &[(0, 0), (side - 1, side - 1)], vec![word], false)
    };
    let at_the_end =
        |side, length: usize| apart("counting letters is no help", side, length - 2, 0);
    let inside = |side, length: usize| apart("the rarer end is no help", side, length - 3, 1);
    let mut rungs = vec![missing(4, 6), missing(6, 9)];
    if rules.lists {
        let pairs = (b'b'..=b'z').flat_map(|x| (b'b'..=b'z').map(move |y| [x, y].map(char::from)));
        let words = pairs.map(|[x, y]| format!("{}{x}{y}", run(8))).collect();
        rungs.extend([missing(12, 10), at_the_end(12, 10), inside(12, 10)]);
        rungs.push(rung("625 words share all but two letters", 12, &[], words, false));
    } else {
        rungs.extend([missing(6, 12), missing(6, 15), at_the_end(6, 15), inside(6, 15)]);
    }
    rungs.extend([
        inside(8, 20),
        inside(12, 60),
        rung("the path must visit every cell", 12, &[], vec![run(144)], true),
        rung("a long path with room to spare", 200, &[], vec![run(1000)], true),
        inside(200, 1000),
    ]);
    rungs
}

#[cfg(test)]
mod tests {
    use wordsearch::{Answer, Budget};

    use super::*;

    #[test]
    fn the_ladders_stated_answers_are_those_that_a_solver_finds() {
        let rules = Rules::default();
        let rungs = ladder(rules).into_iter().filter(|rung| rung.puzzle.is_judge_size(rules));
        let solver = wordsearch::solver("bitboard").unwrap();
        for rung in rungs {
            let solution =
                rung.puzzle.problem(rules).solve(solver, &mut Budget::unlimited().start());
            assert_eq!(solution.answer(), Ok(Answer::Present(rung.is_present)), "{}", rung.name);
        }
    }

    #[test]
    fn random_cases_are_a_real_mix_of_present_and_absent() {
        let (rules, mut random) = (Rules::default(), Rng::with_seed(0));
        let answers = (0..500).map(|_| random_puzzle(rules, &mut random).answer(rules));
        let present = answers.filter(|answer| *answer == Some(Answer::Present(true))).count();
        assert!((150..=375).contains(&present), "{present} of 500");
    }
}
