//! The cells and the letters that a proof of absence is about.

use std::collections::HashSet;
use std::ops::Range;

use itertools::Itertools;
use serde::Serialize;
use wordsearch_core::{Board, Cell, Reason, letters};
use wordsearch_formats::excerpt;

use crate::window::Window;

/// The marks of a cell, as `pages/replay/painter.js` draws them. 0 is none.
const SHADED: u8 = 1;
const OTHER_COLOUR: u8 = 2;
const DOOR: u8 = 3;

/// A letter that the word holds more often than this makes floors, and not walls.
const MOST_USES_OF_A_WALL: usize = 3;

#[derive(Debug, Serialize)]
pub(crate) struct Proof {
    /// One for each cell of the window.
    marks: Vec<u8>,
    /// What the marks mean.
    legend: String,
    /// The part of the word.
    letters: Range<usize>,
}

impl Proof {
    /// `None` for a reason that is about no cells in particular.
    pub(crate) fn new(reason: &Reason, word: &str, window: &Window<'_>) -> Option<Self> {
        let board = window.board;
        let texts: Vec<&str> = board.symbol_texts().collect();
        let text = |cell| texts[board.symbol(cell).index()];
        let supply = |letter: &&str| board.cells().filter(|&cell| text(cell) == *letter).count();
        let (reason, by_colour) = match reason {
            Reason::Exhausted | Reason::Loops | Reason::DeadEnds => return None,
            Reason::EitherColour(both) => (&both[0], true),
            Reason::RunTooLong { .. } => (reason, !board.adjacency().has_diagonals()),
            _ => (reason, false),
        };
        let (mut shaded, part) = match reason {
            Reason::TooFewDoors { inside, cells, doors } => {
                return Some(Self::of_a_room(*inside, *cells, doors, word, window));
            }
            Reason::TooFewLetters { letter, .. } | Reason::Crowded { letter, .. } => {
                (vec![&**letter], 0..0)
            }
            Reason::NoCellLeft { position, letter } => (vec![&**letter], *position..position + 1),
            Reason::PieceAbsent { position, piece } => {
                let rarest = letters(piece).min_by_key(supply);
                (Vec::from_iter(rarest), *position..position + letters(piece).count())
            }
            Reason::RunTooLong { letters, .. } => (letters.iter().map(|it| &**it).collect(), 0..0),
            _ => (Vec::new(), 0..0),
        };
        shaded.sort_unstable();

        let is_run = matches!(reason, Reason::RunTooLong { .. });
        let is_shaded = |cell| shaded.contains(&text(cell));
        let mark = |cell| {
            let (row, column) = board.coordinates(cell);
            match is_shaded(cell) {
                false => 0,
                true if is_run && is_passage(board, cell, is_shaded) => DOOR,
                true if by_colour && (row + column) % 2 == 1 => OTHER_COLOUR,
                true => SHADED,
            }
        };
        let marks: Vec<u8> = window.cells().map(mark).collect();
        let names = shaded.iter().map(|letter| format!("“{}”", excerpt(letter, 12))).join(" or ");
        let sentences = [
            (marks.iter().any(|&mark| mark != 0), &*format!("Shaded cells hold {names}.")),
            (matches!(reason, Reason::PieceAbsent { .. }), "The piece would need one of them."),
            (marks.contains(&OTHER_COLOUR), "A path must take light and dark in turn."),
            (marks.contains(&DOOR), "It can pass an orange passage only once."),
        ];
        let legend = sentences.iter().filter_map(|(holds, text)| holds.then_some(text)).join(" ");
        // Positions count tiles, and the page counts letters.
        Some(Self { marks, legend, letters: if board.has_long_tiles() { 0..0 } else { part } })
    }

    fn of_a_room(
        inside: (usize, usize),
        size: usize,
        doors: &[(usize, usize)],
        word: &str,
        window: &Window<'_>,
    ) -> Self {
        let (board, uses) = (window.board, letters(word).counts());
        let is_floor = |text| uses.get(text).is_some_and(|&count| count > MOST_USES_OF_A_WALL);
        let floors: Vec<bool> = board.symbol_texts().map(is_floor).collect();
        let is_door = |cell| doors.contains(&board.coordinates(cell));

        let start = Vec::from_iter(board.cell_at(inside.0, inside.1));
        let (mut room, mut unseen) = (HashSet::<Cell>::from_iter(start.clone()), start.clone());
        while let Some(cell) = unseen.pop() {
            let open = board.neighbours(cell).filter(|&it| floors[board.symbol(it).index()]);
            unseen.extend(open.filter(|&it| !is_door(it) && room.insert(it)));
        }
        // Deduction may have closed the room by striking cells out, and then its shape is unknown.
        let (room, what) = match room.len() <= size {
            true => (room, "The room's floor"),
            false => (HashSet::from_iter(start), "One cell of the room"),
        };
        let mark =
            |cell| if is_door(cell) { DOOR } else { SHADED * u8::from(room.contains(&cell)) };
        let legend = format!("{what} is shaded, and its doors are orange.");
        Self { marks: window.cells().map(mark).collect(), legend, letters: 0..0 }
    }
}

/// Whether the only ways on from `cell` are two that face each other.
fn is_passage(board: &Board, cell: Cell, is_open: impl Fn(Cell) -> bool) -> bool {
    let ways = board.neighbours(cell).filter(|&next| is_open(next)).map(Cell::index);
    ways.collect_tuple().is_some_and(|(a, b)| a + b == 2 * cell.index())
}
