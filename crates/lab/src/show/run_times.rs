//! The run times of solvers with several seeds, as a table and in words.

use super::table::{Column, Entry, Section, number, plain, text};
use crate::analyse::{Analysis, RunTimes, SHARES};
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
    let is_as_given = analysis.results.runs.iter().all(|run| run.orientations == 1);
    let all = RunTimes::of_each(&analysis.ranking().standings, is_as_given);
    all.first()?;
    let rows = all.iter().map(|runs| {
        let mut row = vec![
            ("solver", "", text(runs.solver)),
            ("runs", "", plain(runs.runs)),
            ("chance", "", number(Some(runs.chance), percent)),
        ];
        row.extend(quantiles(Some(runs)));
        row
    });
    Some((rows.collect(), [vec![KEY.into()], sentences(&all)].concat()))
}

/// A column for each quantile. Programs get nothing for one that timeouts hide.
pub(super) fn quantiles(of: Option<&RunTimes>) -> [Column<'static>; SHARES.len()] {
    std::array::from_fn(|index| {
        let within = of.map(|runs| runs.quantiles[index]);
        let entry = within.and_then(|within| match within.is_lower_bound {
            true => Some(Entry::Number(format!("> {}", time(within.seconds)), String::new())),
            false => number(Some(within.seconds), time),
        });
        (QUANTILES[index].0, QUANTILES[index].1, entry)
    })
}

/// What is known of restarts.
fn sentences(all: &[RunTimes]) -> Vec<String> {
    let mut sentences = Vec::new();
    for RunTimes { solver, cases, restarts, .. } in all {
        let Some(restarts) = restarts else { return vec![TURNED.into()] };
        let Some(&(case, best)) = restarts.first() else { continue };
        let (paying, cases) = (restarts.len(), counted(*cases, "case"));
        let at_least = if best.mean_without.is_lower_bound { "at least " } else { "" };
        let [cutoff, without, with] =
            [best.cutoff, best.mean_without.seconds, best.mean_with].map(time);
        sentences.push(format!(
            "Restarting would pay for {solver} on {paying} of {cases}. On {case}, a new seed after \
             every {cutoff} would cut the mean time from {at_least}{without} to about {with}."
        ));
    }
    if sentences.is_empty() {
        sentences.push("These seeds show no gain from restarts that is beyond chance.".into());
    }
    sentences
}
