//! A number that was sampled, not counted.

/// An estimate with its 95% interval. The figures are logarithms to base ten, since a number of
/// paths can be far beyond the range of a float.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// The estimate and the ends of its interval.
    figures: Option<[f64; 3]>,
    is_reliable: bool,
}

impl Estimate {
    /// An estimate of `10^log10`, with an interval from `10^low` to `10^high`.
    pub fn new(log10: f64, low: f64, high: f64, is_reliable: bool) -> Self {
        Self { figures: Some([log10, low, high]), is_reliable }
    }

    /// The sample met nothing to count. That is certain only if it left nothing out.
    pub fn nothing(is_certain: bool) -> Self {
        Self { figures: None, is_reliable: is_certain }
    }

    /// The logarithm of the estimate, or `None` if the sample met nothing to count.
    pub fn log10(&self) -> Option<f64> {
        self.figures.map(|[log10, ..]| log10)
    }

    /// The logarithms of the interval's low and high ends.
    pub fn interval(&self) -> Option<(f64, f64)> {
        self.figures.map(|[_, low, high]| (low, high))
    }

    /// Whether the interval can be trusted. If not, the truth may lie far outside it, and is more
    /// often above. A reliable estimate of nothing is a proof that there is nothing.
    pub fn is_reliable(&self) -> bool {
        self.is_reliable
    }
}
