//! A board being drawn, and the random paths that are planted on it.

use std::sync::Arc;

use fastrand::Rng;
use itertools::iproduct;
use wordsearch_core::{Adjacency, Answer, Board, Question, WordList};

/// How much path-reversing work goes into shuffling a planted path.
const SHUFFLE_EFFORT: usize = 20_000_000;
/// How much may go into growing one. Words of some thousands of letters stay well below it.
const GROWTH_EFFORT: usize = 400_000_000;

/// An alphabet of a chosen size is the start of this.
pub(super) const ALPHABET: &[u8] =
    b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/// The dimensions of a generated case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub(super) rows: usize,
    pub(super) columns: usize,
    pub(super) length: usize,
    pub(super) letters: Option<usize>,
    pub(super) adjacency: Adjacency,
}

impl Size {
    /// A board with four neighbours, and a word of about `length` letters. For a family of lists,
    /// `length` is the number of words. A family may adjust the length to keep its character.
    pub const fn new(rows: usize, columns: usize, length: usize) -> Self {
        Self { rows, columns, length, letters: None, adjacency: Adjacency::Orthogonal }
    }

    /// The same size with other moves.
    #[must_use]
    pub const fn with_adjacency(self, adjacency: Adjacency) -> Self {
        Self { adjacency, ..self }
    }
}

/// A question about a drawn board, and its answer if the construction settles it.
pub(super) type Drawn = (Question, Option<Answer>);

pub(super) struct Canvas {
    pub(super) rows: usize,
    pub(super) columns: usize,
    /// The length asked for.
    pub(super) length: usize,
    pub(super) adjacency: Adjacency,
    /// One ASCII letter for each cell, at first all `a`.
    pub(super) cells: Vec<u8>,
    pub(super) dictionary: Arc<WordList>,
    /// The size of the alphabet, if one was asked for.
    pub(super) letters: Option<usize>,
    /// How the word was made, where a family's cases should say so in their names.
    pub(super) origin: Option<&'static str>,
    /// The letters that the board was filled from. Repeats make a letter more likely.
    bag: Vec<u8>,
    seed: u64,
    rng: Rng,
}

impl Canvas {
    pub(super) fn new(size: Size, seed: u64, dictionary: &Arc<WordList>) -> Self {
        let (rows, columns) = (size.rows.max(1), size.columns.max(1));
        Self {
            rows,
            columns,
            length: size.length.max(1),
            adjacency: size.adjacency,
            cells: vec![b'a'; rows * columns],
            dictionary: Arc::clone(dictionary),
            letters: size.letters,
            origin: None,
            bag: Vec::new(),
            seed,
            rng: Rng::with_seed(seed),
        }
    }

    pub(super) fn board(&self) -> Board {
        let board = Board::from_rows(self.cells.chunks(self.columns).map(String::from_utf8_lossy));
        board.expect("a canvas is a rectangle").with_adjacency(self.adjacency)
    }

    /// One of `options`, taken in turn by consecutive seeds.
    pub(super) fn variant<T: Copy>(&self, options: &[T]) -> T {
        options[(self.seed % options.len() as u64) as usize]
    }

    /// A random number below `limit`, the same on 32-bit and 64-bit machines.
    pub(super) fn below(&mut self, limit: usize) -> usize {
        self.rng.u32(..limit as u32) as usize
    }

    /// A random letter of the bag that the board was filled from.
    pub(super) fn letter(&mut self) -> u8 {
        let index = self.below(self.bag.len());
        self.bag[index]
    }

    /// The alphabet that was asked for, with each letter once, or else the family's `own` bag.
    pub(super) fn bag_or(&self, own: &[u8]) -> Vec<u8> {
        self.letters.map_or(own, |letters| &ALPHABET[..letters]).to_vec()
    }

    /// The size of the alphabet, though a small board may lack some of it.
    pub(super) fn alphabet_size(&self) -> usize {
        let is_used = |letter: &&u8| self.bag.contains(letter) || self.cells.contains(letter);
        self.letters.unwrap_or_else(|| ALPHABET.iter().filter(is_used).count())
    }

    pub(super) fn fill_from(&mut self, bag: Vec<u8>) {
        self.bag = bag;
        self.cells = (0..self.cells.len()).map(|_| self.letter()).collect();
    }

