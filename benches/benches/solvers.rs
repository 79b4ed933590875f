//! Criterion over the families of cases. Names are `family/solver`, so either can be a filter:
//! `cargo bench --bench solvers -- count/`.

use std::hint::black_box;
use std::sync::Arc;
use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput};
use wordsearch::{Budget, Folding, Solver, WordList};
use wordsearch_benches::checked;
use wordsearch_families::families;
use wordsearch_formats::Case;

/// A solver that needs more than this for some case of a family is left out of that family.
/// Criterion cannot show a timeout; `cargo xtask bench` does.
const MOST_STEPS: u64 = 40_000_000;

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();
    let dictionary = Arc::new(WordList::new(wordsearch_english::words(), Folding::EXACT));
    for family in families() {
        let cases = family.cases(1, &dictionary);
        let mut group = criterion.benchmark_group(family.name());
        group
            .sampling_mode(SamplingMode::Flat)
            .throughput(Throughput::Elements(cases.len() as u64));
        let is_wanted = |solver: &&dyn Solver| {
            may_match_filter(&format!("{}/{}", family.name(), solver.about().name()))
        };
        for solver in
            wordsearch::solvers().filter(is_wanted).filter(|&solver| answers_all(solver, &cases))
        {
            group.bench_function(solver.about().name(), |bencher| {
                // Cycling through the cases keeps the branch predictor from learning one.
                bencher.iter(|| {
                    for case in &cases {
                        _ = black_box(case.problem.solve(solver, &mut Budget::unlimited().start()));
                    }
                });
            });
        }
        group.finish();
    }
    criterion.final_summary();
}

/// Criterion applies its filter too late to save the trial runs, which take minutes in all. So a
/// filter that is plain text and comes first is applied here as well.
fn may_match_filter(name: &str) -> bool {
    let is_plain = |filter: &String| {
        !filter.starts_with('-') && filter.chars().all(|c| c.is_alphanumeric() || "/-".contains(c))
    };
    std::env::args().nth(1).filter(is_plain).is_none_or(|filter| name.contains(&filter))
}

/// Panics on a wrong answer, so that none is ever timed.
fn answers_all(solver: &dyn Solver, cases: &[Case]) -> bool {
    let budget = Budget::unlimited().with_steps(MOST_STEPS);
    cases.iter().all(|case| checked::answers(solver, case, &mut budget.start()))
}
