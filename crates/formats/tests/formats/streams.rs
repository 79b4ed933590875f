use std::io::{self, Read};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use wordsearch_formats::{BoardTexts, Cases, Encoding, Lines, Remedy, read_text};

/// Gives a byte at a time, as a slow pipe may.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

/// A pipe whose writer is waiting for an answer.
struct Stalled;

impl Read for Stalled {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        panic!("the reader waited for more input")
    }
}

fn encodings(text: &str) -> [Vec<u8>; 4] {
    let marked = format!("\u{feff}{text}");
    [
        text.into(),
        marked.clone().into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ]
}

fn lines(source: impl Read) -> Vec<String> {
    let mut lines = Lines::new(source);
    std::iter::from_fn(|| Some(lines.next_line()?.map_or_else(|e| e.to_string(), String::from)))
        .collect()
}

#[test]
fn every_encoding_gives_the_same_text_however_it_arrives() {
    for text in ["", "a", "ï¿", "a😀\r\né\r\rz\n"] {
        for bytes in encodings(text) {
            assert_eq!(read_text(&bytes[..]).unwrap(), text);
            assert_eq!(read_text(Trickle(&bytes)).unwrap(), text);
        }
    }
    for bytes in encodings("a😀\r\né\r\rz") {
        assert_eq!(lines(Trickle(&bytes)), ["a😀", "é", "", "z"]);
    }
}

proptest! {
    #[test]
    fn lines_and_their_faults_are_the_same_however_the_bytes_are_cut(
        chunks in vec(vec(select(PIECES), 1..8), 1..6),
    ) {
        // A fault in the first line may end the file.
        let chunks = Vec::from_iter(["first\n".into()].into_iter().chain(chunks.iter().map(|it| it.concat())));
        let empty: Box<dyn Read> = Box::new(io::empty());
        let in_chunks = chunks.iter().fold(empty, |source, chunk| Box::new(source.chain(&chunk[..])));
        prop_assert_eq!(lines(in_chunks), lines(Trickle(&chunks.concat())));
    }
}

/// Letters, line ends, a byte-order mark, and bytes that are not text or are half of a letter.
const PIECES: &[&[u8]] = &[
    b"a",
    b"bc",
    b"\n",
    b"\n",
    b"\r",
    b"\r\n",
    b"\xef\xbb\xbf",
    b"\xc3\xa9",
    b"\xc3",
    b"\xa9",
    b"\0",
];

#[test]
fn a_line_is_ready_only_if_it_has_wholly_arrived() {
    for (text, whole) in
        [("one\nb\nc", 2), ("one\r\nb\r\n", 2), ("one\rb\r\r", 3), ("one\n\0\nc\nd", 3)]
    {
        let mut lines = Lines::new(text.as_bytes().chain(Stalled));
        while lines.next_line().is_some() && lines.has_line_ready() {}
        assert_eq!(lines.number(), whole, "{text:?}");
    }
}

#[test]
fn bytes_that_are_not_text_are_refused_with_their_line() {
    let fault = |bytes: &[u8]| read_text(bytes).unwrap_err().to_string();
    assert!(fault(b"a\r\ncaf\xe9").starts_with("line 2: the text is not valid"));
    assert!(fault(b"\xff\xfea\0\n\0\x00\xd8").starts_with("line 2: the text is not valid"));
    assert!(fault(b"\xff\xfea\0b").starts_with("line 1: the text is not valid"));
    assert!(fault(b"a\0b\0").contains("UTF-16 without a byte-order mark"));
    let read = lines(&b"a\n\xe9\nb"[..]);
    assert!(read[0] == "a" && read[1].starts_with("line 2: ") && read[2] == "b");
}

