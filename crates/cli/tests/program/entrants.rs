//! Settings, ranges, step limits and portfolios on the command line.

use crate::experiments::{column, rows};
use crate::{ENDLESS_BOARD, ENDLESS_WORD, endless_case, run};

const CASE: &str = r#"{"board":["aaa","aaa"],"word":"aaaaa"}"#;

#[test]
fn each_value_of_a_setting_is_an_entrant_and_seeds_are_one_row() {
    let race = "--as-given --timeout 60 --solver walk:seed=1..5:2,9:threads=1+2,trie";
    let each = rows(race, CASE);
    assert_eq!(column(&each, "solver_seed").join(" "), "1 1 3 3 5 5 9 9 0");
    assert_eq!(column(&each, "solver_threads").join(" "), "1 2 1 2 1 2 1 2 1");
    let table = run(&format!("compare {race} --format csv"), CASE).out;
    let mut labels = Vec::from_iter(table.lines().filter_map(|it| it.split(',').next()));
    labels.sort();
    assert_eq!(labels, ["solver", "trie", "walk", "walk (2 threads)"]);
}

#[test]
fn results_keep_the_method_and_are_picked_by_their_settings() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("saved").display().to_string();
    let off = "scan+walk+bitboard+frontier+dead-ends";
    rows(&format!("--timeout 60 --save {file} --solver auto,auto:without={off}"), CASE);
    let answer = run(&format!("solve --json --solver auto:without={off}"), CASE);
    assert_eq!(answer.json_lines()[0]["method"], "constraint");
    let saved = rows(&format!("--load {file} --solver auto:without={off}"), "");
    assert_eq!(column(&saved, "method"), ["constraint"]);
}

#[test]
fn without_switches_off_what_each_solver_has() {
    let each = rows("--timeout 60 --solver auto,constraint,trie --without walk-beam,regions", CASE);
    assert_eq!(column(&each, "rules_off"), ["regions+walk-beam", "regions", ""]);
}

#[test]
fn a_step_limit_replaces_the_default_timeout() {
    let limit = "--solver iterative --max-steps 5e3";
    run(&format!("find {ENDLESS_WORD} --board {ENDLESS_BOARD} {limit}"), "")
        .gives(3, "undecided\nreached the step limit\n");
    assert_eq!(
        run(&format!("solve --json {limit}"), endless_case()).json_lines()[0]["steps"],
        5000
    );
    let fields = |arguments: &str| {
        let row = rows(arguments, &endless_case());
        ["status", "steps", "timeout_seconds", "max_steps"].map(|key| column(&row, key).concat())
    };
    assert_eq!(fields(limit), ["timed-out", "5000", "", "5000"]);
    assert_eq!(
        fields("--solver iterative:max-steps=7 --timeout 60"),
        ["timed-out", "7", "60", "7"]
    );
}

#[test]
fn a_portfolio_is_the_only_table_in_csv() {
    let cases = format!("{CASE}\n{}", endless_case());
    let race = "compare --solver iterative,auto --max-steps 1e6 --portfolio";
    let table = run(&format!("{race} --format csv"), &cases);
    let table = table.starts(0, "solver,answered,sole,fastest,").out;
    assert!(table.contains("\nauto,2,1,") && table.contains("\niterative,1,0,"), "{table}");
    assert_eq!(table.lines().count(), 3);
    assert!(run(race, &cases).out.contains("The best choice answers 2 of 2 cases"));
}

#[cfg(unix)]
#[test]
fn an_outside_solver_is_told_its_seed() {
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("echo-seed");
    let reply = r#"seed=${line##*'"seed":'}; echo "{\"answer\":true,\"steps\":$seed""#;
    std::fs::write(&script, format!("#!/bin/sh\nwhile read -r line; do {reply}; done\n")).unwrap();
    std::fs::set_permissions(&script, std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
    let race = format!("--as-given --timeout 60 --seed 7 --with mine={}", script.display());
    assert_eq!(column(&rows(&format!("{race} --solver none"), CASE), "steps"), ["7"]);
    assert_eq!(
        column(&rows(&format!("{race} --solver mine:seed=3..4"), CASE), "steps"),
        ["3", "4"]
    );
}

#[test]
fn a_slip_is_refused_before_any_case_is_read() {
    for (arguments, cause) in [
        ("compare --solver auto:without=walk-bean", "the engines are "),
        ("compare --without walk-bean", "the engines are "),
        ("compare --solver constraint --without walk", "constraint does not take without=walk"),
        ("compare --solver walk:width=3", "walk has no setting \"width\""),
        ("compare --solver walk:seed", "give NAME=VALUE"),
        ("compare --solver walk:seed=-1", "the seed is a whole number"),
        ("compare --solver walk:seed=5..1", "from the smaller number up"),
        ("compare --solver walk:seed=1..", "give a range such as"),
        ("compare --solver walk:seed=1..9:0", "must be more than 0"),
        ("compare --solver walk:timeout=0.1..0.5", "needs a step"),
        ("compare --solver walk:threads=1000..1030", "threads=1025: "),
        ("compare --solver walk:seed=0..18446744073709551615", "the limit is 1000"),
        ("compare --solver walk:seed=1..100:threads=1..100", "makes 10000 entrants"),
        ("compare --solver walk:seed=1..600,auto:seed=1..600", "makes 1200 entrants"),
        ("compare --with mine=cat --solver mine:threads=2", "takes only the settings seed and"),
        ("compare --max-steps 1.5", "a whole number of steps"),
        ("solve --solver walk:seed=1..2", "takes one solver, not 2"),
        ("worst --solver walk:timeout=1 --save", "--effort is the only limit"),
    ] {
        run(&format!("{arguments} no-such-file"), "").gives(2, "").remarks(cause);
    }
}

#[test]
fn the_worst_input_is_a_case_that_costs_its_steps() {
    let worst = run("worst --solver iterative --size 3x3 --length 7 --effort 1", "").starts(0, "{");
    let answer = run("solve --json --solver iterative", &worst.out).starts(0, "{");
    let steps = answer.json_lines()[0]["steps"].as_u64().unwrap();
    assert!(steps > 100);
    worst.remarks(&format!("took {steps} steps"));
}
