//! `generate` and `compare` together.

use std::collections::HashMap;

use crate::{endless_case, run};

const CASE: &str =
    r#"{"id":"ab","family":"mine","params":{"tilt":0.5},"board":["ab"],"word":"ab"}"#;

pub(crate) fn rows(arguments: &str, input: &str) -> Vec<HashMap<String, String>> {
    let table =
        run(&format!("compare --per-case --format csv {arguments}"), input).starts(0, "solver,");
    let mut is_quoted = false;
    let is_separator = move |letter| {
        is_quoted ^= letter == '"';
        letter == ',' && !is_quoted
    };
    let mut lines = table.out.lines().map(|line| line.split(is_separator).map(String::from));
    let keys = lines.next().unwrap();
    lines.map(|fields| keys.clone().zip(fields).collect()).collect()
}

pub(crate) fn column(rows: &[HashMap<String, String>], key: &str) -> Vec<String> {
    rows.iter().map(|row| row[key].clone()).collect()
}

/// The number after `phrase` in the report on the cases that `plan` generates.
fn growth(plan: &str, phrase: &str) -> f64 {
    let cases = run(&format!("generate {plan}"), "").out;
    let report = run("compare --solver iterative --as-given --timeout 60", cases).out;
    let (_, rest) = report.split_once(phrase).unwrap_or_else(|| panic!("{report}"));
    rest.split('×').next().unwrap().parse().unwrap()
}

#[test]
fn growth_is_near_what_is_known() {
    let walks = growth("--family one-letter --count --size 20 --length 3..7", "steps grow ");
    assert!((2.638..3.0).contains(&walks.powf(0.25)), "{walks}");
    let text =
        growth("--family text --count --size 10,20,40,80 --length 8 --cases 6", "steps grow ");
    assert!((18.0..150.0).contains(&text), "{text}");
}

#[test]
fn a_race_takes_its_baselines_clock_and_solvers() {
    let folder = tempfile::tempdir().unwrap();
    let [old, new] = ["old", "new"].map(|name| folder.path().join(name).display().to_string());
    let clocks = |arguments: String| column(&rows(&arguments, CASE), "prepared").join(" ");
    assert_eq!(clocks(format!("--timeout 60 --solver constraint --prepared --save {old}")), "true");
    assert_eq!(clocks(format!("--timeout 60 --solver constraint --save {new}")), "false");
    assert_eq!(clocks(format!("--timeout 60 --baseline {old}")), ["true"; 7].join(" "));
    assert_eq!(clocks(format!("--load {old} {new}")), "true false");
    assert_eq!(clocks(format!("--load {old} {new} --prepared")), "true");
    run(&format!("compare --prepared --baseline {new}"), CASE)
        .gives(2, "")
        .remarks("from the text");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow"]
fn endless_input_is_refused_within_two_gigabytes() {
    let list = serde_json::json!({ "board": ["ab"], "words": vec!["ab"; 20_000] }).to_string();
    for (line, cause) in [(CASE, "--shard"), (&list, "--shard"), ("{}", "unreadable cases")] {
        let script = r#"ulimit -v 2000000; yes "$1" | "$0" compare"#;
        let mut shell = std::process::Command::new("sh");
        let output = shell.args(["-c", script, crate::PROGRAM, line]).output().unwrap();
        let errors = String::from_utf8(output.stderr).unwrap();
        let last = errors.lines().rfind(|line| line.starts_with("error")).unwrap();
        assert!(
            output.status.code() == Some(2) && last.contains("limit") && last.contains(cause),
            "{last}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow"]
fn a_profile_counts_only_the_search() {
    let folder = tempfile::tempdir().unwrap();
    // Reading this id costs millions of instructions, and the search some tens of thousands.
    let case = format!(
        r#"{{"id":"{}","board":["aaa","aaa","aaa"],"word":"aaaaaaaaaa"}}"#,
        "x".repeat(50_000)
    );
    let profile = format!("profile --solver iterative --save {}", folder.path().display());
    for _ in 0..2 {
        let report = run(&profile, &case).starts(0, "in all").out;
        let row = Vec::from_iter(report.lines().nth(1).unwrap().split_whitespace());
        // A 3×3 board has 653 paths.
        assert_eq!(row[..3], ["iterative", "1/1", "653"]);
        assert!((6530..500_000).contains(&row[3].parse::<u64>().unwrap()), "{report}");
        assert!(report.contains("wordsearch_iterative::"), "{report}");
    }
    assert!(folder.path().join("callgrind.out.iterative").is_file());
}

#[test]
fn a_missing_valgrind_comes_with_a_way_to_get_it() {
    let mut program = std::process::Command::new(crate::PROGRAM);
    let output =
        program.args(["profile", "--board", CASE]).env("PATH", "/nowhere").output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("apt-get install valgrind"));
    assert_eq!(output.status.code(), Some(2));
}

#[test]
fn params_answers_and_the_steps_of_a_timeout_are_saved() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("saved").display().to_string();
    rows(&format!("--solver iterative,trie --timeout 0 --save {file}"), CASE);
    rows(&format!("--solver iterative --timeout 0.02 --save {file}"), &endless_case());
    let mine = rows(&format!("--load {file} --family mine --solver trie"), "");
    let fields =
        ["solver", "id", "tilt", "status", "answer"].map(|key| column(&mine, key).concat());
    assert_eq!(fields, ["trie", "ab", "0.5", "answered", "true"]);
    let slow = &rows(&format!("--load {file} --solver iterative:timeout=0.02"), "")[0];
    assert_eq!([&slow["status"], &slow["seconds"], &slow["answer"]], ["timed-out", "", ""]);
    assert!(slow["log10_steps_needed"].parse::<f64>().unwrap() > 12.0);
    assert!(slow["steps"].parse::<u64>().is_ok());
    run(&format!("compare --load {file} --solver walk"), "")
        .gives(2, "")
        .remarks("no solver \"walk\"");
}

#[test]
fn runs_with_other_settings_are_other_entrants() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("saved").display().to_string();
    for options in [
        "trie --timeout 50",
        "trie --timeout 60",
        "auto,auto:seed=3",
        "auto --threads 2",
        "auto --without taken",
    ] {
        rows(&format!("--save {file} --solver {options}"), CASE);
    }
    assert_eq!(
        column(&rows(&format!("--load {file}"), ""), "solver"),
        [
            "trie (timeout 50 s)",
            "trie (timeout 60 s)",
            "auto (seed 0)",
            "auto (seed 3)",
            "auto (2 threads)",
            "auto (without taken)"
        ]
    );
}

