//! The options that say who takes part.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use wordsearch::SolverExt;
use wordsearch_judge::{
    CONFINEMENT_HELP, OutsideSolver, confinement_gap, is_solution_file, solution_files,
};
use wordsearch_lab::{Entrant, Measurement, Results};

use crate::commands::laboratory::Startup;
use crate::entrants::{self, Choice};
use crate::options::{Limits, Threads, Without};
use crate::solver_list::SolverList;
use crate::status::Status;
use crate::terminal;

/// Each entrant of an outside solver is a process that lasts the whole race.
const MOST_ENTRANTS_OF_AN_OUTSIDE_SOLVER: usize = 100;

#[derive(Args)]
pub(super) struct Entrants {
    /// Race these solvers, or `all`, or `none` [default: recursive, iterative, bitboard, trie, scan,
    /// auto and any of this program's own]. Each may have settings, as in
    /// auto:without=walk-beam+regions:threads=2:timeout=0.5, and a number may take several values,
    /// as in walk:seed=1..20. Name a solver of --with here to give it seeds
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    solver: Vec<String>,

    #[arg(long, value_name = "NAME=COMMAND", value_parser = parse_outside, help = format!(
        "Add a program that answers case lines, a LeetCode Solution file, or a folder of those \
         files. {CONFINEMENT_HELP}"
    ))]
    with: Vec<Outside>,

    #[command(flatten)]
    without: Without,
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

impl Entrants {
    /// The entrants. A solution file that cannot be loaded costs only itself, and the status.
    pub(super) fn entrants(
        &self,
        solvers: &SolverList,
        limits: &Limits<1>,
        baseline: Option<&Results>,
    ) -> Result<(Vec<Entrant<'static>>, Status)> {
        let programs = self.programs()?;
        let mut names = solvers.named_or_usual(&self.solver);
        // A gate that names no solvers goes on guarding all that its baseline has.
        for earlier in
            baseline.iter().filter(|_| self.solver.is_empty()).flat_map(|old| old.measurements())
        {
            let name = earlier.solver_name();
            if !names.iter().any(|known| known == name) && solvers.get(name).is_ok() {
                names.push(name.into());
            }
        }
        let mut choices = Choice::list(&names)?;
        choices.retain(|choice| choice.name != "none");
        let is_outside = |choice: &Choice| {
            solvers.get(&choice.name).is_err()
                && programs.iter().any(|(name, _)| *name == choice.name)
        };
        let (outside, linked): (Vec<_>, Vec<_>) = choices.into_iter().partition(is_outside);
        let mut entrants = self.linked(&linked, solvers)?;
        check_outside(&outside)?;
        if limits.max_steps.is_some() && limits.timeout().is_none() && !programs.is_empty() {
            terminal::note("--max-steps cannot stop an outside solver; --timeout would");
        }

        if programs.iter().any(|(_, command)| is_solution_file(Path::new(command))) {
            confinement_gap().into_iter().for_each(terminal::note);
        }
        let mut status = Status::Success;
        for (name, command) in &programs {
            let mut choices =
                Vec::from_iter(outside.iter().filter(|named| named.name == *name).cloned());
            choices.resize(choices.len().max(1), Choice::default());
            for choice in choices {
                let Some(solver) = load(name, command)? else {
                    status = Status::BadInput;
                    break;
                };
                let entrant = Entrant::outside(name, solver.with_startup(self.startup.get()));
                entrants.push(with_budget_of(entrant.with_command(command), &choice));
            }
        }
        Ok((entrants, status))
    }

    fn programs(&self) -> Result<Vec<(String, String)>> {
        Ok(self.with.iter().map(Outside::programs).collect::<Result<Vec<_>>>()?.concat())
    }

    /// What the outside solvers may be read from.
    pub(super) fn files(&self) -> Result<Vec<PathBuf>> {
        Ok(self.programs()?.into_iter().map(|(_, command)| command.into()).collect())
    }

