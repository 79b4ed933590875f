//! An engine's part of the effort.

/// An engine's part of the steps, against the shares of the other engines.
///
/// Some engines answer soon or never, and others need a long start. So a share has one value for
/// the first few million steps of a search, and one for the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Share {
    pub(super) early: f64,
    pub(super) late: f64,
}

/// Where the late shares take over: about a tenth of a second.
const EARLY_STEPS: f64 = 8e6;

impl Share {
    /// A share that changes once the search has proved long.
    pub const fn new(early: f64, late: f64) -> Self {
        Self { early, late }
    }

    /// A share that stays the same.
    pub const fn even(share: f64) -> Self {
        Self::new(share, share)
    }

    /// This share, divided among several engines in proportion to their own `shares`.
    pub fn divided(self, shares: &[Self]) -> impl Iterator<Item = Self> {
        let early_scale = self.early / shares.iter().map(|share| share.early).sum::<f64>();
        let late_scale = self.late / shares.iter().map(|share| share.late).sum::<f64>();
        shares
            .iter()
            .map(move |share| Self::new(share.early * early_scale, share.late * late_scale))
    }

    pub(super) fn is_positive(self) -> bool {
        [self.early, self.late].iter().all(|part| *part > 0.0 && part.is_finite())
    }

    /// The steps of the whole search by the time that this fraction of it has had `own` steps.
    pub(super) fn progress(self, own: u64) -> u64 {
        let own_early = (own as f64).min(EARLY_STEPS * self.early);
        (own_early / self.early + (own as f64 - own_early) / self.late) as u64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_late_share_counts_only_after_the_early_steps() {
        let shares = [Share::new(3.0, 1.0), Share::new(1.0, 1.0)];
        let first = Share::even(1.0).divided(&shares).next().unwrap();
        assert_eq!(first, Share::new(0.75, 0.5));
        let progress = [3_000_000, 6_000_000, 7_000_000].map(|own| first.progress(own));
        assert_eq!(progress, [4_000_000, 8_000_000, 10_000_000]);
    }
}
