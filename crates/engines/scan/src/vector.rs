//! The few operations that the scan needs on 32 bytes at once. This is the crate's only `unsafe`.
//!
//! `docs/benchmarks.md` measures what AVX2 gains over the portable route.

#![allow(unsafe_code)]

use wordsearch_core::Cpu;

/// The cells that are tested at once.
pub(crate) const BLOCK: usize = 32;

/// A yes or a no for each cell of a block.
pub(crate) trait Vector: Copy {
    fn none() -> Self;
    fn equal(bytes: &[u8; BLOCK], letter: u8) -> Self;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    /// Bit `n` is set if cell `n` has a yes.
    fn bits(self) -> u32;
}

/// Work that can use any kind of [`Vector`].
pub(crate) trait Kernel {
    type Output;

    /// Only inlined code is recompiled for AVX2, so this and all that it calls are `inline(always)`.
    fn run<V: Vector>(self) -> Self::Output;
}

/// Runs `kernel` with the best vectors that `cpu` allows.
#[inline]
pub(crate) fn run<K: Kernel>(cpu: Cpu, kernel: K) -> K::Output {
    match cpu.has_avx2() {
        #[cfg(target_arch = "x86_64")]
        true => cpu.run(
            #[inline(always)]
            || kernel.run::<avx2::Avx2>(),
        ),
        _ => kernel.run::<Portable>(),
    }
}

/// Eight cells to an integer. Only the top bit of each byte counts, and it is set for a no.
#[derive(Clone, Copy)]
struct Portable([u64; BLOCK / 8]);

const EACH_BYTE: u64 = u64::MAX / 0xff;

impl Vector for Portable {
    #[inline(always)]
    fn none() -> Self {
        Self([u64::MAX; BLOCK / 8])
    }

    #[inline(always)]
    fn equal(bytes: &[u8; BLOCK], letter: u8) -> Self {
        const LOW_BITS: u64 = 0x7f * EACH_BYTE;
        let mut vector = Self::none();
        for (part, eight) in vector.0.iter_mut().zip(bytes.as_chunks().0) {
            // The sum carries any low bit that differs into the top one.
            let differences = u64::from_le_bytes(*eight) ^ (u64::from(letter) * EACH_BYTE);
            *part = ((differences & LOW_BITS) + LOW_BITS) | differences;
        }
        vector
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self([0, 1, 2, 3].map(|part| self.0[part] | other.0[part]))
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self([0, 1, 2, 3].map(|part| self.0[part] & other.0[part]))
    }

    #[inline(always)]
    fn bits(self) -> u32 {
        // The product has the eight top bits side by side in its top byte.
        let pack =
            |part: u64| (!part & (0x80 * EACH_BYTE)).wrapping_mul(0x0002_0408_1020_4081) >> 56;
        self.0.iter().rfold(0, |bits, &part| bits << 8 | pack(part) as u32)
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;

    use super::{BLOCK, Vector};

    /// Only [`run`](super::run) names this type, once the processor has reported AVX2.
    #[derive(Clone, Copy)]
    pub(super) struct Avx2(__m256i);

    impl Vector for Avx2 {
        #[inline(always)]
        fn none() -> Self {
            // SAFETY: AVX2 is there, as the type says.
            Self(unsafe { _mm256_setzero_si256() })
        }

        #[inline(always)]
        fn equal(bytes: &[u8; BLOCK], letter: u8) -> Self {
            // SAFETY: AVX2 is there, and the load reads the array's 32 bytes at any alignment.
            Self(unsafe {
                let bytes = _mm256_loadu_si256(bytes.as_ptr().cast());
                _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(letter as i8))
            })
        }

        #[inline(always)]
        fn and(self, other: Self) -> Self {
            // SAFETY: AVX2 is there.
            Self(unsafe { _mm256_and_si256(self.0, other.0) })
        }

        #[inline(always)]
        fn or(self, other: Self) -> Self {
            // SAFETY: AVX2 is there.
            Self(unsafe { _mm256_or_si256(self.0, other.0) })
        }

        #[inline(always)]
        fn bits(self) -> u32 {
            // SAFETY: AVX2 is there.
            unsafe { _mm256_movemask_epi8(self.0) as u32 }
        }
    }
}
