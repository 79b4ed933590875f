//! Words at the places that a fast search treats apart: the ends of rows, the ends of the board,
//! and the boundaries between one vector of cells and the next.

use fastrand::Rng;
use wordsearch_core::{Adjacency, Board, Problem, Question};

/// The widths of vectors and of bit masks, in cells.
const VECTOR_WIDTHS: [usize; 4] = [16, 32, 64, 128];

/// Each problem has a few of a word's letters, on a board of a letter that is not in the word.
pub(super) fn problems(seed: u64) -> impl Iterator<Item = Problem> {
    let mut rng = Rng::with_seed(seed);
    std::iter::repeat_with(move || problem(&mut rng))
}

fn problem(rng: &mut Rng) -> Problem {
    let near_a_vector = |rng: &mut Rng| VECTOR_WIDTHS[rng.usize(..4)] + rng.usize(..5) - 2;
    let (rows, columns) = match rng.u8(..3) {
        0 => (rng.usize(1..=4), near_a_vector(rng)),
        1 => (near_a_vector(rng), rng.usize(1..=4)),
        _ => (rng.usize(1..=12), rng.usize(1..=12)),
    };
    let adjacency = if rng.bool() { Adjacency::King } else { Adjacency::Orthogonal };
    // The lowest and highest ASCII could pass for padding, and `é` takes the route of symbols.
    let alphabet = [['a', 'b', 'c'], ['a', '\0', '\x7f'], ['a', 'b', 'é']][rng.usize(..3)];
    let word = Vec::from_iter((0..rng.usize(1..=6)).map(|_| alphabet[rng.usize(..3)]));

    let mut cells = vec!['.'; rows * columns];
    let mut index = match rng.u8(..4) {
        0 => rng.usize(..rows) * columns,
        1 => rng.usize(..rows) * columns + columns - 1,
        2 => [0, cells.len() - 1][rng.usize(..2)],
        _ => near_a_vector(rng) % cells.len(),
    };
    for &letter in &word {
        cells[index] = letter;
        // Moving by the cell's number runs off the end of a row, which a path may not do.
        let moves = adjacency.moves().iter().map(|(down, right)| down * columns as isize + right);
        let next = moves.filter_map(|distance| index.checked_add_signed(distance));
        let free = Vec::from_iter(next.filter(|&next| cells.get(next) == Some(&'.')));
        index = rng.choice(free).unwrap_or(index);
    }
    let board = Board::from_rows(cells.chunks(columns).map(String::from_iter));
    let board = board.expect("the rows are alike").with_adjacency(adjacency);
    let question = if rng.u8(..4) == 0 { Question::Count } else { Question::Find };
    Problem::new(board, question(String::from_iter(word)))
}
