//! Boards built so that one argument decides the word, with words just either side of it.

use super::canvas::{Canvas, Drawn, find};

fn run(length: usize) -> Vec<u8> {
    vec![b'a'; length]
}

/// `b`, a run and `c`, with the board's only `b` and `c` at the ends of a planted path.
/// The second variant drops one letter, which with four neighbours puts `c` on the wrong colour.
pub(super) fn parity(canvas: &mut Canvas) -> Drawn {
    let path = canvas.random_path(canvas.length);
    canvas.cells[path[0]] = b'b';
    canvas.cells[path[path.len() - 1]] = b'c';
    let mut word: Vec<u8> = path.iter().map(|&cell| canvas.cells[cell]).collect();
    if word.len() < 3 || canvas.variant(&[true, false]) {
        return find(&word, Some(true));
    }
    word.remove(1);
    find(&word, (!canvas.adjacency.has_diagonals()).then_some(false))
}

/// Far-apart copies of a loop that starts and ends on one `b`, between two long runs.
pub(super) fn reuse(canvas: &mut Canvas) -> Drawn {
    let (stamp, piece) =
        canvas.variant(&[([b"bc", b"aa"], &b"bcb"[..]), ([b"bc", b"ed"], b"bcdeb")]);
    let spacing = 4 + canvas.below(8);
    canvas.paint(|row, column| match [row, column].map(|at| (at + spacing - 1) % spacing) {
        [row @ 0..2, column @ 0..2] => stamp[row][column],
        _ => b'a',
    });
    let side = run(canvas.length.saturating_sub(piece.len()) / 2);
    find(&[&side, piece, &side].concat(), Some(false))
}

/// Five rooms in a cross, joined by single doors. A path holds at most three rooms and two
/// doors; the word is one longer than that, or a little shorter.
pub(super) fn rooms(canvas: &mut Canvas) -> Drawn {
    let (height, width) = (canvas.rows.saturating_sub(2) / 3, canvas.columns.saturating_sub(2) / 3);
    if height == 0 || width == 0 {
        return super::everyday::one_letter(canvas);
    }
    let band = |at: usize, side: usize| {
        (at % (side + 1) < side && at < 3 * (side + 1)).then_some(at / (side + 1))
    };
    canvas.paint(|row, column| match (band(row, height), band(column, width)) {
        (Some(1), Some(_)) | (Some(_), Some(1)) => b'a',
        _ => b'b',
    });
    for wall in [1, 2] {
        let (row, column) = (height + 1 + canvas.below(height), width + 1 + canvas.below(width));
        canvas.cells[(wall * (height + 1) - 1) * canvas.columns + column] = b'a';
        canvas.cells[row * canvas.columns + wall * (width + 1) - 1] = b'a';
    }
    let bound = 3 * height * width + 2;
    if canvas.variant(&[true, false]) {
        // With eight neighbours, two doors at one corner lead past the middle room.
        find(&run(bound + 1), (!canvas.adjacency.has_diagonals()).then_some(false))
    } else {
        find(&run(bound - bound / 20), None)
    }
}

/// Holes on one colour only. A path alternates colours, so it strands cells of the other;
/// the word is one longer than that allows, or a little shorter.
pub(super) fn colours(canvas: &mut Canvas) -> Drawn {
    let is_dark = |cell: &usize| (cell / canvas.columns + cell % canvas.columns) % 2 == 1;
    let mut scarce = Vec::from_iter((0..canvas.cells.len()).filter(is_dark));
    for _ in 0..(scarce.len() / 20 + 2).min(scarce.len()) {
        let hole = scarce.swap_remove(canvas.below(scarce.len()));
        canvas.cells[hole] = b'b';
    }
    let bound = 2 * scarce.len() + 1;
    if canvas.variant(&[true, false]) {
        return find(&run(bound + 1), (!canvas.adjacency.has_diagonals()).then_some(false));
    }
    find(&run(bound - bound / 60), None)
}
