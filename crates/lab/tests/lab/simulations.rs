//! What reports claim about noisy results whose truth is known. Every simulation is seeded.

use fastrand::Rng;
use serde_json::{Value, json};
use wordsearch_lab::{Format, Results};

use crate::made_up::{advice, answered, findings, load, page_data};

const LEAST_COVERAGE: f64 = 0.93;
const MOST_FALSE_CLAIMS: f64 = 0.05;

const EVEN: [f64; 8] = [10.0, 20.0, 30.0, 40.0, 50.0, 60.0, 70.0, 80.0];

fn normal(random: &mut Rng) -> f64 {
    (-2.0 * (1.0 - random.f64()).ln()).sqrt() * (std::f64::consts::TAU * random.f64()).cos()
}

/// Has a mean of 0 and a deviation of 1, as `normal` has, but a long tail.
fn skewed(random: &mut Rng) -> f64 {
    -(1.0 - random.f64()).ln() - 1.0
}

/// As when a word is either there or not.
fn two_kinds(random: &mut Rng) -> f64 {
    (if random.bool() { 1.0 } else { -1.0 }) + 0.05 * normal(random)
}

type Noise = fn(&mut Rng) -> f64;

/// So many `cases` at each length, on which each solver's time has the logarithm that `cost` gives.
fn sweep(
    solvers: usize,
    lengths: &[f64],
    cases: usize,
    mut cost: impl FnMut(usize, f64) -> f64,
) -> Results {
    let mut lines = Vec::new();
    for (case, &length) in lengths.iter().flat_map(|it| vec![it; cases]).enumerate() {
        for solver in 0..solvers {
            let mut line = answered(&format!("s{solver}"), case, cost(solver, length).exp() / 1e3);
            line["params"] = json!({ "length": length });
            lines.push(line);
        }
    }
    load(&lines)
}

#[track_caller]
fn assert_share(what: &str, part: usize, whole: usize, allowed: std::ops::RangeInclusive<f64>) {
    println!("{what}: {part} of {whole}");
    assert!(allowed.contains(&(part as f64 / whole as f64)), "{what}: {part} of {whole}");
}

/// The crossovers and peaks that are stated of two solvers, of which the first's lead is `lead`.
fn crossovers(cases: usize, noise: Noise, random: &mut Rng, lead: fn(f64) -> f64) -> Vec<String> {
    let results =
        sweep(2, &EVEN, cases, |solver, x| if solver == 0 { 0.0 } else { lead(x) + noise(random) });
    findings(&results)
        .into_iter()
        .filter(|it| it.contains("overtakes") || it.contains("peak"))
        .collect()
}

#[test]
#[ignore = "slow"]
fn solvers_that_never_change_places_are_not_said_to() {
    let mut random = Rng::with_seed(4);
    let leads: [fn(f64) -> f64; 2] = [|_| 0.0, |x| if x > 60.0 { 3.0 } else { 0.0 }];
    for (lead, noise) in
        leads.into_iter().flat_map(|lead| [normal, two_kinds].map(|noise| (lead, noise)))
    {
        let cases = [1, 3, 10].repeat(25).into_iter();
        let claims = cases.filter(|&cases| !crossovers(cases, noise, &mut random, lead).is_empty());
        assert_share("crossovers", claims.count(), 75, 0.0..=MOST_FALSE_CLAIMS);
    }
}

#[test]
fn a_true_crossover_is_found_and_lies_in_the_stated_range() {
    let mut random = Rng::with_seed(5);
    let stated = (0..40).flat_map(|_| crossovers(6, normal, &mut random, |x| (45.0 - x) / 10.0));
    let right = stated.filter_map(|sentence| {
        let (from, to) =
            sentence.strip_prefix("s1 overtakes s0 between length ")?.split_once(" and ")?;
        Some(
            from.parse::<f64>().ok()? < 45.0
                && to.trim_end_matches('.').parse::<f64>().ok()? > 45.0,
        )
    });
    assert_share("crossovers", right.filter(|&it| it).count(), 40, 0.8..=1.0);
}

