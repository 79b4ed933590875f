//! Great depths, and budgets that run out in each phase.

use wordsearch_core::{Board, Budget, Folding, GaveUp, SolverExt, WordList};
use wordsearch_trie::{Dictionary, Scratch, Trie};

use crate::{IGNORE_CASE, unlimited};

#[test]
fn a_word_of_a_million_letters_needs_no_call_stack() {
    let word = format!("b{}", "a".repeat(999_999));
    let board = Board::from_rows([&word]).unwrap();
    assert_eq!(Trie.count(&board, &word, &mut unlimited()), Ok(1));
    let list = WordList::new([&*word, "ab", "bb"], Folding::EXACT);
    assert_eq!(Trie.find_words(&board, &list, &mut unlimited()).words.len(), 2);
}

#[test]
fn every_step_limit_gives_up_or_is_right_and_spoils_nothing() {
    let mut words: Vec<&str> = wordsearch_english::words().step_by(7).collect();
    words.reverse();
    let list = WordList::new(words, IGNORE_CASE);
    let board = Board::from_rows(["persqu", "latgia", "sineon", "tersed"]).unwrap();
    let dictionary = Dictionary::new(list.clone()).unwrap();
    let mut scratch = Scratch::new();
    let all = Trie.find_words(&board, &list, &mut unlimited()).words;
    let score = dictionary.score(&board, &mut scratch, &mut unlimited()).unwrap();
    assert!(score.words > 0);

    let mut stops = 0;
    for steps in (0..30).map(|power| 1.6_f64.powi(power) as u64) {
        let meter = || Budget::unlimited().with_steps(steps).start();
        let found = Trie.find_words(&board, &list, &mut meter());
        assert!(found.gave_up == Some(GaveUp::OutOfSteps) || found.words == all);
        stops += usize::from(found.gave_up.is_some());
        let limited = dictionary.score(&board, &mut scratch, &mut meter());
        assert!(limited == Err(GaveUp::OutOfSteps) || limited == Ok(score));
        assert_eq!(dictionary.score(&board, &mut scratch, &mut unlimited()), Ok(score));
    }
    assert!((10..30).contains(&stops));
    let stopped = Dictionary::build(list, &mut Budget::unlimited().with_steps(100).start());
    assert_eq!(stopped.err(), Some(GaveUp::OutOfSteps));
}

#[test]
fn a_trace_follows_the_path() {
    let board = Board::from_rows(["ABCE", "SFCS", "ADEE"]).unwrap();
    let mut meter = unlimited().with_trace(100);
    assert!(Trie.find(&board, "SEE", &mut meter).path().is_some());
    let visits = meter.trace().unwrap().visits().iter();
    let visits: Vec<_> = visits.map(|visit| (visit.depth(), visit.cell().index())).collect();
    assert_eq!(visits, [(0, 4), (0, 7), (1, 11), (2, 10)]);
}

#[test]
fn a_tree_too_large_for_memory_is_refused_before_it_is_built() {
    let tail = "a".repeat(2_000_000);
    let list = WordList::new((0..41).map(|number| format!("{number:02}{tail}")), Folding::EXACT);
    let refusal = Dictionary::new(list).err().unwrap();
    assert_eq!(refusal.to_string(), "the tree of prefixes would pass 80 million nodes");
}

#[test]
fn the_codes_of_a_long_tile_count_as_steps() {
    let tile = "ab".repeat(50_000);
    let board = Board::from_tiles(vec![vec![&*tile; 10]; 10]).unwrap();
    let list = WordList::new([tile.clone() + "b"], Folding::EXACT);
    let (dictionary, meter) = (Dictionary::new(list).unwrap(), &mut unlimited());
    assert_eq!(dictionary.words(&board, &mut Scratch::new(), meter).unwrap().count(), 0);
    assert!(meter.steps() > 100 * tile.len() as u64, "{} steps", meter.steps());
}
