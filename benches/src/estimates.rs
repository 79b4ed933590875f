//! Estimates beside exact counts, on boards that are made to mislead a sample.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;

use fastrand::Rng;
use wordsearch::{
    Adjacency, Bitboard, Board, Budget, Cell, Estimate, Frontier, Solver, SolverExt, estimate_count,
};

/// A case that takes more steps than this to count exactly is passed over.
const MOST_STEPS_FOR_THE_TRUTH: u64 = 10_000_000;

/// A word on a board, and how many paths spell it.
struct Case {
    /// What sort of board and word it is.
    kind: &'static str,
    /// The board, with `#` for walls.
    board: Board,
    /// A word that is on it.
    word: String,
    /// The logarithm of the count, to base ten.
    truth: f64,
}

/// Endless cases of each kind in turn.
fn cases(seed: u64) -> impl Iterator<Item = Case> {
    let mut random = Rng::with_seed(seed);
    let kinds: [(_, Floor, _); 6] = [
        ("chain of rooms, one letter", chain_of_rooms, false),
        ("room and strip, one letter", room_and_strip, false),
        ("crossing corridors, one letter", crossing_corridors, false),
        ("chain of rooms, mixed letters", chain_of_rooms, true),
        ("room and strip, mixed letters", room_and_strip, true),
        ("crossing corridors, mixed letters", crossing_corridors, true),
    ];
    kinds.into_iter().cycle().map(move |(kind, floor, is_mixed)| {
        loop {
            if let Some(case) = try_case(kind, floor, is_mixed, &mut random) {
                return case;
            }
        }
    })
}

/// Lays out the cells that are not walls, as rectangles of rows and columns.
type Floor = fn(&mut Rng) -> Vec<[Range<usize>; 2]>;

/// Rooms from left to right, with a corridor from each to the next.
fn chain_of_rooms(random: &mut Rng) -> Vec<[Range<usize>; 2]> {
    let (mut floor, mut left) = (Vec::new(), 0);
    for _ in 0..random.usize(2..=4) {
        let (room, corridor) = (left + random.usize(3..=8), random.usize(1..=12));
        floor.push([0..random.usize(3..=7), left..room]);
        let top = random.usize(0..=2);
        floor.push([top..top + random.usize(1..=3), room..room + corridor]);
        left = room + corridor;
    }
    floor
}

/// A room with a long tail, and sometimes a second strip that does not touch them.
fn room_and_strip(random: &mut Rng) -> Vec<[Range<usize>; 2]> {
    let (height, length) = (random.usize(4..=7), random.usize(30..=200));
    let mut floor = vec![[0..height, 0..random.usize(4..=9)]];
    floor.push([0..random.usize(1..=3), 0..length]);
    if random.bool() {
        floor.push([height + 1..height + 1 + random.usize(1..=3), 0..length]);
    }
    floor
}

/// Corridors across and down, with rooms strewn over them.
fn crossing_corridors(random: &mut Rng) -> Vec<[Range<usize>; 2]> {
    let side = random.usize(12..=26);
    let mut span = |lengths: Range<usize>| {
        let length = random.usize(lengths);
        let start = random.usize(0..=side - length);
        start..start + length
    };
    let mut floor = Vec::new();
    for _ in 0..3 {
        floor.push([span(1..3), span(side / 2..side)]);
        floor.push([span(side / 2..side), span(1..3)]);
        floor.push([span(3..7), span(3..7)]);
    }
    floor
}

