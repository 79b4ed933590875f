//! Drops words before the tree is built, for holding three letters that no path spells.

use wordsearch_core::{Board, Meter, Stop};

use crate::alphabet::{Alphabet, BLANK, Code};
use crate::coded_board::{CodedBoard, Grid};

/// A larger board spells nearly every three letters, and a smaller one is sifted in no time.
const MOST_CELLS: usize = 4096;
const FEW_CELLS: usize = 144;

/// Longer tiles would take long to read, and let most words through.
const LONGEST_TILE: usize = 8;

/// Stands for the letters before a word's first.
const START: usize = BLANK as usize + 1;

/// For every two letters, the set of those that follow them on some path. Rare letters that share
/// an escape count as one, which lets more words through and never fewer.
pub(crate) struct Sieve {
    following: [[u32; START + 1]; START + 1],
    most_letters: usize,
}

impl Sieve {
    /// The sieve for a board, unless it would take longer to make than it saves.
    pub(crate) fn new(
        board: &Board,
        coded: &CodedBoard,
        words: usize,
        meter: &mut Meter,
    ) -> Result<Option<Self>, Stop> {
        if board.cell_count() > words.clamp(FEW_CELLS, MOST_CELLS) {
            return Ok(None);
        }
        let longest_tile = coded.tails().map(|(_, tail)| 1 + tail.len()).max().unwrap_or(1);
        if longest_tile > LONGEST_TILE {
            return Ok(None);
        }
        let (mut grid, moves) = (Grid::default(), board.adjacency().moves());
        grid.load(coded, meter)?;
        let (mut following, stride) = ([[0; START + 1]; START + 1], grid.stride as isize);
        for (place, &middle) in grid.codes.iter().enumerate().filter(|(_, code)| **code != BLANK) {
            let neighbours = moves
                .iter()
                .map(|(down, right)| grid.codes[place.wrapping_add_signed(down * stride + right)]);
            let (once, twice) = neighbours
                .clone()
                .map(set_of)
                .fold((0, 0), |(once, twice), bit| (once | bit, twice | once & bit));
            following[START][START] |= set_of(middle);
            following[START][usize::from(middle)] |= once;
            for first in neighbours {
                // A path cannot go back to the cell that it came from.
                following[usize::from(first)][usize::from(middle)] |= once & !set_of(first) | twice;
            }
        }
        if board.has_long_tiles() {
            // Any three letters pass if one of them may be part of a tile such as `qu`.
            let codes =
                coded.tails().flat_map(|(cell, tail)| tail.iter().chain([&coded.heads[cell]]));
            let in_tiles = codes.fold(0, |set, &code| set | set_of(code));
            for (first, row) in (0..).zip(&mut following) {
                for (second, thirds) in (0..).zip(row) {
                    let passes_all = (set_of(first) | set_of(second)) & in_tiles != 0;
                    *thirds |= if passes_all { u32::MAX } else { in_tiles };
                }
            }
        }
        let runs = following[..START - 1].iter().flat_map(|row| &row[..START - 1]);
        let runs: u32 = runs.map(|thirds| thirds.count_ones()).sum();
        let stops_some = board.has_long_tiles() || runs < coded.code_set().count_ones().pow(3);
        Ok(stops_some
            .then_some(Self { following, most_letters: longest_tile * board.cell_count() }))
    }

    /// Whether the word may be on the board.
    #[inline]
    pub(crate) fn passes(
        &self,
        mut letters: impl Iterator<Item = usize>,
        alphabet: &Alphabet,
    ) -> bool {
        let (mut first, mut second, mut length) = (START, START, 0);
        let mut follows = |letter: usize| {
            let (following, third) = (self.following[first][second], alphabet.head(letter));
            (first, second, length) = (second, third.into(), length + 1);
            following & set_of(third) != 0
        };
        // Most words fail within five letters, and which one fails is too hard a branch to guess.
        letters.by_ref().take(5).fold(true, |all, letter| all & follows(letter))
            && letters.all(follows)
            && length <= self.most_letters
    }
}

/// The set of one code, which is empty for a blank.
#[inline]
fn set_of(code: Code) -> u32 {
    (1_u64 << code) as u32
}
