//! Boggle's rules, and faults that other scorers have had.

use fastrand::Rng;
use wordsearch_core::{Adjacency, Board, Folding, WordList};
use wordsearch_trie::{Dictionary, Scratch};

use crate::{IGNORE_CASE, scratches, unlimited};

fn dictionary(words: impl IntoIterator<Item: AsRef<str>>, folding: Folding) -> Dictionary {
    Dictionary::new(WordList::new(words, folding)).unwrap()
}

fn score(dictionary: &Dictionary, letters: &str, columns: usize) -> (u64, u64) {
    let scores = Vec::from_iter(scratches().iter_mut().map(|scratch| {
        dictionary.score_boggle(letters, columns, scratch, &mut unlimited()).unwrap()
    }));
    assert!(scores.iter().all(|score| *score == scores[0]), "{scores:?}");
    (scores[0].points, scores[0].words)
}

#[test]
fn each_length_has_its_points() {
    let row = "abcdefghijklmnoprstu";
    for (length, points) in [(2, 0), (3, 1), (4, 1), (5, 2), (6, 3), (7, 5), (8, 11), (20, 11)] {
        let dictionary = dictionary([&row[..length]], IGNORE_CASE);
        assert_eq!(score(&dictionary, row, row.len()), (points, points.min(1)), "{length}");
    }
}

#[test]
fn q_is_qu_and_counts_two_letters() {
    let words = ["qua", "quiet", "qat", "iq", "tiq", "uit"];
    assert_eq!(score(&dictionary(words, IGNORE_CASE), "Qiaaet", 3), (3, 2));
    assert_eq!(score(&dictionary(["QUIT", "quit"], Folding::EXACT), "QITx", 2), (1, 1));
}

#[test]
fn words_that_fold_alike_count_once() {
    let words = ["Fuß", "fuss", "FUSS", "füß"];
    assert_eq!(score(&dictionary(words, IGNORE_CASE), "FUSS", 2), (1, 1));
    assert_eq!(score(&dictionary(words, IGNORE_CASE), "FÜßU", 2), (2, 2));
    assert_eq!(score(&dictionary(words, IGNORE_CASE.ignore_accents(true)), "FÜßU", 2), (1, 1));
}

#[test]
fn a_board_of_all_qu_scores_words_of_twice_its_cells() {
    for side in [2, 3, 4, 5, 6] {
        let cells = side * side;
        let dictionary = dictionary((2..=cells).map(|tiles| "qu".repeat(tiles)), IGNORE_CASE);
        let expected = (1 + 3 + 11 * (cells as u64 - 3), cells as u64 - 1);
        assert_eq!(score(&dictionary, &"q".repeat(cells), side), expected);
    }
}

#[test]
fn a_word_is_found_again_after_any_number_of_other_boards() {
    let dictionary = dictionary(["cat", "dog"], IGNORE_CASE);
    let (mut scratch, mut meter) = (Scratch::new(), unlimited());
    let mut words_on = |letters| dictionary.score_boggle(letters, 2, &mut scratch, &mut meter);
    for gap in [0, 254, 255, 256, 65_534, 65_535, 65_536] {
        assert_eq!(words_on("catx").unwrap().words, 1);
        (0..gap).for_each(|_| assert_eq!(words_on("dogx").unwrap().words, 1));
    }
    assert_eq!(words_on("catx").unwrap().words, 1);
}

#[test]
fn threads_share_a_dictionary_and_every_route_scores_english_alike() {
    let english = dictionary(wordsearch_english::words(), IGNORE_CASE);
    let check_boards = |seed| {
        let (mut rng, mut scratch) = (Rng::with_seed(seed), Scratch::new());
        for side in (3..=9).cycle().take(40) {
            let letters = (0..side * side).map(|_| rng.choice(b"eeeaaiioustrnlscdpmgq").unwrap());
            let text: String = letters.map(|&letter| char::from(letter)).collect();
            let tiles: Vec<_> = text.chars().map(|c| c.to_string().replace('q', "Qu")).collect();
            let board = Board::from_tiles(tiles.chunks(side)).unwrap();
            let board = board.with_adjacency(Adjacency::King);
            let mut words = 0;
            let count = |word: &str, _: &[_]| words += u64::from(word.len() >= 3);
            english.for_each_word(&board, &mut scratch, &mut unlimited(), count).unwrap();
            assert_eq!(score(&english, &text, side).1, words, "{text}");
        }
    };
    std::thread::scope(|scope| (0..2).for_each(|seed| _ = scope.spawn(move || check_boards(seed))));
}
