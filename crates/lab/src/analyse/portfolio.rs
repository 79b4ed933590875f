//! The best choice of solver for each case, and what it would lose without each solver.

use super::attempts::Attempts;
use super::comparison::Lead;
use super::ranking::Ranking;
use super::standing::Standing;
use crate::groups::sorted;
use crate::stats::{geometric_mean, mean};

/// A solver, and how it did on one case.
type Member<'s, 'a> = (&'a str, &'s Attempts<'a>);

pub(crate) struct Portfolio<'s, 'a> {
    /// For each case of the ranking, its id and the solvers with no wrong answer, the best first.
    pub(crate) choices: Vec<(&'a str, Vec<Member<'s, 'a>>)>,
    charge: f64,
}

/// What one solver adds. With several seeds, it answers a case if more than half of them do.
#[derive(Default)]
pub(crate) struct Contribution {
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

/// Those of `members` that answer.
pub(crate) fn answering<'s, 'a>(members: &[Member<'s, 'a>]) -> Vec<Member<'s, 'a>> {
    members.iter().copied().filter(|(_, attempts)| attempts.seconds.is_some()).collect()
}

impl<'s, 'a> Portfolio<'s, 'a> {
    pub(crate) fn new(ranking: &'s Ranking<'a>) -> Self {
        let cases = ranking.compared().iter().take(1).flat_map(|first| &first.cases);
        let choices = cases.map(Attempts::case).map(|case| {
            let trusted = ranking.compared().iter().filter(|row| !row.has_erred);
            let members = trusted.filter_map(|row| Some((row.solver, row.on(&case.fingerprint)?)));
            (&*case.id, sorted(members.collect(), |(_, attempts)| [attempts.cost, 0.0]))
        });
        Self { choices: choices.collect(), charge: ranking.charge }
    }

    /// The cases that the best choice answers.
    pub(crate) fn answered(&self) -> usize {
        self.choices.iter().filter(|(_, members)| !answering(members).is_empty()).count()
    }

    /// The PAR-2 of the best choice, reckoned as a solver's is, perhaps `without` one of them.
    pub(crate) fn par2(&self, without: Option<&str>) -> Option<f64> {
        mean(self.choices.iter().map(|(_, members)| {
            let best = members.iter().find(|(solver, _)| Some(*solver) != without);
            best.map_or(self.charge, |(_, attempts)| attempts.cost)
        }))
    }

    pub(crate) fn contribution(&self, standing: &Standing) -> Contribution {
        let (mut sum, mut slowdowns) = (Contribution::default(), Vec::new());
        for answers in self.choices.iter().map(|(_, members)| answering(members)) {
            let Some(&(_, ours)) = answers.iter().find(|member| member.0 == standing.solver) else {
                sum.missed += usize::from(!answers.is_empty());
                continue;
            };
            let (best, mut others) =
                (answers[0].1, answers.iter().filter(|member| member.0 != standing.solver));
            sum.sole += usize::from(answers.len() == 1);
            sum.fastest += usize::from(ours.cost == best.cost);
            sum.clearly_fastest += usize::from(
                ours.cost == best.cost
                    && others.all(|other| Lead::of(ours, other.1) == Lead::Faster),
            );
            slowdowns.extend(ours.seconds.zip(best.seconds).map(|(ours, best)| ours / best));
        }
        let loss = self
            .par2(Some(standing.solver))
            .zip(self.par2(None))
            .map(|(without, with)| without / with);
        Contribution { slowdown: geometric_mean(slowdowns), loss, ..sum }
    }
}
