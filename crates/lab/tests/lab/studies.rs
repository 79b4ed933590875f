//! Seeds, settings and portfolios, on made-up results whose true figures are known.

use std::collections::HashMap;

use serde_json::{Value, json};
use wordsearch_lab::{Format, Results};

use crate::made_up::{answered, load, page_data};
use crate::{assert_has, row};

/// In the place of a time: a timeout after one second, a wrong answer, and a case not given.
const TIMEOUT: f64 = f64::INFINITY;
const WRONG: f64 = -1.0;
const NOT_GIVEN: f64 = 0.0;

/// Results with these seconds on each case, for entrants given by how they differ from the usual.
fn results(entrants: impl IntoIterator<Item = (Value, Vec<f64>)>) -> Results {
    let mut lines = Vec::new();
    for (differences, times) in entrants {
        let mut entrant = json!({ "seed": 0, "threads": 1, "timeout": 1.0 });
        entrant.as_object_mut().unwrap().extend(differences.as_object().unwrap().clone());
        for (case, seconds) in times.into_iter().enumerate().filter(|it| it.1 != NOT_GIVEN) {
            let mut line = answered("", case, seconds.abs());
            (line["entrant"], line["penalty"]) = (entrant.clone(), json!(2.0));
            if seconds == WRONG {
                line["status"] = json!("wrong");
            }
            lines.push(line);
        }
    }
    load(&lines)
}

fn named(name: &str, times: &[f64]) -> (Value, Vec<f64>) {
    (json!({ "name": name }), times.to_vec())
}

/// One solver on one case, with a seed for each of `times`.
fn seeded(name: &str, times: &[f64]) -> Vec<(Value, Vec<f64>)> {
    let entrant = |(seed, &seconds)| (json!({ "name": name, "seed": seed }), vec![seconds]);
    times.iter().enumerate().map(entrant).collect()
}

/// The rest of each row of a table, by its first field.
fn rows(csv: &str) -> HashMap<&str, &str> {
    csv.lines().filter_map(|line| line.split_once(',')).collect()
}

#[test]
fn a_portfolio_has_its_true_figures() {
    let results = results([
        named("auto", &[0.1, 0.4, TIMEOUT, TIMEOUT]),
        named("quick", &[0.102, 0.1, TIMEOUT, TIMEOUT]),
        named("special", &[TIMEOUT, TIMEOUT, 0.8, TIMEOUT]),
        named("faulty", &[0.001, 0.001, 0.001, WRONG]),
    ]);
    // The best choice takes 0.1 + 0.1 + 0.8 s, and is charged 2 s for the last case.
    let table = results.portfolio(Format::Csv);
    let table = rows(&table);
    assert_eq!(table["solver"], "answered,sole,fastest,clearly_fastest,ratio,loss");
    assert_eq!(table["auto"], "2,0,1,0,2,1.00067");
    assert_eq!(table["quick"], "2,0,1,1,1.00995,1.1");
    assert_eq!(table["special"], "1,1,1,1,1,1.4");
    assert_eq!(table["faulty"], "3,0,0,0,,1");
    let report = results.portfolio(Format::Terminal);
    assert_has(&report, "The best choice answers 3 of 4 cases, with a PAR-2 of 750 ms.");
    assert_has(&report, "auto misses 1 of those, and on the rest typically takes 2.00× as long.");
    let sentences = page_data(&results.page())["portfolio"]["sentences"].take();
    assert!(report.ends_with(&String::from_iter(
        sentences.as_array().unwrap().iter().map(|it| format!("{}\n", it.as_str().unwrap()))
    )));
    let choices = results.best_choices(Format::Csv);
    let choices = rows(&choices);
    assert_eq!(
        [choices["case 1"], choices["case 2"], choices["case 3"]],
        ["quick,0.1,auto,0.4", "special,0.8,,", ",,,"]
    );
}

#[test]
fn neither_a_lucky_seed_nor_a_case_met_alone_adds_to_a_portfolio() {
    let mut entrants = seeded("lucky", &[0.001, TIMEOUT, TIMEOUT]);
    entrants.push(named("steady", &[0.5, 0.5]));
    entrants.push(named("late", &[0.6, NOT_GIVEN]));
    let results = results(entrants);
    let table = results.portfolio(Format::Csv);
    assert!(rows(&table)["lucky"].starts_with("0,0,0,"), "{table}");
    assert!(rows(&table)["steady"].starts_with("1,0,1,"), "{table}");
    assert_has(&results.remarks().concat(), "compared on the 1 case that all were given");
}

#[test]
fn quantiles_count_the_timeouts_and_are_not_given_beyond_them() {
    let times = [0.3, 0.1, 0.6, TIMEOUT, 0.2, 0.5, TIMEOUT, 0.4, TIMEOUT, TIMEOUT];
    let results = results(seeded("mine", &times));
    let mine = row(&results, "mine");
    let quantiles = [10, 25, 50, 75, 90].map(|share| &mine[&format!("seconds_q{share}")]);
    assert_eq!(quantiles, ["0.1", "0.3", "0.5", "", ""]);
    let report =
        Vec::from_iter(results.report(Format::Terminal).split_whitespace().map(String::from))
            .join(" ");
    assert_has(&report, "mine 10 60% 100 ms 300 ms 500 ms > 1.00 s > 1.00 s");
    assert_has(&report, "no gain from restarts");
    assert_has(&results.plots()[0].1, "Chance of an answer within a given time");
    let page = page_data(&results.page());
    assert_eq!(page["chances"]["table"][1][2], "60%");
    assert_eq!(page["scopes"][0]["answered"]["lines"][0]["dots"][5]["text"], "60% within 600 ms");
}

#[test]
fn the_steps_of_pooled_seeds_do_not_depend_on_their_times() {
    let lines = [(0.3, 10), (0.1, 20), (0.2, 90)].map(|(seconds, steps)| {
        let mut line = answered("", 0, seconds);
        line["entrant"] = json!({ "name": "mine", "seed": steps, "threads": 1, "timeout": 1.0 });
        line["steps"] = json!(steps);
        line
    });
    assert_eq!(row(&load(&lines), "mine")["steps"], "20");
}

#[test]
fn restarts_are_advised_with_their_true_gain() {
    let times = [[0.01; 5], [TIMEOUT; 5]].concat();
    assert_has(
        &results(seeded("mine", &times)).report(Format::Terminal),
        "Restarting would pay for mine on 1 of 1 case. On case 0, a new seed after every 10.0 ms would \
         cut the mean time from at least 505 ms to about 20.0 ms.",
    );
}

#[test]
fn a_setting_with_several_values_is_an_axis() {
    let entrants = [1, 2, 4, 8, 16, 32].map(|width| {
        let times = (1..=8).map(|case| f64::from(width * width * (100 + case)) * 1e-6);
        (json!({ "name": "mine", "settings": { "width": width } }), times.collect())
    });
    let results = results(entrants);
    assert_eq!(row(&results, "mine (width 4)")["answered"], "8");
    assert_has(&results.report(Format::Terminal), "- mine: time grows 1,020× from width 1 to 32.");
    assert!(results.plots().iter().any(|(name, _)| name == "time-by-width-mine"));
    assert!(results.per_case(Format::Csv).lines().next().unwrap().ends_with(",solver_width"));
}
