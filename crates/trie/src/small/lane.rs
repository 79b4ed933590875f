//! The two sizes of number in which the worklist can keep a set of vertices.

use fearless_simd::prelude::*;
use fearless_simd::{SimdIntElement, f32x8, u32x8, u64x4};

use crate::tree::PackedNode;
use crate::vectors::load;

/// A number with a bit for each vertex. Every field of a path has this type.
pub(super) trait Lane: SimdIntElement + Default + Into<u64> {
    const VERTICES: usize = 8 * size_of::<Self>();

    type Vector<S: Simd>: SimdInt<S, Element = Self>;

    /// The low bits of `number`.
    fn of(number: impl Into<u64>) -> Self;

    /// The low halves and the high halves of the nodes from `row`.
    fn halves<S: Simd>(simd: S, nodes: &[PackedNode], row: usize) -> [Self::Vector<S>; 2];

    /// In the low bits of each lane, the position of its only bit.
    fn position<S: Simd>(bits: Self::Vector<S>) -> Self::Vector<S>;
}

impl Lane for u32 {
    // A pass over a Boggle board has too few paths to fill wider vectors.
    type Vector<S: Simd> = u32x8<S>;

    #[inline(always)]
    fn of(number: impl Into<u64>) -> Self {
        number.into() as u32
    }

    #[inline(always)]
    fn halves<S: Simd>(simd: S, nodes: &[PackedNode], row: usize) -> [u32x8<S>; 2] {
        let [first, second]: [u64x4<S>; 2] = [load(simd, nodes, row), load(simd, nodes, row + 4)];
        first.bitcast::<u32x8<S>>().deinterleave(second.bitcast::<u32x8<S>>()).into()
    }

    /// It is the bit's exponent as a float.
    #[inline(always)]
    fn position<S: Simd>(bits: u32x8<S>) -> u32x8<S> {
        (bits.cast_signed().to_float::<f32x8<S>>().bitcast::<u32x8<S>>() >> 23) - 127
    }
}

impl Lane for u64 {
    type Vector<S: Simd> = S::u64s;

    #[inline(always)]
    fn of(number: impl Into<u64>) -> Self {
        number.into()
    }

    #[inline(always)]
    fn halves<S: Simd>(simd: S, nodes: &[PackedNode], row: usize) -> [S::u64s; 2] {
        let nodes: S::u64s = load(simd, nodes, row);
        [nodes & u64::from(u32::MAX), nodes >> 32]
    }

    #[inline(always)]
    fn position<S: Simd>(bits: S::u64s) -> S::u64s {
        (bits - 1).count_ones()
    }
}
