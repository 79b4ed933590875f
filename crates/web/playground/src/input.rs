//! What the editor holds, read by the program's own readers.

use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use wordsearch::{About, Adjacency, Budget, Folding, Problem, Question, Solver, SolverExt};
use wordsearch_formats::{Case, Cases, Remedy, limits, read_board, read_word_list};

/// A larger board is edited only as text.
const MOST_EDITED_CELLS: usize = 900;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Input {
    /// A board, or a whole problem.
    board: String,
    /// A word, or a list.
    words: String,
    solvers: Vec<String>,
    diagonal: bool,
    ignore_case: bool,
    ignore_accents: bool,
    /// The rules of deduction that are off.
    without: Vec<String>,
    seconds: f64,
}

/// Why the input cannot be searched.
#[derive(Serialize)]
pub(crate) struct Refusal {
    /// The field at fault, or nothing.
    field: &'static str,
    message: String,
}

impl Refusal {
    pub(crate) fn new(field: &'static str, message: impl Display) -> Self {
        Self { field, message: message.to_string() }
    }
}

pub(crate) struct Reading {
    pub(crate) case: Case,
    pub(crate) notes: Vec<String>,
    /// Whether the board's field held a whole problem.
    is_pasted: bool,
}

pub(crate) enum Chosen {
    Standard(&'static dyn Solver),
    Configured(Box<dyn Solver>),
}

impl Chosen {
    pub(crate) fn as_solver(&self) -> &dyn Solver {
        match self {
            Self::Standard(solver) => *solver,
            Self::Configured(solver) => &**solver,
        }
    }

    pub(crate) fn about(&self) -> About {
        self.as_solver().about()
    }
}

impl Input {
    pub(crate) fn read(&self) -> Result<Reading, Refusal> {
        let adjacency = if self.diagonal { Adjacency::King } else { Adjacency::Orthogonal };
        let folding =
            Folding::EXACT.ignore_case(self.ignore_case).ignore_accents(self.ignore_accents);
        let as_board = read_board(&self.board, None);
        let mut cases =
            Cases::new(self.board.as_bytes()).with_adjacency(adjacency).with_folding(folding);
        let board = match (cases.next(), as_board) {
            (Some(Ok(first)), _) => {
                let mut notes = first.notes;
                notes.extend(cases.next().map(|_| "only the first problem was read".to_owned()));
                return Ok(Reading { case: first.value, notes, is_pasted: true });
            }
            (_, Ok(board)) => board,
            (Some(Err(error)), Err(other)) if other.remedy() == Some(Remedy::Cases) => {
                return Err(Refusal::new("board", error));
            }
            (_, Err(error)) => return Err(Refusal::new("board", error)),
        };
        let (question, more_notes) = self.question(folding)?;
        let problem =
            Problem::new(board.value.with_adjacency(adjacency).with_folding(folding), question);
        Ok(Reading {
            case: Case::new(problem),
            notes: [board.notes, more_notes].concat(),
            is_pasted: false,
        })
    }

    /// One word, bare or as a JSON string. Anything with separators or brackets is a list.
    fn question(&self, folding: Folding) -> Result<(Question, Vec<String>), Refusal> {
        let (text, refuse) = (self.words.trim(), |error| Refusal::new("words", error));
        let word = match serde_json::from_str::<String>(text) {
            Ok(word) => word,
            Err(_) if text.is_empty() => {
                return Err(Refusal::new("words", "type a word, or a list"));
            }
            Err(_) if !text.contains(|c: char| c.is_whitespace() || ",;[".contains(c)) => {
                text.to_owned()
            }
            Err(_) => {
                let list = read_word_list(&self.words, folding).map_err(refuse)?;
                return Ok((Question::Words(Arc::new(list.value)), list.notes));
            }
        };
        limits::check_word(&word).map_err(refuse)?;
        Ok((Question::Find(word), Vec::new()))
    }

    pub(crate) fn solvers(&self) -> Result<Vec<Chosen>, Refusal> {
        if self.solvers.is_empty() {
            return Err(Refusal::new("solvers", "choose a solver"));
        }
        let choose = |name: &String| {
            let solver =
                wordsearch::solver(name).map_err(|error| Refusal::new("solvers", error))?;
            if self.without.is_empty() || solver.about().setting("without").is_none() {
                return Ok(Chosen::Standard(solver));
            }
            let configured = solver.configured("without", &self.without.join("+"));
            configured.map(Chosen::Configured).map_err(|error| Refusal::new("rules", error))
        };
        self.solvers.iter().map(choose).collect()
    }

    pub(crate) fn budget(&self) -> Result<Budget, Refusal> {
        let timeout = Duration::try_from_secs_f64(self.seconds);
        Ok(Budget::unlimited().with_timeout(timeout.map_err(|error| Refusal::new("rules", error))?))
    }
}

impl Reading {
    /// What the editor's cells show, and for a pasted problem what belongs in its other fields.
    pub(crate) fn fields(&self) -> Value {
        let board = self.case.problem.board();
        let tiles = (board.cell_count() <= MOST_EDITED_CELLS)
            .then(|| Vec::from_iter(board.tile_rows().map(Vec::from_iter)));
        let pasted = self.is_pasted.then(|| {
            let words = match self.case.problem.question() {
                Question::Words(list) => json!(Vec::from_iter(list.iter())),
                Question::Find(word) => json!(word),
                _ => Value::Null,
            };
            json!({"words": words.to_string(), "diagonal": board.adjacency().has_diagonals()})
        });
        json!({"tiles": tiles, "pasted": pasted})
    }
}
