//! Choosing CPU features at run time.
//!
//! An installed program is built for plain x86-64, where counting bits takes a dozen instructions
//! and vectors are half as wide. With AVX2 and its companions, `bitboard` counts a quarter faster.

use fearless_simd::Level;

/// The instructions that a hot loop may use. The default is [`detect`](Self::detect).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cpu {
    is_portable: bool,
}

impl Cpu {
    /// Only the instructions that the program was compiled for.
    pub const PORTABLE: Self = Self { is_portable: true };

    /// The best that this machine offers.
    #[inline]
    pub fn detect() -> Self {
        Self::default()
    }

    /// The same choice, for code that is written in vectors.
    #[doc(hidden)]
    #[inline]
    pub fn level(self) -> Level {
        if self.is_portable { Level::baseline() } else { Level::new() }
    }

    /// Runs a copy of `kernel` that is compiled for these instructions.
    ///
    /// Only inlined code is recompiled, so mark the closure and what it calls `#[inline(always)]`.
    #[inline]
    pub fn run<T>(self, kernel: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = self.level().as_avx2() {
            return fearless_simd::Simd::vectorize(avx2, kernel);
        }
        kernel()
    }
}
