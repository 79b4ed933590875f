//! `wordsearch trace` on a case that `compare` or `generate` has named.

use std::fs;

use crate::run;

const CASES: &str = r#"{"id":"named","board":["ab"],"word":"ab"}
{"board":["cd"],"word":"dc"}
{"id":"list","board":["cd"],"words":["dc"]}
"#;

#[test]
fn a_case_is_chosen_by_its_id() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("replay.html");
    let trace = |arguments: &str, input| {
        run(&format!("trace --html {} {arguments}", page.display()), input)
    };
    let holds = |text: &str| fs::read_to_string(&page).unwrap().contains(text);
    let shows = |word: &str| holds(&format!("for “{word}”"));

    trace("--cases - --id named", CASES).gives(0, "");
    assert!(shows("ab"));
    trace("--cases -", CASES.lines().nth(1).unwrap()).gives(0, "");
    assert!(shows("dc"));
    trace("--cases -", CASES).gives(2, "").remarks("choose one with --id");
    trace("--cases - --id list", CASES).gives(0, "");
    assert!(holds("The board has 1 of 1 word.") && holds("trie builds a tree"));

    trace("--family text --id nonesuch", "").gives(2, "").remarks("no case has the id").remarks("text/");
    trace("--family text", "").gives(2, "").remarks("choose one with --id").remarks("text/");
    for options in ["", "--size 5x6 --length 7 --letters 3 --diagonal --cases 2 --seed 4"] {
        let generated = run(format!("generate --family planted {options}").trim_end(), "").out;
        let case: serde_json::Value = serde_json::from_str(generated.lines().last().unwrap()).unwrap();
        let (id, word) = (case["id"].as_str().unwrap(), case["word"].as_str().unwrap());
        trace(&format!("--family planted --id {id} --solver trie:max-steps=1"), "").gives(0, "");
        assert!(holds(&serde_json::json!(Vec::from_iter(word.chars())).to_string()), "{id}");
        assert!(holds("No answer from trie:max-steps=1: reached the step limit."));
    }
}
