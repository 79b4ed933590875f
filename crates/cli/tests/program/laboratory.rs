//! `compare`, `check` and `trace`.

use std::fs;

use crate::{PROGRAM, run};

const CASES: &str = r#"{"id":"a","board":["ABCE","SFCS","ADEE"],"word":"SEE","expected":true}
{"id":"b","board":["aa","aa"],"word":"aaaa","count":true}
{"id":"c","board":["oa","xt"],"words":["oat","eat"]}
"#;
const RACE: &str = "compare --solver recursive,iterative --timeout 0";

/// A path in a new folder, with no spaces, since arguments are split at them.
fn scratch(name: &str) -> (tempfile::TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name).display().to_string();
    (folder, path)
}

#[test]
fn compare_takes_a_pasted_problem_and_writes_a_page() {
    let (_folder, page) = scratch("race.html");
    let pasted = r#"board = [["A","B"],["C","D"]], word = "ABD""#;
    let race = run(&format!("{RACE} --html {page}"), pasted).starts(0, "1 case, 8 orientations");
    assert!(race.out.contains("(crate wordsearch-"), "{race:?}");
    assert!(fs::read_to_string(page).unwrap().contains(r#""answer":"found""#));
}

#[test]
fn a_word_and_a_board_get_a_short_answer_that_leads_with_the_four_strategies() {
    let race = "compare ABCCED --board ABCE/SFCS/ADEE --timeout 60";
    let report = run(race, "").starts(0, "1 case").out;
    let leaders =
        Vec::from_iter(report.lines().skip(3).take(6).filter_map(|it| it.split(' ').next()));
    assert_eq!(leaders, ["recursive", "iterative", "bitboard", "trie", "scan", "auto"], "{report}");
    assert!(report.lines().count() <= 20 && report.contains("The answer: found."), "{report}");
    assert!(!report.contains("PAR-2") && !report.contains("+prune"), "{report}");
    let table = run(&format!("{race} --solver all --format csv"), "").out;
    assert!(wordsearch::solvers().all(|it| table.contains(&format!("\n{},", it.about().name()))));
    run("compare ABCCED", "").gives(2, "").remarks("add --board");
}

#[test]
fn shards_join_into_the_whole_and_serve_as_a_baseline() {
    let (_folder, stem) = scratch("part");
    for part in 1..=2 {
        run(&format!("{RACE} --shard {part}/2 --save {stem}{part}"), CASES).starts(0, "");
    }
    let joined =
        run(&format!("compare --load {stem}1 {stem}2 --format csv"), "").starts(0, "solver,");
    assert!(joined.out.contains("\nrecursive,3,3,0,0,0,0,"), "{joined:?}");
    let changes =
        run(&format!("{RACE} --baseline {stem}1 --format csv"), CASES).starts(0, "solver,");
    assert!(changes.out.contains("\nrecursive,2,2,2,"), "{changes:?}");
}

#[test]
fn compare_ends_with_1_for_a_wrong_answer_and_0_for_a_timeout() {
    run(RACE, r#"{"board":["ab"],"word":"x","expected":true}"#).starts(1, "1 case");
    run("compare --solver iterative --timeout 0.01", crate::endless_case()).starts(0, "1 case");
}

#[test]
fn a_bad_case_line_costs_compare_only_itself() {
    let input = format!("{CASES}{{\"board\":[\"ab\",\"c\"],\"word\":\"a\"}}\n");
    run(RACE, input).starts(2, "3 cases").remarks("line 4");
}

#[test]
fn bad_requests_are_refused_before_any_work() {
    for (arguments, message) in [
        ("compare --family nonesuch", "unknown family"),
        ("compare --family text --solver none", "no solvers"),
        ("compare --family text --with nameless", "a name and a command"),
        ("compare --family text --with a=no-such-program", "cannot start no-such-program"),
        ("compare --family text --shard 3/2", "1/4"),
        ("compare --family text --html no/such/folder.html", "no such folder"),
        ("compare --load no-such-file", "no-such-file"),
        ("check -- no-such-program", "cannot start no-such-program"),
        ("trace a --board a --html page --solver nonesuch", "unknown solver"),
    ] {
        run(arguments, "").gives(2, "").remarks(message);
    }
}

#[test]
fn check_passes_the_program_itself() {
    for rules in ["", "--lists --diagonal"] {
        let arguments = format!("check {rules} --cases 200 --timeout 60 -- {PROGRAM} solve --json");
        run(&arguments, "").starts(0, "passed").remarks("200×200");
    }
}

#[test]
fn check_ends_with_1_and_a_case_line_when_the_solver_is_wrong() {
    let check = run(&format!("check --timeout 60 -- {PROGRAM} solve --json --diagonal"), "");
    let check = check.starts(1, "wrong: the solver gave a bad path");
    let line = check.out.lines().find(|line| line.starts_with('{')).unwrap();
    run("solve", line).starts(0, "");
}

#[test]
fn trace_writes_a_page_with_each_solver() {
    let (_folder, page) = scratch("replay.html");
    run(&format!("trace SEE --board ABCE/SFCS/ADEE --solver bitboard,trie --html {page}"), "")
        .gives(0, "");
    assert_eq!(fs::read_to_string(page).unwrap().matches(r#""verdict":"found""#).count(), 2);
}

#[cfg(unix)]
#[test]
fn only_our_own_files_are_written_over_and_none_that_is_in_use() {
    let folder = tempfile::tempdir().unwrap();
    let shell = |script: &str| {
        let script = format!(r#"w() {{ "$0" "$@"; }}; race() {{ w {RACE} "$@"; }}; {script}"#);
        let mut shell = std::process::Command::new("sh");
        let output = shell.args(["-ec", &script, PROGRAM]).current_dir(&folder).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        crate::Run { status: output.status.code().unwrap(), out, err }
    };
    fs::write(folder.path().join("cases"), CASES).unwrap();
    let ours = "race cases --save saved --html page --plots plots; w trace a --board a --html page
        w worst --solver iterative --size 2x2 --length 3 --effort 1 --save worst";
    shell(&format!("{ours}; printf %s \"$(cat worst)\" > torn; mv torn worst; echo '<svg/>' > plots/logo.svg; {ours}")).starts(0, "");
    shell("w solve worst | wc -l | tr -d ' '").gives(0, "2\n");
    shell("mkdir mine; echo '<svg/>' > mine/answered.svg; echo '<p>' > mine.html; ln -s saved link; : > empty").gives(0, "");

    let contents = || shell("cat cases saved page worst mine/* mine.html empty plots/*").out;
    let before = contents();
    for (script, file) in [
        ("race cases --html mine.html", "mine.html"),
        ("race cases --html cases", "cases"),
        ("race cases --plots mine", "mine/answered.svg"),
        ("race cases --save cases", "cases"),
        ("race cases --save new --html ./new", "./new"),
        ("race cases --save plots/time-by-n.svg --plots plots", "time-by-n.svg"),
        ("race cases --baseline saved --save link", "link"),
        ("race --save saved < saved", "saved"),
        ("race cases --save saved >> saved", "saved"),
        ("w compare --load saved --html link", "link"),
        ("w trace a --board a --html mine.html", "mine.html"),
        ("w trace a page --html page", "page"),
        ("w trace a --html page < page", "page"),
        ("w trace --board a --dict empty --html empty", "empty"),
        ("w worst --save cases", "cases"),
        ("w worst --save saved", "saved"),
    ] {
        shell(script).gives(2, "").remarks("cannot write").remarks(&format!("{file}: "));
    }
    assert!(contents() == before && !folder.path().join("new").exists());
}

#[test]
fn a_closed_pipe_does_not_hide_a_wrong_answer() {
    let mut race = crate::start(RACE);
    drop(race.stdout.take());
    let case = br#"{"board":["ab"],"word":"x","expected":true}"#;
    std::io::Write::write_all(&mut race.stdin.take().unwrap(), case).unwrap();
    crate::finish(race).gives(1, "");
}

#[test]
fn an_empty_shard_is_no_failure() {
    run(&format!("{RACE} --shard 4/4"), CASES).gives(0, "").remarks("no cases");
}

#[cfg(unix)]
#[test]
fn outside_solvers_cannot_outvote_a_proof() {
    let (_folder, script) = scratch("yes.sh");
    fs::write(
        &script,
        r#"n=0; while read -r line; do n=$((n+1)); echo "{\"id\":\"$n\",\"answer\":true}"; done"#,
    )
    .unwrap();
    for (built_in, copies) in [("bitboard", 3), ("none", 1)] {
        let mut command = std::process::Command::new(PROGRAM);
        command.args([
            "compare",
            "--timeout",
            "0",
            "--solver",
            built_in,
            "--board",
            r#"board = [["A"]], word = "Z""#,
        ]);
        command.args(vec![format!("--with=yes=sh {script}"); copies]);
        let output = command.output().unwrap();
        let report = String::from_utf8(output.stdout).unwrap();
        assert_eq!(output.status.code(), Some(1), "{report}");
        assert!(report.contains("answered true, and the answer is false"), "{report}");
        assert!(!report.contains("answered false"), "{report}");
    }
}

#[cfg(unix)]
#[test]
fn a_solution_run_as_a_program_gets_a_hint() {
    run("check -- true Solution.py", "").starts(1, "failed").remarks("give the file's name alone");
}
