//! `wordsearch solve`.

use std::io::{self, Write};

use anyhow::{Result, bail};
use clap::Args;
use wordsearch::{Answer, Budget, GaveUp, Solver};
use wordsearch_formats::{AnswerLine, Case, Cases, ReadError, escape, excerpt};

use crate::input::{Input, show_board};
use crate::options::{Jobs, Matching, Moves, SolverChoice, Timeout};
use crate::progress::Progress;
use crate::search::Search;
use crate::status::Status;
use crate::terminal::{self, counted};
use crate::{interrupt, ordered};

/// Answer whole problems: a pasted LeetCode input, or a file of cases
#[derive(Args)]
#[command(
    mut_arg("board", |option| option.help("The problem itself instead of a file")),
    after_help = r#"Examples:
  echo 'board = [["A","B"],["C","D"]], word = "ABD"' | wordsearch solve
  wordsearch solve cases.jsonl --json --solver bitboard --timeout 0.5

Exit status: 0 all answered, 1 an answer was not the expected one, 2 bad input, 3 some undecided."#
)]
pub(crate) struct Solve {
    #[command(flatten)]
    input: Input,

    /// Print answer lines in JSON
    #[arg(long)]
    json: bool,

    /// Print each board as it was read, on standard error
    #[arg(long)]
    show_board: bool,

    #[command(flatten)]
    solver: SolverChoice,
    #[command(flatten)]
    moves: Moves,
    #[command(flatten)]
    matching: Matching,
    #[command(flatten)]
    timeout: Timeout,
    #[command(flatten)]
    jobs: Jobs,
}

/// All that is printed about one case.
struct Report {
    status: Status,
    line: String,
    /// What standard error is told.
    complaint: Option<String>,
}

impl Solve {
    pub(crate) fn run(self) -> Result<Status> {
        let (solver, source) = (self.solver.get()?, self.input.open()?);
        let (name, budget) = (source.name.clone(), self.timeout.budget());
        let cases = Cases::new(source)
            .with_adjacency(self.moves.adjacency())
            .with_folding(self.matching.folding())
            .take_while(|_| !interrupt::has_happened())
            .inspect(|case| {
                case.iter()
                    .filter(|_| self.show_board)
                    .for_each(|case| show_board(case.problem.board()))
            });
        let work = |(case, number)| match case {
            Ok(case) => self.answer(&case, number, solver, &budget),
            Err(error) => self.refuse(&error, &name),
        };

        let progress = Progress::counter("cases done", None);
        let mut tally = Tally::default();
        ordered::for_each(cases.zip(1..), self.jobs.get(), work, |report| {
            tally.add(report.status);
            progress.bar().inc(1);
            // With nobody left to read the answers, the other threads should stop too.
            progress.bar().suspend(|| report.print()).inspect_err(|_| interrupt::abandon())
        })?;
        drop(progress);

        if tally.cases == 0 && !self.json {
            bail!("{name}: there is no problem to solve");
        }
        if tally.cases > 1 && !self.json {
            terminal::remark(tally.summary());
        }
        Ok(tally.worst)
    }

    fn answer(
        &self,
        case: &Case,
        number: usize,
        solver: &'static dyn Solver,
        budget: &Budget,
    ) -> Report {
        let search = Search::run(case, solver, budget);
        let answer = search.solution.answer();
        let line = if self.json {
            search.answer_line(case).to_line()
        } else {
            plain_line(case.id.as_deref(), &describe(&answer))
        };
        let name = || case.id.as_ref().map_or_else(|| number.to_string(), |id| excerpt(id, 60));
        let (status, complaint) = match (&answer, &case.expected) {
            (Err(_), _) => (Status::Undecided, None),
            (Ok(answer), Some(expected)) if answer != expected => {
                (Status::Wrong, Some(format!("case {}: {}", name(), difference(answer, expected))))
            }
            (Ok(_), _) => (Status::Success, None),
        };
        Report { status, line, complaint }
    }

    fn refuse(&self, error: &ReadError, source_name: &str) -> Report {
        let line = if self.json {
            AnswerLine::from_error(error).to_line()
        } else {
            plain_line(error.id(), "error")
        };
        Report {
            status: Status::BadInput,
            line,
            complaint: Some(format!("{source_name}: {error}")),
        }
    }
}

impl Report {
    fn print(mut self) -> io::Result<()> {
        self.line.push('\n');
        let mut out = io::stdout().lock();
        out.write_all(self.line.as_bytes())?;
        out.flush()?;
        self.complaint.into_iter().for_each(terminal::error);
        Ok(())
    }
}

fn plain_line(id: Option<&str>, answer: &str) -> String {
    match id {
        Some(id) => format!("{}\t{}", escape(id), escape(answer)),
        None => escape(answer).into_owned(),
    }
}

/// The answer as LeetCode prints it.
fn describe(answer: &Result<Answer, GaveUp>) -> String {
    match answer {
        Ok(Answer::Present(present)) => present.to_string(),
        Ok(Answer::Count(count)) => count.to_string(),
        Ok(Answer::Words(words)) => serde_json::json!(words).to_string(),
        Ok(other) => format!("{other:?}"),
        Err(why) => format!("undecided: {why}"),
    }
}

fn difference(answer: &Answer, expected: &Answer) -> String {
    let (Answer::Words(found), Answer::Words(wanted)) = (answer, expected) else {
        let [answer, expected] = [answer, expected].map(|answer| describe(&Ok(answer.clone())));
        return format!("the answer is {answer}, but {expected} was expected");
    };
    let only_in = |these: &[String], those: &[String]| {
        let words: Vec<&String> =
            these.iter().filter(|word| those.binary_search(word).is_err()).collect();
        excerpt(&serde_json::json!(words).to_string(), 100)
    };
    format!(
        "expected but not found: {}; found but not expected: {}",
        only_in(wanted, found),
        only_in(found, wanted)
    )
}

#[derive(Default)]
struct Tally {
    cases: usize,
    wrong: usize,
    undecided: usize,
    unreadable: usize,
    worst: Status,
}

impl Tally {
    fn add(&mut self, status: Status) {
        self.cases += 1;
        self.wrong += usize::from(status == Status::Wrong);
        self.undecided += usize::from(status == Status::Undecided);
        self.unreadable += usize::from(status == Status::BadInput);
        self.worst = self.worst.max(status);
    }

    fn summary(&self) -> String {
        let answered = self.cases - self.undecided - self.unreadable;
        let troubles = [
            (self.wrong, "not as expected"),
            (self.undecided, "undecided"),
            (self.unreadable, "unreadable"),
        ];
        let troubles = troubles
            .iter()
            .filter(|(count, _)| *count > 0)
            .map(|(count, what)| format!(", {count} {what}"));
        format!(
            "{}: {answered} answered{}",
            counted(self.cases, "case"),
            troubles.collect::<String>()
        )
    }
}
