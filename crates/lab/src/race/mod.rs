//! Racing solvers on cases, fairly.
//!
//! Every answer that is timed is checked. Each case is asked in all eight orientations, so that
//! move order does not decide. Cases are timed in batches, in shuffled order with the solvers
//! interleaved, so that the branch predictor cannot learn one and a busy moment hits all alike.

mod entrant;
mod heat;

use std::collections::HashMap;
use std::fmt;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use wordsearch::{Cancellation, Problem, Solver};
use wordsearch_formats::Case;
use wordsearch_testkit::Symmetry;

use self::entrant::Entrant;
use self::heat::{Heat, Lane};
use crate::reply::Miss;
use crate::results::{CaseFacts, Measurement, Run, Saver, Status, fingerprint, word_length};
use crate::{Error, OutsideSolver, Results, outside};

const MOST_CASES_IN_A_BATCH: usize = 32;
/// A batch takes no more cases after this long, so that an interruption loses little.
const BATCH_TIME: Duration = Duration::from_millis(500);
const SETUP_ROUNDS: usize = 7;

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
    names: Vec<String>,
    entrants: Vec<Entrant<'a>>,
    timeout: Option<Duration>,
    seed: u64,
    turns_boards: bool,
    save_to: Option<PathBuf>,
    interrupt: Cancellation,
}

impl<'a> Race<'a> {
    /// A race with no solvers yet, a timeout of one second and seed 0.
    pub fn new() -> Self {
        Self {
            names: Vec::new(),
            entrants: Vec::new(),
            timeout: Some(Duration::from_secs(1)),
            seed: 0,
            turns_boards: true,
            save_to: None,
            interrupt: Cancellation::new(),
        }
    }

    /// Enters a solver under its own name. A name that is taken gets a number.
    #[must_use]
    pub fn with_solver(self, solver: &'a dyn Solver) -> Self {
        self.enter(solver.about().name(), Entrant::Linked(solver))
    }

    /// Enters a program under `name`.
    #[must_use]
    pub fn with_outside(self, name: &str, solver: OutsideSolver) -> Self {
        self.enter(name, Entrant::Outside(solver))
    }

    /// Sets the limit for each solve, or with `None` lifts it.
    #[must_use]
    pub fn with_timeout(self, timeout: Option<Duration>) -> Self {
        Self { timeout, ..self }
    }

    /// Sets the seed that shuffles the cases. Results record it, so use the one that made them.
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

    /// Ends the race early, with the batches that it has finished, once `interrupt` is thrown.
    ///
    /// The caller undertakes to throw it on `SIGINT`. That signal then stops the outside solvers
    /// but no longer ends the process.
    #[must_use]
    pub fn with_interrupt(self, interrupt: Cancellation) -> Self {
        outside::survive_interrupts();
        Self { interrupt, ..self }
    }

    /// Runs the race, and calls `on_case` once for each case.
    pub fn run(mut self, cases: &[Case], mut on_case: impl FnMut()) -> Result<Results, Error> {
        if cases.is_empty() || self.entrants.is_empty() {
            let lack = if cases.is_empty() { "cases" } else { "solvers" };
            return Err(Error::new(format!("there are no {lack} to compare")));
        }
        let orientations = if self.turns_boards { Symmetry::ALL.len() } else { 1 };
        let run = Run::starting_now(self.seed, self.timeout, orientations);
        let mut saver = self.save_to.as_ref().map(|path| Saver::open(path, &run)).transpose()?;
        let mut facts = describe(cases).into_iter();
        let mut waiting = cases.iter().peekable();
        let mut measurements = Vec::new();
        while waiting.peek().is_some() {
            let mut heats = self.qualify_a_batch(&mut waiting, &mut on_case);
            self.time(&mut heats);
            if self.interrupt.is_cancelled() {
                break;
            }
            let saved = measurements.len();
            for (heat, case) in heats.into_iter().zip(&mut facts) {
                let lanes = heat.lanes.into_iter().enumerate();
                measurements
                    .extend(lanes.map(|(index, lane)| self.record(&run, &case, index, lane)));
            }
            if let Some(saver) = &mut saver {
                saver.save(&measurements[saved..])?;
            }
        }
        if measurements.is_empty() {
            return Err(Error::new("the race was interrupted before any case was finished"));
        }
        Ok(Results::new(vec![run], measurements))
    }

