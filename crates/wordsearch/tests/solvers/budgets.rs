use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use wordsearch::*;
use wordsearch_families::{Size, family};

use crate::{enumerating_solvers, filled, unlimited};

#[test]
fn a_spent_budget_is_undecided_and_says_why() {
    let (board, word) = (filled(12, 12, "a"), "a".repeat(100));
    let cancelled = Cancellation::new();
    cancelled.cancel();
    let budgets = [
        (Budget::unlimited().with_steps(50_000), GaveUp::OutOfSteps),
        (Budget::unlimited().with_timeout(Duration::ZERO), GaveUp::TimedOut(Duration::ZERO)),
        (Budget::unlimited().with_cancellation(cancelled), GaveUp::Cancelled),
    ];
    for solver in enumerating_solvers() {
        for (budget, why) in &budgets {
            assert_eq!(
                solver.count(&board, &word, &mut budget.start()),
                Err(*why),
                "{}",
                solver.about().name()
            );
        }
    }
}

/// Wherever the budget cuts a search, the answer is the right one or none.
#[test]
fn giving_up_at_any_step_is_never_absent() {
    let board = Board::from_tiles([["a", "aa", "a"], ["b", "a", "ab"], ["a", "a", "b"]]).unwrap();
    for solver in wordsearch::solvers() {
        for steps in 0..1500 {
            let outcome = solver.find(
                &board,
                "aaaabaaaabb",
                &mut Budget::unlimited().with_steps(steps).start(),
            );
            assert_ne!(
                outcome.is_present(),
                Some(false),
                "{} after {steps} steps",
                solver.about().name()
            );
        }
        assert_eq!(solver.find(&board, "aaaabaaaabb", &mut unlimited()).is_present(), Some(true));
    }
}

/// The same for limits that fall in the deductions and in each engine's turns.
#[test]
fn a_hard_search_cut_anywhere_is_undecided_or_right() {
    let planted = family("packed").unwrap().generate(Size::new(14, 14, 196), 0, &Arc::default());
    let (board, Question::Find(word)) = (planted.problem.board(), planted.problem.question())
    else {
        panic!("the family asks for one word");
    };
    let list = WordList::new([word, &word[..90], "abc"], Folding::EXACT);
    let questions = [
        Question::Find(word.clone()),
        Question::Count(word.clone()),
        Question::Words(Arc::new(list)),
    ];
    let mut cut_methods = BTreeSet::new();
    for problem in questions.map(|question| Problem::new(board.clone(), question)) {
        let answer_within = |steps| {
            let mut meter = Budget::unlimited().with_steps(steps).start();
            (problem.solve(&Auto::new(), &mut meter).answer(), meter.method())
        };
        let whole = answer_within(3_000_000).0;
        assert!(![Ok(Answer::Present(false)), Ok(Answer::Count(0.into()))].contains(&whole));
        for steps in (50..105).map(|power| 1.15_f64.powi(power) as u64) {
            match answer_within(steps) {
                (Err(GaveUp::OutOfSteps), method) => cut_methods.extend(method),
                (answer, _) => assert_eq!(answer, whole, "after {steps} steps"),
            }
        }
    }
    for method in ["scan", "deduce", "constraint", "walk (retreat)", "trie"] {
        assert!(cut_methods.contains(method), "no limit fell in {method}: {cut_methods:?}");
    }
}

#[test]
fn recursion_gives_up_where_the_others_go_on() {
    let line = |length: usize| {
        (
            Board::from_rows([format!("b{}", "a".repeat(length - 1))]).unwrap(),
            format!("b{}", "a".repeat(length - 1)),
        )
    };
    for solver in wordsearch::solvers() {
        let is_present = |(board, word): (Board, String)| {
            solver.find(&board, &word, &mut unlimited()).is_present()
        };
        assert_eq!(is_present(line(1200)), Some(true), "{}", solver.about().name());
        let is_limited = ["recursive", "trie-textbook", "constraint"]
            .iter()
            .any(|it| solver.about().name().starts_with(it));
        assert_eq!(
            is_present(line(100_000)),
            (!is_limited).then_some(true),
            "{}",
            solver.about().name()
        );
    }
}

#[test]
fn a_word_with_very_many_splits_stays_inside_one_budget() {
    let board = Board::from_tiles(
        (0..20).map(|row| (0..20).map(move |column| ["a", "aa"][(row + column) % 2])),
    )
    .unwrap();
    let count = Bitboard::new().count(
        &board,
        &"a".repeat(300),
        &mut Budget::unlimited().with_steps(100_000).start(),
    );
    assert_eq!(count, Err(GaveUp::OutOfSteps));
}

#[test]
fn a_shortage_of_letters_is_seen_before_any_split_is_tried() {
    let tile = |cell: usize| if cell == 0 { "b" } else { ["a", "aa"][cell % 2] };
    let board = Board::from_tiles((0..8).map(|row| (row * 8..row * 8 + 8).map(tile))).unwrap();
    let mut meter = Budget::unlimited().with_steps(1000).start();
    let outcome = Auto::new().find(&board, &("a".repeat(50) + "bb"), &mut meter);
    assert_eq!(outcome, Outcome::Absent(Reason::NoSpelling));
}

#[test]
fn constraint_is_exact_with_no_room_for_checkpoints() {
    let count = Constraint::new().count(
        &filled(4, 4, "a"),
        &"a".repeat(16),
        &mut Budget::unlimited().with_memory(6000).start(),
    );
    assert_eq!(count, Ok(552));
}

#[test]
fn auto_decides_with_no_room_for_layers() {
    let board = Board::from_rows(["baaaa", "aaaaa", "aaaaa", "aaaaa", "aaaac"]).unwrap();
    let no_memory = || Budget::unlimited().with_memory(0).start();
    let word = |run| format!("b{}c", "a".repeat(run));
    assert_eq!(
        Constraint::new().find(&board, &word(21), &mut no_memory()),
        Outcome::Undecided(GaveUp::OutOfMemory)
    );
    assert_eq!(Auto::new().find(&board, &word(23), &mut no_memory()).is_present(), Some(true));
    assert_eq!(Auto::new().find(&board, &word(22), &mut no_memory()).is_present(), Some(false));
}

#[test]
fn auto_decides_a_list_that_is_too_large_for_the_trie() {
    let mut rows = vec!["a".repeat(65); 64];
    rows.push(format!("0123456789{}", "a".repeat(55)));
    let tail = "a".repeat(2_000_000);
    let words = (0..41).map(|number| format!("{number:02}{tail}")).chain(["a01".into()]);
    assert_eq!(wordsearch::find_words(rows, words).unwrap(), ["a01"]);
}
