//! A plane that fits a register: an integer, or a vector of them. Bit `n` stands for cell `n`.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use fearless_simd::prelude::*;
use fearless_simd::u64x8;

pub(super) trait Plane<S: Simd>:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    /// The plane whose cells, 64 at a time, are `word(0)`, `word(1)` and so on.
    fn from_words(simd: S, word: impl FnMut(usize) -> u64) -> Self;
    fn is_empty(self) -> bool;
    fn count(self) -> u32;
    /// The cells, 64 at a time.
    fn words(self) -> impl AsRef<[u64]>;
    /// Each cell moved to the one whose number is lower by `distance`, which is from 1 to 63.
    fn earlier(self, distance: u32) -> Self;
    fn later(self, distance: u32) -> Self;
}

macro_rules! integer_plane {
    ($integer:ty, $word:ident => $joined:expr) => {
        impl<S: Simd> Plane<S> for $integer {
            #[inline(always)]
            fn from_words(_: S, mut $word: impl FnMut(usize) -> u64) -> Self {
                $joined
            }

            #[inline(always)]
            fn is_empty(self) -> bool {
                self == 0
            }

            #[inline(always)]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline(always)]
            fn words(self) -> impl AsRef<[u64]> {
                [self as u64, self.unbounded_shr(64) as u64]
            }

            #[inline(always)]
            fn earlier(self, distance: u32) -> Self {
                self >> (distance % 64)
            }

            #[inline(always)]
            fn later(self, distance: u32) -> Self {
                self << (distance % 64)
            }
        }
    };
}

integer_plane!(u64, word => word(0));
integer_plane!(u128, word => u128::from(word(0)) | u128::from(word(1)) << 64);

impl<S: Simd> Plane<S> for u64x8<S> {
    #[inline(always)]
    fn from_words(simd: S, mut word: impl FnMut(usize) -> u64) -> Self {
        [word(0), word(1), word(2), word(3), word(4), word(5), word(6), word(7)].simd_into(simd)
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        !self.simd_ne(0).any_true()
    }

    #[inline(always)]
    fn count(self) -> u32 {
        self.count_ones().reduce_sum() as u32
    }

    #[inline(always)]
    fn words(self) -> impl AsRef<[u64]> {
        <[u64; 8]>::from(self)
    }

    #[inline(always)]
    fn earlier(self, distance: u32) -> Self {
        self >> distance | self.slide::<1>(u64x8::splat(self.simd, 0)) << (64 - distance)
    }

    #[inline(always)]
    fn later(self, distance: u32) -> Self {
        self << distance | u64x8::splat(self.simd, 0).slide::<7>(self) >> (64 - distance)
    }
}
