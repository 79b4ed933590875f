//! Planes of any size, and the moves of all their cells at once.

use fearless_simd::prelude::*;
use fearless_simd::u64x8;
use wordsearch_core::{Board, Cell};

/// The part of a plane that is worked on at once. Bit `n` of the plane stands for cell `n`.
pub(super) type Block = [u64; BLOCK_WORDS];
pub(super) const BLOCK_WORDS: usize = 8;

/// The moves as (row, column) differences. With four neighbours, only the first four are made.
pub(super) const MOVES: [(isize, isize); 8] =
    [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];

/// The planes before those of the letters. One has the first cell of each row, and the cell after
/// the last. The other is for work in progress.
const FITS: usize = 2;

/// The planes of a word's letters, end to end. On each side of each is a margin of zeros, for the
/// moves that leave the board at the top or bottom.
pub(super) struct Planes {
    words: Vec<u64>,
    pub(super) blocks: usize,
    margin: usize,
    /// The words from one plane to the next.
    pitch: usize,
    columns: usize,
}

impl Planes {
    #[inline(always)]
    pub(super) fn new(board: &Board) -> Self {
        const USUAL_LETTERS: usize = 6;
        let columns = board.columns();
        let (blocks, margin) = (board.cell_count() / (64 * BLOCK_WORDS) + 1, columns / 64 + 2);
        let pitch = blocks * BLOCK_WORDS + 2 * margin;
        let mut planes = Self { words: Vec::new(), blocks, margin, pitch, columns };
        planes.make_room(USUAL_LETTERS);
        // Each word's row starts are the first word's, moved along.
        let first = (0..64).step_by(columns).fold(0_u64, |bits, cell| bits | 1 << cell);
        let (mut offset, lag) = (0, 64 % columns);
        for word in &mut planes.words[margin..][..=board.cell_count() / 64] {
            *word = first.unbounded_shl(offset as u32);
            offset = if offset < lag { offset + columns - lag } else { offset - lag };
        }
        planes
    }

    #[inline(always)]
    pub(super) fn bytes_each(&self) -> usize {
        self.pitch * size_of::<u64>()
    }

    #[inline(always)]
    pub(super) fn make_room(&mut self, letters: usize) {
        if self.words.len() < (FITS + letters) * self.pitch {
            self.words.resize((FITS + letters) * self.pitch, 0);
        }
    }

    #[inline(always)]
    fn start(&self, plane: usize) -> usize {
        self.margin + plane * self.pitch
    }

    /// Tells whether the letter at a position can lie in a cell, which may be one move off the board.
    #[inline(always)]
    pub(super) fn reader(&self) -> impl Fn(usize, usize) -> bool {
        let (words, first, pitch) = (&self.words[..], 64 * self.start(FITS), 64 * self.pitch);
        #[inline(always)]
        move |position, cell| {
            let bit = (first + position * pitch).wrapping_add(cell);
            words[bit / 64] >> (bit % 64) & 1 != 0
        }
    }

    /// The first cell that is not before `from`, and in which the letter at `position` can lie.
    #[inline(always)]
    pub(super) fn next_cell(&self, position: usize, from: usize) -> Option<Cell> {
        let words = &self.words[self.start(FITS + position)..][..self.blocks * BLOCK_WORDS];
        let mut index = from / 64;
        let mut bits = words[index] & u64::MAX << (from % 64);
        while bits == 0 {
            index += 1;
            bits = *words.get(index)?;
        }
        Some(Cell::on_board(index * 64 + bits.trailing_zeros() as usize))
    }

    #[cold]
    pub(super) fn cells_of(&self, position: usize) -> Vec<Cell> {
        let after = |cell: &Cell| self.next_cell(position, cell.index() + 1);
        std::iter::successors(self.next_cell(position, 0), after).collect()
    }

    /// Lets the letter at `position` lie in any cell of `holders`.
    #[inline(always)]
    pub(super) fn begin(&mut self, position: usize, holders: &[Block]) {
        let start = self.start(FITS + position);
        self.words[start..][..holders.len() * BLOCK_WORDS].copy_from_slice(holders.as_flattened());
    }

    /// Keeps the letter at `position` to the cells of `holders` that have a neighbour in the next
    /// plane, and says whether there are any.
    ///
    /// If `could_return`, the plane after the next is for the same letter. A cell that is in that
    /// one too then needs a neighbour that has another way on than straight back.
    #[inline(always)]
    pub(super) fn step_back<S: Simd, const DIRECTIONS: usize>(
        &mut self,
        simd: S,
        position: usize,
        holders: &[Block],
        could_return: bool,
    ) -> bool {
        let Self { margin, pitch, columns, .. } = *self;
        let (earlier, later) = self.words.split_at_mut((FITS + position) * pitch);
        let ((row_starts, scratch), (fits, next)) =
            (earlier.split_at_mut(pitch), later.split_at_mut(pitch));
        let grid = Grid::<S, DIRECTIONS> { simd, margin, columns, row_starts };
        let any = grid.combine(
            next,
            holders,
            fits,
            #[inline(always)]
            |beside_next, holders, _| holders & beside_next.once,
        );
        if !could_return {
            return any;
        }
        let after_next = &next[pitch..];
        let [next_blocks, after_next_blocks] =
            [next, after_next].map(|plane| blocks(plane, margin, holders.len()));
        grid.combine(
            after_next,
            next_blocks,
            scratch,
            #[inline(always)]
            |beside_after_next, next, _| next & beside_after_next.twice,
        );
        grid.combine(
            scratch,
            after_next_blocks,
            fits,
            #[inline(always)]
            |beside_a_fork, after_next, fits| fits & (!after_next | beside_a_fork.once),
        )
    }
}

