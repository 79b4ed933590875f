//! Which solver to use, and where it loses.

use super::{Comparison, Ranking, Ratio, Standing};
use crate::groups::{distinct, grouped};
use crate::results::CaseFacts;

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
        let all = &all[..all.partition_point(|row| row.cases_answered > 0.0 && !row.has_erred)];
        let against = |one: usize, other: usize| all[one].against(&all[other]);
        let better = |best, other| if against(other, best).is_better() { other } else { best };
        let (incomplete, complete): (Vec<_>, Vec<_>) =
            (0..all.len()).partition(|&place| all[place].is_incomplete());
        let tries = incomplete.len();
        let best_of_each = [complete, incomplete].map(|kind| kind.into_iter().reduce(better));
        let (chosen, passed_over) = match best_of_each {
            [Some(complete), Some(other)] if against(other, complete).is_better() => {
                let is_sure = against(other, complete).is_beyond_chance(tries);
                if is_sure { (other, None) } else { (complete, Some(other)) }
            }
            [complete, incomplete] => (complete.or(incomplete)?, None),
        };
        let best = &all[chosen];
        let can_tie = |place: usize| best.is_incomplete() || !all[place].is_incomplete();
        let (tied, others): (Vec<_>, Vec<_>) = (0..all.len())
            .filter(|&place| place != chosen)
            .partition(|&place| can_tie(place) && against(chosen, place).is_tie());
        let is_answered = |case| all.iter().filter_map(|row| row.on(case)?.seconds).count() > 0;
        let misses = best.cases.iter().filter(|ours| ours.seconds.is_none());
        let missed = misses.filter(|ours| is_answered(ours.case())).count();
        let next = others.first().copied();
        Some(Self { chosen, tied, next, passed_over, missed, loss: Loss::greatest(best, all) })
    }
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
