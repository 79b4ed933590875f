//! Plain backtracking as an engine. It cannot pause, so it starts again with more steps.

use wordsearch_bitboard::Bitboard;
use wordsearch_core::{Board, Meter, Solver, Stop, Verdict, Word};
use wordsearch_schedule::Engine;

use crate::prune::find_backwards;

pub(super) struct PlainSearch<'a> {
    board: &'a Board,
    word: Word<'a>,
    /// The steps that the next attempt waits for. Each has half as many again as the last.
    fewest_steps: u64,
    /// One end of a word is often a thousand times easier, so the attempts take them in turn.
    is_backwards: bool,
}

impl<'a> PlainSearch<'a> {
    /// A search that begins from the last letter.
    pub(super) fn engine(board: &'a Board, word: Word<'a>) -> Box<dyn Engine + 'a> {
        Box::new(Self { board, word, fewest_steps: 0, is_backwards: true })
    }
}

impl Engine for PlainSearch<'_> {
    fn method(&self) -> &'static str {
        "bitboard"
    }

    fn resume(&mut self, ration: u64, meter: &mut Meter) -> Result<Option<Verdict>, Stop> {
        if ration < self.fewest_steps {
            return Ok(None);
        }
        let Self { board, word, is_backwards, .. } = *self;
        (self.fewest_steps, self.is_backwards) = (ration.saturating_add(ration / 2), !is_backwards);
        meter.ration(ration, |meter| match is_backwards {
            true => find_backwards(&Bitboard::new(), board, word, meter),
            false => Bitboard::new().search_first(board, word, meter),
        })
    }
}
