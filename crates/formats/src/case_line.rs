//! Reading a case from a JSON object.

use std::borrow::Cow;
use std::sync::Arc;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;
use wordsearch_core::{Adjacency, Board, Folding, Question, WordList};

use crate::bounded::{LONG_TEXT, Rows, collect_words};
use crate::case::{Defaults, expectation};
use crate::cursor::Cursor;
use crate::escape::quoted;
use crate::id::Id;
use crate::json::{read_answer, read_object};
use crate::lexer::Lexer;
use crate::limits::{check_bytes, check_word};
use crate::literal::Literal;
use crate::{Case, Params, ReadError, Reading};

const KEYS: [&str; 9] =
    ["board", "word", "id", "expected", "words", "count", "adjacency", "family", "params"];

/// The most keys of one stream that get a note.
const MOST_NOTES: usize = 10;

impl Case {
    /// Reads one case line. Letter case and accents matter.
    ///
    /// ```
    /// let line = r#"{"id":"a","board":["ABCE","SFCS","ADEE"],"word":"SEE","expected":true}"#;
    /// assert_eq!(wordsearch_formats::Case::from_line(line)?.to_line(), line);
    /// # Ok::<(), wordsearch_formats::ReadError>(())
    /// ```
    pub fn from_line(line: &str) -> Result<Self, ReadError> {
        let reading = read(line, 1, Defaults::default(), &mut Vec::new());
        reading.map(|reading| reading.value).map_err(ReadError::unplaced)
    }
}

/// Reads the case that starts on `line`. If no answer is `expected`, each other key that may hold
/// one gets a note, unless it has been `noted`.
#[inline(always)]
pub(crate) fn read(
    text: &str,
    line: usize,
    defaults: Defaults,
    noted: &mut Vec<String>,
) -> Result<Reading<Case>, ReadError> {
    let (text, mut fields) = (text.trim_end().trim_end_matches(','), Fields::default());
    let refuse = |error: ReadError, id| error.about(id).within(line);
    fields.fill(text, defaults.folding).map_err(|error| refuse(error, Id::leading(text)))?;
    let [_, _, id, ..] = fields.raw;
    let value = fields.case(text, defaults).map_err(|error| refuse(error, id.map(Id::read)))?;
    let mut notes = Vec::new();
    for key in fields.stray_answers.iter().filter(|_| value.expected.is_none()) {
        if noted.len() < MOST_NOTES && !noted.iter().any(|earlier| earlier == key) {
            noted.push(key.to_string());
            let fate = "ignored, and not compared; a right answer goes under `expected`";
            notes.push(format!("line {line}: {} was {fate}", quoted(key)));
        }
    }
    Ok(Reading { value, notes })
}

#[derive(Default)]
struct Fields<'a> {
    board: Option<Board>,
    word: Option<Cow<'a, str>>,
    words: Option<WordList>,
    /// For each of the [`KEYS`], a value that was not read on the way: a label, or one that has a
    /// fault or may pass a limit. A huge one never becomes a tree of JSON values.
    raw: [Option<&'a RawValue>; KEYS.len()],
    /// The other keys whose values look like answers.
    stray_answers: Vec<Cow<'a, str>>,
}

impl<'a> Fields<'a> {
    /// Takes the fields of the object in `text`. Filling them in place spares a copy.
    fn fill(&mut self, text: &'a str, folding: Folding) -> Result<(), ReadError> {
        check_bytes(text.len())?;
        let (mut json, mut is_seen, mut repeated) = (Cursor(text), [false; KEYS.len()], None);
        let object = json.sequence(['{', '}'], |json| {
            let key = json.string()?;
            json.mark(':')?;
            let Some(index) = KEYS.iter().position(|&known| known == key) else {
                self.stray_answers.extend(may_be_an_answer(json.value()?).then_some(key));
                return Some(());
            };
            if std::mem::replace(&mut is_seen[index], true) {
                repeated = Some(KEYS[index]);
            }
            let (mut start, is_short) = (*json, text.len() < LONG_TEXT);
            let read = match &*key {
                "board" if is_short => board(json).map(|board| self.board = Some(board)),
                "words" if is_short => words(json, folding).map(|words| self.words = Some(words)),
                "word" => json.string().map(|word| self.word = Some(word)),
                _ => None,
            };
            read.or_else(|| start.value().map(|raw| (self.raw[index], *json) = (raw, start)))
        });
        if object.is_none() || !json.0.is_empty() {
            read_object::<IgnoredAny>(text)?;
            return Err(ReadError::new("bad JSON: a string has half of a surrogate pair"));
        }
        repeated.map_or(Ok(()), |key| Err(ReadError::new(format!("duplicate field `{key}`"))))
    }

