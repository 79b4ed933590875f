//! Where along a sweep a majority changes sides, beyond chance.

use crate::stats::chance_of_lead;

/// The cases at one point for each of two sides, and those that might be for either.
pub(super) type Tally = [usize; 3];

/// The other side has most cases at the first of the `ticks` or later, and `side` by the second.
#[derive(Clone, Copy)]
pub(crate) struct Reversal {
    pub(crate) side: usize,
    pub(crate) ticks: [usize; 2],
}

/// The reversals along `tallies`. Where there is none, one is found with a chance under `risk`.
///
/// The sign test assumes nothing about the sizes of leads, which differ wildly between a word that
/// is there and one that is not. Points with too few cases for it are joined to the next.
pub(super) fn reversals(tallies: &[Tally], risk: f64) -> Vec<Reversal> {
    let risk = risk / tallies.len() as f64;
    let fewest_cases = -risk.log2();
    let majorities = Vec::from_iter((0..tallies.len()).filter_map(|first| {
        let mut sum = [0; 3];
        let length = tallies[first..].iter().position(|tally| {
            sum = std::array::from_fn(|kind| sum[kind] + tally[kind]);
            (sum[0] + sum[1]) as f64 >= fewest_cases
        })?;
        let side = usize::from(sum[1] > sum[0]);
        let chance = chance_of_lead(sum[side], sum[1 - side] + sum[2]);
        (chance <= risk).then_some((side, first, first + length))
    }));
    let changes = majorities.array_windows().filter(|[before, after]| before.0 != after.0);
    changes.map(|[before, after]| Reversal { side: after.0, ticks: [before.1, after.2] }).collect()
}
