//! The jobs for one word, as a good engineer writes them without this project: the usual
//! recursion, which marks its path on a copy of the rows. The word must not be empty.

use std::borrow::Cow;

/// A byte for text in ASCII, and a `char` for any other. The default value marks a used cell.
pub trait Letter: Copy + Eq + Default + Into<u32> + 'static {
    /// The letters of `text`, copied only if they must be.
    fn of(text: Cow<'_, str>) -> Cow<'_, [Self]>;

    /// A copy of the letters of `text`.
    fn all_of(text: &str) -> Vec<Self> {
        Self::of(text.into()).into_owned()
    }
}

impl Letter for u8 {
    #[inline]
    fn of(text: Cow<'_, str>) -> Cow<'_, [u8]> {
        match text {
            Cow::Borrowed(text) => text.as_bytes().into(),
            Cow::Owned(text) => text.into_bytes().into(),
        }
    }
}

impl Letter for char {
    #[inline]
    fn of(text: Cow<'_, str>) -> Cow<'_, [char]> {
        let mut letters = Vec::with_capacity(text.len());
        letters.extend(text.chars());
        letters.into()
    }
}

/// LeetCode 79 for rows of ASCII.
pub fn exist(rows: &[impl AsRef<str>], word: &str) -> bool {
    let board = &mut Vec::from_iter(rows.iter().map(|row| u8::all_of(row.as_ref())));
    find::<u8, false>(board, word.as_bytes())
}

/// Whether the word is there. `KING` adds the diagonal moves.
pub fn find<T: Letter, const KING: bool>(board: &mut [Vec<T>], word: &[T]) -> bool {
    search::<T, KING>(board, word, &mut |_, _, _| {}, &mut || true)
}

/// The same with the two popular tricks: count the letters, and start from the rarer end.
pub fn find_with_tricks<T: Letter, const KING: bool>(board: &mut [Vec<T>], word: &mut [T]) -> bool {
    // Letters that share their low byte are counted together, which is sound and needs no map.
    let slot = |letter: T| usize::from(letter.into() as u8);
    let mut supply = [0_i32; 256];
    board.iter().for_each(|row| row.iter().for_each(|&letter| supply[slot(letter)] += 1));
    if supply[slot(word[word.len() - 1])] < supply[slot(word[0])] {
        word.reverse();
    }
    word.iter().for_each(|&letter| supply[slot(letter)] -= 1);
    word.iter().all(|&letter| supply[slot(letter)] >= 0) && find::<T, KING>(board, word)
}

/// How many paths spell the word.
pub fn count<T: Letter, const KING: bool>(board: &mut [Vec<T>], word: &[T]) -> u64 {
    let mut count = 0;
    search::<T, KING>(board, word, &mut |_, _, _| {}, &mut || {
        count += 1;
        false
    });
    count
}

/// Passes each path to `on_path`, as the numbers of its cells.
pub fn every_path<T: Letter, const KING: bool>(
    board: &mut [Vec<T>],
    word: &[T],
    mut on_path: impl FnMut(&[std::cell::Cell<usize>]),
) {
    let (path, columns) = (vec![std::cell::Cell::new(0); word.len()], board[0].len());
    let enter = &mut |left: usize, row, column| path[word.len() - left].set(row * columns + column);
    search::<T, KING>(board, word, enter, &mut || {
        on_path(&path);
        false
    });
}

/// `enter` is told of each cell that is taken, and how many letters were left. `is_enough` is
/// asked at the end of each path.
fn search<T: Letter, const KING: bool>(
    board: &mut [Vec<T>],
    word: &[T],
    enter: &mut impl FnMut(usize, usize, usize),
    is_enough: &mut impl FnMut() -> bool,
) -> bool {
    (0..board.len()).any(|row| {
        (0..board[row].len()).any(|column| {
            board[row][column] == word[0]
                && spells::<T, KING>(board, row, column, word, enter, is_enough)
        })
    })
}

/// The cell holds the first letter of `word`.
fn spells<T: Letter, const KING: bool>(
    board: &mut [Vec<T>],
    row: usize,
    column: usize,
    word: &[T],
    enter: &mut impl FnMut(usize, usize, usize),
    is_enough: &mut impl FnMut() -> bool,
) -> bool {
    enter(word.len(), row, column);
    let rest = &word[1..];
    let Some(next) = rest.first() else { return is_enough() };
    board[row][column] = T::default();
    let mut goes_on = |down: isize, right: isize| {
        let (row, column) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
        board.get(row).and_then(|cells| cells.get(column)) == Some(next)
            && spells::<T, KING>(board, row, column, rest, enter, is_enough)
    };
    let found = goes_on(1, 0)
        || goes_on(0, 1)
        || goes_on(-1, 0)
        || goes_on(0, -1)
        || KING && (goes_on(1, 1) || goes_on(-1, 1) || goes_on(-1, -1) || goes_on(1, -1));
    board[row][column] = word[0];
    found
}
