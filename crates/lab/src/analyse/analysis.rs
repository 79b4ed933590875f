//! Everything that is concluded from one set of results.

use super::advice::Advice;
use super::ranking::Ranking;
use super::run_times::RunTimes;
use super::standing::Standing;
use super::sweep::{Design, Sweep, WinnerMap};
use crate::groups::{Names, distinct, grouped};
use crate::measure::{Measurement, Results};
use crate::workloads::describe_family;

pub(crate) struct Analysis<'a> {
    pub(crate) results: &'a Results,
    /// The solvers in the order in which they were entered, which gives each its number.
    pub(crate) solvers: Names<'a>,
    /// How each did on all its own cases, in the same order.
    pub(crate) standings: Vec<Standing<'a>>,
    /// The fingerprints of the cases, numbered likewise.
    pub(crate) cases: Names<'a>,
    pub(crate) overall: Scope<'a>,
    /// Everyday, hard and other cases, if there is more than one kind.
    pub(crate) groups: Vec<Scope<'a>>,
    /// There is at least one. Cases that have no family are one family.
    pub(crate) families: Vec<Scope<'a>>,
    pub(crate) sweeps: Vec<Sweep<'a>>,
    pub(crate) maps: Vec<WinnerMap<'a>>,
    /// For each solver that had several seeds.
    pub(crate) run_times: Vec<RunTimes<'a>>,
}

/// A set of cases, and how the solvers did on it.
pub(crate) struct Scope<'a> {
    pub(crate) kind: ScopeKind<'a>,
    pub(crate) cases: usize,
    pub(crate) ranking: Ranking<'a>,
    pub(crate) advice: Option<Advice<'a>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ScopeKind<'a> {
    All,
    Everyday,
    Hard,
    /// Neither everyday nor hard.
    Other,
    Family(Option<&'a str>),
}

impl ScopeKind<'_> {
    pub(crate) fn group_of(family: Option<&str>) -> Self {
        match family.and_then(describe_family).and_then(|facts| facts.is_hard) {
            Some(false) => Self::Everyday,
            Some(true) => Self::Hard,
            None => Self::Other,
        }
    }
}

impl<'a> Scope<'a> {
    fn new(kind: ScopeKind<'a>, measurements: &[&'a Measurement]) -> Self {
        let ranking = Ranking::new(measurements);
        let cases = distinct(measurements.iter().map(|result| &result.case.fingerprint)).len();
        Self { kind, cases, advice: Advice::new(&ranking), ranking }
    }

    pub(crate) fn advised(&self) -> Option<&Standing<'a>> {
        Some(&self.ranking.standings[self.advice.as_ref()?.chosen])
    }
}

impl<'a> Analysis<'a> {
    pub(crate) fn new(results: &'a Results) -> Self {
        let all = Vec::from_iter(results.measurements());
        let overall = Scope::new(ScopeKind::All, &all);
        let by_family = grouped(all.iter().copied(), |result| result.family().unwrap_or("\0"));
        let family =
            |all: &Vec<&'a Measurement>| Scope::new(ScopeKind::Family(all[0].family()), all);
        let groups = [ScopeKind::Everyday, ScopeKind::Hard, ScopeKind::Other]
            .into_iter()
            .filter_map(|kind| {
                let members =
                    by_family.iter().filter(|own| ScopeKind::group_of(own[0].family()) == kind);
                let members: Vec<&Measurement> = members.flatten().copied().collect();
                (1..all.len()).contains(&members.len()).then(|| Scope::new(kind, &members))
            });
        // A solver with a wrong answer anywhere wins nowhere.
        let trusted = overall.ranking.compared().iter().filter(|row| !row.has_erred);
        let trusted = distinct(trusted.map(|row| row.solver));
        let (mut sweeps, mut maps) = (Vec::new(), Vec::new());
        for design in Design::all(&all) {
            sweeps.extend(design.lines().into_iter().map(|line| Sweep::new(line, &trusted)));
            maps.extend(
                design.planes().into_iter().filter_map(|plane| WinnerMap::new(plane, &trusted)),
            );
        }
        for design in Design::of_settings(&all) {
            sweeps.extend(design.lines().into_iter().map(|line| Sweep::new(line, &trusted)));
        }
        let is_as_given = results.runs.iter().all(|run| run.orientations == 1);
        Self {
            results,
            run_times: RunTimes::of_each(&overall.ranking.standings, is_as_given),
            solvers: distinct(all.iter().map(|result| &*result.pooled_label)),
            standings: Standing::of_each(&all),
            cases: distinct(all.iter().map(|result| &result.case.fingerprint)),
            groups: groups.collect(),
            families: by_family.iter().map(family).collect(),
            overall,
            sweeps,
            maps,
        }
    }

    pub(crate) fn scope(&self, kind: ScopeKind) -> Option<&Scope<'a>> {
        [&self.overall]
            .into_iter()
            .chain(&self.groups)
            .chain(&self.families)
            .find(|scope| scope.kind == kind)
    }

    pub(crate) fn solver_number(&self, solver: &str) -> usize {
        self.solvers.get_index_of(solver).expect("the solver is of these results")
    }

    pub(crate) fn case_number(&self, fingerprint: &str) -> usize {
        self.cases.get_index_of(fingerprint).expect("the case is of these results")
    }
}
