//! The cells that each member of a beam has left free.

use wordsearch_deduce::tables::{Grid, Spot};

/// Eight bytes hold this many bits from any bit on.
pub(super) const CELLS_PER_READ: usize = 57;

/// A fixed number of sets of cells, lent out and given back so that few need copying.
pub(super) struct Occupancy {
    /// The spots from one line of the board to the next.
    stride: usize,
    bytes_per_set: usize,
    /// A bit for each spot, set if it is free.
    bytes: Vec<u8>,
    spare: Vec<SetId>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct SetId(u32);

/// Which cells are free in the square of five by five around a cell, with a byte for each line.
#[derive(Clone, Copy)]
pub(super) struct Surroundings<const DIRECTIONS: usize>(u64);

impl Occupancy {
    pub(super) fn bytes_per_set(grid: Grid) -> usize {
        (grid.spot_limit() + 4 * grid.size().1).div_ceil(8) + 9
    }

    /// Room for `set_count` sets, and the first of them, in which only `free` is free.
    pub(super) fn new(grid: Grid, free: &[Spot], set_count: usize) -> (Self, SetId) {
        let bytes_per_set = Self::bytes_per_set(grid);
        let spare = (1..set_count as u32).rev().map(SetId).collect();
        let bytes = vec![0; bytes_per_set * set_count];
        let mut sets = Self { stride: grid.size().1 + 1, bytes_per_set, bytes, spare };
        free.iter().for_each(|&spot| sets.switch(SetId(0), spot));
        (sets, SetId(0))
    }

    #[inline]
    pub(super) fn around<const DIRECTIONS: usize>(
        &self,
        set: SetId,
        spot: Spot,
    ) -> Surroundings<DIRECTIONS> {
        let bytes = &self.bytes[self.start(set)..];
        Surroundings((0..5).fold(0, |square, line| {
            let first = spot.index() + line * self.stride;
            let pair = u16::from_le_bytes([bytes[first / 8], bytes[first / 8 + 1]]);
            square | u64::from(pair >> (first % 8) & 0b11111) << (8 * line)
        }))
    }

    /// A bit for each of at least [`CELLS_PER_READ`] spots from `first` on, set if it is free.
    #[inline]
    pub(super) fn read(&self, set: SetId, first: Spot) -> u64 {
        let bit = self.bit(first);
        let bytes = self.bytes[self.start(set) + bit / 8..].first_chunk();
        u64::from_le_bytes(*bytes.expect("a set ends in spare bytes")) >> (bit % 8)
    }

    /// Takes a free cell, or frees a taken one.
    #[inline]
    pub(super) fn switch(&mut self, set: SetId, spot: Spot) {
        let bit = self.bit(spot);
        let byte = self.start(set) + bit / 8;
        self.bytes[byte] ^= 1 << (bit % 8);
    }

    pub(super) fn duplicate(&mut self, set: SetId) -> SetId {
        let copy = self.spare.pop().expect("a beam never has more members than sets");
        let (from, to) = (self.start(set), self.start(copy));
        self.bytes.copy_within(from..from + self.bytes_per_set, to);
        copy
    }

    pub(super) fn give_back(&mut self, set: SetId) {
        self.spare.push(set);
    }

    /// The bits begin two lines and two cells early, so that every square lies within them.
    #[inline]
    fn bit(&self, spot: Spot) -> usize {
        spot.index() + 2 * self.stride + 2
    }

    #[inline]
    fn start(&self, set: SetId) -> usize {
        set.0 as usize * self.bytes_per_set
    }
}

impl<const DIRECTIONS: usize> Surroundings<DIRECTIONS> {
    /// The bit of the neighbour in each of the grid's directions. The middle is bit 18.
    const BITS: [u32; 8] = [19, 17, 26, 10, 27, 9, 25, 11];
    /// The neighbours of bit 9.
    const NEIGHBOURS: u64 = if DIRECTIONS == 4 { 0x02_05_02 } else { 0x07_05_07 };

    #[inline(always)]
    pub(super) fn is_free(self, direction: usize) -> bool {
        self.0 >> Self::BITS[direction] & 1 != 0
    }

    /// How many free neighbours the neighbour in `direction` has.
    #[inline(always)]
    pub(super) fn exits(self, direction: usize) -> u32 {
        (self.0 >> (Self::BITS[direction] - 9) & Self::NEIGHBOURS).count_ones()
    }
}
