//! One case: finding out who answers it and who is right, and then timing those.

use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use wordsearch::{Answer, GaveUp, Problem};
use wordsearch_judge::reply::{Clock, Miss, brief, describe_mistake};

use super::request::Request;
use super::right_answer::{Fallback, Vote, decide};
use super::runner::{Effort, Runner};
use crate::results::{CaseStatus, Measurement, Timing};
use crate::stats::quantile;

/// Rounds go on until there are this many, unless they have taken as long as the timeout.
const FEWEST_ROUNDS: usize = 5;
/// After that, a solver gets this share of the timeout for more rounds on a case.
const SHARE_FOR_MORE_ROUNDS: f64 = 0.02;
const MOST_ROUNDS: usize = 200;
/// A large race shares this many rounds among its cases, whose number does the averaging.
const ROUNDS_FOR_ALL_CASES: usize = 200_000;
/// Fewer, since the time that cases spend in the pipes is not counted.
const MOST_OUTSIDE_ROUNDS: usize = 15;
/// A round this many times as long as the quickest was interrupted, and is dropped.
const STALL_FACTOR: f64 = 3.0;
/// Rounds are shared out as if no timeout were longer than this.
const LONGEST_ALLOWANCE: Duration = Duration::from_secs(1);

/// One runner on one case.
#[derive(Default)]
pub(super) struct Trial {
    /// The case as given, then its other orientations.
    requests: Rc<[Request]>,
    /// All that is known so far, but the time.
    pub(super) result: Measurement,
    /// What the runner said about the case as given, right or wrong.
    vote: Option<Vote>,
    /// The seconds of the first answer to each orientation.
    first_pass: Vec<f64>,
    clock: Clock,
    rounds: Vec<f64>,
    setups: Vec<f64>,
}

impl Trial {
    /// Asks the runner every orientation once. `earlier` are the other trials of the case so far.
    pub(super) fn new(runner: &mut Runner, requests: &Rc<[Request]>, earlier: &[Self]) -> Self {
        let (reply, mut effort) = runner.ask(&requests[0], true);
        let result = Measurement {
            entrant: Arc::clone(&runner.facts),
            outside: runner.is_outside(),
            method: effort.method.map(String::from),
            peak_bytes: effort.peak_bytes,
            ..Measurement::default()
        };
        let mut trial = Self { requests: Rc::clone(requests), result, ..Self::default() };
        let outcome = reply.and_then(|reply| {
            let mut vote = Vote::new(runner, &requests[0].problem, reply, effort);
            // A long list is held once, however many runners give it.
            let mut answers = earlier.iter().filter_map(|other| Some(&other.vote.as_ref()?.answer));
            vote.answer = answers.find(|&one| *one == vote.answer).cloned().unwrap_or(vote.answer);
            trial.result.answer = Some(Arc::clone(&trial.vote.insert(vote).answer));
            trial.ask_all(runner, &mut effort)
        });
        if let Err(miss) = outcome {
            trial.end(miss, trial.first_pass.len(), effort);
        }
        trial
    }

    /// Leaves the effort of the `last` orientation that was asked.
    fn ask_all(&mut self, runner: &mut Runner, last: &mut Effort) -> Result<(), Miss> {
        let mut steps = Some(0);
        for (turn, request) in self.requests.iter().enumerate() {
            let (reply, effort) = runner.ask(request, false);
            *last = effort;
            let reply = reply?;
            if let Some(first) = self.answer().filter(|&first| *first != reply.answer) {
                let (before, after) = (brief(first), brief(&reply.answer));
                let when = if turn == 0 { "when asked again" } else { "with the board turned" };
                return Err(Miss::Wrong(format!("answered {before}, and then {after} {when}")));
            }
            self.first_pass.push(reply.seconds);
            self.clock = reply.clock;
            steps = steps.zip(reply.steps).map(|(sum, more)| sum + u128::from(more));
        }
        self.result.steps = steps.map(|sum| (sum / self.requests.len() as u128) as u64);
        Ok(())
    }

    /// Takes the runner out of the case, which it missed in this `orientation` after this `effort`.
    fn end(&mut self, miss: Miss, orientation: usize, effort: Effort) {
        let result = &mut self.result;
        let effort = if miss == Miss::TimedOut { effort } else { Effort::default() };
        let out_of_steps = effort.at_step_limit.map(|_| GaveUp::OutOfSteps.to_string());
        (result.status, result.detail) = match miss {
            Miss::TimedOut => (CaseStatus::TimedOut, out_of_steps),
            Miss::Declined(why) => (CaseStatus::Declined, Some(why)),
            Miss::Wrong(how) => (CaseStatus::Wrong, Some(how)),
            Miss::Failed(how) => (CaseStatus::Failed, Some(how)),
        };
        result.penalty = effort.at_step_limit.or(result.entrant.timeout).map(|limit| 2.0 * limit);
        result.answer.take_if(|_| result.status != CaseStatus::Wrong);
        result.peak_bytes.take_if(|_| result.status == CaseStatus::Declined);
        result.missed_orientation = Some(orientation);
        (result.steps, result.checked_by) = (effort.steps, None);
    }

