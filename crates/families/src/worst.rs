//! The inputs that `wordsearch worst` found to cost each solver most, at 6×6 and 15 letters.
//!
//! The five plain searches share one input, as do their five `+prune` forms.

use wordsearch_formats::Case;

use super::canvas::{Canvas, Drawn, find};

pub(super) const NAME: &str = "worst";

pub(super) fn found_by_search() -> Vec<Case> {
    let lines = include_str!("worst.jsonl").lines();
    lines.map(|line| Case::from_line(line).expect("built-in cases are well formed")).collect()
}

/// The input found for `+prune`, at any size: the word ends in `aba`, and the only `b` has just
/// one `a` beside it.
pub(super) fn cornered_letter(canvas: &mut Canvas) -> Drawn {
    let board = canvas.board();
    canvas.cells[0] = b'b';
    for neighbour in board.cells().take(1).flat_map(|corner| board.neighbours(corner)).skip(1) {
        canvas.cells[neighbour.index()] = b'c';
    }
    let mut word = vec![b'a'; canvas.length.max(3) - 2];
    word.extend(b"ba");
    find(&word, Some(false))
}