    #[inline(always)]
    fn case(&mut self, text: &str, mut defaults: Defaults) -> Result<Case, ReadError> {
        let [board, word, id, expected, words, count, adjacency, family, params] = self.raw;
        let lexer = |raw: &RawValue| Lexer::for_part(text, raw.get());
        if let Some(raw) = board {
            self.board = Some(Literal::new(&mut lexer(raw)).quoted().board()?);
        }
        let board = self.board.take().ok_or_else(|| ReadError::new("the case has no `board`"))?;
        if let Some(name) = field::<String>(adjacency, "adjacency", "a string")? {
            defaults.adjacency = adjacency_named(&name.trim().to_lowercase())?;
        }
        field::<String>(word, "word", "a string")?;
        if let Some(raw) = words {
            self.words = Some(Literal::new(&mut lexer(raw)).quoted().words(defaults.folding)?);
        }
        let question = self.question(field(count, "count", "true or false")?.unwrap_or(false))?;
        let expected = expected.map(|raw| read_answer(&mut lexer(raw))).transpose()?;
        let id = id.map(Id::read);
        Ok(Case {
            id_is_number: id.as_ref().is_some_and(|id| id.is_number),
            id: id.map(|id| id.text),
            family: family.map(|family| Id::read(family).text),
            params: params.map(Params::read).transpose()?.unwrap_or_default(),
            expected: expectation(expected, &question)?,
            problem: defaults.pose(board, question),
        })
    }

    #[inline(always)]
    fn question(&mut self, counts: bool) -> Result<Question, ReadError> {
        match (self.word.take().map(Cow::into_owned), self.words.take()) {
            (Some(word), None) => {
                check_word(&word)?;
                Ok(if counts { Question::Count(word) } else { Question::Find(word) })
            }
            (None, Some(words)) if !counts => Ok(Question::Words(Arc::new(words))),
            (None, Some(_)) => Err(ReadError::new("`count` goes with `word`, not with `words`")),
            (Some(_), Some(_)) => Err(ReadError::new("the case has both `word` and `words`")),
            (None, None) => Err(ReadError::new("the case has no `word` or `words`")),
        }
    }
}

fn board(json: &mut Cursor<'_>) -> Option<Board> {
    let (mut rows, mut tiles) = (Rows::default(), Vec::new());
    json.sequence(['[', ']'], |json| match json.string() {
        Some(row) => rows.push_letters(&row).ok(),
        None => {
            json.sequence(['[', ']'], |json| json.string().map(|tile| tiles.push(tile)))?;
            rows.push(tiles.drain(..).map(Ok)).ok()
        }
    })?;
    rows.finish().ok()
}

fn words(json: &mut Cursor<'_>, folding: Folding) -> Option<WordList> {
    let mut words = Vec::with_capacity(32);
    json.sequence(['[', ']'], |json| json.string().map(|word| words.push(word)))?;
    collect_words(words.iter().map(Ok), folding).ok()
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

fn adjacency_named(name: &str) -> Result<Adjacency, ReadError> {
    let cause = match name {
        "orthogonal" => return Ok(Adjacency::Orthogonal),
        "king" => return Ok(Adjacency::King),
        other => format!("`adjacency` is \"orthogonal\" or \"king\", not {}", quoted(other)),
    };
    Err(ReadError::new(cause))
}

fn may_be_an_answer(value: &RawValue) -> bool {
    let text = value.get().trim_matches('"');
    text.starts_with(|first: char| first == '[' || first.is_ascii_digit())
        || ["true", "false"].iter().any(|answer| text.eq_ignore_ascii_case(answer))
}
