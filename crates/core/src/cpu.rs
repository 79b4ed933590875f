//! Choosing CPU features at run time. This is the crate's only `unsafe` code.
//!
//! An installed program is built for plain x86-64, where counting bits takes a dozen
//! instructions and vectors are half as wide. With these instructions, `bitboard` counts about a quarter
//! faster.

/// The instructions that a hot loop may use. Only [`detect`](Self::detect) grants the wide ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cpu {
    avx2: bool,
}

impl Cpu {
    /// Only the instructions that the program was compiled for.
    pub const PORTABLE: Self = Self { avx2: false };

    /// The best that this machine offers.
    #[inline]
    pub fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt")
        {
            return Self { avx2: true };
        }
        Self::PORTABLE
    }

    /// Runs a copy of `kernel` that is compiled for these instructions.
    ///
    /// Only inlined code is recompiled, so mark the closure and what it calls `#[inline(always)]`.
    #[inline]
    #[allow(unsafe_code)]
    pub fn run<T>(self, kernel: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if self.avx2 {
            #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
            fn run_with_avx2<T>(kernel: impl FnOnce() -> T) -> T {
                kernel()
            }
            // SAFETY: only `detect` sets `avx2`, after the CPU has reported each of these features.
            return unsafe { run_with_avx2(kernel) };
        }
        kernel()
    }
}

impl Default for Cpu {
    #[inline]
    fn default() -> Self {
        Self::detect()
    }
}
