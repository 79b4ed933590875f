//! An answer in a results file.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;
use wordsearch::Answer;

/// A list of more words than this is not saved as an answer.
const MOST_WORDS_SAVED: usize = 100_000;

type Saved = Option<Arc<Answer>>;

/// An answer as JSON. A count has all its digits.
pub(crate) fn answer_json(answer: &Answer) -> Option<String> {
    match answer {
        Answer::Present(is_present) => Some(is_present.to_string()),
        Answer::Words(words) => serde_json::to_string(words).ok(),
        Answer::Count(count) => Some(count.to_string()),
        _ => None,
    }
}

pub(super) fn is_unsaved(answer: &Saved) -> bool {
    let is_long =
        |answer| matches!(answer, &Answer::Words(ref all) if all.len() > MOST_WORDS_SAVED);
    answer.as_deref().is_none_or(is_long)
}

pub(super) fn serialize<S: Serializer>(answer: &Saved, serializer: S) -> Result<S::Ok, S::Error> {
    let json = answer.as_deref().and_then(answer_json);
    json.and_then(|json| RawValue::from_string(json).ok()).serialize(serializer)
}

pub(super) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Saved, D::Error> {
    let json = Box::<RawValue>::deserialize(deserializer)?;
    let answer = match json.get() {
        list if list.starts_with('[') => serde_json::from_str(list).ok().map(Answer::Words),
        truth @ ("true" | "false") => Some(Answer::Present(truth == "true")),
        count => count.parse().ok().map(Answer::Count),
    };
    Ok(answer.map(Arc::new))
}
