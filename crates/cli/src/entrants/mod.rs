//! What `--solver` takes: names, each with any `:SETTING=VALUE`.

mod values;

use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use wordsearch::{Budget, Solver, SolverExt};

pub(crate) use self::values::range;
use self::values::{MOST_ENTRANTS, expand, is_numeric};
use crate::numbers::{parse_seconds, parse_steps, parse_threads};
use crate::solver_list::{SETTINGS_OF_EVERY_SOLVER, SolverList};

/// A solver's name, with one value for each setting that was given.
#[derive(Clone, Default)]
pub(crate) struct Choice {
    pub(crate) name: String,
    /// Those that the solver must declare, each with its value.
    pub(crate) settings: Vec<(String, String)>,
    pub(crate) seed: Option<u64>,
    pub(crate) threads: Option<NonZeroUsize>,
    /// `Some(None)` is no limit, whatever the command's.
    pub(crate) timeout: Option<Option<Duration>>,
    pub(crate) max_steps: Option<u64>,
    /// The name and the settings, as they would be typed.
    pub(crate) text: String,
}

/// Joins the items that were split at a comma between values, as in `walk:seed=1,2,3`.
pub(crate) fn rejoined(items: &[String]) -> Vec<String> {
    join_numbers(items.iter().map(String::as_str), "=", "+")
}

/// Puts each numeric piece back, after `glue`, on a piece before it that has `sign`.
fn join_numbers<'a>(pieces: impl Iterator<Item = &'a str>, sign: &str, glue: &str) -> Vec<String> {
    let mut texts: Vec<String> = Vec::new();
    for piece in pieces {
        match texts.last_mut() {
            Some(last) if last.contains(sign) && is_numeric(piece) => last.extend([glue, piece]),
            _ => texts.push(piece.into()),
        }
    }
    texts
}

impl Choice {
    /// A choice for each item of `--solver`, and for each combination of its settings' values.
    pub(crate) fn list(items: &[String]) -> Result<Vec<Self>> {
        let mut choices = Vec::new();
        for text in rejoined(items) {
            choices.extend(Self::combinations(&text).with_context(|| format!("--solver {text}"))?);
            check_count(choices.len()).context("--solver")?;
        }
        Ok(choices)
    }

    fn combinations(text: &str) -> Result<Vec<Self>> {
        // A colon also comes before the step of a range.
        let mut parts = join_numbers(text.split(':'), "..", ":");
        let name = parts.remove(0);
        let mut choices = vec![Self { text: name.clone(), name, ..Self::default() }];
        for part in &parts {
            let (setting, values) = part.split_once('=').with_context(|| {
                format!("{part:?} is not a setting: give NAME=VALUE, such as seed=3")
            })?;
            let values = expand(values)?;
            check_count(choices.len() * values.len())?;
            let pairs = choices.iter().flat_map(|one| values.iter().map(move |value| (one, value)));
            let varied = pairs.map(|(choice, value)| choice.clone().with(setting, value));
            choices = varied.collect::<Result<_>>()?;
        }
        Ok(choices)
    }

    fn with(mut self, setting: &str, value: &str) -> Result<Self> {
        let refused = |advice| anyhow!("{setting}={value}: {advice}");
        match setting {
            "seed" => {
                let seed = value.parse().map_err(|_| "the seed is a whole number below 2^64");
                self.seed = Some(seed.map_err(refused)?);
            }
            "threads" => self.threads = Some(parse_threads(value).map_err(refused)?),
            "timeout" => {
                let timeout = parse_seconds(value).map_err(refused)?;
                self.timeout = Some(Some(timeout).filter(|timeout| !timeout.is_zero()));
            }
            "max-steps" => self.max_steps = Some(parse_steps(value).map_err(refused)?),
            _ => {
                self.settings.retain(|(earlier, _)| earlier != setting);
                self.settings.push((setting.into(), value.into()));
            }
        }
        self.text += &format!(":{setting}={value}");
        Ok(self)
    }

    /// The solver, with the settings that it declares.
    pub(crate) fn solver(&self, solvers: &SolverList) -> Result<&'static dyn Solver> {
        let mut solver = solvers.get(&self.name)?;
        for (setting, value) in &self.settings {
            solver = configured(solver, setting, value)?;
        }
        Ok(solver)
    }

    /// Puts each value in the solver's own spelling, if this program has the solver.
    pub(crate) fn respell(&mut self, solvers: &SolverList) {
        let Ok(about) = self.solver(solvers).map(|solver| solver.about()) else { return };
        for (name, value) in &mut self.settings {
            about.setting(name).into_iter().for_each(|setting| *value = setting.value().into());
        }
    }

    /// The command's `budget`, changed by the settings that were given.
    pub(crate) fn budget(&self, mut budget: Budget) -> Budget {
        budget = self.seed.into_iter().fold(budget, Budget::with_seed);
        budget = self.threads.into_iter().fold(budget, Budget::with_threads);
        budget = self.max_steps.into_iter().fold(budget, Budget::with_steps);
        let timeout = self.timeout.map(|timeout| timeout.unwrap_or(Duration::MAX));
        timeout.into_iter().fold(budget, Budget::with_timeout)
    }
}

/// `solver` with one setting changed. A command keeps its solvers to the end.
pub(crate) fn configured(
    solver: &dyn Solver,
    setting: &str,
    value: &str,
) -> Result<&'static dyn Solver> {
    let (about, common) = (solver.about(), SETTINGS_OF_EVERY_SOLVER.join(", "));
    match solver.configured(setting, value) {
        Ok(solver) => Ok(Box::leak(solver)),
        Err(error) if about.setting(setting).is_some() => Err(error.into()),
        Err(_) if setting == "without" => {
            bail!("the solver {} has no rules to switch", about.name())
        }
        Err(error) => bail!("{error}, and every solver takes {common}"),
    }
}

fn check_count(count: usize) -> Result<()> {
    ensure!(
        count <= MOST_ENTRANTS,
        "that makes {count} entrants, and the limit is {MOST_ENTRANTS}"
    );
    Ok(())
}
