//! `wordsearch find --count --estimate`.

use std::time::Instant;

use anyhow::Result;
use wordsearch::{Board, Budget, Estimate, estimate_count};
use wordsearch_formats::{AnswerLine, EstimateFigures};

use crate::progress::Progress;
use crate::status::Status;
use crate::terminal;

pub(super) fn run(board: &Board, word: &str, budget: &Budget, as_json: bool) -> Result<Status> {
    let progress = Progress::spinner("estimating");
    let (mut meter, start) = (budget.start(), Instant::now());
    let result = estimate_count(board, word, &mut meter);
    drop(progress);

    let line = AnswerLine::of_estimate(result.map(figures), &meter, start.elapsed());
    let text = result.map_or_else(|why| format!("undecided\n{why}"), describe);
    terminal::print(if as_json { line.to_line() } else { text } + "\n")?;
    Ok(match result.map(|estimate| (estimate.log10(), estimate.is_reliable())) {
        Ok((Some(_), _)) => Status::Success,
        Ok((None, true)) => Status::Absent,
        Ok((None, false)) | Err(_) => Status::Undecided,
    })
}

fn figures(estimate: Estimate) -> EstimateFigures {
    let ((low, high), reliable) = (estimate.interval().unzip(), estimate.is_reliable());
    EstimateFigures { log10: estimate.log10(), low, high, reliable, at_most: estimate.at_most() }
}

const WARNING: &str = "\nwarning: this estimate is not reliable. The samples disagree or cover too \
                       little, so the count may lie far outside the interval, most likely above it";

fn describe(estimate: Estimate) -> String {
    let Some(at_most) = estimate.at_most() else {
        return "0\nexact: every path was tried".to_owned();
    };
    // Rounding to three digits can take off a two-hundredth.
    let bound = format!("certainly at most {}", number(at_most + 1.005_f64.log10()));
    let Some((log10, (low, high))) = estimate.log10().zip(estimate.interval()) else {
        let why = "the sample met no path, which does not show that there is none";
        return format!("undecided\n{why}\n{bound}");
    };
    if low == high && log10 < 9.0 {
        return format!("{:.0}\nexact: every path was tried", 10_f64.powf(log10));
    }
    let [count, low, high] = [log10, low, high].map(number);
    let warning = if estimate.is_reliable() { "" } else { WARNING };
    format!("about {count}\n95% interval: {low} to {high}\n{bound}{warning}")
}

/// Three digits of a number, given its logarithm, in a form that a script can read.
fn number(log10: f64) -> String {
    if log10 < 3.0 {
        return format!("{:.0}", 10_f64.powf(log10));
    }
    // 9.996 must become 1.00 and a power more, not 10.00.
    let power = (log10 - 0.9995_f64.log10()).floor();
    format!("{:.2}e{power}", 10_f64.powf(log10 - power))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_keep_three_digits_at_any_size() {
        assert_eq!([1.5, 9996_f64.log10(), 425.5].map(number), ["32", "1.00e4", "3.16e425"]);
    }
}
