//! How much a race takes in. It holds all its cases and results, and input can be endless.

use anyhow::{Result, ensure};
use wordsearch::{Answer, Question};
use wordsearch_formats::Case;

const MOST_BYTES: usize = 1_000_000_000;
/// Of cases that are read from a pipe, whether or not they are raced.
const MOST_FROM_A_PIPE: usize = 10_000_000;
pub(super) const MOST_REFUSED: usize = 10_000;

/// Upper estimates of the memory for a case beside its text, for a result with its analysis, for
/// a cell, and for a word, a distinct tile or a param beside its text.
const BYTES_FOR_A_CASE: usize = 2000;
const BYTES_FOR_A_RESULT: usize = 1200;
const BYTES_FOR_A_CELL: usize = 16;
const BYTES_FOR_A_TEXT: usize = 100;

/// What refuses a case that would take a race of so many `entrants` past a limit. It is given the
/// number of each case that is read, and the case itself if it is to be raced.
pub(super) fn guard(
    entrants: usize,
    is_file: bool,
) -> impl FnMut(usize, Option<&Case>) -> Result<()> {
    let (mut bytes, overhead) = (0, BYTES_FOR_A_CASE + entrants * BYTES_FOR_A_RESULT);
    move |number, raced| {
        bytes += raced.map_or(0, |case| overhead + bytes_of(case));
        let limit = "the limit of 1 GB of cases and results";
        ensure!(bytes <= MOST_BYTES, "the race passes {limit}; split it with --shard");
        ensure!(
            is_file || number <= MOST_FROM_A_PIPE,
            "the limit is {MOST_FROM_A_PIPE} cases from a pipe; --shard can split a file of more"
        );
        Ok(())
    }
}

fn bytes_of(case: &Case) -> usize {
    // Results keep a copy of most texts.
    let text = |text: &str| BYTES_FOR_A_TEXT + 3 * text.len();
    let board = case.problem.board();
    let words = match case.problem.question() {
        Question::Words(list) => list.iter().map(text).sum(),
        Question::Find(word) | Question::Count(word) => 3 * text(word),
        _ => 0,
    };
    let expected = match &case.expected {
        Some(Answer::Words(words)) => words.iter().map(|word| text(word)).sum(),
        _ => 0,
    };
    let params = case.params.iter().map(|(name, value)| text(name) + text(&value.to_string()));
    let labels = case.id.iter().chain(&case.family).map(|label| text(label));
    let texts: usize = board.symbol_texts().map(text).chain(params).chain(labels).sum();
    board.cell_count() * BYTES_FOR_A_CELL + texts + words + expected
}
