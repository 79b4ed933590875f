//! A board and a word as plain numbers, and small random changes to them.

use fastrand::Rng;
use wordsearch::{Adjacency, Board, Problem, Question};

/// Costly inputs use few letters: every further one is a way for a path to fail early.
const LETTERS: u8 = 5;

#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub(super) rows: usize,
    pub(super) columns: usize,
    pub(super) length: usize,
    pub(super) adjacency: Adjacency,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Input {
    cells: Vec<u8>,
    word: Vec<u8>,
}

impl Input {
    /// Mostly one letter, with others sprinkled in at a random rate.
    pub(super) fn random(shape: Shape, random: &mut Rng) -> Self {
        let (rate, letters) = (random.f64().powi(2) * 0.6, random.u8(2..=3));
        let mut letter = || if random.f64() < rate { random.u8(1..letters) } else { 0 };
        let cells = (0..shape.rows * shape.columns).map(|_| letter()).collect();
        let mut input = Self { cells, word: (0..shape.length).map(|_| letter()).collect() };
        input.add_rare_letter(random);
        input
    }

    pub(super) fn mutated(&self, shape: Shape, random: &mut Rng) -> Self {
        let mut input = self.clone();
        input.mutate(shape, random);
        // Some traps are only reached by several changes at once.
        while random.bool() {
            input.mutate(shape, random);
        }
        input
    }

    fn mutate(&mut self, shape: Shape, random: &mut Rng) {
        let cells = self.cells.len();
        let (cell, other_cell) = (random.usize(..cells), random.usize(..cells));
        let (place, other_place) = (random.usize(..shape.length), random.usize(..shape.length));
        match random.u8(..12) {
            0..3 => self.cells[cell] = self.word[place],
            3 => self.cells[cell] = random.u8(..LETTERS),
            4 | 5 => self.cells.swap(cell, other_cell),
            6 => {
                let neighbour = cell + if random.bool() { 1 } else { shape.columns };
                self.cells.swap(cell, neighbour % cells);
            }
            7 => self.word[place] = self.cells[cell],
            8 => self.word.swap(place, other_place),
            9 => self.word[place.min(other_place)..=place.max(other_place)].rotate_left(1),
            10 => self.word[place.min(other_place)..=place.max(other_place)].reverse(),
            _ => self.add_rare_letter(random),
        }
    }

    /// Adds to both the word and the board, so that counting letters still refutes nothing.
    fn add_rare_letter(&mut self, random: &mut Rng) {
        let letter = random.u8(1..LETTERS);
        let (cell, place) = (random.usize(..self.cells.len()), random.usize(..self.word.len()));
        (self.cells[cell], self.word[place]) = (letter, letter);
    }

    pub(super) fn problem(&self, shape: Shape) -> Problem {
        let text = |letters: &[u8]| String::from_iter(letters.iter().map(|&n| (b'a' + n) as char));
        let board = Board::from_rows(self.cells.chunks(shape.columns).map(text));
        let board = board.expect("the shape has at least one cell").with_adjacency(shape.adjacency);
        Problem::new(board, Question::Find(text(&self.word)))
    }
}
