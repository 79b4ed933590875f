//! What a dictionary allocates for a board.

use allocation_counter::measure;
use wordsearch_core::{Board, Budget, Cpu, GaveUp, WordList};
use wordsearch_trie::{Dictionary, Scratch};

use crate::{IGNORE_CASE, unlimited};

#[test]
fn a_warm_scratch_allocates_nothing_on_any_route() {
    let words = wordsearch_english::words().chain(["été"]);
    let dictionary = Dictionary::new(WordList::new(words, IGNORE_CASE)).unwrap();
    let letters: Vec<char> = "persLatgsineQérs".chars().cycle().take(100).collect();
    for (cpu, side) in
        [(Cpu::detect(), 4), (Cpu::PORTABLE, 4), (Cpu::detect(), 7), (Cpu::detect(), 10)]
    {
        let text = String::from_iter(&letters[..side * side]);
        let rows = letters.chunks(side).take(side).map(String::from_iter);
        let board = Board::from_rows(rows).unwrap().with_folding(IGNORE_CASE);
        let scratch = &mut Scratch::new().with_cpu(cpu);
        let mut ask_everything = || {
            let meter = &mut unlimited();
            assert!(dictionary.score_boggle(&text, side, scratch, meter).unwrap().words > 0);
            assert!(dictionary.score(&board, scratch, meter).unwrap().words > 0);
            assert!(dictionary.words(&board, scratch, meter).unwrap().count() > 0);
            dictionary.for_each_word(&board, scratch, meter, |_, _| {}).unwrap();
        };
        assert!(measure(&mut ask_everything).count_total > 0);
        assert_eq!(measure(ask_everything).count_total, 0, "{side}x{side}");
    }
}

#[test]
fn a_search_that_cannot_end_stays_small() {
    for (letter, tile) in [("a", "a"), ("q", "qu")] {
        let words = (1..70).map(|length| tile.repeat(length));
        let dictionary = Dictionary::new(WordList::new(words, IGNORE_CASE)).unwrap();
        for side in [5, 8, 9] {
            let board = letter.repeat(side * side - 1) + "#";
            let meter = &mut Budget::unlimited().with_steps(2_000_000).start();
            let heap = measure(|| {
                let score = dictionary.score_boggle(&board, side, &mut Scratch::new(), meter);
                assert!(side == 9 || score == Err(GaveUp::OutOfSteps));
            });
            assert!(heap.bytes_max < 16 << 20, "{side}x{side} of {tile}: {heap:?}");
        }
    }
}
