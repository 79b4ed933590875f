//! A solver with its settings.

use std::fmt;
use std::num::NonZeroUsize;
use std::time::Duration;

use wordsearch::{Cancellation, Rule, Rules, Solver};

use super::results::{EntrantFacts, labels};
use super::runner::{Linked, Program, Runner};
use crate::{Error, OutsideSolver};

/// A solver with its settings, for a [`Race`](crate::Race). What is not set is the race's.
///
/// ```
/// use wordsearch::{Rule, Rules};
/// use wordsearch_lab::{Entrant, Race};
///
/// let race = Race::new()
///     .with_entrant(Entrant::new(wordsearch::solver("auto")?).with_seed(7))
///     .with_entrant(Entrant::built_in("auto", Rules::all().without(Rule::Regions))?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Entrant<'a> {
    name: String,
    program: Program<'a>,
    rules: Rules,
    seed: Option<u64>,
    threads: NonZeroUsize,
    /// `Some(None)` is no limit, whatever the race's.
    timeout: Option<Option<Duration>>,
    command: Option<String>,
}

impl<'a> Entrant<'a> {
    /// A solver under its own name.
    pub fn new(solver: &'a dyn Solver) -> Self {
        Self::named(solver.about().name(), Program::Linked(Linked::Borrowed(solver)))
    }

    /// The library's solver of this name, deducing by `rules` alone. It must have rules to switch.
    pub fn built_in(name: &str, rules: Rules) -> Result<Self, Error> {
        wordsearch::solver(name).map_err(Error::new)?;
        let solver = wordsearch::solver_with_rules(name, rules)
            .ok_or_else(|| Error::new(format!("the solver {name} has no rules to switch")))?;
        Ok(Self { rules, ..Self::named(name, Program::Linked(Linked::Owned(solver))) })
    }

    /// A program under `name`. It is not told of a seed or of threads.
    pub fn outside(name: &str, solver: OutsideSolver) -> Self {
        Self::named(name, Program::Outside(Box::new(solver)))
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
        let (rules, threads) = (Rules::all(), NonZeroUsize::MIN);
        Self {
            name: name.into(),
            program,
            rules,
            seed: None,
            threads,
            timeout: None,
            command: None,
        }
    }

    fn facts(&self, timeout: Option<Duration>, seed: u64) -> EntrantFacts {
        let timeout = self.timeout.unwrap_or(timeout).map(|timeout| timeout.as_secs_f64());
        let plain = EntrantFacts::plain(&self.name, timeout);
        let rules_off = Rule::ALL.iter().filter(|&&rule| !self.rules.has(rule));
        match &self.program {
            Program::Outside(_) => EntrantFacts { command: self.command.clone(), ..plain },
            Program::Linked(solver) => EntrantFacts {
                incomplete: !solver.get().about().is_complete(),
                without: rules_off.map(|rule| rule.name().into()).collect(),
                seed: self.seed.unwrap_or(seed),
                threads: self.threads.get(),
                ..plain
            },
        }
    }
}

impl fmt::Debug for Entrant<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Entrant").field("name", &self.name).finish_non_exhaustive()
    }
}

/// The entrants with the race's `timeout` and `seed` filled in, each under a label of its own.
pub(super) fn runners<'a>(
    entrants: Vec<Entrant<'a>>,
    timeout: Option<Duration>,
    seed: u64,
    interrupt: &Cancellation,
) -> Vec<Runner<'a>> {
    let mut all: Vec<EntrantFacts> = entrants.iter().map(|it| it.facts(timeout, seed)).collect();
    let labels = loop {
        let labels = labels(&Vec::from_iter(all.iter().map(|facts| (facts, "every case"))));
        match (0..labels.len())
            .find(|&place| labels[..place].iter().any(|it| it.own == labels[place].own))
        {
            Some(twin) => all[twin].twins += 1,
            None => break labels,
        }
    };
    let entered = entrants.into_iter().zip(all).zip(labels);
    entered.map(|((it, facts), labels)| Runner::new(labels, facts, it.program, interrupt)).collect()
}
