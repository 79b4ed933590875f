//! The plain program that `wordsearch solve` is measured against: it answers the case lines on
//! standard input with the textbook function.

use std::error::Error;
use std::io::{self, BufRead, BufReader, BufWriter, Write};

#[derive(serde::Deserialize)]
struct Case<'a> {
    board: Vec<&'a str>,
    word: &'a str,
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut input = BufReader::with_capacity(64 << 10, io::stdin().lock());
    let (mut output, mut line) = (BufWriter::new(io::stdout().lock()), String::new());
    while input.read_line(&mut line)? > 0 {
        let case: Case = serde_json::from_str(&line)?;
        writeln!(output, "{}", wordsearch_benches::textbook::exist(&case.board, case.word))?;
        line.clear();
    }
    Ok(output.flush()?)
}
