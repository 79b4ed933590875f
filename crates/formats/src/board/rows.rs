//! Building a board within the limits.

use wordsearch_core::{Board, BoardBuilder};

use crate::ReadError;
use crate::limits::{MAX_CELLS, check_word, too_many_cells};

/// A [`BoardBuilder`] that stops at the first tile that is unreadable or past a limit.
#[derive(Default)]
pub(crate) struct Rows {
    builder: BoardBuilder,
    cells: usize,
}

impl Rows {
    pub(crate) fn push<T: AsRef<str>>(
        &mut self,
        tiles: impl Iterator<Item = Result<T, ReadError>>,
    ) -> Result<(), ReadError> {
        let cells_before = self.cells;
        let mut fault = None;
        let checked = tiles.map(|tile| {
            let tile = tile?;
            check_word(tile.as_ref())?;
            self.cells += 1;
            if self.cells > MAX_CELLS { Err(too_many_cells()) } else { Ok(tile) }
        });
        let pushed = self
            .builder
            .push_row(checked.map_while(|tile| tile.map_err(|error| fault = Some(error)).ok()));
        fault.map_or(Ok(()), Err)?;
        pushed?;
        if self.cells == cells_before {
            return Err(ReadError::new("the board is empty: its first row has no tiles"));
        }
        Ok(())
    }

    pub(crate) fn finish(self) -> Result<Board, ReadError> {
        Ok(self.builder.build()?)
    }
}
