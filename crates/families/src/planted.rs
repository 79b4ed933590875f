//! Long words on random boards. Most are planted, and so are known to be there.

use super::canvas::{Canvas, Drawn, find};
use super::sampled;

pub(super) fn few_letters(canvas: &mut Canvas) -> Drawn {
    canvas.fill_from(canvas.bag_or(canvas.variant(&[b"ab".as_slice(), b"ab", b"abc"])));
    find(&canvas.planted_word(), Some(true))
}

pub(super) fn skewed(canvas: &mut Canvas) -> Drawn {
    let percent_common = canvas.variant(&[85, 95, 99, 70, 90]);
    let rare = canvas.bag_or(b"abcd").split_off(1);
    let common = vec![b'a'; rare.len() * percent_common];
    canvas.fill_from([common, rare.repeat(100 - percent_common)].concat());
    find(&canvas.planted_word(), Some(true))
}

/// The last variant swaps two letters, which counting letters cannot notice.
pub(super) fn packed(canvas: &mut Canvas) -> Drawn {
    canvas.fill_from(canvas.bag_or(canvas.variant(&[b"ab".as_slice(), b"ab", b"abc", b"ab"])));
    let swaps = canvas.variant(&[false, false, false, true]);
    let mut word = canvas.planted_word();
    if swaps {
        let places = [(); 2].map(|()| canvas.below(word.len()));
        word.swap(places[0], places[1]);
    }
    find(&word, (!swaps).then_some(true))
}

pub(super) fn snake(canvas: &mut Canvas) -> Drawn {
    canvas.cells.fill(b'b');
    let path = canvas.random_path(canvas.length);
    path.iter().for_each(|&cell| canvas.cells[cell] = b'a');
    find(&vec![b'a'; path.len()], Some(true))
}

/// Either the word is read off a board of large patches, or it is written onto a random board.
pub(super) fn runs(canvas: &mut Canvas) -> Drawn {
    let bag = canvas.bag_or(b"abc");
    if canvas.variant(&[true, false]) {
        let (side, columns) = (3 + canvas.below(6), canvas.columns);
        canvas.fill_from(bag);
        let patches = canvas.cells.clone();
        canvas.paint(|row, column| patches[row / side * columns + column / side]);
        return find(&canvas.planted_word(), Some(true));
    }
    canvas.fill_from(bag);
    let (mut word, mut letter) = (Vec::new(), b'a');
    for cell in canvas.random_path(canvas.length) {
        if canvas.below(20) == 0 {
            letter = canvas.letter();
        }
        canvas.cells[cell] = letter;
        word.push(letter);
    }
    find(&word, Some(true))
}

/// A chessboard, stripes or diagonals, with one cell in fifty spoiled.
pub(super) fn periodic(canvas: &mut Canvas) -> Drawn {
    let (period, column_weight) = canvas.variant(&[(2, 1), (2, 0), (3, 1)]);
    canvas.paint(|row, column| b"abc"[(row + column * column_weight) % period]);
    for _ in 0..canvas.cells.len() / 50 {
        let cell = canvas.below(canvas.cells.len());
        canvas.cells[cell] = b'd';
    }
    find(&canvas.planted_word(), Some(true))
}

pub(super) fn unplanted(canvas: &mut Canvas) -> Drawn {
    sampled::random_from(canvas.variant(&[b"ab".as_slice(), b"aaab", b"aaaaaabc"]), canvas)
}
