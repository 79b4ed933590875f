//! Pairs of solvers, head to head.

use serde_json::{Value, json};

use super::Page;
use super::cases::CaseRow;
use crate::analyse::{Lead, Standing};
use crate::show::advice::lead;
use crate::show::ranking::interval;
use crate::text::{printable, ratio};

/// So many of the best solvers meet every other. The rest meet only those.
const MOST_MET_BY_ALL: usize = 20;
/// Pairs times listed cases, and pairs times scopes. Fewer solvers meet all if these demand it.
const MOST_LEADS: usize = 4 << 20;
const MOST_SUMMARIES: usize = 30_000;

impl Page<'_, '_> {
    pub(super) fn duels(&self, cases: &[CaseRow]) -> Value {
        let ranked = self.analysis.ranking().compared().iter();
        let mut ranked = Vec::from_iter(ranked.map(|row| self.analysis.solver_number(row.solver)));
        let advised = self.scopes[0].advice.as_ref().map_or(0, |advice| advice.chosen + 1);
        ranked[..advised].rotate_right(advised.min(1));
        let most_pairs = (MOST_LEADS / cases.len()).min(MOST_SUMMARIES / self.scopes.len());
        let mut pairs = Vec::from_iter(self.changes.iter().map(|&(pair, _)| pair));
        for (place, &first) in ranked.iter().enumerate().take(MOST_MET_BY_ALL) {
            if place == 0 || pairs.len() + ranked.len() - place <= most_pairs {
                pairs.extend(ranked[place + 1..].iter().map(|&second| [first, second]));
            }
        }
        pairs.into_iter().map(|pair| self.duel(pair, cases)).collect()
    }

    fn duel(&self, pair: [usize; 2], cases: &[CaseRow]) -> Value {
        let [ours, theirs] = pair.map(|column| self.columns[column]);
        // A digit for each case, or a space if one of the two was not given it.
        let leads = cases.iter().map(|case| {
            let both = ours.on(case.facts).zip(theirs.on(case.facts));
            both.map_or(' ', |(ours, theirs)| char::from(b'0' + Lead::of(ours, theirs) as u8))
        });
        let baseline = self.baseline.filter(|_| pair[1] >= self.analysis.solvers.len());
        let rival = if baseline.is_some() { "the baseline" } else { theirs.solver };
        let their_scopes = &baseline.unwrap_or(self.analysis).scopes;
        let summaries = self.scopes.iter().map(|scope| {
            let same = their_scopes.iter().find(|other| other.kind == scope.kind)?;
            let theirs = Standing::find(&same.ranking.standings, theirs.solver)?;
            let comparison = Standing::find(&scope.ranking.standings, ours.solver)?.against(theirs);
            let mut words = printable(&lead(comparison, rival));
            if let Some(typical) = comparison.typical.map(|typical| ratio(typical.value)) {
                let ends = comparison.interval.map(interval);
                let ends = ends.map_or(String::new(), |ends| format!(" (95% interval {ends})"));
                words += &format!(" It typically takes {typical} the time{ends}.");
            }
            Some((words, comparison.counts))
        });
        let (leads, summaries) = (String::from_iter(leads), Vec::from_iter(summaries));
        json!({ "pair": pair, "leads": leads, "summaries": summaries })
    }
}
