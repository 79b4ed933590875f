//! One Boggle board.

use wordsearch_core::Board;

use crate::escape::quoted;
use crate::limits::MAX_CELLS;
use crate::text::is_integer;
use crate::{ReadError, Reading, Shape, read_board};

/// Reads boards as [`read_board`] does, except that one run of 4, 9, 16… tiles is a square.
///
/// ```
/// let mut reader = wordsearch_formats::BoggleReader::new(None);
/// assert_eq!(reader.read("catsdogsratsemus")?.value.rows(), 4);
/// assert_eq!(reader.read_letters("ca/ts"), Some(("cats", 2)));
/// # Ok::<(), wordsearch_formats::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct BoggleReader {
    shape: Option<Shape>,
    letters: String,
}

impl BoggleReader {
    /// A reader for boards of this `shape`, or of any.
    pub fn new(shape: Option<Shape>) -> Self {
        Self { shape, letters: String::new() }
    }

    /// The board in `text`, with its tiles as they are written.
    pub fn read(&self, text: &str) -> Result<Reading<Board>, ReadError> {
        let mut reading = read_board(text, self.shape)?;
        let side = square_side(reading.value.cell_count());
        let is_run =
            self.shape.is_none() && reading.value.rows() == 1 && !text.contains(['/', '[']);
        if let Some(side) = side.filter(|_| is_run) {
            reading.value = Shape::new(side, side).cut(reading.value.tile_rows().flatten())?;
        }
        let tiles = || reading.value.symbol_texts();
        // Some programs write a die with two letters as a digit.
        let digit = tiles().find(|tile| is_integer(tile)).filter(|_| !tiles().all(is_integer));
        let note = digit.map(|digit| format!("the tile {} matches only itself", quoted(digit)));
        reading.notes.extend(note);
        Ok(reading)
    }

    /// The same board as its letters and its number of columns, with no allocation. Returns `None`
    /// unless `line` is letters alone, or rows of letters with a `/` or a space between them.
    pub fn read_letters(&mut self, line: &str) -> Option<(&str, usize)> {
        self.letters.clear();
        let mut cells = line.bytes().take_while(u8::is_ascii_alphabetic).count();
        let (mut row_start, mut columns, mut separator) = (0, None, None);
        let (start, rest) = line.split_at(cells);
        self.letters.push_str(start);
        for c in rest.chars() {
            if is_whole_letter(c) {
                self.letters.push(c);
                cells += 1;
                continue;
            }
            let width = cells - std::mem::replace(&mut row_start, cells);
            let is_regular =
                *columns.get_or_insert(width) == width && *separator.get_or_insert(c) == c;
            if !(is_regular && matches!(c, '/' | ' ') && width > 1) {
                return None;
            }
        }
        let columns = match columns {
            Some(columns) => (cells - row_start == columns).then_some(columns)?,
            None => self.shape.map(Shape::columns).or_else(|| square_side(cells))?,
        };
        let fits = |shape: Shape| shape.columns() == columns && shape.cells() == cells;
        ((1..=MAX_CELLS).contains(&cells) && self.shape.is_none_or(fits))
            .then_some((&self.letters, columns))
    }
}

/// Whether `c` is surely one letter, whatever others of these stand beside it.
fn is_whole_letter(c: char) -> bool {
    matches!(c, 'a'..='z' | 'A'..='Z' | '.' | 'À'..='ɏ' | 'Ό'..='ώ' | 'Ѐ'..='ҁ' | '\u{5d0}'..='\u{5ea}')
        || matches!(c, 'ぁ'..='ゖ' | 'ァ'..='ヺ' | '一'..='鿿' | '가'..='힣')
}

fn square_side(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|side| side * side == cells)
}
