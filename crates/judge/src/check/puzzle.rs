//! A problem as plain letters, easy to make and to take apart.

use std::sync::Arc;

use itertools::Itertools;
use wordsearch::{
    Adjacency, Answer, Auto, Board, Budget, Folding, Problem, Question, Solution, WordList,
};
use wordsearch_families::oracle::Oracle;

use crate::outside::Method;

/// The longest list that LeetCode 212 allows.
pub(super) const MOST_WORDS: usize = 30_000;
/// The oracle is asked while it needs no more partial paths than this.
const ORACLE_PATHS: usize = 20_000;
const LONGEST_LIST_FOR_ORACLE: usize = 1000;
const MOST_CELLS_FOR_ORACLE: usize = 64;
/// What the best solver gets for a puzzle that is too much for the oracle.
const STEPS_FOR_AUTO: u64 = 100_000_000;

/// The problem that the solver under test claims to solve.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Variant {
    pub(super) lists: bool,
    pub(super) adjacency: Adjacency,
}

impl Variant {
    pub(super) fn method(self) -> Method {
        if self.lists { Method::FindWords } else { Method::Exist }
    }

    /// The longest side and the longest word that LeetCode 212 or 79 allows.
    pub(super) fn judge_limits(self) -> (usize, usize) {
        if self.lists { (12, 10) } else { (6, 15) }
    }
}

/// Whether LeetCode could ask `problem`: English letters, one to a tile, and four neighbours.
///
/// For one word (problem 79), the board is at most 6×6 and the word has 1 to 15 letters. For a list
/// (problem 212), the board is at most 12×12, with 1 to 30,000 words of 1 to 10 letters, all in
/// lower case.
pub fn is_within_leetcode_limits(problem: &Problem) -> bool {
    let board = problem.board();
    let lists = matches!(problem.question(), Question::Words(_));
    let variant = Variant { lists, adjacency: board.adjacency() };
    !variant.adjacency.has_diagonals()
        && board.rows().max(board.columns()) <= variant.judge_limits().0
        && Puzzle::from_problem(problem).is_some_and(|puzzle| {
            puzzle.is_judge_size(variant)
                && (1..=MOST_WORDS).contains(&puzzle.words.len())
                && (!lists || puzzle.letters().all(|letter| letter.is_ascii_lowercase()))
        })
}

/// ASCII letters only. Unless the rules ask for lists, there is exactly one word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Puzzle {
    pub(super) rows: Vec<Vec<u8>>,
    pub(super) words: Vec<Vec<u8>>,
}

impl Puzzle {
    pub(super) fn new(
        rows: impl IntoIterator<Item = impl AsRef<[u8]>>,
        words: impl IntoIterator<Item = impl AsRef<[u8]>>,
    ) -> Self {
        Self {
            rows: rows.into_iter().map(|row| row.as_ref().to_vec()).collect(),
            words: words.into_iter().map(|word| word.as_ref().to_vec()).collect(),
        }
    }

    /// `problem`, if it holds nothing but English letters, one to a tile.
    pub(super) fn from_problem(problem: &Problem) -> Option<Self> {
        let rows = problem.board().tile_rows().map(Iterator::collect::<String>);
        let puzzle = match problem.question() {
            Question::Find(word) => Self::new(rows, [word]),
            Question::Words(list) => Self::new(rows, list.iter()),
            _ => return None,
        };
        let is_english = puzzle.letters().all(|letter| letter.is_ascii_alphabetic());
        (is_english && !problem.board().has_long_tiles()).then_some(puzzle)
    }

    pub(super) fn is_judge_size(&self, variant: Variant) -> bool {
        let (side, length) = variant.judge_limits();
        self.rows.len().max(self.rows[0].len()) <= side
            && self.words.iter().all(|word| (1..=length).contains(&word.len()))
    }

    pub(super) fn letters(&self) -> impl Iterator<Item = u8> {
        self.rows.iter().chain(&self.words).flatten().copied()
    }

    pub(super) fn map_letters(mut self, change: impl Fn(u8) -> u8) -> Self {
        let letters = self.rows.iter_mut().chain(&mut self.words).flatten();
        letters.for_each(|letter| *letter = change(*letter));
        self
    }

    /// The puzzles that ask the same within the judge's promises for `variant`: one word at a time,
    /// or a list in lower case with no repeats.
    pub(super) fn fitted(self, variant: Variant) -> Vec<Self> {
        if !variant.lists {
            return self.words.iter().map(|word| Self::new(&self.rows, [word])).collect();
        }
        let puzzle = self.map_letters(|letter| letter.to_ascii_lowercase());
        vec![Self { words: puzzle.words.into_iter().unique().collect(), rows: puzzle.rows }]
    }

    pub(super) fn board(&self, variant: Variant) -> Board {
        let board = Board::from_rows(self.rows.iter().map(|row| String::from_utf8_lossy(row)));
        board.expect("a puzzle is a rectangle with a cell").with_adjacency(variant.adjacency)
    }

    pub(super) fn texts(&self) -> impl Iterator<Item = String> {
        self.words.iter().map(|word| String::from_utf8_lossy(word).into_owned())
    }

    pub(super) fn problem(&self, variant: Variant) -> Problem {
        let question = match variant.lists {
            true => Question::Words(Arc::new(WordList::new(self.texts(), Folding::EXACT))),
            false => Question::Find(self.texts().collect()),
        };
        Problem::new(self.board(variant), question)
    }

    /// The oracle's answer, if plain backtracking has few paths to try.
    pub(super) fn quick_answer(&self, variant: Variant) -> Option<Answer> {
        let (oracle, mut present) = (Oracle::new(&self.board(variant)), Vec::new());
        for word in self.texts().sorted() {
            if !oracle.paths_within(&word, ORACLE_PATHS)?.is_empty() {
                present.push(word);
            }
        }
        let is_present = !present.is_empty();
        Some(if variant.lists { Answer::Words(present) } else { Answer::Present(is_present) })
    }

    /// The right answer, unless it is too hard to find quickly.
    pub(super) fn answer(&self, variant: Variant) -> Option<Answer> {
        let is_small = self.rows.len() * self.rows[0].len() <= MOST_CELLS_FOR_ORACLE
            && self.words.len() <= LONGEST_LIST_FOR_ORACLE;
        let quick = is_small.then(|| self.quick_answer(variant)).flatten();
        quick.or_else(|| solve(&self.problem(variant)).answer().ok())
    }
}

/// What the best solver says.
pub(super) fn solve(problem: &Problem) -> Solution {
    problem.solve(&Auto::new(), &mut Budget::unlimited().with_steps(STEPS_FOR_AUTO).start())
}
