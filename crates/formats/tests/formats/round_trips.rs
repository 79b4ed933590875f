use std::sync::Arc;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use wordsearch_core::{Adjacency, Answer, Board, Folding, Problem, Question, WordList};
use wordsearch_formats::{Case, Cases, read_board, read_word_list};

/// Everything that some form uses as syntax, and letters that join their neighbours.
const ANY_TILE: &str =
    "[ab1,;/|\"'“’\\\\\\[\\]{}()=:#` \t\r\n\u{0}\u{301}\u{200b}\u{feff}🇩]{1,2}|.";

fn tiles(tile: &'static str, least_side: usize) -> impl Strategy<Value = Vec<Vec<String>>> {
    (least_side..5).prop_flat_map(move |columns| vec(vec(tile, columns), least_side..5))
}

fn any_case() -> impl Strategy<Value = Case> {
    let word = || vec(ANY_TILE, 0..4).prop_map(|letters| letters.concat());
    let question = prop_oneof![
        (word(), any::<bool>()).prop_map(|(word, is)| (Question::Find(word), Answer::Present(is))),
        (word(), any::<u64>())
            .prop_map(|(word, n)| (Question::Count(word), Answer::Count(n.into()))),
        (vec(word(), 0..4), word()).prop_map(|(words, found)| {
            let list = Arc::new(WordList::new(words, Folding::EXACT));
            (Question::Words(list), Answer::Words(vec![found]))
        }),
    ];
    let labels = any::<(Option<String>, Option<String>, bool)>();
    (tiles(ANY_TILE, 1), question, labels).prop_map(
        |(tiles, (question, answer), (id, family, king))| {
            let adjacency = if king { Adjacency::King } else { Adjacency::Orthogonal };
            let board = Board::from_tiles(tiles).unwrap().with_adjacency(adjacency);
            let mut case = Case::new(Problem::new(board, question));
            (case.id, case.family, case.expected) = (id, family, Some(answer));
            case
        },
    )
}

fn join(tiles: &[Vec<String>], in_row: &str, between_rows: &str) -> String {
    tiles.iter().map(|row| row.join(in_row)).collect::<Vec<_>>().join(between_rows)
}

fn values(cases: Cases<&[u8]>) -> Result<Vec<Case>, wordsearch_formats::ReadError> {
    cases.map(|case| Ok(case?.value)).collect()
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(79), failure_persistence: None, ..Config::default() })]

    #[test]
    fn case_lines(cases in vec(any_case(), 1..4)) {
        let text: String = cases.iter().map(|case| case.to_line() + "\n").collect();
        prop_assert_eq!(values(Cases::new(text.as_bytes()))?, cases);
    }

    #[test]
    fn leetcode_forms(case in any_case()) {
        prop_assume!(!matches!(case.problem.question(), Question::Count(_)));
        let lines = case.to_judge_lines();
        for text in [format!("board = {}", lines.replace('\n', ", word = ")), lines] {
            let cases = Cases::new(text.as_bytes()).with_adjacency(case.problem.board().adjacency());
            prop_assert_eq!(values(cases)?, [Case::new(case.problem.clone())]);
        }
    }

    #[test]
    fn any_board_as_a_literal(tiles in tiles(ANY_TILE, 1)) {
        for text in [serde_json::to_string(&tiles)?, serde_json::to_string_pretty(&tiles)?] {
            prop_assert_eq!(read_board(&text, None)?.value, Board::from_tiles(&tiles)?);
        }
    }

    #[test]
    fn separated_boards(
        tiles in tiles("[a-zA-Zé日.#]|Qu", 2),
        separator in prop::sample::select(&[" ", "\t", ",", ", ", ";", " | "]),
    ) {
        prop_assert_eq!(read_board(&join(&tiles, separator, "\n"), None)?.value, Board::from_tiles(&tiles)?);
    }

    #[test]
    fn packed_boards(tiles in tiles("[a-zA-Zé日.#]", 2), rows in prop::sample::select(&["\n", "/", " ", ","])) {
        prop_assert_eq!(read_board(&join(&tiles, "", rows), None)?.value, Board::from_tiles(&tiles)?);
    }

    /// Separators are left out: between letters they are a form of their own.
    #[test]
    fn punctuation_is_never_misread_in_silence(tiles in tiles("[a1\\[\\]{}()=:#`~+\\-/\\\\]", 2)) {
        if let Ok(reading) = read_board(&join(&tiles, "", "\n"), None) {
            prop_assert!(reading.value == Board::from_tiles(&tiles)? || !reading.notes.is_empty());
        }
    }

    #[test]
    fn word_lists(words in vec("[a-zA-Z]{1,70}|[a-zé']{1,3}s", 1..40), separator in prop::sample::select(&["\n", "\r\n", ",", " "])) {
        let ascii: Vec<String> = words.iter().filter(|word| !word.contains(['é', '\''])).cloned().collect();
        for words in [words, ascii] {
            let list = read_word_list(&words.join(separator), Folding::EXACT)?.value;
            prop_assert_eq!(list.iter().collect::<Vec<_>>(), words);
        }
    }

    #[test]
    fn any_list_as_a_literal(words in vec(ANY_TILE, 0..5)) {
        let list = read_word_list(&serde_json::to_string_pretty(&words)?, Folding::EXACT)?.value;
        prop_assert_eq!(list.iter().collect::<Vec<_>>(), words);
    }
}
