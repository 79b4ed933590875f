use std::fmt::Debug;
use std::io::{self, Read};

use wordsearch_core::Folding;
use wordsearch_formats::limits::*;
use wordsearch_formats::{Case, Cases, ReadError, Shape, read_board, read_text, read_word_list};

#[track_caller]
fn assert_past_limit<T>(result: Result<T, ReadError>, limit: impl Debug) {
    let message = result.map(drop).unwrap_err().to_string();
    assert!(message.contains(&format!("over the limit of {limit:?} ")), "{message}");
}

#[test]
fn an_endless_pipe_is_refused() {
    assert_past_limit(read_text(io::repeat(b'a')), 128);
    let mut cases = Cases::new(io::repeat(b'a'));
    assert_past_limit(cases.next().unwrap(), 128);
    assert!(cases.next().is_none());
    assert!(read_text(io::repeat(0)).is_err());
}

#[test]
fn a_line_that_is_too_long_costs_only_itself() {
    let rest = &b"\n{\"board\": [\"a\"], \"word\": \"a\"}"[..];
    let mut cases = Cases::new(io::repeat(b'a').take(MAX_BYTES as u64 + 1).chain(rest));
    assert_past_limit(cases.next().unwrap(), 128);
    assert!(cases.next().unwrap().is_ok());
}

#[test]
fn the_limit_on_cells_is_exact() {
    let row = "a".repeat(MAX_CELLS);
    assert_eq!(read_board(&row, None).unwrap().value.cell_count(), MAX_CELLS);
    assert_past_limit(read_board(&(row + "a"), None), MAX_CELLS);
    assert_past_limit("100000x100000".parse::<Shape>(), MAX_CELLS);
}

#[test]
fn words_and_lists_have_limits() {
    let case = |length| format!(r#"{{"board": ["a"], "word": "{}"}}"#, "a".repeat(length));
    assert!(Case::from_line(&case(MAX_WORD_LETTERS)).is_ok());
    assert_past_limit(Case::from_line(&case(MAX_WORD_LETTERS + 1)), MAX_WORD_LETTERS);
    assert_past_limit(read_word_list(&"a\n".repeat(MAX_WORDS + 1), Folding::EXACT), MAX_WORDS);
}

#[test]
fn deep_nesting_is_refused_without_recursion() {
    let deep = "[".repeat(100_000) + "'a'" + &"]".repeat(100_000);
    assert!(read_board(&deep, None).is_err());
    assert!(read_word_list(&deep, Folding::EXACT).is_err());
    assert_past_limit(Cases::new(deep.as_bytes()).next().unwrap(), MAX_NESTING);
}

#[test]
#[ignore = "slow"]
fn too_many_tiles_get_only_the_limit_as_their_fault() {
    let row = "ab ".repeat(MAX_CELLS / 3 + 1);
    for text in [[&*row; 3].join("\n"), format!("[[{row}], [{row}], [{row}]]")] {
        let error = read_board(&text, None).unwrap_err().to_string();
        assert!(error.ends_with("the board is over the limit of 5000000 cells"), "{error}");
    }
}
