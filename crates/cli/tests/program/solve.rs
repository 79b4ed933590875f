use serde_json::json;

use crate::{endless_case, run};

const RIGHT: &str = r#"{"id": "a", "board": ["ab"], "word": "ba", "expected": true}"#;
const WRONG: &str = r#"{"id": "b", "board": ["ab"], "words": ["ab", "c"], "expected": ["c"]}"#;
const RAGGED: &str = r#"{"id": 3, "board": ["ab", "c"], "word": "a"}"#;

#[test]
fn a_paste_is_answered_as_leetcode_prints_it() {
    run("solve", "Input: board = [[\"a\",\"b\"]], word = \"ba\"\nOutput: true")
        .gives(0, "true\n")
        .says_nothing_else();
    run("solve", "[[\"a\",\"b\"]]\n[\"ba\",\"ab\",\"c\"]").gives(0, "[\"ab\",\"ba\"]\n");
    run("solve", "board = ['ab','cd'], word = 'AD'")
        .gives(0, "false\n")
        .remarks("hint: it is found with --ignore-case --diagonal");
    run("solve -i --diagonal", "board = ['ab','cd'], word = 'AD'").gives(0, "true\n");
}

#[test]
fn a_doubtful_paste_gets_its_note() {
    let paste = "board = ['A B','C D'], word = 'AB'";
    let note = "note: standard input: line 1: ` ` was read as one tile";
    run("solve", paste).gives(0, "false\n").remarks(note);
    run("compare --solver iterative --as-given", paste).remarks(note);
}

#[test]
fn bad_input_outranks_a_wrong_answer_which_outranks_undecided() {
    let status =
        |lines: &[&str]| run("solve --solver iterative --timeout 0.05", lines.join("\n")).status;
    let endless = endless_case();
    assert_eq!(status(&[RIGHT]), 0);
    assert_eq!(status(&[&endless, RIGHT]), 3);
    assert_eq!(status(&[WRONG, &endless]), 1);
    assert_eq!(status(&[RAGGED, WRONG, &endless]), 2);
}

#[test]
fn a_wrong_answer_is_explained() {
    run("solve", [RIGHT, WRONG].join("\n"))
        .gives(1, "a\ttrue\nb\t[\"ab\"]\n")
        .remarks(r#"case b: expected but not found: ["c"]; found but not expected: ["ab"]"#);
}

#[test]
fn a_bad_line_keeps_its_place() {
    let lines = run("solve --json", [RIGHT, RAGGED, "oops", RIGHT].join("\n")).json_lines();
    let answers: Vec<_> = lines.iter().map(|line| line.get("answer")).collect();
    assert_eq!(answers, [Some(&json!(true)), None, None, Some(&json!(true))]);
    assert_eq!(lines[1], json!({ "id": 3, "error": "line 2: row 2 has 1 tile, row 1 has 2" }));
}

#[test]
fn answers_stay_in_order_behind_a_slow_case() {
    let quick = (0..1000).map(|id| json!({ "id": id, "board": ["a"], "word": "a" }).to_string());
    let input: Vec<String> = [endless_case()].into_iter().chain(quick).collect();
    let lines = run("solve --json --jobs 4 --solver iterative --timeout 0.2", input.join("\n"))
        .json_lines();
    assert_eq!(lines[0]["reason"], "timed out after 0.2 s");
    assert!(lines[1..].iter().map(|line| line["id"].as_u64()).eq((0..1000).map(Some)));
}

#[test]
fn csv_has_a_row_for_each_case_and_a_column_for_each_param() {
    let cases = [
        r#"{"id": "=a", "family": "f", "params": {"n": -1}, "board": ["ab"], "word": "ba"}"#,
        RAGGED,
        r#"{"params": {"steps": "a;=1", "n": 2}, "board": ["ab"], "words": ["b", "a"]}"#,
        r#"{"board": ["aa"], "word": "aa", "count": true, "expected": "2"}"#,
        &endless_case(),
    ];
    let table = run("solve --format csv --solver iterative --max-steps 100", cases.join("\n"));
    assert_eq!(table.status, 2);
    let wanted = [
        ("id,family,solver,answer,expected,steps,seconds,method,reason,error", ",n,param_steps"),
        ("'=a,f,iterative,true,,2,0.", ",,,,-1,"),
        ("3,,,,,,,,,", r#""line 2: row 2 has 1 tile, row 1 has 2",,"#),
        (r#",,iterative,"[""a"",""b""]",,"#, r#",,,,2,"a;'=1""#),
        (",,iterative,2,2,", ",,,,,"),
        ("endless,,iterative,,,100,", ",,reached the step limit,,,"),
    ];
    assert_eq!(table.out.lines().count(), wanted.len(), "{table:?}");
    for (line, (start, end)) in table.out.lines().zip(wanted) {
        assert!(line.starts_with(start) && line.ends_with(end), "{line}");
    }
}

#[test]
fn a_count_as_a_string_is_compared_in_full() {
    let case =
        r#"{"board": ["aa"], "word": "aa", "count": true, "expected": "36893488147419103234"}"#;
    run("solve", case).gives(1, "2\n").remarks("but 36893488147419103234 was expected");
}

#[test]
fn an_answer_under_another_key_is_noted_once() {
    let case = r#"{"board": ["ab"], "word": "ab", "output": false, "by": "me"}"#;
    let run = run("solve", [case, case].join("\n")).gives(0, "true\ntrue\n");
    assert_eq!(
        run.remarks("line 1: `output` was ignored, and not compared").err.lines().count(),
        2
    );
}

/// Its tables need more than an eighth of the memory for counts.
#[test]
#[ignore = "slow"]
fn a_count_does_not_depend_on_the_number_of_jobs() {
    let case = json!({"board": vec!["a".repeat(13); 13], "word": "a".repeat(100), "count": true});
    run("solve --max-steps 5e9 --jobs 8", case.to_string())
        .gives(0, "32509326563370520272418912905740752\n");
}
