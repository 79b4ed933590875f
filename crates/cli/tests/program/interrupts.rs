//! Ctrl-C. The program keeps what it has finished and then dies of the signal, which is what
//! makes a shell leave its loop. A fault here may show as a test that never ends.

use std::io::Write;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, Command};
use std::time::Duration;
use std::{fs, thread};

use signal_hook::consts::SIGINT;

use crate::pipes::{CASE, ask};
use crate::{ENDLESS_BOARD, ENDLESS_WORD, endless_case, run};

fn start(arguments: &str) -> Child {
    crate::let_children_receive(SIGINT);
    crate::start(arguments)
}

fn press_ctrl_c(child: &Child) {
    let kill = format!("kill -INT {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

/// Returns the rest of its output.
#[track_caller]
fn interrupt(mut child: Child) -> String {
    let _open_input = child.stdin.take();
    press_ctrl_c(&child);
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.signal(), Some(SIGINT), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn wait_for(path: &Path, text: &str) {
    while !fs::read_to_string(path).is_ok_and(|content| content.contains(text)) {
        thread::sleep(Duration::from_millis(20));
    }
}

#[test]
fn solve_keeps_its_answers_whether_searching_or_waiting() {
    for next in [endless_case(), String::new()] {
        let mut child = start("solve --jobs 1 --solver iterative --timeout 0");
        assert_eq!(ask(&mut child, &format!("{CASE}\n{next}")), "a\ttrue\n");
        let rest = interrupt(child);
        assert!(["", "endless\tundecided: cancelled\n"].contains(&&*rest), "{rest}");
    }
}

#[test]
fn a_stream_of_output_ends_with_a_whole_line() {
    let word = "a".repeat(25);
    let mut child = start(&format!("find --all {word} --timeout 0 --board {ENDLESS_BOARD}"));
    ask(&mut child, "");
    assert!(interrupt(child).split_inclusive('\n').all(|line| line.ends_with(")\n")));
}

/// In a pipeline the reader gets the signal too, and is usually the first to go.
#[test]
fn ctrl_c_outranks_a_closed_pipe() {
    let word = "a".repeat(25);
    let mut child = start(&format!("find --all {word} --timeout 0 --board {ENDLESS_BOARD}"));
    ask(&mut child, "");
    press_ctrl_c(&child);
    drop(child.stdout.take());
    assert_eq!(child.wait().unwrap().signal(), Some(SIGINT));
}

/// Whether the signal comes before the search or during it, the ending must be the same.
#[test]
fn every_command_dies_of_the_signal() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("page.html").display().to_string();
    let endless = format!("--solver iterative --timeout 0 --board {ENDLESS_BOARD}");
    let commands = [
        (format!("find {ENDLESS_WORD} {endless}"), ""),
        (format!("find {ENDLESS_WORD} --count {endless}"), ""),
        (format!("words --dict - {endless}"), ENDLESS_WORD),
        (format!("score --dict - --timeout 0 --board {ENDLESS_BOARD}"), ENDLESS_WORD),
        (format!("trace {ENDLESS_WORD} --html {page} {endless}"), ""),
        (format!("encode {ENDLESS_WORD} --board {ENDLESS_BOARD}"), ""),
        ("generate --family text --cases 1000000000".to_owned(), ""),
    ];
    let children = commands.map(|(arguments, input)| {
        let mut child = start(&arguments);
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        child
    });
    thread::sleep(Duration::from_millis(300));
    children.into_iter().for_each(|child| _ = interrupt(child));
}

#[test]
fn compare_keeps_the_results_that_it_saved() {
    let folder = tempfile::tempdir().unwrap();
    let saved = folder.path().join("saved.jsonl");
    let options = "--solver iterative --timeout 0 --as-given --format csv";
    let mut child = start(&format!("compare {options} --save {}", saved.display()));
    let easy = (0..40).map(|id| format!(r#"{{"id":{id},"board":["ab"],"word":"ab"}}"#));
    let cases = easy.chain([endless_case()]).collect::<Vec<_>>().join("\n");
    child.stdin.take().unwrap().write_all(cases.as_bytes()).unwrap();
    wait_for(&saved, r#""kind":"result""#);

    let report = interrupt(child);
    assert!(report.contains("iterative"), "{report}");
    run(&format!("compare --format csv --load {}", saved.display()), "").gives(0, &report);
}

#[test]
fn check_dies_of_the_signal_while_a_solver_runs() {
    let folder = tempfile::tempdir().unwrap();
    let (script, mark) = (folder.path().join("script"), folder.path().join("mark"));
    fs::write(&script, format!("echo started > {}; sleep 600", mark.display())).unwrap();
    let child = start(&format!("check --timeout 0 -- sh {}", script.display()));
    wait_for(&mark, "started");
    interrupt(child);
}
