//! `wordsearch score`.

mod batch;
mod report;

use std::cell::RefCell;

use anyhow::{Context, Result};
use clap::Args;
use wordsearch::{Board, Boggle, Budget, Dictionary, GaveUp, Scratch};
use wordsearch_formats::{BoardTexts, BoggleReader, Reading, Shape};

use self::batch::{Batch, Batches};
use self::report::{Printer, Scores};
use crate::input::{Input, ListInput};
use crate::options::{Jobs, Matching, Timeout};
use crate::ordered;
use crate::source::Refusal;
use crate::status::Status;

/// Score many Boggle boards
#[derive(Args)]
#[command(after_help = "\
Examples:
  wordsearch score --board pers/latg/sine/ters
  wordsearch score boards.txt --dict words.txt > scores.tsv

A board is one line: rows split by / or spaces, or one run of letters whose length is a square. A
file may instead have a row on each line, and a blank line between boards. A path steps to eight
neighbours, and q is the tile qu. Words of 3 or 4 letters score 1, 5 score 2, 6 score 3, 7 score 5,
and longer 11.

Prints POINTS<TAB>WORDS for each board, in order, or -<TAB>- for a bad board or a timeout. Blank
lines and comments (# like this) are skipped.
Exit status: 0 all scored, 2 bad input, 3 some timed out.")]
pub(crate) struct Score {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    dictionary: ListInput,

    /// Cut each run of letters into rows, and refuse boards of any other size
    #[arg(long, value_name = "ROWSxCOLUMNS")]
    size: Option<Shape>,

    /// Count only words of at least this many letters; Big Boggle asks for 4
    #[arg(long, value_name = "N", default_value_t = 3)]
    min_length: usize,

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
        // A dictionary gives no points for fewer than three letters, so most lists need no copy.
        let boggle = Boggle::new().with_min_length(self.min_length);
        let list = if self.min_length > 3 { boggle.words(&{ list }) } else { list };
        let dictionary = Dictionary::new(list).context("the list is too large")?;
        let budget = self.timeout.budget();
        let mut printer = Printer::new(source.name.clone(), source.length);
        let work = |batch| score_batch(&batch, &dictionary, self.size, &budget);
        let batches = Batches(BoardTexts::new(source.lines(), self.size));
        ordered::for_each(batches, self.jobs.get(), work, |report| printer.print(report))?;
        Ok(printer.finish())
    }
}

fn score_batch(
    batch: &Batch,
    dictionary: &Dictionary,
    size: Option<Shape>,
    budget: &Budget,
) -> Scores {
    thread_local! {
        static SCRATCH: RefCell<Scratch> = RefCell::default();
    }
    let mut scores = Scores { bytes: batch.bytes(), ..Scores::default() };
    scores.notes.extend(batch.doubt.map(|doubt| format!("{doubt}; --size says which is meant")));
    let (mut reader, mut meter) = (BoggleReader::new(size), budget.start());
    SCRATCH.with_borrow_mut(|scratch| {
        for text in batch.texts() {
            let (number, text) = match text {
                Ok(numbered) => numbered,
                Err(error) => {
                    scores.fail(Status::BadInput, Refusal(error.clone()).to_string());
                    continue;
                }
            };
            meter.restart();
            let score = match reader.read_letters(text) {
                Some((letters, columns)) => {
                    dictionary.score_boggle(letters, columns, scratch, &mut meter)
                }
                None => match read_slowly(&reader, text, size) {
                    Ok(Reading { value: board, notes, .. }) => {
                        scores.notes.extend(notes.iter().map(|note| placed(note, number)));
                        dictionary.score(&Boggle::new().board(&board), scratch, &mut meter)
                    }
                    Err(cause) => {
                        scores.fail(Status::BadInput, placed(&cause, number));
                        continue;
                    }
                },
            };
            match score {
                Ok(score) => scores.add(score),
                Err(GaveUp::Cancelled) => return scores.is_cut_short = true,
                Err(why) => scores.fail(Status::Undecided, format!("line {number}: {why}")),
            }
        }
    });
    scores
}

/// Any board but a single row that was not asked for, which is more likely a mistake.
fn read_slowly(
    reader: &BoggleReader,
    text: &str,
    size: Option<Shape>,
) -> Result<Reading<Board>, String> {
    let cause = match reader.read(text) {
        Ok(reading) if reading.value.rows() > 1 || size.is_some() || text.contains('[') => {
            return Ok(reading);
        }
        Ok(reading) if reading.value.symbol_texts().any(|tile| tile == "/") => {
            "a row is empty".to_owned()
        }
        Ok(reading) if text.contains('/') || reading.value.cell_count() == 1 => return Ok(reading),
        Ok(reading) => format!(
            "{} letters do not make a square; split the rows with / or give --size",
            reading.value.cell_count()
        ),
        Err(error) => Refusal(error).to_string(),
    };
    let has_qu = text.as_bytes().windows(2).any(|pair| pair.eq_ignore_ascii_case(b"qu"));
    Err(if has_qu { format!("{cause}; write the tile Qu as q") } else { cause })
}

/// Gives a `message` about the board that starts on line `first` its line in the whole input.
fn placed(message: &str, first: usize) -> String {
    let split = message.strip_prefix("line ").and_then(|rest| rest.split_once(": "));
    let own_line = split.and_then(|(line, rest)| Some((line.parse::<usize>().ok()?, rest)));
    let (line, rest) = own_line.unwrap_or((1, message));
    format!("line {}: {rest}", first + line - 1)
}
