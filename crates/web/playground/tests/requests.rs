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
        ("ab\ncd", "[\"ab\"]", "The board has 1 of 1 word."),
        ("Input: board = [[\"a\",\"b\"]], word = \"ba\"\nOutput: true", "zz", "The word is there."),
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
fn a_pasted_answer_is_checked_too() {
    let times = ask("time", "board = [[\"a\",\"b\"]], word = \"aa\"\nOutput: true", "");
    assert_eq!([&times[0]["check"], &times[1]["check"]], ["unexpected"; 2]);
    assert_eq!(times[0]["seconds"], 0.03);
}
