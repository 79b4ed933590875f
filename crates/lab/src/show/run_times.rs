//! The run times of solvers with several seeds, as a table and in words.

use super::table::{Entry, Row, Section};
use crate::analyse::{Analysis, Restart, RunTimes, SHARES, Time};
use crate::text::{counted, percent, time};

/// The heading and the CSV key for each of the [`SHARES`].
const QUANTILES: [(&str, &str); SHARES.len()] = [
    ("10%", "seconds_q10"),
    ("25%", "seconds_q25"),
    ("median", "seconds_q50"),
    ("75%", "seconds_q75"),
    ("90%", "seconds_q90"),
];

const KEY: &str = "Over all cases and seeds: the chance that a run answers, and the time within \
    which each share of the runs does. After >, timeouts hide the true time.";

const TURNED: &str = "Each time is the mean of eight orientations, which hides the spread of \
    single runs. Race with --as-given to see that, and whether restarting would pay.";

/// A table and its sentences, if any solver had several seeds.
pub(super) fn section(analysis: &Analysis) -> Option<Section<'static>> {
    let all = &analysis.run_times;
    all.first()?;
    let rows = all.iter().map(|runs| {
        let mut row = vec![
            ("solver", "", Entry::text(runs.solver)),
            ("runs", "", Entry::count(runs.runs)),
            ("chance", "", Entry::number(Some(runs.chance), percent)),
        ];
        row.extend(quantiles(Some(runs)));
        row
    });
    Some(Section { rows: rows.collect(), sentences: [vec![KEY.into()], sentences(all)].concat() })
}

/// A column for each quantile. Programs get nothing for one that timeouts hide.
pub(super) fn quantiles(of: Option<&RunTimes>) -> Row<'static> {
    let columns = QUANTILES.into_iter().enumerate().map(|(index, (heading, key))| {
        let entry = match of.map(|runs| runs.quantiles[index]) {
            Some(hidden) if hidden.is_lower_bound => Entry::Number(shown(hidden), String::new()),
            known => Entry::number(known.map(|within| within.seconds), time),
        };
        (heading, key, entry)
    });
    columns.collect()
}

fn shown(Time { seconds, is_lower_bound }: Time) -> String {
    format!("{}{}", if is_lower_bound { "> " } else { "" }, time(seconds))
}

/// What is known of restarts.
fn sentences(all: &[RunTimes]) -> Vec<String> {
    let mut sentences = Vec::new();
    for RunTimes { solver, cases, restarts, .. } in all {
        let Some(restarts) = restarts else { return vec![TURNED.into()] };
        let Some((case, Restart { cutoff, mean_with, mean_without })) = restarts.first() else {
            continue;
        };
        let at_least = if mean_without.is_lower_bound { "at least " } else { "" };
        sentences.push(format!(
            "Restarting would pay for {solver} on {} of {}. On {case}, a new seed after every {} \
             would cut the mean time from {at_least}{} to about {}.",
            restarts.len(),
            counted(*cases, "case"),
            time(*cutoff),
            time(mean_without.seconds),
            time(*mean_with),
        ));
    }
    if sentences.is_empty() {
        sentences.push("These seeds show no gain from restarts that is beyond chance.".into());
    }
    sentences
}
