use std::ops::ControlFlow;

use wordsearch::*;
use wordsearch_families::{pitfalls, verify_solution};

use crate::{enumerating_solvers, filled, unlimited};

#[test]
fn every_solver_is_right_on_the_pitfalls_and_only_backtracking_gives_up() {
    for pitfall in pitfalls() {
        for solver in wordsearch::solvers() {
            let (about, problem) = (solver.about(), &pitfall.case.problem);
            let is_engine = ["auto", "constraint"].contains(&about.name());
            let steps = if about.name() == "constraint" { 100_000_000 } else { 1_000_000 };
            let solution =
                problem.solve(solver, &mut Budget::unlimited().with_steps(steps).start());
            assert_eq!(verify_solution(problem, &solution), Ok(()));
            let may_give_up =
                !is_engine && (pitfall.is_slow() || !about.is_complete() || about.is_specialised());
            if solution.answer().is_ok() || !may_give_up {
                assert_eq!(
                    solution.answer().ok(),
                    pitfall.case.expected,
                    "{}: {}",
                    about.name(),
                    pitfall.why
                );
            }
        }
    }
}

/// OEIS A096969.
#[test]
fn paths_that_fill_a_square() {
    for solver in enumerating_solvers() {
        for (side, paths) in (1..).zip([1, 8, 40, 552, 8648]) {
            let count =
                solver.count(&filled(side, side, "a"), &"a".repeat(side * side), &mut unlimited());
            assert_eq!(count, Ok(paths), "{}", solver.about().name());
        }
    }
}

/// OEIS A236690.
#[test]
fn paths_of_all_lengths_on_a_boggle_board() {
    let board = filled(4, 4, "a").with_adjacency(Adjacency::King);
    for name in ["recursive", "recursive-inplace", "iterative", "bitboard", "trie"] {
        let count = |length| {
            solver(name).unwrap().count(&board, &"a".repeat(length), &mut unlimited()).unwrap()
        };
        assert_eq!((1..=16).map(count).sum::<u64>(), 12_029_640, "{name}");
    }
}

/// The bitboard changes layout after 64 and 128 cells, and scans for starts 64 cells at a time.
#[test]
fn boards_at_the_edge_of_each_layout() {
    let shapes = [
        (8, 8),
        (1, 64),
        (64, 1),
        (2, 32),
        (5, 13),
        (1, 128),
        (128, 1),
        (2, 64),
        (3, 43),
        (1, 192),
        (192, 1),
    ];
    for ((rows, columns), adjacency) in shapes
        .into_iter()
        .flat_map(|shape| [(shape, Adjacency::Orthogonal), (shape, Adjacency::King)])
    {
        let board = filled(rows, columns, "a").with_adjacency(adjacency);
        for word in ["a", "aa", "aaa", "aaaa"] {
            let expected = wordsearch_families::oracle::paths(&board, word).len() as u64;
            for solver in enumerating_solvers() {
                assert_eq!(
                    solver.count(&board, word, &mut unlimited()),
                    Ok(expected),
                    "{} {rows}x{columns}",
                    solver.about().name()
                );
            }
        }
    }
}

#[test]
fn the_two_recursions_move_in_their_stated_orders() {
    let board = Board::from_rows(["xbx", "bab", "xbx"]).unwrap();
    let second_cells = |name| {
        let mut cells = Vec::new();
        let listing = solver(name).unwrap().for_each_path(&board, "ab", &mut unlimited(), |path| {
            cells.push(board.coordinates(path[1]));
            ControlFlow::Continue(())
        });
        listing.map(|()| cells)
    };
    let [down, right, up, left] = [(2, 1), (1, 2), (0, 1), (1, 0)];
    assert_eq!(second_cells("recursive"), Ok(vec![down, right, up, left]));
    assert_eq!(second_cells("recursive-inplace"), Ok(vec![up, left, down, right]));
}

#[test]
fn case_and_unicode_are_settled_before_the_search() {
    let ignore_case = Folding::EXACT.ignore_case(true);
    for solver in wordsearch::solvers() {
        let is_found = |row, folding, word| {
            let board = Board::from_rows([row]).unwrap().with_folding(folding);
            solver
                .find(&board, word, &mut unlimited())
                .path()
                .is_some_and(|path| verify_path(&board, word, path).is_ok())
        };
        assert!(is_found("FUSS", ignore_case, "Fuß") && is_found("Fuß", ignore_case, "FUSS"));
        assert!(is_found("e\u{301}t", Folding::EXACT, "ét") && is_found("a", Folding::EXACT, ""));
        assert!(
            !is_found("FUSS", Folding::EXACT, "Fuss")
                && !is_found("e\u{301}t", Folding::EXACT, "e")
        );
    }
}

#[test]
fn a_word_longer_than_the_board_lacks_a_letter() {
    for (rows, columns) in [(1, 2), (8, 8), (9, 9), (1, 70), (30, 30)] {
        let (needed, available) = (rows * columns + 1, rows * columns);
        let outcome = wordsearch::find(vec!["a".repeat(columns); rows], &"a".repeat(needed));
        let reason = wordsearch::Reason::TooFewLetters { letter: "a".into(), needed, available };
        assert_eq!(outcome, Ok(wordsearch::Outcome::Absent(reason)));
    }
}

#[test]
fn a_long_run_on_a_board_of_its_letter_is_walked_without_a_sweep() {
    use wordsearch::{Auto, Board, Budget, SolverExt};
    let board = Board::from_rows(vec!["a".repeat(200); 200]).unwrap();
    let mut meter = Budget::unlimited().with_steps(5000).start();
    assert_eq!(Auto::new().find(&board, &"a".repeat(1000), &mut meter).is_present(), Some(true));
}
