//! Races between solvers that are linked in.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use wordsearch::{About, Board, Cell, GaveUp, Meter, OnPath, Solver, Stop, Word};
use wordsearch_lab::{Entrant, Evidence, Format, Race, Results};

use crate::{AMPLE, assert_has, cases, row, tally};

const PRESENT: &str = r#"{"id":"see","board":["ABCE","SFCS","ADEE"],"word":"SEE"}"#;
const COUNT: &str = r#"{"id":"count","board":["aa","aa"],"word":"aaaa","count":true}"#;

fn iterative() -> &'static dyn Solver {
    wordsearch::solver("iterative").unwrap()
}

/// Does something first, and then searches rightly if that returns `true`.
struct Quirky<F>(F);

impl<F> Solver for Quirky<F>
where
    F: Fn(&Board, &mut Meter, &mut OnPath) -> Result<bool, Stop> + Send + Sync,
{
    fn about(&self) -> About {
        About::new("quirky", "")
    }

    fn search(
        &self,
        board: &Board,
        word: Word,
        meter: &mut Meter,
        on_path: &mut OnPath,
    ) -> Result<(), Stop> {
        match self.0(board, meter, on_path)? {
            true => iterative().search(board, word, meter, on_path),
            false => Ok(()),
        }
    }
}

fn race_quirky(
    lines: &[&str],
    timeout: Duration,
    quirk: impl Fn(&Board, &mut Meter, &mut OnPath) -> Result<bool, Stop> + Send + Sync,
) -> Results {
    let quirky = Quirky(quirk);
    let race = Race::new().with_solver(&quirky).with_solver(iterative());
    race.with_timeout(Some(timeout)).run(&cases(lines), || {}).unwrap()
}

#[test]
fn a_wrong_answer_is_caught_with_no_expected_value_and_is_not_recommended() {
    let results = race_quirky(&[PRESENT, COUNT], AMPLE, |_, _, _| Ok(false));
    assert_eq!(tally(&results, "quirky"), "2 wrong");
    assert_eq!(tally(&results, "iterative"), "2 answered");
    assert_eq!(row(&results, "quirky")["seconds"], "");
    let report = results.report(Format::Terminal);
    assert_has(&report, "Wrong: on count, quirky answered 0, and the answer is 8.");
    assert_has(&report, "Use iterative (crate wordsearch-iterative).\nNo other solver has right");
}

#[test]
fn a_right_answer_with_a_bad_path_is_wrong() {
    let results =
        race_quirky(&[PRESENT], AMPLE, |_, _, on_path| on_path(&[Cell::new(0)]).map(|()| false));
    assert_has(&results.remarks().concat(), "quirky gave a bad path");
}

#[test]
fn a_mistake_in_one_orientation_is_caught() {
    let results = race_quirky(&[PRESENT], AMPLE, |board, _, _| Ok(board.rows() == 3));
    assert_has(&results.remarks().concat(), "answered true, and then false with the board turned");
}

#[test]
fn the_answers_in_timed_rounds_are_checked_too() {
    let calls = AtomicUsize::new(0);
    let results =
        race_quirky(&[PRESENT], AMPLE, |_, _, _| Ok(calls.fetch_add(1, Ordering::Relaxed) != 12));
    assert_has(&results.remarks().concat(), "when asked again");
}

#[test]
fn a_verified_path_outranks_expected() {
    let lines = [
        r#"{"board":["ab"],"word":"ab","expected":false}"#,
        r#"{"board":["ab"],"words":["ab","x"],"expected":[]}"#,
    ];
    let results = race_quirky(&lines, AMPLE, |_, _, _| Ok(false));
    assert_eq!(
        [tally(&results, "quirky"), tally(&results, "iterative")],
        ["2 wrong", "2 answered"]
    );
    assert!(results.has_faulty_cases());
    assert_has(&results.remarks().concat(), "the case's \"expected\" is wrong");

    let never_finds = Quirky(|_: &Board, _: &mut Meter, _: &mut OnPath| Ok(false));
    let alone = Race::new().with_solver(&never_finds).with_timeout(None).run(&cases(&lines), || {});
    assert_eq!(tally(&alone.unwrap(), "quirky"), "2 wrong");
}

#[test]
fn an_engine_cannot_confirm_itself() {
    let checked_by = |names: [&str; 2], line: &str| {
        let solvers = names.into_iter().map(|name| wordsearch::solver(name).unwrap());
        let race = solvers.fold(Race::new(), Race::with_solver).with_timeout(None).as_given();
        race.run(&cases(&[line]), || {}).unwrap().measurements().next().unwrap().checked_by()
    };
    let easy = r#"{"board":["abc"],"word":"acb"}"#;
    assert_eq!(checked_by(["iterative", "bitboard"], easy), Some(Evidence::Agreement));
    assert_eq!(checked_by(["iterative", "iterative"], easy), Some(Evidence::Nothing));
    assert_eq!(checked_by(["iterative", "iterative+prune"], easy), Some(Evidence::Nothing));
    assert_eq!(checked_by(["auto", "constraint"], &endless()), Some(Evidence::Nothing));
    for by_core in [
        r#"{"board":[["qu","a"]],"word":"aqua"}"#,
        r#"{"board":[["qu","a"]],"word":"aqua","count":true}"#,
        r#"{"board":["ab"],"word":"","count":true}"#,
    ] {
        assert_eq!(
            checked_by(["iterative", "bitboard"], by_core),
            Some(Evidence::Nothing),
            "{by_core}"
        );
    }
}

