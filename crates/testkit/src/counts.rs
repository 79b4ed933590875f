//! Checks on counts of runs, on boards with holes: small ones, and ones beyond 64 bits.

use fastrand::Rng;
use itertools::{iproduct, izip};
use wordsearch_core::{Adjacency, Answer, Board, Budget, Count, Problem, Question};
use wordsearch_families::oracle;

use crate::agreement::{Checked, Solvers, answered, check_answer, checked_answer, counting};
use crate::mix::Mix;

/// The partial paths that the oracle may look at for one small count.
const ORACLE_LIMIT: usize = 20_000;
/// Far more than a sweep needs for a chain of rooms. Backtracking would never be done.
const STEPS_FOR_A_CHAIN: u64 = 2_000_000;

fn any_adjacency(rng: &mut Rng) -> Adjacency {
    if rng.u8(..3) == 0 { Adjacency::King } else { Adjacency::Orthogonal }
}

fn board_of(rows: &[String], adjacency: Adjacency) -> Board {
    Board::from_rows(rows).expect("the rows are of one length").with_adjacency(adjacency)
}

/// Rows of `a`, in which the share `holes` of the cells hold one of `letters` instead.
fn rows_with_holes(shape: [usize; 2], holes: f32, letters: &[char], rng: &mut Rng) -> Vec<String> {
    let mut tile = || *rng.choice(letters).filter(|_| rng.f32() < holes).unwrap_or(&'a');
    (0..shape[0]).map(|_| (0..shape[1]).map(|_| tile()).collect()).collect()
}

/// Counts a run of `a`, with or without other letters at its ends.
pub(crate) fn check_small_run(solvers: Solvers, rng: &mut Rng, mix: &mut Mix) -> Checked {
    let adjacency = any_adjacency(rng);
    loop {
        let shape = [rng.usize(1..=5), rng.usize(2..=6)];
        let rows = rows_with_holes(shape, rng.f32() / 2.0, &['b', 'c'], rng);
        let length = rng.usize(1..=rows.concat().matches('a').count().max(1));
        let [head, tail] = [(); 2].map(|()| ["", "", "", "b", "c", "bc", "bab"][rng.usize(..7)]);
        let word = [head, &"a".repeat(length), tail].concat();
        let board = board_of(&rows, adjacency);
        if let Some(paths) = oracle::paths_within(&board, &word, ORACLE_LIMIT) {
            let case = counting(&board, &word, paths.len());
            mix.add(&case);
            #[cfg(feature = "sat")]
            crate::agreement::check_formula(&board, &word, paths.len())?;
            return check_answer(solvers, &case);
        }
    }
}

/// Small rooms in a row, each joined to the next by a door of one cell. A path from `b` to `c`
/// passes each door once, so the oracle can count each room alone, and the rest is arithmetic.
pub(crate) fn check_rooms(solvers: Solvers, rng: &mut Rng, mix: &mut Mix) -> Checked {
    const HEIGHT: usize = 3;
    let adjacency = any_adjacency(rng);
    let width = if adjacency.has_diagonals() { 3 } else { 4 };
    // Doors are in the top row.
    let add_room = |rows: &mut [String], room: &[String], door: char| {
        for (row, part, wall) in izip!(rows, room, [door, '#', '#']) {
            row.extend(part.chars().chain([wall]));
        }
    };
    let mut rows = ["b", "#", "#"].map(String::from);

    // A few kinds of room, each with its ways from door to door by their cells.
    let mut kinds: Vec<(Vec<String>, Vec<u64>)> = Vec::new();
    while kinds.len() < 3 {
        let room = rows_with_holes([HEIGHT, width], 0.15, &['#'], rng);
        let mut alone = rows.clone();
        add_room(&mut alone, &room, 'c');
        let board = board_of(&alone, adjacency);
        let crossings =
            |cells| oracle::paths(&board, &format!("b{}c", "a".repeat(cells))).len() as u64;
        let ways: Vec<u64> = (0..=HEIGHT * width).map(crossings).collect();
        if ways.iter().sum::<u64>() >= 6 {
            kinds.push((room, ways));
        }
    }

    let rooms = rng.usize(30..=40);
    let mut by_cells = vec![Count::from(1)];
    for number in 1..=rooms {
        let (room, ways) = &kinds[rng.usize(..kinds.len())];
        add_room(&mut rows, room, if number == rooms { 'c' } else { 'a' });
        let mut longer = vec![Count::ZERO; by_cells.len() + ways.len()];
        for (before, inside) in iproduct!(0..by_cells.len(), 0..ways.len()) {
            let mut product = by_cells[before].clone();
            product *= ways[inside];
            longer[before + inside] += product;
        }
        by_cells = longer;
    }
    let likeliest = (0..by_cells.len()).max_by_key(|&cells| &by_cells[cells]).unwrap_or(0);
    let cells = likeliest + rng.usize(..4);
    let word = format!("b{}c", "a".repeat(cells + rooms - 1));
    let problem = Problem::new(board_of(&rows, adjacency), Question::Count(word));
    let case = answered(Answer::Count(by_cells[cells].clone()), problem);
    for &solver in solvers {
        let meter = Budget::unlimited().with_steps(STEPS_FOR_A_CHAIN).start();
        if let Err(why) = checked_answer(solver, &case, meter)? {
            mix.add_undecided(solver, why, "rooms-in-a-row");
        }
    }
    mix.add(&case);
    Ok(())
}
