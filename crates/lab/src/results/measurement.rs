//! What is known about one solver on one case, which is also a line of a results file.
//!
//! Every later release must read what is written, so fields may be added with a default, but never
//! renamed, removed or given another meaning.

use std::ops::Not;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use wordsearch::{About, Answer};
use wordsearch_formats::Params;
use wordsearch_judge::reply::Clock;

use super::{CaseFacts, EntrantFacts, answer};
use crate::groups::{Names, distinct, grouped};
use crate::workloads::group_of;

/// One solver on one case, from [`Results::measurements`](crate::Results::measurements).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Measurement {
    pub(crate) run: String,
    /// What reports call the entrant. No two entrants of one `Results` share it.
    pub(crate) solver: String,
    /// The same without the seed. Entrants that share it are one row of a ranking.
    #[serde(skip)]
    pub(crate) pooled_label: String,
    /// It has no name in a line from release 0.1.
    #[serde(default)]
    pub(crate) entrant: Arc<EntrantFacts>,
    pub(crate) outside: bool,
    #[serde(flatten)]
    pub(crate) case: Arc<CaseFacts>,
    pub(crate) status: CaseStatus,
    #[serde(default, with = "answer", skip_serializing_if = "answer::is_unsaved")]
    pub(crate) answer: Option<Arc<Answer>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) detail: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) method: Option<String>,
    /// With no answer: twice the timeout, or twice the time that the step limit took.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) penalty: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) time: Option<Timing>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) checked_by: Option<Evidence>,
    pub(crate) steps: Option<u64>,
    pub(crate) peak_bytes: Option<u64>,
    /// For a timeout, the logarithm of the steps that the whole search is estimated to need.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) log10_steps_needed: Option<f64>,
    /// With no answer: the orientation that was missed, where 0 is the board as given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) missed_orientation: Option<usize>,
    /// Whether a verified path showed the case's `expected` to be wrong.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) refutes_expected: bool,
    /// Whether the board was too large to be asked in the run's other orientations.
    #[serde(rename = "unturned", default, skip_serializing_if = "Not::not")]
    pub(crate) is_unturned: bool,
}

impl Measurement {
    /// What reports call the entrant: the solver's name, and any settings that set it apart.
    pub fn solver(&self) -> &str {
        &self.solver
    }

    /// The solver's name alone.
    pub fn solver_name(&self) -> &str {
        &self.entrant.name
    }

    /// The names of the rules of deduction, and of the engines, that were switched off.
    pub fn rules_off(&self) -> impl Iterator<Item = &str> {
        self.entrant.without.iter().map(String::as_str)
    }

    /// The other settings that the solver declares, and that it was given.
    pub fn settings(&self) -> &Params {
        &self.entrant.settings
    }

    /// The most steps for one solve, if there was such a limit.
    pub fn max_steps(&self) -> Option<u64> {
        self.entrant.max_steps
    }

    /// The method that answered the case as it was given, or that was at work when the search
    /// ended. Only a linked solver that has several methods has one.
    pub fn method(&self) -> Option<&str> {
        self.method.as_deref()
    }

    /// The seed of the solver's randomised methods.
    pub fn seed(&self) -> u64 {
        self.entrant.seed
    }

    /// The threads that one search could use.
    pub fn threads(&self) -> usize {
        self.entrant.threads
    }

    /// The limit for one solve, if there was one.
    pub fn timeout(&self) -> Option<Duration> {
        Duration::try_from_secs_f64(self.entrant.timeout?).ok()
    }

    /// Whether the board and any list were built off the clock.
    pub fn is_prepared(&self) -> bool {
        !self.entrant.from_text
    }

    /// The case's `id`, or its place in the race, such as `case 3`.
    pub fn id(&self) -> &str {
        &self.case.id
    }

    /// The case's `family`.
    pub fn family(&self) -> Option<&str> {
        self.case.family.as_deref()
    }

    /// Whether the case is of the family `name`, or of a built-in one in the group `name`, which
    /// is `everyday` or `hard`. Every case is in `all`.
    pub fn is_in_family(&self, name: &str) -> bool {
        [Some("all"), self.family(), group_of(self.family())].contains(&Some(name))
    }

    /// The case's `params`.
    pub fn params(&self) -> &Params {
        &self.case.params
    }

    /// The rows of the board.
    pub fn rows(&self) -> usize {
        self.case.rows
    }

    /// The columns of the board.
    pub fn columns(&self) -> usize {
        self.case.columns
    }

