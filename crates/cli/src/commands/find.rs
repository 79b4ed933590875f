//! `wordsearch find`.

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;

use anyhow::Result;
use clap::Args;
use wordsearch::{Answer, Board, Count, Outcome, Problem, Question, Solution, Solver, SolverExt};
use wordsearch_formats::{Case, Drawing};

use super::{estimate, hints};
use crate::input::WordOnBoard;
use crate::options::SearchOptions;
use crate::progress::Progress;
use crate::search::Search;
use crate::solver_list::SolverList;
use crate::status::Status;
use crate::terminal;

/// Look for one word on one board
#[derive(Args)]
#[command(after_help = "\
Examples:
  wordsearch find ABCCED --board ABCE/SFCS/ADEE
  wordsearch find quit board.txt --diagonal --ignore-case
  wordsearch find --count aaaa --board aa/aa
  wordsearch find --count --estimate --word-from-file word.txt board.txt

Exit status: 0 found, 1 absent, 2 bad input, 3 undecided.")]
pub(crate) struct Find {
    #[command(flatten)]
    problem: WordOnBoard,

    /// Print how many paths spell the word
    #[arg(long)]
    count: bool,

    /// With --count, sample the paths and print an estimate with a 95% interval
    #[arg(long, requires = "count", conflicts_with_all = ["all", "solver"])]
    estimate: bool,

    /// Print every path as it is found, as (row,column) pairs from 0
    #[arg(long, conflicts_with = "json")]
    all: bool,

    /// Print an answer line in JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    search: SearchOptions,
}

impl Find {
    pub(crate) fn run(self, solvers: &SolverList) -> Result<Status> {
        let solver = self.search.solver.get(solvers)?;
        let (word, board) = self.problem.read(&self.search.moves, &self.search.matching)?;
        let status = if self.estimate {
            estimate::run(&board, &word, &self.search.budget(), self.json)?
        } else if self.all {
            self.stream_paths(solver, &board, &word)?
        } else {
            self.answer(solver, &board, &word)?
        };
        if status == Status::Absent {
            let problem = Problem::unprepared(board, Question::Find(word));
            hints::for_absence(&problem).into_iter().for_each(terminal::remark);
        }
        Ok(status)
    }

    fn answer(&self, solver: &'static dyn Solver, board: &Board, word: &str) -> Result<Status> {
        let question = if self.count { Question::Count } else { Question::Find };
        let case = Case::new(Problem::unprepared(board.clone(), question(word.to_owned())));
        let progress = Progress::spinner("searching");
        let mut meter = self.search.budget_for(&case.problem).start();
        let search = Search::run(&case, solver, &mut meter);
        drop(progress);

        let mut out = terminal::output();
        match &search.solution {
            _ if self.json => writeln!(out, "{}", search.answer_line(&case).to_line())?,
            Solution::Find(Outcome::Found(path)) => {
                let drawing =
                    Drawing::new(board).with_path(path).with_colour(terminal::has_colour());
                write!(out, "found\n{drawing}")?;
            }
            Solution::Find(Outcome::Absent(reason)) => {
                writeln!(out, "absent\n{}", wordsearch_formats::escape(&reason.to_string()))?;
            }
            Solution::Count(Ok(count)) => writeln!(out, "{count}")?,
            Solution::Find(Outcome::Undecided(why)) | Solution::Count(Err(why)) => {
                writeln!(out, "undecided\n{why}")?
            }
            _ => unreachable!("one word was asked for"),
        }
        out.flush()?;
        if let (Solution::Count(Err(why)), false) = (&search.solution, self.json) {
            hints::for_unfinished_count(*why, search.paths_reached())
                .into_iter()
                .for_each(terminal::note);
        }
        Ok(match search.solution.answer() {
            Ok(Answer::Present(false)) => Status::Absent,
            Ok(Answer::Count(count)) if count == Count::ZERO => Status::Absent,
            Ok(_) => Status::Success,
            Err(_) => Status::Undecided,
        })
    }

    fn stream_paths(&self, solver: &dyn Solver, board: &Board, word: &str) -> Result<Status> {
        let progress = Progress::counter("paths", None);
        let is_watched = io::stdout().is_terminal();
        let mut out = terminal::output();
        let (mut count, mut written) = (0_u64, Ok(()));
        let mut meter = self.search.budget().start();
        let ending = solver.for_each_path(board, word, &mut meter, |path| {
            count += 1;
            progress.bar().inc(1);
            let mut print = || {
                writeln!(out, "{}", Drawing::new(board).with_path(path).coordinates())?;
                // The first paths go out at once, for `head`; a flood is worth buffering.
                if is_watched || count <= 100 { out.flush() } else { Ok(()) }
            };
            written = if is_watched { progress.bar().suspend(print) } else { print() };
            let is_read = written.is_ok() && !terminal::reader_has_left();
            if is_read { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        drop(progress);
        written.and_then(|()| out.flush())?;
        Ok(match ending {
            Err(why) => {
                terminal::note(format_args!("the list of paths is incomplete: {why}"));
                Status::Undecided
            }
            Ok(()) if count == 0 => Status::Absent,
            Ok(()) => Status::Success,
        })
    }
}
