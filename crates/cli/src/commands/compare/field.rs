//! The options that say who takes part.

use std::num::NonZeroUsize;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::Args;
use wordsearch::Rules;
use wordsearch_lab::{Entrant, Measurement, OutsideSolver, is_solution_file, solution_files};

use crate::commands::laboratory::Startup;
use crate::options::{RulesOff, Threads, parse_seconds, parse_threads, rules_without};
use crate::status::Status;
use crate::terminal;

#[derive(Args)]
pub(super) struct Field {
    /// Race these of the built-in solvers, or `none` [default: all]. Each may have settings of
    /// its own, as in auto:without=regions+pieces:seed=3:threads=2:timeout=0.5
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    solver: Vec<String>,

    /// Add a program that answers case lines, a LeetCode Solution file, or a folder of those files
    #[arg(long, value_name = "NAME=COMMAND", value_parser = parse_outside)]
    with: Vec<Outside>,

    #[command(flatten)]
    rules_off: RulesOff,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    pub(super) startup: Startup,
}

#[derive(Clone)]
struct Outside {
    /// Without one, a solution is named after its file.
    name: Option<String>,
    /// Or a solution file, or a folder of them.
    command: String,
}

impl Field {
    /// The entrants. A solution file that cannot be loaded costs only itself, and the status.
    pub(super) fn entrants(&self) -> Result<(Vec<Entrant<'static>>, Status)> {
        let mut entrants = self.built_in()?;
        let mut status = Status::Success;
        let loaded: Vec<_> = self.with.iter().map(Outside::load).collect::<Result<_>>()?;
        for (name, command, solver) in loaded.into_iter().flatten() {
            match solver {
                Ok(solver) => {
                    let solver = solver.with_startup(self.startup.get());
                    entrants.push(Entrant::outside(&name, solver).with_command(command));
                }
                Err(error) => {
                    terminal::error(format_args!("{name} is left out of the race:"));
                    // A compiler's message has several lines.
                    error.to_string().lines().for_each(terminal::remark);
                    status = Status::BadInput;
                }
            }
        }
        Ok((entrants, status))
    }

    fn built_in(&self) -> Result<Vec<Entrant<'static>>> {
        let all = || wordsearch::solvers().map(|solver| solver.about().name().to_owned()).collect();
        let texts: Vec<String> = if self.solver.is_empty() { all() } else { self.solver.clone() };
        let choices = texts.iter().filter(|&text| text != "none").map(|text| Choice::parse(text));
        let choices: Vec<Choice> = choices.collect::<Result<_>>()?;
        let shared_rules = self.rules_off.get()?;
        let has_rules =
            |it: &Choice| wordsearch::solver_with_rules(it.name, Rules::all()).is_some();
        ensure!(
            shared_rules.is_none() || choices.iter().any(has_rules),
            "--without: none of these solvers has rules to switch"
        );
        let entrants = choices.iter().map(|choice| {
            let entrant = match choice.rules.or(shared_rules.filter(|_| has_rules(choice))) {
                Some(rules) => Entrant::built_in(choice.name, rules)?,
                None => Entrant::new(wordsearch::solver(choice.name)?),
            };
            let entrant = entrant.with_threads(choice.threads.unwrap_or(self.threads.get()));
            let entrant = choice.seed.into_iter().fold(entrant, Entrant::with_seed);
            Ok(choice.timeout.into_iter().fold(entrant, Entrant::with_timeout))
        });
        entrants.collect()
    }

    /// The names that were given, to pick saved results by.
    pub(super) fn names(&self) -> &[String] {
        &self.solver
    }
}

/// Whether `text` picks this saved result: as its label, or as a solver with some settings.
pub(super) fn picks(text: &str, saved: &Measurement) -> bool {
    saved.solver() == text
        || saved.solver_name() == text
        || text.starts_with(saved.solver_name())
            && Choice::parse(text).is_ok_and(|choice| {
                let rules = || rules_without(saved.rules_off()).ok();
                choice.name == saved.solver_name()
                    && choice.rules.is_none_or(|wanted| Some(wanted) == rules())
                    && choice.seed.is_none_or(|seed| seed == saved.seed())
                    && choice.threads.is_none_or(|threads| threads.get() == saved.threads())
                    && choice.timeout.is_none_or(|timeout| timeout == saved.timeout())
            })
}

/// One item of `--solver`: a name, and any `:SETTING=VALUE`.
#[derive(Default)]
struct Choice<'a> {
    name: &'a str,
    rules: Option<Rules>,
    seed: Option<u64>,
    threads: Option<NonZeroUsize>,
    timeout: Option<Option<Duration>>,
}

impl<'a> Choice<'a> {
    fn parse(text: &'a str) -> Result<Self> {
        let mut parts = text.split(':');
        let mut choice = Self { name: parts.next().unwrap_or_default(), ..Self::default() };
        for setting in parts {
            choice.set(setting).with_context(|| format!("--solver {text}"))?;
        }
        Ok(choice)
    }

    fn set(&mut self, setting: &str) -> Result<()> {
        match setting.split_once('=') {
            Some(("without", names)) => self.rules = Some(rules_without(names.split('+'))?),
            Some(("seed", seed)) => self.seed = Some(seed.parse().context("the seed")?),
            Some(("threads", count)) => {
                self.threads = Some(parse_threads(count).map_err(|cause| anyhow!(cause))?);
            }
            Some(("timeout", seconds)) => {
                let timeout = parse_seconds(seconds).map_err(|cause| anyhow!(cause))?;
                self.timeout = Some(Some(timeout).filter(|timeout| !timeout.is_zero()));
            }
            _ => bail!("a setting is without=RULES, seed=N, threads=N or timeout=SECONDS"),
        }
        Ok(())
    }
}

/// A name, a command, and the solver or why it could not be loaded.
type Loaded = (String, String, Result<OutsideSolver, wordsearch_lab::Error>);

impl Outside {
    /// Each solver that this stands for. A command that does not start is a slip in the request.
    fn load(&self) -> Result<Vec<Loaded>> {
        let command = Path::new(&self.command);
        let name = self.name.as_ref().unwrap_or(&self.command);
        if !command.is_dir() {
            return match OutsideSolver::from_command_line(&self.command) {
                Err(error) if !(command.is_file() && is_solution_file(command)) => {
                    Err(error).context(name.clone())
                }
                solver => Ok(vec![(name.clone(), self.command.clone(), solver)]),
            };
        }
        let prefix = self.name.as_ref().map(|name| format!("{name}/")).unwrap_or_default();
        let solvers = solution_files(command)?.into_iter().map(|file| {
            let name = format!("{prefix}{}", file.strip_prefix(command).unwrap_or(&file).display());
            (name, file.display().to_string(), OutsideSolver::new([file]))
        });
        Ok(solvers.collect())
    }
}

fn parse_outside(text: &str) -> Result<Outside, &'static str> {
    if Path::new(text).exists() {
        return Ok(Outside { name: None, command: text.into() });
    }
    let (name, command) = text.split_once('=').unwrap_or_default();
    match (name.trim(), command.trim()) {
        ("", _) | (_, "") => Err("give a name and a command, such as 'mine=python3 solver.py', \
                                  or a solution file or folder that exists"),
        (name, command) => Ok(Outside { name: Some(name.into()), command: command.into() }),
    }
}
