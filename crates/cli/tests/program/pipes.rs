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
    finish(child).gives(3, "").says_nothing_else();
}

/// The exit status, when nothing reads the output from the start.
#[cfg(unix)]
fn status_unread(arguments: &str, input: &str) -> i32 {
    use std::process::{Command, Stdio};
    // Unlike closing a pipe, this also holds for any copy that another test's child has.
    let (output, _other_end) = std::os::unix::net::UnixStream::pair().unwrap();
    output.shutdown(std::net::Shutdown::Write).unwrap();
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, input).unwrap();
    let mut command = Command::new(crate::PROGRAM);
    command.args(arguments.split(' ')).stdin(file.reopen().unwrap()).stderr(Stdio::null());
    command.stdout(std::os::fd::OwnedFd::from(output)).status().unwrap().code().unwrap()
}

#[cfg(unix)]
#[test]
fn a_closed_pipe_makes_no_result_a_success() {
    let wrong = CASE.replace('}', r#", "expected": false}"#) + "\n";
    let many = format!("{CASE}\n").repeat(20_000);
    let stuck = format!("{} --solver iterative --max-steps 9", crate::ENDLESS_WORD);
    for (arguments, input, status) in [
        ("find ab", "ab", 0),
        ("find x", "ab", 1),
        ("find x --json", "ab", 1),
        ("find x --count", "ab", 1),
        ("find x --count --estimate", "ab", 1),
        (&format!("find {stuck}"), ENDLESS_BOARD, 3),
        ("words --dict - --board ab --json", "x", 1),
        ("solve", CASE, 0),
        ("solve", &wrong, 1),
        ("solve --format csv", &wrong, 1),
        ("solve --json", "oops", 2),
        ("solve --jobs 1", &(wrong.clone() + &many), 1),
        ("solve --jobs 1", &(many.clone() + &wrong), 3),
        ("score --jobs 1", "abc/d", 2),
        ("score --jobs 1", &"te/as\n".repeat(20_000), 3),
        ("check --cases 1 -- false", "", 1),
        ("notice", "", 0),
    ] {
        assert_eq!(status_unread(arguments, input), status, "{arguments}");
    }
}
