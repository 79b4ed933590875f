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
    for (sent, reply) in [("cats\r\n", "2\t2"), ("catx\r\nxx", "1\t1"), ("xx\n", "0\t0")] {
        child.stdin.as_mut().unwrap().write_all(sent.as_bytes()).unwrap();
        assert_eq!(replies.next().unwrap().unwrap(), reply);
    }
    assert_eq!(finish(child).status, 0);
}

#[test]
fn one_board_typed_a_row_a_line_gets_a_note() {
    let (score, _list) = with_list(WORDS);
    for rows in ["cats\nxxxx\nxxxx\nxxxx\n", "cats\nxxxx\nxxxx"] {
        run(&score, rows).starts(0, "2\t2\n0\t0\n").remarks("line 1: read as a whole 2x2 board");
    }
    run(&format!("{score} --size 2x2"), "cats\nxxxx\n").starts(0, "2\t2\n").says_nothing_else();
}
