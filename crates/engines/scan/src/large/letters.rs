//! For each letter that has been asked for, the plane of the cells that hold it.

use fearless_simd::Simd;
use smallvec::SmallVec;
use wordsearch_core::{Codes, Meter, Stop};

use super::planes::{BLOCK_WORDS, Block};
use crate::matching::Code;

/// The planes of letters may take this part of the memory limit.
const SHARE_OF_MEMORY: usize = 4;

pub(super) struct Letters<'a> {
    cells: Codes<'a>,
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

impl<'a> Letters<'a> {
    #[inline(always)]
    pub(super) fn new(cells: Codes<'a>, blocks_per_plane: usize) -> Self {
        const USUAL_LETTERS: usize = 8;
        let blocks = Vec::with_capacity(USUAL_LETTERS * blocks_per_plane);
        Self { cells, blocks_per_plane, slots: [0; 256], known: SmallVec::new(), blocks }
    }

    /// The letter with this code, and its plane.
    #[inline(always)]
    pub(super) fn get(
        &mut self,
        simd: impl Simd,
        code: u32,
        meter: &mut Meter,
    ) -> Result<(&mut Letter, &[Block]), Stop> {
        let mut index = usize::from(self.slots[slot(code)]).wrapping_sub(1);
        if self.known.get(index).is_none_or(|letter| letter.code != code) {
            meter.spend(2 * self.blocks_per_plane as u64)?;
            index = self.add(simd, code, meter.memory_limit());
        }
        let plane = &self.blocks[index * self.blocks_per_plane..][..self.blocks_per_plane];
        Ok((&mut self.known[index], plane))
    }

    #[inline(always)]
    pub(super) fn begin_sweep(&mut self) {
        self.known.iter_mut().for_each(|letter| letter.demand = 0);
    }

    #[inline(always)]
    fn add(&mut self, simd: impl Simd, code: u32, memory_limit: usize) -> usize {
        let bytes = size_of_val(&self.blocks[..]);
        if self.known.len() == usize::from(u8::MAX) || bytes > memory_limit / SHARE_OF_MEMORY {
            self.known.clear();
            self.blocks.clear();
        }
        let supply = match self.cells {
            Codes::Narrow(cells) => push_plane(simd, cells, code, &mut self.blocks),
            Codes::Wide(cells) => push_plane(simd, cells, code, &mut self.blocks),
        };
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
fn push_plane<T: Code>(simd: impl Simd, cells: &[T], letter: u32, blocks: &mut Vec<Block>) -> u32 {
    let whole_blocks = cells.as_chunks::<64>().0.as_chunks::<BLOCK_WORDS>().0;
    let mut supply = 0;
    for cells in whole_blocks {
        for (word, cells) in blocks.push_mut(Block::default()).iter_mut().zip(cells) {
            *word = T::matches(simd, cells, letter);
            supply += word.count_ones();
        }
    }
    for (index, word) in blocks.push_mut(Block::default()).iter_mut().enumerate() {
        *word = T::word_of_matches(simd, cells, BLOCK_WORDS * whole_blocks.len() + index, letter);
        supply += word.count_ones();
    }
    supply
}
