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
use wordsearch_deduce::tables::{Grid, Spot};

use crate::prefix::{LEAST_WORTH, Prefix};

/// The share of the places that goes by weight times the guide's figure.
const GUIDED: f64 = 0.4;
/// By weight alone, in case the guide counts walks where no path fits.
const UNGUIDED: f64 = 0.1;
/// Evenly to each group, for the few prefixes that have left a crowded room.
const BY_HEAD: f64 = 0.2;
/// Evenly to each first cell, for prefixes that begin in a corridor and multiply only later.
const BY_START: f64 = 0.15;
/// To the first cells that have led to paths in earlier populations.
const BY_SUCCESS: f64 = 0.15;
/// On a board with more spots than this, distant first cells share an entry.
const MOST_START_ENTRIES: usize = 1 << 16;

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
    /// The worth of the prefixes from each first cell. They are all zero between calls.
    by_start: Vec<f64>,
    /// For each first cell, its shares of the earlier populations' paths.
    successes: Vec<f64>,
}

impl Spreader {
    pub(crate) fn new(grid: &Grid, aim: Aim) -> Self {
        let by_start = vec![0.0; grid.spot_limit().next_power_of_two().min(MOST_START_ENTRIES)];
        Self { aim, groups: FxHashMap::default(), successes: by_start.clone(), by_start }
    }

    /// Notes that this share of a population's paths can begin at `start`.
    pub(crate) fn record_success(&mut self, start: Spot, share: f64) {
        let entry = start.index() & (self.successes.len() - 1);
        self.successes[entry] += share;
    }

    /// Replaces each prefix's worth with the sum of its shares. If the groups are at most
    /// `most_delegates`, it also picks a delegate from each, and returns `true`.
    pub(crate) fn share_out(
        &mut self,
        prefixes: &mut [Prefix],
        most_delegates: usize,
        random: &mut Rng,
    ) -> bool {
        let Self { aim, groups, by_start, successes } = self;
        let start_mask = by_start.len() - 1;
        let (mut guided, mut unguided, mut starts, mut success) = (0.0, 0.0, 0, f64::MIN_POSITIVE);
        groups.clear();
        for prefix in &mut *prefixes {
            if *aim == Aim::Explore {
                prefix.worth = prefix.route_share.max(LEAST_WORTH);
            }
            let start = prefix.start.index() & start_mask;
            guided += prefix.worth * f64::from(prefix.walks);
            unguided += prefix.worth;
            starts += u32::from(by_start[start] == 0.0);
            success += if by_start[start] == 0.0 { successes[start] } else { 0.0 };
            by_start[start] += prefix.worth;
            let new_group = || Group { worth: 0.0, to_delegate: random.f64() };
            groups.entry((prefix.head, prefix.direction)).or_insert_with(new_group).worth +=
                prefix.worth;
        }
        let (guided, unguided) = (GUIDED / guided, UNGUIDED / unguided);
        let (each_group, each_start) =
            (BY_HEAD / groups.len() as f64, BY_START / f64::from(starts));
        let (each_success, has_delegates) = (BY_SUCCESS / success, groups.len() <= most_delegates);
        for prefix in &mut *prefixes {
            let group = groups.entry((prefix.head, prefix.direction)).or_default();
            let (of_group, start) = (prefix.worth / group.worth, prefix.start.index() & start_mask);
            if has_delegates {
                prefix.chance_as_delegate = of_group;
                prefix.is_delegate = (0.0..of_group).contains(&group.to_delegate);
                group.to_delegate -= of_group;
            }
            prefix.route_share = of_group;
            let by_origin = (each_start + each_success * successes[start]) / by_start[start];
            let by_weight = guided * f64::from(prefix.walks) + unguided + by_origin;
            prefix.worth = match aim {
                Aim::Measure => each_group * of_group + prefix.worth * by_weight,
                Aim::Explore => of_group,
            };
        }
        prefixes.iter().for_each(|prefix| by_start[prefix.start.index() & start_mask] = 0.0);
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
