//! A case that is accepted survives being written as a case line.

#![no_main]

use wordsearch_formats::{AnswerLine, Cases};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for case in Cases::new(bytes) {
        match case {
            Ok(case) => {
                assert_eq!(Cases::new(case.to_line().as_bytes()).collect::<Vec<_>>(), [Ok(case)])
            }
            Err(error) => {
                assert!(AnswerLine::from_line(&AnswerLine::from_error(&error).to_line()).is_ok())
            }
        }
    }
});
