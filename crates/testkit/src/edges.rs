//! Words at the places that a fast search treats apart: the ends of rows and of the board, the
//! boundaries between one vector of cells and the next, and the tiles that do not fit a byte.

use std::sync::Arc;

use fastrand::Rng;
use wordsearch_core::{Adjacency, Answer, Board, Folding, Problem, Question, Solver, WordList};
use wordsearch_families::oracle::Oracle;

use crate::agreement::{Fault, check_answer, check_listing, counting};
use crate::constructors::{Rows, build_every_way, checked_board};
use crate::mix::Mix;

/// Tiles, parted by spaces. A board takes a few of one set, and a typing error takes any.
const TILE_SETS: &[&str] = &[
    "a b c d",
    "a b c d A B",
    "Qu q u i",
    // These could pass for padding, or for each other if only their lowest byte were kept.
    "a \0 \x7f \u{80} ÿ þ",
    "a á š \u{461} \u{4e61} \u{10061}",
    "e é è É e\u{301} ß s",
    "а б Б ё е й и\u{306} 0",
    "σ ς Σ İ i k \u{212a} Å \u{212b}",
    "日 本 語 \u{f900} \u{8c48} 𠮷",
    // These join the character beside them.
    "e \u{301} \u{323} ẹ é",
    "\u{1112} \u{1161} \u{11ab} 하 한 \u{1112}\u{1161}",
    "क \u{94d} \u{93f} \u{958} \u{600} ก \u{e33}",
    "👩 \u{200d} 👧 👩\u{200d}👧 \u{1f3fd} \u{fe0f}",
    "🇩 🇪 🇩🇪 🇪🇩 a",
    "\r \n \r\n a",
];

/// The most partial paths that the oracle may need for one word, from either end.
const ORACLE_EFFORT: usize = 3000;
/// Of each board's list, this many words are also found, counted and listed alone.
const SINGLE_WORDS: usize = 3;

pub(crate) fn check(solvers: &[&dyn Solver], cases: u32, seed: u64) -> Result<Mix, Box<Fault>> {
    let (mut rng, mut mix) = (Rng::with_seed(seed), Mix::default());
    for _ in 0..cases {
        let adjacency = if rng.bool() { Adjacency::King } else { Adjacency::Orthogonal };
        let folding = Folding::EXACT.ignore_case(rng.u8(..3) == 0).ignore_accents(rng.u8(..8) == 0);
        let (rows, words) = draw(adjacency, &mut rng);
        for (constructor, tiles, built) in build_every_way(&rows) {
            let checked = checked_board(built, &tiles, folding).map_err(|complaint| {
                let board = Board::from_tiles(&rows).expect("the rows are of one length");
                let problem = Problem::unprepared(board, Question::Find(String::new()));
                Fault::new("the board", complaint, &problem, None)
            });
            let checked = checked.and_then(|board| match board {
                Some(board) => ask(solvers, &board.with_adjacency(adjacency), &words, &mut mix),
                None => Ok(()),
            });
            // A case line says neither of these.
            checked.map_err(|mut fault| {
                fault.complaint += &format!(", with {constructor} and {folding:?}");
                fault
            })?;
        }
    }
    Ok(mix)
}

/// Asks every kind of question. Each word is cut short until brute force is cheap.
fn ask(
    solvers: &[&dyn Solver],
    board: &Board,
    words: &[Vec<String>],
    mix: &mut Mix,
) -> Result<(), Box<Fault>> {
    let problem = |question| Problem::unprepared(board.clone(), question);
    let (oracle, mut list, mut present) = (Oracle::new(board), Vec::new(), Vec::new());
    for mut tiles in words.iter().map(Vec::as_slice) {
        let (word, paths) = loop {
            let (word, backwards) =
                (tiles.concat(), String::from_iter(tiles.iter().rev().cloned()));
            match [&word, &backwards].map(|word| oracle.paths_within(word, ORACLE_EFFORT)) {
                [Some(paths), Some(_)] => break (word, paths),
                _ => tiles = &tiles[..tiles.len() / 2],
            }
        };
        if list.len() < SINGLE_WORDS {
            let is_present = Answer::Present(!paths.is_empty());
            check_answer(solvers, &problem(Question::Find(word.clone())), &is_present)?;
            let (counting, count) = counting(board, &word, paths.len() as u64);
            check_answer(solvers, &counting, &count)?;
            check_listing(solvers, board, &word, &paths)?;
            mix.add(&is_present);
        }
        present.extend(paths.first().map(|_| word.clone()));
        list.push(word);
    }
    present.sort();
    present.dedup();
    let list = Arc::new(WordList::new(list, board.folding()));
    check_answer(solvers, &problem(Question::Words(list)), &Answer::Words(present))
}