    /// The runner's answer, unless it is out of the case.
    fn answer(&self) -> Option<&Answer> {
        self.result.answer().filter(|_| self.result.status == CaseStatus::Answered)
    }

    /// The orientations, unless the runner is out of the case.
    pub(super) fn problems(&self) -> impl Iterator<Item = &Problem> {
        self.requests.iter().filter(|_| self.answer().is_some()).map(|request| &request.problem)
    }

    /// Times one more round, if that is needed in a race of so many `cases`. Says if it did.
    pub(super) fn run_round(&mut self, runner: &mut Runner, cases: usize) -> bool {
        let wanted = self.answer().filter(|_| self.needs_a_round(runner.timeout(), cases));
        let Some(answer) = wanted else { return false };
        match runner.time_round(&self.requests, answer) {
            Ok(seconds) => self.rounds.push(seconds),
            Err(miss) => self.end(miss, 0, Effort::default()),
        }
        true
    }

    fn needs_a_round(&self, timeout: Duration, cases: usize) -> bool {
        let allowance = timeout.min(LONGEST_ALLOWANCE).as_secs_f64();
        // The time spent is reckoned from the quickest round, so that a stall ends no rounds early.
        let spent = match self.rounds.iter().copied().reduce(f64::min) {
            Some(quickest) => quickest * (self.rounds.len() * self.requests.len()) as f64,
            None => self.first_pass.iter().sum(),
        };
        let most_rounds = if self.result.outside { MOST_OUTSIDE_ROUNDS } else { MOST_ROUNDS };
        let most_rounds = most_rounds.min(ROUNDS_FOR_ALL_CASES / cases);
        match self.rounds.len() {
            ..FEWEST_ROUNDS => spent < allowance,
            rounds => rounds < most_rounds && spent < allowance * SHARE_FOR_MORE_ROUNDS,
        }
    }

    /// Times the set-up once more, if there have been more rounds than those.
    pub(super) fn run_setup(&mut self, runner: &Runner) {
        if self.answer().is_some() && self.setups.len() < self.rounds.len().max(1) {
            self.setups.extend(runner.time_setup(&self.requests));
        }
    }

    /// The measurement, which has no label yet.
    pub(super) fn finish(self, reference_seconds: Option<f64>) -> Measurement {
        Measurement { time: self.answer().map(|_| self.timing(reference_seconds)), ..self.result }
    }

    fn timing(&self, reference_seconds: Option<f64>) -> Timing {
        let mut rounds = self.rounds.clone();
        // The first pass read the clock for every solve, which shows only in quick cases. An
        // outside solver was still cold.
        if rounds.is_empty() || (rounds.len() < FEWEST_ROUNDS && !self.result.outside) {
            rounds.push(self.first_pass.iter().sum::<f64>() / self.requests.len() as f64);
        }
        // Other work only ever adds time, so of two middle rounds the quicker is the truer.
        rounds.sort_unstable_by(f64::total_cmp);
        let longest_unstalled = (rounds[0] * STALL_FACTOR).max(1e-6);
        rounds.retain(|&round| round <= longest_unstalled);
        let seconds = rounds[(rounds.len() - 1) / 2];
        let [low, high] = [0.25, 0.75].map(|share| quantile(&rounds, share).unwrap_or(seconds));
        Timing {
            seconds,
            low: low.min(seconds),
            high,
            rounds: rounds.len(),
            slowest: self.first_pass.iter().copied().fold(0.0, f64::max),
            setup: quantile(&self.setups, 0.5).map(|setup| setup.min(seconds)),
            clock: self.clock,
            reference_seconds,
        }
    }
}

/// Finds the right answer from all the `trials` of one case, and ends those that gave another.
pub(super) fn check_answers(
    trials: &mut [Trial],
    runners: &[Runner],
    expected: Option<&Answer>,
    fallback: Fallback,
) {
    // A path is proof, even from a runner that went on to miss another orientation.
    let votes = trials.iter().filter_map(|trial| {
        trial.vote.clone().filter(|vote| vote.has_paths || trial.answer().is_some())
    });
    let request = &Rc::clone(&trials[0].requests)[0];
    let (right, refutes_expected) = decide(votes.collect(), expected, request, fallback);
    // A search that finds its word stops early, so its estimate would say nothing.
    let is_present = matches!(right, Some((Answer::Present(true), _)));
    for (trial, runner) in trials.iter_mut().zip(runners) {
        let result = &mut trial.result;
        result.refutes_expected = refutes_expected;
        if result.status == CaseStatus::TimedOut && !is_present {
            // An estimate below the steps already taken has missed what the time went on.
            let is_credible = |&power: &f64| Some(10_f64.powf(power) as u64) > result.steps;
            result.log10_steps_needed = runner.estimate(&request.problem).filter(is_credible);
        }
        let Some(answer) = trial.answer() else { continue };
        let mistake = match &right {
            Some((right, evidence)) if right == answer => {
                trial.result.checked_by = Some(*evidence);
                continue;
            }
            Some((right, _)) => describe_mistake(answer, right),
            None => format!("answered {}, and as many solvers disagree", brief(answer)),
        };
        trial.end(Miss::Wrong(mistake), 0, Effort::default());
    }
}
