//! Boards and words drawn at random, with no solver in mind.

use super::canvas::{Canvas, Drawn, Size, find};

/// Equally likely letters, for the board and for the word.
pub(super) fn random(canvas: &mut Canvas) -> Drawn {
    random_from(b"abc", canvas)
}

pub(super) fn random_from(bag: &[u8], canvas: &mut Canvas) -> Drawn {
    canvas.fill_from(canvas.bag_or(bag));
    find(&Vec::from_iter((0..canvas.length).map(|_| canvas.letter())), None)
}

/// Equally likely letters, and a word that is read off a random path.
pub(super) fn planted(canvas: &mut Canvas) -> Drawn {
    canvas.fill_from(canvas.bag_or(b"abc"));
    find(&canvas.well_mixed_word(), Some(true))
}

/// The census's mixes of letters: the weight of `a`, of `b` and so on.
const MIXES: [&[usize]; 9] =
    [&[97, 3], &[9, 1], &[3, 1], &[1; 2], &[8, 1, 1], &[1; 3], &[1; 4], &[1; 6], &[1; 26]];
const SHORTEST_SIDE: f64 = 5.0;
const LONGEST_SIDE: f64 = 200.0;
const LONGEST_WORD: usize = 1000;

/// The size of one case of the census, unless `shape` or `length` hold that part still.
///
/// Each side is log-uniform, three boards in five are square, and one in five has eight
/// neighbours. The word takes 5% to 100% of the cells, or of the longest word if that is less.
pub(super) fn census_size(seed: u64, shape: Option<(usize, usize)>, length: Option<usize>) -> Size {
    // Another stream than the one that draws the letters.
    let mut rng = fastrand::Rng::with_seed(!seed);
    let mut side = || (SHORTEST_SIDE * (LONGEST_SIDE / SHORTEST_SIDE).powf(rng.f64())).round();
    let (one, other) = (side() as usize, side() as usize);
    let (mut rows, mut columns) = shape.unwrap_or((one, if rng.f64() < 0.6 { one } else { other }));
    while shape.is_none() && length > Some(rows * columns) {
        (rows, columns) = (rows + 1, columns + 1);
    }
    let share = 0.05 + 0.95 * rng.f64();
    let drawn_length = ((rows * columns).min(LONGEST_WORD) as f64 * share).round() as usize;
    let size = Size::new(rows, columns, length.unwrap_or(drawn_length.max(1)));
    if rng.f64() < 0.2 { size.with_adjacency(wordsearch_core::Adjacency::King) } else { size }
}

pub(super) fn census(canvas: &mut Canvas) -> Drawn {
    let weights = MIXES[canvas.below(MIXES.len())];
    let mix: Vec<u8> = (b'a'..).zip(weights).flat_map(|(letter, &n)| vec![letter; n]).collect();
    canvas.fill_from(canvas.bag_or(&mix));
    let origin = canvas.variant(&["planted", "swapped", "drawn"]);
    canvas.origin = Some(origin);
    if origin == "drawn" {
        // The board's own letters, so that counting letters refutes nothing.
        let mut left = canvas.cells.clone();
        let length = canvas.length.min(left.len());
        let word = (0..length).map(|_| left.swap_remove(canvas.below(left.len())));
        return find(&Vec::from_iter(word), None);
    }
    let mut word = canvas.well_mixed_word();
    if origin == "planted" {
        return find(&word, Some(true));
    }
    let first = canvas.below((word.len() - 1).max(1));
    let second = (first + 1).min(word.len() - 1);
    word.swap(first, second);
    find(&word, (word[first] == word[second]).then_some(true))
}
