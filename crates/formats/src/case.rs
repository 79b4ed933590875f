//! A case, and how it is written.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use serde_json::json;
use serde_json::value::to_raw_value;
use wordsearch_core::{Adjacency, Answer, Board, Folding, Problem, Question, letters};

use crate::id::Id;
use crate::json::{AnswerJson, add};
use crate::{Params, ReadError};

/// A problem with its labels. Solvers see only the problem.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// A name for the case.
    pub id: Option<String>,
    /// The group that it is reported under.
    pub family: Option<String>,
    /// What an experiment varied to make it.
    pub params: Params,
    /// The board and the question.
    pub problem: Problem,
    /// The right answer, if it is known.
    pub expected: Option<Answer>,
    pub(crate) id_is_number: bool,
}

/// The moves and the folding of cases that do not state their own.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Defaults {
    pub(crate) adjacency: Adjacency,
    pub(crate) folding: Folding,
}

impl Defaults {
    #[inline(always)]
    pub(crate) fn pose(self, board: Board, question: Question) -> Problem {
        let board = board.with_adjacency(self.adjacency).with_folding(self.folding);
        Problem::unprepared(board, question)
    }
}

impl Case {
    /// A case with no labels.
    pub fn new(problem: Problem) -> Self {
        let params = Params::new();
        Self { id: None, family: None, params, problem, expected: None, id_is_number: false }
    }

    /// Writes the case as one line, without a line end. The line does not record any folding.
    pub fn to_line(&self) -> String {
        serde_json::to_string(self).expect("a case has only strings, numbers and lists")
    }

    /// The problem as LeetCode's test-case box takes it: the board, then the word or the list.
    pub fn to_judge_lines(&self) -> String {
        let rows = Vec::from_iter(self.problem.board().tile_rows().map(Vec::from_iter));
        let question = match self.problem.question() {
            Question::Words(list) => json!(Vec::from_iter(list.iter())),
            Question::Find(word) | Question::Count(word) => json!(word),
            _ => json!(null),
        };
        format!("{}\n{question}", serde_json::to_string(&rows).expect("tiles are strings"))
    }
}

/// The object of a case line, for `serde_json`.
impl Serialize for Case {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (board, question) = (self.problem.board(), self.problem.question());
        let rows = board.tile_rows().map(Vec::from_iter).flat_map(|tiles| match tiles.concat() {
            // Tiles are joined only if they come apart again the same way.
            joined if letters(&joined).eq(tiles.iter().copied()) => to_raw_value(&joined),
            _ => to_raw_value(&tiles),
        });
        let mut keys = serializer.serialize_map(None)?;
        add(&mut keys, "id", &Id::write(self.id.as_deref(), self.id_is_number))?;
        add(&mut keys, "family", &self.family)?;
        add(&mut keys, "params", &(!self.params.is_empty()).then_some(&self.params))?;
        keys.serialize_entry("board", &Vec::from_iter(rows))?;
        add(&mut keys, "adjacency", &board.adjacency().has_diagonals().then_some("king"))?;
        match question {
            Question::Find(word) | Question::Count(word) => keys.serialize_entry("word", word)?,
            Question::Words(list) => keys.serialize_entry("words", &Vec::from_iter(list.iter()))?,
            _ => {}
        }
        add(&mut keys, "count", &matches!(question, Question::Count(_)).then_some(true))?;
        add(&mut keys, "expected", &self.expected.as_ref().map(AnswerJson))?;
        keys.end()
    }
}

/// An expected `answer` without repeats. It must be of the kind that the `question` asks for.
#[inline]
pub(crate) fn expectation(
    mut answer: Option<Answer>,
    question: &Question,
) -> Result<Option<Answer>, ReadError> {
    let wanted = match (question, &mut answer) {
        (_, None)
        | (Question::Find(_), Some(Answer::Present(_)))
        | (Question::Count(_), Some(Answer::Count(_))) => return Ok(answer),
        (Question::Words(_), Some(Answer::Words(words))) => {
            words.dedup();
            return Ok(answer);
        }
        (Question::Find(_), _) => "true or false",
        (Question::Count(_), _) => "a number",
        _ => "a list of words",
    };
    Err(ReadError::new(format!("the expected answer to this question must be {wanted}")))
}
