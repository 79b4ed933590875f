//! `wordsearch score`.

use std::io::{BufRead, BufReader, Write};

use tempfile::NamedTempFile;

use crate::{finish, run, start};

const WORDS: &str = "cat\nCats\ncats\nat\nquits\nqat\nété\n";

/// The arguments to score with a list, which lasts as long as the file.
fn with_list(words: &str) -> (String, NamedTempFile) {
    let mut file = NamedTempFile::new().unwrap();
    file.write_all(words.as_bytes()).unwrap();
    (format!("score --dict {}", file.path().display()), file)
}

#[test]
fn scores_by_the_rules_of_boggle() {
    let (score, _list) = with_list(WORDS);
    run(&score, "ca/ts\nqi ts\nQA/TX\nÉT/ÉX\nxxxxxxxxx")
        .gives(0, "2\t2\n2\t1\n0\t0\n1\t1\n0\t0\n")
        .says_nothing_else();
    run(&format!("{score} --ignore-accents --board etex"), "").gives(0, "1\t1\n");
    run(&format!("{score} --match-case"), "Cats\nCATS").gives(0, "1\t1\n0\t0\n");
    run(&format!("{score} --size 1x6"), "xxcats").gives(0, "2\t2\n");
}

#[test]
fn reads_files_as_windows_saves_them() {
    let (score, _list) = with_list(WORDS);
    let text = "\u{feff} CA/TS \r\n\r\nqi ts\r\n";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        run(&score, bytes).gives(0, "2\t2\n2\t1\n").says_nothing_else();
    }
}

#[test]
fn a_bad_line_keeps_its_place_among_many_threads() {
    let (score, _list) = with_list(WORDS);
    let lines: [(&[u8], _); 5] = [
        (b"cats\n", "2\t2\n"),
        (b"cat/s\n", "-\t-\n"),
        (b"catx\n", "1\t1\n"),
        (b"ca\xffs\n", "-\t-\n"),
        (b"xxxx\n", "0\t0\n"),
    ];
    let picks = (0..20_000_usize).map(|line| lines[line.count_ones() as usize % lines.len()]);
    let (input, output): (Vec<&[u8]>, String) = picks.unzip();
    for jobs in [1, 4] {
        run(&format!("{score} --jobs {jobs}"), input.concat())
            .gives(2, &output)
            .remarks("line 2: row 2 has 1 tile")
            .remarks("line 8: the text is not valid UTF-8")
            .remarks("line 16385: row 2");
    }
}

#[test]
fn a_timeout_costs_only_its_board() {
    let (score, _list) = with_list(&format!("cat\n{}b", "a".repeat(60)));
    run(&format!("{score} --timeout 0.05"), format!("{}\ncatx", "a".repeat(64)))
        .gives(3, "-\t-\n1\t1\n")
        .remarks("line 1: timed out");
}

#[test]
fn answers_each_board_before_the_next_is_sent() {
    let (score, _list) = with_list(WORDS);
    let mut child = start(&format!("{score} --jobs 2"));
    let mut replies = BufReader::new(child.stdout.take().unwrap()).lines();
    for (sent, reply) in [("ca/ts\r\n", "2\t2"), ("catx\r\nxx", "1\t1"), ("xx\n", "0\t0")] {
        child.stdin.as_mut().unwrap().write_all(sent.as_bytes()).unwrap();
        assert_eq!(replies.next().unwrap().unwrap(), reply);
    }
    assert_eq!(finish(child).status, 0);
}

#[test]
fn a_board_may_have_a_row_on_each_line() {
    let (score, _list) = with_list("tea\nten\nask\nrod\nsod\ndesk\n");
    for rows in ["TENS\nASKO\nRODE\nXXXX\n", "# Monday\r\nT E N S\r\nA S K O\r\nR O D E\r\nX X X X"]
    {
        run(&score, rows).gives(0, "5\t5\n").remarks("read as the rows of one board; --size");
    }
    run(&score, "2 2\nT E\nA S\n\nT E\nN\n\nTE\nNX")
        .gives(2, "1\t1\n-\t-\n1\t1\n")
        .remarks("line 6: row 2");
    run(&format!("{score} --size 2x4"), "TENS\nASKO\n").gives(0, "3\t3\n").says_nothing_else();
    run(&score, "TENSX\nASKOX\n")
        .gives(2, "-\t-\n-\t-\n")
        .remarks("5 letters do not make a square");
}

