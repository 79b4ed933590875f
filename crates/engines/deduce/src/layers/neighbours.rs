//! A cell stays in a layer only if the path can arrive and leave: shifts and ANDs, 64 cells at
//! a time, in a loop that the compiler turns into vector instructions.

use super::Layers;
use crate::rules::Rule;

/// A stretch of a layer as seen from one move away.
#[derive(Clone, Copy)]
struct Shifted<'a> {
    low: &'a [u64],
    high: &'a [u64],
    bits: u32,
}

impl<'a> Shifted<'a> {
    #[inline(always)]
    fn new(all: &'a [u64], first_word: usize, word_count: usize, offset: i32) -> Self {
        let words = &all[first_word.wrapping_add_signed(offset.div_euclid(64) as isize)..]
            [..word_count + 1];
        Self { low: &words[..word_count], high: &words[1..], bits: offset.rem_euclid(64) as u32 }
    }

    /// Which of 64 cells have their neighbour in the layer.
    #[inline(always)]
    fn word(self, index: usize) -> u64 {
        // Two shifts, because one of 64 bits would overflow.
        self.low[index] >> self.bits | self.high[index] << 1 << (63 - self.bits)
    }
}

impl Layers {
    #[inline(always)]
    pub(super) fn keep_supported(&mut self, position: usize) {
        if self.grid.directions() == 4 {
            self.find_supported::<4>(position);
        } else {
            self.find_supported::<8>(position);
        }
        self.narrow(position, self.words(position), |[supported, _], word| supported[word]);
    }

    /// The layers of all ones beyond the word's ends give every cell at least two neighbours, so
    /// the first and last positions need no special case.
    #[inline(always)]
    fn find_supported<const DIRECTIONS: usize>(&mut self, position: usize) {
        let words = self.words(position);
        let (first, count) = (self.start(position) + words.start, words.len());
        let offsets = &self.grid.offsets()[..DIRECTIONS];
        let mut views = [[Shifted::new(&self.bits, first, count, 0); 2]; DIRECTIONS];
        for direction in 0..DIRECTIONS {
            views[direction] = [
                Shifted::new(&self.bits, first - self.pitch, count, offsets[direction]),
                Shifted::new(&self.bits, first + self.pitch, count, offsets[direction]),
            ];
        }
        let may_return = if self.rules.has(Rule::NoReturn) { 0 } else { u64::MAX };
        let supported = &mut self.scratch[0][words.start..][..count];
        #[expect(
            clippy::needless_range_loop,
            reason = "one index for all the slices drops the bounds checks"
        )]
        for index in 0..count {
            let (mut has_before, mut has_after, mut has_both_apart) = (0, 0, 0);
            for [layer_before, layer_after] in &views {
                let (before, after) = (layer_before.word(index), layer_after.word(index));
                has_both_apart |= before & has_after | after & has_before;
                has_before |= before;
                has_after |= after;
            }
            supported[index] = has_both_apart | has_before & has_after & may_return;
        }
    }
}
