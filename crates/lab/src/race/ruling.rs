//! Deciding a case's right answer. A verified path outranks `expected`, which outranks a vote.

use std::sync::Arc;

use wordsearch::{Answer, Problem};

use super::runner::Runner;
use crate::groups::{distinct, grouped};
use crate::results::Evidence;
use wordsearch_judge::reply::first_missing;

/// What the referee may spend on looking for a path that `expected` denies: under a millisecond.
const STEPS_TO_DOUBT_EXPECTED: u64 = 100_000;

#[derive(Clone)]
pub(super) struct Vote {
    pub(super) answer: Arc<Answer>,
    /// Whether every word that the answer calls present has a verified path.
    pub(super) has_paths: bool,
    /// The code that did the work. Votes from one engine count once.
    pub(super) engine: String,
    pub(super) is_linked: bool,
}

impl Vote {
    /// Whether this has a path for a word that `answer` calls absent.
    fn refutes(&self, answer: &Answer) -> bool {
        self.has_paths
            && match (&*self.answer, answer) {
                (Answer::Words(found), Answer::Words(listed)) => {
                    first_missing(found, listed).is_some()
                }
                (ours, theirs) => ours != theirs,
            }
    }
}

pub(super) struct Ruling {
    /// `None` if there is no answer, or if the vote is tied.
    pub(super) right: Option<(Answer, Evidence)>,
    pub(super) refutes_expected: bool,
}

impl Ruling {
    pub(super) fn new(
        mut votes: Vec<Vote>,
        expected: Option<&Answer>,
        problem: &Problem,
        referee: &mut Runner<'_>,
    ) -> Self {
        let mut consult =
            |steps| referee.ask_within(problem, steps).ok().map(|it| referee.vote(problem, it));
        if let Some(expected) = expected {
            let is_refuted = |votes: &[Vote]| votes.iter().any(|vote| vote.refutes(expected));
            // With no rival to find the path, a solver that never finds one would pass.
            let can_be_refuted = matches!(expected, Answer::Present(false) | Answer::Words(_));
            if can_be_refuted && !is_refuted(&votes) {
                votes.extend(consult(STEPS_TO_DOUBT_EXPECTED));
            }
            if !is_refuted(&votes) {
                let right = Some((expected.clone(), Evidence::Expected));
                return Self { right, refutes_expected: false };
            }
        }
        if !votes.is_empty() && !is_settled(&votes) {
            votes.extend(consult(u64::MAX));
        }
        Self { right: count(&votes), refutes_expected: expected.is_some() }
    }
}

fn proof(votes: &[Vote]) -> Option<&Vote> {
    votes.iter().find(|vote| vote.has_paths && *vote.answer == Answer::Present(true))
}

fn is_settled(votes: &[Vote]) -> bool {
    let is_unanimous = votes.iter().all(|vote| vote.answer == votes[0].answer);
    proof(votes).is_some() || (is_unanimous && votes.iter().any(|vote| vote.is_linked))
}

/// The answer that a path proves, or else the one that most engines give.
///
/// Outside solvers vote only if no linked one answers, since several versions of one faulty
/// solution are a usual field.
fn count(votes: &[Vote]) -> Option<(Answer, Evidence)> {
    if proof(votes).is_some() {
        return Some((Answer::Present(true), Evidence::Path));
    }
    let has_linked = votes.iter().any(|vote| vote.is_linked);
    let engines = |answer: &Answer, counts: &dyn Fn(&Vote) -> bool| {
        let supporters = votes.iter().filter(|vote| *vote.answer == *answer && counts(vote));
        distinct(supporters.map(|vote| (&vote.engine, vote.is_linked))).len()
    };
    let answers = grouped(votes, |vote| &*vote.answer).into_keys();
    let mut camps: Vec<(usize, &Answer)> = answers
        .filter(|answer| !votes.iter().any(|vote| vote.refutes(answer)))
        .map(|answer| (engines(answer, &|vote| vote.is_linked || !has_linked), answer))
        .collect();
    camps.sort_by_key(|&(size, _)| size);
    let (size, answer) = camps.pop()?;
    let is_shared = engines(answer, &|_| true) > 1;
    let evidence = if is_shared { Evidence::Agreement } else { Evidence::Nothing };
    let is_tied = camps.last().is_some_and(|&(next, _)| next == size);
    (!is_tied).then(|| (answer.clone(), evidence))
}
