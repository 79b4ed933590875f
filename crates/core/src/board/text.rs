//! A board as text, and back.

use std::borrow::Cow;
use std::fmt::{self, Write};
use std::str::FromStr;

use super::{Board, BoardBuilder, BoardError};
use crate::letters;

const ROW_ENDS: [char; 2] = ['\n', '/'];

fn is_punctuation(c: char) -> bool {
    c.is_whitespace() || c == '"' || ROW_ENDS.contains(&c)
}

/// Writes a row on each line, in a form that [`parse`](str::parse) turns back into the same tiles.
///
/// The text holds only the tiles. It does not hold the adjacency or the folding.
///
/// ```
/// use wordsearch_core::Board;
///
/// assert_eq!(Board::from_rows(["AB", "CD"])?.to_string(), "AB\nCD");
/// let board = Board::from_tiles([["Qu", "i"], ["/", "t"]])?;
/// assert_eq!(board.to_string(), "Qu i\n\"/\" t");
/// assert_eq!(board.to_string().parse(), Ok(board));
/// # Ok::<(), wordsearch_core::BoardError>(())
/// ```
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = || self.tile_rows().map(Vec::from_iter);
        // Two tiles may join into one letter, as `e` and an accent do.
        let is_packed = rows().all(|tiles| {
            let row = tiles.concat();
            !row.contains(is_punctuation) && letters(&row).eq(tiles)
        });
        for (row, tiles) in rows().enumerate() {
            for (column, tile) in tiles.into_iter().enumerate() {
                match (row, column) {
                    (1.., 0) => f.write_char('\n')?,
                    (_, 1..) if !is_packed => f.write_char(' ')?,
                    _ => {}
                }
                // A single column has no spaces to show that its tiles are whole.
                if tile.contains(is_punctuation) || !is_packed && self.columns == 1 {
                    write!(f, "\"{}\"", tile.replace('"', "\"\""))?;
                } else {
                    f.write_str(tile)?;
                }
            }
        }
        Ok(())
    }
}

/// Reads rows that are parted by line ends or by `/`. The board has four neighbours and exact
/// matching, like one from [`Board::from_rows`].
///
/// A row is a run of letters, one for each cell, or else tiles with spaces between them. A tile
/// in double quotes may hold anything, with `""` for a quote. For the many other ways in which
/// people write boards, see the crate `wordsearch-formats`.
///
/// ```
/// use wordsearch_core::Board;
///
/// assert_eq!("ABC/DEF".parse(), Board::from_rows(["ABC", "DEF"]));
/// assert_eq!("Qu I\nA  T".parse(), Board::from_tiles([["Qu", "I"], ["A", "T"]]));
/// ```
impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let (mut builder, mut rest) = (BoardBuilder::new(), text.trim());
        for row in 0.. {
            let mut pieces = Vec::new();
            while let Some(piece) = next_piece(&mut rest, row, pieces.len())? {
                pieces.push(piece);
            }
            match &pieces[..] {
                [Piece::Bare(run)] => _ = builder.push_letters(run)?,
                _ => builder.push_row(pieces.iter().map(Piece::tile))?,
            }
            let Some(next_row) = rest.strip_prefix(ROW_ENDS) else { break };
            rest = next_row;
        }
        builder.build()
    }
}

enum Piece<'a> {
    Bare(&'a str),
    /// The text between the quotes.
    Quoted(&'a str),
}

impl Piece<'_> {
    fn tile(&self) -> Cow<'_, str> {
        match *self {
            Self::Bare(text) => text.into(),
            Self::Quoted(text) => text.replace("\"\"", "\"").into(),
        }
    }
}

/// Takes the next piece off `rest`, unless its row has ended.
fn next_piece<'a>(
    rest: &mut &'a str,
    row: usize,
    column: usize,
) -> Result<Option<Piece<'a>>, BoardError> {
    let stray_quote = BoardError::StrayQuote { row, column };
    let text = rest.trim_start_matches(|c: char| c.is_whitespace() && c != '\n');
    let mut end = 0;
    // A doubled quote looks like one quoted stretch ending and the next beginning.
    while let Some(inside) = text[end..].strip_prefix('"') {
        end += inside.find('"').ok_or(stray_quote.clone())? + 2;
    }
    let piece = if end > 0 {
        Piece::Quoted(&text[1..end - 1])
    } else {
        end = text.find(is_punctuation).unwrap_or(text.len());
        Piece::Bare(&text[..end])
    };
    *rest = &text[end..];
    if rest.starts_with(|c| c == '"' || !is_punctuation(c)) {
        return Err(stray_quote);
    }
    Ok((end > 0).then_some(piece))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_board_of_awkward_tiles_is_read_back() {
        let tiles = [
            "a", "qu", "é", "e\u{301}", "\u{301}", "🇩", "ᄒ", "ᅡ", "\u{600}", " ", "\n", "\r",
            "\r\n", "\u{a0}", "/", "\"", "\"\"", "a\"b", "a b", ",",
        ];
        for (a, b) in tiles.iter().flat_map(|a| tiles.iter().map(move |b| (a, b))) {
            for rows in [vec![vec![a, b]], vec![vec![a], vec![b]], vec![vec![a, b], vec![b, &"x"]]]
            {
                let board = Board::from_tiles(&rows).unwrap();
                assert_eq!(board.to_string().parse(), Ok(board), "{rows:?}");
            }
        }
    }

    #[test]
    fn spacing_and_line_ends_make_no_difference() {
        for text in ["ab\ncd\n", "ab\r\ncd\r\n", "\n  ab\n  cd", "a b / c d", "a\tb\n\"c\" d"] {
            assert_eq!(text.parse(), Board::from_rows(["ab", "cd"]), "{text:?}");
        }
    }

    #[test]
    fn other_text_is_refused_with_its_place() {
        let stray_quote = |row, column| BoardError::StrayQuote { row, column };
        for (text, error) in [
            (" \n", BoardError::Empty),
            ("ab/c", BoardError::Ragged { row: 1, found: 1, expected: 2 }),
            ("ab\n\ncd", BoardError::Ragged { row: 1, found: 0, expected: 2 }),
            ("a \"\"", BoardError::EmptyTile { row: 0, column: 1 }),
            ("a b\nc \"d", stray_quote(1, 1)),
            ("\"a\"b", stray_quote(0, 0)),
            (r#"["ab", "cd"]"#, stray_quote(0, 0)),
        ] {
            assert_eq!(text.parse::<Board>(), Err(error), "{text:?}");
        }
    }
}
