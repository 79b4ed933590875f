//! What reports claim about noisy results whose truth is known. Every simulation is seeded.

use fastrand::Rng;
use serde_json::{Value, json};
use wordsearch_lab::{Format, Results};

use crate::made_up::{answered, findings, load, page_data};

const LEAST_COVERAGE: f64 = 0.93;
const MOST_FALSE_CLAIMS: f64 = 0.05;
/// Solvers in one report. Each is a sweep of its own.
const SOLVERS: usize = 20;

const DOUBLING: [f64; 8] = [1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 64.0, 128.0];
const EVEN: [f64; 8] = [10.0, 20.0, 30.0, 40.0, 50.0, 60.0, 70.0, 80.0];
const FOUR: [f64; 4] = [30.0, 50.0, 70.0, 90.0];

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

/// The laws that are stated of `sweeps` sweeps, each as whether it is a power, and its interval.
fn laws(
    sweeps: usize,
    lengths: &[f64],
    cases: usize,
    mut cost: impl FnMut(f64) -> f64,
) -> Vec<(bool, f64, f64)> {
    let all = (0..sweeps / SOLVERS)
        .flat_map(|_| findings(&sweep(SOLVERS, lengths, cases, |_, x| cost(x))));
    let laws = all.filter_map(|sentence| {
        let (low, high) =
            sentence.split_once("interval ")?.1.split_once(',')?.0.split_once(" to ")?;
        Some((sentence.contains('^'), low.parse().unwrap(), high.parse().unwrap()))
    });
    laws.collect()
}

#[track_caller]
fn assert_share(what: &str, part: usize, whole: usize, allowed: std::ops::RangeInclusive<f64>) {
    println!("{what}: {part} of {whole}");
    assert!(allowed.contains(&(part as f64 / whole as f64)), "{what}: {part} of {whole}");
}

#[test]
fn a_true_law_is_found_and_its_interval_holds_it() {
    let mut random = Rng::with_seed(1);
    let trials: [(&[f64], usize, f64, Noise, bool); 6] = [
        (&DOUBLING, 1, 0.2, normal, true),
        (&DOUBLING, 1, 0.2, skewed, true),
        (&DOUBLING[..5], 5, 0.2, two_kinds, true),
        (&EVEN, 6, 0.2, normal, true),
        (&EVEN, 1, 0.2, normal, false),
        (&EVEN[..5], 3, 0.1, skewed, false),
    ];
    for (trial, (lengths, cases, spread, noise, is_power)) in trials.into_iter().enumerate() {
        let line = |x: f64| if is_power { x.ln() } else { x * 1.1_f64.ln() };
        let truth = if is_power { 1.0 } else { 1.1 };
        let laws = laws(400, lengths, cases, |x| line(x) + spread * noise(&mut random));
        let right = laws.iter().filter(|it| it.0 == is_power && (it.1..=it.2).contains(&truth));
        assert_share(&format!("found in trial {trial}"), laws.len(), 400, 0.4..=1.0);
        assert_share(
            &format!("held in trial {trial}"),
            right.count(),
            laws.len(),
            LEAST_COVERAGE..=1.0,
        );
    }
}

#[test]
fn a_curve_that_follows_no_law_is_given_none() {
    /// Each is the logarithm of the cost, given the logarithm of the length as a share of its range.
    type Shape = fn(f64) -> f64;
    let shapes: [(&str, Shape); 6] = [
        ("flat", |_| 0.0),
        ("step", |u| if u < 0.55 { 0.0 } else { 4.0 }),
        ("levelling off", |u| 6.0 * u.min(0.6)),
        ("S", |u| 5.0 / (1.0 + (-12.0 * (u - 0.5)).exp())),
        ("hump", |u| 3.0 - 6.0 * (u - 0.6).abs()),
        ("fixed cost", |u| (100.0 + 2000_f64.powf(u)).ln()),
    ];
    let mut random = Rng::with_seed(2);
    for (name, shape) in shapes {
        for (lengths, cases, spread) in
            [(&DOUBLING[..], 1, 0.02), (&DOUBLING, 1, 0.2), (&EVEN, 3, 0.5), (&FOUR, 5, 1.0)]
        {
            let place =
                |x: f64| (x / lengths[0]).ln() / (lengths[lengths.len() - 1] / lengths[0]).ln();
            let laws =
                laws(100, lengths, cases, |x| shape(place(x)) + spread * normal(&mut random));
            assert_share(
                &format!("{name}, {cases} cases, noise {spread}"),
                laws.len(),
                100,
                0.0..=MOST_FALSE_CLAIMS,
            );
        }
    }
}

#[test]
fn two_powers_end_to_end_are_not_one_law() {
    let mut random = Rng::with_seed(3);
    let bent = |x: f64| 4.5 * x.ln() + 8.4 * (x / 50.0).max(1.0).ln() - 15.0;
    let laws = laws(400, &FOUR, 5, |x| bent(x) + 1.5 * skewed(&mut random));
    assert_share("laws", laws.len(), 400, 0.0..=MOST_FALSE_CLAIMS);
}

/// The crossovers and peaks that are stated of two solvers, of which the first's lead is `lead`.
fn crossovers(cases: usize, noise: Noise, random: &mut Rng, lead: fn(f64) -> f64) -> Vec<String> {
    let results =
        sweep(2, &EVEN, cases, |solver, x| if solver == 0 { 0.0 } else { lead(x) + noise(random) });
    findings(&results).into_iter().filter(|it| !it.contains("interval")).collect()
}

#[test]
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
            thresholds += findings(&results).len();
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
        let report = load(&lines.collect::<Vec<_>>()).report(Format::Terminal);
        report.lines().last().unwrap().starts_with("Use walk")
    };
    assert_share(
        "walk advised",
        (0..200).filter(|_| is_advised()).count(),
        200,
        0.0..=MOST_FALSE_CLAIMS,
    );
}
