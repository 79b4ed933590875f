//! An answer in a results file.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;
use wordsearch::Answer;
use wordsearch_formats::AnswerLine;

/// A list of more words than this is not saved as an answer.
const MOST_WORDS_SAVED: usize = 100_000;

type Saved = Option<Arc<Answer>>;

pub(super) fn is_unsaved(answer: &Saved) -> bool {
    match answer.as_deref() {
        Some(Answer::Words(words)) => words.len() > MOST_WORDS_SAVED,
        answer => answer.is_none(),
    }
}

pub(super) fn serialize<S: Serializer>(answer: &Saved, serializer: S) -> Result<S::Ok, S::Error> {
    let json = answer.as_deref().and_then(AnswerLine::write_answer);
    json.and_then(|json| RawValue::from_string(json).ok()).serialize(serializer)
}

pub(super) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Saved, D::Error> {
    let json = Box::<RawValue>::deserialize(deserializer)?;
    Ok(AnswerLine::read_answer(json.get()).map(Arc::new))
}
