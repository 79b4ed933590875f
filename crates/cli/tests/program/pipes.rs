//! Dialogue and closed pipes. A fault here shows as a test that never ends.

use std::io::{BufRead, BufReader, Write};
use std::process::Child;

use crate::{ENDLESS_BOARD, endless_case, finish, start};

pub(crate) const CASE: &str = r#"{"id": "a", "board": ["ab"], "word": "ba"}"#;

/// Sends some lines and waits for one.
pub(crate) fn ask(child: &mut Child, lines: &str) -> String {
    child.stdin.as_mut().unwrap().write_all(format!("{lines}\n").as_bytes()).unwrap();
    let mut reply = String::new();
    BufReader::with_capacity(1, child.stdout.as_mut().unwrap()).read_line(&mut reply).unwrap();
    reply
}

#[test]
fn solve_answers_each_line_before_the_next_is_sent() {
    for jobs in [1, 3] {
        let mut child = start(&format!("solve --json --jobs {jobs}"));
        for _ in 0..3 {
            assert!(ask(&mut child, CASE).contains(r#""answer":true"#));
            assert!(
                ask(&mut child, r#"{"id": "b", "board": ["#).starts_with(r#"{"id":"b","error":"#)
            );
        }
        assert_eq!(finish(child).status, 2);
    }
}

#[test]
fn solve_holds_no_answer_back_for_a_slow_case_or_an_unfinished_one() {
    let unfinished = r#"{"id": "b", "board": ["#;
    for jobs in [1, 3] {
        for after in [&(endless_case() + "\n"), unfinished, "\n\n", "# a comment\n"] {
            let mut child = start(&format!("solve --solver iterative --timeout 0 --jobs {jobs}"));
            let lines = format!("{CASE}\n{CASE}\n{after}");
            child.stdin.as_mut().unwrap().write_all(lines.as_bytes()).unwrap();
            let replies = BufReader::new(child.stdout.take().unwrap()).lines().take(2);
            let replies = Vec::from_iter(replies.map(Result::unwrap));
            child.kill().and_then(|()| child.wait()).unwrap();
            assert_eq!(replies, ["a\ttrue"; 2]);
        }
    }
}

#[test]
fn a_closed_pipe_ends_an_endless_listing_quietly() {
    let mut child =
        start(&format!("find --all aaaaaaaaaaaaaaaaaaaaaaaaa --timeout 0 --board {ENDLESS_BOARD}"));
    assert!(ask(&mut child, "").starts_with('('));
    drop(child.stdout.take());
    finish(child).gives(0, "").says_nothing_else();
}

#[cfg(unix)]
#[test]
fn a_closed_pipe_ends_solve_while_its_input_is_open() {
    let mut child = start("solve --jobs 2");
    drop(child.stdout.take());
    let mut stdin = child.stdin.take().unwrap();
    // Another test's child may hold the pipe for a moment, so one answer might still go through.
    while writeln!(stdin, "{CASE}").is_ok() {
        std::thread::sleep(std::time::Duration::from_millis(100));
    }
    finish(child).gives(0, "").says_nothing_else();
}
