//! Timing several ways to one answer, in turns.

use std::hint::black_box;
use std::time::{Duration, Instant};

const ROUNDS: usize = 7;

/// A name, and a run that returns its own time and its answer.
pub(crate) type Contender<'a, T> = (&'static str, Box<dyn FnMut() -> (Duration, T) + 'a>);

/// The result is dropped after the clock stops.
pub(crate) fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let start = Instant::now();
    let result = black_box(work());
    (start.elapsed(), result)
}

pub(crate) fn total<T>(runs: impl Iterator<Item = (Duration, T)>) -> (Duration, Vec<T>) {
    let (times, answers): (Vec<Duration>, Vec<T>) = runs.unzip();
    (times.into_iter().sum(), answers)
}

/// Prints each contender's time for one of `cases`. Panics if their answers differ.
pub(crate) fn race<T: PartialEq>(name: &str, cases: usize, mut contenders: Vec<Contender<'_, T>>) {
    let mut times = vec![Vec::new(); contenders.len()];
    let mut first_answer = None;
    for _ in 0..ROUNDS {
        for ((contender, run), times) in contenders.iter_mut().zip(&mut times) {
            let (time, answer) = run();
            times.push(time / cases as u32);
            match &first_answer {
                Some(first) => assert!(answer == *first, "{name}: {contender} disagrees"),
                None => first_answer = Some(answer),
            }
        }
    }
    times.iter_mut().for_each(|times| times.sort());
    println!("{name}");
    for ((contender, _), own) in contenders.iter().zip(&times) {
        let (least, median, most) = (own[0], own[ROUNDS / 2], own[ROUNDS - 1]);
        let ratio = median.div_duration_f64(times[0][ROUNDS / 2]);
        println!("  {contender:<18}{median:>10.2?} {least:>10.2?} ..{most:>10.2?} {ratio:>7.1}×");
    }
}
