//! One board, in any of the forms that people write.

pub(crate) mod doubts;
mod grid;
mod listed;
mod one_line;
mod rows;
mod ruling;
mod shape;

use wordsearch_core::{Board, letters};

pub(crate) use self::rows::Rows;
pub use self::shape::Shape;
use crate::escape::quoted;
use crate::limits::{MAX_BYTES, MAX_CELLS, too_many_bytes, too_many_cells};
use crate::text::{self, Line};
use crate::{ReadError, Reading};

/// The one form in which every character is a tile, offered whenever another is in doubt.
const EXACT_FORM: &str = r#"to be exact, quote the tiles: [["a",","],["qu","1"]]"#;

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
    if text.len() > MAX_BYTES {
        return Err(too_many_bytes());
    }
    let text = text::without_file_marks(text);
    let unfenced = text::unfenced(text);
    let inside = unfenced.as_deref().unwrap_or(text);
    let mut reading = match listed::read(inside, shape) {
        Some(reading) => shape::fit(reading?, shape)?,
        None => read_plain(&text::without_debris(inside), shape)?,
    };
    if unfenced.is_some() && is_rectangle(text) {
        let doubt = "the first and last marks were read as a code fence, not as tiles";
        reading.notes.push(format!("{doubt}; {EXACT_FORM}"));
    }
    if shape.is_none() {
        reading.notes.extend(doubts::flat_square(&reading.value));
    }
    Ok(reading)
}

fn read_plain(text: &str, shape: Option<Shape>) -> Result<Reading<Board>, ReadError> {
    let mut lines = Vec::new();
    for line in text::lines(text).filter(|line| !line.text.trim().is_empty()) {
        if let Some(control) = line.text.matches(|c: char| c.is_control() && c != '\t').next() {
            let cause = format!("{} is a control character, not a letter", quoted(control));
            return Err(ReadError::new(cause).at(line.number));
        }
        // One line may give the size.
        if lines.len() > MAX_CELLS {
            return Err(too_many_cells());
        }
        lines.push(line);
    }
    shape::read_sized(&lines, shape)
}

fn read_lines(lines: &[Line<'_>], shape: Option<Shape>) -> Result<Reading<Board>, ReadError> {
    match lines {
        [line] => one_line::read(*line, shape),
        _ => shape::fit(grid::read(lines)?, shape),
    }
}

/// Whether `text` would also be a board of several rows if every character were a tile.
fn is_rectangle(text: &str) -> bool {
    let mut widths = text::lines(text.trim()).map(|line| letters(line.text.trim()).count());
    let (first, second) = (widths.next(), widths.next());
    first == second && widths.all(|width| Some(width) == first)
}
