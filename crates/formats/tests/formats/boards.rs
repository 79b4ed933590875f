use wordsearch_formats::{Remedy, read_board};

use crate::spelled;

#[track_caller]
fn check(text: &str, size: Option<&str>, expected: Result<(&str, Option<&str>), &str>) {
    let reading = read_board(text, size.map(|size| size.parse().unwrap()));
    let is_as_expected = match (&reading, expected) {
        (Ok(reading), Ok((board, None))) => {
            spelled(&reading.value) == board && reading.notes.is_empty()
        }
        (Ok(reading), Ok((board, Some(note)))) => {
            spelled(&reading.value) == board && reading.notes.concat().contains(note)
        }
        (Err(error), Err(message)) => error.to_string().contains(message),
        _ => false,
    };
    let reading = reading.map(|reading| (spelled(&reading.value), reading.notes));
    assert!(is_as_expected, "{text:?} gave {reading:?}, not {expected:?}");
}

#[track_caller]
fn reads(text: &str, board: &str) {
    check(text, None, Ok((board, None)));
}

#[track_caller]
fn reads_with_note(text: &str, board: &str, note: &str) {
    check(text, None, Ok((board, Some(note))));
}

#[track_caller]
fn refuses(text: &str, message: &str) {
    check(text, None, Err(message));
}

const PLAIN_FORMS: &[&str] = &[
    "ABC\nDEF",
    "A B C\nD E F",
    "A\tB\tC\nD\tE\tF",
    "A,B,C\nD,E,F",
    "A, B, C\nD, E, F",
    "A;B;C\nD;E;F",
    "A | B | C\nD | E | F",
    "A\u{a0}B\u{a0}C\nD\u{a0}E\u{200b} F",
    "ABC/DEF",
    "ABC / DEF",
    "ABC DEF",
    "ABC,DEF",
    "ABC, DEF",
    "ABC;DEF",
    "ABC|DEF",
    r"ABC\nDEF",
    "A B C/D E F",
    "A,B,C;D,E,F",
    "A,B,C D,E,F",
    "2 3\nA B C\nD E F",
    "2x3\nABC\nDEF",
    "2,3\nA,B,C\nD,E,F",
    "2 3\nABCDEF",
    "2 3\nA B C D E F",
    "2\n3\nABC\nDEF",
    "2\nABC\nDEF",
    "|A|B|C|\n|D|E|F|",
    "| A | B | C |\n|---|:-:|---|\n| D | E | F |",
    "|   |   |   |\n|---|---|---|\n| A | B | C |\n| D | E | F |",
    "+---+---+---+\n| A | B | C |\n+---+---+---+\n| D | E | F |\n+---+---+---+",
    "┌───────┐\n│ A B C │\n│ D E F │\n└───────┘",
    "\"A\",\"B\",\"C\"\n,,\n\"D\",\"E\",\"F\"\n\"\",\"\",\"\"",
    "\"A\",\"B\",\"C\",\"\"\n\"D\",\"E\",\"F\",\"\"",
    "sep=;\nA;B;C\nD;E;F",
    "\"ABC\"\n\"DEF\"",
    "\"A,B,C\"\n\"D,E,F\"",
    "'A' 'B' 'C'\n'D' 'E' 'F'",
    "\"ABC\", \"DEF\"",
    "\"ABC/DEF\"",
    "board = ABC/DEF",
    "ABC\n\nDEF",
];

