//! Every route gives the oracle's answer.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use fastrand::Rng;
use wordsearch_core::{Adjacency, Board, Folding, SolverExt, WordList, letters, verify_path};
use wordsearch_families::oracle;
use wordsearch_trie::{Dictionary, Scratch, TextbookTrie, Trie};

use crate::{IGNORE_CASE, scratches, unlimited};

/// The first `size` of an alphabet that starts in ASCII and goes on in Chinese.
fn alphabet(size: usize) -> Vec<String> {
    ('a'..='z').chain('\u{4e00}'..).take(size).map(String::from).collect()
}

fn random_board(rng: &mut Rng, alphabet: &[String]) -> Board {
    let most_side = [3, 5, 8, 11][rng.usize(..4)];
    let (rows, columns) = (rng.usize(1..=most_side), rng.usize(1..=most_side));
    let long_tiles = [0, 0, 2, 8][rng.usize(..4)];
    let mut tile = || {
        let length = if rng.usize(..16) < long_tiles { rng.usize(2..4) } else { 1 };
        let tile: String = (0..length).map(|_| &*alphabet[rng.usize(..alphabet.len())]).collect();
        if rng.usize(..20) == 0 { "#".to_owned() } else { tile }
    };
    let tiles: Vec<Vec<_>> = (0..rows).map(|_| (0..columns).map(|_| tile()).collect()).collect();
    let adjacency = if rng.bool() { Adjacency::King } else { Adjacency::Orthogonal };
    Board::from_tiles(tiles).unwrap().with_adjacency(adjacency)
}

/// Words read off walks that may cross themselves or stop within a tile, and the whole alphabet.
fn random_words(rng: &mut Rng, board: &Board, alphabet: &[String]) -> Vec<String> {
    let mut words = vec![alphabet.concat()];
    for _ in 0..rng.usize(..80) {
        let mut cell = rng.choice(board.cells()).unwrap();
        let mut word = String::new();
        for _ in 0..rng.usize(..7) {
            word += &board.tile(cell).replace('#', "");
            cell = rng.choice(board.neighbours(cell).collect::<Vec<_>>()).unwrap_or(cell);
        }
        match rng.usize(..8) {
            0 => _ = word.pop(),
            1 => word += &alphabet[rng.usize(..alphabet.len())],
            2 => words.push(word.to_uppercase()),
            _ => {}
        }
        words.push(word);
    }
    words
}

fn points(word: &str) -> u64 {
    [0, 0, 0, 1, 1, 2, 3, 5].get(letters(word).count()).copied().unwrap_or(11)
}

#[test]
fn every_route_agrees_with_the_oracle() {
    let mut scratches = scratches();
    let mut routes = BTreeMap::new();
    let (mut found, mut listed) = (0, 0);
    for seed in 0..1500 {
        let rng = &mut Rng::with_seed(seed);
        let alphabet = alphabet([2, 3, 6, 26, 30, 31, 32, 33, 61, 70, 1000][rng.usize(..11)]);
        let board = random_board(rng, &alphabet).with_folding(IGNORE_CASE);
        let list = Arc::new(WordList::new(random_words(rng, &board, &alphabet), IGNORE_CASE));
        let is_present = |word: &&str| oracle::first_path(&board, word).is_some();
        let expected: BTreeSet<&str> = list.iter().filter(is_present).collect();
        (found, listed) = (found + expected.len(), listed + list.len());

        check_solver(&board, &list, &expected, seed);
        let dictionary = Dictionary::new(Arc::clone(&list)).unwrap();
        check_look_ups(&dictionary, seed);
        for scratch in &mut scratches {
            let route = check_dictionary(&board, &dictionary, scratch, &expected, seed);
            *routes.entry(route).or_insert(0) += 1;
        }
    }
    assert!((listed / 5..listed * 4 / 5).contains(&found), "{found} of {listed} were found");
    assert_eq!(routes.len(), 2, "{routes:?}");
    assert!(routes.values().all(|&boards| boards > 100), "{routes:?}");
}

