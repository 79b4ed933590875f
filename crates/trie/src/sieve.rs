//! Drops words before the tree is built, for holding three letters that no path spells.

use wordsearch_core::Board;

use crate::alphabet::{Alphabet, BLANK, Code};
use crate::coded_board::CodedBoard;

/// A larger board holds nearly every three letters, so sifting would be wasted on it.
const MOST_CELLS: usize = 4096;

/// Stands for the letters before a word's first.
const START: Code = BLANK + 1;

const CODES: usize = START as usize + 1;

/// For every two letters, the set of those that follow them on some path. Rare letters count as
/// one, which lets more words through and never fewer.
pub(crate) struct Sieve {
    following: [[u64; CODES]; CODES],
}

impl Sieve {
    /// The sieve for a board, if it is small and has one letter in each cell.
    pub(crate) fn new(board: &Board, coded: &CodedBoard) -> Option<Self> {
        if board.cell_count() > MOST_CELLS || board.has_long_tiles() {
            return None;
        }
        let mut following = [[0; CODES]; CODES];
        let start = usize::from(START);
        for cell in board.cells().filter(|cell| coded.heads[cell.index()] != BLANK) {
            let middle = usize::from(coded.heads[cell.index()]);
            let (mut once, mut twice) = (0_u64, 0_u64);
            for neighbour in board.neighbours(cell) {
                let bit = 1 << coded.heads[neighbour.index()] & !(1 << BLANK);
                twice |= once & bit;
                once |= bit;
            }
            following[start][start] |= 1 << middle;
            following[start][middle] |= once;
            let mut firsts = once;
            while firsts != 0 {
                // A path cannot go back to the cell that it came from.
                let first = firsts.trailing_zeros();
                following[first as usize][middle] |= once & !(1 << first) | twice;
                firsts &= firsts - 1;
            }
        }
        Some(Self { following })
    }

    /// Whether the word may be on the board.
    #[inline]
    pub(crate) fn passes(&self, letters: impl Iterator<Item = usize>, alphabet: &Alphabet) -> bool {
        let (mut first, mut second) = (START, START);
        for (length, third) in letters.map(|letter| alphabet.head(letter)).enumerate() {
            let following = self.following[usize::from(first)][usize::from(second)];
            if following >> third & 1 == 0 || length == MOST_CELLS {
                return false;
            }
            (first, second) = (second, third);
        }
        true
    }
}
