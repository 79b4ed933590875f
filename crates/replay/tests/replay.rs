//! What the page is given to show. `cargo xtask browser` checks what it makes of it.

use std::time::Duration;

use serde_json::{Value, json};
use wordsearch::{Board, Budget, Cell, Meter, OnPath, Solver, SolverExt, Stop, Word};
use wordsearch_replay::Replay;

fn data_of(page: &str) -> Value {
    let (_, rest) = page.split_once(r#"id="data">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

fn replay(replay: &Replay, solver: &str) -> Value {
    data_of(&replay.page(&[wordsearch::solver(solver).unwrap()]).unwrap())
}

#[test]
fn a_replay_keeps_tiles_and_words_as_text() {
    let board = Board::from_tiles([["</script>", "<!--"]]).unwrap();
    let solvers: Vec<_> = wordsearch::solvers().collect();
    let page = Replay::new(&board, "</script><!--").page(&solvers).unwrap();
    assert_eq!(page.matches("</script>").count(), page.matches("<script").count());
    assert!(!page.contains("<!--"));
    assert_eq!(data_of(&page)["puzzle"]["board"]["kinds"][0]["text"], "</script>");
}

#[test]
fn a_long_replay_is_cut_off_and_its_totals_and_path_are_not() {
    let board = Board::from_rows(["aab", "aax"]).unwrap();
    let search = &replay(&Replay::new(&board, "aaaab").with_events(2), "recursive")["searches"][0];
    assert_eq!(search["visits"]["cell"], json!([0, 3]));
    assert_eq!(search["path"], json!([0, 3, 4, 1, 2]));
    assert_eq!(search["heat"], json!([1, 1, 1, 1, 1, 0]));
    assert_eq!(search["depths"], json!([1, 1, 1, 1, 1]));
}

#[test]
fn a_replay_has_the_steps_of_a_plain_search() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut row = || (0..9).map(|_| rng.choice(['a', 'a', 'b']).unwrap()).collect::<String>();
    let rows: Vec<_> = (0..9).map(|_| row()).collect();
    let snake = |(index, row): (usize, &String)| match index % 2 {
        0 => row.clone(),
        _ => row.chars().rev().collect(),
    };
    let word: String = rows.iter().enumerate().skip(3).map(snake).collect();
    let board = Board::from_rows(&rows).unwrap();
    for solver in wordsearch::solvers().chain(wordsearch::techniques()) {
        let (name, mut meter) = (solver.about().name().to_owned(), Budget::unlimited().start());
        _ = solver.find(&board, &word, &mut meter);
        let search = &replay(&Replay::new(&board, &word).with_timeout(None), &name)["searches"][0];
        assert_eq!(search["steps"], meter.steps(), "{name}");
        assert_eq!(search["method"], json!(meter.method()), "{name}");
    }
}

#[test]
fn a_replay_shows_what_deduction_struck_out() {
    let board = Board::from_rows(["abxa", "xcxb"]).unwrap();
    let narrowing = &replay(&Replay::new(&board, "abc"), "constraint")["searches"][0]["narrowing"];
    assert_eq!(narrowing["stages"][0], json!(["letters", 5]));
    assert_eq!(narrowing["candidates"], json!([1, 1, 0, 0, 0, 1, 0, 0]));
}

/// Finds a word of one letter in the first cell, but never in time while it is traced.
struct SlowWhenWatched;

impl Solver for SlowWhenWatched {
    fn search(
        &self,
        _: &Board,
        _: Word<'_>,
        meter: &mut Meter,
        on_path: &mut OnPath<'_>,
    ) -> Result<(), Stop> {
        while meter.trace().is_some() {
            meter.spend(1)?;
        }
        meter.spend(7)?;
        on_path(&[Cell::new(0)])
    }
}

#[test]
fn tracing_does_not_cost_a_solver_its_answer() {
    let board = Board::from_rows(["a"]).unwrap();
    let replay = Replay::new(&board, "a").with_timeout(Some(Duration::from_millis(5)));
    let search = &data_of(&replay.page(&[&SlowWhenWatched]).unwrap())["searches"][0];
    assert_eq!((&search["verdict"], &search["steps"]), (&json!("found"), &json!(7)));
}

#[test]
fn a_huge_board_is_cut_down_to_the_part_around_the_path() {
    let mut rows = vec!["x".repeat(500); 500];
    rows[499].replace_range(250..252, "ab");
    let board = Board::from_rows(&rows).unwrap();
    let data = replay(&Replay::new(&board, "ab"), "recursive");
    let window = json!({"top": 100, "left": 50, "rows": 400, "columns": 400});
    assert_eq!(data["puzzle"]["board"]["window"], window);
    assert_eq!(data["searches"][0]["heat"][399 * 400 + 200], 1);
}

#[test]
fn a_board_of_long_tiles_is_cut_down_too() {
    let row = |row| (0..40).map(move |column| format!("{:01000}", row * 40 + column));
    let board = Board::from_tiles((0..40).map(row)).unwrap();
    let window = &replay(&Replay::new(&board, "x"), "recursive")["puzzle"]["board"]["window"];
    assert_eq!([&window["rows"], &window["columns"]], [32, 32]);
}
