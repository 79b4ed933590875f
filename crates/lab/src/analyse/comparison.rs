//! The one rule for "better", and for what is only noise.

use std::cmp::Ordering;

use super::attempts::Attempts;
use crate::measure::{CaseStatus, Measurement};
use crate::stats::{chance_of_lead, mean, mean_interval};

/// No difference smaller than this is trusted: where code and data lie in memory changes time
/// by several percent, and repeating a measurement does not reveal that.
pub(crate) const LEAST_NOISE: f64 = 0.10;
/// The same between runs, which are not interleaved.
const LEAST_NOISE_BETWEEN_RUNS: f64 = 0.25;
/// The same for an outside solver, whose process may keep a better or worse core for a whole run.
const LEAST_NOISE_OUTSIDE: f64 = 0.50;
/// A solve shorter than this is over before a process that has just woken is up to speed.
const BRIEF_SECONDS: f64 = 1e-3;
const LEAST_NOISE_OUTSIDE_IF_BRIEF: f64 = 1.0;
/// An answer that took more than the timeout divided by one plus this may be luck.
pub(super) const NOISE_AT_TIMEOUT: f64 = 1.0;
/// How often a lead that is only chance may be taken for a real one.
pub(super) const RISK: f64 = 0.025;
/// One stalled case must not make every difference look like noise.
const MOST_NOISE: f64 = 4.0;
/// The spread that is assumed when a case was too slow to repeat enough.
const ASSUMED_SPREAD: f64 = 0.10;

/// Two solvers on one case: ours, and theirs.
pub(super) type Pair<'s, 'a> = (&'s Attempts<'a>, &'s Attempts<'a>);

/// One time divided by another.
#[derive(Clone, Copy)]
pub(crate) struct Ratio {
    pub(crate) value: f64,
    /// Where the ratio lies for cases like these, with 95% confidence. It takes six cases.
    pub(crate) interval: Option<[f64; 2]>,
    /// The share by which the ratio could differ from 1 with no real cause.
    pub(crate) noise: f64,
}

impl Ratio {
    pub(crate) fn is_noise(self) -> bool {
        self.value.max(self.value.recip()) <= 1.0 + self.noise
    }

    pub(crate) fn is_slower(self) -> bool {
        self.value > 1.0 && !self.is_noise()
    }
}

/// How one case went for our solver against theirs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Lead {
    OnlyOursAnswers,
    Faster,
    Level,
    Slower,
    OnlyTheirsAnswers,
    NeitherAnswers,
}

impl Lead {
    pub(crate) fn of(ours: &Attempts, theirs: &Attempts) -> Self {
        match (ratio(ours, theirs), ours.seconds, theirs.seconds) {
            (Some(ratio), ..) if ratio.is_noise() => Self::Level,
            (Some(ratio), ..) if ratio.is_slower() => Self::Slower,
            (Some(_), ..) => Self::Faster,
            (_, None, None) => Self::NeitherAnswers,
            (_, Some(_), _) => Self::OnlyOursAnswers,
            (_, None, _) => Self::OnlyTheirsAnswers,
        }
    }
}

/// Our solver against theirs, on the cases that both were given.
#[derive(Clone, Copy)]
pub(crate) struct Comparison {
    /// The cases that both answered, from which the ratios are.
    pub(crate) shared: usize,
    /// Our time over theirs as a geometric mean, in which every case weighs the same.
    pub(crate) typical: Option<Ratio>,
    /// The ratio of the mean times, in which the slowest cases and seeds weigh most.
    pub(crate) total: Option<Ratio>,
    /// The cases that went each way, by [`Lead`].
    pub(crate) counts: [usize; 6],
    /// The cases that ours alone answers with time to spare, and those that theirs does.
    clear: [usize; 2],
}

impl Comparison {
    pub(super) fn new(pairs: &[Pair]) -> Self {
        let (mut counts, mut clear, mut logarithms) = ([0; 6], [0; 2], Vec::new());
        let (mut sums, mut noise, mut weighted_noise) = ([0.0; 2], 0.0, 0.0);
        for (ours, theirs) in pairs {
            let lead = Lead::of(ours, theirs);
            counts[lead as usize] += 1;
            match lead {
                Lead::OnlyOursAnswers if !is_narrow(ours.typical, theirs.typical) => clear[0] += 1,
                Lead::OnlyTheirsAnswers if !is_narrow(theirs.typical, ours.typical) => {
                    clear[1] += 1
                }
                _ => {}
            }
            if let Some(ratio) = ratio(ours, theirs) {
                logarithms.push(ratio.value.ln());
                sums = [sums[0] + ours.cost, sums[1] + theirs.cost];
                noise += ratio.noise;
                weighted_noise += (ours.cost + theirs.cost) * ratio.noise;
            }
        }
        let typical = mean(logarithms.iter().copied()).map(|centre| Ratio {
            value: centre.exp(),
            interval: mean_interval(&logarithms).map(|ends| ends.map(|end| end.min(700.0).exp())),
            noise: noise / logarithms.len() as f64,
        });
        let noise = weighted_noise / (sums[0] + sums[1]);
        let total = typical.map(|_| Ratio { value: sums[0] / sums[1], interval: None, noise });
        Self { shared: logarithms.len(), typical, total, counts, clear }
    }