fn try_case(kind: &'static str, floor: Floor, is_mixed: bool, random: &mut Rng) -> Option<Case> {
    let floor = floor(random);
    let [rows, columns] = [0, 1].map(|axis| floor.iter().map(|part| part[axis].end).max());
    let share_of_b = if is_mixed { 0.02 + 0.2 * random.f64() } else { 0.0 };
    let mut tiles = vec![vec!["#"; columns?]; rows?];
    for [down, across] in floor {
        for row in &mut tiles[down] {
            row[across.clone()].fill_with(|| if random.f64() < share_of_b { "b" } else { "a" });
        }
    }
    let adjacency = if random.u8(..4) == 0 { Adjacency::King } else { Adjacency::Orthogonal };
    let board = Board::from_tiles(tiles).ok()?.with_adjacency(adjacency);

    let cells: Vec<Cell> = board.cells().filter(|&cell| board.tile(cell) != "#").collect();
    let length = random.usize(16..=cells.len().clamp(16, 150));
    let (word, counter): (String, &dyn Solver) = match is_mixed {
        true => (wander(&board, &cells, length, random)?, &Bitboard::new()),
        false => ("a".repeat(length), &Frontier::new()),
    };
    let mut meter = Budget::unlimited().with_steps(MOST_STEPS_FOR_THE_TRUTH).start();
    let truth = counter.big_count(&board, &word, &mut meter).ok()?.log10()?;
    // Fewer paths than this are mostly counted exactly, which tests no interval.
    (truth > 4.0).then_some(Case { kind, board, word, truth })
}

/// The letters along a random path of up to `length` of the `cells`, if it has at least 16.
fn wander(board: &Board, cells: &[Cell], length: usize, random: &mut Rng) -> Option<String> {
    let mut attempt = || {
        let mut path = vec![cells[random.usize(..cells.len())]];
        while path.len() < length {
            let is_free = |cell: &Cell| board.tile(*cell) != "#" && !path.contains(cell);
            let onward: Vec<Cell> =
                board.neighbours(path[path.len() - 1]).filter(is_free).collect();
            let Some(next) = random.choice(onward) else { break };
            path.push(next);
        }
        path
    };
    let path = (0..20).map(|_| attempt()).max_by_key(Vec::len).filter(|path| path.len() >= 16)?;
    Some(path.iter().map(|&cell| board.tile(cell)).collect())
}

/// How some estimates compare with the truth.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    /// The estimates that were exact. They count towards no other figure.
    pub exact: u32,
    /// The others.
    pub sampled: u32,
    /// Those that were called reliable.
    pub reliable: u32,
    /// The reliable ones whose interval held the truth.
    pub held: u32,
    /// The largest factor by which a reliable one was out.
    pub worst_factor: f64,
}

impl Tally {
    /// Adds an estimate of a count whose logarithm is `truth`.
    ///
    /// # Panics
    ///
    /// If it claims to be exact and is wrong.
    pub fn add(&mut self, estimate: Estimate, truth: f64) {
        let error = (estimate.log10().unwrap_or(f64::NEG_INFINITY) - truth).abs();
        let (low, high) = estimate.interval().unwrap_or_default();
        if estimate.is_reliable() && low == high {
            assert!(error < 1e-9, "{estimate:?} is not 10^{truth}");
            self.exact += 1;
            return;
        }
        self.sampled += 1;
        if estimate.is_reliable() {
            self.reliable += 1;
            self.held += u32::from((low..=high).contains(&truth));
            self.worst_factor = self.worst_factor.max(10_f64.powf(error));
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { exact, sampled, reliable, held, worst_factor } = self;
        write!(
            f,
            "{exact} exact, {sampled} sampled, {reliable} of those reliable, {held} of those hold \
             the truth; the worst is out by a factor of {worst_factor:.2}"
        )
    }
}

/// A tally for each kind of case, and then one for all, once `wanted` estimates were not exact.
pub fn tallies(seed: u64, wanted: u32) -> (BTreeMap<&'static str, Tally>, Tally) {
    let (mut by_kind, mut all) = (BTreeMap::<_, Tally>::new(), Tally::default());
    let mut cases = (0..).zip(cases(seed));
    while all.sampled < wanted
        && let Some((number, case)) = cases.next()
    {
        let mut meter = Budget::unlimited().with_seed(seed << 32 | number).start();
        let estimate = estimate_count(&case.board, &case.word, &mut meter).expect("no limit");
        by_kind.entry(case.kind).or_default().add(estimate, case.truth);
        all.add(estimate, case.truth);
    }
    (by_kind, all)
}

#[test]
fn reliable_intervals_hold_the_truth() {
    let (_, all) = tallies(1, 6);
    assert!(all.reliable >= 5 && all.held + 1 >= all.reliable && all.worst_factor < 1.5, "{all}");
}
