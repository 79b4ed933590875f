//! The random draws and restart lengths that the techniques share.

use fastrand::Rng;

/// The effort for attempt `number`, from 1: 1, 2, 1, 4, 1, 2, 1, 8 and so on. Every length of
/// attempt gets about the same total, which is the safe choice when the right length is unknown.
pub(crate) fn restart_scale(number: u64) -> u64 {
    1 << number.trailing_zeros().min(24)
}

/// A random length of at least `least` that exceeds `n` times that with chance `1 / n`.
pub(crate) fn heavy_tailed(least: f32, rng: &mut Rng) -> usize {
    (least / rng.f32()) as usize
}

/// A random number below `limit`, the same on 32-bit and 64-bit machines.
pub(crate) fn below(limit: usize, rng: &mut Rng) -> usize {
    rng.u32(..limit as u32) as usize
}

/// Spreads a number over 64 bits, as a hash.
#[inline]
pub(crate) fn scramble(number: u32) -> u64 {
    let mixed = (u64::from(number) + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93).rotate_left(32)
}