#[test]
#[ignore = "slow"]
fn the_interval_of_a_ratio_holds_it() {
    let mut random = Rng::with_seed(6);
    for (noise, cases) in [(normal as Noise, 6), (skewed, 6), (two_kinds, 6), (skewed, 12)] {
        let cost = |solver, _| if solver == 0 { -9.0 } else { 0.5 * noise(&mut random) };
        let table = sweep(1001, &[1.0], cases, cost).report(Format::Csv);
        let holds = table.lines().skip(2).filter(|row| {
            let [high, low] =
                [0, 1].map(|it| row.rsplit(',').nth(it).unwrap().parse::<f64>().unwrap());
            (low..=high).contains(&9_f64.exp())
        });
        assert_share(&format!("{cases} cases"), holds.count(), 1000, LEAST_COVERAGE..=1.0);
    }
}

/// The chart of `results` with this place in their only sweep, as the page and the SVG get it.
fn chart(results: &Results, place: usize) -> Value {
    page_data(&results.page())["sweeps"][0]["charts"].get(place).cloned().unwrap_or_default()
}

/// The two numbers in the brackets of each dot's text, such as "1.00 ms (0.50 ms to 2.00 ms)".
fn bands(chart: &Value) -> Vec<[f64; 2]> {
    let dots =
        chart["lines"].as_array().unwrap().iter().flat_map(|it| it["dots"].as_array().unwrap());
    let bands = dots.filter_map(|dot| {
        let (low, high) =
            dot["text"].as_str()?.split_once('(')?.1.split_once(')')?.0.split_once(" to ")?;
        Some([low, high].map(|it| it.trim_end_matches([' ', 'm', 's', '%']).parse().unwrap()))
    });
    bands.collect()
}

#[test]
#[ignore = "slow"]
fn a_band_holds_the_median_or_is_not_drawn() {
    let mut random = Rng::with_seed(7);
    for cases in [2, 5, 6, 9, 17] {
        let results = sweep(5, &Vec::from_iter((1..=80).map(f64::from)), cases, |_, _| {
            4.0 + 0.5 * normal(&mut random)
        });
        let chart = chart(&results, 0);
        let holds =
            bands(&chart).into_iter().filter(|[low, high]| (*low..=*high).contains(&4_f64.exp()));
        if cases < 6 {
            assert!(
                bands(&chart).is_empty() && !chart["caption"].as_str().unwrap().contains("95%")
            );
        } else {
            assert_share(&format!("{cases} cases"), holds.count(), 400, LEAST_COVERAGE..=1.0);
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_band_holds_the_share_found_and_a_steady_share_has_no_threshold() {
    let mut random = Rng::with_seed(8);
    for (cases, share) in [(1, 0.2), (3, 0.05), (10, 0.5)] {
        let (mut all, mut thresholds) = (Vec::new(), 0);
        for _ in 0..40 {
            let lines = (0..16 * cases).map(|case| {
                let mut line = answered("a", case, 1.0);
                (line["params"], line["answer"]) =
                    (json!({ "n": case / cases }), json!(random.f64() < share));
                line
            });
            let results = load(&lines.collect::<Vec<_>>());
            thresholds += findings(&results).iter().filter(|it| it.contains("one half")).count();
            all.extend(Some(chart(&results, 1)).filter(Value::is_object).iter().flat_map(bands));
        }
        let holds = all.iter().filter(|[low, high]| (*low..=*high).contains(&(100.0 * share)));
        assert_share(&format!("{cases} cases"), holds.count(), all.len(), LEAST_COVERAGE..=1.0);
        assert_share("thresholds", thresholds, 40, 0.0..=MOST_FALSE_CLAIMS);
    }
}

#[test]
fn an_incomplete_solver_that_is_no_better_is_seldom_advised() {
    let mut random = Rng::with_seed(9);
    let mut is_advised = || {
        let lines = (0..60).map(|index| {
            let seconds =
                if random.f64() < 0.2 { f64::INFINITY } else { normal(&mut random).exp() / 1e3 };
            answered(["walk", "auto"][index % 2], index / 2, seconds)
        });
        advice(&load(&lines.collect::<Vec<_>>())).starts_with("Use walk")
    };
    assert_share(
        "walk advised",
        (0..200).filter(|_| is_advised()).count(),
        200,
        0.0..=MOST_FALSE_CLAIMS,
    );
}
