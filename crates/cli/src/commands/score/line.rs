//! One line as a Boggle board.

use wordsearch::{Board, letters};
use wordsearch_formats::limits::MAX_CELLS;
use wordsearch_formats::{Shape, excerpt, read_board};

/// The letters of a board, row after row. Its memory is used again for the next line.
pub(super) struct BoardLine {
    size: Option<Shape>,
    letters: String,
    columns: usize,
}

impl BoardLine {
    pub(super) fn new(size: Option<Shape>) -> Self {
        Self { size, letters: String::new(), columns: 0 }
    }

    /// A letter for each cell. There are none if the line was blank.
    pub(super) fn letters(&self) -> &str {
        &self.letters
    }

    pub(super) fn columns(&self) -> usize {
        self.columns
    }

    /// Takes on the board in `line`. Returns any doubt about what was meant, or else the fault.
    pub(super) fn read(&mut self, line: &str) -> Result<Option<String>, String> {
        self.letters.clear();
        let line = line.trim();
        if line.is_empty() {
            return Ok(None);
        }
        if self.read_clean(line).is_some() {
            // Far more people paste a 4×4 board, a row to a line, than score 2×2 boards.
            let may_be_a_row = self.size.is_none() && self.columns == 2 && line == self.letters;
            let note = "read as a whole 2x2 board; if the lines are rows of one, join them with /";
            return Ok(may_be_a_row.then(|| note.to_owned()));
        }
        self.letters.clear();
        self.read_any_form(line).map_err(|cause| {
            let has_qu = line.as_bytes().windows(2).any(|pair| pair.eq_ignore_ascii_case(b"qu"));
            if has_qu { format!("{cause}; write the tile Qu as q") } else { cause }
        })
    }

    /// The quick way, for letters alone or in rows with one kind of separator between them.
    fn read_clean(&mut self, line: &str) -> Option<()> {
        // Each of these is a whole letter, whatever stands beside it.
        let is_letter = |c: char| matches!(c, 'a'..='z' | 'A'..='Z' | '.' | 'À'..='ɏ' | 'А'..='я');
        let (mut cells, mut row_start, mut columns, mut separator) = (0, 0, None, None);
        for c in line.chars() {
            if is_letter(c) && cells < MAX_CELLS {
                self.letters.push(c);
                cells += 1;
                continue;
            }
            let width = cells - std::mem::replace(&mut row_start, cells);
            let is_regular =
                *columns.get_or_insert(width) == width && *separator.get_or_insert(c) == c;
            // Single letters between spaces may be meant as a square, which earns a note.
            if !(is_regular && (c == '/' && width > 0 || c == ' ' && width > 1)) {
                return None;
            }
        }
        self.columns = match columns {
            Some(columns) => (cells - row_start == columns).then_some(columns)?,
            None => self.size.map(Shape::columns).or_else(|| square_side(cells))?,
        };
        let fits =
            |size: Shape| size.columns() == self.columns && size.rows() * self.columns == cells;
        self.size.is_none_or(fits).then_some(())
    }

    /// Any board that `find` would take on one line, with its messages.
    fn read_any_form(&mut self, line: &str) -> Result<Option<String>, String> {
        let reading = read_board(line, self.size).map_err(|error| {
            let message = error.to_string();
            message.strip_prefix("line 1: ").map_or_else(|| message.clone(), str::to_owned)
        })?;
        let board = &reading.value;
        self.copy_tiles(board)?;
        self.columns = board.columns();
        if self.size.is_some() || board.rows() > 1 || !line.contains(&self.letters) {
            return Ok(reading.notes.into_iter().next());
        }
        if line.contains('/') {
            return Err("a row is empty".to_owned());
        }
        let cells = board.cell_count();
        self.columns = square_side(cells).ok_or_else(|| {
            format!("{cells} letters do not make a square; split the rows with / or give --size")
        })?;
        Ok(None)
    }

    fn copy_tiles(&mut self, board: &Board) -> Result<(), String> {
        for tile in board.tile_rows().flatten() {
            let letter = if tile.eq_ignore_ascii_case("qu") { &tile[..1] } else { tile };
            if letters(letter).count() > 1 {
                return Err(format!(
                    "the tile \"{}\" is neither one letter nor Qu",
                    excerpt(tile, 20)
                ));
            }
            self.letters.push_str(letter);
        }
        if letters(&self.letters).count() != board.cell_count() {
            return Err("a tile is only part of a letter, such as an accent".to_owned());
        }
        Ok(())
    }
}

fn square_side(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|side| side * side == cells)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(line: &str, size: Option<&str>) -> Result<(String, usize), String> {
        let mut board = BoardLine::new(size.map(|size| size.parse().unwrap()));
        board.read(line).map(|_| (board.letters.to_lowercase(), board.columns))
    }

    #[test]
    fn every_form_is_the_same_board() {
        for line in [
            "aqcd",
            "AQ/CD",
            "aq cd",
            " aq  cd\t",
            "aq\tcd",
            "aq / cd",
            "aq,cd,",
            "aq/cd/",
            "aqcd,",
            "a q/c d",
            "a Qu/c d",
            "aq\u{a0}cd\u{200b}",
            "\"aq/cd\"",
            "\"aqcd\"",
            r#"["aq","cd"]"#,
            r#"[["a","Qu"],["c","d"]]"#,
        ] {
            assert_eq!(read(line, None), Ok(("aqcd".into(), 2)), "{line:?}");
        }
    }

    #[test]
    fn a_letter_is_what_a_reader_sees() {
        assert_eq!(read("étéß", None), Ok(("étéß".into(), 2)));
        assert_eq!(read("e\u{301}t#1", None), Ok(("e\u{301}t#1".into(), 2)));
        assert!(read("ab/\u{301}c", None).is_err());
    }

    #[test]
    fn a_size_cuts_runs_and_checks_rows() {
        assert_eq!(read("abcdef", Some("2x3")), Ok(("abcdef".into(), 3)));
        assert_eq!(read("a b c d", Some("2x2")), Ok(("abcd".into(), 2)));
        assert!(read("ab/cd/ef", Some("2x3")).is_err());
        assert!(read("abcdefghi", Some("2x3")).is_err());
    }

    #[test]
    fn faults_name_their_cause() {
        for (line, cause) in [
            ("abcde", "5 letters do not make a square"),
            ("abc/de", "row 2 has 2"),
            ("////", "a row is empty"),
            ("quabc", "write the tile Qu as q"),
            (r#"[["th","a"],["b","c"]]"#, "neither one letter nor Qu"),
        ] {
            let error = read(line, None).unwrap_err();
            assert!(error.contains(cause), "{line:?}: {error}");
        }
    }
}
