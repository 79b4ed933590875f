use wordsearch_core::Folding;
use wordsearch_formats::read_word_list;

/// The words joined by `/`, and the notes.
#[track_caller]
fn read(text: &str) -> (String, String) {
    let reading = read_word_list(text, Folding::EXACT).unwrap();
    (reading.value.iter().collect::<Vec<_>>().join("/"), reading.notes.join("\n"))
}

#[test]
fn every_form_is_the_same_list() {
    for text in [
        "cat\nDog\nemu",
        "\n\ncat\r\n\r\nDog\r\nemu\r\n",
        "cat\rDog\remu",
        "\u{feff}  cat \n\tDog\u{a0}\nemu\u{200b}",
        "cat Dog emu",
        "cat، Dog、emu，",
        "cat, Dog,\nemu;",
        "cat\tDog\temu",
        "\"cat\",\"Dog\",\"emu\"",
        "\"cat\"\n\"\"\n\"Dog\"\n\"emu\"",
        r#"["cat", "Dog", "emu"]"#,
        "words = [\n  'cat',\n  'Dog',\n  'emu',\n]",
        "[cat, Dog, emu]",
        r#"{"cat": 1, "Dog": 1, "emu": 1}"#,
        r#"{"words": ["cat", "Dog", "emu"]}"#,
        "cat\t120\nDog\t95\nemu\t1",
        "cat 1,200\nDog 95\nemu 1",
        "cat;1,5\nDog;0,9\nemu;1E-3",
        "cat,\"1,200\"\nDog,95\nemu,1",
        "   120 cat\n    95 Dog\n     1 emu",
        "1. cat\n2. Dog\n3. emu",
        "1. cat   2. Dog\n3. emu",
        "1) cat 2) Dog 3) emu",
        "1,cat,2,Dog\n3,emu",
        "- cat\n- Dog\n- emu",
        "export default ['cat', 'Dog', 'emu'];",
        "const words = new Set(['cat', 'Dog', 'emu']);",
        "cat,5,\"\"\nDog,4\nemu,3",
        "```\ncat\nDog\nemu\n```",
    ] {
        assert_eq!(read(text), ("cat/Dog/emu".into(), String::new()), "{text:?}");
    }
}