/// An absent word that plain search needs years for.
fn endless() -> String {
    let rows = [&["aaaaaaaa"; 7][..], &["aaaaaaab", "aaaaaaba"]].concat();
    serde_json::json!({ "board": rows, "word": "a".repeat(30) + "bb" + &"a".repeat(20) })
        .to_string()
}

#[test]
fn an_interrupt_stops_the_solve_that_is_under_way() {
    let interrupt = wordsearch::Cancellation::new();
    let interrupts_itself = Quirky(|_: &Board, _: &mut Meter, _: &mut OnPath| {
        interrupt.cancel();
        Ok(true)
    });
    let race = Race::new().with_solver(&interrupts_itself).with_timeout(None);
    let results = race.with_interrupt(interrupt.clone()).run(&cases(&[&endless()]), || {});
    assert_has(&results.unwrap_err().to_string(), "interrupted");
}

#[test]
fn an_entrant_searches_with_its_own_seed_and_threads() {
    let checks = Quirky(|_: &Board, meter: &mut Meter, _: &mut OnPath| {
        Ok((meter.seed(), meter.threads().get()) == (7, 3))
    });
    let entrant = Entrant::new(&checks).with_seed(7).with_threads(3.try_into().unwrap());
    let race = Race::new().with_entrant(entrant).with_solver(&checks).with_timeout(None);
    let results = race.run(&cases(&[PRESENT]), || {}).unwrap();
    assert_eq!(tally(&results, "quirky (3 threads)"), "1 answered");
    assert_eq!(tally(&results, "quirky"), "1 wrong");
}

#[test]
fn declining_is_shown_apart_from_a_timeout_and_both_cost_twice_the_limit() {
    let results = race_quirky(&[PRESENT, COUNT], Duration::from_millis(500), |board, meter, _| {
        while board.rows() == 2 {
            meter.spend(1000)?;
        }
        Err(meter.give_up(GaveUp::Unsupported("only square boards")))
    });
    assert_eq!(tally(&results, "quirky"), "1 timeouts, 1 declined");
    assert_eq!(row(&results, "quirky")["par2_seconds"], "1");
    assert!(!results.has_faults());
}

#[test]
fn a_timeout_that_a_stall_could_cause_gets_a_second_try() {
    let (timeout, calls) = (Duration::from_millis(49), AtomicUsize::new(0));
    let results = race_quirky(&[PRESENT], timeout, |_, meter, _| {
        match calls.fetch_add(1, Ordering::Relaxed) {
            0 => Err(meter.give_up(GaveUp::TimedOut(timeout))),
            _ => Ok(true),
        }
    });
    assert!(calls.into_inner() > 1, "{}", tally(&results, "quirky"));
}

#[test]
fn steps_and_peak_memory_are_the_solvers_own() {
    let results = race_quirky(&[COUNT], AMPLE, |_, meter, _| {
        std::hint::black_box(vec![0_u8; 100_000]);
        meter.spend(1000).map(|()| true)
    });
    let figure = |solver, column: &str| row(&results, solver)[column].parse::<f64>().unwrap();
    assert!((100_000.0..101_000.0).contains(&figure("quirky", "peak_bytes")));
    assert!(figure("iterative", "peak_bytes") < 10_000.0);
    assert_eq!(figure("quirky", "steps") - figure("iterative", "steps"), 1000.0);
}

#[test]
fn the_board_and_the_list_are_built_on_the_clock_unless_they_are_prepared() {
    let long = "z".repeat(50_000);
    let lines = [
        serde_json::json!({ "board": [long], "word": "z" }),
        serde_json::json!({ "board": [[long, "a"]], "word": "a" }),
        serde_json::json!({ "board": ["a"], "words": vec!["z"; 50_000] }),
    ];
    let cases = cases(&lines.map(|line| line.to_string()).each_ref().map(String::as_str));
    let idle = Quirky(|_: &Board, meter: &mut Meter, _: &mut OnPath| {
        Err(meter.give_up(GaveUp::OutOfSteps))
    });
    for is_prepared in [false, true] {
        let race = Race::new().with_solver(&idle).with_timeout(None).as_given();
        let results =
            if is_prepared { race.prepared() } else { race }.run(&cases[..], || {}).unwrap();
        for result in results.measurements() {
            // What is built on the clock is also counted as the solve's memory.
            assert_eq!(
                (result.is_prepared(), result.peak_bytes() < Some(50_000)),
                (is_prepared, is_prepared)
            );
        }
    }
}

#[test]
fn a_solver_or_a_case_that_is_given_twice_counts_twice() {
    let race = Race::new().with_solver(iterative()).with_solver(iterative()).with_timeout(None);
    let results = race.run(&cases(&[PRESENT, PRESENT]), || {}).unwrap();
    assert_eq!(tally(&results, "iterative (2)"), "2 answered");
}

#[test]
fn an_interrupted_race_reports_the_batches_that_it_finished() {
    let (interrupt, mut started) = (wordsearch::Cancellation::new(), 0);
    let race =
        Race::new().with_solver(iterative()).with_timeout(None).with_interrupt(interrupt.clone());
    let many = cases(&[r#"{"board":["ab"],"word":"ab"}"#; 100]);
    let results = race.run(&many, || {
        started += 1;
        if started == 40 {
            interrupt.cancel();
        }
    });
    let answered: usize = row(&results.unwrap(), "iterative")["answered"].parse().unwrap();
    assert!((1..40).contains(&answered), "{answered}");
}
