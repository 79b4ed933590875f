//! Each technique of `walk` alone, and the seeds and threads that all the engines share.

use std::collections::BTreeSet;
use std::num::NonZeroUsize;
use std::sync::Arc;

use wordsearch::*;
use wordsearch_families::{Size, family, oracle, verify_solution};
use wordsearch_testkit::Differential;

fn planted(name: &str, size: Size, seed: u64) -> Problem {
    family(name).unwrap().generate(size, seed, &Arc::default()).problem
}

fn walks() -> impl Iterator<Item = &'static dyn Solver> {
    techniques().filter(|technique| technique.about().name().starts_with("walk-"))
}

/// The verified path, if the solver finds one, and the steps that it took.
fn path(solver: &dyn Solver, problem: &Problem, budget: Budget) -> (Option<Vec<Cell>>, u64) {
    let mut meter = budget.start();
    let solution = problem.solve(solver, &mut meter);
    assert_eq!(verify_solution(problem, &solution), Ok(()));
    let Solution::Find(outcome) = solution else { panic!("the question is one word") };
    assert_ne!(outcome.is_present(), Some(false), "the word is planted");
    (outcome.path().map(<[_]>::to_vec), meter.steps())
}

#[test]
fn each_technique_answers_the_kind_of_word_that_it_is_for() {
    let specialities = [
        ("walk-retreat", "loose", Size::new(100, 100, 1000)),
        ("walk-repair", "snake", Size::new(20, 20, 330)),
        ("walk-beam", "packed", Size::new(14, 14, 196)),
    ];
    assert_eq!(specialities.len(), Walk::techniques().len(), "every technique needs a row here");
    for ((name, kind, size), seed) in specialities.into_iter().flat_map(|row| [(row, 0), (row, 1)])
    {
        let (problem, budget) =
            (planted(kind, size, seed), Budget::unlimited().with_steps(100_000_000));
        assert!(path(solver(name).unwrap(), &problem, budget).0.is_some(), "{name}, seed {seed}");
    }
}

#[test]
fn each_technique_finds_every_small_word_that_is_there() {
    for technique in techniques() {
        let checks = Differential::new([technique]);
        checks.random(100).unwrap_or_else(|disagreement| panic!("{disagreement}"));
        // Those checks let an incomplete solver give up, and these do not.
        for (adjacency, seed) in [Adjacency::Orthogonal, Adjacency::King]
            .into_iter()
            .flat_map(|moves| (0..40).map(move |seed| (moves, seed)))
        {
            let size = Size::new(1 + seed % 5, 5, 1 + seed / 2).with_adjacency(adjacency);
            let problem = planted("few-letters", size, seed as u64);
            let found = path(technique, &problem, Budget::unlimited().with_steps(10_000_000)).0;
            assert!(found.is_some(), "{}: {problem:?}", technique.about().name());
        }
    }
}

#[test]
fn the_seed_chooses_the_path() {
    let problem = planted("skewed", Size::new(30, 30, 200), 0);
    for solver in walks().chain([solver("constraint").unwrap()]) {
        let with_seed = |seed| path(solver, &problem, Budget::unlimited().with_seed(seed));
        assert_eq!(with_seed(7), with_seed(7));
        let paths: BTreeSet<_> = (0..3).map(|seed| with_seed(seed).0).collect();
        assert_eq!(paths.len(), 3, "{}", solver.about().name());
    }
}

#[test]
fn threads_give_repeatable_paths_and_two_give_those_of_one() {
    let on_threads = |problem: &Problem, threads| {
        let budget = Budget::unlimited().with_steps(30_000_000);
        path(&Auto::new(), problem, budget.with_threads(NonZeroUsize::new(threads).unwrap()))
    };
    let lasts_until_threads_start =
        |problem: &Problem| matches!(on_threads(problem, 1), (Some(_), 3_000_000..));
    let mut problems = (0..20).map(|seed| planted("packed", Size::new(20, 20, 350), 4 * seed));
    let problem = problems.find(lasts_until_threads_start).unwrap();
    assert_eq!(on_threads(&problem, 2), on_threads(&problem, 1));
    assert_eq!(on_threads(&problem, 5), on_threads(&problem, 5));
}

#[test]
fn a_trace_ends_on_the_path_and_changes_no_step() {
    let problem = planted("skewed", Size::new(12, 12, 100), 0);
    for solver in walks() {
        let (found, steps) = path(solver, &problem, Budget::unlimited());
        let mut meter = Budget::unlimited().start().with_trace(usize::MAX);
        _ = problem.solve(solver, &mut meter);
        let mut stack = Vec::new();
        for visit in meter.trace().unwrap().visits() {
            stack.truncate(visit.depth());
            stack.push((visit.position(), visit.cell()));
        }
        stack.sort();
        let shown = stack.into_iter().map(|(_, cell)| cell).collect();
        assert_eq!((Some(shown), meter.steps()), (found, steps), "{}", solver.about().name());
    }
}