    /// The letters in the word, or `None` for a list.
    pub fn length(&self) -> Option<usize> {
        self.case.length
    }

    /// How it ended.
    pub fn status(&self) -> CaseStatus {
        self.status
    }

    /// Why the solver declined or failed, or what was wrong with its answer.
    pub fn detail(&self) -> Option<&str> {
        self.detail.as_deref()
    }

    /// What the solver answered, rightly or not. Files from release 0.1 do not have it.
    pub fn answer(&self) -> Option<&Answer> {
        self.answer.as_deref()
    }

    /// What showed the answer to be right.
    pub fn checked_by(&self) -> Option<Evidence> {
        self.checked_by
    }

    /// The time of one solve, if the answer was right and in time.
    pub fn seconds(&self) -> Option<f64> {
        // An outside solver's clock may be too coarse to see a case at all.
        self.timing().map(|timing| timing.seconds.max(1e-9))
    }

    /// The lower and the upper quartile of the rounds that [`seconds`](Self::seconds) is from.
    pub fn quartiles(&self) -> Option<(f64, f64)> {
        self.timing().map(|timing| (timing.low, timing.high))
    }

    /// The part of [`seconds`](Self::seconds) before the first step.
    pub fn setup_seconds(&self) -> Option<f64> {
        self.timing()?.setup
    }

    /// The steps of one solve, or for a timeout the steps taken until then.
    pub fn steps(&self) -> Option<u64> {
        self.steps
    }

    /// The most heap that the search held, on all its threads.
    pub fn peak_bytes(&self) -> Option<u64> {
        self.peak_bytes
    }

    /// The library's solver that this is, if it is one.
    pub(crate) fn built_in(&self) -> Option<About> {
        Some(wordsearch::solver(&self.entrant.name).ok().filter(|_| !self.outside)?.about())
    }

    /// The time of a right answer.
    pub(crate) fn timing(&self) -> Option<&Timing> {
        self.time.as_ref().filter(|_| self.status == CaseStatus::Answered)
    }

    /// The limit that a timeout ran into.
    pub(crate) fn missed_limit(&self) -> Option<f64> {
        Some(self.penalty.filter(|_| self.status == CaseStatus::TimedOut)?.max(1e-9) / 2.0)
    }

    /// The time of a right answer, or else the time for which a timeout ran.
    pub(crate) fn seconds_spent(&self) -> Option<f64> {
        self.seconds().or(self.missed_limit())
    }

    pub(crate) fn is_fault(&self) -> bool {
        matches!(self.status, CaseStatus::Wrong | CaseStatus::Failed)
    }
}

/// The fingerprints of the cases among `results`.
pub(crate) fn cases_of<'a>(results: &[&'a Measurement]) -> Names<'a> {
    distinct(results.iter().map(|result| &result.case.fingerprint))
}

/// The solvers among `results`, with their seeds pooled.
pub(crate) fn solvers_of<'a>(results: &[&'a Measurement]) -> Names<'a> {
    distinct(results.iter().map(|result| &result.pooled_label))
}

pub(crate) fn by_case<'a>(results: &[&'a Measurement]) -> Vec<Vec<&'a Measurement>> {
    grouped(results.iter().copied(), |result| &result.case.fingerprint)
}

/// How a solver's attempt at a case ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum CaseStatus {
    /// Rightly, and in time in every orientation.
    #[default]
    Answered,
    /// Out of time, or of steps.
    TimedOut,
    /// The solver does not take such a question or size.
    Declined,
    /// With a wrong answer or a bad path.
    Wrong,
    /// With a crash, a flood of output or rubbish.
    Failed,
}

impl CaseStatus {
    pub(crate) const ALL: [Self; 5] =
        [Self::Answered, Self::TimedOut, Self::Declined, Self::Wrong, Self::Failed];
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
    /// The seconds that a fixed piece of work took meanwhile.
    #[serde(rename = "yardstick", default, skip_serializing_if = "Option::is_none")]
    pub(crate) reference_seconds: Option<f64>,
}

impl Timing {
    /// Half the interquartile range as a share, in logarithms so that one stall weighs little.
    pub(crate) fn spread(&self) -> Option<f64> {
        (self.rounds > 1).then(|| (self.high.max(1e-9) / self.low.max(1e-9)).ln() / 2.0)
    }
}

/// What showed an answer to be right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Evidence {
    /// It is the case's `expected`.
    Expected,
    /// A verified path.
    Path,
    /// Another engine gave the same answer.
    Agreement,
    /// Only one engine answered, and nothing could confirm it.
    Nothing,
}
