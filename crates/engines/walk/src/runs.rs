//! Cutting a word into runs, whose cells can be shifted along without misspelling it.

use std::ops::{Deref, Range};

use wordsearch_core::Symbol;

/// Two letters that take turns behave like one letter, once there are this many.
const SHORTEST_ALTERNATION: usize = 6;

/// A stretch of one letter, or of two that alternate.
#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub(crate) positions: Range<usize>,
    /// The least shift that keeps each cell's letter, and the colours of the runs beside it.
    pub(crate) period: usize,
}

#[derive(Debug)]
pub(crate) struct Runs {
    runs: Vec<Run>,
    run_at: Vec<u32>,
}

impl Runs {
    pub(crate) fn new(word: &[Symbol], has_colours: bool) -> Self {
        let (mut runs, mut run_at) = (Vec::new(), Vec::with_capacity(word.len()));
        while run_at.len() < word.len() {
            let (start, rest) = (run_at.len(), &word[run_at.len()..]);
            let repeating = |period| {
                (period..rest.len()).find(|&at| rest[at] != rest[at - period]).unwrap_or(rest.len())
            };
            let (length, period) = match repeating(1) {
                1 if repeating(2) >= SHORTEST_ALTERNATION => (repeating(2), 2),
                length => (length, if has_colours && length < word.len() { 2 } else { 1 }),
            };
            run_at.resize(start + length, runs.len() as u32);
            runs.push(Run { positions: start..start + length, period });
        }
        Self { runs, run_at }
    }

    /// The fraction of the word that lies more than a few letters into a run.
    pub(crate) fn fraction_in_long_runs(&self) -> f32 {
        self.iter().map(|run| run.positions.len().saturating_sub(4)).sum::<usize>() as f32
            / self.run_at.len() as f32
    }

    #[inline]
    pub(crate) fn containing(&self, position: usize) -> usize {
        self.run_at[position] as usize
    }
}

impl Deref for Runs {
    type Target = [Run];

    fn deref(&self) -> &[Run] {
        &self.runs
    }
}

#[cfg(test)]
mod tests {
    use wordsearch_core::Board;

    use super::*;

    #[test]
    fn alternations_are_runs_of_period_two() {
        let text = Board::from_rows(["aaabcbcbcbab"]).unwrap();
        let runs = Runs::new(text.symbols(), false);
        let cut: Vec<_> = runs.iter().map(|run| (run.positions.clone(), run.period)).collect();
        assert_eq!(cut, [(0..3, 1), (3..10, 2), (10..11, 1), (11..12, 1)]);
        assert_eq!(runs.containing(9), 1);
    }
}
