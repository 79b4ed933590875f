//! What is concluded from given times, and how the user's text is written.

use serde_json::json;
use wordsearch_lab::{Format, Results};

use crate::made_up::{advice, answered, load, page_data};
use crate::{assert_has, row};

const TIMEOUT: f64 = f64::INFINITY;

/// Results with these seconds for each solver, on one case from each family in turn.
fn results(families: &[&str], spread: f64, solvers: &[(&str, &[f64])]) -> Results {
    let mut text = String::new();
    for (solver, times) in solvers {
        for (index, &seconds) in times.iter().enumerate() {
            let mut line = json!({
                "format": "wordsearch-results", "version": 1, "kind": "result", "run": "r",
                "solver": solver, "outside": false, "case": index.to_string(), "id": format!("case {index}"),
                "family": families[index % families.len()], "rows": 4, "columns": 4 + index, "length": 5,
                "status": "timed-out", "penalty": 2.0,
            });
            if seconds != TIMEOUT {
                line["status"] = json!("answered");
                line["time"] = json!({
                    "seconds": seconds, "low": seconds * (1.0 - spread), "high": seconds * (1.0 + spread),
                    "rounds": 9, "slowest": seconds, "clock": "call",
                });
            }
            text += &format!("{line}\n");
        }
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    Results::load([&file]).unwrap()
}

#[test]
fn cases_answered_outrank_speed_and_ratios_use_only_shared_cases() {
    let solvers: [(_, &[f64]); 2] =
        [("iterative", &[0.001, 0.004, TIMEOUT]), ("auto", &[0.002, 0.008, 0.2])];
    let results = results(&["text", "text", "snake"], 0.01, &solvers);
    let iterative = row(&results, "iterative");
    let figures = ["par2_seconds", "seconds", "ratio"].map(|column| &iterative[column]);
    assert_eq!(figures, ["0.668333", "0.002", "0.5"]);
    assert_eq!(
        advice(&results),
        "Use auto (crate wordsearch). It answers 1 more case than iterative. On the 2 cases that \
         both answer, it is 2.00× as slow. It loses on the family text, where iterative is 2.00× \
         as fast."
    );
}

#[test]
fn a_difference_counts_only_beyond_the_spread() {
    let solvers: [(_, &[f64]); 2] =
        [("recursive-inplace", &[0.010, 0.020]), ("b", &[0.012, 0.024])];
    assert_eq!(
        advice(&results(&["text"], 0.01, &solvers)),
        "Use recursive-inplace (crate wordsearch-recursive). Against b it is 1.20× as fast."
    );
    assert_has(
        &advice(&results(&["text"], 0.15, &solvers)),
        "It is a tie: b is within noise of it.",
    );
}

#[test]
fn beating_the_clock_by_a_hair_is_still_a_tie() {
    let narrow = results(&["text"], 0.01, &[("a", &[0.010, 0.98]), ("b", &[0.0104, TIMEOUT])]);
    assert_has(&advice(&narrow), "Use a. It is a tie: b is");
    let clear = results(&["text"], 0.01, &[("a", &[0.010, 0.1]), ("b", &[0.0104, TIMEOUT])]);
    assert_has(&advice(&clear), "Use a. It answers 1 more case than b");
}

#[test]
fn winning_and_losing_by_turns_is_no_tie() {
    let results = results(&["text"], 0.01, &[("a", &[0.01, 0.004]), ("b", &[0.04, 0.001])]);
    assert_eq!(
        advice(&results),
        "Use a. Against b it is 2.93× as fast in mean time, and level within noise on a typical \
         case. It loses on 1 case, where b is 4.00× as fast."
    );
}

#[test]
fn no_solver_is_quicker_than_the_best_of_a_family() {
    let results = results(&["text"], 0.01, &[("steady", &[0.1, 0.1]), ("quick", &[0.0001, 0.4])]);
    assert_has(&results.family_matrix(Format::Csv), "text,quick,0.00632456,15.8×,1.00×");
}

#[test]
fn a_slight_edge_does_not_outweigh_a_great_lead() {
    let (quick, slow) = ([0.001; 9], [0.1; 9]);
    let [missed, scraped] = [[&quick[..], &[TIMEOUT]].concat(), [&slow[..], &[0.99]].concat()];
    assert_eq!(
        advice(&results(&["text"], 0.01, &[("slow", &scraped), ("quick", &missed)])),
        "Use quick. It answers 1 fewer case than slow, a close call at the timeout. On the 9 cases \
         that both answer, it is 100× as fast. It misses 1 case that another solver answers."
    );
    let stalled = [&quick[..], &[0.096]].concat();
    let results = results(&["text"], 0.01, &[("steady", &[0.01; 10]), ("quick", &stalled)]);
    assert_has(&advice(&results), "Use quick. Against steady it is 6.34× as fast.");
}

#[test]
fn many_answers_near_the_timeout_are_no_luck() {
    let [late, never] = [0.8, TIMEOUT].map(|seconds| [vec![seconds; 8], vec![0.01]].concat());
    let late = [&late[..8], &[0.02]].concat();
    assert_has(
        &advice(&results(&["text"], 0.01, &[("b", &never), ("a", &late)])),
        "Use a. It answers 8 more",
    );
}

#[test]
fn no_ratio_mixes_the_two_clocks() {
    let line = |name: &str, from_text: bool, seconds| {
        let mut line = answered(name, 0, seconds);
        line["entrant"] = json!({"name": name, "seed": 0, "threads": 1, "from_text": from_text});
        line
    };
    let lines = [line("a", false, 0.001), line("a", true, 0.4), line("b", true, 0.1)];
    let results = load(&lines);
    assert_eq!(advice(&results), "Use b. Against a it is 4.00× as fast.");
    assert_eq!(
        ["seconds", "ratio"].map(|key| row(&results, "a (prepared)")[key].clone()),
        ["0.001", ""]
    );
    let data = page_data(&results.page());
    assert_eq!(data["cases"][0]["results"][1]["slowdown"], 4.0);
    assert_eq!(data["duels"].as_array().unwrap().len(), 1);
    assert!(load(&lines[1..]).changes_since(&load(&lines[..1]), Format::Csv).is_err());
}

#[test]
fn a_baseline_is_compared_on_shared_cases() {
    let before = results(&["text"], 0.01, &[("a", &[0.02, 0.04]), ("b", &[0.02]), ("c", &[0.02])]);
    let now =
        results(&["text"], 0.01, &[("a", &[0.01, 0.02, 0.5]), ("b", &[0.021]), ("c", &[TIMEOUT])]);
    let table = now.changes_since(&before, Format::Csv).unwrap();
    let rows: Vec<&str> = table.lines().skip(1).collect();
    assert_eq!(
        rows,
        [
            "a,2,2,2,0.5,0.1,,faster,,",
            "b,1,1,1,1.05,0.1,,within noise,,",
            "c,1,1,0,,,,answers fewer,,"
        ]
    );
    let unrelated = results(&["text"], 0.01, &[("z", &[0.02])]);
    assert!(now.changes_since(&unrelated, Format::Terminal).is_err());
}

#[test]
fn the_users_text_stays_text_everywhere() {
    let name = "=<x>|[a](b)\x1b[2J\n\"";
    let results = results(&[name, "text"], 0.01, &[(name, &[0.01, 0.2]), ("b", &[0.001, TIMEOUT])]);
    let page = results.page();
    assert!(!page.contains("<x>") && !page.contains('\x1b'));
    assert_has(&page, r"=\u003cx>|[a](b)");
    for (_, markup) in results.plots() {
        assert!(!markup.contains("<x>") && !markup.contains('\x1b'), "{markup}");
        assert_has(&markup, "=&lt;x&gt;|[a](b)");
    }
    for write in [Results::report_by_family, Results::family_matrix] {
        assert_has(&write(&results, Format::Terminal), r#"=<x>|[a](b)\u{1b}[2J\n""#);
        assert_has(&write(&results, Format::Csv), r#""'=<x>|[a](b)\u{1b}[2J\n""","#);
        let markdown = write(&results, Format::Markdown);
        assert_has(&markdown, r"| =\<x\>\|\[a\](b)");
        assert!(!markdown.contains("<x>") && !markdown.contains('\x1b'), "{markdown}");
    }
}

#[test]
fn a_timeout_that_both_share_does_not_shrink_the_lead() {
    let solvers: [(_, &[f64]); 2] =
        [("a", &[0.01, 0.004, TIMEOUT]), ("b", &[0.04, 0.001, TIMEOUT])];
    assert_has(&advice(&results(&["text"], 0.01, &solvers)), "it is 2.93× as fast in mean time");
}

#[test]
fn a_field_with_a_semicolon_is_quoted() {
    assert_has(
        &results(&["text"], 0.01, &[("a;=1+1", &[0.1])]).report(Format::Csv),
        "\n\"a;'=1+1\",",
    );
}

#[test]
fn seeds_are_pooled_and_none_is_advised() {
    let line = |solver: &str, seed: usize, case, seconds| {
        let mut line = answered(solver, case, seconds);
        line["entrant"] = json!({"name": solver, "seed": seed, "threads": 1, "timeout": 1e9});
        line
    };
    let mut lines = Vec::new();
    for case in 0..2 {
        let seeds = [0.010, 0.011, if case == 0 { 0.012 } else { TIMEOUT }].into_iter().enumerate();
        lines.extend(seeds.map(|(seed, seconds)| line("dice", seed, case, seconds)));
        lines.push(line("steady", 0, case, 0.022));
    }
    let results = load(&lines);
    let dice = row(&results, "dice");
    assert_eq!(
        ["cases", "answered", "seconds", "seeds"].map(|key| &dice[key]),
        ["6", "5", "0.011", "3"]
    );
    assert_has(&advice(&results), "Use steady. Against dice it is ");
    assert_has(&results.per_case(Format::Csv), "dice (seed 2),case 1,");
}

#[test]
fn an_incomplete_solver_is_advised_only_with_a_sure_lead_and_a_warning() {
    let with_lead = |lead: usize| {
        let auto = [vec![0.01; 5], vec![TIMEOUT; lead]].concat();
        advice(&results(&["hard"], 0.01, &[("walk", &vec![0.01; 5 + lead]), ("auto", &auto)]))
    };
    assert!(with_lead(1).starts_with("Use auto"), "{}", with_lead(1));
    assert_has(&with_lead(1), "walk did better, but that could be chance, and it cannot decide");
    assert!(with_lead(8).starts_with("Use walk"), "{}", with_lead(8));
    assert_has(&with_lead(8), "It cannot decide every case.");
}

#[test]
fn the_page_calls_a_lead_noise_where_the_report_does() {
    let race = |is_outside: bool| {
        let mut slower = answered("b", 0, 0.013);
        slower["outside"] = is_outside.into();
        let results = load(&[answered("a", 0, 0.010), slower]);
        (
            advice(&results).contains("within noise"),
            page_data(&results.page())["duels"][0]["leads"].take(),
        )
    };
    assert_eq!([race(false), race(true)], [(false, json!("1")), (true, json!("2"))]);
}