#[test]
fn a_named_encoding_is_used_unless_a_mark_says_otherwise() {
    let read =
        |name: &str, bytes: &[u8]| name.parse::<Encoding>().unwrap().read_text(Trickle(bytes));
    assert_eq!(read("Latin-1", b"caf\xe9").unwrap(), "café");
    assert_eq!(read("koi8-r", b"\xcb\xcf\xd4").unwrap(), "кот");
    assert_eq!(read("utf-16le", b"a\0b\0").unwrap(), "ab");
    for bytes in &encodings("é")[1..] {
        assert_eq!(read("latin1", bytes).unwrap(), "é");
    }
    let error = read("shift_jis", b"a\n\x82\xa0\n\x82 ").unwrap_err();
    assert_eq!((error.line(), error.remedy()), (Some(3), Some(Remedy::Encoding)));
    assert!("klingon".parse::<Encoding>().is_err());
}

#[test]
fn a_replacement_character_that_was_saved_as_utf8_is_a_letter() {
    assert_eq!(read_text("a\u{fffd}".as_bytes()).unwrap(), "a\u{fffd}");
}

#[test]
fn a_file_of_another_kind_is_named_once() {
    for (bytes, kind) in [
        (&b"\x1f\x8b\x08\0\0\0\0\0\0\x03+I\n\xe4J\n\x82"[..], "gzip"),
        (b"PK\x03\x04\x14\0\0\0\n\x08\0", "zip"),
        (b"\xfd7zXZ\0\0\x04\n\xe6", "xz"),
    ] {
        assert!(read_text(bytes).unwrap_err().to_string().contains(kind));
        assert!(matches!(&lines(bytes)[..], [only] if only.contains(kind)));
    }
    assert_eq!(read_text(&b"BMW\ncaf\xe9"[..]).unwrap_err().line(), Some(2));
}

#[test]
fn a_case_or_its_fault_comes_without_waiting_for_more() {
    let good = r#"{"board": ["a"], "word": "a"}"#;
    for text in [
        format!("{good}\n"),
        format!("{good}\r"),
        "xy\n".to_owned(),
        "[1]\n".to_owned(),
        "[['a']]\n'a'\n".to_owned(),
        format!("{good}\n{{\"board\": [\n"),
        format!("{good}\n[[\"a\"]]\n"),
    ] {
        let count = if text.starts_with(good) { text.lines().count() } else { 1 };
        for bytes in encodings(&text) {
            assert_eq!(Cases::new(bytes.chain(Stalled)).take(count).count(), count);
        }
    }
}

/// The boards, and the doubts about them.
fn boards(source: impl Read) -> (Vec<String>, Vec<&'static str>) {
    let (mut texts, mut boards, mut doubts) =
        (BoardTexts::new(Lines::new(source), None), vec![], vec![]);
    while let Some(text) = texts.next_text() {
        boards.extend(Some(text.unwrap().1.to_owned()).filter(|it| !it.is_empty()));
        doubts.extend(texts.take_doubt());
    }
    (boards, doubts.into_iter().chain(texts.take_doubt()).collect())
}

#[test]
fn boards_are_cut_alike_however_they_arrive() {
    let square = |side: usize| format!("{}\n", "a".repeat(side)).repeat(side);
    for (text, count, doubts) in [
        ("PERS\nLATG\nSINE\nTERS\n".to_owned(), 1, 1),
        ("P E\nL A\n\nS I\nT E".to_owned(), 2, 1),
        ("P E\r\nL A\r\n\nS I\r\rT E".to_owned(), 3, 1),
        ("cats\n".repeat(5), 5, 1),
        ("title\nab/cd\nab/cd".to_owned(), 3, 0),
        (square(9), 9, 1),
        (square(9) + &square(9), 18, 0),
        (square(300), 1, 1),
    ] {
        let at_once = boards(text.as_bytes());
        assert_eq!((at_once.0.len(), at_once.1.len()), (count, doubts), "{text}");
        assert_eq!(boards(Trickle(text.as_bytes())), at_once);
    }
}

#[test]
fn a_line_that_can_only_be_a_board_comes_without_waiting() {
    for line in ["perslatgsineters\n", "ca/ts\n"] {
        let mut texts = BoardTexts::new(Lines::new(line.as_bytes().chain(Stalled)), None);
        assert_eq!(texts.next_text().unwrap().unwrap(), (1, line.trim()));
    }
}
