//! What passes between the judge and a program, which here is a line of shell.

use wordsearch_formats::Case;
use wordsearch_judge::OutsideSolver;
use wordsearch_judge::reply::{Miss, Reply};

use crate::{AMPLE, assert_has};

fn reply_to(line: &str, case: &str) -> Result<Reply, Miss> {
    let mut solver = OutsideSolver::new(["sh", "-c", "read -r case; echo \"$0\"", line]).unwrap();
    solver.ask(&Case::from_line(case).unwrap().problem, AMPLE)
}

const WORD: &str = r#"{"board":["ab"],"word":"ab"}"#;

#[test]
fn a_timeout_is_told_by_its_key_and_not_by_its_words() {
    let said = r#"{"answer":null,"reason":"Zeit um","timed_out":true}"#;
    assert_eq!(reply_to(said, WORD).unwrap_err(), Miss::TimedOut);
    let declined = Miss::Declined("timed outlets".into());
    assert_eq!(
        reply_to(r#"{"answer":null,"reason":"timed outlets"}"#, WORD).unwrap_err(),
        declined
    );
}

#[test]
fn an_answer_must_fit_its_question() {
    let list = r#"{"board":["ab"],"words":["ab"]}"#;
    for (line, case, wanted) in [
        (r#"{"answer":["ab","ab"]}"#, list, r#"listed \"ab\" twice"#),
        (r#"{"answer":true}"#, list, "an answer of the wrong type"),
        (r#"{"answer":1}"#, WORD, "an answer of the wrong type"),
        (r#"{"id":1}"#, WORD, "no `answer`"),
    ] {
        assert_has(&format!("{:?}", reply_to(line, case).unwrap_err()), wanted);
    }
}

#[test]
fn only_a_program_that_times_itself_is_warmed() {
    let problem = Case::from_line(WORD).unwrap().problem;
    let calls_after_warming = |more: &str| {
        let script = format!(
            r#"n=0; while read -r case; do n=$((n + 1)); echo '{{"answer":true{more},"steps":'$n}}; done"#
        );
        let mut solver = OutsideSolver::from_command_line(&script).unwrap();
        solver.warm_up(&[&problem], AMPLE);
        solver.ask(&problem, AMPLE).unwrap().steps.unwrap()
    };
    assert_eq!(calls_after_warming(""), 2);
    assert!(calls_after_warming(r#","seconds":1e-6"#) > 10);
}
