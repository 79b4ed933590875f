//! Case lines: one problem as one line of JSON.

use std::sync::Arc;

use serde_json::{Value, json};
use wordsearch_core::{Adjacency, Answer, Board, Folding, Problem, Question, WordList, letters};

/// A problem with its labels. Solvers see only the problem.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// A name for the case.
    pub id: Option<String>,
    /// The group that it is reported under.
    pub family: Option<String>,
    /// The board and the question.
    pub problem: Problem,
    /// The right answer, if it is known.
    pub expected: Option<Answer>,
}

/// Why a text is not a case.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct CaseError(String);

impl Case {
    /// A case with no labels.
    pub fn new(problem: Problem) -> Self {
        Self { id: None, family: None, problem, expected: None }
    }

    /// Reads one case line.
    pub fn from_line(line: &str) -> Result<Self, CaseError> {
        let fault = |error: &dyn std::fmt::Display| CaseError(error.to_string());
        let strings = |value: &Value| {
            serde_json::from_value::<Vec<String>>(value.clone()).map_err(|e| fault(&e))
        };
        let case: Value = serde_json::from_str(line).map_err(|e| fault(&e))?;
        let rows =
            case["board"].as_array().ok_or_else(|| fault(&"no board"))?.iter().map(|row| match row
                .as_str()
            {
                Some(row) => Ok(letters(row).map(String::from).collect()),
                None => strings(row),
            });
        let board =
            Board::from_tiles(rows.collect::<Result<Vec<_>, _>>()?).map_err(|e| fault(&e))?;
        let adjacency =
            if case["adjacency"] == "king" { Adjacency::King } else { Adjacency::Orthogonal };
        let question = match case["word"].as_str() {
            Some(word) if case["count"] == true => Question::Count(word.into()),
            Some(word) => Question::Find(word.into()),
            None => {
                Question::Words(Arc::new(WordList::new(strings(&case["words"])?, Folding::EXACT)))
            }
        };
        let expected = match &case["expected"] {
            Value::Null => None,
            Value::Bool(present) => Some(Answer::Present(*present)),
            Value::Number(count) => count.as_u64().map(Answer::Count),
            words => Some(Answer::Words(strings(words)?)),
        };
        let label = |key: &str| case[key].as_str().map(String::from);
        let problem = Problem::new(board.with_adjacency(adjacency), question);
        Ok(Self { id: label("id"), family: label("family"), problem, expected })
    }

    /// Writes the case as one line, without a line end.
    pub fn to_line(&self) -> String {
        let board = self.problem.board();
        let rows: Vec<Vec<&str>> = board.tile_rows().map(Iterator::collect).collect();
        let adjacency = if board.adjacency().has_diagonals() { "king" } else { "orthogonal" };
        let mut case =
            json!({ "id": self.id, "family": self.family, "board": rows, "adjacency": adjacency });
        match self.problem.question() {
            Question::Find(word) => case["word"] = json!(word),
            Question::Count(word) => (case["word"], case["count"]) = (json!(word), json!(true)),
            Question::Words(list) => case["words"] = json!(list.iter().collect::<Vec<_>>()),
            _ => {}
        }
        case["expected"] = match &self.expected {
            Some(Answer::Present(present)) => json!(present),
            Some(Answer::Count(count)) => json!(count),
            Some(Answer::Words(words)) => json!(words),
            _ => Value::Null,
        };
        case.to_string()
    }
}
