use wordsearch::*;

use crate::{enumerating_solvers, filled, unlimited};

fn rows(text: &str) -> Board {
    Board::from_rows(text.split('/')).unwrap()
}

#[test]
fn auto_counts_with_the_method_that_suits() {
    let square = |side: usize| Board::from_rows(vec!["a".repeat(side); side]).unwrap();
    let tight = "aaaaaaa/aabaaaa/aaaaaba/aaaaaaa/abaaaaa/aaaabaa/aaaaaab";
    let snake = tight.split('/').enumerate().map(|(index, row)| match index % 2 {
        0 => row.to_owned(),
        _ => row.chars().rev().collect(),
    });
    for (board, word, method) in [
        (square(30), "a".repeat(8), "scan"),
        (square(8), "a".repeat(40), "frontier"),
        (rows(tight), snake.collect(), "constraint"),
    ] {
        let (mut meter, mut alone) = (unlimited(), unlimited());
        let count = Auto::new().big_count(&board, &word, &mut meter);
        assert_eq!(count, solver(method).unwrap().big_count(&board, &word, &mut alone));
        assert_eq!(meter.method(), Some(method));
        assert!(meter.steps() < 2 * alone.steps(), "{method}");
    }
}

#[test]
fn auto_counts_on_when_a_sweep_does_not_fit() {
    let (board, word) = (Board::from_rows(["aaaaaa"; 6]).unwrap(), "a".repeat(18));
    let mut meter = Budget::unlimited().with_memory(4000).start();
    assert_eq!(Auto::new().count(&board, &word, &mut meter), Ok(9_146_816));
}

#[test]
fn a_count_that_is_cut_short_has_a_lower_bound() {
    let (board, word) = (Board::from_rows(["aaaaaa"; 6]).unwrap(), "a".repeat(12));
    let total = Bitboard::new().count(&board, &word, &mut unlimited()).unwrap();
    for name in ["recursive", "bitboard+prune", "constraint", "frontier"] {
        let mut meter = Budget::unlimited().with_steps(50_000).start();
        assert!(solver(name).unwrap().count(&board, &word, &mut meter).is_err(), "{name}");
        assert!((1..total).contains(&meter.paths_reached()), "{name}");
    }
}

#[test]
fn steps_are_estimated_as_each_backtracker_takes_them() {
    let problem = Problem::new(rows("aab/aaa/baa"), Question::Count("aaaaab".into()));
    let mut estimated = 0;
    for solver in solvers() {
        let Some(estimate) = estimate_steps(solver, &problem, &mut unlimited()) else { continue };
        let mut meter = unlimited();
        _ = problem.solve(solver, &mut meter);
        let steps = 10_f64.powf(estimate.log10().unwrap()).round();
        assert_eq!(steps, meter.steps() as f64, "{}", solver.about().name());
        estimated += 1;
    }
    assert_eq!(estimated, 8);
}

/// `frontier` would take this word, but with a sweep for each way to lay out its two ends.
#[test]
fn forecasting_costs_less_than_the_count_that_it_is_about() {
    let row = |row: usize| -> String {
        (0..150)
            .map(|column| if (row * row + column * column / 3) % 5 < 3 { 'a' } else { 'b' })
            .collect()
    };
    let board = Board::from_rows((0..150).map(row)).unwrap();
    let (word, mut meter, mut alone) = ("abbaaaaaaabba", unlimited(), unlimited());
    assert_eq!(
        Auto::new().count(&board, word, &mut meter),
        Bitboard::new().count(&board, word, &mut alone)
    );
    assert!(meter.steps() < 4 * alone.steps(), "{} and {}", meter.steps(), alone.steps());
}

/// A step is some nanoseconds, so a million are a few milliseconds.
#[test]
fn every_counter_looks_at_the_meter_often() {
    let mixed = Board::from_rows(vec!["aaab".repeat(150); 600]).unwrap();
    let cases =
        [(filled(14, 14, "a"), "a".repeat(100)), (mixed, "aaab".repeat(2) + &"a".repeat(30))];
    for (board, word) in cases {
        let board = board.with_adjacency(Adjacency::King);
        for solver in enumerating_solvers().chain(solver("frontier")) {
            let (name, mut meter) =
                (solver.about(), Budget::unlimited().with_steps(5_000_000).start());
            let count = solver.big_count(&board, &word, &mut meter);
            let is_declined = matches!(count, Err(GaveUp::Unsupported(_)));
            assert!(is_declined || count == Err(GaveUp::OutOfSteps), "{name:?}: {count:?}");
            assert!(meter.longest_interval() < 1_000_000, "{name:?}: {meter:?}");
        }
    }
}
