//! Racing solvers on cases, fairly.
//!
//! Every answer that is timed is checked. Each case is asked in all eight orientations, so that
//! move order does not decide. Cases are timed in batches, in shuffled order with the solvers
//! interleaved, so that the branch predictor cannot learn one and a busy moment hits all alike.

use std::collections::HashMap;
use std::io::Write;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use wordsearch::{Auto, Cancellation, Problem, Solver};
use wordsearch_families::Symmetry;
use wordsearch_formats::Case;

use super::entrant::Entrant;
use super::reference_work;
use super::request::Request;
use super::runner::Runner;
use super::trial::{Trial, check_answers};
use crate::results::{self, CaseFacts, CaseSource, Results, RunFacts};
use crate::stats::quantile;
use crate::{Error, FileKind, OutputFile};

const MOST_CASES_IN_A_BATCH: usize = 32;
/// A batch takes no more cases after this long, so that an interruption loses little.
const BATCH_TIME: Duration = Duration::from_millis(500);
const SETUP_ROUNDS: usize = 7;
/// In a race that is limited by steps, the fallback still gets about a second's worth.
const FEWEST_STEPS_OF_THE_FALLBACK: u64 = 100_000_000;
/// A board that takes more memory than this is asked only as given.
const MOST_BYTES_TO_TURN: usize = 64 << 20;
/// About what a board spends on each distinct tile, beside its text.
const BYTES_FOR_A_TILE: usize = 100;

/// Solvers to be measured against each other, and the rules for it.
///
/// ```
/// use wordsearch_formats::Case;
/// use wordsearch_lab::{Format, Race};
///
/// let case = Case::from_line(r#"{"board": ["ABCE", "SFCS", "ADEE"], "word": "SEE"}"#)?;
/// let race = wordsearch::solvers().fold(Race::new(), Race::with_solver);
/// let results = race.run(&[case], || {})?;
/// assert!(!results.has_faults());
/// println!("{}", results.report(Format::Terminal));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
#[must_use]
pub struct Race<'a> {
    entrants: Vec<Entrant<'a>>,
    rules: RunFacts,
    save_to: Option<PathBuf>,
    case_numbers: Vec<usize>,
    interrupt: Cancellation,
    /// Whether the caller throws the interrupt on `SIGINT`.
    catches_signal: bool,
}

impl<'a> Race<'a> {
    /// A race with no solvers yet, a timeout of one second and seed 0, timed from the text.
    pub fn new() -> Self {
        let (timeout, orientations) = (Some(1.0), Symmetry::ALL.len());
        let rules = RunFacts { timeout, orientations, from_text: true, ..RunFacts::default() };
        let (entrants, save_to, case_numbers, interrupt) = Default::default();
        Self { entrants, rules, save_to, case_numbers, interrupt, catches_signal: false }
    }

    /// Enters a solver under its own name. A name that is taken gets a number.
    pub fn with_solver(self, solver: &'a dyn Solver) -> Self {
        self.with_entrant(Entrant::new(solver))
    }

    /// Enters a solver with settings of its own.
    pub fn with_entrant(mut self, entrant: Entrant<'a>) -> Self {
        self.entrants.push(entrant);
        self
    }

    /// Sets the limit for each solve, or with `None` lifts it.
    pub fn with_timeout(self, timeout: Option<Duration>) -> Self {
        let timeout = timeout.map(|timeout| timeout.as_secs_f64());
        Self { rules: RunFacts { timeout, ..self.rules }, ..self }
    }

    /// Sets the most steps for each solve by a solver that is linked in. One that reaches them has
    /// [timed out](crate::CaseStatus::TimedOut). With no timeout, that is the same on any machine.
    pub fn with_max_steps(self, steps: u64) -> Self {
        Self { rules: RunFacts { max_steps: Some(steps), ..self.rules }, ..self }
    }

    /// Sets the seed that shuffles the cases, and that solvers get unless they have their own.
    /// Results record it, so use the one that made the cases.
    pub fn with_seed(self, seed: u64) -> Self {
        Self { rules: RunFacts { seed, ..self.rules }, ..self }
    }

