//! Deciding a case's right answer. A verified path outranks `expected`, which outranks a vote.

use wordsearch::{Answer, Board, GaveUp, Meter, OnPath, Solver, Stop, Word};

use super::request::Request;
use super::results::Evidence;
use super::runner::{Purpose, Runner, Vote};
use crate::groups::distinct;

/// What the fallback solver may spend on looking for a path that `expected` denies: under a millisecond.
const STEPS_TO_DOUBT_EXPECTED: u64 = 100_000;

pub(super) struct RightAnswer {
    /// `None` if there is no answer, or if the vote is tied.
    pub(super) answer: Option<(Answer, Evidence)>,
    pub(super) refutes_expected: bool,
}

impl RightAnswer {
    pub(super) fn new(
        mut votes: Vec<Vote>,
        expected: Option<&Answer>,
        request: &Request,
        fallback: &mut Runner<'_>,
    ) -> Self {
        let mut consult = |steps| {
            let (reply, effort) = fallback.ask(request, Purpose::AnswerWithin(steps));
            Some(fallback.vote(&request.problem, reply.ok()?, effort))
        };
        if let Some(expected) = expected {
            let is_refuted = |votes: &[Vote]| votes.iter().any(|vote| vote.refutes(expected));
            // With no rival to find the path, a solver that never finds one would pass.
            let can_be_refuted = matches!(expected, Answer::Present(false) | Answer::Words(_));
            if can_be_refuted && !is_refuted(&votes) {
                votes.extend(consult(STEPS_TO_DOUBT_EXPECTED));
            }
            if !is_refuted(&votes) {
                let answer = Some((expected.clone(), Evidence::Expected));
                return Self { answer, refutes_expected: false };
            }
        }
        if !votes.is_empty() && !is_settled(&votes) {
            votes.extend(consult(u64::MAX));
        }
        // Such as a word with a letter that the board lacks: the same code answered for them all.
        let is_agreed = votes.len() > 1 && votes.iter().all(|vote| vote.answer == votes[0].answer);
        if is_agreed && request.problem.solve(&Idle, &mut fallback.meter()).answer().is_ok() {
            votes
                .iter_mut()
                .filter(|vote| vote.is_linked)
                .for_each(|vote| vote.engine = "core".into());
        }
        Self { answer: count(&votes), refutes_expected: expected.is_some() }
    }
}

/// A solver that never answers. What is answered all the same was answered by `core`.
struct Idle;

impl Solver for Idle {
    fn search(&self, _: &Board, _: Word, meter: &mut Meter, _: &mut OnPath) -> Result<(), Stop> {
        Err(meter.give_up(GaveUp::Cancelled))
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
/// solution are often raced.
fn count(votes: &[Vote]) -> Option<(Answer, Evidence)> {
    if proof(votes).is_some() {
        return Some((Answer::Present(true), Evidence::Path));
    }
    let has_linked = votes.iter().any(|vote| vote.is_linked);
    let engines = |answer: &Answer, counts: &dyn Fn(&Vote) -> bool| {
        let supporters = votes.iter().filter(|vote| *vote.answer == *answer && counts(vote));
        distinct(supporters.map(|vote| format!("{} {}", vote.is_linked, vote.engine))).len()
    };
    let possible = votes.iter().filter(|cast| !votes.iter().any(|vote| vote.refutes(&cast.answer)));
    let counted = possible
        .map(|cast| (engines(&cast.answer, &|vote| vote.is_linked || !has_linked), &*cast.answer));
    let counted: Vec<(usize, &Answer)> = counted.collect();
    let &(most, answer) = counted.iter().max_by_key(|&&(count, _)| count)?;
    let is_shared = engines(answer, &|_| true) > 1;
    let evidence = if is_shared { Evidence::Agreement } else { Evidence::Nothing };
    let is_tied = counted.iter().any(|&(count, other)| count == most && other != answer);
    (!is_tied).then(|| (answer.clone(), evidence))
}
