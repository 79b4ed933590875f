//! Boards in batches, which are large enough to make sharing them between threads cheap.

use std::io::Read;
use std::ops::Range;

use wordsearch_formats::{BoardTexts, ReadError};

use crate::interrupt;

/// About 500 boards of 4×4, or a millisecond or two of work.
const BATCH_BYTES: u64 = 8 << 10;

/// The number of a board's first line, and its place in the batch's text.
type Place = (usize, Range<usize>);

/// The texts of consecutive boards.
#[derive(Default)]
pub(super) struct Batch {
    pub(super) text: String,
    pub(super) boards: Vec<Result<Place, Box<ReadError>>>,
    pub(super) doubt: Option<&'static str>,
}

impl Batch {
    /// The next batch. It never waits for a second board, so one that comes alone is answered at once.
    pub(super) fn read(texts: &mut BoardTexts<impl Read>) -> Option<Self> {
        let mut batch = Self::default();
        while let Some(text) = texts.next_text().filter(|_| !interrupt::has_happened()) {
            let start = batch.text.len();
            batch.boards.push(text.map_err(Box::new).map(|(number, text)| {
                batch.text.push_str(text);
                (number, start..batch.text.len())
            }));
            if batch.bytes() >= BATCH_BYTES || !texts.has_line_ready() {
                break;
            }
        }
        batch.doubt = texts.take_doubt();
        Some(batch).filter(|batch| !batch.boards.is_empty() || batch.doubt.is_some())
    }

    /// Roughly how much of the input this is.
    pub(super) fn bytes(&self) -> u64 {
        (self.text.len() + self.boards.len()) as u64
    }
}
