//! The board's short cuts for plain characters must hold for every character.

use unicode_segmentation::UnicodeSegmentation;
use wordsearch_core::{Board, Folding};
use wordsearch_families::oracle;

fn assert_read_as_unicode_says(characters: impl Iterator<Item = char>) {
    for c in characters {
        // Beside itself, and beside a letter of each width in bytes.
        let row = format!("{c}{c}a{c}я{c}한{c}𠮷");
        let board = Board::from_rows([&row]).unwrap();
        assert!(board.tile_rows().flatten().eq(row.graphemes(true)), "{row:?}");
        let alone = Board::from_rows([c.to_string()]).unwrap();
        for folding in [Folding::EXACT, Folding::EXACT.ignore_case(true)] {
            for board in [&board, &alone].map(|board| board.clone().with_folding(folding)) {
                let texts = Vec::from_iter(board.symbol_texts());
                let mut has_long_tiles = false;
                for cell in board.cells() {
                    let letters = oracle::letters(board.tile(cell), folding);
                    assert_eq!(texts[board.symbol(cell).index()], letters.concat(), "{board:?}");
                    has_long_tiles |= letters.len() > 1;
                }
                assert_eq!(board.has_long_tiles(), has_long_tiles, "{board:?}");
            }
        }
    }
}

#[test]
fn the_common_scripts() {
    assert_read_as_unicode_says('\0'..'\u{3100}');
}

#[test]
#[ignore = "slow"]
fn every_other_character_in_use() {
    assert_read_as_unicode_says(('\u{3100}'..'\u{34000}').chain('\u{e0000}'..'\u{e1000}'));
}
