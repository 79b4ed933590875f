//! What comes back when a solver, built in or outside, is asked one question.

use serde::{Deserialize, Serialize};
use wordsearch::Answer;
use wordsearch_draw::prose::counted;

/// An answer, and what it cost.
#[derive(Clone, Debug)]
pub struct Reply {
    /// The answer, with a list sorted.
    pub answer: Answer,
    /// Whether a verified path shows that the word is present.
    pub is_proven: bool,
    /// The time that the search took.
    pub seconds: f64,
    /// Who measured that time.
    pub clock: Clock,
    /// The solver's own count of its work.
    pub steps: Option<u64>,
}

/// Who timed a solver.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Clock {
    /// The laboratory, around a call.
    #[default]
    Call,
    /// An outside solver itself.
    Own,
    /// The laboratory, from sending the case to reading the answer.
    RoundTrip,
}

/// Why there is no answer to use. Each text follows the solver's name in a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Miss {
    /// The solver took longer than the timeout.
    TimedOut,
    /// The solver does not take this question.
    Declined(String),
    /// The answer or its path is wrong.
    Wrong(String),
    /// The solver crashed, flooded its output or printed rubbish.
    Failed(String),
}

/// How `answer` differs from `right`.
pub fn describe_mistake(answer: &Answer, right: &Answer) -> String {
    match disputed_word(answer, right) {
        Some((word, true)) => format!("left out \"{word}\", which is on the board"),
        Some((word, false)) => format!("listed \"{word}\", which it should not"),
        None => format!("answered {}, and the answer is {}", brief(answer), brief(right)),
    }
}

/// A word that only one of two lists has, and whether that list is the `right` one.
pub(crate) fn disputed_word<'a>(
    answer: &'a Answer,
    right: &'a Answer,
) -> Option<(&'a String, bool)> {
    let (Answer::Words(listed), Answer::Words(right)) = (answer, right) else { return None };
    let left_out = first_missing(right, listed).map(|word| (word, true));
    left_out.or_else(|| Some((first_missing(listed, right)?, false)))
}

/// The first of `words` that the sorted `others` lack.
pub fn first_missing<'a>(words: &'a [String], others: &[String]) -> Option<&'a String> {
    words.iter().find(|word| others.binary_search(word).is_err())
}

/// Such as "true" or "3 words".
pub fn brief(answer: &Answer) -> String {
    match answer {
        Answer::Present(present) => present.to_string(),
        Answer::Words(words) => counted(words.len(), "word"),
        Answer::Count(count) => count.to_string(),
        other => format!("{other:?}"),
    }
}