#[inline(always)]
fn blocks(plane: &[u64], first_word: usize, count: usize) -> &[Block] {
    &plane[first_word..].as_chunks().0[..count]
}

/// How the cells of a plane lie. Each plane that it is given begins with its margin.
#[derive(Clone, Copy)]
struct Grid<'a, S, const DIRECTIONS: usize> {
    simd: S,
    margin: usize,
    columns: usize,
    row_starts: &'a [u64],
}

/// The cells of a block that have at least one neighbour in a plane, and those that have two.
struct Beside<S: Simd> {
    once: u64x8<S>,
    twice: u64x8<S>,
}

impl<S: Simd> Beside<S> {
    /// From the plane as it looks after each of the [`MOVES`], and the cells at the board's sides.
    #[inline(always)]
    fn new<const DIRECTIONS: usize>(
        moved: [u64x8<S>; DIRECTIONS],
        at_left: u64x8<S>,
        at_right: u64x8<S>,
    ) -> Self {
        let (mut once, mut twice) = (at_left ^ at_left, at_left ^ at_left);
        for direction in 0..DIRECTIONS {
            let cells = match MOVES[direction].1 {
                -1 => moved[direction] & !at_left,
                1 => moved[direction] & !at_right,
                _ => moved[direction],
            };
            twice |= once & cells;
            once |= cells;
        }
        Self { once, twice }
    }
}

/// A [`View`] of a plane of one block, for a distance of under 64.
#[inline(always)]
fn shifted<S: Simd>(simd: S, block: &Block, distance: isize) -> u64x8<S> {
    let (cells, none, bits) =
        (u64x8::from_slice(simd, block), u64x8::splat(simd, 0), distance.unsigned_abs() as u32);
    match distance {
        ..0 => cells << bits | none.slide::<7>(cells) >> (64 - bits),
        _ => cells >> bits | cells.slide::<1>(none) << 1 << (63 - bits),
    }
}

impl<S: Simd, const DIRECTIONS: usize> Grid<'_, S, DIRECTIONS> {
    /// Sets each block of `out` to what `rule` makes of the cells beside `source`, the block of
    /// `other` and its own old value. Says whether any cell is left in `out`.
    #[inline(always)]
    #[expect(
        clippy::needless_range_loop,
        reason = "loops over indexes are unrolled, and lose their bounds checks"
    )]
    fn combine(
        self,
        source: &[u64],
        other: &[Block],
        out: &mut [u64],
        rule: impl Fn(Beside<S>, u64x8<S>, u64x8<S>) -> u64x8<S>,
    ) -> bool {
        let (simd, count) = (self.simd, other.len());
        let out = &mut out[self.margin..].as_chunks_mut::<BLOCK_WORDS>().0[..count];
        let (mut any, mut distances) = (u64x8::splat(simd, 0), [0; DIRECTIONS]);
        for direction in 0..DIRECTIONS {
            distances[direction] = MOVES[direction].0 * self.columns as isize + MOVES[direction].1;
        }
        let mut moved = [any; DIRECTIONS];
        if count == 1 && self.columns < 63 {
            // A single block moves in registers. Reading it back at an offset would wait for its store.
            let [cells, row_starts] =
                [source, self.row_starts].map(|plane| &blocks(plane, self.margin, 1)[0]);
            for direction in 0..DIRECTIONS {
                moved[direction] = shifted(simd, cells, distances[direction]);
            }
            let beside = Beside::new(
                moved,
                u64x8::from_slice(simd, row_starts),
                shifted(simd, row_starts, 1),
            );
            any =
                rule(beside, u64x8::from_slice(simd, &other[0]), u64x8::from_slice(simd, &out[0]));
            any.store_slice(&mut out[0]);
            return any.simd_ne(0).any_true();
        }
        let [at_left, at_right] =
            [self.view(self.row_starts, 0, count), self.view(self.row_starts, 1, count)];
        let mut views = [at_left; DIRECTIONS];
        for direction in 0..DIRECTIONS {
            views[direction] = self.view(source, distances[direction], count);
        }
        for block in 0..count {
            for direction in 0..DIRECTIONS {
                moved[direction] = views[direction].block(simd, block);
            }
            let beside =
                Beside::new(moved, at_left.block(simd, block), at_right.block(simd, block));
            let cells = rule(
                beside,
                u64x8::from_slice(simd, &other[block]),
                u64x8::from_slice(simd, &out[block]),
            );
            cells.store_slice(&mut out[block]);
            any |= cells;
        }
        any.simd_ne(0).any_true()
    }

    #[inline(always)]
    fn view(self, plane: &[u64], distance: isize, count: usize) -> View<'_> {
        let first = self.margin.wrapping_add_signed(distance >> 6);
        View {
            low: blocks(plane, first, count),
            high: blocks(plane, first + 1, count),
            bits: distance as u32 % 64,
        }
    }
}

/// A plane in which each cell has the bit of the cell that is some distance on.
#[derive(Clone, Copy)]
struct View<'a> {
    low: &'a [Block],
    high: &'a [Block],
    bits: u32,
}

impl View<'_> {
    #[inline(always)]
    fn block<S: Simd>(self, simd: S, block: usize) -> u64x8<S> {
        // Two shifts, because one of 64 bits would overflow.
        u64x8::from_slice(simd, &self.low[block]) >> self.bits
            | u64x8::from_slice(simd, &self.high[block]) << 1 << (63 - self.bits)
    }
}
