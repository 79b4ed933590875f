//! Deciding a case's right answer. A verified path outranks `expected`, which outranks a vote.

use std::collections::HashSet;
use std::sync::Arc;

use itertools::Itertools;
use wordsearch::{Answer, Board, GaveUp, Meter, OnPath, Problem, Question, Solver, Stop, Word};
use wordsearch_judge::reply::{Reply, first_missing};

use super::request::Request;
use super::runner::{Effort, Runner};
use crate::results::Evidence;

/// What the fallback solver may spend on looking for a path that `expected` denies: under a millisecond.
const STEPS_TO_DOUBT_EXPECTED: u64 = 100_000;

/// Gives the solver that is asked when the entrants leave a doubt, with at most so many steps.
pub(super) type Fallback<'a> = &'a dyn Fn(u64) -> Runner<'a>;

/// A runner's answer to a case as it was given.
#[derive(Clone)]
pub(super) struct Vote {
    pub(super) answer: Arc<Answer>,
    /// Whether every word that the answer calls present has a verified path.
    pub(super) has_paths: bool,
    /// The code that did the work. Votes from one engine count once.
    engine: String,
    is_linked: bool,
}

impl Vote {
    pub(super) fn new(runner: &Runner, problem: &Problem, reply: Reply, effort: Effort) -> Self {
        let (answer, is_linked) = (Arc::new(reply.answer), !runner.is_outside());
        let has_paths = reply.is_proven || (is_linked && lists_only_asked_words(problem, &answer));
        let engine = effort.engine.unwrap_or(&runner.facts.name).into();
        Self { answer, has_paths, engine, is_linked }
    }

    /// Whether this has a path for a word that `answer` calls absent.
    fn refutes(&self, answer: &Answer) -> bool {
        match (&*self.answer, answer) {
            _ if !self.has_paths => false,
            (Answer::Words(found), Answer::Words(listed)) => first_missing(found, listed).is_some(),
            (ours, theirs) => ours != theirs,
        }
    }
}

/// Whether `answer` is a list of words that are all in the problem's list.
fn lists_only_asked_words(problem: &Problem, answer: &Answer) -> bool {
    let (Question::Words(asked), Answer::Words(found)) = (problem.question(), answer) else {
        return false;
    };
    let mut strangers: HashSet<&str> = found.iter().map(String::as_str).collect();
    asked.iter().for_each(|word| _ = strangers.remove(word));
    strangers.is_empty()
}

/// The right answer, unless there is none or the vote is tied, and whether it refutes `expected`.
pub(super) fn decide(
    mut votes: Vec<Vote>,
    expected: Option<&Answer>,
    request: &Request,
    fallback: Fallback,
) -> (Option<(Answer, Evidence)>, bool) {
    let consult = |mut runner: Runner| {
        let (reply, effort) = runner.ask(request, false);
        Some(Vote::new(&runner, &request.problem, reply.ok()?, effort))
    };
    if let Some(expected) = expected {
        let is_refuted = |votes: &[Vote]| votes.iter().any(|vote| vote.refutes(expected));
        // With no rival to find the path, a solver that never finds one would pass.
        if matches!(expected, Answer::Present(false) | Answer::Words(_)) && !is_refuted(&votes) {
            votes.extend(consult(fallback(STEPS_TO_DOUBT_EXPECTED)));
        }
        if !is_refuted(&votes) {
            return (Some((expected.clone(), Evidence::Expected)), false);
        }
    }
    let is_proven = |votes: &[Vote]| {
        votes.iter().any(|vote| vote.has_paths && *vote.answer == Answer::Present(true))
    };
    let is_unanimous = |votes: &[Vote]| votes.iter().all(|vote| vote.answer == votes[0].answer);
    let is_settled = is_unanimous(&votes) && votes.iter().any(|vote| vote.is_linked);
    if !votes.is_empty() && !is_proven(&votes) && !is_settled {
        votes.extend(consult(fallback(u64::MAX)));
    }
    if is_proven(&votes) {
        return (Some((Answer::Present(true), Evidence::Path)), expected.is_some());
    }
    // Such as a word with a letter that the board lacks: the same code answered for them all.
    let by_core = || request.problem.solve(&Idle, &mut fallback(u64::MAX).meter()).answer().is_ok();
    if votes.len() > 1 && is_unanimous(&votes) && by_core() {
        votes.iter_mut().filter(|vote| vote.is_linked).for_each(|vote| vote.engine = "core".into());
    }
    (count(&votes), expected.is_some())
}

/// A solver that never answers. What is answered all the same was answered by `core`.
struct Idle;

impl Solver for Idle {
    fn search(&self, _: &Board, _: Word, meter: &mut Meter, _: &mut OnPath) -> Result<(), Stop> {
        Err(meter.give_up(GaveUp::Cancelled))
    }
}

/// The answer that most engines give.
///
/// Outside solvers vote only if no linked one answers, since several versions of one faulty
/// solution are often raced.
fn count(votes: &[Vote]) -> Option<(Answer, Evidence)> {
    let has_linked = votes.iter().any(|vote| vote.is_linked);
    let engines = |answer: &Answer, with_outside: bool| {
        let supporters = votes.iter().filter(|vote| *vote.answer == *answer);
        let counted = supporters.filter(|vote| vote.is_linked || with_outside);
        counted.unique_by(|vote| (vote.is_linked, &vote.engine)).count()
    };
    let answers = votes.iter().map(|vote| &*vote.answer);
    let possible = answers.filter(|answer| !votes.iter().any(|vote| vote.refutes(answer)));
    let leaders = possible.max_set_by_key(|answer| engines(answer, !has_linked));
    let answer = leaders.into_iter().all_equal_value().ok()?;
    let evidence = if engines(answer, true) > 1 { Evidence::Agreement } else { Evidence::Nothing };
    Some((answer.clone(), evidence))
}
