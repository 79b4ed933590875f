//! How a randomised solver's time is distributed over its seeds, and whether restarts would pay.
//!
//! A run that timed out is censored: it would have taken longer than its limit, by an unknown time.

use super::{Attempts, Standing};
use crate::groups::sorted;
use crate::stats::chance_of_at_least;

/// The shares of the runs for which a time is given.
pub(crate) const SHARES: [f64; 5] = [0.1, 0.25, 0.5, 0.75, 0.9];
/// The most that an analysis has a chance of advising restarts where none would pay.
const RISK: f64 = 0.04;
/// A cutoff must rest on this many answers, and cut the mean time by this factor.
const FEWEST_ANSWERS: usize = 3;
const LEAST_GAIN: f64 = 1.5;

/// The runs of a solver that had several seeds.
pub(crate) struct RunTimes<'a> {
    pub(crate) solver: &'a str,
    pub(crate) runs: usize,
    /// The chance that one run answers, on a case drawn from these.
    pub(crate) chance: f64,
    /// The time within which each of the [`SHARES`] of the runs answers.
    pub(crate) quantiles: [Time; SHARES.len()],
    /// The cases that had several seeds.
    pub(crate) cases: usize,
    /// Those on which restarts would pay, the greatest gain first. It is `None` if a time is the
    /// mean of several orientations, and so not that of one run.
    pub(crate) restarts: Option<Vec<(&'a str, Restart)>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub(crate) struct Time {
    pub(crate) seconds: f64,
    /// Whether timeouts hide the true time, which is longer.
    pub(crate) is_lower_bound: bool,
}

/// What taking a new seed after every `cutoff` seconds would do to the mean time on one case.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Restart {
    pub(crate) cutoff: f64,
    pub(crate) mean_with: f64,
    pub(crate) mean_without: Time,
}

impl<'a> RunTimes<'a> {
    /// One for each of `standings` that has several seeds, and no wrong answer.
    pub(crate) fn of_each(standings: &[Standing<'a>], is_as_given: bool) -> Vec<Self> {
        let seeded = || standings.iter().filter(|row| row.seeds > 1 && !row.has_erred);
        let risk = RISK / seeded().map(|row| row.cases.len()).sum::<usize>() as f64;
        seeded().filter_map(|row| Self::new(row, is_as_given.then_some(risk))).collect()
    }

    fn new(standing: &Standing<'a>, risk: Option<f64>) -> Option<Self> {
        let (mut weighted, mut restarts, mut cases) = (Vec::new(), Vec::new(), 0);
        for attempts in &standing.cases {
            let times = times(attempts);
            // Each case weighs the same, however many seeds it had.
            weighted.extend(times.iter().map(|&time| (time, 1.0 / times.len() as f64)));
            cases += usize::from(times.len() > 1);
            let restart = risk.and_then(|risk| Restart::best(&times, risk));
            restarts.extend(restart.map(|best| (attempts.typical.id(), best)));
        }
        let weighted = sorted(weighted, |&(time, _)| time);
        let total: f64 = weighted.iter().map(|(_, weight)| weight).sum();
        let answered = weighted.iter().filter(|(time, _)| !time.is_lower_bound);
        (!weighted.is_empty()).then(|| Self {
            solver: standing.solver,
            runs: weighted.len(),
            chance: answered.fold(0.0, |sum, (_, weight)| sum + weight) / total,
            quantiles: SHARES.map(|share| quantile(&weighted, share * total)),
            cases,
            restarts: risk.map(|_| sorted(restarts, |(_, best)| -best.gain())),
        })
    }
}

/// The runs that answered or timed out, the shortest first. The others have no time.
fn times(attempts: &Attempts) -> Vec<Time> {
    let times = attempts.all.iter().filter_map(|seed| {
        Some(Time { seconds: seed.seconds_spent()?, is_lower_bound: seed.seconds().is_none() })
    });
    sorted(times, |&time| time)
}

/// The least time that runs with this much `weight` do not pass. There is at least one run.
fn quantile(in_order: &[(Time, f64)], weight: f64) -> Time {
    let (mut found, mut sum) = (Time::default(), 0.0);
    for (time, own_weight) in in_order {
        found = Time { is_lower_bound: found.is_lower_bound || time.is_lower_bound, ..*time };
        sum += own_weight;
        // A sum of fractions can fall short in its last bits.
        if sum >= weight * (1.0 - 1e-9) {
            break;
        }
    }
    found
}

impl Restart {
    /// The best cutoff for runs with these `times`, in order, if it is better beyond chance.
    ///
    /// With a cutoff, the mean time is the time that all the runs spend until then, divided by the
    /// answers until then (Luby, Sinclair and Zuckerman). Restarts change nothing if answers come
    /// at a constant rate, and then they lie evenly over the time spent. So a cutoff counts only
    /// if more answers come before it than an even spread explains.
    fn best(times: &[Time], risk: f64) -> Option<Self> {
        let total: f64 = times.iter().map(|time| time.seconds).sum();
        let answers = times.iter().filter(|time| !time.is_lower_bound).count();
        let is_lower_bound = answers < times.len();
        let mean_without = Time { seconds: total / times.len() as f64, is_lower_bound };
        let (mut best, mut finished) = (None::<Self>, 0.0);
        for (time, early) in times.iter().take_while(|time| !time.is_lower_bound).zip(1..) {
            finished += time.seconds;
            let spent = finished + time.seconds * (times.len() - early) as f64;
            let mean_with = spent / early as f64;
            let restart = Self { cutoff: time.seconds, mean_with, mean_without };
            if early >= FEWEST_ANSWERS
                && restart.gain() > best.map_or(LEAST_GAIN, Self::gain)
                && chance_of_at_least(early, answers, spent / total) < risk / answers as f64
            {
                best = Some(restart);
            }
        }
        best
    }

