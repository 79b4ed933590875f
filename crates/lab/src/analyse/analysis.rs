//! Everything that is concluded from one set of results.

use super::sweep::Design;
use super::{Advice, Ranking, Slice, Standing, Sweep};
use crate::groups::{Names, distinct, grouped};
use crate::results::{Measurement, Results, cases_of, solvers_of};
use crate::workloads::group_of;

pub(crate) struct Analysis<'a> {
    pub(crate) results: &'a Results,
    /// The solvers in the order in which they were entered, which gives each its number.
    pub(crate) solvers: Names<'a>,
    /// How each did on all its own cases, in the same order.
    pub(crate) standings: Vec<Standing<'a>>,
    /// Those that can win. A solver with a wrong answer anywhere wins nowhere.
    pub(crate) trusted: Names<'a>,
    /// The fingerprints of the cases, numbered likewise.
    pub(crate) cases: Names<'a>,
    /// All the cases, then each group if there are several, and last each family.
    pub(crate) scopes: Vec<Scope<'a>>,
    pub(crate) sweeps: Vec<Sweep<'a>>,
    /// The slices along two params, on which solvers can vie.
    pub(crate) maps: Vec<Slice<'a>>,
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
    /// `everyday`, `hard` or neither.
    Group(Option<&'a str>),
    /// Cases that have no family are one family.
    Family(Option<&'a str>),
}

impl<'a> Scope<'a> {
    fn new(kind: ScopeKind<'a>, measurements: &[&'a Measurement]) -> Self {
        let ranking = Ranking::new(measurements);
        Self { kind, cases: cases_of(measurements).len(), advice: Advice::new(&ranking), ranking }
    }

    pub(crate) fn advised(&self) -> Option<&Standing<'a>> {
        Some(&self.ranking.standings[self.advice.as_ref()?.chosen])
    }
}

impl<'a> Analysis<'a> {
    pub(crate) fn new(results: &'a Results) -> Self {
        let all = Vec::from_iter(results.measurements());
        let families = grouped(results.measurements(), |result| result.family().unwrap_or("\0"));
        let mut scopes = vec![Scope::new(ScopeKind::All, &all)];
        for group in [Some("everyday"), Some("hard"), None] {
            let members = families.iter().filter(|own| group_of(own[0].family()) == group);
            let members = Vec::from_iter(members.flatten().copied());
            if (1..all.len()).contains(&members.len()) {
                scopes.push(Scope::new(ScopeKind::Group(group), &members));
            }
        }
        for own in &families {
            scopes.push(Scope::new(ScopeKind::Family(own[0].family()), own));
        }
        let trusted = distinct(scopes[0].ranking.trusted().map(|row| row.solver));
        let (of_cases, of_settings) = (Design::of_cases(&all), Design::of_settings(&all));
        let lines = of_cases.iter().chain(&of_settings).flat_map(Design::lines);
        Self {
            results,
            solvers: solvers_of(&all),
            standings: Standing::of_each(&all),
            cases: cases_of(&all),
            scopes,
            sweeps: lines.map(|line| Sweep::new(line, &trusted)).collect(),
            maps: of_cases.iter().filter(|_| trusted.len() > 1).flat_map(Design::planes).collect(),
            trusted,
        }
    }

    /// The ranking on all the cases.
    pub(crate) fn ranking(&self) -> &Ranking<'a> {
        &self.scopes[0].ranking
    }

    /// There is at least one.
    pub(crate) fn families(&self) -> &[Scope<'a>] {
        let is_wider = |scope: &Scope| !matches!(scope.kind, ScopeKind::Family(_));
        &self.scopes[self.scopes.partition_point(is_wider)..]
    }

    pub(crate) fn solver_number(&self, solver: &str) -> usize {
        self.solvers.get_index_of(solver).expect("the solver is of these results")
    }

    pub(crate) fn case_number(&self, fingerprint: &str) -> usize {
        self.cases.get_index_of(fingerprint).expect("the case is of these results")
    }

    pub(crate) fn case_numbers(&self, results: &[&Measurement]) -> Vec<usize> {
        cases_of(results).iter().map(|case| self.case_number(case)).collect()
    }
}
