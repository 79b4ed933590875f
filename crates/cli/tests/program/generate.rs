//! `generate`.

use serde_json::{Value, json};

use crate::run;

fn generate(arguments: &str) -> Vec<Value> {
    run(&format!("generate {arguments}"), "").starts(0, "{").json_lines()
}

fn letters_on(case: &Value) -> std::collections::BTreeSet<char> {
    case["board"].as_array().unwrap().iter().flat_map(|row| row.as_str().unwrap().chars()).collect()
}

#[test]
fn each_combination_gets_its_cases_and_says_what_it_is() {
    let cases = generate("--family random --size 9x12,16 --letters 2,3 --length 4..12:4 --cases 2");
    assert_eq!(cases.len(), 24);
    assert_eq!(cases[23]["params"], json!({"rows": 16, "columns": 16, "length": 12, "letters": 3}));
    for case in &cases {
        let rows = case["board"].as_array().unwrap();
        let actual = json!({
            "rows": rows.len(), "columns": rows[0].as_str().unwrap().len(),
            "length": case["word"].as_str().unwrap().len(), "letters": letters_on(case).len(),
        });
        assert_eq!(case["params"], actual);
    }
}

#[test]
fn a_larger_plan_holds_the_cases_of_a_smaller_one_and_another_seed_does_not() {
    let few = generate("--family planted --size 8 --length 20 --cases 2 --seed 1");
    let many = generate("--family planted --size 6,8 --length 10,20 --cases 3 --seed 1");
    assert_eq!(few, many[9..11]);
    let other = generate("--family planted --size 8 --length 20 --cases 2 --seed 2");
    assert!(few.iter().all(|one| other.iter().all(|other| one["board"] != other["board"])));
}

#[test]
fn planted_words_are_there_and_can_be_counted() {
    let cases = run("generate --family planted --size 5 --length 25 --cases 3 --diagonal", "").out;
    assert_eq!(run("solve", cases).out.matches("\ttrue\n").count(), 3);
    let cases = run("generate --family planted --size 2 --length 4 --letters 1 --count", "").out;
    run("solve", cases).gives(0, "planted/2x2-k1-4-seed0-0\t8\n");
}

#[test]
fn families_of_free_letters_take_an_alphabet() {
    for family in "text few-letters count lists packed runs unplanted census".split(' ') {
        let cases = generate(&format!("--family {family} --size 60 --length 5 --letters 5"));
        assert_eq!(letters_on(&cases[0]).len(), 5, "{family}");
    }
}

#[test]
fn the_census_has_its_stated_mix() {
    let cases = generate("--family census --cases 300");
    let count = |test: &dyn Fn(&Value) -> bool| cases.iter().filter(|case| test(case)).count();
    let param = |case: &Value, name: &str| case["params"][name].as_u64().unwrap();
    assert!((150..220).contains(&count(&|it| param(it, "rows") == param(it, "columns"))));
    assert!((40..85).contains(&count(&|it| it["adjacency"] == "king")));
    assert!((120..180).contains(&count(&|it| param(it, "rows") < 32)));
    assert!((105..165).contains(&count(&|it| param(it, "letters") == 2)));
    assert_eq!(count(&|it| it["id"].as_str().unwrap().contains("swapped")), 100);
    assert_eq!(count(&|it| (5..=200).contains(&param(it, "columns"))), 300);
    assert_eq!(count(&|it| param(it, "length") <= 1000), 300);
}

#[test]
fn what_cannot_be_made_is_named_before_anything_is_printed() {
    for (arguments, message) in [
        ("planted --size 8,4 --length 16,17", "17 letters on 4x4, which has 16 cells"),
        ("random --letters 2,63", "has 1 to 62 letters, not 63"),
        ("random,one-letter --letters 2", "one-letter has 1 letter, not 2"),
        ("random --length 0", "a length of 0"),
        ("random --length 2000001", "a length of 2000001"),
        ("random --size 3000x3000", "5000000 cells"),
        ("random --size 1000..3000:1000", "a 3000x3000 board"),
        ("random --length 9..3", "smaller number"),
        ("random --length 1..9:0", "step"),
        ("lists --count", "not counted"),
        ("nonesuch", "unknown family"),
    ] {
        run(&format!("generate --family {arguments}"), "").gives(2, "").remarks(message);
    }
}

#[test]
fn a_list_longer_than_the_built_in_one_gets_a_note() {
    run("generate --family lists --size 4 --length 6000000", "").remarks("has only 63850 words");
}
