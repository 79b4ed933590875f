//! A solver with its settings.

use std::fmt;
use std::num::NonZeroUsize;
use std::time::Duration;

use wordsearch::{Cancellation, Solver, SolverExt};
use wordsearch_judge::OutsideSolver;

use super::results::{EntrantFacts, RunFacts, labels};
use super::runner::{Linked, Program, Runner};
use crate::Error;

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
pub struct Entrant<'a> {
    name: String,
    program: Program<'a>,
    /// The names of the declared settings that were given.
    settings: Vec<String>,
    seed: Option<u64>,
    threads: NonZeroUsize,
    /// `Some(None)` is no limit, whatever the race's.
    timeout: Option<Option<Duration>>,
    max_steps: Option<u64>,
    command: Option<String>,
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
            return Err(Error::new(format!("the outside solver {} has no settings", self.name)));
        };
        *solver = Linked::Owned(solver.get().configured(name, value).map_err(Error::new)?);
        self.settings.push(name.into());
        Ok(self)
    }

    /// Sets the most steps for each solve.
    #[must_use]
    pub fn with_max_steps(self, steps: u64) -> Self {
        Self { max_steps: Some(steps), ..self }
    }

    /// Sets the seed of the solver's randomised methods.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Sets the threads that one search may use. The default is one.
    #[must_use]
    pub fn with_threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Sets the limit for each solve, or with `None` lifts it.
    #[must_use]
    pub fn with_timeout(self, timeout: Option<Duration>) -> Self {
        Self { timeout: Some(timeout), ..self }
    }

    /// Records the command or the file that an outside solver came from, so that a page can say
    /// how to run it again.
    #[must_use]
    pub fn with_command(self, command: impl Into<String>) -> Self {
        Self { command: Some(command.into()), ..self }
    }

    fn named(name: &str, program: Program<'a>) -> Self {
        Self {
            name: name.into(),
            program,
            settings: Vec::new(),
            seed: None,
            threads: NonZeroUsize::MIN,
            timeout: None,
            max_steps: None,
            command: None,
        }
    }

    fn facts(&self, run: &RunFacts) -> EntrantFacts {
        let timeout = self.timeout.map_or(run.timeout, |own| Some(own?.as_secs_f64()));
        let mut facts = EntrantFacts::plain(&self.name, timeout);
        (facts.seed, facts.from_text) = (self.seed.unwrap_or(run.seed), run.from_text);
        let Program::Linked(solver) = &self.program else {
            return EntrantFacts { command: self.command.clone(), ..facts };
        };
        let about = solver.get().about();
        // The solver's own spelling of a value is kept, so that equal settings are one entrant.
        for given in
            about.settings().iter().filter(|own| self.settings.contains(&own.name().into()))
        {
            facts.set(given.name(), given.value());
        }
        EntrantFacts {
            incomplete: !about.is_complete(),
            threads: self.threads.get(),
            max_steps: self.max_steps.or(run.max_steps),
            ..facts
        }
    }
}

impl fmt::Debug for Entrant<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Entrant").field("name", &self.name).finish_non_exhaustive()
    }
}

/// The entrants with the limits and the seed of the `run` filled in, each under a label of its own.
pub(super) fn runners<'a>(
    entrants: Vec<Entrant<'a>>,
    run: &RunFacts,
    interrupt: &Cancellation,
) -> Vec<Runner<'a>> {
    let mut all: Vec<EntrantFacts> = entrants.iter().map(|entrant| entrant.facts(run)).collect();
    let labels = loop {
        let labels = labels(&Vec::from_iter(all.iter().map(|facts| (facts, "every case"))));
        match (0..labels.len())
            .find(|&place| labels[..place].iter().any(|earlier| earlier.own == labels[place].own))
        {
            Some(twin) => all[twin].twins += 1,
            None => break labels,
        }
    };
    let entered = entrants.into_iter().zip(all).zip(labels);
    entered
        .map(|((entrant, facts), labels)| Runner::new(labels, facts, entrant.program, interrupt))
        .collect()
}
