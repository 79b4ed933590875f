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
    assert!(holds("The board has 1 of 1 word.") && holds("trie follows all the words at once"));

    let list = folder.path().join("list.txt");
    fs::write(&list, "ab\nba\naa\n").unwrap();
    trace(&format!("- --dict {}", list.display()), "ab\ncd\n").gives(0, "");
    assert!(holds("The board has 2 of 3 words."));
    trace(&format!("ab --board ab --dict {}", list.display()), "").gives(2, "").remarks("not both");

    trace("--family text --id nonesuch", "")
        .gives(2, "")
        .remarks("no case has the id")
        .remarks("text/");
    trace("--family text", "").gives(2, "").remarks("choose one with --id").remarks("text/");
    for options in ["", "--size 5x6 --length 7 --letters 3 --diagonal --cases 2 --seed 4"] {
        let generated = run(format!("generate --family planted {options}").trim_end(), "").out;
        let case: serde_json::Value =
            serde_json::from_str(generated.lines().last().unwrap()).unwrap();
        let (id, word) = (case["id"].as_str().unwrap(), case["word"].as_str().unwrap());
        let arguments = format!("--cases - --id {id} --solver trie:max-steps=1");
        run(&format!("trace --html {} {arguments}", page.display()), &generated).gives(0, "");
        assert!(holds(&format!(r#""words":["{word}"]"#)), "{id}");
        assert!(holds("No answer from trie:max-steps=1: reached the step limit."));
    }
}

#[test]
fn each_entrant_runs_with_its_own_settings() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("replay.html");
    let case = run("generate --family planted --size 9x9 --letters 2 --length 60", "").out;
    let entrants = "walk:seed=1..2,auto:without=scan,auto:seed=3:without=bitboard+scan";
    run(&format!("trace --cases - --html {} --solver {entrants}", page.display()), &case)
        .gives(0, "");

    let page = fs::read_to_string(page).unwrap();
    let data = page.split_once(r#"id="data">"#).unwrap().1.split_once("</script>").unwrap().0;
    let data: serde_json::Value = serde_json::from_str(data).unwrap();
    let options = [
        "walk --seed 1",
        "walk --seed 2",
        "auto --without scan",
        "auto --seed 3 --without bitboard,scan",
    ];
    for (index, options) in options.into_iter().enumerate() {
        let solved = run(&format!("solve --json --solver {options}"), &case).out;
        let solved: serde_json::Value = serde_json::from_str(&solved).unwrap();
        assert_eq!(data["searches"][index]["steps"], solved["steps"], "{options}");
    }
    assert_ne!(data["searches"][0]["steps"], data["searches"][1]["steps"]);
}
