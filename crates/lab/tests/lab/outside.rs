//! Outside solvers that misbehave.

use std::process::Command;
use std::time::{Duration, Instant};

use wordsearch_judge::OutsideSolver;
use wordsearch_lab::{Entrant, Race, Results};

use crate::{AMPLE, assert_has, cases, row, tally};

/// Races a script that does `mischief` on the word `bad`, and rightly says no to any other.
fn race_with(mischief: &str, timeout: Duration) -> Results {
    let script = format!(
        r#"while read -r line; do case "$line" in
            *bad*) {mischief} ;;
            *) echo '{{"answer": false}}' ;;
        esac; done"#
    );
    let solver = OutsideSolver::from_command_line(&script).unwrap();
    let cases = cases(&[
        r#"{"id":"before","board":["ab"],"word":"x","expected":false}"#,
        r#"{"id":"trouble","board":["bad"],"word":"bad","expected":true}"#,
        r#"{"id":"after","board":["ab"],"word":"y","expected":false}"#,
    ]);
    let race = Race::new().with_entrant(Entrant::outside("mine", solver));
    race.with_timeout(Some(timeout)).as_given().run(&cases, || {}).unwrap()
}

#[test]
fn each_fault_is_reported_and_costs_only_its_case() {
    for (mischief, kind, message) in [
        (
            "echo 'out of cheese' >&2; exit 7",
            "failed",
            "(exit status: 7) without an answer: out of cheese",
        ),
        ("sleep 600 & kill -9 $$", "failed", "(signal: 9"),
        ("cat /dev/zero", "failed", "flooded its output"),
        ("yes", "failed", "printed a line that is not JSON: y"),
        (r"printf '\033[2J\377\n'", "failed", r"\u{1b}[2J"),
        (r#"echo '{"id": "other", "answer": true}'"#, "failed", "the wrong id"),
        (r#"echo '{"answer": "yes"}'"#, "failed", "an answer of the wrong type"),
        (r#"echo '{"answer": true, "seconds": -1}'"#, "failed", "not a time"),
        (r#"echo '{"error": "no"}'"#, "failed", "reported an error: no"),
        (r#"echo '{"answer": false}'"#, "wrong", "answered false, and the answer is true"),
        (r#"echo '{"answer": true, "path": [[0,0],[0,2],[0,1]]}'"#, "wrong", "gave a bad path"),
        (r#"echo '{"answer": true, "path": [[5,0]]}'"#, "wrong", "leaves the board"),
        (r#"echo '{"answer": null, "reason": "too odd"}'"#, "declined", "too odd"),
    ] {
        let results = race_with(mischief, AMPLE);
        assert_eq!(tally(&results, "mine"), format!("2 answered, 1 {kind}"), "{mischief}");
        assert_has(&results.remarks().join("\n"), message);
        assert_eq!(results.has_faults(), kind != "declined");
    }
}

#[test]
fn a_hung_solver_is_stopped_with_its_children() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("child");
    let hang = format!("sleep 600 & echo $! > '{}'; wait", file.display());
    let results = race_with(&hang, Duration::from_secs(2));
    assert_eq!(tally(&results, "mine"), "2 answered, 1 timeouts");
    assert!(!results.has_faults());

    let child = std::fs::read_to_string(file).unwrap();
    let is_running = || {
        let state = match std::fs::read_to_string(format!("/proc/{}/stat", child.trim())) {
            Ok(line) => line.rsplit(") ").next().unwrap().into(),
            Err(_) if cfg!(target_os = "linux") => Vec::new(),
            Err(_) => {
                Command::new("ps")
                    .args(["-o", "stat=", "-p", child.trim()])
                    .output()
                    .unwrap()
                    .stdout
            }
        };
        state.first().is_some_and(|&letter| letter != b'Z')
    };
    let start = Instant::now();
    while is_running() {
        assert!(start.elapsed() < AMPLE, "the solver's child outlived it");
        std::thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn a_solver_sees_no_labels_and_missing_counters_stay_empty() {
    let peek = r#"case "$line" in *trouble*|*expected*) exit ;; esac; echo '{"answer": true}'"#;
    let results = race_with(peek, AMPLE);
    assert_eq!(tally(&results, "mine"), "3 answered");
    let row = row(&results, "mine");
    assert_eq!([&row["steps"], &row["peak_bytes"], &row["setup_seconds"]], [""; 3]);
}

#[test]
fn a_command_that_cannot_start_is_an_error() {
    let error = OutsideSolver::from_command_line("no-such-solver --fast").unwrap_err();
    assert_has(&error.to_string(), "cannot start no-such-solver");
}
