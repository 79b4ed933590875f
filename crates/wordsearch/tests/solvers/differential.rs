use std::ops::ControlFlow;
use std::sync::Arc;

use wordsearch::*;
use wordsearch_families::{Size, family, oracle, verify_solution};
use wordsearch_testkit::{Differential, Disagreement, Mix};

use crate::{enumerating_solvers, unlimited};

fn report(run: Result<Mix, Disagreement>) -> Mix {
    let mix = run.unwrap_or_else(|disagreement| panic!("{disagreement}"));
    println!("{mix}");
    mix
}

#[test]
fn random_problems() {
    let mix = report(Differential::new(wordsearch::solvers()).random(400));
    assert!(mix.found > 100 && mix.absent > 100);
}

#[test]
fn the_scan_is_right_on_each_route() {
    let solvers = [&Scan::new() as &dyn Solver, &Scan::with_cpu(Cpu::PORTABLE), &Auto::new()];
    let checks = Differential::new(solvers.into_iter().chain([&Iterative as &dyn Solver]));
    let mix = report(checks.edges(200));
    assert!(mix.found > 800 && mix.absent > 400);
    report(checks.random(200));
    report(checks.exhaustive(2, 3));
}

#[test]
fn every_solver_at_the_edges() {
    report(Differential::new(wordsearch::solvers()).with_seed(2).edges(60));
}

#[test]
#[ignore = "slow"]
fn the_everyday_routes_at_many_more_edges() {
    let solvers = [
        &Scan::new() as &dyn Solver,
        &Scan::with_cpu(Cpu::PORTABLE),
        &Auto::new(),
        &Trie,
        &Bitboard::new(),
    ];
    report(Differential::new(solvers).with_seed(3).edges(2000));
}

/// The oracle cannot take these boards, where a search outlasts its first bit planes or they do
/// not fit the memory limit. So plain backtracking answers, and the paths must be the same.
fn large_boards_of_few_letters(seeds: std::ops::Range<u64>) {
    let mut compared = 0;
    for seed in seeds.clone() {
        let mut rng = fastrand::Rng::with_seed(seed);
        let alphabet = Vec::from_iter(["abcd", "éèea", "абвг", "日a本語"][rng.usize(..4)].chars());
        let letters = &alphabet[..rng.usize(2..=4)];
        let mut side =
            || [rng.usize(2..200), 63 + rng.usize(..3), 127 + rng.usize(..3)][rng.usize(..3)];
        let (rows, columns) = (side(), side());
        let cells = Vec::from_iter((0..rows * columns).map(|_| *rng.choice(letters).unwrap()));
        let adjacency = if rng.u8(..4) == 0 { Adjacency::King } else { Adjacency::Orthogonal };
        let board = Board::from_chars(cells.chunks(columns)).unwrap();
        let board = board.with_adjacency(adjacency);

        let mut path = vec![Cell::new(rng.usize(..cells.len()))];
        let longest = if adjacency.has_diagonals() { 2 } else { 10 } * letters.len().pow(2) / 2;
        for _ in 0..rng.usize(..longest) {
            let free = board.neighbours(path[path.len() - 1]).filter(|cell| !path.contains(cell));
            path.extend(rng.choice(Vec::from_iter(free)));
        }
        let mut word = Vec::from_iter(path.iter().map(|cell| cells[cell.index()]));
        if rng.bool() {
            word[rng.usize(..path.len())] = letters[0];
        }
        let word = String::from_iter(word);

        let paths = |solver: &dyn Solver, budget: &Budget| {
            let mut paths = Vec::new();
            let ending = solver.for_each_path(&board, &word, &mut budget.start(), |path| {
                paths.push(path.to_vec());
                ControlFlow::Continue(())
            });
            paths.sort();
            ending.map(|()| paths)
        };
        let Ok(expected) = paths(&Iterative, &Budget::unlimited().with_steps(200_000)) else {
            continue;
        };
        compared += 1;
        for budget in [Budget::unlimited(), Budget::unlimited().with_memory(1 << rng.u8(16..20))] {
            for solver in
                [&Scan::new() as &dyn Solver, &Scan::with_cpu(Cpu::PORTABLE), &Auto::new()]
            {
                assert!(paths(solver, &budget).as_ref() == Ok(&expected), "seed {seed}");
                let count = solver.count(&board, &word, &mut budget.start());
                assert_eq!(count, Ok(expected.len() as u64), "seed {seed}");
                let outcome = solver.find(&board, &word, &mut budget.start());
                assert_eq!(outcome.is_present(), Some(!expected.is_empty()), "seed {seed}");
                assert!(outcome.path().is_none_or(|path| expected.iter().any(|one| one == path)));
            }
        }
    }
    assert!(2 * compared > seeds.count(), "{compared}");
}

