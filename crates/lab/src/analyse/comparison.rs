//! The one rule for "better", and for what is only noise.

use std::cmp::Ordering;

use super::attempts::Attempts;
use crate::results::Measurement;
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
const RISK: f64 = 0.025;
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

/// How one case, or a set of them, went for our solver against theirs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Lead {
    AnswersMore,
    Faster,
    Level,
    Slower,
    AnswersFewer,
    /// They answer as many cases, and none in common.
    Unmeasured,
}

impl Lead {
    pub(crate) fn of(ours: &Attempts, theirs: &Attempts) -> Self {
        Self::new(ours.seconds.is_some().cmp(&theirs.seconds.is_some()), ratio(ours, theirs))
    }

    fn new(answers: Ordering, time: Option<Ratio>) -> Self {
        match (answers, time) {
            (Ordering::Greater, _) => Self::AnswersMore,
            (Ordering::Less, _) => Self::AnswersFewer,
            (_, None) => Self::Unmeasured,
            (_, Some(time)) if time.is_noise() => Self::Level,
            (_, Some(time)) if time.is_slower() => Self::Slower,
            (_, Some(_)) => Self::Faster,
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
    /// Where that lies for cases like these, with 95% confidence. It takes six cases.
    pub(crate) interval: Option<[f64; 2]>,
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
            counts[Lead::of(ours, theirs) as usize] += 1;
            clear[0] += usize::from(answers_clearly(ours, theirs));
            clear[1] += usize::from(answers_clearly(theirs, ours));
            if let Some(ratio) = ratio(ours, theirs) {
                logarithms.push(ratio.value.ln());
                sums = [sums[0] + ours.cost, sums[1] + theirs.cost];
                noise += ratio.noise;
                weighted_noise += (ours.cost + theirs.cost) * ratio.noise;
            }
        }
        let shared = logarithms.len();
        let centre = mean(logarithms.iter().copied());
        let typical = centre.map(|mean| Ratio { value: mean.exp(), noise: noise / shared as f64 });
        let interval = mean_interval(&logarithms).map(|ends| ends.map(|end| end.min(700.0).exp()));
        let noise = weighted_noise / (sums[0] + sums[1]);
        let total = typical.map(|_| Ratio { value: sums[0] / sums[1], noise });
        Self { shared, typical, interval, total, counts, clear }
    }

    /// How the cases went as a whole.
    pub(crate) fn lead(&self) -> Lead {
        Lead::new(self.by_answers(), self.typical)
    }

    /// The cases that ours alone answers, and those that theirs alone does.
    pub(crate) fn sole_answers(&self) -> [usize; 2] {
        [Lead::AnswersMore, Lead::AnswersFewer].map(|lead| self.counts[lead as usize])
    }

    /// The cases on which ours is ahead in either way, and those on which theirs is.
    pub(super) fn wins(&self) -> [usize; 2] {
        let [more, faster, _, slower, fewer, _] = self.counts;
        [more + faster, fewer + slower]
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
        let leads = self.typical.into_iter().chain(self.total).filter(|lead| !lead.is_noise());
        let by_time = leads.map(|lead| -lead.value.ln()).sum::<f64>().partial_cmp(&0.0);
        self.by_answers().then(by_time.unwrap_or(Ordering::Equal)).is_gt()
    }

    /// Whether the lead that makes ours the better would seldom come by chance in so many `tries`.
    pub(super) fn is_beyond_chance(&self, tries: usize) -> bool {
        let answers_more = self.by_answers().is_gt();
        let [wins, losses] = if answers_more { self.sole_answers() } else { self.wins() };
        chance_of_lead(wins, losses) <= RISK / tries as f64
    }

    /// Whether nothing but noise separates the two.
    pub(super) fn is_tie(&self) -> bool {
        self.clear == [0, 0]
            && self.lead() == Lead::Level
            && self.total.is_some_and(Ratio::is_noise)
    }
}

/// Whether `ours` alone answers, and not by a lucky finish before the clock that stopped `theirs`.
fn answers_clearly(ours: &Attempts, theirs: &Attempts) -> bool {
    let (answered, missed) = (ours.typical, theirs.typical);
    // Only a timeout by steps has a detail.
    let is_same_clock =
        missed.detail.is_none() && answered.entrant.timeout == missed.entrant.timeout;
    let times = answered.timing().zip(missed.missed_limit()).filter(|_| is_same_clock);
    ours.seconds.is_some()
        && theirs.seconds.is_none()
        && times.is_none_or(|(timing, limit)| timing.slowest * (1.0 + NOISE_AT_TIMEOUT) < limit)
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
    Some(Ratio { value, noise: measured.max(least_noise(ours.typical, theirs.typical)) })
}

/// The share by which two times can differ with no real cause, however steady their rounds.
fn least_noise(ours: &Measurement, theirs: &Measurement) -> f64 {
    let is_brief = ours.seconds() < Some(BRIEF_SECONDS) && theirs.seconds() < Some(BRIEF_SECONDS);
    let least = match (ours.outside || theirs.outside, ours.run == theirs.run) {
        (true, _) if is_brief => LEAST_NOISE_OUTSIDE_IF_BRIEF,
        (true, _) => LEAST_NOISE_OUTSIDE,
        (false, false) => LEAST_NOISE_BETWEEN_RUNS,
        (false, true) => LEAST_NOISE,
    };
    // If the machine itself ran at another speed, that much more of a difference means nothing.
    let reference = |one: &Measurement| one.timing()?.reference_seconds.filter(|&one| one > 0.0);
    let drift = reference(ours).zip(reference(theirs)).map_or(1.0, |(a, b)| (a / b).max(b / a));
    least + (1.0 + least) * (drift - 1.0)
}
