//! The best choice of solver for each case, and what it would lose without each solver.

use super::{Attempts, Lead, Ranking, Standing};
use crate::groups::sorted;
use crate::stats::{geometric_mean, mean};

pub(crate) struct Portfolio<'s, 'a> {
    /// For each case of the ranking, its id and the solvers with no wrong answer, the best first.
    choices: Vec<(&'a str, Vec<&'s Attempts<'a>>)>,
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
}

impl<'s, 'a> Portfolio<'s, 'a> {
    pub(crate) fn new(ranking: &'s Ranking<'a>) -> Self {
        let cases = ranking.compared().iter().take(1).flat_map(|first| &first.cases);
        let choices = cases.map(Attempts::case).map(|case| {
            (&*case.id, sorted(ranking.trusted().filter_map(|row| row.on(case)), |one| one.cost))
        });
        Self { choices: choices.collect(), charge: ranking.charge }
    }

    /// For each case, its id and those that answer it, the best first.
    pub(crate) fn answers(&self) -> Vec<(&'a str, Vec<&'s Attempts<'a>>)> {
        let mut answers = self.choices.clone();
        answers.iter_mut().for_each(|(_, all)| all.retain(|member| member.seconds.is_some()));
        answers
    }

    /// The PAR-2 of the best choice, reckoned as a solver's is, perhaps `without` one of them.
    pub(crate) fn par2(&self, without: Option<&str>) -> Option<f64> {
        mean(self.choices.iter().map(|(_, members)| {
            let best = members.iter().find(|member| Some(&*member.typical.pooled_label) != without);
            best.map_or(self.charge, |best| best.cost)
        }))
    }

    pub(crate) fn contribution(&self, standing: &Standing) -> Contribution {
        let (mut sum, mut slowdowns) = (Contribution::default(), Vec::new());
        let is_ours = |member: &Attempts| member.typical.pooled_label == standing.solver;
        for (_, answers) in self.answers() {
            let Some(ours) = answers.iter().find(|member| is_ours(member)) else {
                sum.missed += usize::from(!answers.is_empty());
                continue;
            };
            let beats = |other: &&Attempts| is_ours(other) || Lead::of(ours, other) == Lead::Faster;
            let is_fastest = ours.cost == answers[0].cost;
            sum.sole += usize::from(answers.len() == 1);
            sum.fastest += usize::from(is_fastest);
            sum.clearly_fastest += usize::from(is_fastest && answers.iter().all(beats));
            slowdowns.extend(ours.seconds.zip(answers[0].seconds).map(|(ours, best)| ours / best));
        }
        Contribution { slowdown: geometric_mean(slowdowns), ..sum }
    }
}
