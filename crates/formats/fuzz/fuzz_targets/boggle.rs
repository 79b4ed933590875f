//! In any stream of boards, the quick way to read one agrees with the full reader.

#![no_main]

use wordsearch_formats::{BoardTexts, BoggleReader, Lines};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for shape in [None, "2x2".parse().ok()] {
        let mut texts = BoardTexts::new(Lines::new(bytes), shape);
        let mut reader = BoggleReader::new(shape);
        while let Some(text) = texts.next_text() {
            let Ok((_, text)) = text else { continue };
            let reading = reader.read(text);
            if let Some((letters, columns)) = reader.read_letters(text) {
                let board = reading.unwrap().value;
                assert_eq!(board.tile_rows().flatten().collect::<String>(), letters);
                assert_eq!(board.columns(), columns);
            }
        }
    }
});