#[test]
fn lines_that_could_be_rows_are_boards_with_a_note() {
    let (score, _list) = with_list(WORDS);
    for (lines, count) in [("cats\n", 3), ("cats\n", 5), ("cattsxxxx\n", 9)] {
        let run = run(&score, lines.repeat(count)).remarks("each line was read as a whole board");
        assert_eq!(run.out.lines().count(), count);
    }
    run(&score, "my boards\ncattsxxxx\nc a t t s x x x x").gives(2, "-\t-\n2\t2\n2\t2\n");
    for (options, line) in [("--size 2x2", "cats\n"), ("", "ca/ts\n# c\n")] {
        run(&format!("{score} {options}"), line.repeat(4))
            .gives(0, &"2\t2\n".repeat(4))
            .says_nothing_else();
    }
}

#[test]
fn big_boggle_has_longer_words_and_more_double_dice() {
    let (score, _list) = with_list("the\nthen\nthere\n");
    run(&score, "Th e/r n").gives(0, "2\t2\n");
    run(&format!("{score} --min-length 4"), "Th e/r n\nth/en").gives(0, "1\t1\n1\t1\n");
}

#[test]
fn a_bad_board_names_its_cause() {
    let (score, _list) = with_list(WORDS);
    for (line, cause) in [
        ("abcde", "line 1: 5 letters do not make a square"),
        ("abc/de", "line 1: row 2 has 2"),
        ("////", "a row is empty"),
        ("quabc", "write the tile Qu as q"),
    ] {
        run(&score, line).gives(2, "-\t-\n").remarks(cause);
    }
}

#[test]
fn rows_with_blank_lines_between_them_are_one_board() {
    let rows = ["T E A S", "N I L O", "R A T E", "D O G S"];
    let (score, _list) = with_list("tent\nnil\nsolid\nsole\nrain\ndog\nten\n");
    let one = run(&score, rows.join("\n")).gives(0, "5\t5\n").out;
    for (separator, ending) in [(" ", "\n\n"), ("", "\r\n\r\n"), (",", "\r\r\n"), (" ", "\n\n\n")] {
        let board = rows.map(|row| row.replace(' ', separator) + ending).concat();
        run(&score, &board).gives(0, &one).remarks("the rows of one board");
        let two = [&*board, &*board].join(ending);
        run(&format!("{score} --size 4x4"), two).gives(0, &one.repeat(2)).says_nothing_else();
    }
    for doubtful in ["T E A S\n\nN I L O\nR A T E", &"a b c d e f g h i\n\n".repeat(9)] {
        run(&score, doubtful).remarks("each line was read as a whole board");
    }
}

#[test]
fn each_doubtful_board_gets_its_note() {
    let (score, _list) = with_list(WORDS);
    let run = run(&score, "c*/ts\n".repeat(50) + "ca/ts\nc?/ts\nc1/ts\n2ats")
        .remarks("line 2: the tile `*`")
        .remarks("will not be noted again")
        .remarks("line 52: the tile `?`")
        .remarks("line 53: the tile `1`")
        .remarks("line 54: the tile `2`");
    assert_eq!(run.err.lines().count(), 13);
}

#[test]
fn an_array_of_boards_gets_one_message() {
    let (score, _list) = with_list(WORDS);
    let object = r#"{"board": ["te","as"]}"#;
    for text in [format!("[{object}]"), format!("[\n {object},\n {object}\n]")] {
        let run = run(&score, text).gives(2, "-\t-\n").remarks("not a form that we read");
        assert_eq!(run.err.lines().count(), 1);
    }
}
