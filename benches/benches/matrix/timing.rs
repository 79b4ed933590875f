//! Head-to-head speed ratios, as a Markdown table.
//!
//! The rivals take turns and must agree. A ratio is taken within each round, since a machine's
//! speed drifts, and the median ratio counts.

use std::hint::black_box;
use std::time::{Duration, Instant};

const ROUNDS: usize = 15;
const SHORTEST_SAMPLE: Duration = Duration::from_millis(5);

/// What is timed for one input.
pub type Call<'a, A> = Box<dyn Fn() -> A + 'a>;

type Prepare<I, A> = dyn Fn(&I) -> Call<'_, A>;

/// A named way to get an answer `A` for an input `I`.
pub struct Rival<I, A> {
    name: String,
    prepare: Box<Prepare<I, A>>,
}

impl<I, A> Rival<I, A> {
    /// A rival that does some of its work outside the clock, in `prepare`.
    pub fn prepared(name: &str, prepare: impl Fn(&I) -> Call<'_, A> + 'static) -> Self {
        Self { name: name.to_owned(), prepare: Box::new(prepare) }
    }

    /// A rival that does all of its work on the clock.
    pub fn new(name: &str, answer: impl Fn(&I) -> A + Copy + 'static) -> Self {
        Self::prepared(name, move |input| Box::new(move || answer(input)))
    }
}

/// Prints the first rival's time for an input of each workload, and the others' speed relative to
/// it. It does nothing if the command line has a word that is not in `title`.
pub fn race<I, A: PartialEq>(
    title: &str,
    workloads: impl IntoIterator<Item = (String, Vec<I>)>,
    rivals: &[Rival<I, A>],
) {
    if !is_wanted(title) {
        return;
    }
    let names: Vec<&str> = rivals.iter().map(|rival| &*rival.name).collect();
    println!("| {title} | {} |\n|---|{}", names.join(" | "), "--:|".repeat(names.len()));
    let mut log_speeds = vec![Vec::new(); rivals.len() - 1];
    for (label, inputs) in workloads {
        let rounds = time_rounds(&inputs, rivals);
        let first_seconds = median(rounds.iter().map(|seconds| seconds[0])) / inputs.len() as f64;
        match first_seconds {
            ..0.001 => print!("| {label} | {:.2} µs |", first_seconds * 1e6),
            _ => print!("| {label} | {:.1} ms |", first_seconds * 1e3),
        }
        for (rival, log_speeds) in (1..).zip(&mut log_speeds) {
            let speed = median(rounds.iter().map(|seconds| seconds[0] / seconds[rival]));
            log_speeds.push(speed.ln());
            print!(" {speed:.2}× |");
        }
        println!();
    }
    let mean = |logs: &Vec<f64>| (logs.iter().sum::<f64>() / logs.len() as f64).exp();
    let means = Vec::from_iter(log_speeds.iter().map(|logs| format!("**{:.2}×**", mean(logs))));
    println!("| speed, geometric mean | | {} |\n", means.join(" | "));
}

/// Whether the command line asks for the table of this `title`.
pub fn is_wanted(title: &str) -> bool {
    std::env::args().skip(1).all(|word| word.starts_with('-') || title.contains(&word))
}

/// For each round, each rival's seconds for all the inputs.
fn time_rounds<I, A: PartialEq>(inputs: &[I], rivals: &[Rival<I, A>]) -> Vec<Vec<f64>> {
    let prepared: Vec<Vec<_>> =
        rivals.iter().map(|rival| inputs.iter().map(&rival.prepare).collect()).collect();
    for (calls, rival) in prepared.iter().zip(rivals) {
        let agrees = calls.iter().zip(&prepared[0]).all(|(call, first)| call() == first());
        assert!(agrees, "{} disagrees", rival.name);
    }
    let time = |calls: &Vec<Call<'_, A>>| {
        let (start, mut passes) = (Instant::now(), 0.0);
        while passes == 0.0 || start.elapsed() < SHORTEST_SAMPLE {
            calls.iter().for_each(|call| _ = black_box(call()));
            passes += 1.0;
        }
        start.elapsed().as_secs_f64() / passes
    };
    (0..ROUNDS).map(|_| prepared.iter().map(time).collect()).collect()
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
