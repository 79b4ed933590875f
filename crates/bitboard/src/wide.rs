//! A board of any size. Masks cover only the cells around the path's end.
//!
//! A mask of the whole board for each letter would cost more to build than most searches take,
//! and too much memory when there are many letters. So a mask here has one bit for each
//! direction, and is made when it is needed, without branching on the letters.

use wordsearch_core::{Board, Cell, Symbol};

use crate::bits::Bits;
use crate::search::Layout;

const BLOCK: usize = u64::WIDTH;

pub(crate) struct Wide<'a, const MOVES: usize> {
    symbols: &'a [Symbol],
    columns: u32,
    /// For each direction, the change in cell number and in column.
    moves: [(i32, i32); MOVES],
    /// One bit for each cell.
    taken: Vec<u64>,
    /// How many cells have been scanned for starts, and the untried starts in the last block.
    scanned: usize,
    untried_starts: u64,
}

#[derive(Clone, Copy)]
pub(crate) struct Place {
    index: u32,
    column: u32,
}

impl<'a, const MOVES: usize> Wide<'a, MOVES> {
    #[inline(always)]
    pub(crate) fn new(board: &'a Board) -> Self {
        let moves = std::array::from_fn(|direction| {
            let (down, right) = board.adjacency().moves()[direction];
            ((down * board.columns() as isize + right) as i32, right as i32)
        });
        Self {
            symbols: board.symbols(),
            columns: board.columns() as u32,
            moves,
            taken: vec![0; board.cell_count().div_ceil(BLOCK)],
            scanned: 0,
            untried_starts: 0,
        }
    }

    /// Off the top or left, the numbers wrap and so are too large, as off the bottom or right.
    #[inline(always)]
    fn neighbour(&self, place: Place, direction: usize) -> Place {
        let (cells, columns) = self.moves[direction % MOVES];
        Place {
            index: place.index.wrapping_add_signed(cells),
            column: place.column.wrapping_add_signed(columns),
        }
    }
}

impl<const MOVES: usize> Layout for Wide<'_, MOVES> {
    type Place = Place;
    type Moves = u64;
    const ENDING_LENGTH: usize = 2;

    #[inline(always)]
    fn next_start(&mut self, letter: Symbol) -> Option<Place> {
        loop {
            if let Some(start) = self.untried_starts.pop_lowest() {
                let index = (self.scanned - BLOCK + start.lowest_index()) as u32;
                return Some(Place { index, column: index % self.columns });
            }
            let unscanned = self.symbols.get(self.scanned..)?;
            self.untried_starts = match unscanned.first_chunk::<BLOCK>() {
                // With the length known, this compiles to a few vector comparisons.
                Some(block) => matches(&block[..32], letter) | matches(&block[32..], letter) << 32,
                None => unscanned
                    .iter()
                    .rfold(0, |mask, &symbol| mask << 1 | u64::from(symbol == letter)),
            };
            self.scanned += BLOCK;
        }
    }

    #[inline(always)]
    fn moves(&self, place: Place, letter: Symbol) -> u64 {
        let mut moves = 0;
        for direction in 0..MOVES {
            let Place { index, column } = self.neighbour(place, direction);
            let index = index as usize;
            if let (Some(&symbol), Some(&taken)) =
                (self.symbols.get(index), self.taken.get(index / BLOCK))
            {
                let fits = u64::from((symbol == letter) & (column < self.columns));
                moves |= (fits & !(taken >> (index % BLOCK))) << direction;
            }
        }
        moves
    }

    #[inline(always)]
    fn follow(&self, place: Place, single_move: u64) -> Place {
        self.neighbour(place, single_move.lowest_index())
    }

    #[inline(always)]
    fn toggle(&mut self, place: Place) {
        self.taken[place.index as usize / BLOCK] ^= 1 << (place.index as usize % BLOCK);
    }

    /// The last cell cannot clash with the one before it, so that one need not be taken.
    #[inline(always)]
    fn count_endings(&self, place: Place, ending: &[Symbol]) -> u64 {
        let (mut firsts, mut count) = (self.moves(place, ending[0]), 0);
        while let Some(first) = firsts.pop_lowest() {
            count += self.moves(self.follow(place, first), ending[1]).count();
        }
        count
    }

    #[inline(always)]
    fn cell(place: Place) -> Cell {
        Cell::new(place.index as usize)
    }
}

/// Which of 32 symbols are `letter`.
#[inline(always)]
fn matches(symbols: &[Symbol], letter: Symbol) -> u64 {
    let mut mask = 0_u32;
    for (index, &symbol) in symbols.iter().enumerate() {
        mask |= u32::from(symbol == letter) << index;
    }
    mask.into()
}
