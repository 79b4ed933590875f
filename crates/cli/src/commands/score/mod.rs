//! `wordsearch score`.

mod batch;
mod report;

use std::cell::RefCell;

use anyhow::{Context, Result};
use clap::Args;
use wordsearch::{Board, Boggle, Dictionary, GaveUp, Scratch};
use wordsearch_formats::{BoardTexts, BoggleReader, Reading, Shape};

use self::batch::Batch;
use self::report::{Printer, Scores};
use crate::input::{Input, ListInput};
use crate::options::{Jobs, Matching, Timeout, budget_within};
use crate::source::refusal;
use crate::status::Status;
use crate::{interrupt, ordered};

thread_local! {
    static SCRATCH: RefCell<Scratch> = RefCell::default();
}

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
        let mut printer = Printer::new(source.name.clone(), source.length);
        // From here on, Ctrl-C keeps the rows that are finished.
        interrupt::cancellation();
        let mut texts = BoardTexts::new(source.lines(), self.size);
        let batches = std::iter::from_fn(|| Batch::read(&mut texts));
        let work = |batch| SCRATCH.with_borrow_mut(|room| self.score(batch, &dictionary, room));
        ordered::for_each(batches, self.jobs.get(), work, |scores| printer.print(scores))?;
        Ok(printer.finish())
    }

    fn score(&self, batch: Batch, dictionary: &Dictionary, scratch: &mut Scratch) -> Scores {
        let doubt = batch.doubt.map(|doubt| format!("{doubt}; --size says which is meant"));
        let (bytes, notes) = (batch.bytes(), Vec::from_iter(doubt));
        let mut scores = Scores { bytes, notes, ..Scores::default() };
        let mut reader = BoggleReader::new(self.size);
        let meter = &mut budget_within(self.timeout.get()).start();
        for board in batch.boards {
            let board = board.map_err(|error| scores.fail(Status::BadInput, refusal(*error)));
            let Some((number, at)) = board.ok().filter(|(_, at)| !at.is_empty()) else { continue };
            let text = &batch.text[at];
            meter.restart();
            let score = match reader.read_letters(text) {
                Some((run, columns)) => Ok(dictionary.score_boggle(run, columns, scratch, meter)),
                None => self.read_slowly(&reader, text).map(|reading| {
                    scores.notes.extend(reading.notes.iter().map(|note| placed(note, number)));
                    dictionary.score(&Boggle::new().board(&reading.value), scratch, meter)
                }),
            };
            match score {
                Ok(Ok(score)) => scores.add(score),
                Ok(Err(GaveUp::Cancelled)) => return Scores { is_cut_short: true, ..scores },
                Ok(Err(why)) => scores.fail(Status::Undecided, format!("line {number}: {why}")),
                Err(cause) => scores.fail(Status::BadInput, placed(&cause, number)),
            }
        }
        scores
    }

    /// Any board but a single row that was not asked for, which is more likely a mistake.
    fn read_slowly(&self, reader: &BoggleReader, text: &str) -> Result<Reading<Board>, String> {
        let is_asked_for = self.size.is_some() || text.contains('[');
        let has_slash = |board: &Board| board.symbol_texts().any(|tile| tile == "/");
        let cause = match reader.read(text) {
            Ok(read) if read.value.rows() > 1 || is_asked_for => return Ok(read),
            Ok(read) if has_slash(&read.value) => "a row is empty".into(),
            Ok(read) if text.contains('/') || read.value.cell_count() == 1 => return Ok(read),
            Ok(read) => format!(
                "{} letters do not make a square; split the rows with / or give --size",
                read.value.cell_count()
            ),
            Err(error) => refusal(error).to_string(),
        };
        let has_qu = text.to_ascii_lowercase().contains("qu");
        Err(if has_qu { format!("{cause}; write the tile Qu as q") } else { cause })
    }
}

/// Gives a `message` about the board that starts on line `first` its line in the whole input.
fn placed(message: &str, first: usize) -> String {
    let split = message.strip_prefix("line ").and_then(|rest| rest.split_once(": "));
    let own_line = split.and_then(|(line, rest)| Some((line.parse::<usize>().ok()?, rest)));
    let (line, rest) = own_line.unwrap_or((1, message));
    format!("line {}: {rest}", first + line - 1)
}
