//! Arithmetic on numbers that are too large for a float, and so are held as natural logarithms.

/// The logarithm of the sum of two numbers, given theirs.
pub(crate) fn add_logarithms(a: f64, b: f64) -> f64 {
    let (smaller, larger) = (a.min(b), a.max(b));
    if smaller == f64::NEG_INFINITY { larger } else { larger + (smaller - larger).exp().ln_1p() }
}
