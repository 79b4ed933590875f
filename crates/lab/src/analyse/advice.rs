//! Which solver to use, by how much it leads, and where it loses.

use super::comparison::{Comparison, Pair, Ratio};
use super::ranking::Ranking;
use super::standing::Standing;
use crate::groups::{distinct, grouped, sorted};
use crate::measure::CaseFacts;
use crate::stats::chance_of_lead;

/// How often an incomplete solver with no real lead may be preferred all the same.
const RISK: f64 = 0.025;

/// Solvers are given by their places in the ranking.
pub(crate) struct Advice<'a> {
    pub(crate) chosen: usize,
    /// Those that only noise separates from it, and the greatest of those noises.
    pub(crate) tied: Vec<usize>,
    pub(crate) noise: f64,
    /// The best solver below it that does not tie, and that solver against it.
    pub(crate) next: Option<(usize, Comparison)>,
    /// An incomplete solver that ranks higher, by a lead that could be chance.
    pub(crate) passed_over: Option<usize>,
    /// The greatest first.
    pub(crate) losses: Vec<Loss<'a>>,
}

pub(crate) struct Loss<'a> {
    pub(crate) place: Place<'a>,
    pub(crate) rival: &'a str,
    /// How many more cases the rival answers there.
    pub(crate) more_answered: usize,
    /// The chosen solver's time over the rival's.
    pub(crate) slowdown: f64,
}

#[derive(Clone, Copy)]
pub(crate) enum Place<'a> {
    Family(Option<&'a str>),
    Case(&'a CaseFacts),
}

impl<'a> Advice<'a> {
    /// `None` if no solver has a right answer and no wrong one.
    pub(super) fn new(ranking: &Ranking<'a>) -> Option<Self> {
        let contenders: Vec<_> =
            ranking.standings.iter().take_while(|it| it.is_contender()).collect();
        let chosen = match contenders.iter().position(|it| !it.is_incomplete()) {
            None => contenders.first().map(|_| 0)?,
            Some(complete) => {
                let risk = RISK / contenders.iter().filter(|it| it.is_incomplete()).count() as f64;
                let mut above = contenders[..complete].iter();
                above.position(|it| leads(it, contenders[complete], risk)).unwrap_or(complete)
            }
        };
        let best = contenders[chosen];
        let passed_over = (chosen > 0).then_some(0);
        let (tied, losses) = (Vec::new(), losses(best, &contenders));
        let mut advice = Self { chosen, tied, noise: 0.0, next: None, passed_over, losses };
        for (place, other) in contenders.iter().enumerate().skip(chosen + 1) {
            let comparison = other.against(best);
            if !comparison.is_tie() {
                advice.next.get_or_insert((place, comparison));
            } else if best.is_incomplete() || !other.is_incomplete() {
                advice.tied.push(place);
                advice.noise = advice.noise.max(comparison.typical.map_or(0.0, |it| it.noise));
            }
        }
        Some(advice)
    }
}

/// Whether the lead that ranks `ours` above `theirs` is beyond chance.
fn leads(ours: &Standing, theirs: &Standing, risk: f64) -> bool {
    let comparison = ours.against(theirs);
    let answers_more = ours.cases_answered > theirs.cases_answered;
    let [wins, losses] = if answers_more { comparison.sole_answers() } else { comparison.wins() };
    chance_of_lead(wins, losses) <= risk
}

/// Where `best` is clearly beaten: by family if there are several, or else case by case.
fn losses<'a>(best: &Standing<'a>, contenders: &[&Standing<'a>]) -> Vec<Loss<'a>> {
    let family = |case: &'a CaseFacts| case.family.as_deref().unwrap_or_default();
    let by_family = distinct(best.cases.iter().map(|it| family(it.case()))).len() > 1;
    let key = |case: &'a CaseFacts| if by_family { family(case) } else { &case.fingerprint };
    let mut all = Vec::new();
    for rival in contenders.iter().filter(|it| by_family || !it.ties_with(best)) {
        for pairs in grouped(best.pairs(rival), |pair| key(pair.0.case())) {
            let case = pairs[0].0.case();
            let place =
                if by_family { Place::Family(case.family.as_deref()) } else { Place::Case(case) };
            all.extend(loss(place, rival.solver, &pairs).map(|loss| (key(case), loss)));
        }
    }
    let all = sorted(all, |(_, loss)| [-(loss.more_answered as f64), -loss.slowdown]);
    grouped(all, |it| it.0)
        .into_iter()
        .map(|mut at_one_place| at_one_place.swap_remove(0).1)
        .collect()
}

fn loss<'a>(place: Place<'a>, rival: &'a str, pairs: &[Pair]) -> Option<Loss<'a>> {
    let comparison = Comparison::new(pairs);
    let [ours, theirs] = comparison.sole_answers();
    let more_answered = theirs.checked_sub(ours)?;
    // Among many places and rivals, some are bound to pass the usual noise by chance.
    let slowdown = comparison.typical.map(|it| Ratio { noise: 2.0 * it.noise, ..it });
    let slowdown = slowdown.filter(|it| it.is_slower()).map(|it| it.value);
    let slowdown = slowdown.or((more_answered > 0).then_some(1.0))?;
    Some(Loss { place, rival, more_answered, slowdown })
}
