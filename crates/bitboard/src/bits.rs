//! The few operations that the search needs from an integer used as a set.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

pub(crate) trait Bits:
    Copy
    + Eq
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    const WIDTH: usize;
    const NONE: Self;
    const FIRST: Self;

    fn count(self) -> u64;

    fn lowest_index(self) -> usize;

    /// Removes the lowest member and returns it as a set of one, if there is any.
    fn pop_lowest(&mut self) -> Option<Self>;
}

macro_rules! impl_bits {
    ($($integer:ty),*) => {$(
        impl Bits for $integer {
            const WIDTH: usize = Self::BITS as usize;
            const NONE: Self = 0;
            const FIRST: Self = 1;

            #[inline(always)]
            fn count(self) -> u64 {
                self.count_ones().into()
            }

            #[inline(always)]
            fn lowest_index(self) -> usize {
                self.trailing_zeros() as usize
            }

            #[inline(always)]
            fn pop_lowest(&mut self) -> Option<Self> {
                let lowest = *self & self.wrapping_neg();
                *self ^= lowest;
                (lowest != 0).then_some(lowest)
            }
        }
    )*};
}

impl_bits!(u64, u128);
