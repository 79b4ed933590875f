//! What a Rust program may count on: the names, the common traits and the serialised forms.

use std::collections::HashSet;
use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;

// The names of release 0.1. `cargo semver-checks` does not follow one crate's use of another.
#[allow(unused_imports)]
use wordsearch::{
    About, Adjacency, Answer, Auto, Bitboard, Board, BoardBuilder, BoardError, Budget,
    Cancellation, Cell, Constraint, Cpu, Dictionary, Folding, FoundWord, GaveUp, Iterative, Meter,
    OnPath, OnWord, Outcome, PathError, Problem, Prune, Question, Reason, Recursive,
    RecursiveInPlace, Rule, Rules, Score, Scratch, Solution, Solver, SolverExt, Stop, Symbol,
    Trace, Trie, UnknownSolver, Verdict, Visit, Walk, Word, WordList, WordsFound, find, find_words,
    letters, solver, solvers, verify_path,
};
use wordsearch::{Count, Estimate, Frontier, NotACount, TextbookTrie};

macro_rules! assert_each {
    ($check:ident: $($name:ty),+) => { $($check::<$name>();)+ };
}

#[test]
fn the_types_have_the_traits_that_callers_need() {
    fn is_shared<T: Debug + Send + Sync + Unpin>() {}
    fn is_value<T: Clone + Debug + Eq + Hash + Send + Sync>() {}
    fn is_shareable<T: Solver + Clone + Debug + Default>() {}
    fn is_solver<T: Solver + Copy + Debug + Default>() {}
    fn is_error<T: Error + Clone + Eq + Send + Sync + 'static>() {}

    assert_each!(is_shared: BoardBuilder, Budget, Cancellation, Dictionary, Estimate, Meter);
    assert_each!(is_shared: Rules, Scratch, Stop, Trace, Word);
    assert_each!(is_value: About, Adjacency, Answer, Board, Cell, Count, Cpu, Folding, FoundWord);
    assert_each!(is_value: GaveUp, Outcome, Problem, Question, Reason, Score, Solution, Symbol);
    assert_each!(is_value: Verdict, Visit, WordList, WordsFound);
    is_shareable::<Auto>();
    assert_each!(is_solver: Bitboard, Constraint, Frontier, Iterative, Prune<Trie>);
    assert_each!(is_solver: Recursive, RecursiveInPlace, TextbookTrie, Trie, Walk);
    assert_each!(is_error: BoardError, GaveUp, NotACount, PathError, UnknownSolver);
}

#[test]
fn a_board_is_a_key_by_its_tiles_shape_and_rules() {
    let board = |text: &str| text.parse::<Board>().unwrap();
    let different = [
        board("ab/cd"),
        board("abcd"),
        board("xy/zw"),
        board("ab/cd").with_adjacency(Adjacency::King),
        board("ab/cd").with_folding(Folding::EXACT.ignore_case(true)),
    ];
    #[expect(clippy::mutable_key_type, reason = "the symbols that a board fills in are not hashed")]
    let set = HashSet::from(different.clone());
    assert_eq!(set.len(), different.len());
    assert!(set.contains(&Board::from_tiles([["a", "b"], ["c", "d"]]).unwrap()));
}

#[test]
fn the_program_reads_a_board_that_the_library_printed() {
    for text in ["ABCE/SFCS/ADEE", "Qu I/A T", "été/åäö", "a/b", "abc"] {
        let board: Board = text.parse().unwrap();
        assert_eq!(wordsearch_formats::read_board(&board.to_string(), None).unwrap().value, board);
    }
}

#[test]
fn ignoring_accents_parts_ligatures_on_the_board_and_in_the_word() {
    let finds = |tiles: &str, word| {
        let board = tiles.parse::<Board>().unwrap();
        let board = board.with_folding(Folding::EXACT.ignore_accents(true));
        Auto::new().find(&board, word, &mut crate::unlimited()).is_present().unwrap()
    };
    assert!(finds("ﬁn", "fin") && finds("fin", "ﬁn") && finds("ĳs", "ijs"));
    assert!(!finds("a≠b", "a=b") && !finds("a=b", "a≠b"));
}

#[cfg(feature = "serde")]
mod serialised {
    use serde_json::{from_value, json, to_value};

    use super::*;

    #[test]
    fn a_board_keeps_its_tiles_and_its_rules() {
        let plain: Board = "Qu i/a t".parse().unwrap();
        let tiles = json!([["Qu", "i"], ["a", "t"]]);
        assert_eq!(from_value::<Board>(json!({ "tiles": tiles })).unwrap(), plain);

        let folding = Folding::EXACT.ignore_case(true);
        let board = plain.with_adjacency(Adjacency::King).with_folding(folding);
        let form = json!({
            "tiles": tiles,
            "adjacency": "king",
            "folding": { "ignore_case": true, "ignore_accents": false },
        });
        assert_eq!(to_value(&board).unwrap(), form);
        assert_eq!(from_value::<Board>(form).unwrap(), board);
    }

    #[test]
    fn what_is_not_a_board_is_refused() {
        for (form, cause) in [
            (json!({ "tiles": [] }), "the board is empty"),
            (json!({ "tiles": [["a", "b"], ["c"]] }), "row 2 has 1 tile"),
            (json!({ "tiles": [[""]] }), "column 1 is empty"),
            (json!({ "tiles": [["a"]], "diagonal": true }), "unknown field `diagonal`"),
            (json!({ "tiles": [["a"]], "folding": { "case": true } }), "unknown field `case`"),
        ] {
            let error = from_value::<Board>(form).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }

    #[test]
    fn answers_keep_their_forms() {
        let outcome = |word| to_value(find(["ab"], word).unwrap()).unwrap();
        assert_eq!(outcome("ba"), json!({ "found": [1, 0] }));
        assert!(outcome("bc").get("absent").is_some());
        let undecided = Outcome::Undecided(GaveUp::OutOfSteps);
        assert_eq!(to_value(undecided).unwrap(), json!({ "undecided": "out_of_steps" }));

        let list = WordList::new(["ab"], Folding::EXACT);
        let found = Trie.find_words(&"ab".parse().unwrap(), &list, &mut crate::unlimited());
        let form = json!({ "words": [{ "word": "ab", "path": [0, 1] }], "gave_up": null });
        assert_eq!(to_value(found).unwrap(), form);
        assert_eq!(to_value(Score::default()).unwrap(), json!({ "points": 0, "words": 0 }));

        let digits = json!("18446744073709551616");
        assert_eq!(to_value(from_value::<Count>(digits.clone()).unwrap()).unwrap(), digits);
        assert!(from_value::<Count>(json!("1e3")).is_err());
    }
}
