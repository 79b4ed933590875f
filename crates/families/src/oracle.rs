//! Brute force, written to be plainly right.
//!
//! It shares no code with the solvers: it matches the tiles' text, not symbols, does its own
//! geometry, and grows all partial paths one tile at a time instead of backtracking. It takes its
//! letters straight from the Unicode crates, without the board's short cuts.

use std::collections::{BTreeSet, VecDeque};

use caseless::Caseless;
use itertools::iproduct;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;
use wordsearch_core::{Answer, Board, Cell, Folding, Problem, Question};

/// The right answer. It keeps every partial path, so give it only small problems.
pub fn solve(problem: &Problem) -> Answer {
    let board = problem.board();
    match problem.question() {
        Question::Find(word) => Answer::Present(first_path(board, word).is_some()),
        Question::Count(word) => Answer::Count((paths(board, word).len() as u64).into()),
        Question::Words(list) => {
            let present = list.iter().filter(|word| first_path(board, word).is_some());
            Answer::Words(BTreeSet::from_iter(present).into_iter().map(String::from).collect())
        }
        other => panic!("this version of the oracle cannot answer {other:?}"),
    }
}

/// The least path that spells `word`, comparing cell by cell.
pub fn first_path(board: &Board, word: &str) -> Option<Vec<Cell>> {
    paths(board, word).into_iter().next()
}

/// Every path that spells `word`, sorted.
pub fn paths(board: &Board, word: &str) -> Vec<Vec<Cell>> {
    paths_within(board, word, usize::MAX).expect("memory runs out before the limit")
}

/// As [`paths`], or `None` if that means looking at more than `limit` partial paths.
pub fn paths_within(board: &Board, word: &str, limit: usize) -> Option<Vec<Vec<Cell>>> {
    Oracle::new(board).paths_within(word, limit)
}

/// The letters of `text`, in the form that is compared.
pub fn letters(text: &str, folding: Folding) -> Vec<String> {
    let folded: String = match (folding.ignores_accents(), folding.ignores_case()) {
        // Unicode does not say what an accent is, so only the library can.
        (true, _) => folding.apply(text).into_owned(),
        (false, true) => text.nfd().default_case_fold().nfc().collect(),
        (false, false) => text.nfc().collect(),
    };
    folded.graphemes(true).map(String::from).collect()
}

/// A board whose tiles are read once, for many words.
#[derive(Clone, Debug)]
pub struct Oracle {
    folding: Folding,
    /// The letters of each cell.
    tiles: Vec<Vec<String>>,
    neighbours: Vec<Vec<usize>>,
}

impl Oracle {
    /// Reads the board.
    pub fn new(board: &Board) -> Self {
        let (folding, rows, columns) = (board.folding(), board.rows(), board.columns());
        let near = |place: usize, count: usize| place.saturating_sub(1)..count.min(place + 2);
        let neighbours = (0..rows * columns).map(|cell| {
            let (row, column) = (cell / columns, cell % columns);
            let block = iproduct!(near(row, rows), near(column, columns));
            let touches = |&(r, c): &(usize, usize)| match r.abs_diff(row) + c.abs_diff(column) {
                2 => board.adjacency().has_diagonals(),
                distance => distance == 1,
            };
            block.filter(touches).map(|(r, c)| r * columns + c).collect()
        });
        let tiles = board.cells().map(|cell| letters(board.tile(cell), folding)).collect();
        Self { folding, tiles, neighbours: neighbours.collect() }
    }

    /// As [`paths_within`], on this board.
    pub fn paths_within(&self, word: &str, mut limit: usize) -> Option<Vec<Vec<Cell>>> {
        let (word, anywhere) = (letters(word, self.folding), Vec::from_iter(0..self.tiles.len()));
        let mut complete = Vec::new();
        let mut partial = VecDeque::from([(Vec::<Cell>::new(), &word[..])]);
        while let Some((path, unspelled)) = partial.pop_front() {
            if unspelled.is_empty() {
                complete.push(path);
                continue;
            }
            for &next in path.last().map_or(&anywhere, |last| &self.neighbours[last.index()]) {
                if let Some(rest) = unspelled.strip_prefix(&self.tiles[next][..])
                    && !path.contains(&Cell::new(next))
                {
                    limit = limit.checked_sub(1)?;
                    partial.push_back(([&path[..], &[Cell::new(next)]].concat(), rest));
                }
            }
        }
        complete.sort();
        Some(complete)
    }
}
