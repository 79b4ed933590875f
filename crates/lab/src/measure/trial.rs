//! One case: finding out who answers it and who is right, and then timing those.

use std::sync::Arc;
use std::time::Duration;

use wordsearch::{Answer, GaveUp, Problem};
use wordsearch_judge::reply::{Clock, Miss, brief, describe_mistake};

use super::request::Request;
use super::results::{CaseFacts, CaseStatus, Evidence, Measurement, RunFacts, Timing};
use super::right_answer::RightAnswer;
use super::runner::{Effort, Purpose, Runner, Vote};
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

pub(super) struct Trial {
    case: Arc<CaseFacts>,
    /// The case as given, then its other orientations.
    requests: Vec<Request>,
    /// One for each runner, in order.
    progress: Vec<Progress>,
    refutes_expected: bool,
}

/// How far one runner has got with the case.
struct Progress {
    outcome: Result<Answered, Miss>,
    /// What the runner said about the case as given, right or wrong.
    vote: Option<Vote>,
    /// Its search of the case as given.
    first: Effort,
    /// The solve that ran into a limit, if one did.
    timeout: Effort,
    /// The orientation that it missed.
    turn: usize,
    log10_steps_needed: Option<f64>,
}

struct Answered {
    /// The seconds and the steps of the first answer to each orientation.
    first_pass: Vec<(f64, Option<u64>)>,
    clock: Clock,
    evidence: Evidence,
    rounds: Vec<f64>,
    setups: Vec<f64>,
}

impl Trial {
    pub(super) fn new(case: Arc<CaseFacts>, requests: Vec<Request>) -> Self {
        Self { case, requests, progress: Vec::new(), refutes_expected: false }
    }

    /// Asks the next runner every orientation once.
    pub(super) fn ask(&mut self, runner: &mut Runner<'_>) {
        let (reply, first) = runner.ask(&self.requests[0], Purpose::Memory);
        let (mut last, mut vote) = ((0, first), None);
        let outcome = reply.and_then(|reply| {
            let vote = vote.insert(runner.vote(&self.requests[0].problem, reply, first));
            // A long list is held once, however many runners give it.
            if let Some(same) = self.votes().find(|earlier| earlier.answer == vote.answer) {
                vote.answer = Arc::clone(&same.answer);
            }
            ask_all(runner, &self.requests, &vote.answer, &mut last)
        });
        let has_timed_out = matches!(outcome, Err(Miss::TimedOut));
        let timeout = if has_timed_out { last.1 } else { Effort::default() };
        // A search that finds its word stops early, so its estimate would say nothing.
        let is_known_present =
            self.votes().chain(&vote).any(|vote| *vote.answer == Answer::Present(true));
        let is_wanted = has_timed_out && !is_known_present;
        let log10_steps_needed =
            is_wanted.then(|| runner.estimate(&self.requests[0].problem)).flatten();
        // An estimate below the steps already taken has missed what the time went on.
        let log10_steps_needed =
            log10_steps_needed.filter(|&needed| Some(10_f64.powf(needed) as u64) > timeout.steps);
        let turn = if outcome.is_ok() { 0 } else { last.0 };
        self.progress.push(Progress { outcome, vote, first, timeout, turn, log10_steps_needed });
    }

    fn votes(&self) -> impl Iterator<Item = &Vote> {
        self.progress.iter().filter_map(|progress| progress.vote.as_ref())
    }

    /// Finds the right answer, and takes those who gave another out of the race.
    pub(super) fn check_answers(&mut self, expected: Option<&Answer>, fallback: &mut Runner<'_>) {
        // A path is proof, even from a runner that went on to miss another orientation.
        let counted = self.progress.iter().filter_map(|progress| {
            progress.vote.as_ref().filter(|vote| progress.outcome.is_ok() || vote.has_paths)
        });
        let decided =
            RightAnswer::new(counted.cloned().collect(), expected, &self.requests[0], fallback);
        self.refutes_expected = decided.refutes_expected;
        let is_present = matches!(decided.answer, Some((Answer::Present(true), _)));
        for progress in &mut self.progress {
            progress.log10_steps_needed.take_if(|_| is_present);
            let (Ok(answered), Some(Vote { answer, .. })) = (&mut progress.outcome, &progress.vote)
            else {
                continue;
            };
            let mistake = match &decided.answer {
                Some((right, evidence)) if *right == **answer => {
                    answered.evidence = *evidence;
                    continue;
                }
                Some((right, _)) => describe_mistake(answer, right),
                None => format!("answered {}, and as many solvers disagree", brief(answer)),
            };
            progress.outcome = Err(Miss::Wrong(mistake));
        }
    }

    /// The orientations, if the runner with this `index` answered them.
    pub(super) fn answered_by(&self, index: usize) -> impl Iterator<Item = &Problem> {
        let requests = if self.progress[index].outcome.is_ok() { &self.requests[..] } else { &[] };
        requests.iter().map(|request| &request.problem)
    }

    /// Times one more round for the runner with this `index`, if it needs one in a race of so many
    /// `cases`. Says if it did.
    pub(super) fn run_round(
        &mut self,
        index: usize,
        runner: &mut Runner<'_>,
        cases: usize,
    ) -> bool {
        let Progress { outcome, vote: Some(vote), .. } = &mut self.progress[index] else {
            return false;
        };
        let Ok(answered) = outcome else { return false };
        if !answered.needs_a_round(runner.timeout(), cases) {
            return false;
        }
        match runner.time_round(&self.requests, &vote.answer) {
            Ok(seconds) => answered.rounds.push(seconds),
            Err(miss) => *outcome = Err(miss),
        }
        true
    }

