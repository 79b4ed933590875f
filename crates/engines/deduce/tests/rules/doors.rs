//! Rooms and doors, on boards too large for the oracle.

use fastrand::Rng;
use wordsearch_core::*;
use wordsearch_deduce::{Rule, Rules};

use crate::{Survivors, reason};

/// A board of rooms, and a path that ends only where it is trapped, so that it fills rooms and
/// uses every door that it can. On half the boards the cells that it leaves become walls.
fn planted_among_walls(rng: &mut Rng) -> (Board, Vec<Cell>) {
    let (rows, columns) = (rng.usize(5..14), rng.usize(5..14));
    let adjacency = if rng.bool() { Adjacency::King } else { Adjacency::Orthogonal };
    let shape =
        Board::from_rows(vec!["a".repeat(columns); rows]).unwrap().with_adjacency(adjacency);
    let (wall_row, wall_column) = (rng.usize(2..rows + 4), rng.usize(2..columns - 2));
    let mut is_open = |cell| {
        let (row, column) = shape.coordinates(cell);
        (row != wall_row && column != wall_column) || rng.u8(..5) == 0
    };
    let mut is_free: Vec<bool> = shape.cells().map(&mut is_open).collect();
    let mut letters: Vec<char> =
        is_free.iter().map(|&is_free| if is_free { 'a' } else { '#' }).collect();

    let (mut path, mut next) = (Vec::new(), Some(Cell::new(rng.usize(..shape.cell_count()))));
    while let Some(cell) = next {
        is_free[cell.index()] = false;
        path.push(cell);
        let exits = |cell| shape.neighbours(cell).filter(|next| is_free[next.index()]);
        next = exits(cell).min_by_key(|&next| (exits(next).count().wrapping_sub(1), rng.u8(..)));
    }
    let is_tight = rng.bool();
    for cell in shape.cells().filter(|cell| is_tight && is_free[cell.index()]) {
        letters[cell.index()] = '#';
    }
    for landmark in "bcdeb#".chars().take(rng.usize(..7)) {
        letters[path[rng.usize(..path.len())].index()] = landmark;
    }
    let board = Board::from_rows(letters.chunks(columns).map(String::from_iter)).unwrap();
    (board.with_adjacency(adjacency), path)
}

#[test]
fn doors_keep_paths_that_only_just_fit() {
    let (mut rng, mut refuted) = (Rng::with_seed(1), 0);
    for _ in 0..1500 {
        let (board, path) = planted_among_walls(&mut rng);
        let mut tiles: Vec<&str> = path.iter().map(|&cell| board.tile(cell)).collect();
        for rules in [Rules::none().with(Rule::Doors), Rules::all()] {
            let mut meter = Budget::unlimited().start();
            let kept =
                Survivors(rules, vec![path.clone()]).count(&board, &tiles.concat(), &mut meter);
            assert_eq!(kept, Ok(1), "{board:?}");
        }
        rng.shuffle(&mut tiles);
        let against = reason(Rules::none().with(Rule::Doors), &board, &tiles.concat());
        refuted += usize::from(matches!(against, Some(Reason::TooFewDoors { .. })));
    }
    assert!(refuted > 50, "only {refuted} shuffled words were refuted");
}

#[test]
fn a_word_cannot_cross_a_wall_more_often_than_it_has_doors() {
    let landmarks = [('b', 1, 2), ('c', 3, 17), ('d', 11, 2), ('e', 13, 17), ('f', 17, 2)];
    for adjacency in [Adjacency::Orthogonal, Adjacency::King] {
        for door_rows in [&[9][..], &[4, 14], &[8, 9], &[2, 9, 16], &[8, 9, 10]] {
            let letter = |row, column| match landmarks
                .iter()
                .find(|landmark| (landmark.1, landmark.2) == (row, column))
            {
                Some(landmark) => landmark.0,
                None if column == 10 && !door_rows.contains(&row) => '#',
                None => 'a',
            };
            let rows = (0..20).map(|row| (0..20).map(|at| letter(row, at)).collect::<String>());
            let board = Board::from_rows(rows).unwrap().with_adjacency(adjacency);
            let crossing = |times: usize| {
                let stops: Vec<_> =
                    landmarks[..=times].iter().map(|landmark| landmark.0.to_string()).collect();
                reason(Rules::all(), &board, &stops.join(&"a".repeat(40)))
            };
            assert_eq!(crossing(door_rows.len()), None, "{adjacency:?} {door_rows:?}");
            let Some(Reason::TooFewDoors { doors, .. }) = crossing(door_rows.len() + 1) else {
                panic!("{adjacency:?} {door_rows:?}: {:?}", crossing(door_rows.len() + 1));
            };
            assert!(doors.iter().map(|door| &door.0).eq(door_rows));
        }
    }
}

#[test]
fn one_side_of_the_word_must_fit_the_room_of_its_middle_letter() {
    let mut rows = ["aaaaa#", "aaaaa#", "aabaaa", "aaaaa#", "aaaaa#", "######"]
        .map(|row| format!("{row:a<60}"))
        .to_vec();
    rows.resize(60, "a".repeat(60));
    for adjacency in [Adjacency::Orthogonal, Adjacency::King] {
        let board = Board::from_rows(&rows).unwrap().with_adjacency(adjacency);
        let against =
            |run| reason(Rules::all(), &board, &["a".repeat(run), "a".repeat(450)].join("b"));
        // Of the room's 25 cells, the `b` takes one and the way out two.
        assert_eq!(against(22), None, "{adjacency:?}");
        assert!(against(23).is_some(), "{adjacency:?}");
        let sentence = against(450).unwrap().to_string();
        assert!(
            sentence.starts_with("the room of 2") && sentence.contains("opens only at (2,"),
            "{sentence}"
        );
    }
}
