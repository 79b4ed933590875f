//! `wordsearch compare`.

mod entrants;
mod limit;
mod output;

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::Args;
use wordsearch::{Folding, Problem, Question};
use wordsearch_formats::{Case, limits};
use wordsearch_judge::is_within_leetcode_limits;
use wordsearch_lab::{CaseSource, Measurement, Race, Results, workloads};

use self::entrants::{Entrants, picker};
use self::limit::MOST_REFUSED;
use self::output::Output;
use super::laboratory::has_id;
use crate::input::{BoardInput, ListInput};
use crate::options::{Limits, Matching, Moves};
use crate::progress::Progress;
use crate::solver_list::SolverList;
use crate::source::Source;
use crate::status::Status;
use crate::{interrupt, program_name, terminal};

/// Race the solvers on your cases, and say which to use
#[derive(Args)]
#[command(
    mut_arg("file", |option| option.help("After a WORD, the file that holds the board")),
    mut_arg("board", |option| option.help("The board itself after a WORD, or else a whole problem instead of a file")),
    mut_arg("size", |option| option.requires("subject")),
    mut_arg("show_board", |option| option.requires("subject")),
    mut_arg("dict", |option| option.help("The words for --family lists [default: the built-in English list]").requires("family")),
    after_help = r#"Examples:
  wordsearch compare ABCCED --board ABCE/SFCS/ADEE
  wordsearch compare cases.jsonl --html race.html
  wordsearch compare --family text,count --with 'mine=Solution.cpp'
  wordsearch compare cases.jsonl --solver auto,auto:without=regions --plots figures
  wordsearch compare cases.jsonl --solver walk:seed=1..20 --as-given --max-steps 1e7
  wordsearch compare cases.jsonl --solver auto,constraint,walk --portfolio
  wordsearch compare cases.jsonl --baseline old.jsonl --fail-slower 10
  wordsearch compare --load part-*.jsonl --per-case --format csv

Exit status: 0 done (a timeout is a result), 1 a solver was wrong or crashed, 2 bad input,
4 slower than the baseline. A race holds at most 1 GB of cases and results; --shard splits it."#
)]
pub(crate) struct Compare {
    /// The file of cases [default: standard input], or the word to look for if a board follows
    #[arg(value_name = "CASES|WORD")]
    subject: Option<OsString>,

    #[command(flatten)]
    board: BoardInput,

    /// Use built-in cases: all, everyday, hard, or families such as text,count
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    #[arg(conflicts_with_all = ["subject", "board", "diagonal", "ignore_case", "ignore_accents"])]
    family: Vec<String>,

    /// Report on saved results, joined, instead of racing; --solver, --family and --id pick some
    #[arg(long, value_name = "RESULTS", num_args = 1..)]
    #[arg(conflicts_with_all = ["subject", "board", "with", "save", "timeout", "max_steps", "shard", "without", "threads", "leetcode"])]
    load: Vec<PathBuf>,

    /// Take only the case with this id
    #[arg(long, allow_hyphen_values = true)]
    id: Option<String>,

    /// Leave out the cases beyond LeetCode's limits
    #[arg(long)]
    leetcode: bool,

    /// Take every Nth case, starting with the Ith, to spread a race over machines
    #[arg(long, value_name = "I/N", value_parser = parse_shard)]
    shard: Option<(usize, usize)>,

    #[command(flatten)]
    entrants: Entrants,

    /// Add the results to this file as the race goes
    #[arg(long, value_name = "RESULTS")]
    save: Option<PathBuf>,

    #[command(flatten)]
    output: Output,

    /// Do not also rotate and mirror each board
    #[arg(long)]
    as_given: bool,

    /// Build boards and lists off the clock, which otherwise starts at their text; with --load,
    /// pick the results that were timed so
    #[arg(long)]
    prepared: bool,

    /// Chooses the built-in cases and the order of timing, and seeds the solvers
    #[arg(long, default_value_t = 0)]
    seed: u64,

    #[command(flatten)]
    dictionary: ListInput,
    #[command(flatten)]
    moves: Moves,
    #[command(flatten)]
    matching: Matching,
    #[command(flatten)]
    limits: Limits<1>,
}

/// The cases of a race, the place of each among all that were read, from 1, and where they can be
/// had again.
type Selection = (Vec<Case>, Vec<usize>, Option<CaseSource>);

