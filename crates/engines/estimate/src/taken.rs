//! The cells that each prefix of a population has taken.

use wordsearch_core::{Meter, Stop};
use wordsearch_deduce::tables::{Grid, Spot};

/// A set of more 64-bit blocks than this is copied by its differences.
const MOST_BLOCKS_TO_COPY: usize = 128;

/// Sets of cells as bits, all of one size.
///
/// A path reaches only as far as it is long. So on a large board a set covers a window, and a
/// prefix numbers the cells from its own start.
pub(crate) struct TakenSets {
    blocks: usize,
    mask: u32,
    /// What a move in each direction adds to the number of a bit.
    offsets: [i32; 8],
    /// The cells in a whole path.
    length: usize,
    bits: Vec<u64>,
    /// The sets that no prefix has, the next to be used last.
    pub(crate) spare: Vec<u32>,
    /// For large sets, the bits of each in the order of their taking.
    histories: Option<Vec<Vec<Taking>>>,
}

/// Two histories that agree in one of these agree in all before it.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Taking {
    bit: u32,
    /// The set in which it happened. Others have it by copying.
    set: u32,
}

impl TakenSets {
    /// Sets with a bit for each spot of the grid.
    pub(crate) fn whole(grid: &Grid, length: usize) -> Self {
        Self::new(grid.size().1 + 1, grid.spot_limit() / 64, u32::MAX, length)
    }

    /// The smallest sets that do for a path of `length` cells.
    pub(crate) fn for_length(grid: &Grid, length: usize) -> Self {
        let stride = grid.size().1.min(length) + 1;
        let window = (length + 1).saturating_mul(stride + 1).min(1 << 30).next_power_of_two();
        if window < grid.spot_limit() {
            Self::new(stride, window.div_ceil(64), window as u32 - 1, length)
        } else {
            Self::whole(grid, length)
        }
    }

    fn new(stride: usize, blocks: usize, mask: u32, length: usize) -> Self {
        let line = stride as i32;
        let offsets = [1, -1, line, -line, line + 1, -line - 1, line - 1, 1 - line];
        let histories = (blocks > MOST_BLOCKS_TO_COPY).then(Vec::new);
        Self { blocks, mask, offsets, length, bits: Vec::new(), spare: Vec::new(), histories }
    }

    /// The bytes of one set, at the end of a path.
    pub(crate) fn bytes_each(&self) -> usize {
        8 * self.blocks + self.histories.as_ref().map_or(0, |_| size_of::<Taking>() * self.length)
    }

    /// About the steps that copying takes, for each prefix and letter.
    pub(crate) fn steps_each(&self) -> u64 {
        self.blocks.min(MOST_BLOCKS_TO_COPY) as u64 / 16
    }

    /// The bit of a path's first cell.
    pub(crate) fn first_bit(&self, start: Spot) -> u32 {
        start.index() as u32 & self.mask
    }

    /// The bit of the cell that is one move from that of `bit`.
    #[inline]
    pub(crate) fn step(&self, bit: u32, direction: usize) -> u32 {
        bit.wrapping_add_signed(self.offsets[direction % 8]) & self.mask
    }

    pub(crate) fn clear(&mut self) {
        self.bits.clear();
        self.spare.clear();
        self.histories.iter_mut().for_each(Vec::clear);
    }

    /// Adds an empty set, and returns its number.
    pub(crate) fn add(&mut self, meter: &mut Meter) -> Result<u32, Stop> {
        meter.spend(self.blocks as u64 / 4)?;
        self.bits.resize(self.bits.len() + self.blocks, 0);
        if let Some(histories) = &mut self.histories {
            histories.push(Vec::with_capacity(self.length));
        }
        Ok((self.bits.len() / self.blocks - 1) as u32)
    }

    #[inline]
    pub(crate) fn blocks(&mut self, set: u32) -> &mut [u64] {
        &mut self.bits[set as usize * self.blocks..][..self.blocks]
    }

    #[inline]
    pub(crate) fn contains(&self, set: u32, bit: u32) -> bool {
        self.bits[set as usize * self.blocks + bit as usize / 64] >> (bit % 64) & 1 == 1
    }

    #[inline]
    pub(crate) fn take(&mut self, set: u32, bit: u32) {
        self.blocks(set)[bit as usize / 64] |= 1 << (bit % 64);
        if let Some(histories) = &mut self.histories {
            histories[set as usize].push(Taking { bit, set });
        }
    }

    /// A copy of `set`, in a spare one if there is any. Of large sets, that is quick if the two
    /// are close kin.
    #[inline]
    pub(crate) fn duplicate(&mut self, set: u32, meter: &mut Meter) -> Result<u32, Stop> {
        let copy = self.spare.pop().map_or_else(|| self.add(meter), Ok)?;
        let (source, target, blocks) = (set as usize, copy as usize, self.blocks);
        let Some(histories) = &mut self.histories else {
            self.bits.copy_within(source * blocks..(source + 1) * blocks, target * blocks);
            return Ok(copy);
        };
        let [wanted, held] = histories.get_disjoint_mut([source, target]).expect("two sets");
        let bits = &mut self.bits[target * blocks..][..blocks];
        let mut flip = |taking: &Taking| bits[taking.bit as usize / 64] ^= 1 << (taking.bit % 64);
        while held.last().is_some_and(|last| wanted.get(held.len() - 1) != Some(last)) {
            held.pop().inspect(&mut flip);
        }
        let lacking = &wanted[held.len()..];
        lacking.iter().for_each(flip);
        held.extend_from_slice(lacking);
        meter.spend(lacking.len() as u64).map(|()| copy)
    }
}

#[cfg(test)]
mod tests {
    use wordsearch_core::{Adjacency, Board, Budget};

    use super::*;

    /// Windows and whole boards, copied outright and by their differences.
    #[test]
    fn a_set_holds_just_the_cells_of_its_path() {
        let board = Board::from_rows(vec!["a".repeat(200); 200]).unwrap();
        let grid = Grid::new(&board.with_adjacency(Adjacency::King));
        let (mut random, meter) = (fastrand::Rng::with_seed(1), &mut Budget::unlimited().start());
        for (length, is_window, has_histories) in
            [(9, true, false), (99, true, true), (300, false, true)]
        {
            let (mut sets, start) = (TakenSets::for_length(&grid, length), grid.spot(100, 100));
            assert_eq!(
                (sets.mask != u32::MAX, sets.histories.is_some()),
                (is_window, has_histories)
            );
            let mut paths = vec![vec![(start, sets.first_bit(start))]; 6];
            for set in 0..6 {
                sets.add(meter).unwrap();
                sets.take(set, sets.first_bit(start));
            }
            for _ in 1..length.min(95) {
                for (set, path) in (0..).zip(&mut paths) {
                    let (head, bit) = path[path.len() - 1];
                    let mut free = Vec::new();
                    for direction in 0..8 {
                        let next = (grid.step(head, direction), sets.step(bit, direction));
                        let is_taken = path.iter().any(|&(spot, _)| spot == next.0);
                        assert_eq!(sets.contains(set, next.1), is_taken);
                        free.extend((!is_taken).then_some(next));
                    }
                    if let Some(next) = random.choice(free) {
                        sets.take(set, next.1);
                        path.push(next);
                    }
                }
                let source = random.usize(..6);
                let target = (source + random.usize(1..6)) % 6;
                sets.spare.push(target as u32);
                sets.duplicate(source as u32, meter).unwrap();
                paths[target] = paths[source].clone();
                assert_eq!(sets.blocks(source as u32).to_vec(), sets.blocks(target as u32));
            }
        }
    }
}
