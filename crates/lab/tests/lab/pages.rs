//! What the page is given to show. `.ci/browser` checks what it makes of it.

use serde_json::{Value, json};
use wordsearch_lab::Results;

use crate::made_up::page_data;

/// Saved results of the solver `a`: each case's family, and its seconds or else a wrong answer.
fn saved<'a>(cases: impl IntoIterator<Item = (&'a str, Option<f64>)>) -> Results {
    let fixture = include_str!("fixtures/results-v1.jsonl");
    let mut lines = fixture.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let mut text = format!("{}\n", lines.next().unwrap());
    let mut record = lines.find(|it| it["status"] == "answered").unwrap();
    for (number, (family, seconds)) in cases.into_iter().enumerate() {
        for field in ["case", "id"] {
            record[field] = number.to_string().into();
        }
        (record["solver"], record["family"]) = ("a".into(), family.into());
        record["status"] = if seconds.is_some() { "answered" } else { "wrong" }.into();
        record["time"]["seconds"] = seconds.unwrap_or(1.0).into();
        text += &format!("{record}\n");
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    Results::load([&file]).unwrap()
}

#[test]
fn everyday_and_hard_cases_get_a_verdict_each() {
    let data =
        page_data(&saved([("parity", None), ("text", Some(0.5)), ("mine", Some(0.5))]).page());
    let scopes = data["scopes"].as_array().unwrap();
    let names: Vec<_> = scopes.iter().map(|it| &it["name"]).collect();
    assert_eq!(names, ["All cases", "Everyday", "Hard", "Other", "parity", "text", "mine"]);
    assert_eq!(scopes[1]["advice"][0], "a answered 1 of 1 case, and had no rival");
    assert_eq!(scopes[2]["advice"][0], "No solver can be recommended");
    assert_eq!(data["cases"][0]["scopes"], json!([0, 2, 4]));
}

#[test]
fn a_baseline_stands_beside_each_case() {
    let [now, before] = [0.5, 0.125].map(|seconds| saved([("text", Some(seconds))]));
    let data = page_data(&now.page_against(&before));
    assert_eq!(data["baseline"]["table"][1][4], "4.00×");
    assert_eq!(data["solvers"][1]["label"], "a (baseline)");
    assert_eq!(data["cases"][0]["results"][1]["seconds"], 0.125);
}

#[test]
#[ignore = "slow"]
fn too_many_cases_are_sampled_but_keep_their_faults_and_totals() {
    let cases = (0..21_000).map(|number| ("text", (number < 20_900).then_some(0.5)));
    let data = page_data(&saved(cases).page());
    let listed = data["cases"].as_array().unwrap();
    let faults = listed.iter().filter(|it| it["results"][0]["status"] == "wrong");
    assert_eq!((listed.len(), faults.count()), (20_000, 100));
    assert_eq!(data["scopes"][0]["standings"][0]["answered"], "20900/21000");
    crate::assert_has(data["cuts"][0].as_str().unwrap(), "20000 of the 21000 cases");
}
