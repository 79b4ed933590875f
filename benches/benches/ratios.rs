//! Head-to-head speed ratios for single words: `cargo bench --bench ratios`.
//!
//! The rivals take turns and must agree. A ratio is taken within each round, since a machine's
//! speed drifts, and the median ratio counts.

use std::hint::black_box;
use std::sync::Arc;
use std::time::{Duration, Instant};

use wordsearch::{Answer, Bitboard, Budget, Cpu, Problem, Question, Solver};
use wordsearch_benches::{bare_recursion, letters_of};
use wordsearch_testkit::{Size, family};

const ROUNDS: usize = 15;
const SHORTEST_SAMPLE: Duration = Duration::from_millis(5);

/// A named way to answer a problem. It may prepare outside the clock, and returns what is timed.
type Rival<'a> = (&'a str, Box<dyn Fn(&Problem) -> Box<dyn Fn() -> Answer + '_> + 'a>);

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
        &[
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
        &[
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
    race("Ordinary text", &text, &[named("recursive-inplace+prune"), named("auto")]);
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

fn named(name: &str) -> Rival<'_> {
    rival(name, wordsearch::solver(name).expect("the solver exists"))
}

fn rival<'a>(name: &'a str, solver: &'static dyn Solver) -> Rival<'a> {
    let answer =
        move |problem: &Problem| problem.solve(solver, &mut Budget::unlimited().start()).answer();
    (name, Box::new(move |problem| Box::new(move || answer(problem).expect("there is no limit"))))
}

fn bare() -> Rival<'static> {
    fn prepare(problem: &Problem) -> Box<dyn Fn() -> Answer + '_> {
        let (rows, word) = (letters_of(problem.board()), word_of(problem).as_bytes());
        Box::new(move || Answer::Count(bare_recursion::count_paths(&rows, word)))
    }
    ("bare recursion", Box::new(prepare))
}

/// Prints a Markdown table of the first rival's time, and the others' speed relative to it.
fn race(title: &str, workloads: &[(String, Vec<Problem>)], rivals: &[Rival<'_>]) {
    let names: Vec<&str> = rivals.iter().map(|(name, _)| *name).collect();
    println!("| {title} | {} |\n|---|{}", names.join(" | "), "--:|".repeat(names.len()));
    let mut log_speeds = vec![0.0; rivals.len() - 1];
    for (label, problems) in workloads {
        let rounds = time_rounds(problems, rivals);
        let first_seconds = median(rounds.iter().map(|seconds| seconds[0]));
        print!("| {label} | {:.2} µs |", first_seconds * 1e6 / problems.len() as f64);
        for (rival, log_speed) in (1..).zip(&mut log_speeds) {
            let speed = median(rounds.iter().map(|seconds| seconds[0] / seconds[rival]));
            *log_speed += speed.ln() / workloads.len() as f64;
            print!(" {speed:.2}× |");
        }
        println!();
    }
    let means: Vec<String> =
        log_speeds.iter().map(|log_speed| format!("**{:.2}×**", log_speed.exp())).collect();
    println!("| speed, geometric mean | | {} |\n", means.join(" | "));
}

/// For each round, each rival's seconds for all the problems.
fn time_rounds(problems: &[Problem], rivals: &[Rival<'_>]) -> Vec<Vec<f64>> {
    let prepared: Vec<Vec<_>> =
        rivals.iter().map(|(_, prepare)| problems.iter().map(prepare).collect()).collect();
    for (calls, (name, _)) in prepared.iter().zip(rivals) {
        assert!(
            calls.iter().zip(&prepared[0]).all(|(call, first)| call() == first()),
            "{name} disagrees"
        );
    }
    let time = |calls: &Vec<Box<dyn Fn() -> Answer + '_>>| {
        let (start, mut passes) = (Instant::now(), 0.0);
        while passes == 0.0 || start.elapsed() < SHORTEST_SAMPLE {
            calls.iter().for_each(|call| _ = black_box(call()));
            passes += 1.0;
        }
        start.elapsed().as_secs_f64() / passes
    };
    (0..ROUNDS).map(|_| prepared.iter().map(time).collect()).collect()
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
