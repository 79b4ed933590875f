//! What the two vectorised searches share.
//!
//! Each keeps its paths in a table with a column for each field, so that a vector holds one field
//! of several paths.

use fearless_simd::Level;
use fearless_simd::prelude::*;
use wordsearch_core::Cpu;

/// The most numbers in a vector. A column has this many spare rows at its end.
pub(crate) const MOST_LANES: usize = 8;

/// The instructions that a search may use.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Instructions {
    pub(crate) scalar: Cpu,
    /// `None` leaves all the work to `depth_first.rs`.
    pub(crate) vectors: Option<Level>,
}

impl Instructions {
    /// The searches need vectors that can look bytes up, with the lowest byte of a number first.
    pub(crate) fn with_level(self, level: Level) -> Self {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let can_look_up = level.as_sse4_2().is_some();
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        let can_look_up = !level.is_fallback();
        Self { vectors: (can_look_up && cfg!(target_endian = "little")).then_some(level), ..self }
    }
}

impl From<Cpu> for Instructions {
    fn from(cpu: Cpu) -> Self {
        Self { scalar: cpu, vectors: None }.with_level(cpu.level())
    }
}

impl Default for Instructions {
    fn default() -> Self {
        Cpu::detect().into()
    }
}

#[inline(always)]
pub(crate) fn load<S: Simd, V: SimdBase<S>>(simd: S, column: &[V::Element], row: usize) -> V {
    V::from_slice(simd, &column[row..row + V::LEN])
}

#[inline(always)]
pub(crate) fn store<S: Simd, V: SimdBase<S>>(vector: V, column: &mut [V::Element], row: usize) {
    vector.store_slice(&mut column[row..row + V::LEN]);
}

/// Writes the `chosen` lanes of each field to its column from `row`, and returns the row after them.
///
/// The other lanes are written too, past that row, so there is no branch for the processor to guess.
#[inline(always)]
pub(crate) fn append<S: Simd, V: SimdBase<S>, const FIELDS: usize, const ROWS: usize>(
    table: &mut [[V::Element; ROWS]; FIELDS],
    row: usize,
    mut fields: [V; FIELDS],
    chosen: V::Mask,
) -> usize {
    for field in &mut fields {
        *field = field.compress(chosen);
    }
    for (field, column) in fields.into_iter().zip(table) {
        store(field, column, row);
    }
    row + chosen.to_bitmask().count_ones() as usize
}

/// The byte at index `i` is `1 << i`.
pub(crate) const POWERS_OF_TWO: u64 = 0x8040_2010_0804_0201;
