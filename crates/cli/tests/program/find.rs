use serde_json::json;

use crate::{ENDLESS_BOARD, ENDLESS_WORD, run};

const BOARD: &str = "ABCE\nSFCS\nADEE\n";

#[test]
fn the_three_outcomes_have_their_line_and_status() {
    run("find SEE", BOARD).starts(0, "found\n").says_nothing_else();
    run("find ABCB -", BOARD).starts(1, "absent\n").says_nothing_else();
    for count in ["", "--count"] {
        run(
            &format!("find {ENDLESS_WORD} {count} --solver iterative --timeout 0.01"),
            ENDLESS_BOARD,
        )
        .gives(3, "undecided\ntimed out after 0.01 s\n");
    }
}

#[test]
fn paths_are_counted_and_listed() {
    run("find --count aaaa --board aa/aa", "").gives(0, "8\n");
    run("find --count b --board aa/aa", "").gives(1, "0\n");
    run("find --all ab --board aba --solver recursive", "").gives(0, "(0,0) (0,1)\n(0,2) (0,1)\n");
    run(&format!("find --all {ENDLESS_WORD} --solver iterative --timeout 0.01"), ENDLESS_BOARD)
        .gives(3, "")
        .remarks("incomplete");
}

#[test]
fn json_has_the_path_from_zero() {
    let line = run("find SEE --json --solver recursive", BOARD).json_lines().remove(0);
    assert_eq!([&line["answer"], &line["solver"]], [&json!(true), &json!("recursive")]);
    assert_eq!(line["path"], json!([[1, 3], [2, 3], [2, 2]]));
    assert!(line["steps"].is_u64() && line["seconds"].is_f64());
}

#[test]
fn a_hint_names_just_the_options_that_would_find_the_word() {
    for (word, options) in [
        ("see", "--ignore-case"),
        ("AFE", "--diagonal"),
        ("SÉE", "--ignore-accents"),
        ("afe", "--ignore-case --diagonal"),
    ] {
        run(&format!("find {word}"), BOARD)
            .starts(1, "absent")
            .remarks(&format!("found with {options}\n"));
        run(&format!("find {word} {options}"), BOARD).starts(0, "found");
    }
    run("find see --ignore-case --match-case", BOARD).starts(1, "absent");
    run("find see --match-case --ignore-case", BOARD).starts(0, "found");
}

#[test]
fn what_was_read_can_be_seen() {
    run("find AD --board ABCD", "").starts(1, "absent").remarks("--size 2x2");
    run("find AC --board ABCD --size 2x2 --show-board", "")
        .starts(0, "found")
        .remarks("2 rows, 2 columns:\nA B\nC D\n");
}

#[test]
fn a_word_may_come_from_a_file() {
    run("find --word-from-file - --board ABCE/SFCS/ADEE", "ABCCED\r\n").starts(0, "found");
}

#[test]
fn tiles_cannot_steer_the_terminal() {
    let run = run("find a --show-board", r#"[["a","\u001b[2J"]]"#).starts(0, "found");
    assert!(!run.out.contains('\x1b') && !run.err.contains('\x1b'), "{run:?}");
}
