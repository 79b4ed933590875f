//! Pairs of solvers, head to head.

use serde::Serialize;

use super::cases::{CaseRow, Column};
use crate::analyse::{Lead, Scope};
use crate::show::advice::lead;
use crate::show::ranking::ratio_interval;
use crate::text::{printable, ratio};

/// So many of the best solvers meet every other. The rest meet only those.
const MOST_MET_BY_ALL: usize = 20;
/// Pairs times listed cases, and pairs times scopes. Fewer solvers meet all if these demand it.
const MOST_LEADS: usize = 4 << 20;
const MOST_SUMMARIES: usize = 30_000;

#[derive(Serialize)]
pub(super) struct Duel {
    pair: [usize; 2],
    /// A digit for each listed case, which is its [`Lead`], or a space if one was not given it.
    leads: String,
    /// For each scope, how the first compares with the second: in words, and by each [`Lead`].
    summaries: Vec<Option<(String, [usize; 6])>>,
}

/// `earlier` pairs solvers with their columns of the baseline.
pub(super) fn duels(
    columns: &[Column],
    earlier: &[[usize; 2]],
    scopes: &[&Scope],
    cases: &[CaseRow],
) -> Vec<Duel> {
    let analysis = columns[0].1;
    let ranked = scopes[0].ranking.compared().iter().map(|row| analysis.solver_number(row.solver));
    let mut ranked: Vec<usize> = ranked.collect();
    let advised = scopes[0].advice.as_ref().map_or(0, |advice| advice.chosen + 1);
    ranked[..advised].rotate_right(advised.min(1));
    let most_pairs = (MOST_LEADS / cases.len()).min(MOST_SUMMARIES / scopes.len());
    let mut pairs = earlier.to_vec();
    for (place, &first) in ranked.iter().enumerate().take(MOST_MET_BY_ALL) {
        if place == 0 || pairs.len() + ranked.len() - place <= most_pairs {
            pairs.extend(ranked[place + 1..].iter().map(|&second| [first, second]));
        }
    }
    let duels = pairs.into_iter().map(|pair| {
        let [(ours, _), (theirs, their_analysis)] = pair.map(|column| columns[column]);
        let leads = cases.iter().map(|case| {
            let both = ours.on(&case.facts.fingerprint).zip(theirs.on(&case.facts.fingerprint));
            both.map_or(' ', |(ours, theirs)| char::from(b'0' + Lead::of(ours, theirs) as u8))
        });
        let rival = if earlier.contains(&pair) { "the baseline" } else { theirs.solver };
        let summaries = scopes.iter().map(|scope| {
            let theirs = their_analysis.scope(scope.kind)?.ranking.of(theirs.solver)?;
            let comparison = scope.ranking.of(ours.solver)?.against(theirs);
            let mut words = printable(&lead(comparison, rival));
            if let Some(typical) = comparison.typical {
                let interval = typical
                    .interval
                    .map(|ends| format!(" (95% interval {})", ratio_interval(ends)));
                words += &format!(
                    " It typically takes {} the time{}.",
                    ratio(typical.value),
                    interval.unwrap_or_default()
                );
            }
            Some((words, comparison.counts))
        });
        Duel { pair, leads: leads.collect(), summaries: summaries.collect() }
    });
    duels.collect()
}