    fn enter(mut self, name: &str, entrant: Entrant<'a>) -> Self {
        let (mut unique, mut copy) = (name.to_owned(), 1);
        while self.names.contains(&unique) {
            copy += 1;
            unique = format!("{name} ({copy})");
        }
        self.names.push(unique);
        self.entrants.push(entrant);
        self
    }

    fn limit(&self) -> Duration {
        self.timeout.unwrap_or(Duration::MAX)
    }

    fn qualify_a_batch<'c>(
        &mut self,
        waiting: impl Iterator<Item = &'c Case>,
        mut on_case: impl FnMut(),
    ) -> Vec<Heat> {
        let (start, limit) = (Instant::now(), self.limit());
        let mut heats = Vec::new();
        for case in waiting.take(MOST_CASES_IN_A_BATCH) {
            let problems = self.orientations(&case.problem);
            heats.push(Heat::qualify(
                problems,
                case.expected.as_ref(),
                &mut self.entrants,
                limit,
                &self.interrupt,
            ));
            on_case();
            if start.elapsed() > BATCH_TIME || self.interrupt.is_cancelled() {
                break;
            }
        }
        heats
    }

    fn orientations(&self, problem: &Problem) -> Vec<Problem> {
        match self.turns_boards {
            true => Symmetry::ALL.iter().map(|symmetry| symmetry.apply(problem)).collect(),
            false => vec![problem.clone()],
        }
    }

    fn time(&mut self, heats: &mut [Heat]) {
        let limit = self.limit();
        let mut random = fastrand::Rng::with_seed(self.seed);
        let mut lanes: Vec<usize> = (0..self.entrants.len()).collect();
        let mut order: Vec<usize> = (0..heats.len()).collect();
        let mut is_wanted = true;
        while std::mem::take(&mut is_wanted) {
            random.shuffle(&mut lanes);
            for &lane in &lanes {
                random.shuffle(&mut order);
                for &heat in &order {
                    if self.interrupt.is_cancelled() {
                        return;
                    }
                    is_wanted |= heats[heat].run_round(lane, &mut self.entrants[lane], limit);
                }
            }
        }
        for (lane, entrant) in self.entrants.iter().enumerate() {
            for _ in 0..SETUP_ROUNDS {
                heats.iter_mut().for_each(|heat| heat.run_setup(lane, entrant, limit));
            }
        }
    }

    fn record(&self, run: &Run, case: &CaseFacts, index: usize, lane: Lane) -> Measurement {
        let (status, detail) = match &lane.outcome {
            Ok(_) => (Status::Answered, None),
            Err(Miss::TimedOut) => (Status::TimedOut, None),
            Err(Miss::Declined(why)) => (Status::Declined, Some(why.clone())),
            Err(Miss::Wrong(how)) => (Status::Wrong, Some(how.clone())),
            Err(Miss::Failed(how)) => (Status::Failed, Some(how.clone())),
        };
        let answered = lane.outcome.as_ref().ok();
        Measurement {
            run: run.run.clone(),
            solver: self.names[index].clone(),
            outside: matches!(self.entrants[index], Entrant::Outside(_)),
            case: case.clone(),
            status,
            detail,
            penalty: run.timeout.filter(|_| answered.is_none()).map(|timeout| 2.0 * timeout),
            time: answered.map(|answered| answered.timing()),
            checked_by: answered.map(|answered| answered.evidence),
            steps: answered.and_then(|answered| answered.steps()),
            peak_bytes: lane.peak_bytes.filter(|_| status != Status::Declined),
        }
    }
}

impl Default for Race<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Race<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Race").field("solvers", &self.names).finish_non_exhaustive()
    }
}

fn describe(cases: &[Case]) -> Vec<CaseFacts> {
    let mut copies = HashMap::new();
    let facts = cases.iter().zip(1..).map(|(case, number)| {
        // A case that is given twice counts twice.
        let hash = fingerprint(case);
        let earlier_copies = *copies.entry(hash).and_modify(|count| *count += 1).or_insert(0);
        CaseFacts {
            fingerprint: format!("{:016x}", hash.wrapping_add(earlier_copies)),
            id: case.id.clone().unwrap_or_else(|| format!("case {number}")),
            family: case.family.clone(),
            rows: case.problem.board().rows(),
            columns: case.problem.board().columns(),
            length: word_length(&case.problem),
        }
    });
    facts.collect()
}