const LITERAL_FORMS: &[&str] = &[
    r#"[["A","B","C"],["D","E","F"]]"#,
    "[['A','B','C'],['D','E','F']]",
    "[[“A”,“B”,“C”],[”D”,”E”,”F”]]",
    "[[‘A’,’B’,’C’],[‘D’,’E’,’F’]]",
    "[\n  ['A', 'B', 'C'], # top\n  ['D', 'E', 'F',], // bottom\n]",
    r#"["ABC","DEF"]"#,
    r#"[["\u0041","\x42","\u{43}"],"DEF"]"#,
    "new char[][]{{'A','B','C'},{'D','E','F'}}",
    "char[][] board = new char[][] {new char[]{'A','B','C'}, new char[] {'D','E','F'}};",
    "char board[2][3] = {{'A','B','C'},{'D','E','F'}};",
    "vector<vector<char>> board {{'A','B','C'},{'D','E','F'}};",
    "vec![vec!['A','B','C'],vec!['D','E','F']]",
    "let board: [[u8; 3]; 2] = [[b'A',b'B',b'C'],[b'D',b'E',b'F']];",
    r#"vec!["ABC".to_string(), "DEF".to_string()]"#,
    "board := [][]byte{{'A','B','C'},{'D','E','F'}}",
    "arrayOf(charArrayOf('A','B','C'), charArrayOf('D','E','F'))",
    "(('A','B','C'),('D','E','F'))",
    r#"board = [["A","B","C"],["D","E","F"]]"#,
    "Input: board =\n[['A','B','C'],['D','E','F']]",
    r#""board": ["ABC","DEF"]"#,
    r#"{"board": ["ABC","DEF"]}"#,
    "[['A' 'B' 'C']\n ['D' 'E' 'F']]",
    "array([['A', 'B', 'C'],\n       ['D', 'E', 'F']], dtype='<U1')",
    "np.array([['A', 'B', 'C'], ['D', 'E', 'F']])",
    "[[A, B, C], [D, E, F]]",
    "['A', 'B', 'C']\n['D', 'E', 'F']",
    "[A, B, C]\n[D, E, F]",
    "[A] [B] [C]\n[D] [E] [F]",
    "(A), (B), (C)\n(D), (E), (F)",
    "new char[,] {{'A','B','C'},{'D','E','F'}}",
    "var board = new[] {new[] {'A','B','C'}, new[] {'D','E','F'}};",
    r#"new List<string>() {"ABC", "DEF"}"#,
    "mat[][] = [['A','B','C'],['D','E','F']]",
    "std::vector<std::vector<char>>{{'A','B','C'},{'D','E','F'}}",
    "[2][3]rune{{'A','B','C'},{'D','E','F'}}",
    r#"[][]byte{[]byte("ABC"), []byte("DEF")}"#,
    r#"[list("ABC"), list("DEF")]"#,
    r#"["ABC".split(""), "DEF".split("")]"#,
    r#"vec![String::from("ABC"), String::from("DEF")]"#,
    r#"const BOARD: &[&str] = &["ABC", "DEF"];"#,
    "List.of(List.of('A','B','C'), List.of('D','E','F'))",
    "$board = array(array('A','B','C'), array('D','E','F'));",
    r#"@[@[@"A",@"B",@"C"],@[@"D",@"E",@"F"]]"#,
    "[%w[A B C], %w[D E F]]",
    "{board: ['ABC', 'DEF']}",
];

#[test]
fn every_form_in_every_wrapping_is_the_same_board() {
    let wrappings: [fn(&str) -> String; 9] = [
        |text| text.to_owned(),
        |text| format!("\u{feff}{text}\n"),
        |text| format!("{text}\n").replace('\n', "\r\n"),
        |text| text.replace('\n', "\r"),
        |text| format!("    {}", text.replace('\n', "\n    ")),
        |text| format!("\n \n{text}\n\t\n\n"),
        |text| format!("{text}\n").replace('\n', "  \n"),
        |text| format!("```text\n{text}\n```\n"),
        |text| format!("{text}\n\u{1a}"),
    ];
    for form in PLAIN_FORMS.iter().chain(LITERAL_FORMS) {
        wrappings.iter().for_each(|wrap| reads(&wrap(form), "A B C/D E F"));
    }
    for form in PLAIN_FORMS {
        reads(&format!("{form}\n").replace('\n', ",\n"), "A B C/D E F");
    }
}

