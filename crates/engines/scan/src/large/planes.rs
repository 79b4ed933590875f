//! Planes of any size, and the moves of all their cells at once.

use fearless_simd::prelude::*;
use fearless_simd::u64x8;
use wordsearch_core::{Board, Cell};

/// The part of a plane that is worked on at once. Bit `n` of the plane stands for cell `n`.
pub(super) type Block = [u64; BLOCK_WORDS];
const BLOCK_WORDS: usize = 8;

/// The cells that the path is using.
pub(super) const TAKEN: usize = 0;
/// The first cell of each row, and the cell after the last.
pub(super) const ROW_STARTS: usize = 1;
/// A plane for work in progress.
const SCRATCH: usize = 2;
/// From here on, the plane of each letter of the word.
pub(super) const FITS: usize = 3;

/// Numbered planes, end to end. Around each is a margin of zeros for the moves that leave the board.
pub(super) struct Planes {
    words: Vec<u64>,
    pub(super) blocks: usize,
    margin: usize,
    /// The words from one plane to the next.
    pitch: usize,
    columns: usize,
    has_diagonals: bool,
}

impl Planes {
    #[inline(always)]
    pub(super) fn new(board: &Board) -> Self {
        const USUAL_PLANES: usize = 12;
        let (columns, has_diagonals) = (board.columns(), board.adjacency().has_diagonals());
        let (blocks, margin) = (board.cell_count() / (64 * BLOCK_WORDS) + 1, columns / 64 + 2);
        let pitch = blocks * BLOCK_WORDS + margin;
        let words = Vec::with_capacity(margin + USUAL_PLANES * pitch);
        let mut planes = Self { words, blocks, margin, pitch, columns, has_diagonals };
        planes.make_room(FITS);
        let row_starts = planes.start(ROW_STARTS);
        // Each word is gathered in a register, since a store for each row would wait for the last.
        let mut cell = 0;
        for (index, word) in
            planes.words[row_starts..][..=board.cell_count() / 64].iter_mut().enumerate()
        {
            while cell / 64 == index {
                *word |= 1 << (cell % 64);
                cell += columns;
            }
        }
        planes
    }

    #[inline(always)]
    pub(super) fn bytes_each(&self) -> usize {
        self.pitch * size_of::<u64>()
    }

    #[inline(always)]
    pub(super) fn make_room(&mut self, planes: usize) {
        if self.words.len() < self.start(planes) {
            self.words.resize(self.start(planes), 0);
        }
    }

    #[inline(always)]
    fn start(&self, plane: usize) -> usize {
        self.margin + plane * self.pitch
    }

    #[inline(always)]
    fn words_of(&self, plane: usize) -> &[u64] {
        &self.words[self.start(plane)..][..self.blocks * BLOCK_WORDS]
    }

    #[inline(always)]
    pub(super) fn toggle(&mut self, plane: usize, cell: Cell) {
        let start = self.start(plane);
        self.words[start + cell.index() / 64] ^= 1 << (cell.index() % 64);
    }

    /// The first cell of `plane` that is not before `from`.
    #[inline(always)]
    pub(super) fn next_cell(&self, plane: usize, from: usize) -> Option<Cell> {
        let (words, mut index) = (self.words_of(plane), from / 64);
        let mut bits = words[index] & u64::MAX << (from % 64);
        while bits == 0 {
            index += 1;
            bits = *words.get(index)?;
        }
        Some(Cell::on_board(index * 64 + bits.trailing_zeros() as usize))
    }

    pub(super) fn cells_of(&self, plane: usize) -> Vec<Cell> {
        let after = |cell: &Cell| self.next_cell(plane, cell.index() + 1);
        std::iter::successors(self.next_cell(plane, 0), after).collect()
    }

    /// The bits of the cell before `cell`, of that cell and of the one after.
    #[inline(always)]
    fn three_bits(&self, plane: usize, cell: isize) -> u32 {
        let bit = (64 * self.start(plane)).wrapping_add_signed(cell - 1);
        let pair = &self.words[bit / 64..][..2];
        ((u128::from(pair[1]) << 64 | u128::from(pair[0])) >> (bit % 64)) as u32 & 0b111
    }

    /// The three rows of three bits around `cell`, from the top left.
    #[inline(always)]
    pub(super) fn around(&self, plane: usize, cell: Cell) -> u32 {
        let (cell, row) = (cell.index() as isize, self.columns as isize);
        self.three_bits(plane, cell - row)
            | self.three_bits(plane, cell) << 3
            | self.three_bits(plane, cell + row) << 6
    }

