//! `auto` for a list: bit planes or the trie take the easy words, and the single-word engines
//! take the rest.

use wordsearch_core::{Board, Meter, OnWord, Outcome, Solver, SolverExt, Stop, WordList};
use wordsearch_scan::Scan;
use wordsearch_trie::Trie;

use super::engines::{Engines, Part};

/// The steps that each hard word gets in the first round, beside some for each cell.
const FIRST_RATION: u64 = 20_000;
const FIRST_RATION_PER_CELL: u64 = 16;

/// Each round starts its words afresh, so rations grow fast enough to make that cheap.
const RATION_GROWTH: u64 = 4;

/// Searches for `list`, with `single` for the words that the trie hands back.
pub(super) fn search(
    auto: &Engines,
    single: &impl Solver,
    board: &Board,
    list: &WordList,
    meter: &mut Meter,
    on_word: &mut OnWord<'_>,
) -> Result<(), Stop> {
    if auto.uses(Part::Scan)
        && let Some(steps) = steps_for_planes(board, list)
    {
        meter.set_method("scan");
        if meter
            .ration(steps, |meter| Scan::new().search_list(board, list, meter, on_word))?
            .is_some()
        {
            return Ok(());
        }
    }
    let every_word = || (0..list.len()).map(|index| vec![index]).collect();
    if !auto.uses(Part::Trie) {
        return search_in_rounds(single, board, list, every_word(), meter, on_word);
    }
    meter.set_method("trie");
    let by_trie = |meter: &mut Meter| Trie.search_easy_words(board, list, meter, on_word);
    // The trie refuses a list whose tree would be too large, and then every word is a hard one.
    let hard_words = meter.ration(u64::MAX, by_trie)?.unwrap_or_else(every_word);
    if hard_words.is_empty() {
        return Ok(());
    }
    let ending = search_in_rounds(single, board, list, hard_words, meter, on_word);
    meter.set_method("trie, then word by word");
    ending
}

/// The steps that bit planes may take over the list, unless the trie is likely to be quicker.
///
/// On a board of any size, the trie catches up at about 200 words. Words in Chinese characters
/// share few prefixes, so there it takes more.
fn steps_for_planes(board: &Board, list: &WordList) -> Option<u64> {
    let (cells, words) = (board.cell_count() as u64, list.len() as u64);
    let is_chinese = || (0x3400..=0x9fff).contains(&board.codes().at(0));
    (words <= 200 || words <= 800 && is_chinese())
        .then_some(3000 + 16 * cells + words * (64 + cells / 16))
}

/// Gives the words equal and growing rations, so that one that cannot be decided starves no other.
fn search_in_rounds(
    single: &impl Solver,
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
            meter.set_word(indexes[0]);
            let mut outcome = None;
            meter.ration(ration, |meter| {
                outcome = Some(single.find(board, list.word(indexes[0]), meter));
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

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use wordsearch_core::{Budget, Folding, GaveUp, verify_path};
    use wordsearch_iterative::Iterative;

    use super::*;
    use crate::{Auto, Prune};

    #[test]
    fn an_undecidable_word_does_not_cost_the_rest() {
        let mut rows = vec!["a".repeat(20); 19];
        rows.push("baaaaaaaaaaaaaaaaaac".to_owned());
        let board = Board::from_rows(rows).unwrap();
        // The first never ends for backtracking. The others are easy only from their last letter.
        let run = "a".repeat(25);
        let words =
            [format!("{run}b{}c{run}", "a".repeat(19)), format!("{run}c"), format!("{run}b")];
        let list = WordList::new(&words, Folding::EXACT);

        let mut without_scan = Engines::default();
        without_scan.switch_off("scan").unwrap();
        let (mut found, mut meter) =
            (BTreeSet::new(), Budget::unlimited().with_steps(2_000_000).start());
        let ending =
            search(&without_scan, &Prune(Iterative), &board, &list, &mut meter, &mut |index, _| {
                found.insert(index);
            });
        assert!(ending.is_err());
        assert_eq!((found, meter.gave_up()), ([1, 2].into(), Some(GaveUp::OutOfSteps)));
    }

    #[test]
    fn words_that_are_handed_over_get_the_answers_of_the_trie_alone() {
        let rows = ["bcdaaa", "eaaaaa", "aaaaaa", "aaaaaa", "aaaaaa", "aaaaaf"];
        let board = Board::from_rows(rows).unwrap();
        let endings = ["", "b", "cb", "dcb", "Dcb", "f", "fa", "fad", "ebcd", "eae", "faf"];
        let words = (16..19).flat_map(|run| endings.map(|ending| "a".repeat(run) + ending));
        let list = WordList::new(words, Folding::EXACT.ignore_case(true));
        let ask = |solver: &dyn Solver| {
            let mut meter = Budget::unlimited().start();
            (solver.find_words(&board, &list, &mut meter), meter.steps(), meter.method())
        };

        let (auto, trie) = (ask(&Auto::new()), ask(&Trie));
        assert_eq!((auto.0.gave_up, auto.2), (None, Some("trie, then word by word")));
        assert!(auto.0.words.iter().map(|w| &w.word).eq(trie.0.words.iter().map(|w| &w.word)));
        let board = board.clone().with_folding(list.folding());
        for found in &auto.0.words {
            assert_eq!(verify_path(&board, &found.word, &found.path), Ok(()));
        }
        assert_eq!(ask(&Auto::new()), auto);
    }
}
