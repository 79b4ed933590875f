//! The options that say who takes part.

use std::collections::BTreeSet;
use std::path::Path;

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
const MOST_PROCESSES: usize = 100;

/// The name of each outside solver, and its command or its solution file.
type Programs = Vec<(String, String)>;

#[derive(Args)]
pub(super) struct Entrants {
    /// Race these solvers, or `all`, or `none` [default: recursive, iterative, bitboard, trie, scan,
    /// auto and any of this program's own]. Each may have settings, as in
    /// auto:without=walk-beam+regions:threads=2:timeout=0.5, and a number may take several values,
    /// as in walk:seed=1..20. Name a solver of --with here to give it seeds
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    solver: Vec<String>,

    #[arg(long, value_name = "NAME=COMMAND", value_parser = parse_programs, help = format!(
        "Add a program that answers case lines, a LeetCode Solution file, or a folder of those \
         files. {CONFINEMENT_HELP}"
    ))]
    with: Vec<Programs>,

    #[command(flatten)]
    without: Without,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    pub(super) startup: Startup,
}

impl Entrants {
    /// The entrants. A solution file that cannot be loaded costs only itself, and the status.
    pub(super) fn entrants(
        &self,
        solvers: &SolverList,
        limits: &Limits<1>,
        baseline: Option<&Results>,
        status: &mut Status,
    ) -> Result<Vec<Entrant<'static>>> {
        let programs = self.with.concat();
        let mut names = solvers.named_or_usual(&self.solver);
        // A gate that names no solvers goes on guarding all that its baseline has.
        let guarded = baseline.filter(|_| self.solver.is_empty()).map(Results::measurements);
        for name in guarded.into_iter().flatten().map(Measurement::solver_name) {
            if !names.iter().any(|known| known == name) && solvers.get(name).is_ok() {
                names.push(name.into());
            }
        }
        let is_outside = |name: &str| programs.iter().any(|program| program.0 == name);
        let choices = Choice::list(&names)?.into_iter().filter(|choice| choice.name != "none");
        let (outside, linked): (Vec<_>, Vec<_>) =
            choices.partition(|Choice { name, .. }| solvers.get(name).is_err() && is_outside(name));
        let mut entrants = self.linked(&linked, solvers)?;
        check_outside(&outside)?;
        if limits.max_steps.is_some() && limits.timeout().is_none() && !programs.is_empty() {
            terminal::note("--max-steps cannot stop an outside solver; --timeout would");
        }
        if self.commands().any(|command| is_solution_file(Path::new(command))) {
            confinement_gap().into_iter().for_each(terminal::note);
        }
        let plain = Choice::default();
        for (name, command) in &programs {
            let mut choices = Vec::from_iter(outside.iter().filter(|named| named.name == *name));
            choices.resize(choices.len().max(1), &plain);
            for choice in choices {
                let Some(solver) = load(name, command)? else {
                    *status = Status::BadInput;
                    break;
                };
                let entrant = Entrant::outside(name, solver.with_startup(self.startup.get()));
                entrants.push(with_budget_of(entrant.with_command(command), choice));
            }
        }
        Ok(entrants)
    }

    /// What starts each outside solver, which may be a file that is read.
    pub(super) fn commands(&self) -> impl Iterator<Item = &String> {
        self.with.iter().flatten().map(|(_, command)| command)
    }

    fn linked(&self, choices: &[Choice], solvers: &SolverList) -> Result<Vec<Entrant<'static>>> {
        let (mut entrants, mut unused) = (Vec::new(), BTreeSet::from_iter(&self.without.names));
        let mut with_switches = None;
        for choice in choices {
            // This words a slip better than the entrant would.
            choice.solver(solvers)?;
            let (solver, mut settings) = (solvers.get(&choice.name)?, choice.settings.clone());
            // `--without` switches off what each solver has, unless that has its own `without`.
            let has_it = |name: &&String| solver.configured("without", name).is_ok();
            let shared = Vec::from_iter(self.without.names.iter().filter(has_it).cloned());
            unused.retain(|name| !shared.contains(name));
            with_switches = solver.about().setting("without").map(|_| solver).or(with_switches);
            if !shared.is_empty() && settings.iter().all(|(name, _)| name != "without") {
                settings.push(("without".into(), shared.join("+")));
            }
            let mut entrant = Entrant::new(solver).with_threads(self.threads.get());
            for (setting, value) in &settings {
                entrant = entrant.with_setting(setting, value)?;
            }
            entrants.push(with_budget_of(entrant, choice));
        }
        if let Some(name) = unused.first() {
            let solver =
                with_switches.context("--without: none of these solvers has rules to switch")?;
            entrants::configured(solver, "without", name).context("--without")?;
        }
        Ok(entrants)
    }

    /// The items of `--solver` that pick saved results. With none, all are kept.
    pub(super) fn wanted(&self) -> Vec<String> {
        let is_all = self.solver.iter().any(|item| item == "all");
        if is_all { Vec::new() } else { entrants::rejoined(&self.solver) }
    }
}

/// Whether `item` picks a saved result: as its label, or as a solver with some settings.
pub(super) fn picker(item: &str, solvers: &SolverList) -> impl Fn(&Measurement) -> bool {
    let mut choices = Choice::list(&[item.into()]).unwrap_or_default();
    choices.iter_mut().for_each(|choice| choice.respell(solvers));
    move |saved| {
        [saved.solver(), saved.solver_name()].contains(&item)
            || choices.iter().any(|choice| describes(choice, saved))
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
        let count = choices.iter().filter(|other| other.name == *name).count();
        let limit = format!("the limit is {MOST_PROCESSES} entrants of one outside solver");
        ensure!(count <= MOST_PROCESSES, "--solver {name}: {limit}");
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

/// Reads `NAME=COMMAND`, a solution file or a folder. With no name, a solution goes by its file.
fn parse_programs(text: &str) -> Result<Programs> {
    let (name, command) = text.split_once('=').unwrap_or_default();
    let is_path = Path::new(text).exists();
    let (name, command) = if is_path { (text, text) } else { (name.trim(), command.trim()) };
    ensure!(
        !name.is_empty() && !command.is_empty(),
        "give a name and a command, such as 'mine=python3 solver.py', or a solution file or folder \
         that exists"
    );
    if !Path::new(command).is_dir() {
        return Ok(vec![(name.into(), command.into())]);
    }
    let prefix = if is_path { String::new() } else { format!("{name}/") };
    let programs = solution_files(Path::new(command))?.into_iter().map(|file| {
        let name = format!("{prefix}{}", file.strip_prefix(command).unwrap_or(&file).display());
        (name, file.display().to_string())
    });
    Ok(programs.collect())
}
