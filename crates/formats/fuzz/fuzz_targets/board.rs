//! A board that is accepted can be drawn, and survives being written as a literal.

#![no_main]

use wordsearch_formats::{Drawing, Shape, read_board, read_text};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = read_text(bytes) else { return };
    for shape in [None, "2x2".parse().ok()] {
        let board = match read_board(&text, shape) {
            Ok(reading) => reading.value,
            Err(error) => {
                assert!(!error.to_string().contains(char::is_control));
                continue;
            }
        };
        assert!(shape.is_none_or(|shape| shape == Shape::of(&board)));
        assert!(!Drawing::new(&board).to_string().contains(|c: char| c.is_control() && c != '\n'));
        let tiles: Vec<Vec<&str>> = board.tile_rows().map(Iterator::collect).collect();
        let literal = serde_json::to_string(&tiles).unwrap();
        assert_eq!(read_board(&literal, None).unwrap().value, board);
    }
});
