//! Cases that get slower, in rising order of the trick that they call for.
//!
//! No trick passes a rung that calls for a later one. The order starts again beyond the judge's
//! limits, since compiled backtracking needs no trick within them.

use itertools::Itertools;
use wordsearch::Answer;

use super::puzzle::{Puzzle, Variant};
use super::suite::cell_pairs;

/// For a solver that is too slow for the small cases.
pub(super) const STOP_EARLY: &str =
    "leave a path at its first wrong letter, and see that every loop ends";
const COUNT: &str = "count the letters first, and give up on a word if the board has too few";
const REVERSE: &str = "search from the end of the word whose letter is rarer on the board";
const PAIRS: &str = "see first that each two neighbours in the word are neighbours on the board";
pub(super) const TRIE: &str =
    "search for all the words at once, with a trie, and drop the hopeless ones first";
const FIRST_PATH: &str =
    "stop at the first path, and keep to the walls, as a fixed order of moves does";
const NO_COPIES: &str = "mark cells in place, and copy nothing at each step";

/// A slow case whose answer is known from how it is built.
pub(super) struct Rung {
    pub(super) name: String,
    /// What gets a solver past it.
    pub(super) trick: &'static str,
    pub(super) puzzle: Puzzle,
    /// Whether its words are on the board: all of them, or none.
    is_present: bool,
}

impl Rung {
    /// A word that is absent from a square of `a`.
    fn new(name: &str, trick: &'static str, side: usize, word: String) -> Self {
        let name = format!("{side}×{side}, {} letters: {name}", word.len());
        let puzzle = Puzzle::new(vec![vec![b'a'; side]; side], [word]);
        Self { name, trick, puzzle, is_present: false }
    }

    fn long_list(variant: Variant) -> Self {
        let mut puzzle = cell_pairs(variant).fitted(variant).remove(0);
        puzzle.words.truncate(2500);
        puzzle.words.sort();
        Self::of_list("all are on the board", puzzle, true)
    }

    /// Words that take long one at a time. The board has their letters, and half end as they start.
    fn shared_start() -> Self {
        let others = [b"bcdefghijklm", b"nopqrstuvwxy"];
        let places = others.iter().flat_map(|row| row.iter().copied().enumerate());
        // No word is on the board, since its first two other letters are not neighbours there.
        let ends = places.permutations(3).filter(|end| end[0].0.abs_diff(end[1].0) > 1);
        let words = ends.flat_map(|end| {
            let end = [end[0].1, end[1].1, end[2].1];
            [[b"aaaaaaa", &end[..]].concat(), [b"aaaaaa", &end[..], b"a"].concat()]
        });
        let rows = [b"aaaaaaaaaaaa"; 10].into_iter().chain(others);
        Self::of_list("they start alike", Puzzle::new(rows, words), false)
    }

    /// As [`Self::shared_start`], and each two of their letters are neighbours, behind a wall.
    fn shared_start_with_all_pairs() -> Self {
        let pairs = (b'b'..=b'j').flat_map(|high| (b'a'..=high).flat_map(move |low| [low, high]));
        let pairs: Vec<u8> = pairs.collect();
        let mut rows = vec![vec![b'a'; pairs.len()]; 8];
        rows.extend([vec![b'z'; pairs.len()], pairs]);
        let middles = (0..4).map(|_| b'b'..=b'j').multi_cartesian_product();
        let words = middles.map(|middle| [b"aaaaa", &middle[..], b"a"].concat());
        Self::of_list("looking at neighbours is no help", Puzzle::new(rows, words), false)
    }

    fn of_list(name: &str, puzzle: Puzzle, is_present: bool) -> Self {
        let Puzzle { rows, words } = &puzzle;
        let name = format!("{}×{}, {} words: {name}", rows.len(), rows[0].len(), words.len());
        Self { name, trick: TRIE, puzzle, is_present }
    }

    /// One absent word is also asked backwards, so that luck in choosing an end does not pass it.
    pub(super) fn puzzles(&self) -> Vec<Puzzle> {
        let both_ways = self.puzzle.words.len() == 1 && !self.is_present;
        let mut puzzles = vec![self.puzzle.clone(); 1 + usize::from(both_ways)];
        puzzles[1..].iter_mut().for_each(|puzzle| puzzle.words[0].reverse());
        puzzles
    }

    /// The word has two `b` together, which the board has only in opposite corners.
    fn with_b_apart(name: &str, trick: &'static str, side: usize, word: String) -> Self {
        let mut rung = Self::new(name, trick, side, word);
        (rung.puzzle.rows[0][0], rung.puzzle.rows[side - 1][side - 1]) = (b'b', b'b');
        rung
    }

    pub(super) fn answer(&self, variant: Variant) -> Answer {
        match variant.lists {
            true => Answer::Words(self.puzzle.texts().filter(|_| self.is_present).collect()),
            false => Answer::Present(self.is_present),
        }
    }
}

pub(super) fn rungs(variant: Variant) -> Vec<Rung> {
    let run = |length| "a".repeat(length);
    let missing = |side, length: usize| {
        Rung::new("the last letter is not on the board", COUNT, side, run(length - 1) + "b")
    };
    let at_the_end = |side, length: usize| {
        Rung::with_b_apart("counting letters is no help", REVERSE, side, run(length - 2) + "bb")
    };
    let inside = |side, length: usize| {
        // A long word is slow from both ends.
        let after = if length > 24 { length / 2 } else { 1 };
        let word = run(length - 2 - after) + "bb" + &run(after);
        Rung::with_b_apart("the rarer end is no help", PAIRS, side, word)
    };
    let present = |name, trick, side, length| Rung {
        is_present: true,
        ..Rung::new(name, trick, side, run(length))
    };
    let mut rungs = vec![missing(4, 6), missing(6, 9)];
    if variant.lists {
        rungs.extend([Rung::long_list(variant), missing(12, 10), at_the_end(12, 10)]);
        rungs.extend([Rung::shared_start(), inside(12, 10)]);
    } else {
        rungs.extend([missing(6, 12), missing(6, 15), at_the_end(6, 15), inside(6, 15)]);
    }
    rungs.extend([missing(8, 24), at_the_end(8, 24), inside(8, 24), inside(12, 60)]);
    rungs.extend(variant.lists.then(Rung::shared_start_with_all_pairs));
    rungs.extend([
        present("the path must visit every cell", FIRST_PATH, 12, 144),
        present("a long path with room to spare", NO_COPIES, 200, 1000),
        inside(200, 1000),
    ]);
    rungs
}

#[cfg(test)]
mod tests {
    use wordsearch::Budget;

    use super::*;

    #[test]
    fn the_stated_answers_are_those_that_a_solver_finds() {
        let variant = Variant::default();
        let solver = wordsearch::solver("bitboard").unwrap();
        for rung in rungs(variant).into_iter().filter(|rung| rung.puzzle.is_judge_size(variant)) {
            let solution =
                rung.puzzle.problem(variant).solve(solver, &mut Budget::unlimited().start());
            assert_eq!(solution.answer(), Ok(rung.answer(variant)), "{}", rung.name);
        }
    }
}