    /// Times the set-up of the runner with this `index`, if it has had more rounds than those.
    pub(super) fn run_setup(&mut self, index: usize, runner: &Runner<'_>) {
        if let Ok(answered) = &mut self.progress[index].outcome
            && answered.setups.len() < answered.rounds.len().max(1)
        {
            answered.setups.extend(runner.time_setup(&self.requests));
        }
    }

    /// A measurement for each runner.
    pub(super) fn record(
        self,
        run: &RunFacts,
        runners: &[Runner<'_>],
        reference_seconds: Option<f64>,
    ) -> Vec<Measurement> {
        let measurements = self.progress.into_iter().zip(runners).map(|(progress, runner)| {
            let at_step_limit = progress.timeout.seconds_at_step_limit;
            let (status, detail) = match &progress.outcome {
                Ok(_) => (CaseStatus::Answered, None),
                Err(Miss::TimedOut) => {
                    (CaseStatus::TimedOut, at_step_limit.map(|_| GaveUp::OutOfSteps.to_string()))
                }
                Err(Miss::Declined(why)) => (CaseStatus::Declined, Some(why.clone())),
                Err(Miss::Wrong(how)) => (CaseStatus::Wrong, Some(how.clone())),
                Err(Miss::Failed(how)) => (CaseStatus::Failed, Some(how.clone())),
            };
            let answered = progress.outcome.as_ref().ok();
            let limit = at_step_limit.or(runner.facts.timeout);
            let vote = progress
                .vote
                .filter(|_| matches!(status, CaseStatus::Answered | CaseStatus::Wrong));
            Measurement {
                run: run.run.clone(),
                solver: runner.labels.own.clone(),
                pooled_label: runner.labels.pooled.clone(),
                entrant: Arc::clone(&runner.facts),
                outside: runner.is_outside(),
                case: Arc::clone(&self.case),
                status,
                detail,
                answer: vote.map(|vote| vote.answer),
                method: progress.first.method.map(String::from),
                penalty: limit.filter(|_| answered.is_none()).map(|seconds| 2.0 * seconds),
                time: answered.map(|answered| answered.timing(reference_seconds)),
                checked_by: answered.map(|answered| answered.evidence),
                steps: answered.map_or(progress.timeout.steps, Answered::steps),
                peak_bytes: progress.first.peak_bytes.filter(|_| status != CaseStatus::Declined),
                log10_steps_needed: progress.log10_steps_needed,
                missed_orientation: answered.is_none().then_some(progress.turn),
                refutes_expected: self.refutes_expected,
                is_unturned: self.requests.len() < run.orientations,
            }
        });
        measurements.collect()
    }
}

/// Asks each orientation once, and leaves the number and the effort of the `last`.
fn ask_all(
    runner: &mut Runner<'_>,
    requests: &[Request],
    first: &Answer,
    last: &mut (usize, Effort),
) -> Result<Answered, Miss> {
    let (mut first_pass, mut clock) = (Vec::new(), Clock::Call);
    for (turn, request) in requests.iter().enumerate() {
        let (reply, effort) = runner.ask(request, Purpose::Time);
        *last = (turn, effort);
        let reply = reply?;
        if reply.answer != *first {
            let (before, after) = (brief(first), brief(&reply.answer));
            let when = if turn == 0 { "when asked again" } else { "with the board turned" };
            return Err(Miss::Wrong(format!("answered {before}, and then {after} {when}")));
        }
        first_pass.push((reply.seconds, reply.steps));
        clock = reply.clock;
    }
    let (rounds, setups) = Default::default();
    Ok(Answered { first_pass, clock, evidence: Evidence::Nothing, rounds, setups })
}

impl Answered {
    fn first_pass_seconds(&self) -> f64 {
        self.first_pass.iter().map(|(seconds, _)| seconds).sum()
    }

    fn needs_a_round(&self, timeout: Duration, cases: usize) -> bool {
        let allowance = timeout.min(LONGEST_ALLOWANCE).as_secs_f64();
        // The time spent is reckoned from the quickest round, so that a stall ends no rounds early.
        let quickest = self.rounds.iter().copied().reduce(f64::min).unwrap_or(0.0);
        let round_seconds = quickest * (self.rounds.len() * self.first_pass.len()) as f64;
        let spent = if self.rounds.is_empty() { self.first_pass_seconds() } else { round_seconds };
        let is_linked = self.clock == Clock::Call;
        let most_rounds = if is_linked { MOST_ROUNDS } else { MOST_OUTSIDE_ROUNDS };
        let most_rounds = most_rounds.min(ROUNDS_FOR_ALL_CASES / cases);
        match self.rounds.len() {
            ..FEWEST_ROUNDS => spent < allowance,
            rounds => rounds < most_rounds && spent < allowance * SHARE_FOR_MORE_ROUNDS,
        }
    }

    fn steps(&self) -> Option<u64> {
        let total: Option<u128> =
            self.first_pass.iter().map(|(_, steps)| steps.map(u128::from)).sum();
        Some((total? / self.first_pass.len() as u128) as u64)
    }

    fn timing(&self, reference_seconds: Option<f64>) -> Timing {
        let mut rounds = self.rounds.clone();
        // The first pass read the clock for every solve, which shows only in quick cases. An
        // outside solver was still cold.
        if rounds.is_empty() || (rounds.len() < FEWEST_ROUNDS && self.clock == Clock::Call) {
            rounds.push(self.first_pass_seconds() / self.first_pass.len() as f64);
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
            slowest: self.first_pass.iter().map(|&(seconds, _)| seconds).fold(0.0, f64::max),
            setup: quantile(&self.setups, 0.5).map(|setup| setup.min(seconds)),
            clock: self.clock,
            reference_seconds,
        }
    }
}
