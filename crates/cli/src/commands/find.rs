//! `wordsearch find`.

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;

use anyhow::Result;
use clap::Args;
use wordsearch::{Answer, Board, Count, Outcome, Problem, Question, Solution, Solver, SolverExt};
use wordsearch_formats::{Case, Drawing, escape};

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
        let solver = self.search.solver(solvers)?;
        let (word, board) = self.problem.read(&self.search.moves, &self.search.matching)?;
        let question = if self.count { Question::Count } else { Question::Find };
        let case = Case::new(Problem::unprepared(board, question(word.clone())));
        let status = if self.estimate {
            estimate::run(case.problem.board(), &word, &self.search.budget(), self.json)?
        } else if self.all {
            self.stream_paths(solver, case.problem.board(), &word)?
        } else {
            self.answer(solver, &case)?
        };
        if status == Status::Absent {
            hints::for_absence(&case.problem).into_iter().for_each(terminal::remark);
        }
        Ok(status)
    }

    fn answer(&self, solver: &'static dyn Solver, case: &Case) -> Result<Status> {
        let progress = Progress::spinner("searching");
        let mut meter = self.search.budget_for(&case.problem).start();
        let search = Search::run(case, solver, &mut meter);
        drop(progress);

        let drawing = Drawing::new(case.problem.board()).with_colour(terminal::has_colour());
        terminal::print(match &search.solution {
            _ if self.json => search.answer_line(case).to_line() + "\n",
            Solution::Find(Outcome::Found(path)) => format!("found\n{}", drawing.with_path(path)),
            Solution::Find(Outcome::Absent(why)) => {
                format!("absent\n{}\n", escape(&why.to_string()))
            }
            Solution::Find(Outcome::Undecided(why)) => format!("undecided\n{why}\n"),
            Solution::Count(Err(why)) => format!("undecided\n{why}\n"),
            Solution::Count(Ok(count)) => format!("{count}\n"),
            _ => unreachable!("one word was asked for"),
        })?;
        if let (Solution::Count(Err(why)), false) = (&search.solution, self.json) {
            hints::note_unfinished_count(*why, search.meter.paths_reached());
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
        if let Err(why) = ending {
            terminal::note(format_args!("the list of paths is incomplete: {why}"));
            return Ok(Status::Undecided);
        }
        Ok(if count == 0 { Status::Absent } else { Status::Success })
    }
}
