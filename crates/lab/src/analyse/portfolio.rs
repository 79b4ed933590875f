//! The best choice of solver for each case, and what it would lose without each solver.

use super::attempts::Attempts;
use super::comparison::Lead;
use super::standing::Standing;
use crate::groups::sorted;
use crate::stats::{geometric_mean, mean};

pub(crate) struct Portfolio<'s, 'a> {
    /// For each case that every solver was given.
    pub(crate) choices: Vec<CaseChoice<'s, 'a>>,
    /// In the order of the ranking.
    pub(crate) contributions: Vec<Contribution<'s, 'a>>,
    /// The mean time of the best choice, with each miss charged twice the longest timeout.
    pub(crate) par2: Option<f64>,
}

pub(crate) struct CaseChoice<'s, 'a> {
    pub(crate) id: &'a str,
    /// The solvers that answer it, the fastest first. One with a wrong answer anywhere is not here.
    pub(crate) answers: Vec<Answered<'s, 'a>>,
}

pub(crate) struct Answered<'s, 'a> {
    pub(crate) solver: &'a str,
    pub(crate) seconds: f64,
    attempts: &'s Attempts<'a>,
}

/// What one solver adds. With several seeds, it answers a case if more than half of them do.
pub(crate) struct Contribution<'s, 'a> {
    pub(crate) standing: &'s Standing<'a>,
    pub(crate) answered: usize,
    /// The cases that it alone answers.
    pub(crate) sole: usize,
    /// The cases on which it has the least time, and those on which that is more than noise.
    pub(crate) fastest: usize,
    pub(crate) clearly_fastest: usize,
    /// The cases that it misses, and another solver answers.
    pub(crate) missed: usize,
    /// Its time over the best choice's, as a geometric mean over the cases that it answers.
    pub(crate) slowdown: Option<f64>,
    /// The PAR-2 of the best choice without it, over that with it.
    pub(crate) loss: Option<f64>,
}

impl<'s, 'a> Portfolio<'s, 'a> {
    pub(super) fn new(standings: &'s [Standing<'a>]) -> Self {
        let mut choices = Vec::new();
        for case in standings[0].cases.iter().map(Attempts::case) {
            if standings.iter().any(|it| it.on(&case.fingerprint).is_none()) {
                continue;
            }
            let answers = standings.iter().filter(|it| it.is_contender()).filter_map(|it| {
                let attempts = it.on(&case.fingerprint)?;
                Some(Answered { solver: it.solver, seconds: attempts.seconds?, attempts })
            });
            let answers = sorted(answers.collect(), |it| [it.seconds, 0.0]);
            choices.push(CaseChoice { id: &case.id, answers });
        }
        // One charge for all, or a solver with a short timeout would gain by missing.
        let all = standings.iter().flat_map(|it| &it.cases).flat_map(|it| &it.all);
        let penalties = all.filter_map(|it| it.entrant.timeout.map(|it| 2.0 * it).or(it.penalty));
        let penalty = penalties.reduce(f64::max);
        let par2_without = |solver: Option<&str>| {
            let times = choices.iter().map(|choice| {
                let best = choice.answers.iter().find(|it| Some(it.solver) != solver);
                best.map(|it| it.seconds).or(penalty)
            });
            mean(times.collect::<Option<Vec<f64>>>()?)
        };
        let par2 = par2_without(None);
        let contributions = standings.iter().map(|standing| {
            let loss =
                par2_without(Some(standing.solver)).zip(par2).map(|(without, with)| without / with);
            Contribution::new(standing, &choices, loss)
        });
        Self { contributions: contributions.collect(), par2, choices }
    }

    /// The cases that the best choice answers.
    pub(crate) fn answered(&self) -> usize {
        self.choices.iter().filter(|it| !it.answers.is_empty()).count()
    }
}

impl<'s, 'a> Contribution<'s, 'a> {
    fn new(standing: &'s Standing<'a>, choices: &[CaseChoice], loss: Option<f64>) -> Self {
        let (mut sole, mut fastest, mut clearly_fastest, mut missed) = (0, 0, 0, 0);
        let mut slowdowns = Vec::new();
        for CaseChoice { answers, .. } in choices.iter().filter(|it| !it.answers.is_empty()) {
            let Some(ours) = answers.iter().find(|it| it.solver == standing.solver) else {
                missed += 1;
                continue;
            };
            let mut others = answers.iter().filter(|it| it.solver != ours.solver);
            sole += usize::from(answers.len() == 1);
            fastest += usize::from(ours.seconds == answers[0].seconds);
            clearly_fastest +=
                usize::from(others.all(|it| Lead::of(ours.attempts, it.attempts) == Lead::Faster));
            slowdowns.push(ours.seconds / answers[0].seconds);
        }
        let answered = standing.cases.iter().filter(|it| it.seconds.is_some()).count();
        let slowdown = geometric_mean(slowdowns);
        Self { standing, answered, sole, fastest, clearly_fastest, missed, slowdown, loss }
    }
}
