//! Numbers as options and settings take them.

use std::num::NonZeroUsize;
use std::thread;
use std::time::Duration;

/// Reads `5000000`, or the same as `5e6`.
pub(crate) fn parse_steps(text: &str) -> Result<u64, &'static str> {
    let is_whole = |steps: &f64| (0.0..=1e19).contains(steps) && steps.fract() == 0.0;
    let in_short = || text.parse().ok().filter(is_whole).map(|steps| steps as u64);
    text.parse().ok().or_else(in_short).ok_or("give a whole number of steps, such as 5000 or 1e8")
}

pub(crate) fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|&seconds| seconds >= 0.0);
    let seconds = seconds.ok_or("give a number of seconds, such as 0.5")?;
    // A tiny timeout must not round to 0, which means none.
    let least = Duration::from_nanos(u64::from(seconds > 0.0));
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX).max(least))
}

pub(crate) fn parse_threads(text: &str) -> Result<NonZeroUsize, &'static str> {
    let count = text.parse().ok().filter(|&count| count <= 1024);
    Ok(NonZeroUsize::new(count.ok_or("give a number of threads from 0 to 1024")?)
        .unwrap_or_else(cores))
}

pub(crate) fn cores() -> NonZeroUsize {
    thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}
