//! Choosing which prefixes of a population stay.
//!
//! Any choice gives the right weight on average, so long as each prefix has some chance. But a
//! forecast that is wrong about a part of the board drops it from every population alike, and
//! their agreement then proves nothing. So the places are shared among several ways of choosing.

use fastrand::Rng;
use wordsearch_deduce::tables::{Grid, Spot};

use crate::population::Prefix;

/// The share of the places that goes by weight times the guide's figure.
const GUIDED: f64 = 0.4;
/// By weight alone, in case the guide counts walks where no path fits.
const UNGUIDED: f64 = 0.1;
/// Evenly to each last cell and move, for the few prefixes that have left a crowded room.
const BY_HEAD: f64 = 0.2;
/// Evenly to each first cell, for prefixes that begin in a corridor and multiply only later.
const BY_START: f64 = 0.15;
/// To the first cells that have led to paths in earlier populations.
const BY_SUCCESS: f64 = 0.15;
/// On a board with more groups than this, distant ones share an entry.
const MOST_GROUPS: usize = 1 << 16;

/// Spreads a population over the board.
pub(crate) struct Spreader {
    /// The worth of each group of prefixes. They are all zero between calls.
    by_head: Vec<f64>,
    by_start: Vec<f64>,
    /// For each first cell, its shares of the earlier populations' paths.
    successes: Vec<f64>,
}

impl Spreader {
    pub(crate) fn new(grid: &Grid) -> Self {
        let table = |groups: usize| vec![0.0; groups.next_power_of_two().min(MOST_GROUPS)];
        let spots = grid.spot_limit();
        Self { by_head: table(8 * spots), by_start: table(spots), successes: table(spots) }
    }

    /// Notes that this share of a population's paths can begin at `start`.
    pub(crate) fn record_success(&mut self, start: Spot, share: f64) {
        let group = start.index() & (self.successes.len() - 1);
        self.successes[group] += share;
    }

    /// Replaces each prefix's worth with the sum of its shares.
    pub(crate) fn share_out(&mut self, prefixes: &mut [Prefix]) {
        let Self { by_head, by_start, successes } = self;
        let (head_mask, start_mask) = (by_head.len() - 1, by_start.len() - 1);
        let groups = |prefix: &Prefix| {
            let head = 8 * prefix.head.index() + usize::from(prefix.direction);
            (head & head_mask, prefix.start.index() & start_mask)
        };
        let (mut guided, mut unguided, mut heads, mut starts, mut success) =
            (0.0, 0.0, 0, 0, f64::MIN_POSITIVE);
        for prefix in &*prefixes {
            let (head, start) = groups(prefix);
            guided += prefix.worth * f64::from(prefix.walks);
            unguided += prefix.worth;
            heads += u32::from(by_head[head] == 0.0);
            starts += u32::from(by_start[start] == 0.0);
            success += if by_start[start] == 0.0 { successes[start] } else { 0.0 };
            by_head[head] += prefix.worth;
            by_start[start] += prefix.worth;
        }
        let (guided, unguided) = (GUIDED / guided, UNGUIDED / unguided);
        let (each_head, each_start) = (BY_HEAD / f64::from(heads), BY_START / f64::from(starts));
        let each_success = BY_SUCCESS / success;
        for prefix in &mut *prefixes {
            let (head, start) = groups(prefix);
            prefix.worth *= guided * f64::from(prefix.walks)
                + unguided
                + each_head / by_head[head]
                + (each_start + each_success * successes[start]) / by_start[start];
        }
        for (head, start) in prefixes.iter().map(groups) {
            (by_head[head], by_start[start]) = (0.0, 0.0);
        }
    }
}

/// Keeps about `size` prefixes, each with a chance in proportion to its worth or else for
/// certain, and divides each weight by that chance, so that the expected weight is unchanged.
pub(crate) fn thin(prefixes: &mut Vec<Prefix>, size: usize, random: &mut Rng) {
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
    let mut due = random.f64();
    prefixes.retain_mut(|prefix| {
        let chance = (prefix.worth / threshold).min(1.0);
        due += chance;
        let stays = due >= 1.0;
        due -= f64::from(u8::from(stays));
        prefix.weight /= chance;
        stays
    });
}