#[test]
fn some_large_boards_of_few_letters() {
    large_boards_of_few_letters(0..40);
}

#[test]
#[ignore = "slow"]
fn many_large_boards_of_few_letters() {
    large_boards_of_few_letters(40..600);
}

#[test]
fn every_two_letter_board_up_to_2x3() {
    let mix = report(Differential::new(wordsearch::solvers()).exhaustive(2, 3));
    assert_eq!(mix.found + mix.absent, 33_768);
}

/// Folding merges these tiles, and makes some of them longer.
#[test]
fn every_2x2_board_of_tiles_that_fold() {
    let tiles = ["s", "ß", "S", "Ś", "sS"];
    let words = ["s", "ß", "SS", "sś", "sß", "ßß", "ŚSs", "ssßs"];
    let folding = Folding::EXACT.ignore_case(true);
    for folding in [folding, folding.ignore_accents(true)] {
        let list = Question::Words(Arc::new(WordList::new(words, folding)));
        let questions = words.map(|word| Question::Count(word.into())).into_iter().chain([list]);
        for number in 0..tiles.len().pow(4) {
            let tile = |place| tiles[number / tiles.len().pow(place) % tiles.len()];
            let board = Board::from_tiles([[0, 1].map(tile), [2, 3].map(tile)]).unwrap();
            for question in questions.clone() {
                let problem = Problem::new(board.clone().with_folding(folding), question);
                let expected = Ok(oracle::solve(&problem));
                for solver in enumerating_solvers() {
                    let solution = problem.solve(solver, &mut unlimited());
                    let verdict = (solution.answer(), verify_solution(&problem, &solution));
                    assert_eq!(verdict, (expected.clone(), Ok(())), "{problem:?}");
                }
            }
        }
    }
}

#[test]
fn large_problems() {
    for (name, most_undecided) in [("auto", 4), ("constraint", 6), ("walk", 6)] {
        let mix = report(Differential::new([wordsearch::solver(name).unwrap()]).large(55));
        assert!(mix.found > 20 && mix.absent > 5);
        assert!(mix.undecided <= most_undecided, "{name}");
    }
}

#[test]
fn counts_on_boards_with_holes() {
    let mix =
        report(Differential::new([&Frontier::new() as &dyn Solver, &Auto::new()]).counts(200));
    assert!(mix.found > 60 && mix.absent > 30);
    assert_eq!(mix.undecided, 0);
}

#[test]
fn giving_up_on_large_problems_is_counted() {
    // The rules alone never find a word.
    let mix =
        report(Differential::new([&wordsearch_deduce::Deduce::new() as &dyn Solver]).large(22));
    assert!(mix.undecided >= mix.found && mix.found > 5);
}

#[test]
fn portable_routes() {
    let (bitboard, constraint) = (
        Bitboard::with_cpu(Cpu::PORTABLE),
        Constraint::with_rules(Rules::all().with_cpu(Cpu::PORTABLE)),
    );
    report(Differential::new([&bitboard as &dyn Solver, &constraint]).with_seed(2).random(400));
}

#[test]
fn any_rule_can_be_switched_off() {
    // `constraint` never applies DeadEnds, so that rule has the next test.
    let rules = Rule::ALL.iter().filter(|&&rule| rule != Rule::DeadEnds);
    let settings: Vec<Rules> =
        rules.map(|&rule| Rules::all().without(rule)).chain([Rules::none()]).collect();
    let constraints: Vec<Constraint> =
        settings.iter().map(|&rules| Constraint::with_rules(rules)).collect();
    report(
        Differential::new(constraints.iter().map(|solver| solver as &dyn Solver))
            .with_seed(3)
            .random(100),
    );
    report(
        Differential::new([&Auto::with_rules(Rules::none()) as &dyn Solver]).with_seed(3).large(22),
    );
}

#[test]
fn auto_searches_for_dead_ends_only_while_that_rule_is_on() {
    let (unplanted, size) = (family("unplanted").unwrap(), Size::new(14, 14, 130));
    let autos = [Auto::new(), Auto::with_rules(Rules::all().without(Rule::DeadEnds))];
    let mut answered_by_dead_ends = [0, 0];
    for seed in 0..40 {
        let problem = unplanted.generate(size, seed, &Arc::default()).problem;
        let answers = [0, 1].map(|index| {
            let mut meter = Budget::unlimited().with_steps(1_000_000).start();
            let answer = problem.solve(&autos[index], &mut meter).answer().ok();
            answered_by_dead_ends[index] +=
                usize::from(answer.is_some() && meter.method() == Some("dead-ends"));
            answer
        });
        if let [Some(with), Some(without)] = answers {
            assert_eq!(with, without, "seed {seed}");
        }
    }
    assert_eq!(answered_by_dead_ends.map(|count| count > 0), [true, false]);
}
