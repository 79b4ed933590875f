//! Lines in batches, which are large enough to make sharing them between threads cheap.

use std::io::Read;
use std::ops::Range;

use wordsearch_formats::{Lines, ReadError};

use crate::interrupt;

/// About 500 boards of 4×4, or a millisecond or two of work.
const BATCH_BYTES: u64 = 8 << 10;

/// Consecutive lines of the input.
#[derive(Default)]
pub(super) struct Batch {
    first_number: usize,
    text: String,
    lines: Vec<Result<Range<usize>, ReadError>>,
}

impl Batch {
    /// Each line with its number.
    pub(super) fn lines(&self) -> impl Iterator<Item = (usize, Result<&str, &ReadError>)> {
        let texts = self.lines.iter().map(|line| line.as_ref().map(|at| &self.text[at.clone()]));
        (self.first_number..).zip(texts)
    }

    /// Roughly how much of the input this is.
    pub(super) fn bytes(&self) -> u64 {
        (self.text.len() + self.lines.len()) as u64
    }
}

/// A batch never waits for a second line, so a board that comes alone is answered at once.
pub(super) struct Batches<R>(Lines<R>);

impl<R: Read> Batches<R> {
    pub(super) fn new(source: R) -> Self {
        Self(Lines::new(source))
    }
}

impl<R: Read> Iterator for Batches<R> {
    type Item = Batch;

    fn next(&mut self) -> Option<Batch> {
        let mut batch = Batch { first_number: self.0.number() + 1, ..Batch::default() };
        while let Some(line) = self.0.next_line().filter(|_| !interrupt::has_happened()) {
            let start = batch.text.len();
            batch.lines.push(line.map(|line| {
                batch.text.push_str(line);
                start..batch.text.len()
            }));
            if batch.bytes() >= BATCH_BYTES || !self.0.has_line_ready() {
                break;
            }
        }
        Some(batch).filter(|batch| !batch.lines.is_empty())
    }
}