#[test]
fn rules_can_be_switched_off() {
    let reason = |rules| {
        let answer = run(&format!("find aaa --board aab --solver constraint --json {rules}"), "");
        answer.json_lines()[0]["reason"].clone()
    };
    assert_ne!(reason(""), reason("--without all"));
    run("find a --board a --without wit", "").gives(2, "").remarks("unknown rule \"wit\"");
    run("find a --board a --solver trie --without all", "").gives(2, "").remarks("no rules");
    run("compare --solver trie --without all", CASE).gives(2, "").remarks("rules to switch");
}

#[test]
fn the_gate_ends_with_4_when_fewer_cases_are_answered() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("saved").display().to_string();
    run(&format!("compare --solver trie --timeout 60 --save {file}"), CASE).starts(0, "");
    let gate = format!("compare --baseline {file} --fail-slower 10");
    run(&format!("{gate} --load {file}"), "").starts(0, "");
    run(&format!("{gate} --solver trie --timeout 1e-9"), CASE)
        .starts(4, "")
        .remarks("answers 0 cases");
}

#[test]
fn a_case_whose_expected_is_refuted_is_bad_input() {
    let case = r#"{"board":["ab"],"word":"ab","expected":false}"#;
    let race = run("compare --solver trie --timeout 60", case).starts(2, "1 case");
    assert!(race.out.contains("Bad case: on case 1") && !race.out.contains("Wrong"), "{race:?}");
}

#[cfg(unix)]
#[test]
fn an_endless_file_is_not_loaded() {
    run("compare --load /dev/zero", "").gives(2, "").remarks("is not a results file");
}

/// Runs the study's commands with two cases at each point and a short timeout.
#[cfg(unix)]
#[test]
#[ignore = "slow"]
fn the_studys_commands_make_the_plots_that_it_shows() {
    let page = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/study.md");
    let page = std::fs::read_to_string(page).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let blocks = page.split("```sh\n").skip(1).filter_map(|rest| rest.split("```").next());
    for block in blocks.filter(|block| block.starts_with("wordsearch")) {
        let mut words: Vec<&str> = block.split(' ').collect();
        for place in 1..words.len() {
            match words[place - 1] {
                "--cases" => words[place] = "2",
                "--timeout" => words[place] = "0.01",
                _ => {}
            }
        }
        let script = words.join(" ").replace("wordsearch", r#""$0""#);
        let mut shell = std::process::Command::new("sh");
        let output =
            shell.args(["-ec", &script, crate::PROGRAM]).current_dir(&folder).output().unwrap();
        assert!(output.status.success(), "{script}: {output:?}");
    }
    let plots: Vec<_> =
        page.split("](plots/study/").skip(1).filter_map(|it| it.split(')').next()).collect();
    assert!(
        plots.len() >= 5 && plots.iter().all(|plot| folder.path().join(plot).is_file()),
        "{plots:?}"
    );
}

#[test]
fn a_solution_that_cannot_be_loaded_costs_only_itself() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("broken.py"), "class Solution:\n  def exist(self, (\n")
        .unwrap();
    let arguments =
        format!("compare --solver trie --timeout 60 --with {}", folder.path().display());
    run(&arguments, CASE).starts(2, "1 case").remarks("broken.py");
}

#[test]
fn cases_can_be_picked_by_id_or_by_the_judges_limits() {
    let cases = format!("{CASE}\n{}", endless_case());
    for option in ["--leetcode", "--id ab"] {
        assert_eq!(column(&rows(&format!("--solver trie {option}"), &cases), "id"), ["ab"]);
    }
}
