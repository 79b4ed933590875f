//! Estimates beside exact counts, on boards that are made to mislead a sample.

use std::collections::BTreeMap;
use std::fmt;
use std::iter::repeat_with;
use std::ops::Range;

use fastrand::Rng;
use wordsearch::{
    Adjacency, Bitboard, Board, Budget, Cell, Estimate, Frontier, Solver, SolverExt, estimate_count,
};

/// A case that takes more steps than this to count exactly is passed over.
const MOST_STEPS_FOR_THE_TRUTH: u64 = 10_000_000;

/// A word on a board, and how many paths spell it.
pub struct Case {
    /// The board, with `#` for walls.
    board: Board,
    /// A word that is on it.
    word: String,
    /// The logarithm of the count, to base ten.
    truth: f64,
}

/// A sort of board and word: its name, and an attempt to draw one whose count is known.
pub type Kind = (&'static str, fn(&mut Rng) -> Option<Case>);

/// Boards without walls.
pub const OPEN_BOARDS: &[Kind] = &[
    ("open board, one letter", |random| try_case(one_room, false, random)),
    ("open board, mixed letters", |random| try_case(one_room, true, random)),
];

/// Boards of rooms and corridors.
pub const ROOMS: &[Kind] = &[
    ("chain of rooms, one letter", |random| try_case(chain_of_rooms, false, random)),
    ("room and strip, one letter", |random| try_case(room_and_strip, false, random)),
    ("crossing corridors, one letter", |random| try_case(crossing_corridors, false, random)),
    ("chain of rooms, mixed letters", |random| try_case(chain_of_rooms, true, random)),
    ("room and strip, mixed letters", |random| try_case(room_and_strip, true, random)),
    ("crossing corridors, mixed letters", |random| try_case(crossing_corridors, true, random)),
];

/// Boards on which the common prefixes lead to few of the paths.
pub const DECOYS: &[Kind] = &[("rare prefix and decoys", try_decoy)];

/// Lays out the cells that are not walls, as rectangles of rows and columns.
type Floor = fn(&mut Rng) -> Vec<[Range<usize>; 2]>;

fn one_room(random: &mut Rng) -> Vec<[Range<usize>; 2]> {
    vec![[0..random.usize(5..=11), 0..random.usize(5..=11)]]
}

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

fn try_case(floor: Floor, is_mixed: bool, random: &mut Rng) -> Option<Case> {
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
    let truth = exact_log10(counter, &board, &word)?;
    // Fewer paths than this are mostly counted exactly, which tests no interval.
    (truth > 4.0).then_some(Case { board, word, truth })
}

/// A hall of `a` with gates `g` into rooms of `c`, and a word that goes from the hall's corner `x`
/// through a gate. Only the shortest routes reach the far gate, which opens on a long room. Very
/// many reach the others, which open on a corridor and on decoys: rooms too small for the word.
///
/// ```text
/// ddxaaaaaaaaaaaaaaagccccccccccccc
/// ##aaaaaaaaaaaaaaaa#ccccccccccccc
/// ##g###g#########################
/// ##c###ccc#######################
/// ```
fn try_decoy(random: &mut Rng) -> Option<Case> {
    let (lead, height, width) = (random.usize(..20), random.usize(8..=25), random.usize(45..=65));
    let (far_row, ending) = (random.usize(..3), random.usize(90..=120));
    let run = width - 1 + far_row;
    let mut tiles = vec![vec!["#"; lead + width + 1 + ending]; height + 1 + ending];
    let mut paint = |rows: Range<usize>, left: usize, columns: usize, tile| {
        tiles[rows].iter_mut().for_each(|row| row[left..][..columns].fill(tile));
    };
    paint(0..height, lead, width, "a");
    paint(0..1, 0, lead, "d");
    paint(0..1, lead, 1, "x");
    paint(far_row..far_row + 1, lead + width, 1, "g");
    paint(0..random.usize(3..=5), lead + width + 1, ending, "c");
    for gate in 0..random.usize(2..=4) {
        let column = lead + 8 * gate + (run + 1 + height) % 2;
        let (rows, columns) = if gate == 0 { (ending, 1) } else { (7, random.usize(5..=7)) };
        paint(height..height + 1, column, 1, "g");
        paint(height + 1..height + 1 + rows, column, columns, "c");
    }

    // The shortest routes go down at any `far_row` of their moves.
    let routes: f64 = (0..far_row).map(|down| (run - down) as f64 / (down + 1) as f64).product();
    let far_room = Board::from_tiles(tiles[..5].iter().map(|row| &row[lead + width..])).ok()?;
    let after = format!("g{}", "c".repeat(ending));
    let truth = routes.log10() + exact_log10(&Frontier::new(), &far_room, &after)?;
    let word = format!("{}x{}{after}", "d".repeat(lead), "a".repeat(run));
    let word = if random.bool() { word.chars().rev().collect() } else { word };
    // The corridor's paths are left out, so they must be under a thousandth of the rest.
    let most_by_the_corridor = run as f64 * 3_f64.log10();
    (truth > most_by_the_corridor + 3.0).then_some(Case {
        board: Board::from_tiles(tiles).ok()?,
        word,
        truth,
    })
}

/// The logarithm of the number of paths, unless there are none or counting them takes too long.
fn exact_log10(counter: &dyn Solver, board: &Board, word: &str) -> Option<f64> {
    let mut meter = Budget::unlimited().with_steps(MOST_STEPS_FOR_THE_TRUTH).start();
    counter.big_count(board, word, &mut meter).ok()?.log10()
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
    /// If it claims to be exact and is wrong, or if the truth is above its certain bound.
    fn add(&mut self, estimate: Estimate, truth: f64) {
        assert!(estimate.at_most() > Some(truth - 1e-9), "{estimate:?} is below 10^{truth}");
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

/// Estimates cases of each of the `kinds` in turn, until `wanted` estimates were not exact. Prints
/// a tally for each kind, and returns one for all.
pub fn tally(kinds: &[Kind], seed: u64, wanted: u32) -> Tally {
    let (mut by_kind, mut all) = (BTreeMap::<_, Tally>::new(), Tally::default());
    let (mut random, mut turns) = (Rng::with_seed(seed), (0..).zip(kinds.iter().cycle()));
    while all.sampled < wanted
        && let Some((number, (kind, attempt))) = turns.next()
        && let Some(case) = repeat_with(|| attempt(&mut random)).flatten().next()
    {
        let mut meter = Budget::unlimited().with_seed(seed << 32 | number).start();
        let estimate = estimate_count(&case.board, &case.word, &mut meter).expect("no limit");
        by_kind.entry(kind).or_default().add(estimate, case.truth);
        all.add(estimate, case.truth);
    }
    by_kind.iter().for_each(|(kind, tally)| println!("{kind:34} {tally}"));
    all
}

#[test]
#[ignore = "slow"]
fn reliable_intervals_hold_the_truth() {
    let all = tally(&[ROOMS, DECOYS, DECOYS].concat(), 1, 8);
    assert!(all.reliable >= 6 && all.held + 1 >= all.reliable && all.worst_factor < 1.5, "{all}");
}