    fn count(&self, lead: Lead) -> usize {
        self.counts[lead as usize]
    }

    /// The cases that ours alone answers, and those that theirs alone does.
    pub(crate) fn sole_answers(&self) -> [usize; 2] {
        [self.count(Lead::OnlyOursAnswers), self.count(Lead::OnlyTheirsAnswers)]
    }

    /// The cases on which ours is ahead in either way, and those on which theirs is.
    pub(super) fn wins(&self) -> [usize; 2] {
        let [ours, theirs] = self.sole_answers();
        [ours + self.count(Lead::Faster), theirs + self.count(Lead::Slower)]
    }

    /// Whether ours answers more cases, or fewer, beyond a lucky finish just before the timeout.
    pub(crate) fn by_answers(&self) -> Ordering {
        let [ours, theirs] = self.sole_answers();
        let is_sure = ours.cmp(&theirs) == self.clear[0].cmp(&self.clear[1])
            || chance_of_lead(ours.max(theirs), ours.min(theirs)) <= RISK;
        if is_sure { ours.cmp(&theirs) } else { Ordering::Equal }
    }

    /// Whether ours is the better. Cases answered decide, and then the greater of the leads in
    /// typical and in mean time that are more than noise.
    pub(super) fn is_better(&self) -> bool {
        let leads =
            [self.typical, self.total].into_iter().flatten().filter(|lead| !lead.is_noise());
        let by_time = leads.map(|lead| -lead.value.ln()).sum::<f64>().partial_cmp(&0.0);
        self.by_answers().then(by_time.unwrap_or(Ordering::Equal)).is_gt()
    }

    /// Whether nothing but noise separates the two.
    pub(super) fn is_tie(&self) -> bool {
        self.clear == [0, 0]
            && self.by_answers().is_eq()
            && [self.typical, self.total].iter().all(|lead| lead.is_some_and(Ratio::is_noise))
    }
}

/// Whether `answered` may have beaten the clock that stopped `missed` only by luck.
fn is_narrow(answered: &Measurement, missed: &Measurement) -> bool {
    let times = answered.timing().zip(missed.missed_limit());
    missed.status == CaseStatus::TimedOut
        && !missed.reached_the_step_limit()
        && answered.entrant.timeout == missed.entrant.timeout
        && times.is_some_and(|(timing, limit)| timing.slowest * (1.0 + NOISE_AT_TIMEOUT) >= limit)
}

/// Our time over theirs on one case, if both answered it.
fn ratio(ours: &Attempts, theirs: &Attempts) -> Option<Ratio> {
    let value = ours.seconds? / theirs.seconds?;
    // More rounds do not narrow this: on a busy machine, stalls bias the median itself.
    let [our_range, their_range] = [ours, theirs].map(|attempts| {
        let timing = attempts.typical.timing()?;
        let least = if timing.rounds < 4 { ASSUMED_SPREAD } else { 0.0 };
        Some((2.0 * timing.spread().unwrap_or(0.0).max(least)).hypot(attempts.seed_noise()))
    });
    let measured = our_range?.hypot(their_range?).exp_m1().min(MOST_NOISE);
    let noise = measured.max(least_noise(ours.typical, theirs.typical));
    Some(Ratio { value, interval: None, noise })
}

/// The share by which two times can differ with no real cause, however steady their rounds.
fn least_noise(ours: &Measurement, theirs: &Measurement) -> f64 {
    let is_brief =
        |result: &Measurement| result.seconds().is_some_and(|seconds| seconds < BRIEF_SECONDS);
    let least = match (ours.outside || theirs.outside, ours.run == theirs.run) {
        (true, _) if is_brief(ours) && is_brief(theirs) => LEAST_NOISE_OUTSIDE_IF_BRIEF,
        (true, _) => LEAST_NOISE_OUTSIDE,
        (false, false) => LEAST_NOISE_BETWEEN_RUNS,
        (false, true) => LEAST_NOISE,
    };
    // If the machine itself ran at another speed, that much more of a difference means nothing.
    let reference = |one: &Measurement| one.timing()?.reference_seconds.filter(|&one| one > 0.0);
    let drift = reference(ours).zip(reference(theirs)).map_or(1.0, |(a, b)| (a / b).max(b / a));
    least + (1.0 + least) * (drift - 1.0)
}
