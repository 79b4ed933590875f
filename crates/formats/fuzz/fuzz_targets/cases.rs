//! A case that is accepted survives being written as a case line.

#![no_main]

use wordsearch_formats::{AnswerLine, Cases};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for case in Cases::new(bytes) {
        match case {
            Ok(reading) => {
                let line = reading.value.to_line();
                let again = Cases::new(line.as_bytes()).map(|case| case.map(|case| case.value));
                assert_eq!(again.collect::<Vec<_>>(), [Ok(reading.value)])
            }
            Err(error) => {
                assert!(AnswerLine::from_line(&AnswerLine::from_error(&error).to_line()).is_ok())
            }
        }
    }
});
