//! Planes of any size, and the moves of all their cells at once.

use fearless_simd::prelude::*;
use fearless_simd::u64x8;

use crate::grid::Grid;
use crate::matching::RowStarts;
use crate::walker::{MOVES, Sight};

/// The part of a plane that is worked on at once. Bit `n` of the plane stands for cell `n`.
pub(super) type Block = [u64; BLOCK_WORDS];
pub(super) const BLOCK_WORDS: usize = 8;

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
    pub(super) fn new<T>(grid: Grid<'_, T>) -> Self {
        const USUAL_LETTERS: usize = 6;
        let columns = grid.layout.columns;
        let (blocks, margin) = (grid.blocks.len() / BLOCK_WORDS + 1, columns / 64 + 2);
        let pitch = blocks * BLOCK_WORDS + 2 * margin;
        let mut words = Vec::with_capacity((FITS + USUAL_LETTERS) * pitch);
        words.resize(FITS * pitch, 0);
        let row_starts = &mut words[margin..][..=grid.blocks.len()];
        if columns > 64 {
            let cells = (0..64 * row_starts.len()).step_by(columns);
            cells.for_each(|cell| row_starts[cell / 64] = 1 << (cell % 64));
        } else {
            let mut narrow = RowStarts::new(columns);
            row_starts.fill_with(|| narrow.next_word());
        }
        Self { words, blocks, margin, pitch, columns }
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

    /// What a walker sees, once so many letters of `word` have been `swept`.
    #[inline(always)]
    pub(super) fn sight<'a, T>(
        &'a self,
        grid: Grid<'a, T>,
        word: &'a [T],
        swept: usize,
    ) -> Sight<'a, T> {
        let (first, pitch) = (self.start(FITS), self.pitch as isize);
        Sight { grid, word, planes: &self.words, first, pitch, swept }
    }

    #[inline(always)]
    pub(super) fn words_of(&self, position: usize) -> &[u64] {
        &self.words[self.start(FITS + position)..][..self.blocks * BLOCK_WORDS]
    }

    /// Lets the letter at `position` lie in any cell of `holders`.
    #[inline(always)]
    pub(super) fn begin(&mut self, position: usize, holders: &[Block]) -> bool {
        let start = self.start(FITS + position);
        self.words[start..][..holders.len() * BLOCK_WORDS].copy_from_slice(holders.as_flattened());
        true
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
        let shape = Shape::<S, DIRECTIONS> { simd, margin, columns, row_starts };
        let any = shape.combine(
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
        shape.combine(
            after_next,
            next_blocks,
            scratch,
            #[inline(always)]
            |beside_after_next, next, _| next & beside_after_next.twice,
        );
        shape.combine(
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
struct Shape<'a, S, const DIRECTIONS: usize> {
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

impl<S: Simd, const DIRECTIONS: usize> Shape<'_, S, DIRECTIONS> {
    /// Sets each block of `out` to what `rule` makes of the cells beside `source`, the block of
    /// `other` and its own old value. Says whether any cell is left in `out`.
    #[inline(always)]
    fn combine(
        self,
        source: &[u64],
        other: &[Block],
        out: &mut [u64],
        rule: impl Fn(Beside<S>, u64x8<S>, u64x8<S>) -> u64x8<S>,
    ) -> bool {
        let (simd, count, none) = (self.simd, other.len(), u64x8::splat(self.simd, 0));
        let [at_left, at_right] =
            [self.view(self.row_starts, 0, count), self.view(self.row_starts, 1, count)];
        let mut views = [at_left; DIRECTIONS];
        for direction in 0..DIRECTIONS {
            let (down, right) = MOVES[direction];
            views[direction] = self.view(source, down * self.columns as isize + right, count);
        }
        let (out, mut any) =
            (&mut out[self.margin..].as_chunks_mut::<BLOCK_WORDS>().0[..count], none);
        for block in 0..count {
            // The cells that cannot look left, up or down, and right.
            let blind = [at_left.block(simd, block), none, at_right.block(simd, block)];
            let mut beside = Beside { once: none, twice: none };
            for direction in 0..DIRECTIONS {
                let cells =
                    views[direction].block(simd, block) & !blind[(MOVES[direction].1 + 1) as usize];
                beside.twice |= beside.once & cells;
                beside.once |= cells;
            }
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
