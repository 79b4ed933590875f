//! Choosing which prefixes of a population stay.
//!
//! Any choice gives the right weight on average, so long as each prefix has some chance. But a
//! forecast that is wrong about a part of the board drops it from every population alike, and
//! their agreement then proves nothing. So the places are shared among several ways of choosing.
//!
//! A share does not save a rare prefix that has to be lucky at fifty letters in a row. So the
//! prefixes that end with the same move form a *group*, and if the groups are few enough, one
//! *delegate* of each stays for certain.

use std::mem::take;

use fastrand::Rng;
use rustc_hash::FxHashMap;
use wordsearch_deduce::tables::Spot;

use crate::prefix::{LEAST_WORTH, Prefix};

/// The share of the places that goes by weight times the guide's figure.
const GUIDED: f64 = 0.55;
/// By weight alone, in case the guide counts walks where no path fits.
const UNGUIDED: f64 = 0.15;
/// Evenly to each group, for the few prefixes that have left a crowded room.
const BY_GROUP: f64 = 0.3;

/// What a population is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Aim {
    /// Coming close to the count.
    Measure,
    /// Meeting paths that the others miss. It takes no notice of weights, so a rare route is not
    /// crowded out when it joins a common one that has taken a cell which the word needs later.
    Explore,
}

#[derive(Default)]
struct Group {
    worth: f64,
    /// A random point in its prefixes' shares of that worth, laid end to end.
    to_delegate: f64,
}

/// Spreads a population over the board.
pub(crate) struct Spreader {
    aim: Aim,
    /// By last cell and direction.
    groups: FxHashMap<(Spot, u8), Group>,
}

impl Spreader {
    pub(crate) fn new(aim: Aim) -> Self {
        Self { aim, groups: FxHashMap::default() }
    }

    /// Replaces each prefix's worth with the sum of its shares. If the groups are at most
    /// `most_delegates`, it also picks a delegate from each, and returns `true`.
    pub(crate) fn share_out(
        &mut self,
        prefixes: &mut [Prefix],
        most_delegates: usize,
        random: &mut Rng,
    ) -> bool {
        let Self { aim, groups } = self;
        let (mut guided, mut unguided) = (0.0, 0.0);
        groups.clear();
        for prefix in &mut *prefixes {
            if *aim == Aim::Explore {
                prefix.worth = prefix.route_share.max(LEAST_WORTH);
            }
            guided += prefix.worth * f64::from(prefix.walks);
            unguided += prefix.worth;
            let new_group = || Group { worth: 0.0, to_delegate: random.f64() };
            groups.entry((prefix.head, prefix.direction)).or_insert_with(new_group).worth +=
                prefix.worth;
        }
        let (guided, unguided) = (GUIDED / guided, UNGUIDED / unguided);
        let each_group = BY_GROUP / groups.len() as f64;
        let has_delegates = groups.len() <= most_delegates;
        for prefix in prefixes {
            let group = groups.entry((prefix.head, prefix.direction)).or_default();
            let of_group = prefix.worth / group.worth;
            if has_delegates {
                prefix.chance_as_delegate = of_group;
                prefix.is_delegate = (0.0..of_group).contains(&group.to_delegate);
                group.to_delegate -= of_group;
            }
            let by_weight = prefix.worth * (guided * f64::from(prefix.walks) + unguided);
            prefix.route_share = of_group;
            prefix.worth = match aim {
                Aim::Measure => each_group * of_group + by_weight,
                Aim::Explore => of_group,
            };
        }
        has_delegates
    }
}

/// Keeps about `size` prefixes, each with a chance in proportion to its worth or else for
/// certain, and the delegates too. Each weight is divided by the chance that its prefix had, so
/// that the expected weight is unchanged.
///
/// Returns the most weight that one prefix stood to gain by staying, times its guide's figure.
pub(crate) fn thin(prefixes: &mut Vec<Prefix>, size: usize, random: &mut Rng) -> f64 {
    // The worth at which a prefix is certain to stay. Any value is fair, so it need not be exact.
    let mut threshold = prefixes.iter().map(|prefix| prefix.worth).sum::<f64>() / size as f64;
    for _ in 0..16 {
        let (mut certain, mut rest) = (0, 0.0);
        for prefix in prefixes.iter() {
            certain += usize::from(prefix.worth >= threshold);
            rest += if prefix.worth >= threshold { 0.0 } else { prefix.worth };
        }
        if certain as f64 + rest / threshold > 0.95 * size as f64 {
            break;
        }
        threshold = rest / (size - certain) as f64;
    }
    // One random offset and even strides spread the survivors over all the families.
    let (mut due, mut largest_stake) = (random.f64(), 0.0_f64);
    prefixes.retain_mut(|prefix| {
        let by_worth = (prefix.worth / threshold).min(1.0);
        due += by_worth;
        let is_due = due >= 1.0;
        due -= f64::from(u8::from(is_due));
        let chance = by_worth + (1.0 - by_worth) * take(&mut prefix.chance_as_delegate);
        prefix.weight /= chance;
        prefix.route_share /= chance;
        largest_stake = largest_stake.max(prefix.weight * (1.0 - chance) * f64::from(prefix.walks));
        is_due | take(&mut prefix.is_delegate)
    });
    largest_stake
}