    /// Asks each case only as it is given, instead of in all eight orientations.
    pub fn as_given(self) -> Self {
        Self { rules: RunFacts { orientations: 1, ..self.rules }, ..self }
    }

    /// Builds each board and list off the clock, so that only the search is timed.
    pub fn prepared(self) -> Self {
        Self { rules: RunFacts { from_text: false, ..self.rules }, ..self }
    }

    /// Adds the results to this file as the race goes, for [`Results::load`].
    pub fn saving_to(self, path: impl Into<PathBuf>) -> Self {
        Self { save_to: Some(path.into()), ..self }
    }

    /// Says where the cases came from, for the commands that a page shows.
    pub fn with_source(self, source: CaseSource) -> Self {
        Self { rules: RunFacts { source: Some(source), ..self.rules }, ..self }
    }

    /// Records the program's name for those commands, and its `options` that change a case or a
    /// solver in a way that the race cannot see, each as one word such as `--dict=list.txt`.
    pub fn with_command(self, program: &str, options: Vec<String>) -> Self {
        let command = [vec![program.to_owned()], options].concat();
        Self { rules: RunFacts { command, ..self.rules }, ..self }
    }

    /// Gives each case's place in its source, from 1, if some were left out. A case with no `id`
    /// is called by it.
    pub fn with_case_numbers(self, case_numbers: Vec<usize>) -> Self {
        Self { case_numbers, ..self }
    }

    /// Ends the race at once, with the batches that it has finished, when `interrupt` is thrown.
    ///
    /// The caller undertakes to throw it on `SIGINT`. While the race runs, that signal stops the
    /// outside solvers but does not end the process.
    pub fn with_interrupt(self, interrupt: Cancellation) -> Self {
        Self { interrupt, catches_signal: true, ..self }
    }

    /// Runs the race, and calls `on_case` once for each case.
    pub fn run(mut self, cases: &[Case], mut on_case: impl FnMut()) -> Result<Results, Error> {
        if cases.is_empty() || self.entrants.is_empty() {
            let lack = if cases.is_empty() { "cases" } else { "solvers" };
            return Err(Error::new(format!("there are no {lack} to compare")));
        }
        let _survives = self.catches_signal.then(wordsearch_judge::survive_interrupts);
        self.rules = self.rules.starting_now();
        let open = |path: &PathBuf| OutputFile::new(path, FileKind::Results).append();
        let mut file = self.save_to.as_ref().map(open).transpose()?.zip(self.save_to.clone());
        // One write for a whole batch, so that an interruption seldom splits a case.
        let mut save = |lines: &dyn Fn() -> String| match &mut file {
            Some((file, path)) => file.write_all(lines().as_bytes()).map_err(Error::file(path)),
            None => Ok(()),
        };
        save(&|| results::run_line(&self.rules))?;
        let mut runners = Vec::new();
        for entrant in std::mem::take(&mut self.entrants) {
            runners.push(entrant.start(&self.rules, &self.interrupt, &runners));
        }
        let mut waiting = cases.iter().zip(describe(cases, &self.case_numbers));
        let mut measurements = Vec::new();
        while let Some(mut batch) = self.ask_a_batch(&mut runners, &mut waiting, &mut on_case) {
            let reference_seconds = self.time(&mut runners, &mut batch, cases.len());
            if self.interrupt.is_cancelled() {
                break;
            }
            let trials = batch.into_iter().flatten();
            let mut batch = Vec::from_iter(trials.map(|trial| trial.finish(reference_seconds)));
            results::label(&mut batch);
            save(&|| results::result_lines(&batch))?;
            measurements.extend(batch);
        }
        if measurements.is_empty() {
            return Err(Error::new("the race was interrupted before any case was finished"));
        }
        Ok(Results { runs: vec![self.rules], measurements, damage: Vec::new() })
    }

