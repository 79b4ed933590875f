//! Cases that get slower, each of which defeats the tricks that answer those before it.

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
const CORNERS: &str = "try first the neighbour that has the fewest free neighbours";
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
    /// Words that are absent from a square of `a`.
    fn new(name: &str, trick: &'static str, side: usize, words: Vec<String>) -> Self {
        let name = format!("{side}×{side}, {} letters: {name}", words[0].len());
        let puzzle = Puzzle::new(vec![vec![b'a'; side]; side], words);
        Self { name, trick, puzzle, is_present: false }
    }

    fn long_list(variant: Variant) -> Self {
        let mut puzzle = cell_pairs(variant).fitted(variant).remove(0);
        puzzle.words.truncate(2500);
        puzzle.words.sort();
        let name = format!("12×12, {} words: all are on the board", puzzle.words.len());
        Self { name, trick: TRIE, puzzle, is_present: true }
    }

    fn with_b_in_two_corners(mut self) -> Self {
        let last = self.puzzle.rows.len() - 1;
        (self.puzzle.rows[0][0], self.puzzle.rows[last][last]) = (b'b', b'b');
        self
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
        Rung::new("the last letter is not on the board", COUNT, side, vec![run(length - 1) + "b"])
    };
    let at_the_end = |side, length: usize| {
        Rung::new("counting letters is no help", REVERSE, side, vec![run(length - 2) + "bb"])
            .with_b_in_two_corners()
    };
    let inside = |side, length: usize| {
        Rung::new("the rarer end is no help", PAIRS, side, vec![run(length - 3) + "bba"])
            .with_b_in_two_corners()
    };
    let present = |name, trick, side, length| Rung {
        is_present: true,
        ..Rung::new(name, trick, side, vec![run(length)])
    };
    let mut rungs = vec![missing(4, 6), missing(6, 9)];
    if variant.lists {
        let pairs = (b'b'..=b'z').flat_map(|x| (b'b'..=b'z').map(move |y| [x, y].map(char::from)));
        let words = pairs.map(|[x, y]| format!("{}{x}{y}", run(8))).collect();
        rungs.extend([
            Rung::long_list(variant),
            missing(12, 10),
            at_the_end(12, 10),
            inside(12, 10),
        ]);
        rungs.push(Rung::new("625 words share all but two letters", TRIE, 12, words));
    } else {
        rungs.extend([missing(6, 12), missing(6, 15), at_the_end(6, 15), inside(6, 15)]);
    }
    // Compiled backtracking passes all of the above without a trick, so the tricks come again.
    rungs.extend([
        missing(8, 24),
        at_the_end(8, 24),
        inside(8, 24),
        inside(12, 60),
        present("the path must visit every cell", CORNERS, 12, 144),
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
