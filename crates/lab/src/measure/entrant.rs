//! A solver with its settings.

use std::fmt;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use wordsearch::{Budget, Cancellation, Solver, SolverExt};
use wordsearch_judge::OutsideSolver;

use super::runner::{Linked, Program, Runner};
use crate::Error;
use crate::results::{EntrantFacts, RunFacts};

/// A solver with its settings, for a [`Race`](crate::Race). What is not set is the race's.
///
/// ```
/// use wordsearch_lab::{Entrant, Race};
///
/// let race = Race::new()
///     .with_entrant(Entrant::new(wordsearch::solver("auto")?).with_seed(7))
///     .with_entrant(Entrant::new(wordsearch::solver("auto")?).with_setting("without", "walk")?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use]
pub struct Entrant<'a> {
    /// The name, and what else does not depend on the race.
    facts: EntrantFacts,
    program: Program<'a>,
    /// The names of the declared settings that were given.
    settings: Vec<String>,
    seed: Option<u64>,
    threads: NonZeroUsize,
    /// `Some(None)` is no limit, whatever the race's.
    timeout: Option<Option<Duration>>,
}

impl<'a> Entrant<'a> {
    /// A solver under its own name.
    pub fn new(solver: &'a dyn Solver) -> Self {
        Self::named(solver.about().name(), Program::Linked(Linked::Borrowed(solver)))
    }

    /// A program under `name`. It is told its seed, but not of threads or steps.
    pub fn outside(name: &str, solver: OutsideSolver) -> Self {
        Self::named(name, Program::Outside(Box::new(solver)))
    }

    /// Changes one of the [settings](wordsearch::About::settings) that the solver declares.
    ///
    /// # Errors
    ///
    /// If it has no such setting, or refuses the value. An outside solver has none.
    pub fn with_setting(mut self, name: &str, value: &str) -> Result<Self, Error> {
        let Program::Linked(solver) = &mut self.program else {
            let solver = &self.facts.name;
            return Err(Error::new(format!("the outside solver {solver} has no settings")));
        };
        *solver = Linked::Owned(solver.get().configured(name, value).map_err(Error::new)?);
        self.settings.push(name.into());
        Ok(self)
    }

    /// Sets the most steps for each solve.
    pub fn with_max_steps(self, steps: u64) -> Self {
        Self { facts: EntrantFacts { max_steps: Some(steps), ..self.facts }, ..self }
    }

    /// Sets the seed of the solver's randomised methods.
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Sets the threads that one search may use. The default is one.
    pub fn with_threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Sets the limit for each solve, or with `None` lifts it.
    pub fn with_timeout(self, timeout: Option<Duration>) -> Self {
        Self { timeout: Some(timeout), ..self }
    }

    /// Records the command or the file that an outside solver came from, so that a page can say
    /// how to run it again.
    pub fn with_command(self, command: impl Into<String>) -> Self {
        Self { facts: EntrantFacts { command: Some(command.into()), ..self.facts }, ..self }
    }

    fn named(name: &str, program: Program<'a>) -> Self {
        let (facts, threads) = (EntrantFacts::plain(name, None), NonZeroUsize::MIN);
        Self { facts, program, settings: Vec::new(), seed: None, threads, timeout: None }
    }

    /// The entrant in a `run`, whose limits and seed fill in its own, after the `earlier` ones.
    pub(super) fn start(
        self,
        run: &RunFacts,
        stop: &Cancellation,
        earlier: &[Runner],
    ) -> Runner<'a> {
        let Self { mut facts, mut program, settings, .. } = self;
        facts.timeout = self.timeout.map_or(run.timeout, |own| Some(own?.as_secs_f64()));
        (facts.seed, facts.from_text) = (self.seed.unwrap_or(run.seed), run.from_text);
        match program {
            Program::Outside(solver) => {
                facts.max_steps = None;
                program = Program::Outside(Box::new(solver.with_seed(facts.seed)));
            }
            Program::Linked(ref solver) => {
                let about = solver.get().about();
                // The solver's own spelling is kept, so that equal settings are one entrant.
                let all = about.settings().iter();
                let given = all.filter(|setting| settings.contains(&setting.name().into()));
                given.for_each(|setting| facts.set(setting.name(), setting.value()));
                (facts.incomplete, facts.threads) = (!about.is_complete(), self.threads.get());
                (facts.max_steps, facts.command) = (facts.max_steps.or(run.max_steps), None);
            }
        }
        while earlier.iter().any(|other| other.facts.is_twin_of(&facts)) {
            facts.twins += 1;
        }
        let budget = Budget::unlimited().with_seed(facts.seed).with_threads(self.threads);
        let budget = budget.with_steps(facts.max_steps.unwrap_or(u64::MAX));
        Runner { facts: Arc::new(facts), program, budget: budget.with_cancellation(stop.clone()) }
    }
}

impl fmt::Debug for Entrant<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Entrant").field("name", &self.facts.name).finish_non_exhaustive()
    }
}
