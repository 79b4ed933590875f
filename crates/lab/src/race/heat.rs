//! One case: finding out who answers it and who is right, and then timing those.

use std::time::Duration;

use wordsearch::{Answer, Auto, Cancellation, Problem};

use super::entrant::Entrant;
use crate::reply::{Miss, Reply, brief, describe_mistake};
use crate::report::stats::quantile;
use crate::results::{Evidence, Timing, grouped};

/// Rounds go on until there are this many, unless they have taken as long as the timeout.
const FEWEST_ROUNDS: usize = 5;
/// After that, a solver gets this share of the timeout for more rounds on a case.
const SHARE_FOR_MORE_ROUNDS: f64 = 0.02;
const MOST_ROUNDS: usize = 200;
/// Fewer, since the time that cases spend in the pipes is not counted.
const MOST_OUTSIDE_ROUNDS: usize = 15;
/// A round this many times as long as the quickest was interrupted, and is dropped.
const STALL_FACTOR: f64 = 3.0;
/// Rounds are shared out as if no timeout were longer than this.
const LONGEST_ALLOWANCE: Duration = Duration::from_secs(1);

pub(super) struct Heat {
    /// The case as given, then its other orientations.
    problems: Vec<Problem>,
    /// One for each entrant, in order.
    pub(super) lanes: Vec<Lane>,
}

pub(super) struct Lane {
    pub(super) outcome: Result<Answered, Miss>,
    pub(super) peak_bytes: Option<u64>,
}

pub(super) struct Answered {
    /// The first answer to each orientation. They all agree.
    replies: Vec<Reply>,
    pub(super) evidence: Evidence,
    rounds: Vec<f64>,
    setups: Vec<f64>,
}

impl Heat {
    /// Asks every entrant every orientation once, and judges the answers.
    /// After an interrupt, lanes are missing and the heat must be dropped.
    pub(super) fn qualify(
        problems: Vec<Problem>,
        expected: Option<&Answer>,
        entrants: &mut [Entrant<'_>],
        timeout: Duration,
        interrupt: &Cancellation,
    ) -> Self {
        let lanes = entrants.iter_mut().take_while(|_| !interrupt.is_cancelled()).map(|entrant| {
            let (first, peak_bytes) = entrant.ask_for_memory(&problems[0], timeout);
            let outcome = first.and_then(|first| ask_all(entrant, &problems, &first, timeout));
            Lane { outcome, peak_bytes }
        });
        let mut heat = Self { lanes: lanes.collect(), problems };
        heat.judge(expected, timeout);
        heat
    }

    fn judge(&mut self, expected: Option<&Answer>, timeout: Duration) {
        let answered = self.lanes.iter().filter_map(|lane| lane.outcome.as_ref().ok());
        let replies: Vec<&Reply> = answered.map(|answered| &answered.replies[0]).collect();
        let ruling = match expected {
            Some(expected) => Some((expected.clone(), Evidence::Expected)),
            None => rule(&replies, &self.problems[0], timeout),
        };
        for lane in &mut self.lanes {
            let Ok(answered) = &mut lane.outcome else { continue };
            let Reply { answer, is_proven, .. } = &answered.replies[0];
            let mistake = match &ruling {
                Some((right, evidence)) if right == answer => {
                    answered.evidence = *evidence;
                    continue;
                }
                _ if *is_proven => "found a valid path, so the case's \"expected\" is wrong".into(),
                Some((right, _)) => describe_mistake(answer, right),
                None => format!("answered {}, and as many solvers disagree", brief(answer)),
            };
            lane.outcome = Err(Miss::Wrong(mistake));
        }
    }

    /// Times one more round for the entrant in lane `index`, if it needs one. Says if it did.
    pub(super) fn run_round(
        &mut self,
        index: usize,
        entrant: &mut Entrant<'_>,
        timeout: Duration,
    ) -> bool {
        let outcome = &mut self.lanes[index].outcome;
        let Ok(answered) = outcome else { return false };
        if !answered.needs_a_round(timeout) {
            return false;
        }
        match entrant.time_round(&self.problems, &answered.replies[0].answer, timeout) {
            Ok(seconds) => answered.rounds.push(seconds),
            Err(miss) => *outcome = Err(miss),
        }
        true
    }

    /// Times the set-up of the entrant in lane `index`, if it has had more rounds than those.
    pub(super) fn run_setup(&mut self, index: usize, entrant: &Entrant<'_>, timeout: Duration) {
        if let Ok(answered) = &mut self.lanes[index].outcome
            && answered.setups.len() < answered.rounds.len().max(1)
        {
            answered.setups.extend(entrant.time_setup(&self.problems, timeout));
        }
    }
}

fn ask_all(
    entrant: &mut Entrant<'_>,
    problems: &[Problem],
    first: &Reply,
    timeout: Duration,
) -> Result<Answered, Miss> {
    let mut replies = Vec::new();
    for (turn, problem) in problems.iter().enumerate() {
        let reply = entrant.ask(problem, timeout)?;
        if reply.answer != first.answer {
            let (before, after) = (brief(&first.answer), brief(&reply.answer));
            let when = if turn == 0 { "when asked again" } else { "with the board turned" };
            return Err(Miss::Wrong(format!("answered {before}, and then {after} {when}")));
        }
        replies.push(reply);
    }
    Ok(Answered { replies, evidence: Evidence::Nothing, rounds: Vec::new(), setups: Vec::new() })
}

/// The answer to a case that came without one: by proof, or else by vote.
///
/// Outside solvers vote only if no linked one answers, since several versions of one faulty
/// solution are a usual field.
fn rule(replies: &[&Reply], problem: &Problem, timeout: Duration) -> Option<(Answer, Evidence)> {
    let is_settled = replies.iter().any(|reply| reply.is_proven)
        || replies.iter().any(|reply| reply.is_linked())
            && replies.iter().all(|reply| reply.answer == replies[0].answer);
    let needs_referee = !is_settled && !replies.is_empty();
    let referee =
        needs_referee.then(|| Entrant::Linked(&Auto::new()).ask(problem, timeout).ok()).flatten();
    let all: Vec<&Reply> = replies.iter().copied().chain(&referee).collect();
    if let Some(proven) = all.iter().find(|reply| reply.is_proven) {
        return Some((proven.answer.clone(), Evidence::Path));
    }
    let has_linked = all.iter().any(|reply| reply.is_linked());
    let voters = all.iter().filter(|reply| reply.is_linked() || !has_linked);
    let mut camps = grouped(voters.map(|reply| &reply.answer), |&vote| vote);
    camps.sort_by_key(|(_, voters)| voters.len());
    let (answer, voters) = camps.pop()?;
    let is_shared = all.iter().filter(|reply| reply.answer == *answer).count() > 1;
    let evidence = if is_shared { Evidence::Agreement } else { Evidence::Nothing };
    let is_tied = camps.last().is_some_and(|(_, others)| others.len() == voters.len());
    (!is_tied).then(|| (answer.clone(), evidence))
}

impl Answered {
    fn first_pass_seconds(&self) -> f64 {
        self.replies.iter().map(|reply| reply.seconds).sum()
    }

