//! An answer line that is accepted survives being written again.

#![no_main]

use wordsearch_formats::AnswerLine;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(mut line) = AnswerLine::from_line(text) else { return };
    if let Some(answer) = &line.answer {
        let json = AnswerLine::write_answer(answer).unwrap();
        assert_eq!(AnswerLine::read_answer(&json).as_ref(), Some(answer));
    }
    // JSON's decimals need not come back to the last bit.
    (line.seconds, line.estimate) = (None, None);
    assert_eq!(AnswerLine::from_line(&line.to_line()).unwrap(), line);
});