/// A number near the width of a vector or of a bit mask, from 8 to 256.
fn near_a_vector(rng: &mut Rng) -> usize {
    (8 << rng.u8(..6)) + rng.usize(..5) - 2
}

/// A board's tiles, and the tiles of some words.
fn draw(adjacency: Adjacency, rng: &mut Rng) -> (Rows, Vec<Vec<String>>) {
    let pick = |tiles: &[String], rng: &mut Rng| tiles[rng.usize(..tiles.len())].clone();
    let near = near_a_vector(rng);
    let divisor = rng.choice(Vec::from_iter((1..=near).filter(|&side| near.is_multiple_of(side))));
    let (mut rows, mut columns) = match rng.u8(..8) {
        0..3 => (rng.usize(1..=4), near),
        3..5 => divisor.map_or((1, near), |rows| (rows, near / rows)),
        5 => (rng.usize(5..=2000 / near), near),
        _ => (rng.usize(1..=12), rng.usize(1..=12)),
    };
    if rng.bool() {
        (rows, columns) = (columns, rows);
    }
    let mut set =
        Vec::from_iter(TILE_SETS[rng.usize(..TILE_SETS.len())].split(' ').map(String::from));
    rng.shuffle(&mut set);
    let (mut cells, mut ink): (Vec<String>, &[String]) = (Vec::new(), &[]);
    match rng.u8(..40) {
        // About as many different tiles as a byte has values, or far more.
        kind @ 0..5 => {
            let count = if kind == 0 { rng.usize(1000..4000) } else { rng.usize(250..=260) };
            let first = ['\0', '!', 'Ā', 'Ѐ', '一', '가'][rng.usize(..6)];
            set = (first..).take(count + 20).map(String::from).collect();
            rows = rows.max(count.div_ceil(columns));
            cells.extend(set[..count].iter().cycle().take(rows * columns).cloned());
            rng.shuffle(&mut cells);
        }
        // Only the words are written, on a plain ground.
        5..17 => (cells, ink) = (vec![".".to_owned(); rows * columns], &set),
        _ => {
            let few = &set[..rng.usize(2..=4)];
            cells.resize_with(rows * columns, || pick(few, rng));
        }
    }

    let most_words = [4, 4, 24, 80][rng.usize(..4)];
    let walks = (0..rng.usize(1..=most_words)).map(|_| walk(rows, columns, adjacency, rng));
    let walks: Vec<Vec<usize>> = walks.collect();
    for &cell in walks.iter().flatten().filter(|_| !ink.is_empty()) {
        cells[cell] = pick(ink, rng);
    }
    let words = walks.iter().map(|walk| {
        let mut word = Vec::from_iter(walk.iter().map(|&cell| cells[cell].clone()));
        let place = rng.usize(..word.len());
        match rng.u8(..8) {
            0 => word[place] = pick(&set, rng),
            1 => word[place] = word[place].to_uppercase(),
            // Such as `abab`, which two cells would spell if a path could step straight back.
            2 => word = word.iter().take(2).cycle().take(place + 3).cloned().collect(),
            _ => {}
        }
        word
    });
    let words = words.collect();
    (cells.chunks(columns).map(<[String]>::to_vec).collect(), words)
}

/// Cells from an edge onwards. Some walks break a rule: they cross themselves, or they move by the
/// cells' numbers, and so run off the end of a row into the next.
fn walk(rows: usize, columns: usize, adjacency: Adjacency, rng: &mut Rng) -> Vec<usize> {
    let (row_start, cell_count) = (rng.usize(..rows) * columns, rows * columns);
    let edges = [0, cell_count - 1, row_start, row_start + columns - 1];
    let mut walk = vec![match rng.u8(..3) {
        0 => edges[rng.usize(..4)],
        1 => row_start + near_a_vector(rng) % columns,
        _ => (64 * rng.usize(..64) + near_a_vector(rng)) % cell_count,
    }];
    let (may_cross, may_wrap) = (rng.u8(..4) == 0, rng.u8(..3) == 0);
    let longest = [4, 8, 8, 20, 140][rng.usize(..5)];
    for _ in 0..rng.usize(..longest) {
        let last = walk[walk.len() - 1];
        let next = adjacency.moves().iter().filter_map(|&(down, right)| {
            let stays_in_row = (last % columns).wrapping_add_signed(right) < columns;
            let next = last.wrapping_add_signed(down * columns as isize + right);
            let is_allowed = (may_wrap || stays_in_row) && (may_cross || !walk.contains(&next));
            (next < cell_count && is_allowed).then_some(next)
        });
        walk.extend(rng.choice(Vec::from_iter(next)));
    }
    walk
}
