//! Building a board or a list, and stopping at the first item that is unreadable or past a limit.

use itertools::Itertools;
use wordsearch_core::{Board, BoardBuilder, Folding, WordList, letters};

use crate::ReadError;
use crate::limits::{
    MAX_CELLS, MAX_WORD_LETTERS, MAX_WORDS, check_word, past_limit, too_many_cells,
};

/// A shorter text cannot hold millions of different tiles.
pub(crate) const LONG_TEXT: usize = 2 * MAX_CELLS;

#[derive(Default)]
pub(crate) struct Rows {
    builder: BoardBuilder,
    cells: usize,
    only_counts: bool,
}

impl Rows {
    /// The board whose rows `push_all` reads from a text of so many `bytes`. In a long text the
    /// cells are counted first, since it takes seconds to number millions of different tiles.
    pub(crate) fn build(
        bytes: usize,
        mut push_all: impl FnMut(&mut Self) -> Result<(), ReadError>,
    ) -> Result<Board, ReadError> {
        if bytes >= LONG_TEXT {
            push_all(&mut Self { only_counts: true, ..Self::default() })?;
        }
        let mut rows = Self::default();
        push_all(&mut rows)?;
        rows.finish()
    }

    pub(crate) fn push<T: AsRef<str>>(
        &mut self,
        tiles: impl Iterator<Item = Result<T, ReadError>>,
    ) -> Result<(), ReadError> {
        limited(tiles, MAX_CELLS - self.cells, too_many_cells).process_results(|tiles| {
            self.builder.push_row(tiles.inspect(|_| self.cells += 1).filter(|_| !self.only_counts))
        })??;
        if self.cells == 0 {
            return Err(ReadError::new("the board is empty: its first row has no tiles"));
        }
        Ok(())
    }

    /// Adds a row with one letter in each cell.
    #[inline]
    pub(crate) fn push_letters(&mut self, row: &str) -> Result<(), ReadError> {
        // A row has no more letters than bytes, so a short one can pass no limit.
        let room = MAX_WORD_LETTERS.min(MAX_CELLS - self.cells);
        if self.only_counts || !(1..=room).contains(&row.len()) {
            return self.push(letters(row).map(Ok));
        }
        self.cells += self.builder.push_letters(row)?;
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn finish(self) -> Result<Board, ReadError> {
        Ok(self.builder.build()?)
    }
}

pub(crate) fn collect_words<T: AsRef<str>>(
    words: impl Iterator<Item = Result<T, ReadError>>,
    folding: Folding,
) -> Result<WordList, ReadError> {
    limited(words, MAX_WORDS, || past_limit("the list", MAX_WORDS, "words"))
        .process_results(|words| WordList::new(words, folding))
}

fn limited<T: AsRef<str>>(
    items: impl Iterator<Item = Result<T, ReadError>>,
    room: usize,
    too_many: fn() -> ReadError,
) -> impl Iterator<Item = Result<T, ReadError>> {
    items.enumerate().map(move |(index, item)| {
        let item = item?;
        check_word(item.as_ref())?;
        if index < room { Ok(item) } else { Err(too_many()) }
    })
}
