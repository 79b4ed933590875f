//! What is said and drawn about sweeps whose true shape is known.

use serde_json::{Value, json};
use wordsearch_lab::{Format, Results};

use crate::assert_has;
use crate::made_up::{LIMIT, answered, findings, load, page_data};

/// Results in which each solver takes `seconds(solver, params)`, or times out at [`LIMIT`].
fn results(
    solvers: &[&str],
    all_params: impl IntoIterator<Item = Value>,
    mut seconds: impl FnMut(&str, &Value) -> f64,
) -> Results {
    let mut lines = Vec::new();
    for (case, params) in all_params.into_iter().enumerate() {
        for solver in solvers {
            let mut line = answered(solver, case, seconds(solver, &params));
            line["params"] = params.clone();
            lines.push(line);
        }
    }
    load(&lines)
}

fn lengths(values: impl IntoIterator<Item = u32>, copies: usize) -> Vec<Value> {
    values.into_iter().flat_map(|length| vec![json!({ "length": length }); copies]).collect()
}

fn get(params: &Value, name: &str) -> f64 {
    params[name].as_f64().unwrap()
}

fn plot_names(results: &Results) -> Vec<String> {
    results.plots().into_iter().map(|(name, _)| name).collect()
}

#[test]
fn timeouts_are_marked_and_make_growth_a_lower_bound() {
    let results =
        results(&["a"], lengths(1..=20, 1), |_, it| 2.6_f64.powf(get(it, "length")) * 1e3);
    assert_eq!(findings(&results), ["a: time grows at least 385,000× from length 1 to 20."]);
    assert_eq!(plot_names(&results), ["answered", "time-by-length"]);
    assert_has(&results.plots()[1].1, "timed out: at least this");
}

#[test]
fn square_boards_are_swept_by_their_cells() {
    let sides = [2, 4, 8, 16, 32, 64, 128, 256].map(|side| json!({"rows": side, "columns": side}));
    let results = results(&["a"], sides, |_, it| (1.0 + get(it, "rows").powi(2)) / 1e9);
    assert_has(&findings(&results)[0], "a: time grows 13,100× from 2×2 to 256×256.");
}

#[test]
fn noise_gets_no_peak_and_no_crossover() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut claims = Vec::new();
    for (points, copies) in [(4, 1), (5, 1), (8, 1), (4, 3), (8, 8)].repeat(20) {
        let spread = if copies == 1 { 1.9_f64 } else { 30.0 };
        let noise = |_: &str, _: &Value| spread.powf(random.f64()) / 1e3;
        claims.extend(findings(&results(&["a", "b"], lengths(1..=points, copies), noise)));
    }
    claims.retain(|claim| claim.contains("peak") || claim.contains("overtakes"));
    assert_eq!(claims, [""; 0]);
}

#[test]
fn params_that_vary_together_are_no_sweep() {
    let both = (2..10).map(|n| json!({"rows": n, "columns": n, "length": n}));
    let results = results(&["a"], both, |_, it| get(it, "length").exp() / 1e6);
    assert_eq!((findings(&results), plot_names(&results)), (vec![], vec!["answered".into()]));
}

#[test]
fn a_hump_is_a_peak() {
    let hump = |_: &str, it: &Value| (-(get(it, "length") - 5.0).abs()).exp();
    assert_eq!(
        findings(&results(&["a"], lengths(1..=9, 6), hump)),
        ["a: time peaks at length 5, 54.6× as high as at either end."]
    );
}

#[test]
fn two_params_are_swept_apart_and_give_a_map_of_winners() {
    let grid = (1..=6)
        .flat_map(|n| ["x/<y>", "z"].map(|kind| vec![json!({"n": n, "kind": kind}); 8]))
        .flatten();
    let results = results(&["flat", "steep"], grid, |solver, it| match solver {
        "steep" if it["kind"] == "z" => 10_f64.powf(get(it, "n") - 6.5),
        "steep" => 1.0,
        _ => 0.001,
    });
    let last = [
        "flat: about the same time at n 1 as at 6.",
        "steep: time grows 100,000× from n 1 to 6.",
        "flat overtakes steep between n 3 and 4.",
    ];
    assert_eq!(findings(&results)[2..], last);
    let names = plot_names(&results);
    for name in ["time-by-n-kind-x-y", "time-by-kind-n-1", "winner-by-n-and-kind"] {
        assert!(names.iter().any(|it| it == name), "{names:?}");
    }
    assert!(results.plots().iter().all(|(_, svg)| !svg.contains("<y>")));
}

