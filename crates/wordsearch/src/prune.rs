//! The two popular tricks, as a wrapper around any depth-first solver.

use wordsearch_core::{About, Board, Meter, OnPath, Reason, Solver, Stop, Symbol, Verdict, Word};

/// Refuses a word when the board has too few of a letter, and otherwise has `S` search from
/// whichever end of the word is rarer on the board.
#[derive(Clone, Copy, Debug, Default)]
pub struct Prune<S>(pub S);

enum Plan {
    Refuse(Reason),
    Forwards,
    Backwards(Vec<Symbol>),
}

fn plan(board: &Board, word: Word<'_>) -> Plan {
    let mut supply = vec![0_isize; word.symbol_limit()];
    board.symbols().iter().for_each(|symbol| supply[symbol.index()] += 1);
    let last_is_rarer = supply[word[word.len() - 1].index()] < supply[word[0].index()];
    for &symbol in word.iter() {
        supply[symbol.index()] -= 1;
        if supply[symbol.index()] < 0 {
            let occurrences =
                |symbols: &[Symbol]| symbols.iter().filter(|&&other| other == symbol).count();
            return Plan::Refuse(Reason::TooFewLetters {
                letter: word.text_of(symbol).to_owned(),
                needed: occurrences(&word),
                available: occurrences(board.symbols()),
            });
        }
    }
    if last_is_rarer {
        Plan::Backwards(word.iter().rev().copied().collect())
    } else {
        Plan::Forwards
    }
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
            Plan::Backwards(reversed) => {
                let mut forwards = Vec::new();
                self.0.search(board, word.with_symbols(&reversed), meter, &mut |path| {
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
            Plan::Backwards(reversed) => {
                let mut verdict =
                    self.0.search_first(board, word.with_symbols(&reversed), meter)?;
                if let Verdict::Found(path) = &mut verdict {
                    path.reverse();
                }
                Ok(verdict)
            }
        }
    }

    fn search_count(&self, board: &Board, word: Word<'_>, meter: &mut Meter) -> Result<u64, Stop> {
        match plan(board, word) {
            Plan::Refuse(_) => Ok(0),
            Plan::Forwards => self.0.search_count(board, word, meter),
            Plan::Backwards(reversed) => {
                self.0.search_count(board, word.with_symbols(&reversed), meter)
            }
        }
    }
}
