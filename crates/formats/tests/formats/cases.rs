use wordsearch_core::{Adjacency, Folding};
use wordsearch_formats::{Case, Cases};

const FIND: &str = r#"{"board":["AB","CD"],"word":"ABD"}"#;
const FOUND: &str = r#"{"board":["AB","CD"],"word":"ABD","expected":true}"#;
const LIST: &str = r#"{"board":["AB","CD"],"words":["BA","AB"]}"#;
const LISTED: &str = r#"{"board":["AB","CD"],"words":["BA","AB"],"expected":["AB","BA"]}"#;

/// Checks each case's line, or the start of its error. `@` in the text stands for a board.
#[track_caller]
fn check(text: &str, expected: &[&str]) {
    let text = text.replace('@', r#"[["A","B"],["C","D"]]"#);
    for text in [text.clone(), format!("\u{feff}{}\r\n\r\n", text.replace('\n', " \r\n"))] {
        let found: Vec<String> = Cases::new(text.as_bytes())
            .map(|case| case.map_or_else(|error| error.to_string(), |case| case.value.to_line()))
            .collect();
        let agree = found.iter().zip(expected).all(|(found, expected)| found.starts_with(expected));
        assert!(agree && found.len() == expected.len(), "{text}\ngave {found:#?}");
    }
}

#[test]
fn pasted_problems_are_read() {
    check(r#"board = @, word = "ABD""#, &[FIND]);
    check(r#"word = "ABD", board = @"#, &[FIND]);
    check("board = @, word = 'ABD' Output: true board = @, word = 'ABD'", &[FOUND, FIND]);
    check("Input: board = @, word = “ABD”\nOutput: true", &[FOUND]);
    check("**Input:** board = @, word = 'ABD' **Output:** True", &[FOUND]);
    check("words = ['BA','AB'], board = @\nOutput: ['BA','AB']", &[LISTED]);
    check("board =\n[\n  ['A','B'],\n  ['C','D']\n]\n\nword =\n\"ABD\"", &[FIND]);
    check("Input\nboard =\n@\nword =\n\"ABD\"\nOutput\nfalse\nExpected\ntrue", &[FOUND]);
    check("Input:\n@\n\"ABD\"\nOutput:\nfalse\nExpected:\ntrue", &[FOUND]);
    check("Input\nboard =\n@\nword =\n'ABD'\nUse Testcase\nStdout\n1 2\nOutput\ntrue", &[FOUND]);
    check("board = @, word = 'ABD'\nExplanation: so\nOutput: true", &[FOUND]);
    check("```python\nboard = @\nword = \"ABD\"\n```", &[FIND]);
    check("char[][] board = {{'A','B'},{'C','D'}};\nString word = \"ABD\";", &[FIND]);
    check(
        "let board = vec![vec!['A','B'],vec!['C','D']];\nlet word = \"ABD\".to_string();",
        &[FIND],
    );
    check("Note: two follow\nword = 'ABD', board = @\nExplanation:\nnone\n@\n'ABD'", &[FIND, FIND]);
    check("board = @, word = 'ABD'\nboard = @, words = ['BA','AB']", &[FIND, LIST]);
    check(
        "Example 1:\n\nInput: board = @, word = \"ABD\"\nOutput: true\nExplanation: it's [0,0) on\n\
         Example 2:\n\nInput: board = @, words = [\"BA\",\"AB\"]\nOutput: [\"AB\",\"BA\"]\n\n\
         Constraints:\n\nm == board.length\nboard and word consists of only letters.\n",
        &[FOUND, LISTED],
    );
}

#[test]
fn other_sites_and_older_statements_are_read() {
    const ABSENT: &str = r#"{"board":["AB","CD"],"word":"AD","expected":false}"#;
    let board = "board =\n[\n  ['A','B'],\n  ['C','D']\n]\n\n";
    check(
        &format!("{board}Given word = \"ABD\", return true.\nGiven word = \"AD\", return false."),
        &[FOUND, ABSENT],
    );
    check(
        &format!(
            "For example,\nGiven {board}word = \"ABD\", -> returns true,\nword = \"AD\", -> returns false."
        ),
        &[FOUND, ABSENT],
    );
    check(&format!("Given words = ['BA','AB'] and {board}Return ['AB','BA']."), &[LISTED]);
    check("Input: mat[][] = @, word = \"ABD\"\nOutput: true", &[FOUND]);
    check("char[,] board = new char[,] {{'A','B'},{'C','D'}};\nstring word = \"ABD\";", &[FIND]);
    check("let board: Vec<Vec<char>> = @;\nlet word: &str = \"ABD\";", &[FIND]);
    check(
        "board = @, word = 'ABD'\nword = 'AD'",
        &[FIND, "line 2: a word or an output comes with no"],
    );
}

#[test]
fn a_page_of_prose_and_code_gets_one_message() {
    let page = r#"Word Search
Given a grid, say whether it's there.
Example 1:
Input: board = @, word = "ABD"
Output: true
Now for the code.
class Solution
{
    boolean exist(char[][] board, String word) {
        this.board = board;
        String word = "x";
        words = []
        ["a", "b"]
        return true;
    }
}
{"name": "settings"}
{"board": ["AB", "CD"], "word": "ABD"}
That is all.
Really."#;
    check(page, &["line 1: this is not a form", FOUND, FIND]);
}

#[test]
fn the_judges_lines_are_read() {
    check("@\n\"ABD\"\n@\n[\"BA\",\"AB\"]\n[\"AB\",\"CD\"]\n\"ABD\"", &[FIND, LIST, FIND]);
    check(
        "@\n[]\n@\n\"\"",
        &[r#"{"board":["AB","CD"],"words":[]}"#, r#"{"board":["AB","CD"],"word":""}"#],
    );
}

#[test]
fn json_may_span_lines() {
    let pretty = "{\n  \"board\": [\n    \"AB\",\n    \"CD\"\n  ],\n  \"word\": \"ABD\"\n}";
    check(pretty, &[FIND]);
    check(&format!("{pretty}\n{LIST}\n{pretty}"), &[FIND, LIST, FIND]);
    check("{\"board\": @,\n \"word\": \"ABD\"}", &[FIND]);
    check(&format!("[\n{FIND},\n{LIST}\n]"), &[FIND, LIST]);
    check(&format!("[{pretty}, {LIST}]"), &[FIND, LIST]);
    check(&format!("\n{}", pretty.replace("CD", "C")), &["line 5: row 2 has 1 tile"]);
}

#[test]
fn a_bad_line_costs_only_itself() {
    for bad in [
        "rubbish",
        "{",
        "}",
        "{}",
        "[1, 2]",
        "null",
        "\"ABD\"",
        r#"{"id": "cut", "board": ["AB","#,
        r#"{"id": "cut", "board": ["A"#,
        "{'board': ['AB'], 'word': 'A'}",
        r#"{"board": ["AB", "C"], "word": "A"}"#,
    ] {
        check(&format!("{bad}\n{FIND}\n{bad}\n{LIST}"), &["line 1: ", FIND, "line 3: ", LIST]);
    }
    check("[['A'],['B','C']]\n'A'\n@\n'ABD'", &["line 1: row 2", FIND]);
    check("@\n@\n'ABD'", &["line 1: the board has no word", FIND]);
    check(
        "board = [['A'],[]], word = 'A'\nOutput: true\nboard = @, word = 'ABD'",
        &["line 1: row 2", FIND],
    );
    check("word = 'A', board = [['A'],[]]\nword = 'ABD', board = @", &["line 1: row 2", FIND]);
    check("board = [['A'],[]], word = 'A'\nword = 'ABD', board = @", &["line 1: row 2", FIND]);
    check("Input: board = [['A', word = 'A'\nInput: board = @, word = 'ABD'", &["line 1: ", FIND]);
}

#[test]
fn a_lost_bracket_in_the_judges_lines_costs_only_its_problem() {
    check("[['A','B']\n'AB'\n\n@\n'ABD'\n@\n'ABD'", &["line 2: ", FIND, FIND]);
    check("[['A','B']\n['AB']\n@\n'ABD'", &["line 2: ", FIND]);
    check("@\n['AB','BA'\n@\n'ABD'", &["line 2: ", FIND]);
    check("@\n['AB','BA'\n['AB','CD']\n'ABD'", &["line 2: ", FIND]);
    check("[['A','B'],\n['C','D']]\n'ABD'", &[FIND]);
}

#[test]
fn an_expression_is_one_fault_and_not_a_shorter_problem() {
    for rest in
        ["'A' + 'D'", "'A' * 5", "'A' 'D'", "'a'.upper()", "'BA'[::-1]", "['A'] + ['D']", "['A']]"]
    {
        let text = format!("board = @, word = {rest}\nboard = @, word = 'ABD'");
        check(&text, &["line 1: expected the value to end", FIND]);
    }
    check("board = @ * 2, word = 'A'\nboard = @, word = 'ABD'", &["line 1: expected", FIND]);
    check("@\n'A' + 'D'\n@\n'ABD'", &["line 2: expected the value to end", FIND]);
}

#[test]
fn a_pasted_board_gets_the_notes_of_any_other() {
    for (board, note) in [
        ("['A B','C D']", "line 2: ` ` was read as one tile"),
        ("[['AB'],['CD']]", "line 2: `AB` was read as one tile"),
        ("['A','B','C']", "line 2: each letter was read as a row"),
    ] {
        let text = format!("\nboard = {board}, words = ['AB']\nboard = ['AB'], word = 'A'");
        let notes: Vec<_> = Cases::new(text.as_bytes()).map(|case| case.unwrap().notes).collect();
        assert!(notes[0].concat().starts_with(note) && notes[1].is_empty(), "{notes:?}");
    }
}

#[test]
fn a_case_line_is_checked_field_by_field() {
    for (fields, message) in [
        (r#""word": "a""#, "no `board`"),
        (r#""board": ["a"]"#, "no `word` or `words`"),
        (r#""board": "ab", "word": "a""#, "expected a board in brackets"),
        (r#""board": [[1, 2]], "word": "a""#, "expected a string in quotes but found `1`"),
        (r#""board": [{"a": "b"}], "word": "a""#, "not a form that we read"),
        (r#""board": ["a"], "word": 1"#, "`word` must be a string"),
        (r#""board": ["a"], "word": "a", "words": []"#, "both"),
        (r#""board": ["a"], "words": ["a", null]"#, "found `null`"),
        (r#""board": ["a"], "words": ["a"], "count": true"#, "`count` goes with `word`"),
        (r#""board": ["a"], "word": "a", "adjacency": "hex""#, "not `hex`"),
        (r#""board": ["a"], "word": "a", "expected": 1"#, "must be true or false"),
        (r#""board": ["a"], "word": "a", "count": true, "expected": -1"#, "found `-1`"),
        (r#""board": ["a"], "word": "a", "word": "b""#, "duplicate field `word`"),
        (r#""board": null, "board": ["a"], "word": "a""#, "duplicate field `board`"),
        (r#""board": null, "word": "a""#, "no `board`"),
    ] {
        let error = Case::from_line(&format!(r#"{{"id": "x", {fields}}}"#)).unwrap_err();
        assert!(error.to_string().contains(message), "{fields}: {error}");
        assert_eq!(error.id(), Some("x"));
    }
    check(
        r#"{"why": [{}], "id": null, "board": ["AB",["C","D"]], "word": "ABD", "expected": null}"#,
        &[FIND],
    );
}

#[test]
fn stream_rules_yield_to_a_cases_own() {
    let text = format!("{FIND}\n{}", FIND.replace('}', r#","adjacency":"orthogonal"}"#));
    let folding = Folding::EXACT.ignore_case(true);
    let cases = Cases::new(text.as_bytes()).with_adjacency(Adjacency::King).with_folding(folding);
    let boards = cases.map(|case| case.unwrap().value.problem.board().clone());
    let rules: Vec<_> = boards.map(|board| (board.adjacency(), board.folding())).collect();
    assert_eq!(rules, [(Adjacency::King, folding), (Adjacency::Orthogonal, folding)]);
}

#[test]
fn a_count_may_be_a_string_of_digits() {
    let expected = |value: &str| {
        let line =
            format!(r#"{{"board": ["a"], "word": "a", "count": true, "expected": {value}}}"#);
        wordsearch_formats::Case::from_line(&line).map(|case| case.expected)
    };
    for digits in ["123", "123456789012345678901234567890"] {
        assert_eq!(expected(&format!("\"{digits}\"")).unwrap(), expected(digits).unwrap());
    }
    assert!([r#""""#, r#""+1""#, r#""1e3""#, r#""true""#].iter().all(|it| expected(it).is_err()));
}

#[test]
fn a_count_may_be_written_as_a_float_that_is_exact() {
    let case = |value| format!(r#"{{"board":["a"],"word":"a","count":true,"expected":{value}}}"#);
    for value in ["8.0", "8.000", "8e0", "0.8E+1"] {
        check(&case(value), &[&case("8")]);
    }
    for value in ["8.5", "-8.0", "9007199254740993.0", "1e+16"] {
        check(&case(value), &["line 1: expected true, false, a count with all its digits"]);
    }
}

#[test]
fn any_text_may_stand_before_a_name() {
    for before in [
        "Entrada: ",
        "Test 1: ",
        "Example 1: ",
        "1. ",
        "(a) ",
        "[1] ",
        ">>> ",
        "- ",
        "Here's a ",
        "入力：",
    ] {
        check(&format!("{before}board = @, word = 'ABD'\nOutput: true"), &[FOUND]);
        check(&format!("{before}word = 'ABD'\n{before}board = @"), &[FIND]);
        check(&format!("Note: first\n{before}board = @, word = 'ABD'"), &[FIND]);
    }
    check("self.board = @\nself.word = 'ABD'", &[FIND]);
    check("Test: board: @, word: 'ABD'", &[FIND]);
    check("示例 1：\n输入：board = @，word = \"ABD\"\n输出：true\n解释：如上", &[FOUND]);
    check("board = @, word = 'ABD'\nNote: code\nnode.word = ''\ndef add(word=''):", &[FIND]);
}

#[test]
fn a_value_may_follow_its_name_in_braces() {
    let board = "vector<vector<char>> board{{'A','B'},{'C','D'}};";
    for word in [r#"word = "ABD""#, r#"word{"ABD"}"#, r#"word("ABD")"#] {
        check(&format!("{board}\nstring {word};"), &[FIND]);
    }
    let board = board.replace("board{", "board {\n");
    check(&format!("{board} vector<string> words{{\"BA\", \"AB\"}};"), &[LIST]);
}

#[test]
fn a_form_that_we_do_not_read_gets_one_message_with_one_that_we_do() {
    for text in [
        r#"([["a","b"]], "ab", True),"#,
        r#"(["ab","cd"], "ab", True),"#,
        r#"[[["a","b"]], "ab", true]"#,
        r#"assert exist([["a","b"]], "ab")"#,
        "Input: dictionary[] = {\"CAT\"};\nboggle[][] = {{'C','A'}};",
    ] {
        let text = format!("{text}\n").repeat(3);
        let errors = Vec::from_iter(Cases::new(text.as_bytes()).map(|case| case.unwrap_err()));
        let [error] = &errors[..] else { panic!("{errors:?}") };
        assert!(
            error.to_string().starts_with("line 1: this is not a form that we read"),
            "{error}"
        );
        assert!(error.to_string().contains("write a problem as `board = "), "{error}");
    }
}

#[test]
fn an_escape_or_a_control_character_is_met_wherever_it_stands() {
    for before in (0..20).flat_map(|length| ["a", "я"].map(|letter| letter.repeat(length))) {
        let line = |word: &str| format!(r#"{{"board":["a"],"word":"{before}{word}"}}"#);
        for word in ["", "#", r#"\"b"#, r"\\", r"\n"] {
            assert_eq!(Case::from_line(&line(word)).unwrap().to_line(), line(word));
        }
        assert!(Case::from_line(&line("\t")).is_err());
    }
}
