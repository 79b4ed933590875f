//! Head-to-head speed ratios for single words: `cargo bench --bench ratios`.
//!
//! The clock starts once the board and the word are symbols.

use std::sync::Arc;

use wordsearch::{Answer, Bitboard, Budget, Cpu, Problem, Question, Solver};
use wordsearch_benches::race::{Rival, race};
use wordsearch_benches::{bare_recursion, letters_of};
use wordsearch_testkit::{Size, family};

fn main() {
    let one_letter = |side, length| {
        (
            format!("{side}×{side}, one letter"),
            problems("count", square(side, length), (0..1).map(|n| 2 * n)),
        )
    };
    let two_letters = |side, length| {
        (
            format!("{side}×{side}, two letters"),
            problems("count", square(side, length), (0..24).map(|n| 2 * n + 1)),
        )
    };
    let even_letters = |side, length| {
        let planted = problems("packed", square(side, length), (0..48).map(|n| 4 * n));
        (format!("{side}×{side}, two even letters"), planted.iter().map(as_count).collect())
    };
    let portable = Box::leak(Box::new(Bitboard::with_cpu(Cpu::PORTABLE)));
    race(
        "Counting paths",
        [
            one_letter(6, 13),
            one_letter(8, 11),
            two_letters(6, 12),
            two_letters(8, 11),
            even_letters(6, 16),
            even_letters(8, 20),
        ],
        &[
            bare(),
            named("recursive"),
            named("recursive-inplace"),
            named("iterative"),
            named("bitboard"),
            rival("bitboard, portable", portable),
        ],
    );

    let large = |name: &str, length| {
        (format!("{name}, {length} letters"), problems(name, square(200, length), 0..12))
    };
    let counted = ("count, 5 and 7 letters".to_owned(), problems("count", square(200, 5), 0..2));
    race(
        "200×200",
        [
            large("text", 10),
            large("text", 100),
            large("text", 1000),
            large("few-letters", 40),
            large("one-letter", 1000),
            counted,
        ],
        &[named("recursive"), named("bitboard")],
    );

    let sizes = [
        (3, 4, 6),
        (6, 6, 15),
        (12, 12, 15),
        (20, 20, 50),
        (50, 50, 20),
        (200, 200, 10),
        (200, 200, 1000),
    ];
    let text = sizes.map(|(rows, columns, length)| {
        let copies = (400_000 / (rows * columns) as u64).clamp(16, 1000);
        (
            format!("{rows}×{columns}, {length} letters"),
            problems("text", Size::new(rows, columns, length), 0..copies),
        )
    });
    race("Ordinary text", text, &[named("recursive-inplace+prune"), named("auto")]);
}

fn square(side: usize, length: usize) -> Size {
    Size::new(side, side, length)
}

fn problems(name: &str, size: Size, seeds: impl Iterator<Item = u64>) -> Vec<Problem> {
    let family = family(name).expect("the family exists");
    seeds.map(|seed| family.generate(size, seed, &Arc::default()).problem).collect()
}

fn word_of(problem: &Problem) -> &str {
    match problem.question() {
        Question::Find(word) | Question::Count(word) => word,
        other => panic!("{other:?} is not about one word"),
    }
}

fn as_count(problem: &Problem) -> Problem {
    Problem::new(problem.board().clone(), Question::Count(word_of(problem).to_owned()))
}

fn named(name: &str) -> Rival<Problem, Answer> {
    rival(name, wordsearch::solver(name).expect("the solver exists"))
}

fn rival(name: &str, solver: &'static dyn Solver) -> Rival<Problem, Answer> {
    Rival::new(name, move |problem: &Problem| {
        problem.solve(solver, &mut Budget::unlimited().start()).answer().expect("there is no limit")
    })
}

fn bare() -> Rival<Problem, Answer> {
    Rival::prepared("bare recursion", |problem: &Problem| {
        let (rows, word) = (letters_of(problem.board()), word_of(problem).as_bytes());
        Box::new(move || Answer::Count(bare_recursion::count_paths(&rows, word).into()))
    })
}
