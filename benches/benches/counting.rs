//! `auto`'s choice of counter, and the honesty of estimates.
//!
//! `cargo bench --bench counting -- choice` times `auto` beside each counter, and `-- estimates`
//! checks intervals against exact counts on open boards. `-- rooms` does that on boards of rooms,
//! corridors and decoys, which `-- rooms 7` draws from the seed 7. With no argument it does all
//! three.

use std::time::{Duration, Instant};

use fastrand::Rng;
use wordsearch::{Adjacency, Board, Budget, Count, Problem, Question, Solver};
use wordsearch_benches::estimates::{DECOYS, OPEN_BOARDS, ROOMS, tally};

const COUNTERS: [&str; 3] = ["bitboard+prune", "constraint", "frontier"];

fn main() {
    let parts: Vec<String> = std::env::args().skip(1).filter(|part| part != "--bench").collect();
    let is_wanted = |name: &str| parts.is_empty() || parts.iter().any(|part| part == name);
    if is_wanted("choice") {
        choice();
    }
    let seed = parts.iter().find_map(|part| part.parse().ok()).unwrap_or(2);
    for (part, kinds, wanted) in
        [("estimates", OPEN_BOARDS, 60), ("rooms", ROOMS, 300), ("rooms", DECOYS, 40)]
    {
        if is_wanted(part) {
            println!("{:34} {}\n", "all", tally(kinds, seed, wanted));
        }
    }
}

struct Case {
    name: String,
    board: Board,
    word: String,
}

/// A board of `a` with this share of `b`, and a word read off a winding path, so that it is there.
fn planted(side: usize, adjacency: Adjacency, b_share: f64, fill: f64, random: &mut Rng) -> Case {
    let mut letter = || if random.f64() < b_share { 'b' } else { 'a' };
    let rows: Vec<String> = (0..side).map(|_| (0..side).map(|_| letter()).collect()).collect();
    let board = Board::from_rows(rows).expect("a square").with_adjacency(adjacency);
    let mut path: Vec<_> = board.cells().collect();
    path.chunks_mut(side).skip(1).step_by(2).for_each(<[_]>::reverse);
    // A backbite joins the path's end to a neighbour, and turns round what lay between.
    for _ in 0..20 * path.len() {
        path.reverse();
        let neighbours: Vec<_> = board.neighbours(path[0]).collect();
        let joined = random.choice(neighbours).expect("a cell has a neighbour");
        let turn = path.iter().position(|&cell| cell == joined).expect("the path is full");
        path[..turn].reverse();
    }
    let length = (fill * path.len() as f64) as usize;
    let word = path[..length].iter().map(|&cell| board.tile(cell)).collect();
    Case {
        name: format!("{side}x{side} {adjacency:?}, {b_share} b, {length} letters"),
        board,
        word,
    }
}

/// The count and the least time of a few runs, if one run ends within `limit`.
fn time(solver: &dyn Solver, problem: &Problem, limit: Duration) -> Option<(Count, f64)> {
    let (start, mut least) = (Instant::now(), f64::INFINITY);
    loop {
        let (mut meter, lap) = (Budget::unlimited().with_timeout(limit).start(), Instant::now());
        let solution = problem.solve(solver, &mut meter);
        least = least.min(lap.elapsed().as_secs_f64());
        let wordsearch::Solution::Count(Ok(count)) = solution else { return None };
        if start.elapsed() > Duration::from_millis(5) {
            return Some((count, least));
        }
    }
}

fn choice() {
    let (mut random, mut ratios) = (Rng::with_seed(1), Vec::new());
    let sizes = [5, 6, 7, 8, 10].map(|side| (side, Adjacency::Orthogonal));
    for (side, adjacency) in sizes.into_iter().chain([5, 6].map(|side| (side, Adjacency::King))) {
        for b_share in [0.0, 0.1, 0.2, 0.4] {
            for fill in [0.25, 0.5, 0.75, 1.0] {
                let case = planted(side, adjacency, b_share, fill, &mut random);
                let problem = Problem::new(case.board, Question::Count(case.word));
                let run = |name, limit| {
                    time(wordsearch::solver(name).expect("a solver"), &problem, limit)
                };
                let auto = run("auto", Duration::from_millis(500));
                // A counter that takes twice as long as `auto` is hardly the best.
                let limit =
                    auto.as_ref().map_or(0.25, |(_, seconds)| (2.0 * seconds).clamp(0.01, 0.25));
                let counted =
                    COUNTERS.map(|name| Some((name, run(name, Duration::from_secs_f64(limit))?)));
                let best = counted.into_iter().flatten().min_by(|a, b| a.1.1.total_cmp(&b.1.1));
                let Some((name, (count, seconds))) = best else { continue };
                assert!(auto.as_ref().is_none_or(|(other, _)| *other == count), "{}", case.name);
                let ratio = auto.map_or(f64::INFINITY, |(_, auto)| auto / seconds);
                println!("{:44} {count:>26} {name:15} {seconds:.6} s, auto {ratio:.2}x", case.name);
                ratios.push((seconds, ratio));
            }
        }
    }
    for least in [0.0, 0.001] {
        let slow_enough = ratios.iter().filter(|&&(seconds, _)| seconds >= least);
        let logarithms: Vec<f64> = slow_enough.map(|(_, ratio)| ratio.ln()).collect();
        let mean = (logarithms.iter().sum::<f64>() / logarithms.len() as f64).exp();
        println!("auto: {mean:.2}x the best, over {} cases of {least} s or more", logarithms.len());
    }
}