impl Compare {
    pub(crate) fn run(self, solvers: &SolverList) -> Result<Status> {
        let mut inputs = self.load.clone();
        inputs.extend(self.entrants.commands().map(Into::into));
        inputs.extend(self.subject.iter().filter(|_| !self.board.input.is_given()).map(Into::into));
        inputs.extend(self.board.input.file.iter().chain(&self.dictionary.dict).cloned());
        let baseline = self.output.prepare(&inputs, self.save.as_deref())?;
        let mut status = Status::Success;
        let results = match &self.load[..] {
            [] => self.race(solvers, baseline.as_ref(), &mut status)?,
            paths => Some(self.pick_from(Results::load(paths)?, solvers)?),
        };
        let Some(results) = results else { return Ok(status) };
        let verdict = match (results.has_faults(), results.has_faulty_cases()) {
            (true, _) => Status::Wrong,
            (_, true) => Status::BadInput,
            _ => Status::Success,
        };
        Ok(self.output.write(&results, baseline.as_ref())?.max(verdict).max(status))
    }

    /// A solver or a case that cannot be read costs only itself, and the `status`.
    fn race(
        &self,
        solvers: &SolverList,
        baseline: Option<&Results>,
        status: &mut Status,
    ) -> Result<Option<Results>> {
        let is_prepared = self.is_prepared(baseline)?;
        let entrants = self.entrants.entrants(solvers, &self.limits, baseline, status)?;
        let (cases, numbers, source) = self.cases(entrants.len(), status)?;
        if cases.is_empty() {
            terminal::note("this shard has no cases");
            return Ok(None);
        }
        let race = entrants.into_iter().fold(Race::new(), Race::with_entrant);
        let race = race.with_timeout(self.limits.timeout()).with_seed(self.seed);
        let race = self.limits.max_steps.into_iter().fold(race, Race::with_max_steps);
        let race = if self.as_given { race.as_given() } else { race };
        let race = if is_prepared { race.prepared() } else { race };
        let race = self.save.iter().fold(race, Race::saving_to);
        let race = source.into_iter().fold(race, Race::with_source);
        let mut options = self.dictionary.options(&self.board.input);
        options.extend(self.entrants.startup.option());
        let race = race.with_command(&program_name(), options).with_case_numbers(numbers);
        let progress = Progress::counter("cases", Some(cases.len() as u64));
        let results =
            race.with_interrupt(interrupt::cancellation()).run(&cases, || progress.bar().inc(1))?;
        drop(progress);
        if interrupt::has_happened() {
            terminal::note("interrupted; these are the cases that were finished");
        }
        Ok(Some(results))
    }

    /// A race against a baseline takes the baseline's clock.
    fn is_prepared(&self, baseline: Option<&Results>) -> Result<bool> {
        let Some(baseline) = baseline else { return Ok(self.prepared) };
        let prepared = baseline.measurements().filter(|result| result.is_prepared()).count();
        ensure!(prepared > 0 || !self.prepared, "--prepared: the baseline was timed from the text");
        let follows = !self.prepared && prepared == baseline.measurements().len();
        if follows {
            terminal::note("the baseline was timed with --prepared, so this race is too");
        }
        Ok(self.prepared || follows)
    }

    fn cases(&self, entrants: usize, status: &mut Status) -> Result<Selection> {
        let input = &self.board.input;
        if !self.family.is_empty() {
            let dictionary = Arc::new(self.dictionary.read(input, Folding::EXACT)?);
            let cases = workloads(&self.family, self.seed, &dictionary)?;
            return self.select(cases, Some(CaseSource::BuiltIn), |_, _| Ok(()));
        }
        let source = match &self.subject {
            Some(word) if input.is_given() => {
                let word = word.to_str().context("the word is not UTF-8")?;
                limits::check_word(word)?;
                let board = self.board.read()?.with_adjacency(self.moves.adjacency());
                let board = board.with_folding(self.matching.folding());
                let case = Case::new(Problem::new(board, Question::Find(word.into())));
                return self.select([case], None, |_, _| Ok(()));
            }
            Some(file) => {
                Source::open(Some(Path::new(file)), input.encoding()).map_err(|error| {
                    let may_be_a_word = file.to_string_lossy().chars().all(char::is_alphabetic);
                    let hint = if may_be_a_word { "; to race on a word, add --board" } else { "" };
                    anyhow!("{error:#}{hint}")
                })?
            }
            None => input.open()?,
        };
        let (name, mut refused) = (source.name.clone(), 0);
        let guard = limit::guard(entrants, source.length.is_some());
        let readable = source.cases(&self.moves, &self.matching).map_while(|case| {
            if let Err(error) = &case {
                terminal::error(format_args!("{name}: {error}"));
                (refused, *status) = (refused + 1, Status::BadInput);
            }
            (refused < MOST_REFUSED).then_some(case.ok())
        });
        let file = Path::new(&name).is_file().then(|| CaseSource::File(name.clone()));
        let selection = self.select(readable.flatten(), file, guard);
        if refused == MOST_REFUSED {
            bail!("{name}: stopped at the limit of {MOST_REFUSED} unreadable cases");
        }
        selection.context(name)
    }