    fn linked(&self, choices: &[Choice], solvers: &SolverList) -> Result<Vec<Entrant<'static>>> {
        for choice in choices {
            choice.solver(solvers)?;
        }
        let (mut entrants, mut unused) = (Vec::new(), BTreeSet::from_iter(&self.without.names));
        for choice in choices {
            let solver = solvers.get(&choice.name)?;
            let mut entrant = Entrant::new(solver).with_threads(self.threads.get());
            for (setting, value) in &choice.settings {
                entrant = entrant.with_setting(setting, value)?;
            }
            // `--without` switches off what each solver has, unless that has its own `without`.
            let has_it = |name: &&String| solver.configured("without", name).is_ok();
            let shared = Vec::from_iter(self.without.names.iter().filter(has_it).cloned());
            unused.retain(|name| !shared.contains(name));
            if !shared.is_empty() && choice.settings.iter().all(|(name, _)| name != "without") {
                entrant = entrant.with_setting("without", &shared.join("+"))?;
            }
            entrants.push(with_budget_of(entrant, choice));
        }
        if let Some(name) = unused.first() {
            let chosen = choices.iter().filter_map(|choice| solvers.get(&choice.name).ok());
            let mut with_switches =
                chosen.filter(|solver| solver.about().setting("without").is_some());
            let solver = with_switches.next_back();
            let solver = solver.context("--without: none of these solvers has rules to switch")?;
            entrants::configured(solver, "without", name).context("--without")?;
        }
        Ok(entrants)
    }

    /// The items of `--solver`, and whether one picks a saved result: as its label, or as a solver
    /// with some settings.
    pub(super) fn filter(
        &self,
        solvers: &SolverList,
    ) -> (Vec<String>, impl Fn(&str, &Measurement) -> bool + use<>) {
        let mut texts = entrants::rejoined(&self.solver);
        if texts.iter().any(|text| text == "all") {
            texts.clear();
        }
        let mut meanings = HashMap::new();
        for text in &texts {
            let choices = Choice::list(std::slice::from_ref(text)).unwrap_or_default();
            let choices = choices.into_iter().map(|choice| choice.in_own_spelling(solvers));
            meanings.insert(text.clone(), Vec::from_iter(choices));
        }
        let picks = move |text: &str, saved: &Measurement| {
            [saved.solver(), saved.solver_name()].contains(&text)
                || meanings[text].iter().any(|choice| describes(choice, saved))
        };
        (texts, picks)
    }
}

fn describes(choice: &Choice, saved: &Measurement) -> bool {
    let has = |(setting, value): &(String, String)| match &**setting {
        "without" => saved.rules_off().eq(value.split('+')),
        _ => saved.settings().get(setting).is_some_and(|own| own.to_string() == *value),
    };
    choice.name == saved.solver_name()
        && choice.settings.iter().all(has)
        && choice.seed.is_none_or(|seed| seed == saved.seed())
        && choice.threads.is_none_or(|threads| threads.get() == saved.threads())
        && choice.timeout.is_none_or(|timeout| timeout == saved.timeout())
        && choice.max_steps.is_none_or(|steps| Some(steps) == saved.max_steps())
}

fn with_budget_of<'a>(mut entrant: Entrant<'a>, choice: &Choice) -> Entrant<'a> {
    entrant = choice.seed.into_iter().fold(entrant, Entrant::with_seed);
    entrant = choice.threads.into_iter().fold(entrant, Entrant::with_threads);
    entrant = choice.max_steps.into_iter().fold(entrant, Entrant::with_max_steps);
    choice.timeout.into_iter().fold(entrant, Entrant::with_timeout)
}

fn check_outside(choices: &[Choice]) -> Result<()> {
    for Choice { name, text, settings, threads, max_steps, .. } in choices {
        ensure!(
            settings.is_empty() && threads.is_none() && max_steps.is_none(),
            "--solver {text}: an outside solver takes only the settings seed and timeout"
        );
        ensure!(
            choices.iter().filter(|other| other.name == *name).count()
                <= MOST_ENTRANTS_OF_AN_OUTSIDE_SOLVER,
            "--solver {name}: the limit is {MOST_ENTRANTS_OF_AN_OUTSIDE_SOLVER} entrants of one outside solver"
        );
    }
    Ok(())
}

/// The solver, or `None` after saying why a solution file cannot be loaded. A command that does not
/// start is a slip in the request.
fn load(name: &str, command: &str) -> Result<Option<OutsideSolver>> {
    let path = Path::new(command);
    match OutsideSolver::from_command_line(command) {
        Ok(solver) => Ok(Some(solver)),
        Err(error) if path.is_file() && is_solution_file(path) => {
            terminal::error(format_args!("{name} is left out of the race:"));
            // A compiler's message has several lines.
            error.to_string().lines().for_each(terminal::remark);
            Ok(None)
        }
        Err(error) => Err(error).context(name.to_owned()),
    }
}

impl Outside {
    /// The name and the command of each solver that this stands for.
    fn programs(&self) -> Result<Vec<(String, String)>> {
        let command = Path::new(&self.command);
        if !command.is_dir() {
            let name = self.name.as_ref().unwrap_or(&self.command);
            return Ok(vec![(name.clone(), self.command.clone())]);
        }
        let prefix = self.name.as_ref().map(|name| format!("{name}/")).unwrap_or_default();
        let programs = solution_files(command)?.into_iter().map(|file| {
            let name = format!("{prefix}{}", file.strip_prefix(command).unwrap_or(&file).display());
            (name, file.display().to_string())
        });
        Ok(programs.collect())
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
