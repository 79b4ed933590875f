//! Requests as the editor sends them. `crates/web/tests` runs the WebAssembly itself.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use serde_json::{Value, json};

/// Each look finds that 30 ms have passed.
fn clock() -> Duration {
    static LOOKS: AtomicU64 = AtomicU64::new(0);
    Duration::from_millis(30 * LOOKS.fetch_add(1, Ordering::Relaxed))
}

fn ask(task: &str, board: &str, words: &str) -> Value {
    let request = json!({
        "task": task, "board": board, "words": words, "solvers": ["recursive", "trie"],
        "diagonal": false, "ignoreCase": true, "ignoreAccents": false, "without": [], "seconds": 600,
    });
    serde_json::from_str(&wordsearch_playground::respond(request.to_string().as_bytes(), clock))
        .unwrap()
}

#[test]
fn the_fields_take_a_word_a_list_or_a_pasted_problem() {
    for (board, words, answer) in [
        ("ab\ncd", " ABD\n", "The word is there."),
        ("ab/cd", "abc", "The word is not there."),
        ("[[\"a\", \"b c\"]]", "\"ab c\"", "The word is there."),
        ("ab\ncd", "ab, ad\ndc", "The board has 2 of 3 words."),
        ("ab\ncd", "ab ab ad", "The board has 1 of 2 words."),
        ("ab\ncd", "[\"ab\"]", "The board has 1 of 1 word."),
        ("Input: board = [[\"a\",\"b\"]], word = \"ba\"", "zz", "The word is there."),
        ("[[\"a\",\"b\"]]\n[\"ab\",\"aa\"]", "", "The board has 1 of 2 words."),
    ] {
        assert_eq!(
            ask("record", board, words)["recording"]["account"]["answer"],
            answer,
            "{board}"
        );
    }
}

#[test]
fn bad_input_gets_the_message_of_the_reader_and_names_its_field() {
    let message = wordsearch_formats::read_board("abc\nde", None).unwrap_err().to_string();
    assert_eq!(
        ask("record", "abc\nde", "a")["refusal"],
        json!({"field": "board", "message": message})
    );
    assert_eq!(ask("record", "ab", "")["refusal"]["field"], "words");
    assert_eq!(ask("record", "ab", "[\"a\", ")["refusal"]["field"], "words");
}

#[test]
fn a_pasted_output_is_held_to_the_answer() {
    for (problem, is_disputed) in [
        ("word = \"aa\"\nOutput: true", true),
        ("word = \"aa\"\nOutput: false", false),
        ("word = \"ba\"\nOutput: false", true),
        ("words = [\"ba\",\"ab\",\"ab\"]\nOutput: [\"ba\",\"ab\"]", false),
        ("words = [\"ba\",\"ab\"]\nOutput: [\"ab\"]", true),
    ] {
        let pasted = format!("Find it in the grid.\n\nInput: board = [[\"a\",\"b\"]], {problem}");
        let account = &ask("record", &pasted, "")["recording"]["account"];
        let verb = if is_disputed { "contradicts" } else { "agrees with" };
        assert_eq!(account["isDisputed"], is_disputed, "{problem}");
        assert!(account["answer"].as_str().unwrap().contains(verb), "{account}");
    }
}

#[test]
fn each_solver_is_timed() {
    assert_eq!(ask("time", "ab", "ba"), json!([0.03, 0.03]));
}
