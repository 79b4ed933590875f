//! LeetCode `Solution` files, really compiled and run.

use wordsearch_lab::{OutsideSolver, Race};

use crate::{AMPLE, assert_has, cases, lacks, tally};

fn assert_adapts(compiler: &str, file: &str) {
    if lacks(compiler) {
        return;
    }
    let long_word =
        format!(r#"{{"board":["{0}"],"word":"{0}","expected":true}}"#, "a".repeat(1500));
    let cases = cases(&[
        r#"{"board":["ABCE","SFCS","ADEE"],"word":"ABCCED","expected":true}"#,
        r#"{"board":["ABCE","SFCS","ADEE"],"word":"ABCB","expected":false}"#,
        r#"{"board":["a]",",{"],"word":"a]{,","expected":true}"#,
        r#"{"board":["oaan","etae"],"words":["oat","pea","eat"],"expected":["eat","oat"]}"#,
        r#"{"board":["ab"],"words":["x"],"expected":[]}"#,
        &long_word,
        r#"{"board":["aa"],"word":"aa","count":true}"#,
        r#"{"board":["ab","cd"],"word":"ad","adjacency":"king"}"#,
        r#"{"board":[["qu","\""]],"word":"qu"}"#,
    ]);
    let path = format!("{}/tests/lab/solutions/{file}", env!("CARGO_MANIFEST_DIR"));
    let solver = OutsideSolver::from_command_line(&path).unwrap();
    let race = Race::new().with_outside("mine", solver).with_timeout(Some(AMPLE)).as_given();
    let results = race.run(&cases, || {}).unwrap();
    assert_eq!(tally(&results, "mine"), "6 answered, 3 declined", "{:?}", results.remarks());
}

#[test]
fn python() {
    assert_adapts("python3", "Solution.py");
}

#[test]
fn cpp() {
    assert_adapts("c++", "Solution.cpp");
}

#[test]
fn java() {
    assert_adapts("javac", "Solution.java");
}

#[test]
fn a_compiler_error_names_the_users_own_line() {
    if lacks("javac") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.java");
    std::fs::write(&path, "package a.b;\nclass Solution {\n  int x = ;\n}").unwrap();
    let error = OutsideSolver::new([&path]).unwrap_err().to_string();
    assert_has(&error, "mine.java does not compile: Solution.java:3: error");
}
