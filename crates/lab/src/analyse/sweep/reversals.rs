//! Where along a sweep a majority changes sides, beyond chance.

use crate::stats::chance_of_lead;

/// The cases at one point for each of two sides, and those that might be for either.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub(super) sides: [usize; 2],
    pub(super) unknown: usize,
}

/// The other side has most cases at the first of the `ticks` or later, and `side` by the second.
pub(super) struct Reversal {
    pub(super) side: usize,
    pub(super) ticks: [usize; 2],
}

/// The reversals along `tallies`. Where there is none, one is found with a chance under `risk`.
///
/// The sign test assumes nothing about the sizes of leads, which differ wildly between a word that
/// is there and one that is not. Points with too few cases for it are joined to the next.
pub(super) fn reversals(tallies: &[Tally], risk: f64) -> Vec<Reversal> {
    let risk = risk / tallies.len() as f64;
    let fewest_cases = -risk.log2();
    let majorities = (0..tallies.len()).filter_map(|first| {
        let mut sum = Tally::default();
        let length = tallies[first..].iter().position(|Tally { sides: [a, b], unknown }| {
            sum = Tally {
                sides: [sum.sides[0] + a, sum.sides[1] + b],
                unknown: sum.unknown + unknown,
            };
            (sum.sides[0] + sum.sides[1]) as f64 >= fewest_cases
        })?;
        let side = usize::from(sum.sides[1] > sum.sides[0]);
        let chance = chance_of_lead(sum.sides[side], sum.sides[1 - side] + sum.unknown);
        (chance <= risk).then_some((side, first, first + length))
    });
    let majorities: Vec<_> = majorities.collect();
    let changes = majorities.array_windows().filter(|[before, after]| before.0 != after.0);
    changes.map(|[before, after]| Reversal { side: after.0, ticks: [before.1, after.2] }).collect()
}
