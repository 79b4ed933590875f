//! What results keep of a case.

use std::ops::Not;

use indexmap::IndexMap;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use wordsearch::{Problem, Question, letters};
use wordsearch_formats::{Case, Params, excerpt};

/// A case line is kept up to this many bytes, so that a page can repeat the case.
const LONGEST_KEPT_LINE: usize = 16 << 10;
/// What an excerpt keeps of a board's side, of a list, and of the letters of a tile and a word.
const EXCERPT_SIDE: usize = 32;
const EXCERPT_WORDS: usize = 20;
const EXCERPT_TILE: usize = 4;
const EXCERPT_WORD: usize = 300;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct CaseFacts {
    /// The same for the same labelled problem in any run.
    #[serde(rename = "case")]
    pub(crate) fingerprint: String,
    pub(crate) id: String,
    pub(crate) family: Option<String>,
    pub(crate) rows: usize,
    pub(crate) columns: usize,
    /// The letters in the word, or none for a list.
    pub(crate) length: Option<usize>,
    #[serde(default, skip_serializing_if = "Params::is_empty", deserialize_with = "as_params")]
    pub(crate) params: Params,
    /// Not known in files from release 0.1.
    pub(crate) question: Option<QuestionKind>,
    #[serde(rename = "diagonal", default, skip_serializing_if = "Not::not")]
    pub(crate) has_diagonals: bool,
    #[serde(rename = "ignore_case", default, skip_serializing_if = "Not::not")]
    pub(crate) ignores_case: bool,
    #[serde(rename = "ignore_accents", default, skip_serializing_if = "Not::not")]
    pub(crate) ignores_accents: bool,
    /// The case line without its labels, if it is short. It is saved once for each case.
    #[serde(rename = "problem", default, skip_serializing, deserialize_with = "as_json")]
    pub(crate) line: Option<String>,
    /// Otherwise, in the same form, a corner of the board and the start of the word or the list.
    #[serde(default, skip_serializing, deserialize_with = "as_json")]
    pub(crate) excerpt: Option<String>,
}

/// `Params` reads only text, and the fields of a flattened struct have been parsed already.
fn as_params<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Params, D::Error> {
    let json = serde_json::to_string(&IndexMap::<String, Value>::deserialize(deserializer)?);
    json.and_then(|json| serde_json::from_str(&json)).map_err(serde::de::Error::custom)
}

fn as_json<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    Ok(Option::<Value>::deserialize(deserializer)?.map(|value| value.to_string()))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum QuestionKind {
    Find,
    Count,
    Words,
}

impl CaseFacts {
    /// The facts of `case`, which is the `number`th of its race.
    pub(crate) fn new(case: &Case, fingerprint: u64, number: usize) -> Self {
        let (board, line) = (case.problem.board(), short_line(&case.problem));
        let (question, word) = match case.problem.question() {
            Question::Find(word) => (Some(QuestionKind::Find), Some(word)),
            Question::Count(word) => (Some(QuestionKind::Count), Some(word)),
            Question::Words(_) => (Some(QuestionKind::Words), None),
            _ => (None, None),
        };
        Self {
            fingerprint: format!("{fingerprint:016x}"),
            id: case.id.clone().unwrap_or_else(|| format!("case {number}")),
            family: case.family.clone(),
            rows: board.rows(),
            columns: board.columns(),
            length: word.map(|word| letters(word).count()),
            params: case.params.clone(),
            question,
            has_diagonals: board.adjacency().has_diagonals(),
            ignores_case: board.folding().ignores_case(),
            ignores_accents: board.folding().ignores_accents(),
            excerpt: line.is_none().then(|| excerpt_line(&case.problem)),
            line,
        }
    }

    /// The rows, columns and length, as the params of a case that has none of its own.
    pub(crate) fn dimensions(&self) -> Params {
        let mut params = Params::new();
        params.set("rows", self.rows);
        params.set("columns", self.columns);
        self.length.into_iter().for_each(|length| params.set("length", length));
        params
    }
}

fn short_line(problem: &Problem) -> Option<String> {
    let words = match problem.question() {
        Question::Words(list) => list.len(),
        _ => 1,
    };
    let may_be_short = problem.board().cell_count() + words <= LONGEST_KEPT_LINE;
    let line = may_be_short.then(|| Case::new(problem.clone()).to_line());
    line.filter(|line| line.len() <= LONGEST_KEPT_LINE)
}

fn excerpt_line(problem: &Problem) -> String {
    let corner = problem.board().tile_rows().take(EXCERPT_SIDE).map(|row| row.take(EXCERPT_SIDE));
    let rows = corner.map(|row| Value::from_iter(row.map(|tile| excerpt(tile, EXCERPT_TILE))));
    let (key, words) = match problem.question() {
        Question::Words(list) => {
            let words = list.iter().take(EXCERPT_WORDS).map(|word| excerpt(word, EXCERPT_SIDE));
            let more = (list.len() > EXCERPT_WORDS).then(|| "…".into());
            ("words", Vec::from_iter(words.chain(more)).into())
        }
        Question::Find(word) | Question::Count(word) => {
            ("word", excerpt(word, EXCERPT_WORD).into())
        }
        _ => ("word", Value::Null),
    };
    Value::from_iter([("board", Value::from_iter(rows)), (key, words)]).to_string()
}

/// FNV-1a over the labels and the problem. Saved files depend on this staying as it is.
pub(crate) fn fingerprint(case: &Case) -> u64 {
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    let mut add = |text: &str| {
        // No UTF-8 text holds 0xff, so it separates the pieces.
        for byte in text.bytes().chain([0xff]) {
            hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    };
    let (board, folding) = (case.problem.board(), case.problem.board().folding());
    let rules =
        [board.adjacency().has_diagonals(), folding.ignores_case(), folding.ignores_accents()];
    add(case.id.as_deref().unwrap_or_default());
    add(case.family.as_deref().unwrap_or_default());
    add(&format!("{} {}", board.rows(), board.columns()));
    rules.iter().for_each(|rule| add(&rule.to_string()));
    board.tile_rows().flatten().for_each(&mut add);
    match case.problem.question() {
        Question::Find(word) => ["find", word].into_iter().for_each(add),
        Question::Count(word) => ["count", word].into_iter().for_each(add),
        Question::Words(list) => ["words"].into_iter().chain(list.iter()).for_each(add),
        _ => {}
    }
    hash
}

#[cfg(test)]
mod tests {
    use wordsearch_formats::Case;

    #[test]
    fn fingerprints_stay_as_saved_files_have_them() {
        let case = Case::from_line(r#"{"id":"a","board":["ab","cd"],"word":"abd"}"#).unwrap();
        assert_eq!(super::fingerprint(&case), 2_730_581_194_941_298_483);
    }
}
