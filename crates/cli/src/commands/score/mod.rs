//! `wordsearch score`.

mod batch;
mod line;
mod report;

use std::cell::RefCell;

use anyhow::{Context, Result};
use clap::Args;
use wordsearch::{Budget, Dictionary, GaveUp, Scratch};
use wordsearch_formats::Shape;

use self::batch::{Batch, Batches};
use self::line::BoardLine;
use self::report::{Printer, Report};
use crate::input::{self, Input};
use crate::options::{Jobs, Matching, Timeout};
use crate::status::Status;
use crate::{interrupt, ordered};

/// Score many Boggle boards, one a line
#[derive(Args)]
#[command(after_help = "\
Examples:
  wordsearch score --board pers/latg/sine/ters
  wordsearch score boards.txt --dict words.txt > scores.tsv

A line is rows split by / or spaces, or one run of letters whose length is a square. A path steps to
eight neighbours, and q is the tile qu. Words of 3 or 4 letters score 1, 5 score 2, 6 score 3,
7 score 5, and longer 11.

Prints POINTS<TAB>WORDS for each board, in order, or -<TAB>- for a bad line or a timeout. Blank
lines are skipped.
Exit status: 0 all scored, 2 bad input, 3 some timed out.")]
pub(crate) struct Score {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    dictionary: input::Dictionary,

    /// Cut each run of letters into rows, and refuse boards of any other size
    #[arg(long, value_name = "ROWSxCOLUMNS")]
    size: Option<Shape>,

    /// Has no effect: Boggle always has eight neighbours
    #[arg(long, hide = true)]
    diagonal: bool,

    /// Has no effect: boards are always scored with the trie
    #[arg(long, hide = true, value_name = "NAME", value_parser = ["auto", "trie"])]
    solver: Option<String>,

    #[command(flatten)]
    matching: Matching<true>,
    #[command(flatten)]
    timeout: Timeout,
    #[command(flatten)]
    jobs: Jobs,
}

impl Score {
    pub(crate) fn run(self) -> Result<Status> {
        let source = self.input.open()?;
        let list = self.dictionary.read(&self.input, self.matching.folding())?;
        let dictionary = Dictionary::new(list).context("the list is too large")?;
        let budget = self.timeout.budget();
        let mut printer = Printer::new(source.name.clone(), source.length);
        let work = |batch| score_batch(&batch, &dictionary, self.size, &budget);
        ordered::for_each(Batches::new(source), self.jobs.get(), work, |report| {
            printer.print(report).inspect_err(|_| interrupt::abandon())
        })?;
        Ok(printer.finish())
    }
}

fn score_batch(
    batch: &Batch,
    dictionary: &Dictionary,
    size: Option<Shape>,
    budget: &Budget,
) -> Report {
    thread_local! {
        static SCRATCH: RefCell<Scratch> = RefCell::default();
    }
    let mut report = Report::default();
    report.bytes = batch.bytes();
    let (mut board, mut meter) = (BoardLine::new(size), budget.start());
    for (number, line) in batch.lines() {
        let reading = match line {
            Ok(text) => board.read(text).map_err(|cause| format!("line {number}: {cause}")),
            Err(error) => Err(error.to_string()),
        };
        match reading {
            Ok(None) => {}
            Ok(Some(note)) => {
                _ = report.note.get_or_insert_with(|| format!("line {number}: {note}"))
            }
            Err(error) => {
                report.fail(Status::BadInput, error);
                continue;
            }
        }
        if board.letters().is_empty() {
            continue;
        }
        meter.restart();
        let score = SCRATCH.with_borrow_mut(|scratch| {
            dictionary.score_boggle(board.letters(), board.columns(), scratch, &mut meter)
        });
        match score {
            Ok(score) => report.add(score),
            Err(GaveUp::Cancelled) => {
                report.is_cut_short = true;
                break;
            }
            Err(why) => report.fail(Status::Undecided, format!("line {number}: {why}")),
        }
    }
    report
}
