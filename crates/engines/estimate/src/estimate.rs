//! A number that was sampled, not counted.

/// An estimate with its 95% interval, and an upper bound that is certain. The figures are
/// logarithms to base ten, since a number of paths can be far beyond the range of a float.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub(crate) log10: Option<f64>,
    /// How far the interval reaches on each side.
    pub(crate) margin: f64,
    pub(crate) at_most: Option<f64>,
    pub(crate) is_reliable: bool,
}

impl Estimate {
    /// The logarithm of the estimate, or `None` if the sample met nothing to count.
    pub fn log10(&self) -> Option<f64> {
        self.log10
    }

    /// The logarithms of the interval's low and high ends. They are equal if the count is exact.
    pub fn interval(&self) -> Option<(f64, f64)> {
        let (log10, at_most) = self.log10.zip(self.at_most)?;
        Some((log10 - self.margin, at_most.min(log10 + self.margin)))
    }

    /// The logarithm of a number that the truth cannot exceed, whatever the sample missed. It is
    /// `None` if there is certainly nothing to count.
    pub fn at_most(&self) -> Option<f64> {
        self.at_most
    }

    /// Whether the sample passed every check for parts of the search that it may have missed. If
    /// not, the truth may lie far outside the interval, and is more often above.
    ///
    /// Passing is evidence and not proof, except that a reliable estimate of nothing is certain.
    pub fn is_reliable(&self) -> bool {
        self.is_reliable
    }
}
