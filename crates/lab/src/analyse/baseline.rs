//! One run against an earlier one.

use std::cmp::Ordering;

use super::comparison::Ratio;
use super::standing::Standing;
use crate::measure::Measurement;
use crate::stats::geometric_mean;

/// How one solver has changed, on the cases that both runs have.
pub(crate) struct Change<'s, 'a> {
    pub(crate) now: &'s Standing<'a>,
    pub(crate) before: &'s Standing<'a>,
    pub(crate) cases: usize,
    pub(crate) answered_before: usize,
    pub(crate) answered_now: usize,
    /// Now over before, on the cases that were answered both times.
    pub(crate) time: Option<Ratio>,
    pub(crate) steps: Option<f64>,
    pub(crate) trend: Trend,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Trend {
    AnswersMore,
    AnswersFewer,
    NothingToCompare,
    WithinNoise,
    Slower,
    Faster,
}

/// The change in each solver that shares a case with its earlier self.
pub(crate) fn changes<'s, 'a>(
    now: &'s [Standing<'a>],
    before: &'s [Standing<'a>],
) -> Vec<Change<'s, 'a>> {
    let changes = now.iter().filter_map(|now| {
        let likenesses = before.iter().filter_map(|old| Some((likeness(now, old)?, old)));
        Some(Change::new(now, likenesses.max_by_key(|&(likeness, _)| likeness)?.1))
    });
    changes.collect()
}

/// How well `before` stands for `now`; `None` if it is another solver, has other settings or
/// shares no case. Labels will not do, since they depend on who else was in the race.
fn likeness<'a>(now: &Standing<'a>, before: &Standing<'a>) -> Option<[bool; 3]> {
    let (ours, theirs) = (&now.sample().entrant, &before.sample().entrant);
    let is_same = ours.configuration() == theirs.configuration() || now.solver == before.solver;
    (is_same && !now.pairs(before).is_empty()).then_some([
        ours.timeout == theirs.timeout,
        ours.seed == theirs.seed,
        now.solver == before.solver,
    ])
}

impl<'s, 'a> Change<'s, 'a> {
    fn new(now: &'s Standing<'a>, before: &'s Standing<'a>) -> Self {
        let (pairs, comparison) = (now.pairs(before), now.against(before));
        let shifted = |result: &Measurement| Some(result.steps_to_answer()? as f64 + 1.0);
        let steps = pairs.iter().filter_map(|(a, b)| {
            Some(shifted(a.typical_by_steps())? / shifted(b.typical_by_steps())?)
        });
        Self {
            now,
            before,
            cases: pairs.len(),
            answered_before: pairs.iter().filter(|(_, before)| before.seconds.is_some()).count(),
            answered_now: pairs.iter().filter(|(now, _)| now.seconds.is_some()).count(),
            time: comparison.typical,
            steps: geometric_mean(steps),
            trend: match (comparison.by_answers(), comparison.typical) {
                (Ordering::Greater, _) => Trend::AnswersMore,
                (Ordering::Less, _) => Trend::AnswersFewer,
                (_, None) => Trend::NothingToCompare,
                (_, Some(time)) if time.is_noise() => Trend::WithinNoise,
                (_, Some(time)) if time.is_slower() => Trend::Slower,
                (_, Some(_)) => Trend::Faster,
            },
        }
    }

    /// The ratio of times, if it has grown by more than both the noise and `tolerance`.
    pub(crate) fn slowdown_beyond(&self, tolerance: f64) -> Option<Ratio> {
        self.time.filter(|time| time.is_slower() && time.value > 1.0 + tolerance)
    }
}
