//! `auto` for a list: the trie takes the easy words, and the single-word engines take the rest.

use wordsearch_core::{Board, Meter, OnWord, Outcome, SolverExt, Stop, WordList};
use wordsearch_trie::Trie;

use super::Auto;

/// The steps that each hard word gets in the first round, beside some for each cell.
const FIRST_RATION: u64 = 20_000;
const FIRST_RATION_PER_CELL: u64 = 16;

/// Each round starts its words afresh, so rations grow fast enough to make that cheap.
const RATION_GROWTH: u64 = 4;

pub(super) fn search(
    auto: &Auto,
    board: &Board,
    list: &WordList,
    meter: &mut Meter,
    on_word: &mut OnWord<'_>,
) -> Result<(), Stop> {
    meter.set_method("trie");
    let hard_words = Trie.search_easy_words(board, list, meter, on_word)?;
    if hard_words.is_empty() {
        return Ok(());
    }
    let ending = search_in_rounds(auto, board, list, hard_words, meter, on_word);
    meter.set_method("trie, then word by word");
    ending
}

/// Gives the words equal and growing rations, so that one that cannot be decided starves no other.
fn search_in_rounds(
    auto: &Auto,
    board: &Board,
    list: &WordList,
    mut undecided: Vec<Vec<usize>>,
    meter: &mut Meter,
    on_word: &mut OnWord<'_>,
) -> Result<(), Stop> {
    let mut ration = FIRST_RATION + FIRST_RATION_PER_CELL * board.cell_count() as u64;
    let mut refusal = None;
    while !undecided.is_empty() {
        if undecided.len() == 1 {
            ration = u64::MAX;
        }
        for indexes in std::mem::take(&mut undecided) {
            // Setting up for a word can take time in proportion to the board, in no steps.
            meter.poll()?;
            let mut outcome = None;
            meter.ration(ration, |meter| {
                outcome = Some(auto.find(board, list.word(indexes[0]), meter));
                Ok(())
            })?;
            match outcome {
                Some(Outcome::Found(path)) => indexes.iter().for_each(|&at| on_word(at, &path)),
                Some(Outcome::Absent(_)) => {}
                Some(Outcome::Undecided(why)) if why.is_about_the_input() => refusal = Some(why),
                Some(Outcome::Undecided(_)) | None => undecided.push(indexes),
            }
        }
        ration = ration.saturating_mul(RATION_GROWTH);
    }
    refusal.map_or(Ok(()), |why| Err(meter.give_up(why)))
}
