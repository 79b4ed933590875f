//! The plain program that `wordsearch solve` is measured against: it answers the case lines on
//! standard input with the textbook functions.

use std::error::Error;
use std::io::{self, BufRead, BufReader, BufWriter, Write};

use wordsearch::Adjacency;
use wordsearch_benches::plain_lists::find_words;
use wordsearch_benches::textbook::{Letter, count, find};

#[derive(serde::Deserialize)]
struct Case<'a> {
    board: Vec<&'a str>,
    word: Option<&'a str>,
    #[serde(default)]
    count: bool,
    #[serde(default)]
    words: Vec<&'a str>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut input = BufReader::with_capacity(64 << 10, io::stdin().lock());
    let (mut output, mut line) = (BufWriter::new(io::stdout().lock()), String::new());
    while input.read_line(&mut line)? > 0 {
        let case: Case = serde_json::from_str(&line)?;
        match case.word {
            Some(word) if line.is_ascii() => answer::<u8>(&case, word, &mut output)?,
            Some(word) => answer::<char>(&case, word, &mut output)?,
            None => {
                let found = find_words(&case.board, &case.words, Adjacency::Orthogonal);
                let mut found =
                    Vec::from_iter(found.into_iter().map(|index| case.words[index as usize]));
                found.sort_unstable();
                serde_json::to_writer(&mut output, &found)?;
                writeln!(output)?;
            }
        }
        line.clear();
    }
    Ok(output.flush()?)
}

fn answer<T: Letter>(case: &Case, word: &str, output: &mut impl Write) -> io::Result<()> {
    let (board, word) =
        (&mut Vec::from_iter(case.board.iter().map(|row| T::all_of(row))), T::all_of(word));
    match case.count {
        true => writeln!(output, "{}", count::<T, false>(board, &word)),
        false => writeln!(output, "{}", find::<T, false>(board, &word)),
    }
}