#[test]
fn pieces_are_tiles_on_several_lines_and_rows_on_one() {
    reads("Qu I\nA T", "Qu I/A T");
    reads("Qu I/A T", "Qu I/A T");
    reads("A B C", "A B C");
    reads("A,B,C", "A B C");
    reads("|A|Qu|", "A Qu");
    reads("A\nB\u{2028}C", "A/B/C");
    reads("e\u{301}a\nßо", "e\u{301} a/ß о");
    refuses("Qu I A T", "row 2 has 1 tile");
    reads_with_note("AB CD\nEF GH", "AB CD/EF GH", "`AB` was read as one tile");
    reads_with_note("A，B\nC，D", "A ， B/C ， D", "`，` was read as one tile");
    reads_with_note("- ABC\n- DEF", "- ABC/- DEF", "`ABC` was read as one tile");
    reads_with_note(r#"[["ABC"],["DEF"]]"#, "ABC/DEF", "`ABC` was read as one tile");
    reads_with_note(r#"["A B","C D"]"#, "A   B/C   D", "` ` was read as one tile");
}

#[test]
fn a_size_cuts_a_flat_board_and_checks_any_other() {
    for flat in
        ["ABCDEF", "A B C D E F", "A\nB\nC\nD\nE\nF", "['A','B','C','D','E','F']", "ABC/DEF"]
    {
        check(flat, Some("2x3"), Ok(("A B C/D E F", None)));
    }
    check("Qu I A T", Some("2x2"), Ok(("Qu I/A T", None)));
    check("['Qu','I','A','T']", Some("2x2"), Ok(("Qu I/A T", None)));
    check("['A','B']", Some("2x1"), Ok(("A/B", None)));
    reads_with_note("char b[1][3] = {'A','B','C'};", "A/B/C", "giving a 3x1 board");
    check("a,b/", Some("2x2"), Ok(("a ,/b /", Some("`,` was read as one tile"))));
    check("ABCDE", Some("2x3"), Err("given as 2x3 but the board is 1x5"));
    check("AB/CD/EF", Some("2x3"), Err("given as 2x3 but the board is 3x2"));
    reads("ABCD", "A B C D");
    reads("ABCDEF", "A B C D E F");
}

#[test]
fn a_size_line_must_be_true_and_not_a_row_of_digits() {
    refuses("3 3\nA B C\nD E F", "line 1: the size is given as 3x3 but the board is 2x3");
    refuses("3 2\nA B\nC D", "line 1: the size is given as 3x2");
    refuses("99999999999999999999 9\nABC\nDEF", "line 1: the board is over the limit");
    refuses("2 2\n1 2\n3 4", "so the board is 2x2 or 3x2");
    check("2 2\n1 2\n3 4", Some("2x2"), Ok(("1 2/3 4", None)));
    check("2 2\n1 2\n3 4", Some("3x2"), Ok(("2 2/1 2/3 4", None)));
    reads("2 2\nA B\nC D", "A B/C D");
    reads("2 3\n1 2 3\n4 5 6", "1 2 3/4 5 6");
    reads("5 6\n7 8", "5 6/7 8");
    reads("12\n34", "1 2/3 4");
    reads("123\n456\n789", "1 2 3/4 5 6/7 8 9");
    reads_with_note("1 2\n3 4", "1 2/3 4", "line 1");
}

#[test]
fn no_character_is_special() {
    reads("a.#\n#-.", "a . #/# - .");
    for (text, board) in
        [("C*T\nDOG", "C * T/D O G"), ("C_Ad\nDTO_", "C _ A d/D T O _"), ("['a?']", "a ?")]
    {
        reads_with_note(text, board, "matches only itself");
    }
    reads("# a\n. b", "# a/. b");
    reads(r#"[[",","\""],["[","\\"]]"#, ", \"/[ \\");
    reads(r#"["a,/","|] "]"#, "a , //| ]  ");
    reads_with_note("\",\",\"\"\"\"\na,b", ", \"/a b", "`,` was read as one tile");
    reads_with_note("a,b\ncde", "a , b/c d e", "`,` was read as one tile");
    reads_with_note("ab,\ncde", "a b ,/c d e", "`,` was read as one tile");
    reads_with_note(",,,\nabc", ", , ,/a b c", "`,` was read as one tile");
    reads_with_note("[]\n][", "[ ]/] [", "`[` was read as one tile");
    reads_with_note("a b\ncde", "a   b/c d e", "` ` was read as one tile");
    reads_with_note("ab-cd-ef", "a b - c d - e f", "`-` was read as one tile");
    reads("ab-cdef", "a b - c d e f");
    reads_with_note("[['a',' b'],['c','d']]", "a  b/c d", "` b` was read as one tile");
    reads_with_note("abc\n---\ndef", "a b c/- - -/d e f", "line 2: `---` was read as a row");
    reads_with_note("[a]\n[b]", "a/b", "brackets were read as a list");
    reads_with_note("```\nabc\n```", "a b c", "code fence");
    reads_with_note(" ab\ncd ", "a b/c d", "line 2: `cd` was read without its indentation");
    reads_with_note(
        "|a|b|\n|-|-|\n|c|d|",
        "a b/c d",
        "line 2: `|-|-|` was read as the table's rule",
    );
    reads_with_note("a,b\n,,,", "a b", "line 2: `,,,` was read as an empty row");
    reads_with_note("a,b\nc;d", "a b/c d", "different marks");
    reads_with_note(",a,b\n,c,d", "a b/c d", "empty cells");
}

#[test]
fn a_title_is_never_searched_in_silence() {
    refuses("My board\nABC\nDEF", "line 1 (`My board`) is a title");
    refuses("Board:\nA B C\nD E F", "line 1 (`Board:`) is a title");
    refuses("By,me\nOn,Monday\nA,B,C\nD,E,F", "if lines 1 to 2 are a title");
    refuses("Sunday puzzle\nA B\nC D", "line 1: `Sunday puzzle` looks like a title");
    refuses("col1,col2\nA,B\nC,D", "line 1: `col1,col2` looks like a title");
    refuses(
        "My board\n[['A','B'],['C','D']]",
        "line 1: this is not a form that we read, at `My board`",
    );
    refuses("Puzzle 1,,\nA,B,C\nD,E,F", "line 1 (`Puzzle 1,,`) is a title");
    reads_with_note("Grid\nABCE\nSFCS", "G r i d/A B C E/S F C S", "line 1: `Grid`");
    reads_with_note("GRID\nabce\nsfcs", "G R I D/a b c e/s f c s", "line 1: `GRID`");
    reads_with_note("GRID\n\nABCE\nSFCS", "G R I D/A B C E/S F C S", "line 3");
    reads_with_note("0,1,2\nA,B,C", "0 1 2/A B C", "line 1: `0,1,2`");
    reads_with_note("1 A B\n2 C D", "1 A B/2 C D", "row number");
}

#[test]
fn a_fault_names_its_line_and_cause() {
    for empty in ["", " \n\n", "[]", "[[]]", "[\"\"]", ",,\n,,"] {
        refuses(empty, "the board is empty");
    }
    refuses("\nABC\nDEF\nGH", "line 4: row 3 has 2 tiles, the rows above have 3");
    refuses("A,B,C\nD,,F", "line 2: the tile in row 2, column 2 is empty");
    refuses("A\t\tC\nD\t\tF", "line 1: the tile in row 1, column 2 is empty");
    for holes in [
        "CA \nDOG\nGEM",
        "CAT\nDO \nGEM",
        "CAT\nDO\nGEM",
        "C,A,T\nD,,G\nG,E,M",
        "C,A,T\nD,O,\nG,E,M",
    ] {
        refuses(holes, "write a hole as `.`");
    }
    refuses(
        "Scores,,\nC,A,T\nD,O,G",
        "row 2 has 3 tiles, row 1 has 1; if line 1 (`Scores,,`) is a title",
    );
    refuses("A B C\nD\nE F G", "row 2 has 1 tile, row 1 has 3");
    refuses("AB//CD", "row 2 is empty");
    refuses("AB\nC\u{1b}", r"line 2: `\u{1b}` is a control character");
    refuses("[['A','B'],\n['C']]", "line 2: row 2 has 1 tile");
    refuses("[['A','B'],\n['C','D'", "line 2: expected a string or `]` but found the end");
    refuses("[['A','B'],\n['C','D]]", "line 2: a quote is not closed");
    refuses("[['A',,'B']]", "found `,`");
    refuses("[['A',None]]", "found `None`");
    refuses("[['A' ... 'B']]", "a list printed in full");
    refuses("[[['A']]]", "not a form that we read");
    refuses("[['A']] [['B']]", "not a form that we read, at `[['B']]`");
    refuses("[A] [B]\n[C] [ ]", "line 2: row 2");
    let problem = read_board("board = [['A']], word = 'A'", None);
    assert_eq!(problem.unwrap_err().remedy(), Some(Remedy::Cases));
    let other_names = read_board("list[] = {\"CAT\"};\nboggle[][] = {{'C'}};", None);
    assert_eq!(other_names.unwrap_err().remedy(), Some(Remedy::Cases));
}

#[test]
fn an_object_gives_its_board() {
    let puzzle = r#"{"day": {"n": [1]}, "board": [["C","A"],["T","S"]], "words": ["CAT"]}"#;
    reads_with_note(puzzle, "C A/T S", "only the object's `board` was read");
    refuses(r#"{"day": "monday", "words": ["CAT"]}"#, "no list under `board`");
    refuses(&format!("{puzzle}\n{puzzle}"), "line 2: this is not a form that we read");
}

#[test]
fn boards_side_by_side_get_a_note() {
    for text in ["C A    T X\nX X    X X", "C A  T X\nX X  X X", "C, A,   T, X\nX, X,   X, X"] {
        reads_with_note(text, "C A T X/X X X X", "despite the wider gap");
    }
    for text in
        ["[C][A]  [T]\n[X][X]  [X]", "[C] [A]   [T]\n[X] [X]   [X]", "C A\u{3000}T\nX X\u{3000}X"]
    {
        reads_with_note(text, "C A T/X X X", "despite the wider gap");
    }
    reads_with_note("A B   C\nD   E F", "A B C/D E F", "line 1");
    reads_with_note("Qu A    T X\nX  X    X X", "Qu A T X/X X X X", "despite the wider gap");
    reads("Qu A  T\nX  X  X", "Qu A T/X X X");
    reads("C   A   T\nX   X   X", "C A T/X X X");
}

#[test]
fn a_form_that_we_do_not_read_is_told_one_that_we_do() {
    for text in [
        "1\n2 3\nCAT\nDOG",
        "2\n2 2\nA B\nC D\n1 2\nE F",
        "2 3 1\nC A T S\nD O G S",
        r#"[{"board": ["te","as"]}]"#,
        r#"[[["a","b"]], [["c","d"]]]"#,
    ] {
        refuses(text, "this is not a form that we read");
        refuses(text, r#"write one board, as a row on each line or as [["A","B"]"#);
    }
    refuses("2 3\nCAT\nDO", "line 3: row 2 has 2 tiles");
}

/// The quick way must take no character that the full readers treat as more than a letter.
#[test]
#[ignore = "slow"]
fn a_character_is_read_alike_with_or_without_a_space_after_the_text() {
    use wordsearch_formats::read_word_list;
    for c in ('\0'..'\u{3100}')
        .chain('\u{fe00}'..'\u{10010}')
        .filter(|&c| c != '\u{1a}' && !c.is_alphabetic())
    {
        for text in [format!("a{c}b\nc{c}d\n"), format!("{c}b\n{c}d\n")] {
            let spaced = format!("{text} \n");
            assert_eq!(read_board(&text, None), read_board(&spaced, None), "{c:?}");
            let [quick, full] =
                [text, spaced].map(|text| read_word_list(&text, Default::default()));
            assert_eq!(quick, full, "{c:?}");
        }
    }
}
