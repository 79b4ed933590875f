//! The two popular tricks, as a wrapper around any depth-first solver.

use wordsearch_core::{
    About, Board, Count, Meter, OnPath, Reason, Solver, Stop, Symbol, Verdict, Word,
};
use wordsearch_deduce::tables::LetterSupply;

/// Refuses a word when the board has too few of a letter, and otherwise has `S` search from
/// whichever end of the word is rarer on the board.
#[derive(Clone, Copy, Debug, Default)]
pub struct Prune<S>(pub S);

enum Plan {
    Refuse(Reason),
    Forwards,
    Backwards,
}

fn plan(board: &Board, word: Word<'_>) -> Plan {
    let supply = LetterSupply::new(board);
    if let Some(reason) = supply.shortage(word) {
        return Plan::Refuse(reason);
    }
    if last_is_rarer(&supply, &word) { Plan::Backwards } else { Plan::Forwards }
}

pub(crate) fn last_is_rarer(supply: &LetterSupply, word: &[Symbol]) -> bool {
    supply.of(word[word.len() - 1]) < supply.of(word[0])
}

pub(crate) fn reversed(word: Word<'_>) -> Vec<Symbol> {
    word.iter().rev().copied().collect()
}

/// Has `solver` find the word from its last letter, and turns the path round.
pub(crate) fn find_backwards(
    solver: &impl Solver,
    board: &Board,
    word: Word<'_>,
    meter: &mut Meter,
) -> Result<Verdict, Stop> {
    let mut verdict = solver.search_first(board, word.with_symbols(&reversed(word)), meter)?;
    match &mut verdict {
        Verdict::Found(path) => path.reverse(),
        Verdict::Absent(Reason::NoCellLeft { position, .. }) => {
            *position = word.len() - 1 - *position
        }
        Verdict::Absent(_) => {}
    }
    Ok(verdict)
}

impl<S: Solver> Solver for Prune<S> {
    fn about(&self) -> About {
        let inner = self.0.about();
        let name = inner.name().to_owned();
        inner.renamed(
            format!("{name}+prune"),
            format!("{name}, after counting letters, from the rarer end"),
        )
    }

    fn search(
        &self,
        board: &Board,
        word: Word<'_>,
        meter: &mut Meter,
        on_path: &mut OnPath<'_>,
    ) -> Result<(), Stop> {
        match plan(board, word) {
            Plan::Refuse(_) => Ok(()),
            Plan::Forwards => self.0.search(board, word, meter, on_path),
            Plan::Backwards => {
                let mut forwards = Vec::new();
                self.0.search(board, word.with_symbols(&reversed(word)), meter, &mut |path| {
                    forwards.clear();
                    forwards.extend(path.iter().rev());
                    on_path(&forwards)
                })
            }
        }
    }

    fn search_first(
        &self,
        board: &Board,
        word: Word<'_>,
        meter: &mut Meter,
    ) -> Result<Verdict, Stop> {
        match plan(board, word) {
            Plan::Refuse(reason) => Ok(Verdict::Absent(reason)),
            Plan::Forwards => self.0.search_first(board, word, meter),
            Plan::Backwards => find_backwards(&self.0, board, word, meter),
        }
    }

    fn search_count(&self, board: &Board, word: Word<'_>, meter: &mut Meter) -> Result<u64, Stop> {
        Ok(self.search_big_count(board, word, meter)?.to_u64().unwrap_or(u64::MAX))
    }

    fn search_big_count(
        &self,
        board: &Board,
        word: Word<'_>,
        meter: &mut Meter,
    ) -> Result<Count, Stop> {
        match plan(board, word) {
            Plan::Refuse(_) => Ok(Count::ZERO),
            Plan::Forwards => self.0.search_big_count(board, word, meter),
            Plan::Backwards => {
                self.0.search_big_count(board, word.with_symbols(&reversed(word)), meter)
            }
        }
    }
}
