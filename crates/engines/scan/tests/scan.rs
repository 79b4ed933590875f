//! What the differential checks of every solver do not reach: pauses, tight memory and reasons.

use fastrand::Rng;
use wordsearch_core::*;
use wordsearch_iterative::Iterative;
use wordsearch_scan::{Progress, Scan};

/// One for each kind of plane: 64 bits, 128, a vector, and planes in memory with and without a corner.
const SHAPES: [(usize, usize); 7] =
    [(6, 6), (9, 11), (20, 20), (8, 64), (5, 70), (45, 47), (130, 17)];

/// A board that is mostly `a` in its first rows and evenly mixed in the rest, so that the
/// frequencies of its letters mislead.
fn lopsided(random: &mut Rng, (rows, columns): (usize, usize), letters: &str) -> Board {
    let letters = Vec::from_iter(letters.chars());
    let mut row = |row| {
        let kinds = if row < 3 { 2 } else { letters.len() };
        Vec::from_iter((0..columns).map(|_| letters[random.usize(..kinds)]))
    };
    Board::from_chars(Vec::from_iter((0..rows).map(&mut row))).unwrap()
}

fn cases() -> impl Iterator<Item = (Board, String)> {
    let mut random = Rng::with_seed(1);
    let kinds = SHAPES
        .into_iter()
        .flat_map(|shape| ["abcdefghijklmnop", "абвгд"].map(|letters| (shape, letters)));
    kinds.cycle().take(140).map(move |(shape, letters)| {
        let adjacency = if random.bool() { Adjacency::King } else { Adjacency::Orthogonal };
        let length = random.usize(1..if adjacency.has_diagonals() { 8 } else { 16 });
        let word = (0..length).map(|_| letters.chars().nth(random.usize(..2)).unwrap()).collect();
        (lopsided(&mut random, shape, letters).with_adjacency(adjacency), word)
    })
}

fn paths(solver: &dyn Solver, board: &Board, word: &str, budget: &Budget) -> Vec<Vec<Cell>> {
    let mut paths = Vec::new();
    let listing = solver.for_each_path(board, word, &mut budget.start(), |path| {
        paths.push(path.to_vec());
        std::ops::ControlFlow::Continue(())
    });
    assert_eq!(listing, Ok(()));
    paths.sort();
    paths
}

/// `scan`, stopped again and again.
struct Interrupted;

impl Interrupted {
    fn run(
        board: &Board,
        word: Word,
        mut on_path: Option<&mut OnPath>,
        meter: &mut Meter,
    ) -> Result<u64, Stop> {
        let (mut progress, mut steps) = (Progress::default(), 1);
        loop {
            let resume = |meter: &mut Meter| {
                Scan::new().resume(board, word, &mut progress, on_path.as_deref_mut(), meter)
            };
            if let Some(count) = meter.ration(steps, resume)? {
                return Ok(count);
            }
            steps += 1 + steps / 4;
        }
    }
}

impl Solver for Interrupted {
    fn search(
        &self,
        board: &Board,
        word: Word,
        meter: &mut Meter,
        on_path: &mut OnPath,
    ) -> Result<(), Stop> {
        Self::run(board, word, Some(on_path), meter).map(drop)
    }

    fn search_count(&self, board: &Board, word: Word, meter: &mut Meter) -> Result<u64, Stop> {
        Self::run(board, word, None, meter)
    }
}

#[test]
fn pauses_and_tight_memory_lose_and_repeat_no_path() {
    let (ample, tight) = (Budget::unlimited(), Budget::unlimited().with_memory(3000));
    let mut present = 0;
    for (board, word) in cases() {
        let expected = paths(&Iterative, &board, &word, &ample);
        present += usize::from(!expected.is_empty());
        let portable = Scan::with_cpu(Cpu::PORTABLE);
        for (solver, budget) in
            [(&Interrupted as &dyn Solver, &ample), (&Scan::new(), &tight), (&portable, &ample)]
        {
            assert_eq!(paths(solver, &board, &word, budget), expected, "{word} on\n{board}");
            assert_eq!(solver.count(&board, &word, &mut budget.start()), Ok(expected.len() as u64));
            let outcome = solver.find(&board, &word, &mut budget.start());
            let is_right = outcome
                .path()
                .map_or(expected.is_empty(), |path| expected.contains(&path.to_vec()));
            assert!(is_right && outcome.is_present().is_some(), "{word} on\n{board}");
        }
    }
    assert!((70..140).contains(&present), "{present}");
}

#[test]
fn a_list_may_have_more_letters_than_planes_are_kept_for() {
    let rows =
        Vec::from_iter((0..30).map(|row| String::from_iter(('一'..).skip(30 * row).take(30))));
    let present = rows.iter().flat_map(|row| [row.clone(), row.chars().rev().take(3).collect()]);
    let absent = rows.iter().map(|row| row.chars().step_by(2).collect());
    let list = WordList::new(present.clone().chain(absent), Folding::EXACT);
    let found = Scan::new().find_words(
        &Board::from_rows(&rows).unwrap(),
        &list,
        &mut Budget::unlimited().start(),
    );
    let mut present = Vec::from_iter(present);
    present.sort();
    assert!(found.words.into_iter().map(|found| found.word).eq(present));
}

#[test]
fn an_empty_plane_is_explained() {
    // On larger boards so few cells are left at once that backtracking settles these words.
    for (rows, columns) in [(3, 5), (8, 8), (11, 11), (8, 63)] {
        let mut text = vec![".".repeat(columns); rows];
        text[0].replace_range(..5, "ab.cc");
        let board = Board::from_rows(text).unwrap();
        let reason = |word| match Scan::new().find(&board, word, &mut Budget::unlimited().start()) {
            Outcome::Absent(reason) => reason,
            other => panic!("{other:?}"),
        };
        assert_eq!(
            reason("aba"),
            Reason::TooFewLetters { letter: "a".into(), needed: 2, available: 1 }
        );
        assert_eq!(
            reason("aж"),
            Reason::TooFewLetters { letter: "ж".into(), needed: 1, available: 0 }
        );
        assert_eq!(reason("bc"), Reason::NoCellLeft { position: 0, letter: "b".into() });
    }
}

#[test]
fn a_trace_has_the_planes() {
    let (board, mut meter) =
        ("abc/xbx".parse().unwrap(), Budget::unlimited().start().with_trace(10));
    assert_eq!(Scan::new().count(&board, "abc", &mut meter), Ok(1));
    let planes =
        meter.trace().unwrap().planes().iter().map(|plane| (plane.position, &plane.cells[..]));
    assert!(planes.eq([(2, &[Cell::new(2)][..]), (1, &[Cell::new(1)]), (0, &[Cell::new(0)])]));
}
