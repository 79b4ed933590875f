//! Racing solvers on cases, fairly.
//!
//! Every answer that is timed is checked. Each case is asked in all eight orientations, so that
//! move order does not decide. Cases are timed in batches, in shuffled order with the solvers
//! interleaved, so that the branch predictor cannot learn one and a busy moment hits all alike.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use wordsearch::{Cancellation, Problem, Solver};
use wordsearch_families::Symmetry;
use wordsearch_formats::Case;

use super::entrant::{self, Entrant};
use super::reference_work;
use super::request::Request;
use super::results::{CaseFacts, CaseSource, Results, RunFacts, Saver, fingerprint};
use super::runner::Runner;
use super::trial::Trial;
use crate::Error;
use crate::stats::quantile;

const MOST_CASES_IN_A_BATCH: usize = 32;
/// A batch takes no more cases after this long, so that an interruption loses little.
const BATCH_TIME: Duration = Duration::from_millis(500);
const SETUP_ROUNDS: usize = 7;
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
pub struct Race<'a> {
    entrants: Vec<Entrant<'a>>,
    rules: RunFacts,
    save_to: Option<PathBuf>,
    case_numbers: Vec<usize>,
    interrupt: Option<Cancellation>,
}

impl<'a> Race<'a> {
    /// A race with no solvers yet, a timeout of one second and seed 0, timed from the text.
    pub fn new() -> Self {
        let (timeout, orientations) = (Some(1.0), Symmetry::ALL.len());
        let rules = RunFacts { timeout, orientations, from_text: true, ..RunFacts::default() };
        Self { entrants: vec![], rules, save_to: None, case_numbers: vec![], interrupt: None }
    }

    /// Enters a solver under its own name. A name that is taken gets a number.
    #[must_use]
    pub fn with_solver(self, solver: &'a dyn Solver) -> Self {
        self.with_entrant(Entrant::new(solver))
    }

    /// Enters a solver with settings of its own.
    #[must_use]
    pub fn with_entrant(mut self, entrant: Entrant<'a>) -> Self {
        self.entrants.push(entrant);
        self
    }

    /// Sets the limit for each solve, or with `None` lifts it.
    #[must_use]
    pub fn with_timeout(self, timeout: Option<Duration>) -> Self {
        let timeout = timeout.map(|timeout| timeout.as_secs_f64());
        Self { rules: RunFacts { timeout, ..self.rules }, ..self }
    }

    /// Sets the most steps for each solve by a solver that is linked in. One that reaches them has
    /// [timed out](crate::CaseStatus::TimedOut). With no timeout, that is the same on any machine.
    #[must_use]
    pub fn with_max_steps(self, steps: u64) -> Self {
        Self { rules: RunFacts { max_steps: Some(steps), ..self.rules }, ..self }
    }

    /// Sets the seed that shuffles the cases, and that solvers get unless they have their own.
    /// Results record it, so use the one that made the cases.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { rules: RunFacts { seed, ..self.rules }, ..self }
    }

    /// Asks each case only as it is given, instead of in all eight orientations.
    #[must_use]
    pub fn as_given(self) -> Self {
        Self { rules: RunFacts { orientations: 1, ..self.rules }, ..self }
    }

    /// Builds each board and list off the clock, so that only the search is timed.
    #[must_use]
    pub fn prepared(self) -> Self {
        Self { rules: RunFacts { from_text: false, ..self.rules }, ..self }
    }

    /// Adds the results to this file as the race goes, for [`Results::load`].
    #[must_use]
    pub fn saving_to(self, path: impl Into<PathBuf>) -> Self {
        Self { save_to: Some(path.into()), ..self }
    }

    /// Says where the cases came from, for the commands that a page shows.
    #[must_use]
    pub fn with_source(self, source: CaseSource) -> Self {
        Self { rules: RunFacts { source: Some(source), ..self.rules }, ..self }
    }

    /// Records the program's name for those commands, and its `options` that change a case or a
    /// solver in a way that the race cannot see, each as one word such as `--dict=list.txt`.
    #[must_use]
    pub fn with_command(self, program: &str, options: Vec<String>) -> Self {
        let command = [vec![program.to_owned()], options].concat();
        Self { rules: RunFacts { command, ..self.rules }, ..self }
    }

    /// Gives each case's place in its source, from 1, if some were left out. A case with no `id`
    /// is called by it.
    #[must_use]
    pub fn with_case_numbers(self, case_numbers: Vec<usize>) -> Self {
        Self { case_numbers, ..self }
    }

    /// Ends the race at once, with the batches that it has finished, when `interrupt` is thrown.
    ///
    /// The caller undertakes to throw it on `SIGINT`. While the race runs, that signal stops the
    /// outside solvers but does not end the process.
    #[must_use]
    pub fn with_interrupt(self, interrupt: Cancellation) -> Self {
        Self { interrupt: Some(interrupt), ..self }
    }

    /// Runs the race, and calls `on_case` once for each case.
    pub fn run(self, cases: &[Case], mut on_case: impl FnMut()) -> Result<Results, Error> {
        // Not generic, so that it is compiled once.
        self.run_all(cases, &mut on_case)
    }

    fn run_all(self, cases: &[Case], on_case: &mut dyn FnMut()) -> Result<Results, Error> {
        if cases.is_empty() || self.entrants.is_empty() {
            let lack = if cases.is_empty() { "cases" } else { "solvers" };
            return Err(Error::new(format!("there are no {lack} to compare")));
        }
        let _survives = self.interrupt.is_some().then(wordsearch_judge::survive_interrupts);
        let interrupt = self.interrupt.unwrap_or_default();
        let run = self.rules.starting_now();
        let mut saver = self.save_to.as_ref().map(|path| Saver::open(path, &run)).transpose()?;
        let mut under_way = RaceUnderWay {
            runners: entrant::runners(self.entrants, &run, &interrupt),
            fallback: Runner::fallback(&run, &interrupt),
            run: &run,
            interrupt,
        };
        let mut waiting = cases.iter().zip(describe(cases, &self.case_numbers)).peekable();
        let mut measurements = Vec::new();
        while waiting.peek().is_some() {
            let mut trials = under_way.ask_a_batch(&mut waiting, on_case);
            let reference_seconds = under_way.time(&mut trials, cases.len());
            if under_way.interrupt.is_cancelled() {
                break;
            }
            let saved = measurements.len();
            measurements.extend(
                trials
                    .into_iter()
                    .flat_map(|trial| trial.record(&run, &under_way.runners, reference_seconds)),
            );
            if let Some(saver) = &mut saver {
                saver.save(&measurements[saved..])?;
            }
        }
        if measurements.is_empty() {
            return Err(Error::new("the race was interrupted before any case was finished"));
        }
        Ok(Results::new(vec![run], measurements))
    }
}

