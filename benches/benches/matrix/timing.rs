//! Timing our call beside its rivals.
//!
//! They take turns and must agree. A ratio is taken within each round, since a machine's speed
//! drifts, and the median ratio counts.

use std::fmt::Debug;
use std::hint::black_box;
use std::time::{Duration, Instant};

const ROUNDS: usize = 7;
const SHORTEST_SAMPLE: Duration = Duration::from_millis(2);

/// One way to get the answer for the input of this number.
pub(crate) type Call<'a, A> = &'a mut dyn FnMut(usize) -> A;

#[derive(Clone, Copy)]
pub(crate) struct Timing {
    /// Ours, for one input.
    pub(crate) seconds: f64,
    /// Our speed as a multiple of the quickest rival's.
    pub(crate) speed: f64,
}

/// Times `calls` on this many inputs. The first is ours. `tidy` puts an answer in the form in which
/// it is compared, off the clock.
pub(crate) fn race<A, B: PartialEq + Debug>(
    inputs: usize,
    calls: &mut [Call<'_, A>],
    tidy: impl Fn(A) -> B,
) -> Timing {
    for input in 0..inputs {
        let ours = tidy(calls[0](input));
        calls[1..]
            .iter_mut()
            .for_each(|rival| assert_eq!(ours, tidy(rival(input)), "input {input}"));
    }
    let time = |call: &mut Call<'_, A>| {
        let (start, mut passes) = (Instant::now(), 0);
        while passes == 0 || start.elapsed() < SHORTEST_SAMPLE {
            (0..inputs).for_each(|input| _ = black_box(call(input)));
            passes += 1;
        }
        start.elapsed().as_secs_f64() / (passes * inputs) as f64
    };
    let rounds: Vec<Vec<f64>> = (0..ROUNDS).map(|_| calls.iter_mut().map(time).collect()).collect();
    let against = |rival: usize| median(rounds.iter().map(|seconds| seconds[rival] / seconds[0]));
    Timing {
        seconds: median(rounds.iter().map(|seconds| seconds[0])),
        speed: (1..calls.len()).map(against).fold(f64::INFINITY, f64::min),
    }
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