/// Few letters make paths that wind, return from afar and pass the length that batches can hold.
#[test]
fn long_paths_on_boards_of_every_shape_agree_with_the_textbook() {
    let mut scratches = scratches();
    let (mut found, mut listed) = (0, 0);
    for seed in 0..120 {
        let rng = &mut Rng::with_seed(seed);
        let sides = [1, 2, 7, 8, 9, 10, 17, 31, 63, 64, 65];
        let (rows, columns) = (sides[rng.usize(..8)], sides[rng.usize(..11)]);
        let (rows, columns) = if rng.bool() { (rows, columns) } else { (columns, rows) };
        let (adjacency, kinds) = match rng.bool() {
            true => (Adjacency::King, rng.usize(8..14)),
            false => (Adjacency::Orthogonal, rng.usize(4..7)),
        };
        let alphabet = alphabet(kinds + rng.usize(..8));
        let mut tile = || alphabet[rng.usize(..kinds)].replace('c', ["c", "ca"][seed as usize % 2]);
        let tiles: Vec<Vec<_>> =
            (0..rows).map(|_| (0..columns).map(|_| tile()).collect()).collect();
        let board = Board::from_tiles(tiles).unwrap().with_adjacency(adjacency);
        let longest = [12, 21, 22, 30][rng.usize(..4)];
        let walks = (0..100).map(|_| wide_walk(rng, &board, longest));
        let others = alphabet.iter().map(|letter| format!("{letter}ab"));
        let list = Arc::new(WordList::new(walks.chain(others), Folding::EXACT));
        let textbook = TextbookTrie.find_words(&board, &list, &mut unlimited()).words;
        let expected: BTreeSet<&str> = textbook.iter().map(|found| &*found.word).collect();
        (found, listed) = (found + expected.len(), listed + list.len());

        check_solver(&board, &list, &expected, seed);
        let dictionary = Dictionary::new(Arc::clone(&list)).unwrap();
        for scratch in &mut scratches {
            check_dictionary(&board, &dictionary, scratch, &expected, seed);
        }
    }
    assert!((listed / 5..listed * 4 / 5).contains(&found), "{found} of {listed} were found");
}

/// The letters along a walk that keeps its direction for a while, and may cross itself.
fn wide_walk(rng: &mut Rng, board: &Board, longest: usize) -> String {
    let (mut cell, moves) = (rng.choice(board.cells()).unwrap(), board.adjacency().moves());
    let (mut word, mut heading) = (board.tile(cell).to_owned(), moves[0]);
    for _ in 1..rng.usize(longest / 2..=longest) {
        if rng.usize(..3) == 0 {
            heading = moves[rng.usize(..moves.len())];
        }
        let (row, column) = board.coordinates(cell);
        let ahead = (row.wrapping_add_signed(heading.0), column.wrapping_add_signed(heading.1));
        if let Some(next) = board.cell_at(ahead.0, ahead.1) {
            word += board.tile(next);
            cell = next;
        }
    }
    word
}

#[test]
fn a_loop_of_any_size_does_not_use_its_first_cell_twice() {
    let letters = alphabet(144);
    let board = Board::from_tiles(letters.chunks(12)).unwrap();
    for (height, width) in (1..10).flat_map(|height| (1..10).map(move |width| (height, width))) {
        let (mut cell, mut open) = (0_usize, String::new());
        for (step, count) in [(1, width), (12, height), (-1, width), (-12, height)] {
            for _ in 0..count {
                open += &letters[cell];
                cell = cell.wrapping_add_signed(step);
            }
        }
        let list = WordList::new([open.clone(), open.clone() + "a"], Folding::EXACT);
        let dictionary = Dictionary::new(list).unwrap();
        for scratch in &mut scratches() {
            check_dictionary(&board, &dictionary, scratch, &[&*open].into(), 0);
        }
    }
}

#[test]
fn words_with_a_letter_that_the_board_lacks_cost_a_dictionary_few_steps() {
    let rng = &mut Rng::with_seed(5);
    let mut row =
        || String::from_iter((0..400).map(|_| rng.choice(['a', 'e', 'r', 's', 't']).unwrap()));
    let board = Board::from_rows((0..400).map(|_| row())).unwrap().with_adjacency(Adjacency::King);
    let list = Arc::new(WordList::new(wordsearch_english::words(), Folding::EXACT));
    let (dictionary, meter) = (Dictionary::new(Arc::clone(&list)).unwrap(), &mut unlimited());
    let count = dictionary.words(&board, &mut Scratch::new(), meter).unwrap().count();
    assert_eq!(count, Trie.find_words(&board, &list, &mut unlimited()).words.len());
    assert!(meter.steps() < board.cell_count() as u64, "{} steps", meter.steps());
}

fn check_solver(board: &Board, list: &WordList, expected: &BTreeSet<&str>, seed: u64) {
    let found = Trie.find_words(board, list, &mut unlimited()).words;
    assert!(found.iter().map(|found| &*found.word).eq(expected.iter().copied()), "seed {seed}");

    let mut easy = BTreeSet::new();
    let hard = Trie.search_easy_words(board, list, &mut unlimited(), &mut |index, path| {
        assert_eq!(verify_path(board, list.word(index), path), Ok(()), "seed {seed}");
        easy.insert(list.word(index));
    });
    let hard = hard.unwrap().concat();
    easy.extend(hard.iter().map(|&index| list.word(index)).filter(|word| expected.contains(word)));
    assert_eq!(&easy, expected, "seed {seed}");
}

