//! Pairs of solvers, head to head.

use serde::Serialize;

use super::cases::{CaseRow, Column};
use crate::analyse::{Comparison, Lead, Scope};
use crate::show::advice::speed;
use crate::show::ranking::ratio_interval;
use crate::text::counted;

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
    /// For each scope, how the first compares with the second.
    summaries: Vec<Option<String>>,
}

/// `earlier` pairs solvers with their columns of the baseline.
pub(super) fn duels(
    columns: &[Column],
    earlier: &[[usize; 2]],
    scopes: &[&Scope],
    cases: &[CaseRow],
) -> Vec<Duel> {
    let analysis = columns[0].1;
    let ranked = scopes[0].ranking.standings.iter().map(|it| analysis.solver_number(it.solver));
    let ranked: Vec<usize> = ranked.collect();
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
        let summaries = scopes.iter().map(|scope| {
            let theirs = their_analysis.scope(scope.kind)?.ranking.of(theirs.solver)?;
            summary(theirs.against(scope.ranking.of(ours.solver)?))
        });
        Duel { pair, leads: leads.collect(), summaries: summaries.collect() }
    });
    duels.collect()
}

/// Such as "2.00× as fast, on the 5 cases that both answer".
fn summary(theirs_against_ours: Comparison) -> Option<String> {
    let (ratio, cases) =
        (theirs_against_ours.typical?, counted(theirs_against_ours.shared, "case"));
    let turned = |[low, high]: [f64; 2]| {
        if ratio.value < 1.0 && !ratio.is_noise() {
            [high.recip(), low.recip()]
        } else {
            [low, high]
        }
    };
    let value = if ratio.is_noise() {
        format!(" ({} as fast)", crate::text::ratio(ratio.value))
    } else {
        String::new()
    };
    let interval = ratio
        .interval
        .map_or(String::new(), |it| format!("; 95% interval {}", ratio_interval(turned(it))));
    Some(format!("{}{value} on the {cases} that both answer{interval}", speed(ratio)))
}
