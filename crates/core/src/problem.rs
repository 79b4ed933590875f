//! A board with a question about it, ready to hand to any solver.

use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use crate::spelling::Spelling;
use crate::word::NumberedWord;
use crate::{
    Board, Count, GaveUp, Meter, Outcome, Solver, SolverExt, WordList, WordsFound, solver,
};

/// What is asked about a board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Question {
    /// Is this word on the board?
    Find(String),
    /// How many paths spell this word?
    Count(String),
    /// Which of these words are on the board?
    Words(Arc<WordList>),
}

/// A board and a question.
#[derive(Clone, Debug)]
pub struct Problem {
    board: Board,
    question: Question,
    numbered: OnceLock<NumberedWord>,
}

impl Problem {
    /// A problem that is [prepared](Self::prepare). For a list, the board takes on the list's
    /// folding.
    pub fn new(board: Board, question: Question) -> Self {
        let problem = Self::unprepared(board, question);
        problem.prepare();
        problem
    }

    /// Like [`new`](Self::new), but nothing is turned into symbols until a solver needs them.
    /// This is the quicker way to one answer.
    #[inline(always)]
    pub fn unprepared(board: Board, question: Question) -> Self {
        let board = match &question {
            Question::Find(_) | Question::Count(_) => board,
            Question::Words(list) => board.with_folding(list.folding()),
        };
        Self { board, question, numbered: OnceLock::new() }
    }

    /// Turns the board and the word into symbols, so that timing [`solve`](Self::solve) measures
    /// the solver alone.
    pub fn prepare(&self) {
        self.board.symbols();
        match &self.question {
            Question::Find(word) | Question::Count(word) => {
                self.numbered.get_or_init(|| NumberedWord::new(&self.board, word));
            }
            Question::Words(list) => _ = list.letter_counts(),
        }
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// What is asked about it.
    pub fn question(&self) -> &Question {
        &self.question
    }

    /// Asks `solver`. Afterwards `meter` holds the steps taken and the method used.
    pub fn solve(&self, solver: &dyn Solver, meter: &mut Meter) -> Solution {
        let Self { board, question, numbered } = self;
        let spelling = |text| Spelling { board, text, numbered };
        match question {
            Question::Find(word) => Solution::Find(solver::find(solver, spelling(word), meter)),
            Question::Count(word) => Solution::Count(solver::count(solver, spelling(word), meter)),
            Question::Words(list) => Solution::Words(solver.find_words(board, list, meter)),
        }
    }
}

impl PartialEq for Problem {
    fn eq(&self, other: &Self) -> bool {
        self.board == other.board && self.question == other.question
    }
}

impl Eq for Problem {}

impl Hash for Problem {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.board, &self.question).hash(state);
    }
}

/// All that a solver said in reply to a [`Question`] of the same name.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[must_use]
pub enum Solution {
    /// The path, the reason against one, or neither.
    Find(Outcome),
    /// The number of paths.
    Count(Result<Count, GaveUp>),
    /// The words found, with a path for each.
    Words(WordsFound),
}

impl Solution {
    /// The bare answer, on which all solvers must agree.
    ///
    /// # Errors
    ///
    /// Why the solver gave none.
    pub fn answer(&self) -> Result<Answer, GaveUp> {
        match self {
            Self::Find(Outcome::Found(_)) => Ok(Answer::Present(true)),
            Self::Find(Outcome::Absent(_)) => Ok(Answer::Present(false)),
            Self::Find(Outcome::Undecided(why))
            | Self::Words(WordsFound { gave_up: Some(why), .. }) => Err(*why),
            Self::Count(count) => count.clone().map(Answer::Count),
            Self::Words(found) => {
                Ok(Answer::Words(found.words.iter().map(|found| found.word.clone()).collect()))
            }
        }
    }
}

/// The answer to a [`Question`], without paths or reasons.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Answer {
    /// Whether the word is on the board.
    Present(bool),
    /// The number of paths.
    Count(Count),
    /// The words on the board, each once, sorted by code point.
    Words(Vec<String>),
}