#[test]
fn a_param_cannot_take_the_place_of_a_column() {
    let params = [json!({"seconds": -1.5, "param_seconds": "=1"})];
    let table = results(&["a"], params, |_, _| 0.25).per_case(Format::Csv);
    let mut reader = csv::Reader::from_reader(table.as_bytes());
    let row: std::collections::HashMap<String, String> =
        reader.deserialize().next().unwrap().unwrap();
    let fields = ["seconds", "param_param_seconds", "param_seconds", "rows"].map(|key| &row[key]);
    assert_eq!(fields, ["0.25", "-1.5", "'=1", "4"]);
}

#[test]
fn the_gate_needs_both_the_tolerance_and_the_noise_to_be_passed() {
    let taking = |seconds| results(&["a"], lengths(1..=3, 1), |_, _| seconds);
    let fails =
        |seconds, tolerance| taking(seconds).regressions_since(&taking(1.0), tolerance).unwrap();
    assert_eq!(fails(1.5, 0.2), ["a takes 1.50× as long as it did, with noise of ±10%"]);
    assert!(
        fails(1.5, 0.6).is_empty() && fails(1.05, 0.0).is_empty() && fails(0.1, 0.0).is_empty()
    );
    assert_eq!(fails(LIMIT, 100.0), ["a answers 0 cases, and answered 3"]);
}

#[test]
fn a_table_has_room_for_a_thousand_params_and_says_so() {
    let params =
        (0..2).map(|case| Value::from_iter((0..600).map(|it| (format!("p{case}-{it}"), it))));
    let results = results(&["a"], params, |_, _| 0.25);
    assert_eq!(results.per_case(Format::Csv).lines().next().unwrap().matches(",p1-").count(), 400);
    assert_has(&results.remarks().concat(), "only the first 1000 params");
}

#[test]
fn one_case_at_each_point_shows_no_crossover() {
    let results = results(&["a", "b"], lengths([839, 854], 1), |solver, it| {
        if (solver == "a") == (it["length"] == 839) { 1e-3 } else { 1.0 }
    });
    assert!(!findings(&results).concat().contains("overtakes"));
}

#[test]
fn timeout_marks_stand_side_by_side() {
    let results =
        results(
            &["a", "b", "c"],
            lengths(1..=2, 1),
            |_, it| if it["length"] == 1 { 1.0 } else { LIMIT },
        );
    let lines = page_data(&results.page())["sweeps"][0]["charts"][0]["lines"].take();
    let across = [0, 1, 2].map(|line| lines[line]["dots"][1]["at"][0].as_f64().unwrap());
    assert!(across.is_sorted_by(|a, b| a + 0.015 < *b) && across[2] <= 1.0, "{across:?}");
}

#[test]
fn the_map_names_the_solver_that_the_plot_shows_lowest_and_marks_timeouts() {
    let places = (1..=2).flat_map(|n| (1..=2).flat_map(move |m| vec![json!({"n": n, "m": m}); 5]));
    let mut calls = 0;
    let results = results(&["steady", "quick"], places, |solver, it| {
        calls += 1;
        match (solver, it["n"] == 2) {
            (_, true) if calls % 10 != 0 => LIMIT,
            ("steady", _) => 6.8,
            _ if calls % 10 == 2 => LIMIT,
            _ => 1.0,
        }
    });
    let map = &page_data(&results.page())["maps"][0];
    let cell = |n: usize| {
        map["cells"].as_array().unwrap().iter().find(|it| it["ticks"] == json!([n, n])).unwrap()
    };
    let figures = ["winner", "lead", "isClear", "timeouts"].map(|key| cell(0)[key].clone());
    assert_eq!(figures, [json!(1), json!("6.80×"), json!(true), json!(1)]);
    assert_eq!(cell(1)["winner"], Value::Null);
}

#[test]
fn any_numbers_have_a_place_on_an_axis() {
    let positions = |values: &[f64]| {
        let results = results(&["a"], values.iter().map(|it| json!({ "n": it })), |_, _| 0.5);
        for (_, svg) in results.plots() {
            assert!(!svg.contains("inf") && !svg.contains("NaN"), "{svg}");
        }
        let data = page_data(&results.page());
        let dots = data["sweeps"][0]["charts"][0]["lines"][0]["dots"].as_array().unwrap();
        Vec::from_iter(dots.iter().map(|dot| dot["at"][0].as_f64().unwrap()))
    };
    assert_eq!(positions(&[-1e308, 0.0, 1e308]), [0.03, 0.5, 0.97]);
    assert_eq!(positions(&[1.0, 2.0, 4.0, 8.0, 16.0, 32.0])[..3], [0.03, 0.218, 0.406]);
    assert_eq!(positions(&[0.0, 5e-324]).len(), 2);
}
