//! The part of a board that a replay shows, which is all of it unless it is very large.

use std::ops::Range;

use indexmap::IndexSet;
use itertools::iproduct;
use serde_json::{Value, json};
use wordsearch_core::{Board, Cell};
use wordsearch_formats::excerpt;

use super::{MOST_LETTERS, shown_letters};

const MOST_CELLS: usize = 160_000;
/// The page spells out each distinct tile that it shows, so long tiles make the window smaller.
const MOST_TILE_BYTES: usize = 1 << 20;

pub(crate) struct Window<'a> {
    pub(crate) board: &'a Board,
    rows: Range<usize>,
    columns: Range<usize>,
}

impl<'a> Window<'a> {
    /// As square a part as the board allows, with `focus` as near its middle as may be.
    pub(crate) fn around(board: &'a Board, focus: Option<Cell>) -> Self {
        let sizes = || board.symbol_texts().map(|text| text.len().min(MOST_LETTERS));
        let longest = sizes().max().filter(|_| sizes().sum::<usize>() > MOST_TILE_BYTES);
        let cells = longest.map_or(MOST_CELLS, |longest| MOST_CELLS.min(MOST_TILE_BYTES / longest));
        let height = board.rows().min(cells.isqrt().max(cells / board.columns().max(1)));
        let width = board.columns().min(cells / height.max(1));
        let (row, column) = focus.map_or((0, 0), |cell| board.coordinates(cell));
        let span = |middle: usize, length: usize, limit: usize| {
            let start = middle.saturating_sub(length / 2).min(limit - length);
            start..start + length
        };
        let rows = span(row, height, board.rows());
        Self { board, rows, columns: span(column, width, board.columns()) }
    }

    /// Its cells, row by row.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> {
        let places = iproduct!(self.rows.clone(), self.columns.clone());
        places.filter_map(|(row, column)| self.board.cell_at(row, column))
    }

    pub(crate) fn describe(&self) -> Value {
        let board = self.board;
        let mut texts = IndexSet::new();
        let tiles = Vec::from_iter(self.cells().map(|cell| texts.insert_full(board.tile(cell)).0));
        let kinds = texts.iter().map(|&text| {
            json!({"text": excerpt(text, 24), "letters": shown_letters(&board.folding().apply(text))})
        });
        json!({
            "rows": board.rows(),
            "columns": board.columns(),
            "diagonals": board.adjacency().has_diagonals(),
            "window": {
                "top": self.rows.start,
                "left": self.columns.start,
                "rows": self.rows.len(),
                "columns": self.columns.len(),
            },
            "kinds": kinds.collect::<Vec<_>>(),
            "tiles": tiles,
        })
    }
}
