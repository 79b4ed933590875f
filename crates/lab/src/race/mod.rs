//! Racing solvers on cases, fairly.
//!
//! Every answer that is timed is checked. Each case is asked in all eight orientations, so that
//! move order does not decide. Cases are timed in batches, in shuffled order with the solvers
//! interleaved, so that the branch predictor cannot learn one and a busy moment hits all alike.

mod entrant;
mod heat;
mod ruling;
mod runner;
mod yardstick;

use std::collections::HashMap;
use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use wordsearch::{Cancellation, Problem, Solver};
use wordsearch_families::Symmetry;
use wordsearch_formats::Case;

pub use self::entrant::Entrant;
use self::heat::Heat;
use self::runner::Runner;
use crate::results::{CaseFacts, CaseSource, RunFacts, Saver, fingerprint};
use crate::stats::quantile;
use crate::{Error, OutsideSolver, Results};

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
pub struct Race<'a> {
    entrants: Vec<Entrant<'a>>,
    timeout: Option<Duration>,
    seed: u64,
    turns_boards: bool,
    save_to: Option<PathBuf>,
    source: Option<CaseSource>,
    interrupt: Option<Cancellation>,
}

impl<'a> Race<'a> {
    /// A race with no solvers yet, a timeout of one second and seed 0.
    pub fn new() -> Self {
        Self {
            entrants: Vec::new(),
            timeout: Some(Duration::from_secs(1)),
            seed: 0,
            turns_boards: true,
            save_to: None,
            source: None,
            interrupt: None,
        }
    }

    /// Enters a solver under its own name. A name that is taken gets a number.
    #[must_use]
    pub fn with_solver(self, solver: &'a dyn Solver) -> Self {
        self.with_entrant(Entrant::new(solver))
    }

    /// Enters a program under `name`.
    #[must_use]
    pub fn with_outside(self, name: &str, solver: OutsideSolver) -> Self {
        self.with_entrant(Entrant::outside(name, solver))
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
        Self { timeout, ..self }
    }

    /// Sets the seed that shuffles the cases, and that solvers get unless they have their own.
    /// Results record it, so use the one that made the cases.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Asks each case only as it is given, instead of in all eight orientations.
    #[must_use]
    pub fn as_given(self) -> Self {
        Self { turns_boards: false, ..self }
    }

    /// Adds the results to this file as the race goes, for [`Results::load`].
    #[must_use]
    pub fn saving_to(self, path: impl Into<PathBuf>) -> Self {
        Self { save_to: Some(path.into()), ..self }
    }

    /// Says where the cases came from, for the commands that a page shows.
    #[doc(hidden)]
    #[must_use]
    pub fn with_source(self, source: CaseSource) -> Self {
        Self { source: Some(source), ..self }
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
        if cases.is_empty() || self.entrants.is_empty() {
            let lack = if cases.is_empty() { "cases" } else { "solvers" };
            return Err(Error::new(format!("there are no {lack} to compare")));
        }
        let _survives = self.interrupt.is_some().then(wordsearch_judge::survive_interrupts);
        let interrupt = self.interrupt.unwrap_or_default();
        let orientations = if self.turns_boards { Symmetry::ALL.len() } else { 1 };
        let run = RunFacts {
            source: self.source,
            ..RunFacts::starting_now(self.seed, self.timeout, orientations)
        };
        let mut saver = self.save_to.as_ref().map(|path| Saver::open(path, &run)).transpose()?;
        let mut track = Track {
            runners: entrant::line_up(self.entrants, self.timeout, self.seed, &interrupt),
            referee: Runner::referee(self.timeout, &interrupt),
            run: &run,
            interrupt,
        };
        let mut waiting = cases.iter().zip(describe(cases)).peekable();
        let mut measurements = Vec::new();
        while waiting.peek().is_some() {
            let mut heats = track.qualify_a_batch(&mut waiting, &mut on_case);
            let yardstick = track.time(&mut heats, cases.len());
            if track.interrupt.is_cancelled() {
                break;
            }
            let saved = measurements.len();
            measurements.extend(
                heats.into_iter().flat_map(|it| it.record(&run, &track.runners, yardstick)),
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

/// A race under way.
struct Track<'a, 'r> {
    runners: Vec<Runner<'a>>,
    referee: Runner<'static>,
    run: &'r RunFacts,
    interrupt: Cancellation,
}

impl Track<'_, '_> {
    fn qualify_a_batch<'c>(
        &mut self,
        waiting: impl Iterator<Item = (&'c Case, Arc<CaseFacts>)>,
        mut on_case: impl FnMut(),
    ) -> Vec<Heat> {
        let start = Instant::now();
        let mut heats = Vec::new();
        for (case, facts) in waiting.take(MOST_CASES_IN_A_BATCH) {
            let mut heat = Heat::new(facts, self.orientations(&case.problem));
            for runner in self.runners.iter_mut().take_while(|_| !self.interrupt.is_cancelled()) {
                heat.qualify(runner);
            }
            heat.judge(case.expected.as_ref(), &mut self.referee);
            heats.push(heat);
            on_case();
            if start.elapsed() > BATCH_TIME || self.interrupt.is_cancelled() {
                break;
            }
        }
        heats
    }

    /// The problem as given, and then turned if that is wanted and would fit in memory.
    fn orientations(&self, problem: &Problem) -> Vec<Problem> {
        let board = problem.board();
        let tiles: usize = board.symbol_texts().map(|text| text.len() + BYTES_FOR_A_TILE).sum();
        let fits = size_of_val(board.symbols()) + tiles <= MOST_BYTES_TO_TURN;
        let turns = &Symmetry::ALL[1..if fits { self.run.orientations } else { 1 }];
        [problem.clone()].into_iter().chain(turns.iter().map(|it| it.apply(problem))).collect()
    }

    /// Times the rounds of a batch. Returns the yardstick's median time among them.
    fn time(&mut self, heats: &mut [Heat], cases: usize) -> Option<f64> {
        let mut yardsticks = Vec::from_iter((0..3).map(|_| yardstick::time()));
        let mut random = fastrand::Rng::with_seed(self.run.seed);
        let mut lanes: Vec<usize> = (0..self.runners.len()).collect();
        let mut order: Vec<usize> = (0..heats.len()).collect();
        let mut is_wanted = true;
        while std::mem::take(&mut is_wanted) {
            random.shuffle(&mut lanes);
            for &lane in &lanes {
                yardsticks.push(yardstick::time());
                random.shuffle(&mut order);
                for &heat in &order {
                    if self.interrupt.is_cancelled() {
                        return None;
                    }
                    is_wanted |= heats[heat].run_round(lane, &mut self.runners[lane], cases);
                }
            }
        }
        for (lane, runner) in self.runners.iter().enumerate() {
            for _ in 0..SETUP_ROUNDS {
                heats.iter_mut().for_each(|heat| heat.run_setup(lane, runner));
            }
        }
        quantile(&yardsticks, 0.5)
    }
}

impl Default for Race<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Race<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Race").field("entrants", &self.entrants).finish_non_exhaustive()
    }
}

fn describe(cases: &[Case]) -> impl Iterator<Item = Arc<CaseFacts>> {
    let mut copies = HashMap::new();
    cases.iter().zip(1..).map(move |(case, number)| {
        // A case that is given twice counts twice.
        let hash = fingerprint(case);
        let earlier_copies = *copies.entry(hash).and_modify(|count| *count += 1).or_insert(0);
        Arc::new(CaseFacts::new(case, hash.wrapping_add(earlier_copies), number))
    })
}
