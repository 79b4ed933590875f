//! `wordsearch trace`.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use wordsearch::{Problem, Question};
use wordsearch_formats::Case;
use wordsearch_lab::{Replay, workloads};

use super::laboratory::{OneJob, PageFile, has_id};
use crate::entrants::Choice;
use crate::input::BoardInput;
use crate::options::{Matching, Moves, Timeout};
use crate::progress::Progress;
use crate::solver_list::SolverList;
use crate::source::{Refusal, Source};
use crate::status::Status;
use crate::terminal;

/// Write a page that replays several solvers' searches side by side
#[derive(Args)]
#[command(after_help = r#"Examples:
  wordsearch trace ABCESEEEFS --board ABCE/SFES/ADEE --html replay.html
  wordsearch trace aaaabba board.txt --solver bitboard,constraint --html replay.html
  wordsearch trace --cases cases.jsonl --id slow-one --html replay.html"#)]
pub(crate) struct Trace {
    /// The word to look for
    #[arg(required_unless_present = "source")]
    word: Option<String>,

    #[command(flatten)]
    board: BoardInput,

    /// Take the board and the word from this file of cases; - is standard input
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

    /// The page to write, which works offline
    #[arg(long, value_name = "PAGE")]
    html: PathBuf,

    /// The solvers to show
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    #[arg(default_value = "recursive,recursive-inplace+prune,auto")]
    solver: Vec<String>,

    /// Record this many visits of each solver or method; totals and maps cover the whole search
    #[arg(long, value_name = "N", default_value_t = Replay::DEFAULT_EVENTS as u32)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    events: u32,

    #[command(flatten)]
    moves: Moves,
    #[command(flatten)]
    matching: Matching,
    #[command(flatten)]
    timeout: Timeout,
    #[command(flatten)]
    _jobs: OneJob,
}

impl Trace {
    pub(crate) fn run(self, solvers: &SolverList) -> Result<Status> {
        let choices = Choice::list(&self.solver)?;
        let solvers = choices.iter().map(|choice| choice.solver(solvers));
        let (solvers, file) = (solvers.collect::<Result<Vec<_>, _>>()?, PageFile::new(&self.html)?);
        let problem = self.problem()?;
        let (Question::Find(word) | Question::Count(word)) = problem.question() else {
            bail!("a replay shows the search for one word, and this case has a list");
        };
        let replay = Replay::new(problem.board(), word)
            .with_events(self.events as usize)
            .with_seed(self.seed);
        let progress = Progress::spinner("tracing");
        let page = replay.with_timeout(self.timeout.get()).page(&solvers)?;
        drop(progress);
        file.write(&page)?;
        Ok(Status::Success)
    }

    fn problem(&self) -> Result<Problem> {
        if let Some(word) = &self.word {
            let board = self.board.read()?.with_adjacency(self.moves.adjacency());
            let board = board.with_folding(self.matching.folding());
            return Ok(Problem::new(board, Question::Find(word.clone())));
        }
        if let Some(family) = &self.family {
            let cases = workloads([family], self.seed, &Arc::default())?;
            return self.choose(cases.into_iter().map(Ok));
        }
        let source = Source::open(self.cases.as_deref(), self.board.input.encoding())?;
        let name = source.name.clone();
        self.choose(source.cases(&self.moves, &self.matching)).context(name)
    }

    /// The case that `--id` names, as `compare` names them, or else the only one.
    fn choose(&self, mut cases: impl Iterator<Item = Result<Case, Refusal>>) -> Result<Problem> {
        let Some(id) = &self.id else {
            let only = cases.next().context("there is no case")??;
            ensure!(cases.next().is_none(), "there are several cases; choose one with --id");
            return Ok(only.problem);
        };
        // Another case's fault is no reason to refuse this one.
        let readable =
            cases.filter_map(|case| case.inspect_err(|error| terminal::note(error)).ok());
        let (case, _) = readable
            .zip(1..)
            .find(|(case, number)| has_id(case, *number, id))
            .with_context(|| format!("no case has the id {id:?}"))?;
        Ok(case.problem)
    }
}
