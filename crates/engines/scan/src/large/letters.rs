//! For each letter that has been asked for, the plane of the cells that hold it.

use fearless_simd::Simd;
use smallvec::SmallVec;
use wordsearch_core::{Meter, Stop};

use super::planes::{BLOCK_WORDS, Block};
use crate::matching::Code;

/// The planes of letters may take this part of the memory limit.
const SHARE_OF_MEMORY: usize = 4;

pub(super) struct Letters {
    blocks_per_plane: usize,
    /// For each [`slot`], one more than the index of the letter that was last put there.
    slots: [u8; 256],
    known: SmallVec<[Letter; 32]>,
    blocks: Vec<Block>,
}

#[derive(Clone, Copy)]
pub(super) struct Letter {
    code: u32,
    /// How many cells hold it.
    pub(super) supply: u32,
    /// How many times the present sweep has met it.
    pub(super) demand: u32,
}

impl Letters {
    #[inline(always)]
    pub(super) fn new(blocks_per_plane: usize) -> Self {
        const USUAL_LETTERS: usize = 8;
        let blocks = Vec::with_capacity(USUAL_LETTERS * blocks_per_plane);
        Self { blocks_per_plane, slots: [0; 256], known: SmallVec::new(), blocks }
    }

    /// The letter with this code, and its plane.
    #[inline(always)]
    pub(super) fn get<T: Code>(
        &mut self,
        simd: impl Simd,
        cells: &[[T; 64]],
        code: T,
        meter: &mut Meter,
    ) -> Result<(&mut Letter, &[Block]), Stop> {
        let mut index = usize::from(self.slots[slot(code.into())]).wrapping_sub(1);
        if self.known.get(index).is_none_or(|letter| letter.code != code.into()) {
            meter.spend(2 * self.blocks_per_plane as u64)?;
            index = self.add(simd, cells, code, meter.memory_limit());
        }
        let plane = &self.blocks[index * self.blocks_per_plane..][..self.blocks_per_plane];
        Ok((&mut self.known[index], plane))
    }

    #[inline(always)]
    pub(super) fn begin_sweep(&mut self) {
        self.known.iter_mut().for_each(|letter| letter.demand = 0);
    }

    #[inline(always)]
    fn add<T: Code>(
        &mut self,
        simd: impl Simd,
        cells: &[[T; 64]],
        code: T,
        memory_limit: usize,
    ) -> usize {
        let bytes = size_of_val(&self.blocks[..]);
        if self.known.len() == usize::from(u8::MAX) || bytes > memory_limit / SHARE_OF_MEMORY {
            self.known.clear();
            self.blocks.clear();
        }
        let (supply, code) = (push_plane(simd, cells, code, &mut self.blocks), code.into());
        self.known.push(Letter { code, supply, demand: 0 });
        self.slots[slot(code)] = self.known.len() as u8;
        self.known.len() - 1
    }
}

/// The letters of one alphabet get different slots. Two that share one only cost time.
#[inline(always)]
fn slot(code: u32) -> usize {
    usize::from(code.wrapping_add(code >> 8 << 7) as u8)
}

/// Adds the plane of the cells that hold `letter`, and says how many they are.
#[inline(always)]
fn push_plane<T: Code>(
    simd: impl Simd,
    cells: &[[T; 64]],
    letter: T,
    blocks: &mut Vec<Block>,
) -> u32 {
    let ((whole_blocks, rest), mut supply) = (cells.as_chunks::<BLOCK_WORDS>(), 0);
    for cells in whole_blocks {
        supply += fill(simd, cells, letter, blocks.push_mut(Block::default()));
    }
    supply + fill(simd, rest, letter, blocks.push_mut(Block::default()))
}

#[inline(always)]
fn fill<T: Code>(simd: impl Simd, cells: &[[T; 64]], letter: T, block: &mut Block) -> u32 {
    let mut supply = 0;
    for (word, cells) in block.iter_mut().zip(cells) {
        *word = T::matches(simd, cells, letter);
        supply += word.count_ones();
    }
    supply
}