    /// Which bits [`around`](Self::around) `cell` are free, and a move away without leaving at a side.
    #[inline(always)]
    pub(super) fn open_moves(&self, cell: Cell) -> u32 {
        const LEFT: u32 = 0b001_001_001;
        let moves = if self.has_diagonals { 0b111_101_111 } else { 0b010_101_010 };
        let row_starts = self.three_bits(ROW_STARTS, cell.index() as isize);
        let off_the_sides = (row_starts >> 1 & 1 | row_starts & 0b100) * LEFT;
        moves & !off_the_sides & !self.around(TAKEN, cell)
    }

    /// Makes `plane` the cells of `holders`.
    #[inline(always)]
    pub(super) fn copy(&mut self, plane: usize, holders: &[Block]) {
        let start = self.start(plane);
        self.words[start..]
            .as_chunks_mut()
            .0
            .iter_mut()
            .zip(holders)
            .for_each(|(block, cells)| *block = *cells);
    }

    /// Makes `plane` the cells of `holders` that have a neighbour in the next plane, and says
    /// whether there are any.
    ///
    /// If `could_return`, the plane after the next is for the same letter. A cell that is in that
    /// one too then needs a neighbour that has another way on than straight back.
    #[inline(always)]
    pub(super) fn step_back<S: Simd>(
        &mut self,
        simd: S,
        plane: usize,
        holders: &[Block],
        could_return: bool,
    ) -> bool {
        let (next, after_next) = (plane + 1, plane + 2);
        if could_return {
            for block in 0..self.blocks {
                let twice = self.neighbours(simd, after_next, block).twice;
                self.store(SCRATCH, block, twice & self.load(simd, next, block, 0));
            }
        }
        let mut any = u64x8::splat(simd, 0);
        for (block, holders) in holders.iter().enumerate() {
            let mut fits =
                u64x8::from_slice(simd, holders) & self.neighbours(simd, next, block).once;
            if could_return {
                fits &= !self.load(simd, after_next, block, 0)
                    | self.neighbours(simd, SCRATCH, block).once;
            }
            self.store(plane, block, fits);
            any |= fits;
        }
        any.simd_ne(0).any_true()
    }

    /// Which cells of a block have neighbours in `plane`.
    #[inline(always)]
    fn neighbours<S: Simd>(&self, simd: S, plane: usize, block: usize) -> Touched<S> {
        let row = self.columns as isize;
        let has_left = !self.load(simd, ROW_STARTS, block, 0);
        let has_right = !self.shifted(simd, ROW_STARTS, block, 1);
        let mut touched =
            Touched { once: self.shifted(simd, plane, block, -row), twice: u64x8::splat(simd, 0) };
        touched.add(self.shifted(simd, plane, block, row));
        touched.add(self.shifted(simd, plane, block, -1) & has_left);
        touched.add(self.shifted(simd, plane, block, 1) & has_right);
        if self.has_diagonals {
            for row in [-row, row] {
                touched.add(self.shifted(simd, plane, block, row - 1) & has_left);
                touched.add(self.shifted(simd, plane, block, row + 1) & has_right);
            }
        }
        touched
    }

    /// For each cell of a block, the bit of the cell whose number is `distance` greater.
    #[inline(always)]
    fn shifted<S: Simd>(&self, simd: S, plane: usize, block: usize, distance: isize) -> u64x8<S> {
        let (words, bits) = (distance >> 6, distance as u32 % 64);
        // Two shifts, because one of 64 bits would overflow.
        self.load(simd, plane, block, words) >> bits
            | self.load(simd, plane, block, words + 1) << 1 << (63 - bits)
    }

    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, plane: usize, block: usize, words_on: isize) -> u64x8<S> {
        let first = (self.start(plane) + block * BLOCK_WORDS).wrapping_add_signed(words_on);
        u64x8::from_slice(simd, &self.words[first..first + BLOCK_WORDS])
    }

    #[inline(always)]
    fn store<S: Simd>(&mut self, plane: usize, block: usize, cells: u64x8<S>) {
        let first = self.start(plane) + block * BLOCK_WORDS;
        cells.store_slice(&mut self.words[first..first + BLOCK_WORDS]);
    }
}

/// The cells that have at least one neighbour in a plane, and those that have at least two.
struct Touched<S: Simd> {
    once: u64x8<S>,
    twice: u64x8<S>,
}

impl<S: Simd> Touched<S> {
    #[inline(always)]
    fn add(&mut self, cells: u64x8<S>) {
        self.twice |= self.once & cells;
        self.once |= cells;
    }
}
