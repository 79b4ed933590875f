//! The space that a prefix leaves for the rest of a word that needs much of the board.
//!
//! A path finishes most easily where many free cells are within reach, in a compact shape. So a
//! prefix does best if it keeps to the walls and to itself.

use wordsearch_core::{Meter, Stop, Symbol};
use wordsearch_deduce::tables::{Grid, Spot};

/// A flood takes time in step with the board's size, so it is for boards up to this.
const MOST_BLOCKS: usize = 18;

/// The free cells that a prefix can reach, and the pairs of them that are neighbours.
#[derive(Clone, Copy, Default)]
pub(crate) struct Extent {
    pub(crate) cells: u16,
    pub(crate) links: u16,
}

/// Its sets have a bit for each spot. Their first and last blocks are the grid's margin.
pub(crate) struct FreeSpace {
    /// The spots that are not usable cells.
    walls: Vec<u64>,
    /// The cells of the largest region.
    cells: usize,
    /// The spots from one line to the next.
    stride: usize,
    has_diagonals: bool,
    /// For each set of free cells around one, whether taking that may part its neighbours.
    may_part: [bool; 256],
}

impl FreeSpace {
    /// `None` unless the board is small. Its largest region has this many `cells`.
    pub(crate) fn new(grid: &Grid, symbols: &[Symbol], cells: usize) -> Option<Self> {
        let has_diagonals = grid.directions() == 8;
        let is_wall = |symbol: &Symbol| u64::from(*symbol == Symbol::NONE);
        let walls =
            |block: &[Symbol]| block.iter().rfold(0, |bits, symbol| bits << 1 | is_wall(symbol));
        (symbols.len() <= 64 * MOST_BLOCKS).then(|| Self {
            walls: symbols.chunks(64).map(walls).collect(),
            cells,
            stride: grid.size().1 + 1,
            has_diagonals,
            may_part: std::array::from_fn(|free| may_part(free as u8, has_diagonals)),
        })
    }

    /// What is taken before a path begins.
    pub(crate) fn walls(&self) -> &[u64] {
        &self.walls
    }

    /// The logarithm of roughly how many ways there are to finish in an extent, but for a constant,
    /// once the letter at `position` is placed. Each cell helps and each exposed side hinders, the
    /// more so the more of the board is needed. The factors were fitted on boards of one letter.
    pub(crate) fn appraiser(&self, position: usize, length: usize) -> impl Fn(Extent) -> f32 {
        let crowding = (length - position) as f32 / (self.cells - position) as f32;
        let (sides, for_cells, for_sides) =
            if self.has_diagonals { (8.0, 1.6, 0.22) } else { (4.0, 1.0, 0.35) };
        let (per_cell, per_exposed_side) = (for_cells * crowding * crowding, for_sides * crowding);
        move |Extent { cells, links }| {
            let exposed_sides = sides * f32::from(cells) - 2.0 * f32::from(links);
            per_cell * f32::from(cells) - per_exposed_side * exposed_sides
        }
    }

    /// Whether the free neighbours of `spot` may be cut off from each other.
    #[inline]
    pub(crate) fn may_be_parted_at(&self, taken: &[u64], spot: Spot) -> bool {
        let (above, here, below) =
            (spot.index() - self.stride, spot.index(), spot.index() + self.stride);
        let ring = [above - 1, above, above + 1, here + 1, below + 1, below, below - 1, here - 1];
        let is_free = |bit: usize| (!taken[bit / 64] >> (bit % 64) & 1) as usize;
        self.may_part[ring.iter().fold(0, |free, &bit| free << 1 | is_free(bit))]
    }

    /// Takes every cell that cannot be reached from `head`, which is taken already. Returns
    /// what is left.
    pub(crate) fn close_off(
        &self,
        taken: &mut [u64],
        head: Spot,
        meter: &mut Meter,
    ) -> Result<Extent, Stop> {
        let blocks = 1..taken.len() - 1;
        let reached = &mut [0; MOST_BLOCKS][..taken.len()];
        reached[head.index() / 64] = 1 << (head.index() % 64);
        // The blocks that may have more to gain, as a set.
        let all = (1 << blocks.end) - 2;
        let (mut pending, mut floods) = (0b111 << (head.index() / 64 - 1) & all, 0);
        while pending != 0 {
            let block = u64::trailing_zeros(pending) as usize;
            pending &= pending - 1;
            let free = !taken[block];
            while let beside @ 1.. = self.beside(reached, block) & free & !reached[block] {
                // A carry runs along a row of free cells, which floods it in one addition.
                reached[block] |= (free.wrapping_add(beside) ^ free | beside) & free;
                pending |= 0b101 << (block - 1) & all;
                floods += 1;
            }
        }
        meter.spend(floods + 2 * blocks.len() as u64)?;
        reached[head.index() / 64] ^= 1 << (head.index() % 64);
        let distances = [1, self.stride, self.stride - 1, self.stride + 1];
        let (mut cells, mut links) = (0, 0);
        for block in blocks {
            taken[block] = !reached[block];
            cells += reached[block].count_ones();
            for &distance in &distances[..if self.has_diagonals { 4 } else { 2 }] {
                links += (reached[block] & later(reached, block, distance)).count_ones();
            }
        }
        Ok(Extent { cells: cells as u16, links: links as u16 })
    }

    /// The neighbours of `spots` that lie in one block.
    #[inline]
    fn beside(&self, spots: &[u64], block: usize) -> u64 {
        let apart = |distance| later(spots, block, distance) | earlier(spots, block, distance);
        let stride = self.stride;
        let diagonal = if self.has_diagonals { apart(stride - 1) | apart(stride + 1) } else { 0 };
        apart(1) | apart(stride) | diagonal
    }
}

/// One block of the spots that come `distance` after those of the set.
#[inline]
fn later(spots: &[u64], block: usize, distance: usize) -> u64 {
    spots[block] << distance | spots[block - 1] >> (64 - distance)
}

#[inline]
fn earlier(spots: &[u64], block: usize, distance: usize) -> u64 {
    spots[block] >> distance | spots[block + 1] << (64 - distance)
}

/// Whether the `free` cells of a ring join the middle's neighbours in more than one group.
fn may_part(free: u8, has_diagonals: bool) -> bool {
    const SIDES: u8 = 0b0101_0101;
    let neighbours = if has_diagonals { free } else { free & SIDES };
    let mut group = neighbours & neighbours.wrapping_neg();
    for _ in 0..8 {
        let sides = if has_diagonals { group & SIDES } else { 0 };
        let beside = group.rotate_left(1) | group.rotate_right(1);
        group |= free & (beside | sides.rotate_left(2) | sides.rotate_right(2));
    }
    neighbours & !group != 0
}
