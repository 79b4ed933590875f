//! `wordsearch trace`.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::Args;
use wordsearch::{Budget, Folding, Problem, Question};
use wordsearch_families::Symmetry;
use wordsearch_formats::Case;
use wordsearch_lab::{FileKind, FilesInUse, workloads};
use wordsearch_replay::Replay;

use super::laboratory::has_id;
use crate::entrants::Choice;
use crate::input::{BoardInput, ListInput};
use crate::options::{Matching, Moves, Timeout};
use crate::progress::Progress;
use crate::solver_list::SolverList;
use crate::source::Source;
use crate::terminal;

const MOST_IDS_LISTED: usize = 40;

/// Write a page that replays several solvers' searches side by side
#[derive(Args)]
#[command(
    mut_arg("dict", |option| option.help("Look for the words of this file; or the words for --family lists").conflicts_with("cases")),
    mut_arg("timeout", |option| option.help("Give each solver this long; 0 is for ever [default: 10]")),
)]
#[command(after_help = r#"Examples:
  wordsearch trace ABCESEEEFS --board ABCE/SFES/ADEE --html replay.html
  wordsearch trace board.txt --dict list.txt --html replay.html
  wordsearch trace aaaabba board.txt --solver recursive,iterative,bitboard,trie --html replay.html
  wordsearch trace --cases cases.jsonl --id slow-one --html replay.html"#)]
pub(crate) struct Trace {
    /// The word to look for; leave it out with --dict
    #[arg(required_unless_present_any = ["source", "dict"])]
    word: Option<String>,

    #[command(flatten)]
    board: BoardInput,

    /// Take the board and the word or list from this file of cases; - is standard input
    #[arg(long, value_name = "FILE", group = "source", conflicts_with_all = ["word", "board", "size"])]
    cases: Option<PathBuf>,

    /// Take them from this built-in family
    #[arg(long, value_name = "NAME", group = "source")]
    #[arg(conflicts_with_all = ["word", "board", "size", "diagonal", "ignore_case", "ignore_accents"])]
    family: Option<String>,

    /// Which of those cases, if there are several
    #[arg(long, requires = "source", conflicts_with = "word", allow_hyphen_values = true)]
    id: Option<String>,

    /// Chooses the built-in cases, and seeds the solvers
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// Rotate or mirror the board as `compare` does, which numbers the ways from 0 (as given) to 7
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(..8))]
    orientation: Option<u8>,

    /// The page to write, which works offline
    #[arg(long, value_name = "PAGE")]
    html: PathBuf,

    /// The solvers to show, each with any settings that `compare` takes
    /// [default: recursive,recursive-inplace+prune,auto; for a list, recursive,trie]
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    solver: Vec<String>,

    /// Record this many visits of each solver or method; steps and answers are those of the whole search
    #[arg(long, value_name = "N", default_value_t = Replay::DEFAULT_EVENTS as u32)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    events: u32,

    #[command(flatten)]
    dictionary: ListInput,
    #[command(flatten)]
    moves: Moves,
    #[command(flatten)]
    matching: Matching,
    #[command(flatten)]
    timeout: Timeout,
}

impl Trace {
    pub(crate) fn run(mut self, solvers: &SolverList) -> Result<()> {
        // With no word, the first argument is the board's file.
        if let Some(name) = self.word.take_if(|_| self.dictionary.dict.is_some()) {
            ensure!(!self.board.input.is_given(), "give a word or --dict, not both");
            self.board.input.file = Some(name.into());
        }
        let inputs = [&self.board.input.file, &self.cases, &self.dictionary.dict];
        let mut files = FilesInUse::reading(inputs.into_iter().flatten());
        let file = files.claim(&self.html, FileKind::Page)?;
        let mut problem = self.problem()?;
        if let Some(turn) = self.orientation {
            problem = Symmetry::ALL[usize::from(turn)].apply(&problem);
        }
        let (replay, usual) = match problem.question() {
            Question::Words(list) => (Replay::of_list(problem.board(), list), "recursive,trie"),
            Question::Find(word) | Question::Count(word) => {
                (Replay::new(problem.board(), word), "recursive,recursive-inplace+prune,auto")
            }
            _ => bail!("a replay shows the search for a word or a list"),
        };
        let usual = Vec::from_iter(usual.split(',').map(str::to_owned));
        let choices = Choice::list(if self.solver.is_empty() { &usual } else { &self.solver })?;
        let budget = Budget::unlimited().with_seed(self.seed);
        let budget = budget.with_timeout(self.timeout.get().unwrap_or(Duration::MAX));
        let runs = choices.iter().map(|choice| {
            Ok((choice.text.clone(), choice.solver(solvers)?, choice.budget(budget.clone())))
        });
        let runs = runs.collect::<Result<Vec<_>>>()?;

        let progress = Progress::counter("solvers", Some(runs.len() as u64));
        let runs = runs.into_iter().inspect(|_| progress.bar().inc(1));
        let recording = replay.with_events(self.events as usize).record(runs)?;
        drop(progress);
        file.replace(&recording.page())?;
        terminal::note(format_args!("wrote {}", self.html.display()));
        Ok(())
    }

    fn problem(&self) -> Result<Problem> {
        let list = |folding| self.dictionary.read(&self.board.input, folding).map(Arc::new);
        if let Some(family) = &self.family {
            let cases = workloads([family], self.seed, &list(Folding::EXACT)?)?;
            let ids = cases.iter().take(MOST_IDS_LISTED).filter_map(|case| case.id.as_deref());
            let ids = Vec::from_iter(ids).join(", ");
            return self.choose(cases.into_iter().map(Ok)).map_err(|error| {
                anyhow!("{error}; the ids begin {ids}; or pipe `generate` to `--cases -`")
            });
        }
        if let Some(path) = &self.cases {
            let source = Source::open(Some(path), self.board.input.encoding())?;
            let name = source.name.clone();
            return self.choose(source.cases(&self.moves, &self.matching)).context(name);
        }
        let board = self.board.read()?.with_adjacency(self.moves.adjacency());
        let question = match &self.word {
            Some(word) => Question::Find(word.clone()),
            None => Question::Words(list(self.matching.folding())?),
        };
        Ok(Problem::new(board.with_folding(self.matching.folding()), question))
    }

    /// The case that `--id` names, as `compare` names them, or else the only one.
    fn choose(&self, mut cases: impl Iterator<Item = Result<Case>>) -> Result<Problem> {
        let Some(id) = &self.id else {
            let only = cases.next().context("there is no case")??;
            ensure!(cases.next().is_none(), "there are several cases; choose one with --id");
            return Ok(only.problem);
        };
        // Another case's fault is no reason to refuse this one.
        let readable = cases.filter_map(|case| case.map_err(terminal::note).ok());
        let named = readable.zip(1..).find(|(case, number)| has_id(case, *number, id));
        Ok(named.with_context(|| format!("no case has the id {id:?}"))?.0.problem)
    }
}
