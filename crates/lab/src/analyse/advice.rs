//! Which solver to use, and where it loses.

use super::comparison::{Comparison, RISK, Ratio};
use super::ranking::Ranking;
use super::standing::Standing;
use crate::groups::{distinct, grouped};
use crate::measure::CaseFacts;
use crate::stats::chance_of_lead;

/// Solvers are given by their places in the ranking.
pub(crate) struct Advice<'a> {
    pub(crate) chosen: usize,
    /// Those that only noise separates from it.
    pub(crate) tied: Vec<usize>,
    /// The highest of the others.
    pub(crate) next: Option<usize>,
    /// An incomplete solver that does better, by a lead that could be chance.
    pub(crate) passed_over: Option<usize>,
    /// The cases that it misses and another solver answers.
    pub(crate) missed: usize,
    pub(crate) loss: Option<Loss<'a>>,
}

/// Where another solver is clearly faster: on families if there are several, or else on cases.
pub(crate) struct Loss<'a> {
    pub(crate) places: usize,
    /// The family of the greatest loss, who wins there, and by how much.
    pub(crate) family: Option<Option<&'a str>>,
    pub(crate) rival: &'a str,
    pub(crate) slowdown: f64,
}

impl<'a> Advice<'a> {
    /// `None` if no solver that is compared has a right answer and no wrong one.
    pub(super) fn new(ranking: &Ranking<'a>) -> Option<Self> {
        let all = ranking.compared();
        let all = &all[..all.partition_point(Standing::is_contender)];
        let beats = |one: usize, other: usize| all[one].against(&all[other]).is_better();
        let [complete, incomplete] = [false, true].map(|is_incomplete| {
            let places =
                (0..all.len()).filter(|&place| all[place].is_incomplete() == is_incomplete);
            places.reduce(|best, other| if beats(other, best) { other } else { best })
        });
        let (chosen, passed_over) = match (complete, incomplete) {
            (Some(complete), Some(other)) if beats(other, complete) => {
                let risk = RISK / all.iter().filter(|row| row.is_incomplete()).count() as f64;
                let is_sure = is_beyond_chance(all[other].against(&all[complete]), risk);
                if is_sure { (other, None) } else { (complete, Some(other)) }
            }
            _ => (complete.or(incomplete)?, None),
        };
        let best = &all[chosen];
        let (tied, others): (Vec<_>, Vec<_>) =
            (0..all.len()).filter(|&place| place != chosen).partition(|&place| {
                (best.is_incomplete() || !all[place].is_incomplete())
                    && best.against(&all[place]).is_tie()
            });
        let is_answered = |case: &CaseFacts| {
            all.iter()
                .any(|row| row.on(&case.fingerprint).is_some_and(|theirs| theirs.seconds.is_some()))
        };
        let missed =
            best.cases.iter().filter(|ours| ours.seconds.is_none() && is_answered(ours.case()));
        let (next, missed) = (others.first().copied(), missed.count());
        Some(Self { chosen, tied, next, passed_over, missed, loss: Loss::greatest(best, all) })
    }
}

/// Whether the lead that makes ours the better would seldom come about by chance.
fn is_beyond_chance(comparison: Comparison, risk: f64) -> bool {
    let answers_more = comparison.by_answers().is_gt();
    let [wins, losses] = if answers_more { comparison.sole_answers() } else { comparison.wins() };
    chance_of_lead(wins, losses) <= risk
}

impl<'a> Loss<'a> {
    fn greatest(best: &Standing<'a>, rivals: &[Standing<'a>]) -> Option<Self> {
        let family = |case: &'a CaseFacts| case.family.as_deref().unwrap_or_default();
        let by_family = distinct(best.cases.iter().map(|ours| family(ours.case()))).len() > 1;
        let place = |case: &'a CaseFacts| if by_family { family(case) } else { &case.fingerprint };
        let mut losses = Vec::new();
        for rival in rivals {
            for pairs in grouped(best.pairs(rival), |pair| place(pair.0.case())) {
                let Some(ratio) = Comparison::new(&pairs).typical else { continue };
                // Among many places and rivals, some are bound to pass the usual noise by chance.
                if (Ratio { noise: 2.0 * ratio.noise, ..ratio }).is_slower() {
                    losses.push((pairs[0].0.case(), rival.solver, ratio.value));
                }
            }
        }
        let &(case, rival, slowdown) = losses.iter().max_by(|a, b| a.2.total_cmp(&b.2))?;
        let places = distinct(losses.iter().map(|loss| place(loss.0))).len();
        Some(Self { places, family: by_family.then_some(case.family.as_deref()), rival, slowdown })
    }
}