    fn gain(self) -> f64 {
        self.mean_without.seconds / self.mean_with
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    type Law = fn(&mut Rng) -> f64;

    fn exponential(random: &mut Rng) -> f64 {
        -(1.0 - random.f64()).ln()
    }

    fn runs(law: Law, count: usize, timeout: f64, random: &mut Rng) -> Vec<Time> {
        let time = |need: f64| Time { seconds: need.min(timeout), is_lower_bound: need > timeout };
        sorted((0..count).map(|_| time(law(random))), |&time| time)
    }

    #[test]
    fn quantiles_are_the_true_ones_until_the_timeout_hides_them() {
        let times = runs(exponential, 20_000, 1.0, &mut Rng::with_seed(1));
        let weighted = Vec::from_iter(times.into_iter().map(|time| (time, 1.0)));
        for share in SHARES {
            let (found, truth) = (quantile(&weighted, share * 20_000.0), -(1.0 - share).ln());
            assert_eq!(found.is_lower_bound, truth > 1.0);
            assert!((found.seconds / truth.min(1.0) - 1.0).abs() < 0.05, "{found:?} for {truth}");
        }
    }

    #[test]
    fn restarts_are_seldom_advised_where_they_cannot_pay() {
        let laws: [Law; 3] =
            [exponential, |random| 1.0 + exponential(random), |random| random.f64()];
        let random = &mut Rng::with_seed(2);
        for (law, count, timeout) in itertools::iproduct!(laws, [5, 20, 200], [0.3, 2.0, f64::MAX])
        {
            let tries = (0..300).map(|_| Restart::best(&runs(law, count, timeout, random), RISK));
            assert!(tries.flatten().count() <= 15, "{count} runs, timeout {timeout}");
        }
    }

    #[test]
    fn a_heavy_tail_gets_its_true_cutoff_and_gain() {
        // Half of the runs take 1 to 2 s, and the rest never end. A cutoff of 2 s is best: a try
        // takes 1.75 s on average, and two are needed.
        let law: Law = |random| if random.bool() { 1.0 + random.f64() } else { f64::MAX };
        let random = &mut Rng::with_seed(3);
        let best = Restart::best(&runs(law, 4000, 100.0, random), RISK).unwrap();
        assert!((best.cutoff - 2.0).abs() < 0.02 && (best.mean_with - 3.5).abs() < 0.2, "{best:?}");
        let Time { seconds, is_lower_bound } = best.mean_without;
        assert!(is_lower_bound && (seconds - 50.75).abs() < 2.0);
        let advised = (0..100).filter_map(|_| Restart::best(&runs(law, 20, 100.0, random), RISK));
        assert!(advised.count() >= 95);
    }
}
