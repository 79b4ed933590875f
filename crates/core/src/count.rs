//! A number of paths, however large.

use std::fmt;
use std::ops::{AddAssign, MulAssign};
use std::str::FromStr;

use num_bigint::BigUint;

/// A number of paths, of any size. It prints, and is parsed, with all its decimal digits.
///
/// ```
/// let mut count = wordsearch_core::Count::from(u64::MAX);
/// count += 1;
/// assert_eq!((count.to_string().as_str(), count.to_u64()), ("18446744073709551616", None));
/// ```
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(BigUint);

impl Count {
    /// No paths.
    pub const ZERO: Self = Self(BigUint::ZERO);

    /// The count with these digits in base 2^64, the least significant first.
    pub fn from_limbs(limbs: &[u64]) -> Self {
        let halves = limbs.iter().flat_map(|&limb| [limb as u32, (limb >> 32) as u32]);
        Self(BigUint::new(halves.collect()))
    }

    /// The count, if it fits 64 bits.
    #[inline]
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }

    /// The logarithm to base ten, or `None` for a count of zero.
    pub fn log10(&self) -> Option<f64> {
        let dropped_bits = self.0.bits().saturating_sub(64);
        let leading = (&self.0 >> dropped_bits).iter_u64_digits().next()?;
        Some((leading as f64).log10() + dropped_bits as f64 * std::f64::consts::LOG10_2)
    }
}

impl From<u64> for Count {
    #[inline]
    fn from(count: u64) -> Self {
        Self(count.into())
    }
}

impl AddAssign for Count {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl AddAssign<u64> for Count {
    fn add_assign(&mut self, other: u64) {
        self.0 += other;
    }
}

impl MulAssign<u64> for Count {
    fn mul_assign(&mut self, factor: u64) {
        self.0 *= factor;
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A big number's way of printing takes longer than a small count does.
        if let Some(small) = self.to_u64() { small.fmt(f) } else { self.0.fmt(f) }
    }
}

impl fmt::Debug for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Count {
    type Err = NotACount;

    fn from_str(text: &str) -> Result<Self, NotACount> {
        let digits = text.strip_prefix('+').unwrap_or(text);
        if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(NotACount(()));
        }
        digits.parse().map(Self).map_err(|_| NotACount(()))
    }
}

/// The text that was to be a [`Count`] is not a row of decimal digits.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct NotACount(());

impl fmt::Display for NotACount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a count is written in the digits 0 to 9")
    }
}

impl std::error::Error for NotACount {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_limbs_and_logarithm_agree() {
        let count: Count = "340282366920938463463374607431768211461".parse().unwrap();
        assert_eq!(count, Count::from_limbs(&[5, 0, 1, 0]));
        assert!((count.log10().unwrap() - 38.531_839).abs() < 1e-6);
        assert_eq!(Count::ZERO.log10(), None);
    }

    #[test]
    fn only_digits_are_a_count() {
        for text in ["", "+", "++1", "-1", "1_000", "1e30", "1.0"] {
            assert_eq!(text.parse::<Count>(), Err(NotACount(())), "{text}");
        }
    }
}
