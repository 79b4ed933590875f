//! Profiles as tables.

use wordsearch_formats::excerpt;

use super::table::{Format, number, plain, text};
use crate::profile::{COUNTERS, Profile};
use crate::text::percent;

const MOST_FUNCTIONS: usize = 5;

const KEY: &str = "The search alone, on a simulated processor whose branch predictor is simpler \
    than a real one.\nA step is different work in different solvers. A function's share includes \
    what was inlined into it.\n";

/// Each solver's counts in all and for each step, and the functions that run most instructions.
pub fn profile_report(profiles: &[Profile]) -> String {
    let (mut totals, mut each_step, mut costliest) = (Vec::new(), Vec::new(), Vec::new());
    for Profile { solver, answered, steps, counts, functions, .. } in profiles {
        let mut total = vec![("in all", "", text(solver)), ("answered", "", plain(answered))];
        total.push(("steps", "", plain(steps)));
        let mut shares = vec![("for each step", "", text(solver))];
        for ((name, _), count) in COUNTERS.into_iter().zip(counts) {
            let share = (*steps > 0).then(|| *count as f64 / *steps as f64);
            total.push((name, "", plain(count)));
            shares.push((name, "", number(share, |share| format!("{share:.3}"))));
        }
        totals.push(total);
        each_step.push(shares);
        let shares = functions.iter().map(|(name, count)| (name, *count as f64 / counts[0] as f64));
        for (name, share) in shares.take(MOST_FUNCTIONS).filter(|&(_, share)| share >= 0.01) {
            costliest.push(vec![
                ("by function", "", text(solver)),
                ("instructions", "", number(Some(share), percent)),
                ("function", "", text(excerpt(name, 90))),
            ]);
        }
    }
    [totals, each_step, costliest].map(|rows| Format::Terminal.table(rows) + "\n").concat() + KEY
}
