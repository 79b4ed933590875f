//! One board: a list literal, or else plain rows.

mod doubts;
mod grid;
mod listed;
mod plain;
mod shape;

use wordsearch_core::Board;

pub(crate) use self::listed::read_list;
pub use self::shape::Shape;
use crate::limits::check_bytes;
use crate::{ReadError, Reading, text};

const KNOWN_FORMS: &str = r#"write one board, as a row on each line or as [["A","B"],["C","D"]]"#;

/// Reads a board: rows on lines or split by `/`, a table, or a list literal.
///
/// With a `shape`, a flat run of tiles is cut into rows, and a board of another shape is refused.
///
/// ```
/// use wordsearch_formats::read_board;
///
/// let board = read_board("Qu I\nA  T", None)?.value;
/// assert_eq!(board.tile_rows().flatten().collect::<Vec<_>>(), ["Qu", "I", "A", "T"]);
/// assert_eq!(read_board("ABCDEF", Some("2x3".parse()?))?.value.rows(), 2);
/// # Ok::<(), wordsearch_formats::ReadError>(())
/// ```
pub fn read_board(text: &str, shape: Option<Shape>) -> Result<Reading<Board>, ReadError> {
    check_bytes(text.len())?;
    let text = text::without_file_marks(text);
    let unfenced = text::unfenced(text);
    let inside = unfenced.as_deref().unwrap_or(text);
    let has_only_letters = text::has_only_letters(inside);
    let reading = match (!has_only_letters).then(|| listed::read(inside, shape)).flatten() {
        Some(reading) => reading.and_then(|reading| shape::fit(reading, shape)),
        None if has_only_letters => plain::read(inside, shape),
        None => plain::clean(inside).and_then(|clean| plain::read(&clean, shape)),
    };
    let mut reading = reading.map_err(|error| error.or_write(KNOWN_FORMS))?;
    if unfenced.is_some() && doubts::is_rectangle(text) {
        reading.notes.push(doubts::not_tiles("the first and last marks were read as a code fence"));
    }
    Ok(reading)
}
