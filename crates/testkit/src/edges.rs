//! Words at the places that a fast search treats apart: the ends of rows and of the board, the
//! boundaries between one vector of cells and the next, and the tiles that do not fit a byte.

use std::collections::BTreeSet;
use std::sync::Arc;

use fastrand::Rng;
use itertools::Itertools;
use wordsearch_core::{Adjacency, Answer, Board, Folding, Problem, Question, WordList};
use wordsearch_families::oracle::Oracle;
use wordsearch_formats::Case;

use crate::agreement::{
    Checked, Disagreement, Solvers, answered, check_answer, check_listing, counting,
};
use crate::constructors::{Rows, build_every_way, checked_board};
use crate::mix::Mix;
use crate::words::{Recipe, affordable};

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
    "é É ü Ü ÿ µ ß e",
    "α Α ά Ά σ ς Σ ΐ",
    "İ i k \u{212a} Å \u{212b}",
    "日 本 語 \u{f900} \u{8c48} 𠮷",
    // These join the character beside them.
    "e \u{301} \u{323} ẹ é",
    "\u{1112} \u{1161} \u{11ab} 하 한 \u{1112}\u{1161}",
    "क \u{94d} \u{93f} \u{958} \u{600} ก \u{e33}",
    "👩 \u{200d} 👧 👩\u{200d}👧 \u{1f3fd} \u{fe0f}",
    "🇩 🇪 🇩🇪 🇪🇩 a",
    "\r \n \r\n a",
];

/// Of each board's list, this many words are also found, counted and listed alone.
const SINGLE_WORDS: usize = 3;

/// Draws one board with some words, and checks it as each constructor builds it.
pub(crate) fn check(solvers: Solvers, rng: &mut Rng, mix: &mut Mix) -> Checked {
    let adjacency = if rng.bool() { Adjacency::King } else { Adjacency::Orthogonal };
    let folding = Folding::EXACT.ignore_case(rng.u8(..3) == 0).ignore_accents(rng.u8(..5) == 0);
    let (rows, words) = draw(adjacency, rng);
    for (constructor, tiles, built) in build_every_way(&rows) {
        let checked = match checked_board(built, &tiles, folding) {
            Ok(Some(board)) => ask(solvers, &board.with_adjacency(adjacency), &words, mix),
            Ok(None) => Ok(()),
            Err(complaint) => {
                let board = Board::from_tiles(&rows).expect("the rows are of one length");
                let problem = Problem::unprepared(board, Question::Find(String::new()));
                Err(Disagreement::new("the board", complaint, &Case::new(problem)))
            }
        };
        if let Err(mut fault) = checked {
            // A case line says neither of these.
            fault.complaint += &format!(", with {constructor} and {folding:?}");
            return Err(fault);
        }
    }
    Ok(())
}

/// Asks every kind of question.
fn ask(solvers: Solvers, board: &Board, words: &[Vec<String>], mix: &mut Mix) -> Checked {
    let case = |question, answer| answered(answer, Problem::unprepared(board.clone(), question));
    let (oracle, mut list, mut present) = (Oracle::new(board), Vec::new(), BTreeSet::new());
    for (word, paths) in words.iter().map(|tiles| affordable(&oracle, tiles)) {
        if list.len() < SINGLE_WORDS {
            let finding = case(Question::Find(word.clone()), Answer::Present(!paths.is_empty()));
            check_answer(solvers, &finding)?;
            check_answer(solvers, &counting(board, &word, paths.len()))?;
            check_listing(solvers, board, &word, &paths)?;
            mix.add(&finding);
        }
        present.extend(paths.first().map(|_| word.clone()));
        list.push(word);
    }
    let list = Arc::new(WordList::new(list, board.folding()));
    check_answer(solvers, &case(Question::Words(list), Answer::Words(Vec::from_iter(present))))
}

/// A number near the width of a vector or of a bit mask, from 8 to 512.
fn near_a_vector(rng: &mut Rng) -> usize {
    // A word of 64 bits is the commonest unit, and an exact fit the likeliest to go wrong.
    let width = [8, 16, 32, 64, 64, 64, 128, 256, 512][rng.usize(..9)];
    width + [0, 1, 2, 2, 2, 3, 4][rng.usize(..7)] - 2
}

/// A board's tiles, and the tiles of some words.
fn draw(adjacency: Adjacency, rng: &mut Rng) -> (Rows, Vec<Vec<String>>) {
    let pick = |tiles: &[String], rng: &mut Rng| tiles[rng.usize(..tiles.len())].clone();
    let near = near_a_vector(rng);
    let divisor = rng.choice(Vec::from_iter((1..=near).filter(|&side| near.is_multiple_of(side))));
    let (mut rows, mut columns) = match rng.u8(..10) {
        0..3 => (rng.usize(1..=4), near),
        3..5 => divisor.map_or((1, near), |rows| (rows, near / rows)),
        5 => (rng.usize(1..=2000 / near), near),
        6 => ([512, 2000][rng.usize(..2)] / near.min(512) + rng.usize(..2), near),
        _ => (rng.usize(1..=12), rng.usize(1..=12)),
    };
    if rng.bool() {
        (rows, columns) = (columns, rows);
    }
    let mut set =
        TILE_SETS[rng.usize(..TILE_SETS.len())].split(' ').map(String::from).collect_vec();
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
    let recipes = (0..rng.usize(1..=most_words)).map(|_| recipe(rows, columns, rng)).collect_vec();
    let walk = |recipe: &Recipe| recipe.walk((rows, columns), adjacency);
    for cell in recipes.iter().flat_map(walk).filter(|_| !ink.is_empty()) {
        cells[cell] = pick(ink, rng);
    }
    let words = recipes.iter().map(|recipe| recipe.spell(&walk(recipe), &cells, &set)).collect();
    (cells.chunks(columns).map(<[String]>::to_vec).collect(), words)
}

/// A word that starts at an edge.
fn recipe(rows: usize, columns: usize, rng: &mut Rng) -> Recipe {
    let (row, near) = (rng.usize(..rows) * columns, near_a_vector(rng));
    let ends = [0, rows * columns - 1, row, row + columns - 1];
    let start = [ends[rng.usize(..4)], row + near % columns, 64 * rng.usize(..64) + near];
    let longest = [4, 8, 8, 20, 140][rng.usize(..5)];
    Recipe {
        start: start[rng.usize(..3)],
        turns: (0..rng.usize(..longest)).map(|_| rng.u8(..)).collect(),
        may_cross: rng.u8(..4) == 0,
        may_wrap: rng.u8(..3) == 0,
        typo: rng.bool().then(|| (rng.usize(..), rng.usize(..))),
    }
}