#[test]
fn what_is_left_out_or_split_gets_a_note() {
    for (text, words, note) in [
        ("3\ncat/S\ndog/SM po:noun\nemu", "cat/dog/emu", "marked as forbidden"),
        ("cat/S\ndog/SM\nemu", "cat/dog/emu", "hunspell"),
        ("9 Made by a club, 2020.\ncat\ndog/S", "cat/dog", "hunspell"),
        ("9\t# by me\ncat\ndog/S", "cat/dog", "hunspell"),
        ("2\ntea\neat", "tea/eat", "line 1: `2` was read as the number of words"),
        ("2 words\ntea\neat", "tea/eat", "the number of words"),
        ("word,count", "word/count", "the heading of an empty table"),
        ("\"Rank\"\t\"Word\"\n", "Rank/Word", "the heading of an empty table"),
        ("word,count\ncat,120\ndog,95", "cat/dog", "line 1: `word,count` was read as a heading"),
        ("cat,n/a\ndog,95\nemu,１", "cat/dog/emu", "line 1: `cat,n/a` was read as a word"),
        ("cat,noun,120\ndog,verb,95", "cat/dog", "other columns"),
        ("cat\ta small pet\ndog\ta loud pet", "cat/dog", "other columns"),
        ("word,meaning\ncat,small pet\ndog,not a god", "cat/dog", "other columns"),
        ("cat - a pet\ndog - a pet", "cat/dog", "one word and its meaning"),
        ("CAT a pet that may eat a rat [n -S]\nDOG a pet [n -S]", "CAT/DOG", "its meaning"),
        (
            "AA rough, cindery lava [n AAS]\nAAH\nAAHED <aah=v> [v]\nAAS",
            "AA/AAH/AAHED/AAS",
            "meaning",
        ),
        ("cat a small pet [n]", "cat", "its meaning"),
        ("1. cat: a pet\n2. ice cream: a sweet\n3. emu", "cat/ice cream/emu", "its meaning"),
        ("cat (noun)\nrun (verb)", "cat/run", "its meaning"),
        ("Collins Scrabble Words (2019). 2 words.\n\nCAT\nDOG", "CAT/DOG", "read as a title"),
        ("cat a small pet\ndog a pet", "cat/a/small/pet/dog/a/pet", "several words"),
        ("Pets: cat, dog\nBirds: emu, hen", "Pets:/cat/dog/Birds:/emu/hen", "punctuation"),
        ("cat,dog,ice cream\nox,hot dog,pig", "cat/dog/ice/cream/ox/hot/dog/pig", "several words"),
        ("I am\nA cat", "I/am/A/cat", "several words"),
        ("ice cream, cat", "ice/cream/cat", "several words"),
        ("2\nca\\/t/S\ndog", "ca/t/dog", "hunspell"),
        ("word,count,note\r\ncat,5,\"not a\r\ndog, which barks\"\r\nat,2,y", "cat/at", "heading"),
        ("cat\t5\t\"a\nb\nc\nd\"\nat\t2\ty", "cat/at", "other columns"),
        ("cat\t9\n\"\t8\ndog\t7\n\"so\t6\nemu\t5\tx", "cat/\"/dog/\"so/emu", "other columns"),
        ("pos,word\nnoun,cat\nverb,run", "cat/run", "heading"),
        ("1,cat\n2,dog\n3\n4,emu", "cat/dog/emu", "line 3: `3` was left out"),
        (r#"{"day": "monday", "words": ["CAT", "CATS"]}"#, "CAT/CATS", "only the object's `words`"),
        (r#"{"cat": "a pet", "dog": {"n": 1}}"#, "cat/dog", "keys were read as the words"),
        ("# my words\ncat", "cat", "line 1: `# my words` was read as a comment"),
        ("cat\nice cream\ndog", "cat/ice/cream/dog", "line 2: `ice cream` was read as several"),
        ("#my words\n// by me\ncat", "cat", "line 1: `#my words` was read as a comment"),
        ("# \ncat", "cat", "was read as a comment"),
        ("cat, dog.", "cat/dog.", "with its punctuation"),
        ("1.cat\n2.dog", "1.cat/2.dog", "line 1: `1.cat` was read as it stands"),
        ("-cat\n-dog", "-cat/-dog", "with its punctuation"),
        ("cat|dog", "cat|dog", "with its punctuation"),
    ] {
        let (found, notes) = read(text);
        assert!(found == words && notes.contains(note), "{text:?} gave {found:?}, {notes:?}");
    }
}

#[test]
fn a_doubtful_line_gets_its_note_however_late_it_comes() {
    for (usual, line, note) in [
        ("cat\n", "YAK an ox like a dog", "read as several words"),
        ("cat\n", "dog.", "with its punctuation"),
        ("cat\n", "# dog days", "read as a comment"),
        ("cat\t5\n", "dog\t4\temu", "with other columns"),
        ("1,cat\n", "2", "left out"),
    ] {
        let notes = read(&(usual.repeat(1500) + line)).1;
        assert!(notes.starts_with("line 1501: ") && notes.contains(note), "{line}: {notes}");
    }
}

#[test]
fn odd_words_stay_whole() {
    assert_eq!(read("'tis\ndogs'\nFuß\ne\u{301}te\n#1").0, "'tis/dogs'/Fuß/e\u{301}te/#1");
    assert_eq!(read("12\n345\n6").0, "12/345/6");
    assert_eq!(read("12 345 6").0, "12/345/6");
    assert_eq!(read("cat 42 dog").0, "cat/42/dog");
    assert_eq!(read(r#"["ice cream", "a,b", ""]"#).0, "ice cream/a,b/");
}

#[test]
fn what_fits_no_form_is_refused_with_its_line() {
    for (text, message) in [
        ("[\n\"cat\",\n\"dog", "line 3: a quote is not closed"),
        (
            "cat - a pet\ndog - a pet\nthat barks",
            "line 3: `that barks` is not a word with its meaning",
        ),
        ("{\"3\": [\"cat\"],\n\"4\": [\"cats\"]}", "line 1: the object has no list under `words`"),
        (
            "<!DOCTYPE html>\n<html>cat</html>",
            "line 1: this is not a list but a document (text/html)",
        ),
        (
            "{\\rtf1\\ansi\ncat\\\ndog}",
            "line 1: this is not a list but a document (application/rtf)",
        ),
    ] {
        let error = read_word_list(text, Folding::EXACT).unwrap_err().to_string();
        assert!(error.starts_with(message), "{text:?} gave {error}");
    }
}

#[test]
fn flags_are_taken_off_however_late_they_start() {
    let (words, notes) = read(&format!("1501 By a club, 2020.\n{}tea/S", "bbb\n".repeat(1500)));
    assert!(words.starts_with("bbb/") && words.ends_with("/tea") && notes.contains("hunspell"));
}
