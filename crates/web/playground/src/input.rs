//! What the editor holds, read by the program's own readers.

use std::collections::HashSet;
use std::fmt::Display;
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

impl Input {
    fn folding(&self) -> Folding {
        Folding::EXACT.ignore_case(self.ignore_case).ignore_accents(self.ignore_accents)
    }

    /// The board in its box, and the whole problem if that holds one.
    fn content(&self, notes: &mut Vec<String>) -> Result<(Board, Option<Case>), Refusal> {
        let adjacency = if self.diagonal { Adjacency::King } else { Adjacency::Orthogonal };
        let mut cases = Cases::new(self.board.as_bytes())
            .with_adjacency(adjacency)
            .with_folding(self.folding());
        // Text above a problem is one fault, and the problem comes after it.
        let mut case = cases.next();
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
                Ok((case.value.problem.board().clone(), Some(case.value)))
            }
            (_, Ok(board)) => {
                notes.extend(board.notes);
                Ok((board.value.with_adjacency(adjacency).with_folding(self.folding()), None))
            }
            (Some(Err(error)), Err(other)) if other.remedy() == Some(Remedy::Cases) => {
                Err(Refusal::new("board", error))
            }
            (_, Err(error)) => Err(Refusal::new("board", error)),
        }
    }

    /// What the editor shows of the board's box, as `pages/playground/engine.js` describes it.
    pub(crate) fn outline(&self) -> Result<Value, Refusal> {
        let (board, case) = self.content(&mut Vec::new())?;
        let tiles = (board.cell_count() <= MOST_EDITED_CELLS)
            .then(|| Vec::from_iter(board.tile_rows().map(Vec::from_iter)));
        let sought = match case.as_ref().map(|case| case.problem.question()) {
            Some(Question::Words(list)) => json!(Vec::from_iter(list.iter())),
            Some(Question::Find(word) | Question::Count(word)) => json!(word),
            _ => Value::Null,
        };
        Ok(json!({"tiles": tiles, "sought": sought, "diagonal": board.adjacency().has_diagonals()}))
    }

    /// The problem. What its reader should be told is added to `notes`.
    pub(crate) fn read(&self, notes: &mut Vec<String>) -> Result<Case, Refusal> {
        let case = match self.content(notes)? {
            (_, Some(case)) => case,
            (board, None) => Case::new(Problem::new(board, self.question(notes)?)),
        };
        case.problem.prepare();
        notes.extend(note_on_case(&case.problem).filter(|_| !self.ignore_case));
        Ok(case)
    }

    /// One word, bare or as a JSON string. Anything with separators or brackets is a list.
    fn question(&self, notes: &mut Vec<String>) -> Result<Question, Refusal> {
        let (text, refuse) = (self.words.trim(), |error| Refusal::new("words", error));
        let is_bare = !text.contains(|c: char| c.is_whitespace() || ",;[".contains(c));
        let word = match serde_json::from_str::<String>(text) {
            Ok(word) => word,
            _ if text.is_empty() => return Err(Refusal::new("words", "type a word, or a list")),
            _ if is_bare => text.to_owned(),
            _ => {
                let list = read_word_list(&self.words, self.folding()).map_err(refuse)?;
                notes.extend(list.notes);
                return Ok(Question::Words(list.value.into()));
            }
        };
        limits::check_word(&word).map_err(refuse)?;
        Ok(Question::Find(word))
    }

    /// Those with rules switched off are kept in `room`.
    pub(crate) fn solvers<'a>(
        &self,
        room: &'a mut Vec<Option<Box<dyn Solver>>>,
    ) -> Result<Vec<&'a dyn Solver>, Refusal> {
        if self.solvers.is_empty() {
            return Err(Refusal::new("solvers", "choose a solver"));
        }
        let named = self.solvers.iter().map(|name| wordsearch::solver(name));
        let named =
            named.collect::<Result<Vec<_>, _>>().map_err(|why| Refusal::new("solvers", why))?;
        for solver in &named {
            let differs = !self.without.is_empty() && solver.about().setting("without").is_some();
            let configured = differs.then(|| solver.configured("without", &self.without.join("+")));
            room.push(configured.transpose().map_err(|error| Refusal::new("rules", error))?);
        }
        Ok(room.iter().zip(named).map(|(own, named)| own.as_deref().unwrap_or(named)).collect())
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