    /// For each of the next few cases, a trial of each runner. `None` if the race is over.
    fn ask_a_batch(
        &self,
        runners: &mut [Runner],
        waiting: &mut dyn Iterator<Item = (&Case, Arc<CaseFacts>)>,
        on_case: &mut dyn FnMut(),
    ) -> Option<Vec<Vec<Trial>>> {
        let auto = Auto::new();
        let fallback = |steps: u64| {
            let most = self.rules.max_steps.unwrap_or(u64::MAX).max(FEWEST_STEPS_OF_THE_FALLBACK);
            let entrant = Entrant::new(&auto).with_max_steps(steps.min(most));
            entrant.start(&self.rules, &self.interrupt, &[])
        };
        let (start, mut batch) = (Instant::now(), Vec::new());
        for (case, facts) in waiting.take(MOST_CASES_IN_A_BATCH) {
            let (requests, mut trials) = (self.orientations(&case.problem), Vec::new());
            for runner in &mut *runners {
                if self.interrupt.is_cancelled() {
                    return None;
                }
                trials.push(Trial::new(runner, &requests, &trials));
            }
            for Trial { result, .. } in &mut trials {
                (result.run, result.case) = (self.rules.run.clone(), Arc::clone(&facts));
                result.is_unturned = requests.len() < self.rules.orientations;
            }
            check_answers(&mut trials, runners, case.expected.as_ref(), &fallback);
            batch.push(trials);
            on_case();
            if start.elapsed() > BATCH_TIME || self.interrupt.is_cancelled() {
                break;
            }
        }
        (!batch.is_empty()).then_some(batch)
    }

    /// The problem as given, and then turned if that is wanted and would fit in memory.
    fn orientations(&self, problem: &Problem) -> Rc<[Request]> {
        let board = problem.board();
        let tiles: usize = board.symbol_texts().map(|text| text.len() + BYTES_FOR_A_TILE).sum();
        let fits = size_of_val(board.symbols()) + tiles <= MOST_BYTES_TO_TURN;
        let turns = &Symmetry::ALL[1..if fits { self.rules.orientations } else { 1 }];
        let turns = turns.iter().take_while(|_| !self.interrupt.is_cancelled());
        let problems = [problem.clone()].into_iter().chain(turns.map(|turn| turn.apply(problem)));
        problems.map(|problem| Request::new(problem, !self.rules.from_text)).collect()
    }

    /// Times the rounds of a batch. Returns the median time of the reference work among them.
    fn time(&self, runners: &mut [Runner], batch: &mut [Vec<Trial>], cases: usize) -> Option<f64> {
        let goes_on = || !self.interrupt.is_cancelled();
        for (place, runner) in runners.iter_mut().enumerate().take_while(|_| goes_on()) {
            runner.warm_up(batch.iter().flat_map(|trials| trials[place].problems()));
        }
        let mut reference_times = Vec::from_iter((0..3).map(|_| reference_work::time()));
        let mut random = fastrand::Rng::with_seed(self.rules.seed);
        let [mut turns, mut order] = [runners.len(), batch.len()].map(|all| Vec::from_iter(0..all));
        let mut is_wanted = true;
        while std::mem::take(&mut is_wanted) {
            random.shuffle(&mut turns);
            for &place in &turns {
                reference_times.push(reference_work::time());
                random.shuffle(&mut order);
                for &case in order.iter().take_while(|_| goes_on()) {
                    is_wanted |= batch[case][place].run_round(&mut runners[place], cases);
                }
            }
        }
        for (place, runner) in runners.iter().enumerate() {
            for _ in (0..SETUP_ROUNDS).take_while(|_| goes_on()) {
                batch.iter_mut().for_each(|trials| trials[place].run_setup(runner));
            }
        }
        quantile(&reference_times, 0.5)
    }
}

impl Default for Race<'_> {
    fn default() -> Self {
        Self::new()
    }
}

fn describe(cases: &[Case], numbers: &[usize]) -> impl Iterator<Item = Arc<CaseFacts>> {
    let mut copies = HashMap::new();
    cases.iter().enumerate().map(move |(place, case)| {
        let number = numbers.get(place).copied().unwrap_or(place + 1);
        // A case that is given twice counts twice.
        let hash = results::fingerprint(case);
        let earlier_copies = *copies.entry(hash).and_modify(|count| *count += 1).or_insert(0);
        Arc::new(CaseFacts::new(case, hash.wrapping_add(earlier_copies), number))
    })
}