#[test]
fn a_walk_is_not_led_back_to_a_rare_letter_that_it_has_used() {
    let mut rows = vec!["a".repeat(200); 200];
    rows[0].replace_range(..1, "b");
    rows[199].replace_range(199.., "b");
    let word = format!("b{}b", "a".repeat(991));
    let problem = Problem::new(Board::from_rows(rows).unwrap(), Question::Find(word));
    for name in ["walk-retreat", "auto"] {
        let budget = Budget::unlimited().with_steps(15_000_000);
        assert!(path(solver(name).unwrap(), &problem, budget).0.is_some(), "{name}");
    }
}

#[test]
#[ignore = "slow"]
fn retreat_keeps_its_share_on_a_board_too_large_for_layers() {
    let problem = planted("few-letters", Size::new(640, 640, 10_000), 0);
    let unlimited = Budget::unlimited;
    let (_, alone) = path(solver("walk-retreat").unwrap(), &problem, unlimited());
    assert!(alone > 10_000_000, "{alone} steps are too few to reach the late shares");
    assert!(path(&Auto::new(), &problem, unlimited().with_steps(3 * alone)).0.is_some());
}

#[test]
fn the_beam_follows_regular_routes() {
    for seed in 0..16 {
        let size = Size::new(22, 22, 484).with_adjacency(Adjacency::King);
        let (problem, budget) = (planted("regular", size, seed), Budget::unlimited());
        let beam = solver("walk-beam").unwrap();
        assert!(path(beam, &problem, budget.with_steps(30_000_000)).0.is_some(), "seed {seed}");
    }
}

/// On such small, full boards the words that can only go round a loop are many, and so are those
/// for which one colour of the first cell is refuted and the other is not.
#[test]
fn the_beam_refutes_by_loops_only_if_that_rule_is_on_and_is_right_when_the_word_only_just_fits() {
    let mut rng = fastrand::Rng::with_seed(0);
    let others = "scan+bitboard+constraint+frontier+dead-ends+walk-retreat+walk-repair";
    let beam_without = |rules| Auto::new().configured("without", &format!("{others}{rules}"));
    let solvers = ["", "+loops", "+all"].map(|rules| beam_without(rules).unwrap());
    let mut refuted = [0; 3];
    for seed in 0..400 {
        let problem = planted("few-letters", Size::new(5, 5, 16 + seed % 10), seed as u64);
        let (board, Question::Find(word)) = (problem.board(), problem.question()) else {
            panic!("the family asks for one word")
        };
        let mut letters: Vec<char> = word.chars().collect();
        let at = rng.u32(1..letters.len() as u32) as usize;
        letters.swap(at - 1, at);
        let word = String::from_iter(letters);
        let is_present = oracle::first_path(board, &word).is_some();
        for (solver, refuted) in solvers.iter().zip(&mut refuted) {
            let mut meter = Budget::unlimited().with_steps(300_000).start();
            let outcome = solver.find(board, &word, &mut meter);
            assert_ne!(outcome.is_present(), Some(!is_present), "{board} {word}");
            if let (Outcome::Absent(reason), Some("walk (beam)")) = (outcome, meter.method()) {
                assert_eq!(reason, Reason::Loops);
                *refuted += 1;
            }
        }
    }
    assert!(refuted[0] > 0 && refuted[1..] == [0, 0], "{refuted:?}");
}

/// A step takes at most about 20 ns, so this is well within a tenth of a second.
#[test]
#[ignore = "slow"]
fn every_engine_looks_at_the_meter_often_on_the_largest_inputs() {
    const MOST_STEPS_BETWEEN_LOOKS: u64 = 1_500_000;
    // Two rooms with a door between them, which are nearly too large for layers.
    let mut rows = vec!["a".repeat(1500); 1500];
    rows[700] = format!("a{}", "b".repeat(1499));
    let rooms = Problem::new(Board::from_rows(rows).unwrap(), Question::Find("a".repeat(60)));
    let king = Size::new(200, 200, 4000).with_adjacency(Adjacency::King);
    let problems = [
        (rooms, 100_000_000),
        (planted("few-letters", Size::new(1500, 1500, 3000), 0), 30_000_000),
        (planted("skewed", king, 0), 30_000_000),
        (planted("packed", Size::new(50, 50, 2400), 0), 10_000_000),
    ];
    for (index, (problem, steps)) in problems.iter().enumerate() {
        for solver in walks().chain(["constraint", "dead-ends"].map(|name| solver(name).unwrap())) {
            let mut meter = Budget::unlimited().with_steps(*steps).start();
            _ = problem.solve(solver, &mut meter);
            let (longest, about) = (meter.longest_interval(), solver.about());
            assert!(longest <= MOST_STEPS_BETWEEN_LOOKS, "{}, {index}: {longest}", about.name());
        }
    }
}
