//! What `--solver` takes: names, each with any `:SETTING=VALUE`.

mod values;

use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use wordsearch::{Budget, Solver, SolverExt};

use self::values::MOST_ENTRANTS;
pub(crate) use self::values::range;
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
    let mut texts: Vec<String> = Vec::new();
    for item in items {
        match texts.last_mut() {
            Some(last) if last.contains('=') && values::is_numeric(item) => {
                *last += &format!("+{item}");
            }
            _ => texts.push(item.clone()),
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
        let mut parts: Vec<String> = Vec::new();
        for part in text.split(':') {
            match parts.last_mut() {
                // The step of a range.
                Some(last) if last.contains("..") && values::is_numeric(part) => {
                    *last += &format!(":{part}");
                }
                _ => parts.push(part.into()),
            }
        }
        let name = parts.remove(0);
        let mut choices = vec![Self { text: name.clone(), name, ..Self::default() }];
        for part in &parts {
            let (setting, values) = part.split_once('=').with_context(|| {
                format!("{part:?} is not a setting: give NAME=VALUE, such as seed=3")
            })?;
            let values = values::expand(values)?;
            check_count(choices.len() * values.len())?;
            for choice in std::mem::take(&mut choices) {
                for value in &values {
                    choices.push(choice.clone().with(setting, value)?);
                }
            }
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

    /// The same with each value in the solver's own spelling, if this program has the solver.
    pub(crate) fn in_own_spelling(mut self, solvers: &SolverList) -> Self {
        let Ok(about) = self.solver(solvers).map(|solver| solver.about()) else { return self };
        for (name, value) in &mut self.settings {
            about.setting(name).into_iter().for_each(|setting| *value = setting.value().into());
        }
        self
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
    let about = solver.about();
    let is_declared = about.setting(setting).is_some();
    ensure!(
        is_declared || setting != "without",
        "the solver {} has no rules to switch",
        about.name()
    );
    match solver.configured(setting, value) {
        Ok(solver) => Ok(Box::leak(solver)),
        Err(error) if is_declared => Err(error.into()),
        Err(error) => {
            Err(anyhow!("{error}, and every solver takes {}", SETTINGS_OF_EVERY_SOLVER.join(", ")))
        }
    }
}

fn check_count(count: usize) -> Result<()> {
    ensure!(
        count <= MOST_ENTRANTS,
        "that makes {count} entrants, and the limit is {MOST_ENTRANTS}"
    );
    Ok(())
}
