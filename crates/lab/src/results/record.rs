//! The lines of a results file. Every later release must read what is written here, so fields
//! may be added with a default, but never renamed, removed or given another meaning.

use serde::{Deserialize, Serialize};
use wordsearch::{Problem, Question, letters};

use crate::reply::Clock;

/// The conditions of one run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Run {
    /// Ties measurements to their run when files are joined.
    pub(crate) run: String,
    /// Seconds since 1970.
    pub(crate) started: u64,
    pub(crate) cpu: String,
    pub(crate) system: String,
    pub(crate) compiler: String,
    pub(crate) profile: String,
    pub(crate) release: String,
    pub(crate) commit: String,
    pub(crate) seed: u64,
    pub(crate) timeout: Option<f64>,
    pub(crate) orientations: usize,
}

/// One solver on one case.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Measurement {
    pub(crate) run: String,
    pub(crate) solver: String,
    pub(crate) outside: bool,
    #[serde(flatten)]
    pub(crate) case: CaseFacts,
    pub(crate) status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) detail: Option<String>,
    /// The seconds that stand in for a time when there is no answer: twice the timeout.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) penalty: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) time: Option<Timing>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) checked_by: Option<Evidence>,
    pub(crate) steps: Option<u64>,
    pub(crate) peak_bytes: Option<u64>,
}

impl Measurement {
    /// The time of a right answer.
    pub(crate) fn timing(&self) -> Option<&Timing> {
        self.time.as_ref().filter(|_| self.status == Status::Answered)
    }

    pub(crate) fn seconds(&self) -> Option<f64> {
        // An outside solver's clock may be too coarse to see a case at all.
        self.timing().map(|timing| timing.seconds.max(1e-9))
    }

    /// The time, or the penalty for having none.
    pub(crate) fn charged_seconds(&self) -> Option<f64> {
        self.seconds().or(self.penalty)
    }

    pub(crate) fn is_fault(&self) -> bool {
        matches!(self.status, Status::Wrong | Status::Failed)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Status {
    Answered,
    TimedOut,
    Declined,
    Wrong,
    Failed,
}

/// Seconds for one solve. A round is the mean over the orientations.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Timing {
    /// The median round.
    pub(crate) seconds: f64,
    /// The lower quartile of the rounds, and the upper.
    pub(crate) low: f64,
    pub(crate) high: f64,
    pub(crate) rounds: usize,
    /// The slowest orientation, once.
    pub(crate) slowest: f64,
    /// The part of `seconds` before the first step.
    pub(crate) setup: Option<f64>,
    pub(crate) clock: Clock,
}

/// What showed an answer to be right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Evidence {
    Expected,
    Path,
    Agreement,
    /// Only one solver answered, and nothing could confirm it.
    Nothing,
}

pub(crate) fn word_length(problem: &Problem) -> Option<usize> {
    match problem.question() {
        Question::Find(word) | Question::Count(word) => Some(letters(word).count()),
        _ => None,
    }
}

/// FNV-1a over the labels and the problem. Saved files depend on this staying as it is.
pub(crate) fn fingerprint(case: &wordsearch_formats::Case) -> u64 {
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
