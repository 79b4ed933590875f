//! The order of the solvers on a set of cases.

use super::comparison::Ratio;
use super::standing::Standing;
use crate::groups::sorted;
use crate::measure::{CaseStatus, Measurement};

pub(crate) struct Ranking<'a> {
    /// Those with no wrong answer first; then by cases answered; then by PAR-2.
    pub(crate) standings: Vec<Standing<'a>>,
    /// For each, its typical time over the first's.
    pub(crate) slowdowns: Vec<Option<Ratio>>,
    /// Of those that answered as many cases as the first, the one with the least typical time.
    pub(crate) quickest: usize,
}

impl<'a> Ranking<'a> {
    pub(super) fn new(measurements: &[&'a Measurement]) -> Self {
        // Sums of shares that are equal can differ in their last bits.
        let answered = |it: &Standing| (it.cases_answered * 1e6).round();
        let standings = sorted(Standing::of_each(measurements), |it| {
            [-answered(it), it.par2.unwrap_or(f64::MAX)]
        });
        let standings = sorted(standings, |it| [f64::from(it.count(CaseStatus::Wrong) > 0), 0.0]);
        let first = &standings[0];
        let level =
            standings.iter().take_while(|it| it.is_contender() && answered(it) == answered(first));
        let quickest =
            level.enumerate().min_by_key(|(_, it)| it.seconds.map_or(u64::MAX, f64::to_bits));
        Self {
            slowdowns: standings.iter().map(|it| it.against(first).typical).collect(),
            quickest: quickest.map_or(0, |(place, _)| place),
            standings,
        }
    }

    pub(crate) fn of(&self, solver: &str) -> Option<&Standing<'a>> {
        self.standings.iter().find(|it| it.solver == solver)
    }

    /// The groups of solvers that only noise separates, the first's group included.
    pub(crate) fn ties(&self) -> Vec<Vec<&'a str>> {
        let (mut rest, mut groups) = (Vec::from_iter(&self.standings), Vec::new());
        while !rest.is_empty() {
            let leader = rest.remove(0);
            let tied = rest.extract_if(.., |other| leader.ties_with(other)).map(|it| it.solver);
            groups.push([leader.solver].into_iter().chain(tied).collect());
        }
        groups
    }
}