    pub(super) fn paint(&mut self, letter_at: impl Fn(usize, usize) -> u8) {
        let places = iproduct!(0..self.rows, 0..self.columns);
        self.cells = places.map(|(row, column)| letter_at(row, column)).collect();
    }

    /// The letters along a random path of the length asked for.
    pub(super) fn planted_word(&mut self) -> Vec<u8> {
        self.random_path(self.length).iter().map(|&cell| self.cells[cell]).collect()
    }

    /// The letters along a path that has also crawled about at its full length. A path that was
    /// only grown, or cut from a full one, lies in a tighter heap.
    pub(super) fn well_mixed_word(&mut self) -> Vec<u8> {
        let mut path = self.random_path(self.length);
        let mut is_used = vec![false; self.cells.len()];
        path.iter().for_each(|&cell| is_used[cell] = true);
        let length = path.len();
        for _ in 0..(4 * length).min(SHUFFLE_EFFORT / length) {
            self.extend_or_backbite(&mut path, &mut is_used);
            if path.len() > length {
                is_used[path.remove(0)] = false;
            }
            if self.rng.bool() {
                path.reverse();
            }
        }
        path.iter().map(|&cell| self.cells[cell]).collect()
    }

    /// A random self-avoiding path of `length` cells, or of all cells if there are fewer.
    pub(super) fn random_path(&mut self, length: usize) -> Vec<usize> {
        let cell_count = self.cells.len();
        let length = length.min(cell_count);
        // Growing into the last free cells takes very long, so a dense path is cut from a full one.
        let is_dense = length * 4 > cell_count * 3;
        let grown = if is_dense { None } else { self.grown_path(length) };
        let path = grown.unwrap_or_else(|| self.full_path());
        let start = self.below(path.len() - length + 1);
        path[start..][..length].to_vec()
    }

    /// A path grown from a random cell, unless that takes too long.
    fn grown_path(&mut self, length: usize) -> Option<Vec<usize>> {
        let mut path = vec![self.below(self.cells.len())];
        let mut is_used = vec![false; self.cells.len()];
        is_used[path[0]] = true;
        let mut effort_left = GROWTH_EFFORT;
        while path.len() < length {
            let effort = self.extend_or_backbite(&mut path, &mut is_used);
            effort_left = effort_left.checked_sub(effort)?;
        }
        Some(path)
    }

    /// A path through every cell. The larger the board, the more of its rows stay straight.
    fn full_path(&mut self) -> Vec<usize> {
        let cell_count = self.cells.len();
        let (mut path, mut is_used) = (Vec::from_iter(0..cell_count), vec![true; cell_count]);
        path.chunks_mut(self.columns).skip(1).step_by(2).for_each(<[usize]>::reverse);
        for _ in 0..(40 * cell_count).min(SHUFFLE_EFFORT / cell_count) {
            self.extend_or_backbite(&mut path, &mut is_used);
        }
        path
    }

    /// Steps from the end of the path to a random neighbour. If that is on the path already, the
    /// part after it is reversed, which gives the path a new end. Returns the cells moved.
    fn extend_or_backbite(&mut self, path: &mut Vec<usize>, is_used: &mut [bool]) -> usize {
        let moves = self.adjacency.moves();
        let (end, (down, right)) = (path[path.len() - 1], moves[self.below(moves.len())]);
        let row = (end / self.columns).wrapping_add_signed(down);
        let column = (end % self.columns).wrapping_add_signed(right);
        if row >= self.rows || column >= self.columns {
            path.reverse();
            return path.len();
        }
        let next = row * self.columns + column;
        if !std::mem::replace(&mut is_used[next], true) {
            path.push(next);
            return 1;
        }
        let bitten = path.iter().rposition(|&cell| cell == next).expect("a used cell is on it");
        path[bitten + 1..].reverse();
        if self.below(path.len().max(16)) < 8 {
            path.reverse();
        }
        path.len() - bitten
    }
}

pub(super) fn as_text(word: &[u8]) -> String {
    word.iter().copied().map(char::from).collect()
}

/// Asks whether `word` is on the board; `is_present` is the answer if it is known.
pub(super) fn find(word: &[u8], is_present: Option<bool>) -> Drawn {
    (Question::Find(as_text(word)), is_present.map(Answer::Present))
}
