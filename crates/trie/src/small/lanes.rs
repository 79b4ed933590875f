//! Eight 32-bit numbers in an AVX2 register, with the operations that the worklist needs.

use std::arch::x86_64::*;

use bytemuck::cast;

use crate::alphabet::{BLANK, Code};
use crate::tree::{CodeSet, PackedNode};

pub(super) const LANES: usize = 8;

#[derive(Clone, Copy)]
pub(super) struct Lanes(__m256i);

impl Lanes {
    #[inline(always)]
    pub(super) fn splat(value: u32) -> Self {
        Self(cast([value; LANES]))
    }

    #[inline(always)]
    pub(super) fn load(column: &[u32], at: usize) -> Self {
        Self(bytemuck::pod_read_unaligned(bytemuck::cast_slice(&column[at..at + LANES])))
    }

    #[inline(always)]
    pub(super) fn store(self, column: &mut [u32], at: usize) {
        column[at..at + LANES].copy_from_slice(&cast::<_, [u32; LANES]>(self.0));
    }

    /// The low halves and the high halves of eight nodes.
    #[target_feature(enable = "avx2")]
    #[inline]
    pub(super) fn load_halves(nodes: &[PackedNode], at: usize) -> (Self, Self) {
        let nodes = &nodes[at..at + LANES];
        let first = cast([nodes[0], nodes[1], nodes[4], nodes[5]]);
        let second = cast([nodes[2], nodes[3], nodes[6], nodes[7]]);
        let low = _mm256_shuffle_ps::<0b10_00_10_00>(first, second);
        let high = _mm256_shuffle_ps::<0b11_01_11_01>(first, second);
        (Self(cast(low)), Self(cast(high)))
    }

    #[target_feature(enable = "avx2")]
    #[inline]
    pub(super) fn and(self, other: Self) -> Self {
        Self(_mm256_and_si256(self.0, other.0))
    }

    #[target_feature(enable = "avx2")]
    #[inline]
    pub(super) fn xor(self, other: Self) -> Self {
        Self(_mm256_xor_si256(self.0, other.0))
    }

    #[target_feature(enable = "avx2")]
    #[inline]
    pub(super) fn add(self, other: Self) -> Self {
        Self(_mm256_add_epi32(self.0, other.0))
    }

    /// Shifts each lane by its own count. A count of 32 leaves nothing.
    #[target_feature(enable = "avx2")]
    #[inline]
    pub(super) fn shift_left(self, counts: Self) -> Self {
        Self(_mm256_sllv_epi32(self.0, counts.0))
    }

    /// All ones in the lanes that are not zero. Every lane must be below 2³¹.
    #[target_feature(enable = "avx2")]
    #[inline]
    pub(super) fn not_zero(self) -> Self {
        Self(_mm256_cmpgt_epi32(self.0, _mm256_setzero_si256()))
    }

    /// The position of each lane's only bit, read from its exponent as a float. Zero gives 1.
    #[target_feature(enable = "avx2")]
    #[inline]
    pub(super) fn bit_position(self) -> Self {
        let exponents = Self(_mm256_srli_epi32::<23>(cast(_mm256_cvtepi32_ps(self.0))));
        exponents.add(Self::splat(127_u32.wrapping_neg())).and(Self::splat(31))
    }

    /// Looks up each half-byte's count, and adds the eight counts of a lane.
    #[target_feature(enable = "avx2")]
    #[inline]
    pub(super) fn count_ones(self) -> Self {
        const COUNTS: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
        let count = |bits| {
            _mm256_shuffle_epi8(cast([COUNTS; 2]), _mm256_and_si256(bits, cast([15_u8; 32])))
        };
        let bytes = _mm256_add_epi8(count(self.0), count(_mm256_srli_epi32::<4>(self.0)));
        let pairs = _mm256_maddubs_epi16(bytes, cast([1_u8; 32]));
        Self(_mm256_madd_epi16(pairs, cast([1_u16; 16])))
    }

    /// The entry of `table` at each lane's value, which must be below 32.
    #[target_feature(enable = "avx2")]
    #[inline]
    pub(super) fn look_up(self, [low, high]: [[u8; 16]; 2]) -> Self {
        // A byte with its top bit set selects zero.
        let indexes = self.add(Self::splat(0x8080_8000)).0;
        let from = |half| _mm256_shuffle_epi8(cast([half; 2]), indexes);
        Self(_mm256_blendv_epi8(from(low), from(high), _mm256_slli_epi32::<3>(self.0)))
    }

    /// Chooses the lanes whose top bit is set.
    #[target_feature(enable = "avx2,popcnt")]
    #[inline]
    pub(super) fn choose(self) -> Choice {
        let chosen = _mm256_movemask_ps(cast(self.0)) as u8;
        Choice { order: ORDERS[usize::from(chosen)], count: chosen.count_ones() as usize }
    }

    /// Moves the chosen lanes to the front.
    #[target_feature(enable = "avx2")]
    #[inline]
    pub(super) fn pack(self, choice: Choice) -> Self {
        Self(_mm256_permutevar8x32_epi32(self.0, choice.order))
    }
}

/// Some of the eight lanes.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    order: __m256i,
    pub(super) count: usize,
}

/// For each set of lanes, their numbers in order.
static ORDERS: [__m256i; 256] = {
    let mut orders = [[0_u32; LANES]; 256];
    let mut set = 0;
    while set < orders.len() {
        let (mut rest, mut count) = (set, 0);
        while rest != 0 {
            orders[set][count] = rest.trailing_zeros();
            (rest, count) = (rest & (rest - 1), count + 1);
        }
        set += 1;
    }
    bytemuck::must_cast(orders)
};

/// Turns a set of codes into the vertices that hold them: each of 32 bytes tests one code's bit.
#[derive(Clone, Copy)]
pub(super) struct Holders {
    byte_of_code: __m256i,
    bit_of_code: __m256i,
}

impl Holders {
    #[target_feature(enable = "avx2")]
    #[inline]
    pub(super) fn new(codes: [Code; 32]) -> Self {
        let codes = cast(codes);
        let bits = _mm256_shuffle_epi8(cast([[1_u8, 2, 4, 8, 16, 32, 64, 128]; 4]), codes);
        Self {
            byte_of_code: _mm256_and_si256(_mm256_srli_epi16::<3>(codes), cast([3_u8; 32])),
            bit_of_code: _mm256_andnot_si256(_mm256_cmpeq_epi8(codes, cast([BLANK; 32])), bits),
        }
    }

    #[target_feature(enable = "avx2")]
    #[inline]
    pub(super) fn of(self, codes: CodeSet) -> u32 {
        let bytes = _mm256_shuffle_epi8(_mm256_set1_epi32(codes as i32), self.byte_of_code);
        let bits = _mm256_and_si256(bytes, self.bit_of_code);
        !_mm256_movemask_epi8(_mm256_cmpeq_epi8(bits, _mm256_setzero_si256())) as u32
    }
}
