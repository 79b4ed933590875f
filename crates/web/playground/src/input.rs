//! What the editor holds, read by the program's own readers.

use std::collections::HashSet;
use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use wordsearch::{Adjacency, Board, Budget, Folding, Problem, Question, Solver, SolverExt};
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
    pub(crate) solvers: Vec<String>,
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

/// A value, with what its reader should be told.
pub(crate) struct Noted<T> {
    pub(crate) value: T,
    pub(crate) notes: Vec<String>,
}

/// What the board's box holds.
enum Content {
    Board(Board),
    Problem(Box<Case>),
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
}

impl Input {
    fn folding(&self) -> Folding {
        Folding::EXACT.ignore_case(self.ignore_case).ignore_accents(self.ignore_accents)
    }

    fn content(&self) -> Result<Noted<Content>, Refusal> {
        let adjacency = if self.diagonal { Adjacency::King } else { Adjacency::Orthogonal };
        let mut cases = Cases::new(self.board.as_bytes())
            .with_adjacency(adjacency)
            .with_folding(self.folding());
        // Text above a problem is one fault, and the problem comes after it.
        let (mut case, mut notes) = (cases.next(), Vec::new());
        if let Some(Err(fault)) = &case
            && let Some(Ok(next)) = cases.next()
        {
            notes.push(format!("the text from line {} is passed over", fault.line().unwrap_or(1)));
            case = Some(Ok(next));
        }
        match (case, read_board(&self.board, None)) {
            (Some(Ok(case)), _) => {
                notes.extend(case.notes);
                notes.extend(cases.next().map(|_| "only the first problem was read".to_owned()));
                Ok(Noted { value: Content::Problem(Box::new(case.value)), notes })
            }
            (_, Ok(board)) => {
                let value = board.value.with_adjacency(adjacency).with_folding(self.folding());
                Ok(Noted { value: Content::Board(value), notes: board.notes })
            }
            (Some(Err(error)), Err(other)) if other.remedy() == Some(Remedy::Cases) => {
                Err(Refusal::new("board", error))
            }
            (_, Err(error)) => Err(Refusal::new("board", error)),
        }
    }

    /// What the editor shows of the board's box, as `pages/playground/engine.js` describes it.
    pub(crate) fn outline(&self) -> Result<Value, Refusal> {
        let content = self.content()?.value;
        let (board, question) = match &content {
            Content::Board(board) => (board, None),
            Content::Problem(case) => (case.problem.board(), Some(case.problem.question())),
        };
        let tiles = (board.cell_count() <= MOST_EDITED_CELLS)
            .then(|| Vec::from_iter(board.tile_rows().map(Vec::from_iter)));
        let sought = match question {
            Some(Question::Words(list)) => json!(Vec::from_iter(list.iter())),
            Some(Question::Find(word) | Question::Count(word)) => json!(word),
            _ => Value::Null,
        };
        Ok(json!({"tiles": tiles, "sought": sought, "diagonal": board.adjacency().has_diagonals()}))
    }

    pub(crate) fn read(&self) -> Result<Noted<Case>, Refusal> {
        let Noted { value, mut notes } = self.content()?;
        let case = match value {
            Content::Problem(case) => *case,
            Content::Board(board) => {
                let question = self.question()?;
                notes.extend(question.notes);
                Case::new(Problem::new(board, question.value))
            }
        };
        case.problem.prepare();
        notes.extend(note_on_case(&case.problem).filter(|_| !self.ignore_case));
        Ok(Noted { value: case, notes })
    }

    /// One word, bare or as a JSON string. Anything with separators or brackets is a list.
    fn question(&self) -> Result<Noted<Question>, Refusal> {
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
                let list = read_word_list(&self.words, self.folding()).map_err(refuse)?;
                return Ok(Noted {
                    value: Question::Words(Arc::new(list.value)),
                    notes: list.notes,
                });
            }
        };
        limits::check_word(&word).map_err(refuse)?;
        Ok(Noted { value: Question::Find(word), notes: Vec::new() })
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

/// Names a letter that is sought, and that the board has only in the other case.
fn note_on_case(problem: &Problem) -> Option<String> {
    let held = HashSet::<char>::from_iter(problem.board().symbol_texts().flat_map(str::chars));
    let words = match problem.question() {
        Question::Words(list) => list.iter().collect(),
        Question::Find(word) => vec![&**word],
        _ => Vec::new(),
    };
    let mut lacking = words.into_iter().flat_map(str::chars).filter(|own| !held.contains(own));
    lacking.find_map(|own| {
        let other = own.to_lowercase().chain(own.to_uppercase()).find(|one| held.contains(one))?;
        Some(format!("the board has “{other}” but no “{own}”, and Ignore case is off under Rules"))
    })
}