    /// The cases that `--id`, `--leetcode` and `--shard` leave. No others are held in memory.
    fn select(
        &self,
        cases: impl IntoIterator<Item = Case>,
        source: Option<CaseSource>,
        mut guard: impl FnMut(usize, Option<&Case>) -> Result<()>,
    ) -> Result<Selection> {
        let (first, stride) = self.shard.unwrap_or((1, 1));
        let (mut selection, mut named, mut allowed) = ((Vec::new(), Vec::new()), 0, 0);
        let mut cases = cases.into_iter().peekable();
        ensure!(cases.peek().is_some(), "there is no case; --family all has built-in ones");
        for (case, number) in cases.zip(1..) {
            let is_named = self.id.as_ref().is_none_or(|id| has_id(&case, number, id));
            let is_allowed =
                is_named && (!self.leetcode || is_within_leetcode_limits(&case.problem));
            let raced = (is_allowed && allowed % stride + 1 == first).then_some(case);
            guard(number, raced.as_ref()).with_context(|| format!("case {number}"))?;
            (named, allowed) = (named + usize::from(is_named), allowed + usize::from(is_allowed));
            selection.extend(raced.zip(Some(number)));
        }
        ensure!(named > 0, "no case has the id {:?}", self.id.as_deref().unwrap_or_default());
        ensure!(allowed > 0, "every case is beyond LeetCode's limits");
        if allowed < named {
            let left_out = terminal::counted(named - allowed, "case");
            terminal::note(format_args!("left out {left_out} beyond LeetCode's limits"));
        }
        Ok((selection.0, selection.1, source))
    }

    /// The saved results that `--solver`, `--family` and `--id` leave.
    fn pick_from(&self, results: Results, solvers: &SolverList) -> Result<Results> {
        let prepared = || results.filtered(Measurement::is_prepared);
        let results = if self.prepared { prepared() } else { Some(results) };
        let results = results.context("--prepared: these results were timed from the text")?;
        let names = self.entrants.wanted();
        let by_solver = |name| picker(name, solvers);
        let by_family = |name| move |result: &Measurement| result.is_in_family(name);
        let by_id = |id| move |result: &Measurement| result.id() == id;
        let results = pick(results, "solver", &names, by_solver, |result| Some(result.solver()))?;
        let results = pick(results, "family", &self.family, by_family, Measurement::family)?;
        pick(results, "id", self.id.as_slice(), by_id, |result| Some(result.id()))
    }
}

/// The results that match any of the `wanted` values of `what`, each of which must match some.
fn pick<'a, Test: Fn(&Measurement) -> bool>(
    results: Results,
    what: &str,
    wanted: &'a [String],
    test_for: impl Fn(&'a str) -> Test,
    value: fn(&Measurement) -> Option<&str>,
) -> Result<Results> {
    const MOST_SUGGESTIONS: usize = 20;
    if wanted.is_empty() {
        return Ok(results);
    }
    let tests = Vec::from_iter(wanted.iter().map(|name| test_for(name)));
    for (name, test) in wanted.iter().zip(&tests) {
        if !results.measurements().any(test) {
            let known: BTreeSet<&str> = results.measurements().filter_map(value).collect();
            let known = Vec::from_iter(known.into_iter().take(MOST_SUGGESTIONS)).join(", ");
            let known = if known.is_empty() { "none" } else { &known };
            bail!("the results have no {what} {name:?}; they have {known}");
        }
    }
    results.filtered(|result| tests.iter().any(|test| test(result))).context("nothing is left")
}

fn parse_shard(text: &str) -> Result<(usize, usize), &'static str> {
    let parse = |(part, parts): (&str, &str)| Some((part.parse().ok()?, parts.parse().ok()?));
    let shard = text.split_once('/').and_then(parse);
    shard.filter(|&(i, n)| (1..=n).contains(&i)).ok_or("give 1/4, 2/4, 3/4 or the like")
}