    fn needs_a_round(&self, timeout: Duration) -> bool {
        let allowance = timeout.min(LONGEST_ALLOWANCE).as_secs_f64();
        // Going by the quickest round, a stall does not cost the rounds that would outvote it.
        let quickest = self.rounds.iter().copied().reduce(f64::min).unwrap_or(0.0);
        let round_seconds = quickest * (self.rounds.len() * self.replies.len()) as f64;
        let spent = if self.rounds.is_empty() { self.first_pass_seconds() } else { round_seconds };
        let is_linked = self.replies[0].is_linked();
        let most_rounds = if is_linked { MOST_ROUNDS } else { MOST_OUTSIDE_ROUNDS };
        match self.rounds.len() {
            ..FEWEST_ROUNDS => spent < allowance,
            rounds => rounds < most_rounds && spent < allowance * SHARE_FOR_MORE_ROUNDS,
        }
    }

    pub(super) fn steps(&self) -> Option<u64> {
        let total: Option<u128> = self.replies.iter().map(|it| it.steps.map(u128::from)).sum();
        Some((total? / self.replies.len() as u128) as u64)
    }

    pub(super) fn timing(&self) -> Timing {
        let mut rounds = self.rounds.clone();
        // The first pass read the clock for every solve, which shows only in quick cases.
        if rounds.len() < FEWEST_ROUNDS {
            rounds.push(self.first_pass_seconds() / self.replies.len() as f64);
        }
        // Other work only ever adds time, so of two middle rounds the quicker is the truer.
        rounds.sort_by(f64::total_cmp);
        let longest_unstalled = (rounds[0] * STALL_FACTOR).max(1e-6);
        rounds.retain(|&round| round <= longest_unstalled);
        let seconds = rounds[(rounds.len() - 1) / 2];
        let [low, high] = [0.25, 0.75].map(|share| quantile(&rounds, share).unwrap_or(seconds));
        Timing {
            seconds,
            low: low.min(seconds),
            high,
            rounds: rounds.len(),
            slowest: self.replies.iter().map(|reply| reply.seconds).fold(0.0, f64::max),
            setup: quantile(&self.setups, 0.5).map(|setup| setup.min(seconds)),
            clock: self.replies[0].clock,
        }
    }
}