/// Asks for the start of each word, and for that with its last letter doubled.
fn check_look_ups(dictionary: &Dictionary, seed: u64) {
    let words: Vec<_> = dictionary.list().iter().map(|word| (word, word.to_lowercase())).collect();
    for (length, (word, _)) in (0..6).cycle().zip(&words) {
        let start: String = letters(word).take(length).collect();
        for prefix in [start.clone() + letters(&start).last().unwrap_or("#"), start] {
            let folded = prefix.to_lowercase();
            let matching = words.iter().filter(|(_, word)| word.starts_with(&folded));
            let mut expected: Vec<&str> = matching.map(|(word, _)| *word).collect();
            let mut listed: Vec<&str> = dictionary.words_with_prefix(&prefix).collect();
            expected.sort_unstable();
            listed.sort_unstable();
            assert_eq!(listed, expected, "seed {seed}");
            assert_eq!(dictionary.has_prefix(&prefix), !expected.is_empty(), "seed {seed}");
            let is_word = words.iter().any(|(_, word)| *word == folded);
            assert_eq!(dictionary.contains(&prefix), is_word, "seed {seed}");
        }
    }
}

#[test]
fn an_empty_list_has_not_even_the_empty_prefix() {
    let dictionary = Dictionary::new(WordList::default()).unwrap();
    assert!(!dictionary.has_prefix("") && !dictionary.contains(""));
    assert_eq!(dictionary.words_with_prefix("").count(), 0);
}

#[test]
fn a_path_is_verified_under_the_folding_that_found_it() {
    let board = Board::from_rows(["CAT"]).unwrap();
    let dictionary = Dictionary::new(WordList::new(["cat"], IGNORE_CASE)).unwrap();
    let mut paths = Vec::new();
    let (scratch, meter) = (&mut Scratch::new(), &mut unlimited());
    dictionary.for_each_word(&board, scratch, meter, |_, path| paths.push(path.to_vec())).unwrap();
    assert_eq!(dictionary.verify_path(&board, "cat", &paths[0]), Ok(()));
    assert!(dictionary.verify_path(&board, "cot", &paths[0]).is_err());

    let exact = WordList::new(["cat"], Folding::EXACT);
    assert!(exact.verify_path(&board.with_folding(IGNORE_CASE), "cat", &paths[0]).is_err());
}

/// Returns the route that scored the board.
fn check_dictionary(
    board: &Board,
    dictionary: &Dictionary,
    scratch: &mut Scratch,
    expected: &BTreeSet<&str>,
    seed: u64,
) -> &'static str {
    let meter = &mut unlimited();
    let words: BTreeSet<&str> = dictionary.words(board, scratch, meter).unwrap().collect();
    assert_eq!(&words, expected, "seed {seed}");

    let mut words = BTreeSet::new();
    let ending = dictionary.for_each_word(board, scratch, meter, |word, path| {
        assert_eq!(verify_path(board, word, path), Ok(()), "seed {seed}");
        words.insert(word);
    });
    assert_eq!((ending, &words), (Ok(()), expected), "seed {seed}");

    let folded: BTreeSet<String> = expected.iter().map(|word| word.to_lowercase()).collect();
    let scoring: Vec<u64> = folded.iter().map(|word| points(word)).filter(|&p| p > 0).collect();
    let score = dictionary.score(board, scratch, meter).unwrap();
    let expected_score = (scoring.iter().sum(), scoring.len() as u64);
    assert_eq!((score.points, score.words), expected_score, "seed {seed}");
    meter.method().unwrap()
}

#[test]
fn a_repetitive_board_leaves_the_worklist_for_the_depth_first_search() {
    let words = (1..=16).map(|length| "a".repeat(length));
    let dictionary = Dictionary::new(WordList::new(words, IGNORE_CASE)).unwrap();
    for scratch in &mut scratches() {
        let meter = &mut unlimited();
        let score = dictionary.score_boggle(&"a".repeat(25), 5, scratch, meter).unwrap();
        assert_eq!((score.words, meter.method()), (14, Some("trie")));
    }
}

#[test]
fn hard_words_are_handed_back_and_the_rest_are_found() {
    let mut rows = vec!["a".repeat(9); 9];
    rows.push("aaaaaabcd".to_owned());
    let board = Board::from_rows(rows).unwrap().with_folding(IGNORE_CASE);
    let hard = "a".repeat(88);
    let list = WordList::new([&hard, "abcd", &hard.to_uppercase(), "aaa", "dcb"], IGNORE_CASE);
    let mut found = BTreeSet::new();
    let undecided = Trie.search_easy_words(&board, &list, &mut unlimited(), &mut |index, _| {
        found.insert(index);
    });
    assert_eq!(undecided.unwrap(), [[0, 2]]);
    assert_eq!(found, [1, 3, 4].into());
}
