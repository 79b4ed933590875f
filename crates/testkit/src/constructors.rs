//! Every way to build a board, checked against the Unicode crates.

use unicode_segmentation::UnicodeSegmentation;
use wordsearch_core::{Board, BoardBuilder, BoardError, Folding};
use wordsearch_families::oracle;

/// Rows of tiles.
pub(crate) type Rows = Vec<Vec<String>>;
type Built = Result<Board, BoardError>;

/// Gives `rows` to each constructor, in the form that it takes. Returns its name, the tiles that it
/// should see, and what it built. Joining a row's tiles into text can merge or part them.
pub(crate) fn build_every_way(rows: &Rows) -> [(&'static str, Rows, Built); 5] {
    let texts = Vec::from_iter(rows.iter().map(|row| row.concat()));
    let chars = Vec::from_iter(texts.iter().map(|text| Vec::from_iter(text.chars())));
    let split = |tiles: fn(&str) -> Vec<String>| texts.iter().map(|text| tiles(text)).collect();
    let letters: Rows = split(|text| text.graphemes(true).map(String::from).collect());
    let characters: Rows = split(|text| text.chars().map(String::from).collect());
    let printed = Board::from_tiles(rows).map(|board| board.to_string());
    let mut builder = BoardBuilder::new();
    // A builder keeps its first error, for `build` to return.
    texts.iter().for_each(|text| _ = builder.push_letters(text));
    [
        ("Board::from_tiles", rows.clone(), Board::from_tiles(rows)),
        ("Board::from_rows", letters.clone(), Board::from_rows(&texts)),
        ("Board::from_chars", characters, Board::from_chars(&chars)),
        ("BoardBuilder::push_letters", letters, builder.build()),
        ("str::parse", rows.clone(), printed.and_then(|text| text.parse())),
    ]
}

/// The board under `folding` if it holds just these tiles, or `None` if it was rightly refused.
pub(crate) fn checked_board(
    built: Built,
    tiles: &Rows,
    folding: Folding,
) -> Result<Option<Board>, String> {
    let is_ragged = tiles.iter().any(|row| row.len() != tiles[0].len());
    let board = match built {
        Ok(board) => board,
        Err(BoardError::Ragged { .. }) if is_ragged => return Ok(None),
        Err(error) => return Err(format!("was refused: {error}")),
    };
    let written = Vec::from_iter(board.tile_rows().map(Vec::from_iter));
    if *tiles != written || Board::from_tiles(tiles).as_ref() != Ok(&board) {
        return Err(format!("has the tiles {written:?}, and is not the board of {tiles:?}"));
    }
    let board = board.with_folding(folding);
    let texts = Vec::from_iter(board.symbol_texts());
    for (tile, symbol) in tiles.iter().flatten().zip(board.symbols()) {
        let (compared, folded) = (texts[symbol.index()], oracle::letters(tile, folding).concat());
        if compared != folded {
            return Err(format!("compares {tile:?} as {compared:?}, not as {folded:?}"));
        }
    }
    Ok(Some(board))
}
