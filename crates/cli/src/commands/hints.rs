//! Hints at the option that would have found an absent word.

use std::time::Duration;

use wordsearch::{Adjacency, Board, Budget, SolverExt};

use crate::{interrupt, terminal};

/// A hint is given only if it is this cheap to learn.
const STEPS: u64 = 200_000;
const TIME: Duration = Duration::from_millis(100);
const MOST_CELLS: usize = 1 << 18;

/// Names the fewest options that would find `word`, which is absent from `board`.
pub(super) fn explain_absence(board: &Board, word: &str) {
    if let Some(options) = options_that_find(board, word) {
        terminal::remark(format_args!("hint: it is found with {options}"));
    }
}

fn options_that_find(board: &Board, word: &str) -> Option<String> {
    if board.cell_count() > MOST_CELLS {
        return None;
    }
    let budget = Budget::unlimited()
        .with_steps(STEPS)
        .with_timeout(TIME)
        .with_cancellation(interrupt::cancellation());
    let finds = |options: &[Loosening]| {
        let looser = options.iter().fold(board.clone(), |board, option| option.apply(board));
        looser != *board
            && wordsearch::Auto::new().find(&looser, word, &mut budget.start()).path().is_some()
    };
    let mut options = vec![Loosening::Case, Loosening::Accents, Loosening::Diagonal];
    if !finds(&options) {
        return None;
    }
    for spare in [Loosening::Diagonal, Loosening::Accents, Loosening::Case] {
        let fewer: Vec<Loosening> =
            options.iter().copied().filter(|&option| option != spare).collect();
        if finds(&fewer) {
            options = fewer;
        }
    }
    Some(options.iter().map(|option| option.flag()).collect::<Vec<_>>().join(" "))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Loosening {
    Case,
    Accents,
    Diagonal,
}

impl Loosening {
    fn apply(self, board: Board) -> Board {
        let folding = board.folding();
        match self {
            Self::Case => board.with_folding(folding.ignore_case(true)),
            Self::Accents => board.with_folding(folding.ignore_accents(true)),
            Self::Diagonal => board.with_adjacency(Adjacency::King),
        }
    }

    fn flag(self) -> &'static str {
        match self {
            Self::Case => "--ignore-case",
            Self::Accents => "--ignore-accents",
            Self::Diagonal => "--diagonal",
        }
    }
}
