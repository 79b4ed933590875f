use serde_json::json;

use crate::{ENDLESS_BOARD, ENDLESS_WORD, Run, run};

fn words(options: &str, list: impl AsRef<[u8]>) -> Run {
    run(&format!("words --dict - {options}"), list)
}

#[test]
fn words_come_once_each_sorted_and_as_the_list_spells_them() {
    words("--board CA/ST", "cats\ncat\nAt\nCAT\ncat\nact\nat")
        .gives(0, "at\ncat\ncats\n")
        .says_nothing_else();
    words("--board CA/ST", "At AT").gives(0, "At\n");
    words("--board MASSE", "Maße Masse MASSE").gives(0, "Masse\nMaße\n");
    words("--board CA/ST --match-case", "cat CAT").gives(0, "CAT\n");
    words("--board FU/SS", "Fuß").gives(0, "Fuß\n");
    words("--board CA/ST", "dog").gives(1, "").says_nothing_else();
    words("--board CA/ST", "act").gives(1, "").remarks("hint: words are found with --diagonal");
}

#[test]
fn words_that_differ_in_accents_stay_apart() {
    words("--board CO/ET", "côte cote Côte").gives(0, "cote\n");
    words("--board CO/ET --ignore-accents", "côte cote Côte").gives(0, "cote\ncôte\n");
}

#[test]
fn length_filters_sorts_and_sums_up() {
    words("--board ca/st --diagonal --min-length 3 --sort length --summary", "at cat act cats")
        .gives(0, "cats\nact\ncat\n")
        .remarks("2 of 3 letters\n      1 of 4 letters\n      3 in all\n");
    words("--board é/a --min-length 3", "e\u{301}a").gives(1, "");
}

#[test]
fn paths_come_as_text_or_json() {
    words("--board ca/st --paths", "at").gives(0, "at\t(0,1) (1,1)\n");
    let line = words("--board ca/st --paths --json", "at").json_lines().remove(0);
    assert_eq!(
        [&line["answer"], &line["paths"]],
        [&json!(["at"]), &json!({ "at": [[0, 1], [1, 1]] })]
    );
}

#[test]
fn an_unfinished_list_keeps_its_finds_and_says_so() {
    let options = format!("--board {ENDLESS_BOARD} --solver iterative --timeout 0.5");
    let list = format!("aa {ENDLESS_WORD}");
    words(&options, &list).gives(3, "aa\n").remarks("the list is incomplete: timed out");
    let line = words(&format!("{options} --json"), &list).json_lines().remove(0);
    assert_eq!([&line["answer"], &line["partial"]], [&json!(null), &json!(["aa"])]);
}

#[test]
fn a_list_may_be_utf16() {
    let list: Vec<u8> = "\u{feff}at\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    words("--board ca/st", list).gives(0, "at\n");
}

#[test]
fn english_is_built_in_with_its_notice() {
    run("words --min-length 4", "ca\nst").gives(0, "cats\nscat\n");
    assert!(run("notice", "").out.contains("Kevin Atkinson"));
}

#[test]
fn boggle_lists_the_words_and_points_that_score_counts() {
    for options in ["--board qits/aeln", "--board perslatgsineters --min-length 4"] {
        let listed = run(&format!("words --boggle --points {options}"), "");
        let points = listed.out.lines().map(|line| line.split_once('\t').unwrap().1.parse::<u64>());
        let (words, points) = (listed.out.lines().count(), points.map(Result::unwrap).sum::<u64>());
        listed.remarks(&format!("{points} points for {words} words\n"));
        run(&format!("score {options}"), "").gives(0, &format!("{points}\t{words}\n"));
    }
    words("--boggle --board qi/te", "it quite").gives(0, "quite\n").remarks("2 points for 1 word");
    assert_eq!(words("--boggle --board qi/te --json", "quite").json_lines()[0]["points"], 2);
}

#[test]
fn a_legacy_encoding_must_be_named() {
    words("--board ca/éf", b"caf\xe9")
        .gives(2, "")
        .remarks("line 1: the text is not valid UTF-8")
        .remarks("--encoding");
    for option in ["--encoding", "--dict-encoding"] {
        words(&format!("--board ca/éf {option} latin1"), b"caf\xe9").gives(0, "café\n");
    }
    run("find é --encoding latin1", b"a\xe9").starts(0, "found");
    run("solve --encoding latin1", b"board = ['\xe9'], words = ['\xe9']").gives(0, "[\"é\"]\n");
    run("score --encoding latin1 --ignore-accents", b"t\xe9/ax")
        .gives(0, &run("score", "te/ax").out);
}

#[test]
fn boggle_says_what_it_reads_otherwise() {
    let two_boards = "perslatgsineters\ncatsdogsratsemus\n";
    run("words --boggle", two_boards).remarks("one 2x16 board, where `score` reads several");
    assert!(!run("words --boggle", "pers\nlatg\nsine\nters\n").err.contains("note"));
    words("--boggle --board qa/tx", "qat tax").gives(0, "tax\n").remarks("loses `qat`");
    words("--boggle --board QU/IT", "quit").gives(0, "quit\n").remarks("1 point");
    words("--boggle --board qui/xxt", "quit").gives(1, "").remarks("loses `quit`");
}

#[test]
fn a_list_with_no_word_to_look_for_says_so() {
    words("--board ab/cd", "\n\n").gives(2, "").remarks("the list has no words");
    words("--board \u{f8d0}\u{f8d1}", "\u{f8d1}\u{f8d0}\n")
        .gives(0, "\u{f8d1}\u{f8d0}\n")
        .says_nothing_else();
    words("--board ab/cd --boggle", "ab").gives(1, "").remarks("no word of 3 letters or more");
}

#[test]
fn a_final_form_is_its_letter_if_accents_are_ignored() {
    words("--board שלו/אבמ", "שלום").gives(1, "").remarks("found with --ignore-accents");
    words("--board שלו/אבמ --ignore-accents", "שלום").gives(0, "שלום\n");
}

#[test]
fn a_hunspell_dictionary_gives_only_the_stems_that_are_words() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, bytes: &[u8]| std::fs::write(folder.path().join(name), bytes).unwrap();
    let arguments =
        format!("words --board te/aé --diagonal --dict {}/x.dic", folder.path().display());
    write("x.dic", b"5 by a club\r\ntea/S\r\neat/!\r\nate/N\r\nta/C\r\nt\xe9\r\n");
    run(&format!("{arguments} --dict-encoding latin1"), "")
        .gives(0, "ate\neat\nta\ntea\nté\n")
        .remarks("with no .aff file");
    let rules =
        "SET ISO8859-1\nFORBIDDENWORD !\nNEEDAFFIX N\nONLYINCOMPOUND C\nSFX S Y 1\nSFX S 0 s .";
    write("x.aff", rules.as_bytes());
    run(&arguments, "").gives(0, "tea\nté\n").remarks("x.aff allows");
    write("x.aff", b"SET ISO8859-1\nFLAG other");
    run(&arguments, "").gives(2, "").remarks("x.aff");
}