struct RaceUnderWay<'a, 'r> {
    runners: Vec<Runner<'a>>,
    fallback: Runner<'static>,
    run: &'r RunFacts,
    interrupt: Cancellation,
}

impl RaceUnderWay<'_, '_> {
    fn ask_a_batch<'c>(
        &mut self,
        waiting: impl Iterator<Item = (&'c Case, Arc<CaseFacts>)>,
        on_case: &mut dyn FnMut(),
    ) -> Vec<Trial> {
        let start = Instant::now();
        let mut trials = Vec::new();
        for (case, facts) in waiting.take(MOST_CASES_IN_A_BATCH) {
            let mut trial = Trial::new(facts, self.orientations(&case.problem));
            for runner in &mut self.runners {
                if self.interrupt.is_cancelled() {
                    return trials;
                }
                trial.ask(runner);
            }
            trial.check_answers(case.expected.as_ref(), &mut self.fallback);
            trials.push(trial);
            on_case();
            if start.elapsed() > BATCH_TIME || self.interrupt.is_cancelled() {
                break;
            }
        }
        trials
    }

    /// The problem as given, and then turned if that is wanted and would fit in memory.
    fn orientations(&self, problem: &Problem) -> Vec<Request> {
        let board = problem.board();
        let tiles: usize = board.symbol_texts().map(|text| text.len() + BYTES_FOR_A_TILE).sum();
        let fits = size_of_val(board.symbols()) + tiles <= MOST_BYTES_TO_TURN;
        let turns = &Symmetry::ALL[1..if fits { self.run.orientations } else { 1 }];
        let turns = turns.iter().take_while(|_| !self.interrupt.is_cancelled());
        let problems = [problem.clone()].into_iter().chain(turns.map(|turn| turn.apply(problem)));
        problems.map(|problem| Request::new(problem, !self.run.from_text)).collect()
    }

    /// Times the rounds of a batch. Returns the median time of the reference work among them.
    fn time(&mut self, trials: &mut [Trial], cases: usize) -> Option<f64> {
        for (index, runner) in self.runners.iter_mut().enumerate() {
            if runner.is_outside() && !self.interrupt.is_cancelled() {
                runner.warm_up(&Vec::from_iter(
                    trials.iter().flat_map(|trial| trial.answered_by(index)),
                ));
            }
        }
        let mut reference_times = Vec::from_iter((0..3).map(|_| reference_work::time()));
        let mut random = fastrand::Rng::with_seed(self.run.seed);
        let mut runners: Vec<usize> = (0..self.runners.len()).collect();
        let mut order: Vec<usize> = (0..trials.len()).collect();
        let mut is_wanted = true;
        while std::mem::take(&mut is_wanted) {
            random.shuffle(&mut runners);
            for &runner_index in &runners {
                reference_times.push(reference_work::time());
                random.shuffle(&mut order);
                for &trial in &order {
                    if self.interrupt.is_cancelled() {
                        return None;
                    }
                    is_wanted |= trials[trial].run_round(
                        runner_index,
                        &mut self.runners[runner_index],
                        cases,
                    );
                }
            }
        }
        for (runner_index, runner) in self.runners.iter().enumerate() {
            for _ in (0..SETUP_ROUNDS).take_while(|_| !self.interrupt.is_cancelled()) {
                trials.iter_mut().for_each(|trial| trial.run_setup(runner_index, runner));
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
        let hash = fingerprint(case);
        let earlier_copies = *copies.entry(hash).and_modify(|count| *count += 1).or_insert(0);
        Arc::new(CaseFacts::new(case, hash.wrapping_add(earlier_copies), number))
    })
}
