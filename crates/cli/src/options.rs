//! Options that several commands share. Flatten them into a command's arguments.

use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use clap::Args;
use wordsearch::{Adjacency, Budget, Folding, Problem, Question, Rules, Solver};

use crate::entrants::{self, Choice};
use crate::interrupt;
use crate::numbers::{cores, parse_seconds, parse_steps, parse_threads};
use crate::solver_list::SolverList;

/// The memory for counts. `frontier` needs more than the library's default from 13×13 up.
const MEMORY_FOR_COUNTS: usize = 1 << 30;

/// All that says how one solver searches, with the command's default for letter case.
#[derive(Args)]
pub(crate) struct SearchOptions<const IGNORES_CASE: bool = false> {
    /// The strategy to use, with any settings as NAME:SETTING=VALUE; `wordsearch solvers` lists them
    #[arg(long, value_name = "NAME", default_value = "auto", value_parser = parse_choice)]
    solver: Choice,
    #[command(flatten)]
    without: Without,
    #[command(flatten)]
    pub(crate) moves: Moves,
    #[command(flatten)]
    pub(crate) matching: Matching<IGNORES_CASE>,
    #[command(flatten)]
    limits: Limits,
    /// The seed of the randomised methods; another may find another path
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    threads: Threads,
}

impl<const IGNORES_CASE: bool> SearchOptions<IGNORES_CASE> {
    pub(crate) fn solver(&self, solvers: &SolverList) -> Result<&'static dyn Solver> {
        let solver = self.solver.solver(solvers)?;
        match &self.without.names[..] {
            [] => Ok(solver),
            names => entrants::configured(solver, "without", &names.join("+")),
        }
    }

    /// The budget of one search, which also ends at Ctrl-C.
    pub(crate) fn budget(&self) -> Budget {
        let budget = budget_within(self.limits.timeout()).with_threads(self.threads.get());
        let budget = budget.with_steps(self.limits.max_steps.unwrap_or(u64::MAX));
        self.solver.budget(budget.with_seed(self.seed))
    }

    /// The budget for `problem`. It does not depend on what else runs, so neither does the answer.
    pub(crate) fn budget_for(&self, problem: &Problem) -> Budget {
        match problem.question() {
            Question::Count(_) => self.budget().with_memory(MEMORY_FOR_COUNTS),
            _ => self.budget(),
        }
    }
}

fn parse_choice(text: &str) -> Result<Choice> {
    let items: Vec<String> = text.split(',').map(String::from).collect();
    let mut choices = Choice::list(&items).map_err(|error| anyhow!("{}", error.root_cause()))?;
    let count = choices.len();
    ensure!(count == 1, "this command takes one solver, not {count}; `compare` takes several");
    Ok(choices.remove(0))
}

/// `--without NAMES`.
#[derive(Args)]
pub(crate) struct Without {
    #[arg(id = "without", long, value_name = "NAMES", value_delimiter = ',')]
    #[arg(help = format!(
        "Switch off engines of auto, by their solvers' names, or rules of auto and constraint: {}, all",
        Vec::from_iter(Rules::none().names_off()).join(", ")
    ))]
    pub(crate) names: Vec<String>,
}

/// `--timeout SECONDS`, with the command's default, and `--max-steps N`.
#[derive(Args)]
pub(crate) struct Limits<const DEFAULT_SECONDS: u64 = 10> {
    #[command(flatten)]
    timeout: Timeout<DEFAULT_SECONDS>,
    /// Give up on a case after this many steps, on any machine; there is then no default timeout
    #[arg(long, value_name = "N", value_parser = parse_steps, allow_negative_numbers = true)]
    pub(crate) max_steps: Option<u64>,
}

impl<const DEFAULT_SECONDS: u64> Limits<DEFAULT_SECONDS> {
    pub(crate) fn timeout(&self) -> Option<Duration> {
        self.timeout.get().filter(|_| self.max_steps.is_none() || self.timeout.timeout.is_some())
    }
}

/// `--timeout SECONDS`, with the command's default.
#[derive(Args)]
pub(crate) struct Timeout<const DEFAULT_SECONDS: u64 = 10> {
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, allow_negative_numbers = true)]
    #[arg(help = format!("Give up on a case after this long; 0 is never [default: {DEFAULT_SECONDS}]"))]
    timeout: Option<Duration>,
}

impl<const DEFAULT_SECONDS: u64> Timeout<DEFAULT_SECONDS> {
    pub(crate) fn get(&self) -> Option<Duration> {
        Some(self.timeout.unwrap_or(Duration::from_secs(DEFAULT_SECONDS)))
            .filter(|time| !time.is_zero())
    }
}

/// A budget that ends at any `timeout`, or at Ctrl-C.
pub(crate) fn budget_within(timeout: Option<Duration>) -> Budget {
    let budget = Budget::unlimited().with_cancellation(interrupt::cancellation());
    timeout.into_iter().fold(budget, Budget::with_timeout)
}

/// `--jobs N`.
#[derive(Args)]
pub(crate) struct Jobs {
    /// Threads to work with [default: one for each core]
    #[arg(long, short, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

impl Jobs {
    pub(crate) fn get(&self) -> usize {
        self.jobs.map_or_else(|| cores().get(), usize::from)
    }
}

/// `--threads N`.
#[derive(Args)]
pub(crate) struct Threads {
    /// Threads for one search, once it has proved hard; 0 is one for each core
    #[arg(long, value_name = "N", default_value = "1", value_parser = parse_threads)]
    threads: NonZeroUsize,
}

impl Threads {
    pub(crate) fn get(&self) -> NonZeroUsize {
        self.threads
    }
}

/// `--diagonal`.
#[derive(Args)]
pub(crate) struct Moves {
    /// Step to eight neighbours instead of four
    #[arg(long)]
    diagonal: bool,
}

impl Moves {
    pub(crate) fn adjacency(&self) -> Adjacency {
        if self.diagonal { Adjacency::King } else { Adjacency::Orthogonal }
    }
}

/// `--ignore-case`, `--match-case` and `--ignore-accents`, with the command's default.
#[derive(Args)]
pub(crate) struct Matching<const IGNORES_CASE: bool = false> {
    #[arg(long, short, overrides_with = "match_case")]
    #[arg(help = format!("Take upper and lower case as the same{}", default_if(IGNORES_CASE)))]
    ignore_case: bool,

    #[arg(long, help = format!("Tell upper case from lower{}", default_if(!IGNORES_CASE)))]
    match_case: bool,

    /// Take é as e, and so on
    #[arg(long)]
    ignore_accents: bool,
}

fn default_if(is_default: bool) -> &'static str {
    if is_default { " [default]" } else { "" }
}

impl<const IGNORES_CASE: bool> Matching<IGNORES_CASE> {
    pub(crate) fn folding(&self) -> Folding {
        Folding::EXACT
            .ignore_case(self.ignore_case || (IGNORES_CASE && !self.match_case))
            .ignore_accents(self.ignore_accents)
    }
}
