//! Case lines: one problem as one line of JSON.

use std::borrow::Cow;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::json;
use serde_json::value::RawValue;
use wordsearch_core::{Adjacency, Answer, Board, Folding, Problem, Question, letters};

use crate::case_fields::Fields;
use crate::escape::quoted;
use crate::id::Id;
use crate::json::{AnswerJson, read_answer};
use crate::lexer::Lexer;
use crate::limits::{check_bytes, check_word};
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
        Problem::unprepared(
            board.with_adjacency(self.adjacency).with_folding(self.folding),
            question,
        )
    }
}

#[derive(Serialize)]
struct Outgoing<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Box<RawValue>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    family: Option<&'a str>,
    #[serde(skip_serializing_if = "Params::is_empty")]
    params: &'a Params,
    board: Vec<Row<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    adjacency: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    word: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    words: Option<Vec<&'a str>>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    count: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    expected: Option<AnswerJson<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Row<'a> {
    Letters(String),
    Tiles(Vec<&'a str>),
}

impl Case {
    /// A case with no labels.
    pub fn new(problem: Problem) -> Self {
        Self {
            id: None,
            family: None,
            params: Params::new(),
            problem,
            expected: None,
            id_is_number: false,
        }
    }

    /// Reads one case line. Letter case and accents matter.
    ///
    /// ```
    /// let line = r#"{"id":"a","board":["ABCE","SFCS","ADEE"],"word":"SEE","expected":true}"#;
    /// assert_eq!(wordsearch_formats::Case::from_line(line)?.to_line(), line);
    /// # Ok::<(), wordsearch_formats::ReadError>(())
    /// ```
    pub fn from_line(line: &str) -> Result<Self, ReadError> {
        Self::from_json(line, Defaults::default(), |_| {}).map_err(ReadError::unplaced)
    }

    /// If no answer is `expected`, each unknown key that may hold one goes to `on_stray_answer`.
    #[inline(always)]
    pub(crate) fn from_json(
        text: &str,
        defaults: Defaults,
        mut on_stray_answer: impl FnMut(&str),
    ) -> Result<Self, ReadError> {
        check_bytes(text.len())?;
        let mut fields = Fields::default();
        fields.fill(text, defaults.folding).map_err(|error| error.about(Id::leading(text)))?;
        for (key, value) in &fields.others {
            if fields.expected.is_none() && may_be_an_answer(value) {
                on_stray_answer(key);
            }
        }
        fields.case(text, defaults).map_err(|error| error.about(fields.id.map(Id::read)))
    }

    /// Writes the case as one line, without a line end. The line does not record any folding.
    pub fn to_line(&self) -> String {
        let (board, question) = (self.problem.board(), self.problem.question());
        let line = Outgoing {
            id: Id::write(self.id.as_deref(), self.id_is_number),
            family: self.family.as_deref(),
            params: &self.params,
            board: board.tile_rows().map(|row| Row::new(row.collect())).collect(),
            adjacency: board.adjacency().has_diagonals().then_some("king"),
            word: match question {
                Question::Find(word) | Question::Count(word) => Some(word),
                _ => None,
            },
            words: match question {
                Question::Words(list) => Some(list.iter().collect()),
                _ => None,
            },
            count: matches!(question, Question::Count(_)),
            expected: self.expected.as_ref().and_then(AnswerJson::new),
        };
        serde_json::to_string(&line).expect("a case has only strings, numbers and lists")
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

fn may_be_an_answer(value: &RawValue) -> bool {
    let text = value.get().trim_matches('"');
    text.starts_with(|first: char| first == '[' || first.is_ascii_digit())
        || ["true", "false"].iter().any(|answer| text.eq_ignore_ascii_case(answer))
}

/// Refuses an expected answer that is not of the kind that the question asks for.
pub(crate) fn check_kind(expected: Option<&Answer>, question: &Question) -> Result<(), ReadError> {
    let wanted = match (question, expected) {
        (_, None)
        | (Question::Find(_), Some(Answer::Present(_)))
        | (Question::Count(_), Some(Answer::Count(_)))
        | (Question::Words(_), Some(Answer::Words(_))) => return Ok(()),
        (Question::Find(_), _) => "true or false",
        (Question::Count(_), _) => "a number",
        _ => "a list of words",
    };
    Err(ReadError::new(format!("the expected answer to this question must be {wanted}")))
}

impl<'a> Row<'a> {
    /// Tiles are joined only if they come apart again the same way.
    fn new(tiles: Vec<&'a str>) -> Self {
        let joined = tiles.concat();
        if letters(&joined).eq(tiles.iter().copied()) {
            Self::Letters(joined)
        } else {
            Self::Tiles(tiles)
        }
    }
}

impl Fields<'_> {
    #[inline(always)]
    fn case(&mut self, text: &str, defaults: Defaults) -> Result<Case, ReadError> {
        let board =
            self.board.take().ok_or_else(|| ReadError::new("the case has no `board`"))??;
        let name = field::<String>(self.adjacency, "adjacency", "a string")?
            .map(|name| name.trim().to_lowercase());
        let adjacency = match name.as_deref() {
            None => defaults.adjacency,
            Some("orthogonal") => Adjacency::Orthogonal,
            Some("king") => Adjacency::King,
            Some(other) => {
                let cause =
                    format!("`adjacency` is \"orthogonal\" or \"king\", not {}", quoted(other));
                return Err(ReadError::new(cause));
            }
        };
        let question = self.question()?;
        let params = self.params.map(Params::read).transpose()?.unwrap_or_default();
        let expected = self.expected.map(|raw| read_answer(&mut Lexer::for_part(text, raw.get())));
        let expected = expected.transpose()?;
        check_kind(expected.as_ref(), &question)?;
        let id = self.id.map(Id::read);
        Ok(Case {
            id_is_number: id.as_ref().is_some_and(|id| id.is_number),
            id: id.map(|id| id.text),
            family: self.family.map(|family| Id::read(family).text),
            params,
            problem: Defaults { adjacency, ..defaults }.pose(board, question),
            expected,
        })
    }

    #[inline(always)]
    fn question(&mut self) -> Result<Question, ReadError> {
        field::<String>(self.odd_word, "word", "a string")?;
        let counts = field(self.count, "count", "true or false")?.unwrap_or(false);
        match (self.word.take().map(Cow::into_owned), self.words.take()) {
            (Some(word), None) => {
                check_word(&word)?;
                Ok(if counts { Question::Count(word) } else { Question::Find(word) })
            }
            (None, Some(words)) if !counts => Ok(Question::Words(Arc::new(words?))),
            (None, Some(_)) => Err(ReadError::new("`count` goes with `word`, not with `words`")),
            (Some(_), Some(_)) => Err(ReadError::new("the case has both `word` and `words`")),
            (None, None) => Err(ReadError::new("the case has no `word` or `words`")),
        }
    }
}

#[inline(always)]
fn field<'a, T: Deserialize<'a>>(
    raw: Option<&'a RawValue>,
    name: &str,
    wanted: &str,
) -> Result<Option<T>, ReadError> {
    let Some(raw) = raw.map(RawValue::get) else { return Ok(None) };
    serde_json::from_str(raw)
        .map_err(|_| ReadError::new(format!("`{name}` must be {wanted}, not {}", quoted(raw))))
}
